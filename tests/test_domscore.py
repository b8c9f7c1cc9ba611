"""Lexicons, ontologies, ONTOSCORE and DOMSCORE."""

import json
import pickle
import random
from itertools import combinations, product
from math import log
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slotnet
from slotnet import domains
from slotnet.domains import Concepts, Lexicon, Ontology

PAPER = """
lexicon: {program: Broadcast, go: Motion, see: Watch}
domains:
  tv: {Broadcast: 1, Motion: .496, Watch: .744}
  cinema: {Broadcast: .283, Motion: .178, Watch: .043}
  route: {Broadcast: 0, Motion: .689, Watch: .044}
"""


@pytest.fixture
def written(write):
    return lambda text: domains.load(write("model.yaml", text))


def concepts_of(score):
    return [sense.concept for sense in score.concepts]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("program go", [0.748, 0.231, 0.344]), ("see the program", [0.872, 0.163, 0.022])],
)
def test_the_papers_domain_scores(written, text, expected):
    score = written(PAPER).score(text)
    assert list(score.scores.values()) == pytest.approx(expected, abs=0.00051)
    assert score.domain == "tv"


def test_the_papers_coherence():
    relations = [("Watch", "by", "Person"), ("Watch", "of", "Map"), ("Parting", "by", "Person")]
    ontology = Ontology(relations=relations)
    assert ontology.score(["Person", "Map", "Watch"]) == pytest.approx((10 - 4) / 9)
    assert ontology.score(["Person", "Map", "Parting"]) == pytest.approx((10 - 7) / 9)
    assert (ontology.score(["Map"]), ontology.score(["Map", "Map"])) == (1, 1)


@pytest.mark.parametrize(
    ("one", "other", "distance"),
    [
        ("Stare", "Child", 1),  # Up, a relation, and down.
        ("Stare", "Town", 2),
        ("Child", "Person", 10),  # Is-a alone.
        ("Child", "Adult", 10),
        ("Stare", "Thing", 10),  # No path ends by going up.
    ],
)
def test_is_a_is_free_only_round_a_relation(one, other, distance):
    kinds = [("Stare", "Watch"), ("Child", "Person"), ("Adult", "Person"), ("Person", "Thing")]
    relations = [("Watch", "by", "Person"), ("Person", "home", "Town")]
    ontology = Ontology(relations=[*relations, *((a, "is_a", b) for a, b in kinds)])
    assert ontology.distance(one, other) == ontology.distance(other, one) == distance


NAMES = list("ABCDEFG")
NAME = st.sampled_from(NAMES)


@settings(max_examples=150)
@given(
    links=st.lists(st.tuples(NAME, st.sampled_from(["is_a", "has", "has"]), NAME), max_size=12),
    senses=st.lists(st.lists(NAME, min_size=1, max_size=3, unique=True), min_size=4, max_size=4),
    said=st.lists(st.integers(0, 3), min_size=1, max_size=6),
)
def test_the_chosen_reading_is_as_coherent_as_brute_force_finds(links, senses, said):
    ontology = Ontology(NAMES, [link for link in links if link[1] != "is_a" or link[0] < link[2]])
    lexicon = Lexicon({f"w{index}": own for index, own in enumerate(senses)})
    reading = Concepts(lexicon, ontology).read(" ".join(f"w{index}" for index in said))
    best = max(map(ontology.score, product(*(senses[index] for index in said))))
    assert reading.is_exact
    assert reading.coherence == best == ontology.score([one.concept for one in reading.senses])


def test_a_reading_is_found_among_too_many_to_list():
    words = [f"w{index}" for index in range(30)]
    senses = {word: [f"{word}.{sense}" for sense in range(5)] for word in words}
    links = [(f"{a}.3", "with", f"{b}.3") for a, b in combinations(words, 2)]
    ontology = Ontology([one for own in senses.values() for one in own], links)
    reading = Concepts(Lexicon(senses), ontology).read(" ".join(words))
    assert [sense.concept for sense in reading.senses] == [f"{word}.3" for word in words]
    assert (reading.coherence, reading.is_exact) == (1, True)


@pytest.mark.parametrize("length", [40, 130])
def test_a_search_that_is_cut_short_says_so(length):
    chance, names = random.Random(0), [f"c{index}" for index in range(60)]
    ontology = Ontology(names, [(a, "has", chance.choice(names)) for a in names * 2])
    senses = {f"w{index}": chance.sample(names, 4) for index in range(length)}
    reading = Concepts(Lexicon(senses), ontology).read(" ".join(senses))
    first_senses = ontology.score([own[0] for own in senses.values()])
    assert (len(reading.senses), reading.is_exact) == (length, False)
    assert ontology.score([sense.concept for sense in reading.senses]) > first_senses


