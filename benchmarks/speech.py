"""Real speech: disfluent sentences, n-best lists, word graphs, and lists set at run time."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import slotnet
from benchmarks import voices
from benchmarks.measure import Setting, best_of, cpu_seconds, header, parsing, rate, row
from slotnet.evaluation import evaluate, read_corpus
from slotnet.formats.iob import chunks_of

SEEDS = range(5)
STUMBLES: dict[str, Callable[[str, random.Random], str]] = {
    '"uh" or "um"': lambda word, rng: rng.choice(["uh", "um"]),
    "the next word, repeated": lambda word, rng: word,
    "a marked cut-off of the next word": lambda word, rng: word[: (len(word) + 1) // 2] + "-",
}
NOW = "2031-05-06"
NOISE = 10 ** (-30 / 20)
REQUESTS = [
    "show me flights from {0} to {1} on {day}",
    "we need {count} seats to {1} on {day}",
    "i want to travel from {0} to {1}",
    "a {cabin} ticket from {0} to {1}",
    "leaving {0} on {day} for {1}",
    "is there a flight to {1} for {count} adults in {cabin}",
]
CITIES = [
    *("chicago", "miami", "portland", "nashville", "cleveland", "baltimore", "austin", "tucson"),
    *("paris", "berlin", "prague", "athens", "zurich", "geneva", "sydney", "cairo", "munich"),
    *("glasgow", "calgary", "helsinki"),
]
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


def cut_off(word: str, rng: random.Random) -> str:
    """Any start of a word in letters, with no mark."""
    return word[: rng.randrange(1, len(word))] if len(word) > 1 and word.isalpha() else ""


def slot_f1(
    parser: slotnet.Parser,
    records: list[dict],
    stumble,
    share: float,
    seed: int,
    only_slots: bool = False,
) -> float:
    """Slots are compared by name and by the original words that they span.

    Both copies of a repeated word stand for the original; the other insertions stand for none.
    """
    rng = random.Random(seed)
    correct = total = 0
    for record in records:
        text, origins = "", []
        for index, word in enumerate(record["text"].split()):
            is_place = not only_slots or record["tags"][index] != "O"
            if is_place and rng.random() < share and (extra := stumble(word, rng)):
                origins += [index if extra == word else None] * (len(extra) + 1)
                text += f"{extra} "
            origins += [index] * (len(word) + 1)
            text += f"{word} "
        found = Counter()
        for slot in (slot for frame in parser.parse(text).frames for slot in frame.slots):
            words = [one for one in origins[slot.start : slot.end] if one is not None] or [-1]
            found[slot.name, words[0], words[-1] + 1] += 1
        expected = Counter(chunks_of(record["tags"]))
        correct += (found & expected).total()
        total += found.total() + expected.total()
    return 200 * correct / total


def disfluency(setting: Setting) -> None:
    parser, records = slotnet.load("atis"), setting.records("data/atis/dev.jsonl")
    clean = slot_f1(parser, records, None, 0, 0)
    header("Inserted", "Before 10% of words", "Before 30%")
    row("nothing", f"{clean:.2f}", f"{clean:.2f}")
    for name, stumble in STUMBLES.items():
        scores = [
            [slot_f1(parser, records, stumble, p, seed) for seed in SEEDS] for p in (0.1, 0.3)
        ]
        row(name, *(f"{sum(runs) / len(runs):.2f} (worst {min(runs):.2f})" for runs in scores))


def unmarked_cut_offs(setting: Setting) -> None:
    records = setting.records("data/atis/dev.jsonl")
    header("`fragments`", "Clean", "Before 10% of slot words", "Before 30%", "Before all")
    for name, frames in ("on", "{extends: atis}"), ("`none`", "{extends: atis, fragments: none}"):
        parser = slotnet.load(frames=frames)
        scores = [
            [slot_f1(parser, records, cut_off, share, seed, only_slots=True) for seed in SEEDS]
            for share in (0, 0.1, 0.3, 1)
        ]
        row(name, *(f"{sum(runs) / len(runs):.2f}" for runs in scores))


def noisiest_quarter(turns: list[dict], by_call: bool) -> list[int]:
    """The indexes of the turns whose best hypothesis, or whose call, has the highest word error."""
    from rapidfuzz.distance import Levenshtein

    groups = [turn["dialogue"] if by_call else index for index, turn in enumerate(turns)]
    errors, words = Counter(), Counter()
    for group, turn in zip(groups, turns, strict=True):
        said, heard = (one["text"].replace("'", "").split() for one in (turn, turn["nbest"][0]))
        errors[group] += Levenshtein.distance(said, heard)
        words[group] += len(said)
    order = sorted(range(len(turns)), key=lambda at: -errors[groups[at]] / (words[groups[at]] or 1))
    return order[: len(turns) // 4]


def nbest(setting: Setting) -> None:
    parser = slotnet.load("restaurant")
    header("Turns", "Transcript", "1-best", "10-best")
    train, dev = (read_corpus(setting.data / f"data/dstc2/{one}.jsonl") for one in ("train", "dev"))
    turns = setting.records("data/dstc2/dev.jsonl")
    parts = {
        "train": train,
        "dev, noisiest calls": [dev[index] for index in noisiest_quarter(turns, True)],
        "dev, noisiest turns": [dev[index] for index in noisiest_quarter(turns, False)],
        "dev": dev,
    }
    for name, examples in parts.items():
        reports = [evaluate(parser, examples, use=use) for use in ("text", "1best", "nbest")]
        row(name, *(f"{100 * report.slots.f1:.2f}" for report in reports))
    print()
    header("On dev", "Confidence from", "Count", "Mean confidence", "Right")
    for kind, calibration in reports[-1].calibration.to_dict().items():
        for band in calibration["bands"]:
            shares = (f"{band[key]:.2f}" for key in ("confidence", "accuracy"))
            row(kind, band["from"], band["count"], *shares)
        row(kind, "calibration error", "", f"{calibration['error']:.3f}", "")

    def timer(parse, utterances):
        def read():
            for utterance, turn in zip(utterances, turns, strict=True):
                for frame in parse(utterance, expect=turn["expect"]).frames:
                    for slot in frame.slots:
                        slot.name, slot.value  # noqa: B018

        return lambda: cpu_seconds(read) / len(turns)

    one, ten = best_of(
        15,
        timer(parser.parse, [turn["nbest"][0]["text"] for turn in turns]),
        timer(parser.parse_nbest, [turn["nbest"] for turn in turns]),
    )
    print()
    header("One hypothesis, turns/s", "10-best, turns/s", "Cost")
    row(rate(one), rate(ten), f"{ten / one:.1f}x")


def _requests(count: int) -> list[str]:
    rng = random.Random(0)
    return [
        REQUESTS[number % len(REQUESTS)].format(
            *rng.sample(CITIES, 2),
            day=rng.choice(DAYS),
            count=rng.choice(["two", "three", "four", "five", "six"]),
            cabin=rng.choice(["premium economy", "business class", "first class"]),
        )
        for number in range(count)
    ]


def _recognised(sentences: list[str], scratch: Path) -> Iterator[tuple[str, list, Path]]:
    """PocketSphinx's best text, its 100-best list and its lattice, for each as Piper says it."""
    import numpy
    import pocketsphinx

    decoder = pocketsphinx.Decoder(samprate=voices.RATE, loglevel="FATAL")
    scale = 1024 / decoder.config["ascale"]  # It keeps its logs in units of 1024.
    for number, sentence in enumerate(sentences):
        sound = voices.in_english(f"{sentence}.", 0).astype(float)
        sound += numpy.random.default_rng(number).normal(0, sound.std() * NOISE, len(sound))
        decoder.start_utt()
        decoder.process_raw((sound.clip(-1, 1) * 32767).astype("int16").tobytes(), full_utt=True)
        decoder.end_utt()
        best, path = decoder.hyp().hypstr, scratch / f"{number}.slf"
        decoder.get_prob()
        decoder.get_lattice().write_htk(str(path))
        listed = [one for one in islice(decoder.nbest(), 100) if one and one.score > 0]
        yield best, [(one.hypstr, scale * math.log(one.score)) for one in listed], path


