"""Home Assistant's grammars: the same results as hassil, better ones on real speech, and speed."""

import json
import logging
import random
import subprocess
import sys
import time
from collections import defaultdict
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

import hassil
import yaml

import slotnet
from benchmarks.measure import Setting, best_of, cpu_seconds, header, rate, row
from slotnet.formats.hassil.importing import import_hassil
from slotnet.support.bundled import GRAMMARS

logging.disable(logging.WARNING)  # Hassil warns of each language that has no number words.
MANY_NAMES = 2000
TIMED = 150
REPAIRS = 300
FREE_TEXT = "message", "search_query", "item", "name", "conversation_command"


class Home:
    """The names of one home, for both parsers."""

    def __init__(self, keys: dict, parser: slotnet.Parser, intents: hassil.Intents) -> None:
        self.keys, self.context, self._intents = keys, keys["context"], intents
        names = [slotnet.Entry(text, {"domain": domain}) for text, domain in keys["name"]]
        self.lists = {"name": names, "area": keys["area"], "floor": keys["floor"]}
        self.parser = parser.with_lists(self.lists)
        plain = partial(hassil.TextSlotList.from_strings, allow_template=False)
        tuples = [(text, text, {"domain": domain}) for text, domain in keys["name"]]
        self._lists = {name: plain(keys[name]) for name in ("area", "floor")}
        self._lists["name"] = hassil.TextSlotList.from_tuples(tuples, allow_template=False)

    def ours(self, text: str) -> tuple | None:
        for frame in self.parser.parse(text, context=self.context).frames:
            return frame.name, frame.values
        return None

    def theirs(self, text: str) -> tuple | None:
        found = hassil.recognize_best(
            text, self._intents, self._lists, intent_context=self.context, best_slot_name="name"
        )
        return found and (found.intent.name, {k: one.value for k, one in found.entities.items()})


class Language(NamedTuple):
    parser: slotnet.Parser
    intents: hassil.Intents
    cases: list[tuple[str, Home, tuple]]


def language_in(setting: Setting, code: str) -> Language:
    return _language(setting.data / "hassil" / code, setting.scratch / "hassil")


def languages(setting: Setting) -> dict[str, Language]:
    folders = sorted(one for one in (setting.data / "hassil").iterdir() if one.is_dir())
    return {folder.name: language_in(setting, folder.name) for folder in folders}


@cache
def _language(folder, scratch) -> Language:
    import_hassil([folder / "intents.json"], scratch / folder.name, overwrite=True)
    parser = slotnet.load(scratch / folder.name)
    intents = hassil.Intents.from_dict(json.loads((folder / "intents.json").read_bytes()))
    homes = [Home(one, parser, intents) for one in json.loads((folder / "homes.json").read_bytes())]
    records = map(json.loads, (folder / "cases.jsonl").read_text("utf-8").splitlines())
    cases = [(one["text"], homes[one["home"]], (one["intent"], one["slots"])) for one in records]
    return Language(parser, intents, cases)


def agreement(setting: Setting) -> None:
    header("Language", "Cases", "The same", "With a filler", "A repeat", "A correction")
    for code, language in languages(setting).items():
        rng, shares, editing = random.Random(0), [], _editing(code)
        for change in _unchanged, _with_filler, _with_repeat, partial(_corrected, editing):
            changed = [(change(*case, rng), *case[1:]) for case in language.cases]
            same = [home.ours(text) == result for text, home, result in changed if text]
            shares.append(f"{sum(same) / len(same):.1%}")
        row(code, f"{len(language.cases):,}", *shares)
    print()
    _repairs(setting)


def _editing(code: str) -> str:
    stumbles = yaml.load((GRAMMARS / "common/stumbles.yaml").read_bytes(), yaml.BaseLoader)
    return stumbles["languages"][code.partition("-")[0]]["editing"][0]


def _repairs(setting: Setting) -> None:
    header("Corrected", "Cases", "Right", "No command", "Another command")
    for name, change in ("In other words", _reworded), ("By a new command", _restarted):
        results = [
            (home.ours(text), result)
            for code, language in languages(setting).items()
            for text, home, result in change(language.cases, _editing(code), random.Random(0))
        ]
        right, none = sum(a == b for a, b in results), sum(a is None for a, _ in results)
        counts = right, none, len(results) - right - none
        row(name, f"{len(results):,}", *(f"{count / len(results):.1%}" for count in counts))


def _reworded(cases, editing, rng):
    """Of two tests that start alike and differ in up to three words, one corrects the other."""
    alike = defaultdict(list)
    for text, home, result in cases:
        words = text.split()
        for start in range(1, len(words)):
            for end in range(start + 1, min(start + 3, len(words)) + 1):
                key = id(home), result[0], tuple(words[:start]), tuple(words[end:])
                alike[key].append((words[start:end], home, result))
    pairs = [
        (" ".join([*key[2], *old, editing, *new, *key[3]]), home, result)
        for key, spans in alike.items()
        for (old, _, first), (new, home, result) in pairwise(spans)
        if old[0] != new[0] and old[-1] != new[-1] and first[1].keys() == result[1].keys()
    ]
    return rng.sample(pairs, min(REPAIRS, len(pairs)))


def _restarted(cases, editing, rng):
    """The command that is taken back is another test that the home understands."""
    for text, home, result in rng.sample(cases, min(REPAIRS, len(cases))):
        others = (one for one, _, _ in rng.sample(cases, min(50, len(cases))) if home.ours(one))
        if (first := next(others, None)) is not None:
            yield f"{first} {editing} {text}", home, result


