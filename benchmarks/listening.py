"""From audio to frames: accuracy in noise, what is heard that was not said, and speed.

WHISPER may name another model than the default.
"""

import json
import os
import random
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache, partial
from itertools import count, islice, product
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np

import slotnet
from benchmarks import home_assistant, voices
from benchmarks.measure import Setting, header, row
from slotnet.listening import DEFAULT_MODEL, Listener
from slotnet.listening.audio import RATE, samples_of
from slotnet.listening.proposing import Proposer
from slotnet.listening.steering import Guide
from slotnet.support.bundled import GRAMMARS

MODEL = os.environ.get("WHISPER", DEFAULT_MODEL)
TUNED_ON, HELD_BACK = slice(60), slice(60, None)
"""Of the recordings of coffee orders."""
SYNTHESISED, NOT_REQUESTS, TIMED = 100, 100, 25
DECIBELS = 9
TODAY = {"now": "2031-05-06"}
ROUTES = (
    "I need a flight from {a} to {b} on Friday.",
    "Two tickets to {a}, please.",
    "We are flying from {a} to {b} on the ninth of June.",
    "Is there a nonstop to {a} with {airline}?",
    "Book me business class to {a} tomorrow morning.",
    "Show me {airline} flights leaving {a} after six in the evening.",
)
OPENINGS = "brew, can i get, can i have, may i have, i want, i'd like, get me, give me, make me"
VAGUE_WORDS = {"a", "of", "some", "lot", "lots", "bit", "little", "ounce", "roast", "shot"}
GRAMMARS_WORK = [
    *((Guide, name) for name in ("gain", "final_gain", "gains_with")),
    (Proposer, "texts"),
    (sys.modules[Listener.__module__], "parse_of"),
]


class Case(NamedTuple):
    parser: slotnet.Parser
    speech: Any
    is_right: Callable[[slotnet.Parse], bool]
    options: dict
    said: str


def coffee_shop(setting: Setting, has_sentences: bool, without: str = "") -> slotnet.Parser:
    """A domain with a slot for each list of the menu, less the entries that have a given word."""
    menu = json.loads((setting.data / "data/coffee/menu.json").read_bytes())
    menu = {slot: [one for one in menu[slot] if without not in one.split()] for slot in menu}
    rules = {slot.lower(): " | ".join(map(json.dumps, menu[slot])) for slot in menu}
    rules["_opening"] = " | ".join(map(json.dumps, OPENINGS.split(", ")))
    rules["_extra"] = "milkamount | sugaramount"
    rules["_order"] = (
        '_opening ("a" | "an")? (size | roast | numberofshots)* coffeedrink'
        ' ("with" _extra ("and" _extra)?)?'
    )
    name = f"coffee-{has_sentences}-{without}"
    setting.write(f"{name}.lark", "".join(f"{rule}: {body}\n" for rule, body in rules.items()))
    frame = {"slots": list(map(str.lower, menu))} | (
        {"sentences": "<_order>"} if has_sentences else {}
    )
    keys = {"grammar": f"{name}.lark", "frames": {"order": frame}}
    return slotnet.load(setting.write(f"{name}.yaml", json.dumps(keys)))


def orders(setting: Setting, parser: slotnet.Parser, part: slice) -> Iterator[Case]:
    for record in setting.records("data/coffee/labels.jsonl")[part]:
        values = {slot.lower(): value for slot, value in record["values"].items()}
        speech = samples_of(setting.data / "data/coffee" / record["audio"], None)
        yield Case(parser, speech, _having([("order", values)]), {}, " ".join(values.values()))


def travellers(setting: Setting, part: str) -> Iterator[Case]:
    """Turns that have values, and whose text gives a Good parse. That parse is the right one."""
    parser, records = slotnet.load("flights"), setting.records(f"data/flights/{part}.jsonl")
    for number, record in enumerate(random.Random(0).sample(records, len(records))):
        options = {"expect": record["expect"], "now": record["now"]}
        parse = parser.parse(record["text"], **options)
        if record["values"] and parse.is_good:
            speech = voices.in_english(_spelt_out(record["text"]), number)
            yield Case(parser, speech, _having_values_of(parse), options, record["text"])


