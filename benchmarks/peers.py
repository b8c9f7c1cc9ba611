"""slotnet beside other Python parsers."""

import random
from pathlib import Path

import hassil
import lark
import pycrfsuite
import yaml

import slotnet
from benchmarks.measure import Setting, best_of, cpu_seconds, header, parsing, rate, row

FLIGHTS = Path(__file__).with_name("flights")


def crf_features(text: str) -> list[list[str]]:
    words = ["<s>", "<s>", *text.split(), "</s>", "</s>"]
    return [
        [f"0={word}", f"-1={a}", f"-2={aa}", f"+1={b}", f"+2={bb}", f"-1,0={a} {word}", word[-3:]]
        for aa, a, word, b, bb in zip(*(words[shift:] for shift in range(5)), strict=False)
    ]


def crf(setting: Setting) -> None:
    trainer = pycrfsuite.Trainer("ap", {"max_iterations": 5}, verbose=False)
    for record in setting.records("data/atis/train.jsonl"):
        trainer.append(crf_features(record["text"]), record["tags"])
    model = str(setting.scratch / "atis.crf")
    trainer.train(model)
    tagger = pycrfsuite.Tagger()
    tagger.open(model)
    texts = setting.atis_sentences()
    theirs, ours = best_of(
        10,
        lambda: (
            cpu_seconds(lambda: [tagger.tag(crf_features(text)) for text in texts]) / len(texts)
        ),
        parsing(slotnet.load("atis"), texts),
    )
    _report(setting, "python-crfsuite, ATIS", theirs, ours, first=True)


def _report(setting: Setting, peer: str, theirs: float, ours: float, first: bool) -> None:
    if first:
        header("Peer", "Its utterances/s", "slotnet's", "Ratio")
    row(peer, rate(theirs), rate(ours), f"{theirs / ours:.0f}x")
    setting.speedups[peer] = theirs / ours


def _flight_requests(lists: dict) -> dict[str, list[str]]:
    """Sentences that all three grammars cover, each with its values."""
    rng = random.Random(0)
    requests = {}
    for _ in range(500):
        origin, destination = rng.sample(lists["city"]["values"], 2)
        text = (
            f"{rng.choice(['show me', 'list', 'i need'])} flights {rng.choice(['from', 'leaving'])}"
        )
        text, values = f"{text} {origin} to {destination}", [origin, destination]
        for carrier, name in ("on", "day"), ("in the", "period"):
            if rng.random() < 0.5:
                values.append(rng.choice(lists[name]["values"]))
                text += f" {carrier} {values[-1]}"
        requests[text] = values
    return requests


def grammar_peers(setting: Setting) -> None:
    description = yaml.safe_load((FLIGHTS / "hassil.yaml").read_text())
    intents = hassil.Intents.from_dict(description)
    earley = lark.Lark((FLIGHTS / "flights.lark").read_text(), lexer="basic")
    parser = slotnet.load(FLIGHTS)
    readers = {
        "hassil": lambda text: [one.value for one in hassil.recognize(text, intents).entities_list],
        "Lark's Earley parser": lambda text: list(earley.parse(text).scan_values(bool)),
        "slotnet": lambda text: [slot.value for slot in parser.parse(text).frames[0].slots],
    }
    requests = _flight_requests(description["lists"])
    for name, read in readers.items():
        if list(map(read, requests)) != list(requests.values()):
            raise SystemExit(f"{name} misreads the flight requests")
    timers = [
        lambda read=read: cpu_seconds(lambda: list(map(read, requests))) / len(requests)
        for read in readers.values()
    ]
    *others, ours = best_of(7, *timers)
    for index, (name, theirs) in enumerate(zip(readers, others, strict=False)):
        _report(setting, f"{name}, flights", theirs, ours, first=not index)