def _unchanged(text, home, result, rng):
    return text


def _with_filler(text, home, result, rng):
    words = text.split()
    words.insert(rng.randint(0, len(words)), "uh")
    return " ".join(words)


def _with_repeat(text, home, result, rng):
    """A word of free text is not repeated: there, the speaker may mean it."""
    words = text.split()
    names = {name for name, _ in home.keys["name"]}
    values = [one for key, one in result[1].items() if key in FREE_TEXT and one not in names]
    free = " ".join(values).split()
    places = [place for place, word in enumerate(words) if not any(one in word for one in free)]
    if not places:
        return None
    place = rng.choice(places)
    return " ".join([*words[: place + 1], *words[place:]])


def _corrected(editing, text, home, result, rng):
    """The name of the area or the floor, or a number in digits, is said wrongly first."""
    for slot, value in result[1].items():
        others = [one for one in home.keys.get(slot, ()) if isinstance(one, str) and one != value]
        if isinstance(value, int | float) and f" {value:g} " in f" {text} ":
            step = 1 if value < 50 else -1 if value < 1000 else 100
            value, others = f"{value:g}", [f"{value + step:g}"]
        start = text.lower().find(str(value).lower()) if others else -1
        if start == 0 or (start > 0 and (text[start - 1] == " " or " " not in text)):
            return f"{text[:start]}{rng.choice(others)} {editing} {text[start:]}"
    return None


def off_topic(setting: Setting) -> None:
    records = setting.records("data/clinc150/dev.jsonl")
    texts = [one["text"] for one in records if one["domain"] not in ("home", "utility")]
    home = max(
        (case[1] for case in languages(setting)["en"].cases), key=lambda h: len(h.keys["name"])
    )
    header("Sentences of CLINC150 on other topics", "Matched by hassil", "By slotnet")
    row(len(texts), *(sum(map(bool, map(one, texts))) for one in (home.theirs, home.ours)))


def speed(setting: Setting) -> None:
    header("Language", "hassil, hits/s", "slotnet", "Ratio", "For misses", "With 2,000 names")
    totals = [0.0, 0.0]
    for code, language in languages(setting).items():
        rng = random.Random(0)
        hits = [case[:2] for case in rng.sample(language.cases, min(TIMED, len(language.cases)))]
        misses = [(_spoilt(text, rng), home) for text, home in hits]
        misses = [(text, home) for text, home in misses if home.theirs(text) is None]
        crowd = _crowded(language, [home for _, home in hits], rng)
        times = [_time_both(cases) for cases in (hits, misses, [(t, crowd) for t, _ in hits[:50]])]
        row(code, *map(rate, times[0]), *(f"{theirs / ours:.0f}x" for theirs, ours in times))
        totals = [a + b for a, b in zip(totals, times[0], strict=True)]
    row("All", "", "", f"{totals[0] / totals[1]:.0f}x", "", "")
    setting.speedups["hassil, Home Assistant's grammars"] = totals[0] / totals[1]
    print(f"\nSetting {MANY_NAMES:,} names: {_time_lists(language.parser, crowd) * 1000:.0f} ms")


def _spoilt(text: str, rng: random.Random) -> str:
    """One word gives way to its own letters, shuffled."""
    words = text.split()
    place = rng.randrange(len(words))
    words[place] = "".join(rng.sample(words[place], len(words[place])))
    return " ".join(words)


def _crowded(language: Language, homes: list[Home], rng: random.Random) -> Home:
    """A home with the names of all these, and more that are made of their words."""
    keys = {key: [one for home in homes for one in home.keys[key]] for key in ("area", "floor")}
    names = dict(one for home in homes for one in home.keys["name"])
    real = list(names.items())
    while len(names) < MANY_NAMES:
        (first, _), (second, domain) = rng.choice(real), rng.choice(real)
        names[f"{first.split()[0]} {second.split()[-1]} {rng.randrange(1000)}"] = domain
    keys = {key: list(dict.fromkeys(own)) for key, own in keys.items()}
    keys |= {"name": list(names.items()), "context": homes[0].context}
    return Home(keys, language.parser, language.intents)


def _time_both(cases: list[tuple[str, Home]]) -> list[float]:
    def timer(method):
        return lambda: cpu_seconds(lambda: [method(h, text) for text, h in cases]) / len(cases)

    return best_of(3, timer(Home.theirs), timer(Home.ours))


def _time_lists(parser: slotnet.Parser, home: Home) -> float:
    return best_of(3, lambda: cpu_seconds(lambda: parser.with_lists(home.lists).parse("a")))[0]


def loading(setting: Setting) -> None:
    """Every installed language is imported and compiled by the command, and then loaded."""
    import home_assistant_intents

    times = {}
    for code in home_assistant_intents.get_languages():
        out, start = setting.scratch / "installed" / code, time.perf_counter()
        command = [sys.executable, "-m", "slotnet", "import", "hassil", "--language", code]
        subprocess.run([*command, "--out", out], check=True, capture_output=True)
        importing = time.perf_counter() - start
        load = partial(cpu_seconds, lambda out=out: slotnet.load(out).parse("a"))
        times[code] = importing, best_of(3, load)[0]
    header("Of all languages", "Slowest", "Time")
    for index, name in enumerate(["Importing and compiling", "From the cache, to the first parse"]):
        code = max(times, key=lambda one, index=index: times[one][index])
        row(name, code, f"{times[code][index]:.3g} s")