def graphs(setting: Setting) -> None:
    parser, sentences = slotnet.load("flights"), _requests(60)
    heard = list(_recognised(sentences, setting.scratch))

    def slots(parse: slotnet.Parse) -> set:
        return {(f.name, slot.name, str(slot.value)) for f in parse.frames for slot in f.slots}

    wanted = [slots(parser.parse(sentence, now=NOW)) for sentence in sentences]
    unguided = slotnet.load(frames="{extends: flights, nbest: {guide: 0}}")
    ways = {
        "1-best": lambda one: parser.parse(one[0], now=NOW),
        "100-best": lambda one: parser.parse_nbest(one[1], now=NOW),
        "lattice, guide 0": lambda one: unguided.parse_graph(slotnet.read_htk(one[2]), now=NOW),
        "lattice": lambda one: parser.parse_graph(slotnet.read_htk(one[2]), now=NOW),
    }
    header("Input", "Wholly right", "Slot F1", "Good", "Good but wrong", "CPU ms")
    for name, way in ways.items():
        parses = []
        seconds = cpu_seconds(lambda: parses.extend(map(way, heard)))  # noqa: B023
        pairs = list(zip(map(slots, parses), wanted, strict=True))
        f1 = 200 * sum(len(a & b) for a, b in pairs) / sum(len(a) + len(b) for a, b in pairs)
        good = [a == b for (a, b), parse in zip(pairs, parses, strict=True) if parse.is_good]
        right, each = sum(a == b for a, b in pairs), f"{1000 * seconds / len(heard):.2f}"
        row(name, right, f"{f1:.1f}", len(good), good.count(False), each)


def open_slots(setting: Setting) -> None:
    atis, sentences = slotnet.load("atis"), setting.atis_sentences()
    rng = random.Random(0)
    names = ["".join(rng.choices("bdgklmnprstaeiou", k=9)) for _ in range(100_000)]
    header("ATIS", "Setting up, ms", "Utterances/s", "Cost")
    makers = {
        "with 100 cities set at run time": lambda: atis.with_lists({"city": names[:100]}),
        "with 100,000": lambda: atis.with_lists({"city": names}),
        "with cities matched by sound": lambda: slotnet.load(
            frames="{extends: atis, near: {_CITY: sound}}"
        ),
    }
    for name, make in makers.items():
        plain, other = best_of(9, parsing(atis, sentences), parsing(make(), sentences))
        row(name, f"{1000 * cpu_seconds(make):,.1f}", rate(other), f"{other / plain:.1f}x")
