"""Training, scoring and comparing models of domains, from Python and the command line."""

import gzip
import json
import pickle
import subprocess
import sys

import pytest

import slotnet
from helpers import run
from slotnet import domains
from slotnet.domains import Concepts, Lexicon

SENTENCES = {
    "garden": [
        *("water the roses", "prune the roses in spring", "plant tulips by the fence"),
        *("water my tulips daily", "mow the lawn and water it"),
    ],
    "kitchen": [
        *("bake some bread", "boil the soup slowly", "bake a cake with butter"),
        *("slice bread for the soup", "melt butter in a pan"),
    ],
}
EXAMPLES = [(text, domain) for domain, texts in SENTENCES.items() for text in texts]
PLANTS_AND_FOOD = {
    **dict.fromkeys(["roses", "tulips", "lawn"], "Plant"),
    **dict.fromkeys(["bread", "soup", "cake", "butter"], "Food"),
}
LEARNERS = [method for method in domains.METHODS if method != "majority"]


def trained(method, examples=EXAMPLES, **options):
    concepts = Concepts(Lexicon(PLANTS_AND_FOOD)) if method == "knn-concepts" else None
    return domains.train(examples, method, concepts=concepts, **options)


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture
def data(write):
    records = [{"text": text, "domain": domain} for text, domain in EXAMPLES]
    return write("data.jsonl", "".join(json.dumps(record) + "\n" for record in records))


@pytest.fixture
def model(write):
    trained("ngrams").save("small.model")
    return "small.model"


@pytest.mark.parametrize("method", LEARNERS)
def test_five_sentences_a_domain_are_enough(method, tmp_path):
    """The method `encoder` downloads 23 MB, once."""
    model = trained(method)
    texts = ["Water the tulips!", "bake bread with butter", "xylophone quiz", "", "?"]
    scores = [model.score(text) for text in texts]
    assert [score.domain for score in scores] == ["garden", "kitchen", None, None, None]
    assert all(0 <= share <= 1 for score in scores for share in score.scores.values())
    model.save(tmp_path / "one")
    trained(method).save(tmp_path / "other")
    assert (tmp_path / "one").read_bytes() == (tmp_path / "other").read_bytes()
    for copy in domains.load(tmp_path / "one"), pickle.loads(pickle.dumps(model)):
        assert [copy.score(text) for text in texts] == scores


@pytest.mark.parametrize("method", LEARNERS)
def test_one_sentence_or_many_copies_of_it_can_be_learnt(method):
    for examples in EXAMPLES[:1], EXAMPLES[:1] * 12:
        assert trained(method, examples).score("water the roses").domain == "garden"


def test_the_default_knows_words_that_it_was_not_taught():
    model = domains.train(EXAMPLES)
    assert model.method == "encoder"
    assert [model.score(text).best for text in ("daffodils", "pastry")] == ["garden", "kitchen"]


def test_the_default_for_another_language_is_ngrams():
    examples = [("riega las rosas temprano", "huerto"), ("hornea unas galletas", "cocina")]
    assert domains.train(examples).method == "ngrams"


def test_the_majority_is_the_commonest_domain():
    score = trained("majority", [*EXAMPLES[2:], ("hello", None)]).score("water the roses")
    assert (score.domain, score.scores) == ("kitchen", {"kitchen": 5 / 8, "garden": 3 / 8})


@pytest.mark.parametrize("method", ["ngrams", "encoder", "knn-words"])
def test_out_of_domain_examples_teach_what_to_reject(method):
    strangers = [(f"water the {thing} bill", None) for thing in ("gas", "city", "new", "old")] * 2
    before, after = trained(method), trained(method, [*EXAMPLES, *strangers])
    text = "water the bill"
    assert after.score(text).scores["garden"] < before.score(text).scores["garden"] / 2


def test_the_threshold_costs_few_new_sentences():
    def sentence(domain, number):
        return " ".join(f"{domain}{number * step % 31}" for step in (1, 3)) + f" x{number % 97}"

    examples = [(sentence(domain, n), domain) for n in range(260) for domain in ("pa", "ko")]
    model = domains.train(examples[:300], "ngrams")
    strangers = [(f"zu{n} x{n} pa{n}", None) for n in range(40, 70)]
    report = domains.evaluate(model, [*examples[300:], *strangers])
    assert (report.kept > 0.94, report.rejected > 0.9) == (True, True)