def _spelt_out(text: str) -> str:
    """Piper would read a code such as WA as a word."""
    return re.sub(
        r"\b[A-Za-z][A-Z]{1,2}\b|\b[A-Z]{2}[a-z]\b",
        lambda code: ".".join(code[0].upper()) + ".",
        text,
    )


def routes(seed: int) -> Iterator[Case]:
    """Cities and airlines are drawn evenly from the domain's lists, so most are rare."""
    parser, rng = slotnet.load("flights"), random.Random(seed)
    cities, airlines = (_names_in(f"flights/lists/{one}.txt") for one in ("cities", "airlines"))
    for number in count():
        a, b = rng.sample(cities, 2)
        text = rng.choice(ROUTES).format(a=a, b=b, airline=rng.choice(airlines))
        parse = parser.parse(text, **TODAY)
        if parse.is_good:
            yield Case(
                parser, voices.in_english(text, number), _having_values_of(parse), TODAY, text
            )


def _names_in(file: str) -> list[str]:
    lines = (GRAMMARS / file).read_text(encoding="utf-8").splitlines()
    return [line.split(" |")[0] for line in lines if not line.startswith("#")]


def commands(setting: Setting, half: int) -> Iterator[Case]:
    cases = home_assistant.language_in(setting, "en").cases[half::2]
    for number, (text, home, right) in enumerate(random.Random(0).sample(cases, len(cases))):
        speech = voices.in_english(text, number)
        yield Case(home.parser, speech, _having([right]), {"context": home.context}, text)


def off_topic(setting: Setting, part: str) -> Iterator[tuple[str, Any]]:
    """Requests to an assistant, on topics that none of the three domains has."""
    others = "banking", "credit_cards", "auto_and_commute", "work", "small_talk"
    records = setting.records(f"data/clinc150/{part}.jsonl")
    texts = [one["text"] for one in records if one["domain"] in others]
    for number, text in enumerate(random.Random(0).sample(texts, len(texts))):
        yield text, voices.in_english(text, number)


def _having(frames: list[tuple[str, dict]]) -> Callable[[slotnet.Parse], bool]:
    return lambda parse: (
        [(one.name, _plain(one.values)) for one in parse.frames]
        == [(name, _plain(values)) for name, values in frames]
    )


def _having_values_of(right: slotnet.Parse) -> Callable[[slotnet.Parse], bool]:
    def merged(parse: slotnet.Parse) -> str:
        return _plain({key: one for frame in parse.frames for key, one in frame.values.items()})

    return lambda parse: merged(parse) == merged(right)


def _plain(values: dict) -> str:
    """No recording says which letters are capitals."""
    return json.dumps(json.loads(json.dumps(values), parse_int=float), sort_keys=True).casefold()


@cache
def kitchen(data: Path):
    return voices.long_recording(data / "data/coffee/kitchen-noise.flac")


@cache
def listener(parser: slotnet.Parser) -> Listener:
    return Listener(parser, MODEL)


def _compare(setting: Setting, name: str, cases: list[Case], decibels: float) -> None:
    counts = np.zeros(4)
    for seed, case in enumerate(cases):
        audio = voices.with_noise(case.speech, kitchen(setting.data), decibels, seed)
        free = case.parser.parse(listener(case.parser).transcribe(audio, rate=RATE), **case.options)
        parse = listener(case.parser).listen(audio, rate=RATE, **case.options)
        is_right = case.is_right(parse)
        counts += (
            case.is_right(free),
            is_right,
            is_right and parse.is_good,
            parse.is_good > is_right,
        )
    row(name, f"{decibels} dB", len(cases), *(f"{100 * one / len(cases):.1f}" for one in counts))


def _header() -> None:
    header("Speech", "Noise", "Cases", "Unsteered", "Right", "Right and Good", "Wrong and Good")


def coffee(setting: Setting) -> None:
    _header()
    for has_sentences, decibels in (True, 24), (True, 9), (False, 9):
        cases = list(orders(setting, coffee_shop(setting, has_sentences), HELD_BACK))
        _compare(setting, "Coffee" if has_sentences else "Coffee, slots alone", cases, decibels)


def synthesised(setting: Setting) -> None:
    _header()
    for name, cases in (
        ("`flights`, turns", travellers(setting, "dev")),
        ("`flights`, rare names", routes(2)),
        ("Home Assistant", commands(setting, 1)),
    ):
        _compare(setting, name, list(islice(cases, SYNTHESISED)), DECIBELS)