def test_context_chooses_the_sense(written, write):
    write(
        "ontology.yaml", "See: {object: Show}\nFilm: {Is-A: Show}\nShow:\nClock:\nMend: {of: Clock}"
    )
    model = written(
        "ontology: ontology.yaml\nlexicon: {watch: [Clock, See], film: Film, mend: Mend}\n"
        "domains: {repairs: [Clock, Mend], cinema: [See, Film]}"
    )
    assert concepts_of(model.score("Watch a FILM!")) == ["See", "Film"]
    assert concepts_of(model.score("mend my watch")) == ["Mend", "Clock"]
    assert model.score("watch").scores == {"repairs": 1, "cinema": 1}


def test_a_reading_with_one_top_domain_is_preferred_to_a_tie(written):
    model = written("lexicon: {x: [Both, One]}\ndomains: {a: [Both], b: {Both: 1, One: 0.5}}")
    assert (model.score("x").domain, concepts_of(model.score("x"))) == ("b", ["One"])


def test_the_longest_phrase_is_taken_and_may_have_no_concept(written):
    model = written(
        "lexicon: {new: New, New York: City, café: Cafe, brand new: [], no: No}\n"
        "domains: {a: [New, City, Cafe, No]}"
    )
    assert concepts_of(model.score("no new cafe in new york brand new")) == [
        *("No", "New", "Cafe", "City")
    ]


def test_too_few_concepts_and_low_scores_are_rejected(written):
    model = written(PAPER + "threshold: 0.7")
    assert model.score("a b program").domain == "tv"
    sparse = model.score("a b c program")
    assert (sparse.domain, sparse.best, "fewer than one" in sparse.reason) == (None, "tv", True)
    assert (model.score("go").domain, model.score("go", threshold=0.5).domain) == (None, "route")
    assert model.score("").domain is None


def test_an_n_best_list_is_weighed_without_the_dropped_hypotheses(written):
    model = written(PAPER)
    nbest = [("go", -9 - log(3)), ("a b c d", 0), {"text": "program", "score": -9}]
    score = model.score_nbest(nbest)
    assert score.scores["tv"] == pytest.approx(0.75 * 1 + 0.25 * 0.496)
    assert (score.domain, concepts_of(score)) == ("tv", ["Broadcast"])
    assert model.score_nbest([]).domain is model.score_nbest([("a b", 0)]).domain is None


def test_tf_idf_has_a_document_a_domain_scaled_by_its_maximum():
    concepts = Concepts(Lexicon({"a": "A", "b": "B", "c": "C"}))
    model = domains.train([("a a b", "x"), ("b c", "y")], "tfidf", concepts=concepts, threshold=0)
    assert model.score("a").scores == {"x": 1, "y": 0}
    expected = {"x": log(3 / 2) / ((1 + log(2)) * log(3)), "y": log(3 / 2) / log(3)}
    assert model.score("b").scores == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("ontology:\n  A: {is_a: B}\n  B: {is_a: A}", (3, 13), "cycle: A > B > A"),
        ("ontology:\n  A: {is_a: A}", (2, 13), "cycle: A > A"),
        ("ontology:\n  A: {has: B}", (2, 12), "unknown concept 'B'"),
        ("ontology:\n  A: B", (2, 6), "expected the concept's relations"),
        ("ontology: {Movie: }\nlexicon: {film: Movi}", (2, 17), "did you mean 'Movie'"),
        ("lexicon: {a: A}\ndomains: {d: [B]}", (2, 15), "unknown concept 'B'"),
        ("lexicon: {a: A}\ndomains: {d: {A: 1.5}}", (2, 18), "from 0 to 1"),
        ("lexicon: {a: A}\ndomains: {d: {A: nan}}", (2, 18), "from 0 to 1"),
        ("lexicon: {a: A}\ndomains: {d: {A: 0,5}}", (2, 20), "with a point"),
        ("lexicon: {a: A}\ndomains: {d: }", (2, 11), "has no concepts"),
        ("lexicon: {a: A}\nthreshold: -1", (2, 12), "from 0 to 1"),
        ("lexicon: {'?': A}", (1, 11), "no words"),
        ("lexicon: gone.yaml", (1, 10), "cannot read"),
        ("grammars: [atiss, atis]", (1, 12), "did you mean 'atis'"),
        ("lexikon: {a: A}", (1, 1), "did you mean 'lexicon'"),
        ("domains: {d: [A]}", (1, 1), "no lexicon"),
    ],
)
def test_a_fault_is_reported_with_its_place(written, text, place, message):
    with pytest.raises(slotnet.GrammarError, match=message) as caught:
        written(text)
    assert (caught.value.file, caught.value.line, caught.value.column) == ("model.yaml", *place)