@pytest.mark.parametrize(("method", "holds"), [("encoder", 0), ("ngrams", 0), ("knn-words", 1)])
def test_only_neighbours_hold_the_sentences(method, holds, tmp_path):
    trained(method, threshold=0).save(tmp_path / "model")
    assert (b"tulips" in gzip.decompress((tmp_path / "model").read_bytes())) == holds


def test_labels_that_name_bundled_domains_bring_their_concepts():
    examples = [("flights to reno", "atis"), ("korean food", "restaurant")]
    assert domains.train(examples, "knn-concepts").score("tampa").domain == "atis"


@pytest.mark.parametrize("named", [["restaurant"], "restaurant,", "restaurant, restaurant"])
def test_grammars_are_named_as_for_the_parser(named):
    assert domains.load(named).domains == ("restaurant",)
    model = domains.train([("korean", "a"), ("north", "b")], concepts=named)
    assert model.score("thai").domain == "a"


def test_two_domains_of_one_name_are_refused(write):
    write("a.lark", 'pet: "cat"')
    frames = "{grammar: a.lark, frames: {adopt: {slots: [pet]}}}"
    with pytest.raises(slotnet.InputError, match="two domains are named 'pets'"):
        domains.load([write("pets.yaml", frames), write("pets.yml", frames)])


def test_the_sentences_of_a_frame_that_nothing_evokes_are_its_words(write):
    write("a.lark", '_hush: "be" "quiet"')
    path = write("radio.yaml", "{grammar: a.lark, frames: {mute: {sentences: <_hush>}}}")
    assert domains.load(path).score("be quiet").domain == "radio"


def test_a_report_counts_each_outcome(write):
    model = domains.load(write("m.yaml", "lexicon: {a: A, b: B}\ndomains: {x: [A], y: [B]}"))
    labelled = [("a", "X"), ("b", "x"), ("b c c c", "y"), ("b", "y"), ("c", None), ("a", None)]
    report = domains.evaluate(model, labelled)
    assert report.figures == {"accuracy": 3 / 4, "precision": 2 / 4, "kept": 2 / 4, "rejected": 0.5}
    assert (report.confusion["x", "y"], report.confusion["y", None]) == (1, 1)


def test_cross_validation_never_tests_on_what_it_taught():
    unrelated = [(f"word{number}", "ab"[number % 2]) for number in range(20)]
    report = domains.compare(unrelated, methods=["knn-words"])["knn-words"]
    assert (report.confusion.total(), report.kept) == (20, 0)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", '\ufeff{"text":"a, b","domain":"X"}\r\n\r\n{"text":"c","domain":null}\r\n'),
        ("a.txt", '{"nbest":[["z",-2],["a, b",-1]],"domain":"X"}\n{"text":"c","domain":""}'),
        ("a.csv", 'My data\n\nid,Text,Domain\n1,"a, b",X\n,,\n2,c,\n'),
        ("a.csv", '"domain";"text"\r\n X ;a, b\r\nnull;c\r\n'),
        ("a.tsv", "text\tdomain\na, b\tX\nc\t\n"),
    ],
)
def test_files_as_people_save_them(write, name, content):
    assert domains.read_examples(write(name, content)) == [("a, b", "X"), ("c", None)]


