"""Real speech: disfluent sentences, n-best lists, and lists that change at run time."""

import random
from collections import Counter
from collections.abc import Callable

import slotnet
from benchmarks.measure import Setting, best_of, cpu_seconds, header, parsing, rate, row
from slotnet.evaluation import evaluate, read_corpus
from slotnet.formats.iob import chunks_of

SEEDS = range(5)
STUMBLES: dict[str, Callable[[str, random.Random], str]] = {
    '"uh" or "um"': lambda word, rng: rng.choice(["uh", "um"]),
    "the next word, repeated": lambda word, rng: word,
    "a marked cut-off of the next word": lambda word, rng: word[: (len(word) + 1) // 2] + "-",
}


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


def nbest(setting: Setting) -> None:
    parser = slotnet.load("restaurant")
    header("Part", "Transcript", "1-best", "10-best")
    for part in "train", "dev":
        examples = read_corpus(setting.data / f"data/dstc2/{part}.jsonl")
        reports = [evaluate(parser, examples, use=use) for use in ("text", "1best", "nbest")]
        row(part, *(f"{100 * report.slots.f1:.2f}" for report in reports))
    print()
    header("On dev", "Confidence from", "Count", "Mean confidence", "Right")
    for kind, calibration in reports[-1].calibration.to_dict().items():
        for band in calibration["bands"]:
            shares = (f"{band[key]:.2f}" for key in ("confidence", "accuracy"))
            row(kind, band["from"], band["count"], *shares)
        row(kind, "calibration error", "", f"{calibration['error']:.3f}", "")

    turns = setting.records("data/dstc2/dev.jsonl")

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