@pytest.fixture
def shops(write):
    write(
        "cafe/cafe.lark",
        "%import conditions (not_followed_by)\n%import .counts (count)\n"
        "order: count drink | drinks\ndrink: tea | juice\ndrinks: drink | again\nagain: drinks\n"
        'tea: "green"? "tea" not_followed_by{"towel"}\njuice: "orange" | "apple"',
    )
    write("cafe/counts.lark", 'count: "two" | "three"')
    write("cafe/frames.yaml", "grammar: cafe.lark\nframes: {buy: {slots: [order]}}")
    write("cafe/paint.lark", '%import .counts (count)\ntins: count "tins"\ncolour: "orange"')
    write(
        "cafe/paint.yaml",
        "grammar: paint.lark\nframes: {mix: {slots: [tins, colour], evoked_by: [a brush]}}",
    )
    return domains.from_grammars(["cafe", "cafe/paint.yaml"])


def test_rules_become_concepts_and_calls_relations(shops):
    relations = shops.scorer.concepts.ontology.relations
    assert ("cafe.tea", "is_a", "cafe.drink") in relations
    assert ("cafe.order", "has_part", "cafe.drink") in relations
    assert ("paint.colour", "part_of", "paint.mix") in relations
    assert shops.domains == ("cafe", "paint")
    assert shops.score("green tea").concepts == (("green tea", "cafe.tea"),)
    assert shops.score("towel").concepts == ()
    assert shops.score("two").scores == {"cafe": 0.5, "paint": 0.5}


def test_derived_concepts_choose_the_sense_too(shops):
    assert concepts_of(shops.score("orange tea")) == ["cafe.juice", "cafe.tea"]
    assert concepts_of(shops.score("a brush and orange")) == ["paint.mix", "paint.colour"]


def test_grammars_give_the_scores_of_their_router(shops):
    router = slotnet.load("cafe,cafe/paint.yaml")
    shops.save("shops.model")
    texts = ["orange tea", "Two TINS, please!", "a brush's colour", "tea towel", "zebra", ""]
    heard = [("tins", -2.0), ("tea", -1.0), ("apple", -30.0), ("tins tins", -40.0)]
    assert shops.score("orange tea").scores == {"cafe": 0.75, "paint": 0.25}
    for model in shops, domains.load("shops.model"):
        for text in texts:
            assert model.score(text).to_dict()["scores"] == router.parse(text).scores
        for nbest in heard, heard[:2], []:
            assert model.score_nbest(nbest).to_dict()["scores"] == router.parse_nbest(nbest).scores
    assert [shops.score(text).domain for text in ("tins", "of a", "zebra")] == ["paint", None, None]
    assert shops.score_nbest([("zebra", -1.0), ("tins", -2.0)]).domain == "paint"


def test_a_saved_model_of_grammars_says_which_is_missing(shops):
    shops.save("shops.model")
    Path("cafe/paint.yaml").unlink()
    with pytest.raises(slotnet.InputError, match=r"shops\.model' needs .*paint\.yaml"):
        domains.load("shops.model")


def test_a_file_adds_to_the_grammars(shops, written):
    model = written(
        "grammars: [cafe, cafe/paint.yaml]\nlexicon: {chai: cafe.tea}\n"
        "domains: {paint: {counts.count: 0.5}}"
    )
    assert model.score("two chai").scores == {"cafe": 1, "paint": 0.25}
    with pytest.raises(slotnet.GrammarError, match=r"model\.yaml:2.*cycle"):
        written("grammars: [cafe]\nontology: {cafe.drink: {is_a: cafe.tea}}")


def test_grammars_are_read_in_a_language(shops, write):
    write("cafe/es.lark", 'colour: "naranja"')
    write("cafe/paint.es.yaml", "language: es\ngrammar: es.lark\nframes: {mix: {slots: [colour]}}")
    assert domains.load("cafe/paint.yaml", language="es").score("naranja").domain == "paint"


def test_the_bundled_domains_need_no_training(tmp_path):
    model = domains.load("atis,restaurant")
    model.save(tmp_path / "both.model")
    texts = ["flights from reno to tampa", "cheap korean food", "who painted this fresco"]
    for copy in model, domains.load(tmp_path / "both.model"), pickle.loads(pickle.dumps(model)):
        assert [copy.score(text).domain for text in texts] == ["atis", "restaurant", None]
    assert "atis._CITY" in json.dumps(model.score(texts[0]).to_dict())