def test_labels_in_another_letter_case_are_one_domain(write):
    examples = domains.read_examples(write("a.csv", "text,domain\na,Home\nb,HOME\nc,home."))
    assert {domain for _, domain in examples} == {"Home"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text":"a","domain":"x"}\n{"text":"b"}', "a.jsonl:2: expected a 'domain'"),
        ("a.jsonl", '{"text":"a","domain":["x"]}', "a.jsonl:1: expected a 'domain'"),
        ("a.jsonl", "[1]", "a.jsonl:1: expected an object"),
        ("a.csv", "text,domain\na, b,x", "a.csv:2: more cells"),
        ("a.csv", 'text,domain\n"a,x\nb,y', "double quotes"),
        ("a.csv", "text,domain\na", "a.csv:2: expected a 'domain'"),
        ("a.csv", "a,x", "the headings text and domain"),
        ("a.csv", "text,domain", "no labelled sentences"),
    ],
)
def test_a_bad_file_is_refused_by_line(write, name, content, message):
    with pytest.raises(slotnet.InputError, match=message):
        domains.read_examples(write(name, content))


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: domains.train([("a", None)]), "nothing to learn"),
        (lambda: domains.train([{"text": "a", "domain": "x"}]), "a pair"),
        (lambda: domains.train(EXAMPLES, "svm"), "no method named"),
        (lambda: domains.train(EXAMPLES, "knn-concepts"), "needs concepts"),
        (lambda: domains.train(EXAMPLES, threshold=2), "from 0 to 1"),
        (lambda: domains.train([("a", str(n)) for n in range(501)]), "the limit is 500"),
        (lambda: domains.compare(EXAMPLES, methods=["written"]), "no written model"),
        (lambda: domains.compare(EXAMPLES[:1]), "cross-validation needs"),
        (lambda: domains.load("restaurnat"), "did you mean 'restaurant'"),
        (lambda: domains.load([]), "names or paths of domains"),
        (lambda: domains.load("gone.model"), "cannot read"),
        (lambda: trained("majority").score(None), "expected text"),
        (lambda: trained("majority").score("a " * 50_001), "more than 50,000 words"),
    ],
)
def test_a_mistake_names_its_cause(attempt, message):
    with pytest.raises(slotnet.InputError, match=message):
        attempt()


@pytest.mark.parametrize("method", domains.METHODS)
def test_damage_to_any_part_of_a_model_is_reported(method, tmp_path):
    path = tmp_path / "model"
    trained(method, threshold=0).save(path)
    whole = json.loads(gzip.decompress(path.read_bytes()))
    for key in whole["data"]:
        damaged = whole | {"data": whole["data"] | {key: [7]}}
        path.write_bytes(gzip.compress(json.dumps(damaged).encode()))
        with pytest.raises(slotnet.InputError, match="train it again"):
            domains.load(path)


def test_scoring_loads_no_heavy_library(model):
    code = (
        f"import sys; from slotnet import domains; domains.load('{model}').score('a');"
        "sys.exit(any(name in sys.modules for name in ('sklearn', 'scipy', 'networkx')))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_training_goes_on_without_the_encoder_and_overwrites_nothing(data):
    done = run("domains", "train", data, "--out", "m", SLOTNET_ENCODER="nowhere")
    assert "encoder is left out: cannot read the encoder in 'nowhere'" in done.stderr
    assert domains.load("m").method == "ngrams"
    again = run("domains", "train", data, "--out", "m", "--method", "majority")
    assert (again.returncode, domains.load("m").method) == (1, "ngrams")


def test_score_answers_every_line_in_order(model):
    done = run("domains", "score", model, stdin=b"water the roses\n\n\xff\nbake bread\n")
    records = lines_of(done)
    assert [record["domain"] for record in records] == ["garden", None, None, "kitchen"]
    assert all(list(record["scores"]) == ["garden", "kitchen"] for record in records)
    assert (done.returncode, done.stderr.startswith("<input>:3: error")) == (1, True)


def test_score_reads_n_best_lists(model, write):
    nbest = [{"text": "bake bread", "score": -1}, {"text": "water bread", "score": -3}]
    lines = [{"text": "water the roses", "nbest": nbest}, {"nbest": nbest}, {"nbest": [{}]}]
    path = write("in.jsonl", "\n".join(map(json.dumps, lines)))
    for use, first in ("text", "garden"), ("nbest", "kitchen"):
        records = lines_of(run("domains", "score", model, "-i", path, "--use", use))
        assert [record["domain"] for record in records] == [first, "kitchen", None]
        assert "malformed" in records[2]["error"]


def test_eval_compares_every_method(data, write):
    written = {"lexicon": PLANTS_AND_FOOD, "domains": {"garden": "Plant", "kitchen": "Food"}}
    path = write("concepts.yaml", json.dumps(written))
    done = run("domains", "eval", data, "--train", data, "--concepts", path, "-f", "json")
    accuracies = {record["method"]: record["accuracy"] for record in lines_of(done)}
    assert accuracies == {"majority": 0.5, "written": 1, **dict.fromkeys(LEARNERS, 1)}


def test_names_stay_text_in_the_tables(write):
    path = write("odd.csv", "text,domain\na,[bold]x\nb,\x1b[2Jy\n")
    done = run("domains", "eval", path, "--train", path, "--method", "majority")
    assert "[bold]x" in done.stdout
    assert "\x1b" not in done.stdout