def without_speech(setting: Setting) -> Iterator[Any]:
    """Silence, white noise, a hum and the kitchen, at many lengths and levels."""
    rng, noise = np.random.default_rng(0), kitchen(setting.data)
    for number in count():
        length, level = int(RATE * rng.uniform(0.5, 6)), 10 ** rng.uniform(-2.5, -0.3)
        start = rng.integers(len(noise) - length)
        sounds = [
            np.zeros(length),
            rng.normal(0, 1, length),
            np.sin(np.arange(length) * rng.uniform(0.02, 0.4)),
            *[noise[start : start + length]] * 5,
        ]
        sound = sounds[number % len(sounds)]
        yield level * sound / max(1e-9, np.abs(sound).max())


def off_the_menu(setting: Setting, part: slice) -> Iterator[Case]:
    """Each order, to a shop that lacks the entries with one of its telling words."""
    rng, shop = random.Random(0), cache(partial(coffee_shop, setting, True))
    for case in orders(setting, shop(), part):
        words = [word for word in case.said.split() if word not in VAGUE_WORDS]
        yield case._replace(parser=shop(rng.choice(words or case.said.split())))


def rejection(setting: Setting) -> None:
    header("Audio", "Domain", "Cases", "Good")
    requests = [speech for _, speech in islice(off_topic(setting, "dev"), NOT_REQUESTS)]
    noise = kitchen(setting.data)
    kinds = {
        "No speech": list(islice(without_speech(setting), NOT_REQUESTS)),
        "Off topic": [voices.with_noise(one, noise, DECIBELS, n) for n, one in enumerate(requests)],
    }
    domains = {"Coffee": coffee_shop(setting, True), "`flights`": slotnet.load("flights")}
    for (kind, recordings), (name, parser) in product(kinds.items(), domains.items()):
        parses = [listener(parser).listen(audio, rate=RATE) for audio in recordings]
        row(kind, name, len(parses), sum(parse.is_good for parse in parses))
    parses = [
        listener(case.parser).listen(voices.with_noise(case.speech, noise, DECIBELS, n), rate=RATE)
        for n, case in enumerate(off_the_menu(setting, HELD_BACK))
    ]
    row("Off the menu", "Coffee", len(parses), sum(parse.is_good for parse in parses))


def speed(setting: Setting) -> None:
    """The grammar's share is the time spent in steering, proposing and parsing."""
    header("Speech", "Seconds of audio", "Times real time", "Grammar's share")
    for name, cases in (
        ("Coffee", orders(setting, coffee_shop(setting, True), HELD_BACK)),
        ("`flights`, turns", travellers(setting, "dev")),
        ("`flights`, rare names", routes(2)),
    ):
        timed = list(islice(cases, TIMED))
        noise, hearing = kitchen(setting.data), listener(timed[0].parser)
        sounds = [voices.with_noise(one.speech, noise, DECIBELS, n) for n, one in enumerate(timed)]
        hearing.listen(sounds[0], rate=RATE)
        with _Stopwatch(GRAMMARS_WORK) as grammar:
            started = time.perf_counter()
            for case, sound in zip(timed, sounds, strict=True):
                hearing.listen(sound, rate=RATE, **case.options)
            seconds = time.perf_counter() - started
        audio = sum(map(len, sounds)) / RATE
        row(
            name,
            f"{audio:.0f}",
            f"{audio / seconds:.1f}",
            f"{100 * grammar.seconds / seconds:.1f}%",
        )


class _Stopwatch(ExitStack):
    """Sums the time that is spent in some methods, which may call each other."""

    def __init__(self, methods: list[tuple[Any, str]]) -> None:
        super().__init__()
        self.seconds, self._depth = 0.0, 0
        for owner, name in methods:
            self.enter_context(patch.object(owner, name, self._timed(getattr(owner, name))))

    def _timed(self, method: Callable) -> Callable:
        def timed(*arguments: Any) -> Any:
            started, self._depth = time.perf_counter(), self._depth + 1
            result = method(*arguments)
            self._depth -= 1
            self.seconds += 0 if self._depth else time.perf_counter() - started
            return result

        return timed
