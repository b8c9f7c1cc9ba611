"""The next words, streams of partial results, and the REPL's completion of sentences."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
import yaml
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

import slotnet
from helpers import ROOT, run, summary
from slotnet.cli.repl.commands import run_line
from slotnet.cli.repl.completion import SessionCompleter
from slotnet.cli.repl.session import Session
from slotnet.workbench import Bench
from slotnet.workbench.sampling import sample

NOW = "2031-05-06T09:30"
TRIPS = """
%import wildcards (_any_words)
%declare _NAME
origin: "from" city
destination: "to" city
city: "boston" | "san francisco" | "san diego" | "new york" | "new york city"
callee: "call" name
name: _NAME
note: "note" text
text: _any_words
"""
TRIPS_FRAMES = "frames: {f: {slots: [origin, destination, callee, note]}}"
NAMES = ["Ann Lee", "Ann Marie Fox", "Bob", "Émile Roy"]
LAMPS = """
_switch: "please"? "turn" state "the" room "light"
state: "on" | "off"
room: "hall" | "living room"
"""
ROOMS = """
%declare _ROOM
_open: "打开" room "的"? thing
room: _ROOM | "客厅" | "客房"
thing: "灯" | "灯带" | "空调"
"""
OWN_DOMAINS = {
    "trips": (TRIPS, TRIPS_FRAMES, {"name": NAMES}),
    "lamps": (LAMPS, "frames: {f: {sentences: <_switch>, slots: [state, room]}}", {}),
    "rooms": (
        ROOMS,
        "{language: none, frames: {f: {sentences: <_open>, slots: [room, thing]}}}",
        {"room": ["主卧室"]},
    ),
}


@cache
def parser_of(name):
    if name in OWN_DOMAINS:
        grammar, frames, lists = OWN_DOMAINS[name]
        return slotnet.load(grammar=grammar, frames=frames).with_lists(lists)
    if name == "scheduling.es":
        return slotnet.load("scheduling", language="es")
    return slotnet.load(ROOT / name if name.startswith("examples") else name)


def state(progress):
    flags = "is_complete", "is_inside_value", "needs_more"
    return " ".join(name for name in flags if getattr(progress, name))


# The next words


@pytest.mark.parametrize(
    ("domain", "text", "expected"),
    [
        ("trips", "", "from to call note"),
        ("trips", "from", "boston san new"),
        ("trips", "zzz FROM San", "francisco diego"),
        ("trips", "from san uh", "francisco diego"),
        ("trips", "from san san", "francisco diego"),
        ("trips", "from new", "york"),
        ("trips", "from boston to", "boston san new"),
        ("trips", "from new york", "city from to call note"),
        ("trips", "from boston no san", "francisco diego"),
        ("trips", "call", "ann bob émile"),
        ("trips", "call ann", "lee marie"),
        ("trips", "call ann, uh", "lee marie"),
        ("trips", "call emile", "roy"),
        ("trips", "note", ""),
        ("trips", "note buy new", "from to call note"),
        ("trips", "zzz " * 5000 + "to san", "francisco diego"),
        ("lamps", "", "turn please"),
        ("lamps", "hey turn on", "the"),
        ("lamps", "turn on the", "hall living"),
        ("lamps", "turn on the hall", "light"),
        ("rooms", "打开", "客 主"),
        ("rooms", "打开客", "厅 房"),
        ("rooms", "打开主卧", "室"),
        ("examples/cafe", "two teas with", "milk oat sugar honey"),
        ("examples/pizza", "a coke and a pizza with green", "pepper peppers olives olive bell"),
        ("flights", "from boston to los", "angeles cabos airport"),
        ("flights,restaurant", "modern", "european american eclectic global"),
    ],
    ids=lambda value: value[-30:],
)
def test_just_these_words_come_next(domain, text, expected):
    assert sorted(parser_of(domain).next_words(text)) == sorted(expected.split())


@pytest.mark.parametrize(
    ("domain", "text", "options", "first"),
    [
        ("flights", "flights from san", {}, "francisco diego"),
        ("flights,restaurant", "flights from san", {}, "francisco diego"),
        ("flights", "", {"expect": "passengers"}, "one two three"),
        ("trips", "", {"expect": ["callee.name"]}, "ann bob émile"),
        ("trips", "from boston no", {}, "boston san new"),
        ("trips", "from boston", {}, "to call note"),
        ("examples/cafe", "a tea at twenty", {}, "one two three"),
        ("scheduling.es", "pon una alarma a las", {}, "una un uno dos tres"),
    ],
)
def test_the_likely_words_come_first(domain, text, options, first):
    words = parser_of(domain).next_words(text, **options)
    assert set(words[: len(first.split())]) == set(first.split())
    assert len(set(words)) == len(words)


def test_a_common_word_may_be_skipped_but_what_it_leads_to_comes_first():
    words = parser_of("flights").next_words("i want to")
    assert words.index("denver") < words.index("book")
    assert "march" in parser_of("flights").next_words("i'll be returning on")


def test_a_phrase_that_a_condition_looks_back_for_is_offered():
    grammar = """
    %import conditions (preceded_by)
    origin: preceded_by{"out of"} "boston"
    """
    parser = slotnet.load(grammar=grammar, frames="frames: {f: {slots: origin}}")
    assert parser.next_words("") == ["out"]
    assert parser.next_words("out")[0] == "of"
    assert parser.next_words("out of")[0] == "boston"


def test_only_the_named_frames_give_words():
    cafe = parser_of("examples/cafe")
    assert {"honey", "thanks"} <= {*cafe.next_words("with"), *cafe.next_words("")}
    assert sorted(cafe.next_words("", frames=iter(["thanks"]))) == ["thank", "thanks"]
    assert "flight" not in parser_of("flights,restaurant").next_words("", frames="reqalts")


def test_each_copy_has_its_own_lists():
    parser = parser_of("trips")
    assert parser.with_lists({"name": ["Ann Onymous"]}).next_words("call ann") == ["onymous"]
    router = slotnet.Router({"trips": parser, "lamps": parser_of("lamps")})
    assert router.with_lists({"name": ["Cy"]}).next_words("call") == ["cy"]
    assert parser.next_words("call ann") == ["lee", "marie"]


def test_the_end_of_phoenix_input_is_open():
    parser = slotnet.load(
        grammar='stop: "<s>" "stop" "it" "</s>"\nto: "to" "san" "diego"',
        frames="{input: phoenix, frames: {f: {slots: [stop, to]}}}",
    )
    assert (parser.next_words("stop"), parser.next_words("to san")) == (["it"], ["diego"])
    assert sorted(parser.next_words("")) == ["stop", "to"]
    assert parser.next_words("stop it") == ["to"]
    assert state(parser.stream().update("stop it")) == "is_complete"


@pytest.mark.parametrize("example", ["cafe", "pizza"])
def test_each_word_of_a_sampled_sentence_is_foreseen(example):
    bench = Bench(ROOT / "examples" / example)
    sentences = [parse.text.split() for parse in sample(bench, count=25, seed=1)]
    pairs = [(" ".join(one[:n]), word) for one in sentences for n, word in enumerate(one)]
    pairs = [(text, word) for text, word in pairs if word.isalpha() and word in bench.tables.words]
    assert len(pairs) > 80
    assert [pair for pair in pairs if pair[1] not in bench.parser.next_words(pair[0])] == []


def test_threads_can_share_a_parser():
    parser, texts = parser_of("trips"), ["from san", "call ann", "to", ""] * 50
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(parser.next_words, texts)) == list(map(parser.next_words, texts))
    finally:
        sys.setswitchinterval(interval)


# Streams


@pytest.mark.parametrize(
    ("domain", "text", "expected"),
    [
        ("flights", "", ""),
        ("flights", "from boston to", "needs_more"),
        ("flights", "from boston to uh", "needs_more"),
        ("flights", "from boston to san", "is_inside_value needs_more"),
        ("flights", "From Boston to San.", "is_inside_value needs_more"),
        ("flights", "from boston to san diego", "is_complete"),
        ("flights", "From Boston to San Diego.", "is_complete"),
        ("flights", "from boston to new", "is_inside_value needs_more"),
        ("flights", "from boston to new york", "is_inside_value"),
        ("flights", "to denver on march twenty", "is_inside_value"),
        ("flights", "to denver and", "needs_more"),
        ("flights", "to denver i mean", "needs_more"),
        ("flights", "to denver i mean reno", "is_complete"),
        ("flights", "from narnia to denver", ""),
        ("flights,restaurant", "from boston to san", "is_inside_value needs_more"),
        ("flights,restaurant", "from boston to denver", "is_complete"),
        ("scheduling.es", "pon una alarma a las siete y", "is_inside_value needs_more"),
        ("scheduling.es", "pon una alarma a las siete", "is_inside_value"),
        ("examples/cafe", "a tea at twenty", "is_inside_value needs_more"),
        ("examples/pizza", "two large pizzas with", ""),
        ("examples/pizza", "two large pizzas with green", "is_inside_value needs_more"),
        ("examples/pizza", "two large pizzas with green olives", "is_complete"),
        ("trips", "call ann marie", "is_inside_value needs_more"),
        ("trips", "call ann marie fox", "is_complete"),
        ("trips", "note", "needs_more"),
        ("trips", "note buy milk", "is_inside_value"),
        ("lamps", "turn on the hall", "needs_more"),
        ("lamps", "turn on the hall no", "needs_more"),
        ("lamps", "turn on the hall light", "is_complete"),
        ("rooms", "打开客厅的空", "is_inside_value needs_more"),
        ("rooms", "打开客厅的灯", "is_inside_value"),
        ("rooms", "打开客厅的空调", "is_complete"),
    ],
)
def test_where_a_text_stops(domain, text, expected):
    assert state(parser_of(domain).stream(now=NOW).update(text)) == expected


def test_a_wildcard_counts_only_where_the_words_have_no_other_reading():
    grammar = """
    %import wildcards (_any_words)
    _play: "play" (station "now"? | title "by" station)
    station: "jazz" | "rock"
    title: _any_words
    """
    frames = "frames: {f: {sentences: <_play>, slots: [station, title]}}"
    parser = slotnet.load(grammar=grammar, frames=frames)
    assert state(parser.stream().update("play jazz")) == "is_complete"
    assert state(parser.stream().update("play jazz hands")) == "is_inside_value"
    assert "needs_more" in state(parser.stream().update("play blue hands by"))
    words = parser.next_words("play jazz")
    assert (words[0], words[-1]) == ("now", "by")


def test_the_start_of_a_city_is_no_airport():
    flights = parser_of("flights")
    assert not any(flights.parse(f"to {word}").frames for word in ("san", "los", "las", "dar"))
    assert flights.parse("to san airport").frames[0].values["destination"]["airport"] == "SAN"


def test_no_start_of_a_name_is_complete():
    lines = (ROOT / "grammars/flights/lists/cities.txt").read_text(encoding="utf-8").splitlines()
    names = [name.split() for line in lines if line[:1] != "#" for name in line.split("|")]
    starts = {" ".join(name[:end]) for name in names for end in range(1, len(name))}
    stream = parser_of("flights").stream()
    assert len(starts) > 30
    assert [one for one in starts if stream.update(f"from boston to {one}").is_complete] == []


def suite_texts(name):
    tests = yaml.safe_load((ROOT / f"frames/{name}.tests.yaml").read_text(encoding="utf-8"))
    return [test["text"] for test in tests if isinstance(test.get("text"), str)]


def partial_results(words, rng, step):
    """The text grows, and now and then has a wrong word or loses its last few."""
    count = 0
    while count < len(words):
        count = max(0, count - step) if rng.random() < 0.15 else count + rng.randint(1, step)
        heard = words[:count]
        if heard and rng.random() < 0.3:
            heard[rng.randrange(len(heard))] = rng.choice(words)
        yield " ".join(heard)
    yield " ".join(words)


@pytest.mark.parametrize(
    "domain", ["flights", "atis", "restaurant", "scheduling.es", "flights,restaurant"]
)
def test_each_result_is_what_parse_gives(domain):
    parser, rng = parser_of(domain), random.Random(0)
    texts = [text for name in domain.split(",") for text in suite_texts(name)]
    stream = parser.stream(now=NOW, runners_up=1)
    for said in rng.sample(texts, 6):
        for text in partial_results(said.split(), rng, 2):
            progress, parse = stream.update(text), parser.parse(text, now=NOW, runners_up=1)
            assert (progress.parse, progress.frames) == (parse, parse.frames)
            assert not progress.is_complete or (parse.is_good and state(progress) == "is_complete")
        assert stream.finish() == parse


@pytest.mark.parametrize("domain", ["flights", "restaurant"])
def test_a_long_utterance_does_not_depend_on_its_revisions(domain):
    parser, rng = parser_of(domain), random.Random(0)
    words = " ".join(rng.choices(suite_texts(domain), k=200)).split()[:260]
    stream = parser.stream(now=NOW)
    for text in partial_results(words, rng, 40):
        progress, fresh = stream.update(text), parser.stream(now=NOW).update(text)
        assert (progress.parts, state(progress)) == (fresh.parts, state(fresh))
        assert "".join(part.text for part in progress.parts) == text
        assert len(progress.last_part.text) <= 400
    assert len(progress.parts) > 2
    assert progress.parse == stream.finish() == parser.parse(text, now=NOW)


def test_a_long_utterance_is_cut_between_requests_and_only_its_end_is_parsed_again():
    cafe, text = (
        parser_of("examples/cafe"),
        "i'd like a large tea and how much is a cocoa and " * 40,
    )
    stream = cafe.stream()
    before, after = (
        stream.update(text + "order a hot"),
        stream.update(text + "order a hot chocolate"),
    )
    assert (state(before), state(after)) == ("is_inside_value needs_more", "is_complete")
    assert all(a is b for a, b in zip(before.parts[:-1], after.parts[:-1], strict=True))
    assert len(after.parts) > 4
    assert summary(after) == summary(after.parse)


def test_a_stream_takes_the_options_of_parse_and_goes_on_to_the_next_utterance():
    stream = parser_of("flights").stream(expect=iter(["origin"]), now=NOW)
    assert stream.update("reno").frames[0].values == {"origin": {"city": "Reno"}}
    values = stream.finish("reno tomorrow").frames[0].values
    assert values == {"origin": {"city": "Reno"}, "depart_date": "2031-05-07"}
    assert stream.finish().text == ""
    assert parser_of("lamps").stream(method="precise").update("hall on").frames == []


def test_bad_input():
    parser = parser_of("trips")
    stream = parser.stream()
    stream.update("to boston")
    for call in parser.next_words, stream.update, stream.finish:
        with pytest.raises(slotnet.InputError, match="must be text, not bytes"):
            call(b"to")
        with pytest.raises(slotnet.LimitError, match="characters"):
            call("to " * 400_000)
    assert stream.finish().text == "to boston"
    with pytest.raises(slotnet.InputError, match="no slot named 'orign'"):
        parser.next_words("", expect="orign")
    with pytest.raises(slotnet.InputError, match="no frame named 'g'"):
        parser.stream(frames="g")
    for text in "\0", "\ud800 to", "x" * 2000, " " * 2000, "no " * 400, "?!":
        assert stream.update(text).parse == parser.parse(text)
        assert not stream.update(text).is_complete
        assert set(parser.next_words(text)) <= {
            "from",
            "to",
            "call",
            "note",
            "boston",
            "san",
            "new",
        }


# The REPL


@pytest.fixture
def session(write):
    write("trips.lark", TRIPS + ROOMS)
    frames = "grammar: trips.lark\n" + TRIPS_FRAMES.replace("note]", "note, _open]")
    session = Session(str(write("trips.yaml", frames)))
    assert session.reload()
    return session


def completed(session, line):
    found = SessionCompleter(session).get_completions(Document(line), CompleteEvent())
    return [line[: len(line) + one.start_position] + one.text for one in found]


def test_the_repl_completes_sentences(session):
    assert completed(session, "from san ") == ["from san francisco", "from san diego"]
    assert completed(session, "from boston, to San D") == ["from boston, to San diego"]
    assert completed(session, ":why to san f") == [":why to san francisco"]
    assert completed(session, ":trace origin from b") == [":trace origin from boston"]
    assert completed(session, "打开客") == ["打开客厅", "打开客房"]
    assert completed(session, "fr") == ["from", "frames"]
    assert completed(session, "from boston fran") == ["from boston francisco"]
    run_line(session, ":expect origin")
    assert "boston" in completed(session, "b")
    assert completed(session, "uh ")[:3] == ["uh boston", "uh san", "uh new"]


def test_the_repl_keeps_its_lists_across_a_reload(session, write, capsys):
    assert completed(session, ":list _N") == [":list _NAME"]
    assert completed(session, "list fr") == ["list from"]
    run_line(session, ":list name Émile Roy | Ann Lee")
    assert completed(session, "call em") == ["call émile"]
    write("trips.lark", TRIPS.replace('"call"', '"ring"') + ROOMS)
    run_line(session, "ring ann lee")
    assert "name = Ann Lee" in capsys.readouterr().out
    assert completed(session, "ring ann ") == ["ring ann lee"]
    run_line(session, ":list name")
    assert "ring ann" not in completed(session, "ring ")


def test_a_saved_test_has_the_lists_of_the_repl(session):
    for line in ":list name Ann Lee", "call ann lee", ":save":
        run_line(session, line)
    assert run("test", "trips.yaml").stdout == "1 passed\n"


def test_lists_in_a_repl_of_several_domains():
    lines = ":list _TOPPING Kale", ":list nope x", "list a pizza with kale"
    done = run("repl", f"{ROOT}/examples/pizza,restaurant", stdin="\n".join(lines))
    assert "name = Kale" in done.stdout
    assert "nope" in done.stderr
