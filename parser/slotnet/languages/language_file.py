"""Write language.yaml: the words for numbers, and those that make a value a part of a longer one.

CLDR has no fillers and no negations, so the file lists none, and every skipped word raises a doubt.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from slotnet.grammar.wholes import MOST_PLACES
from slotnet.grammar.yaml_writer import Rows, yaml_file
from slotnet.languages.cldr import Language
from slotnet.languages.dates import weekday_names
from slotnet.languages.numbers import minus_words, point_words, scale_words
from slotnet.languages.spelling import pieces, visible, writings
from slotnet.languages.spelt_numbers import LISTED
from slotnet.languages.times import halves
from slotnet.words.text import is_mark, split_chunk

_POWERS = [10**exponent for exponent in range(2, 16)]
_PHRASES = {
    "number": {
        "before": ["cardinal", "scale", "sign", "scale and", "cardinal point", "point"],
        "after": ["cardinal", "scale", "point cardinal", "point $"],
    },
    "date": {
        "before": ["month", "weekday", "ordinal", "scale"],
        "after": ["month", "year", "scale", "cardinal $"],
    },
    "time": {"before": ["half", "scale"], "after": ["half", "scale", "cardinal $"]},
}
"""For each kind of value, the classes of words that may stand beside it in one expression."""
_LINKS = "and", "point"


def language_text(language: Language, heading: str) -> str:
    classes = _classes(language)
    numbers = [key for name in ("cardinal", "scale") for keys in classes[name] for key in keys]
    near = [word for words in language.near_days().values() for word in words]
    others = [*_keyed(near), *(keys for name in classes for keys in classes[name])]
    quantities = [key for key in numbers if key != "#" and not language.speller.is_unspaced]
    common = {key for keys in others for key in keys if "#" not in key}.difference(quantities)
    keys = {
        "same_words": Rows(_same_words(language)),
        "number_words": list(dict.fromkeys(quantities)),
        "common_words": sorted(common),
        "wholes": _wholes(classes),
    }
    return yaml_file(keys, [heading])


def _keyed(texts: Iterable[str]) -> list[tuple[str, ...]]:
    """The words of each text. They are not folded, since a key may look like two words."""
    return list(filter(None, dict.fromkeys(tuple(_words(text.lower())) for text in texts)))


def _words(text: str) -> list[str]:
    found = [chunk[start:end] for chunk in text.split() for start, end in split_chunk(chunk)]
    return [piece for piece in found if not is_mark(piece)]


def _same_words(language: Language) -> Iterable[list[str]]:
    """Each small number that is counted with one word, so that "lamp 2" can be said."""
    speller = language.speller
    for number in range(LISTED):
        for keys in _keyed(map(visible, speller.forms(speller.cardinals[:1], number))):
            if len(keys) == 1:
                yield [str(number), keys[0]]


def _classes(language: Language) -> dict[str, list[tuple[str, ...]]]:
    """The keys of each member of each class."""
    speller = language.speller

    def spelt(rule_sets: tuple[str, ...], numbers: Iterable[int]) -> list[str]:
        return [form for number in numbers for form in speller.forms(rule_sets, number)]

    def single(texts: Iterable[str]) -> list[tuple[str, ...]]:
        """Those that are one word, or in a script with no spaces, one piece."""
        if speller.is_unspaced:
            return _keyed(text for text in texts if len(pieces(text)) == 1)
        return [keys for keys in _keyed(writings(texts)) if len(keys) == 1]

    listed = spelt(speller.cardinals, range(LISTED))
    small = single([*listed, *(pieces(text)[-1] for text in listed)])
    rounds = spelt(speller.cardinals, [count * one for one in _POWERS for count in range(1, 10)])
    scales = [word for words in scale_words(language).values() for word in words]
    ends = [pieces(text)[-1] for text in [*rounds, *scales]]
    if speller.is_unspaced:  # A round number is a count and then the scale.
        known = {keys[0] for keys in small if len(keys) == 1}
        small = [keys for keys in small if len(keys) == 1 or not known.issuperset(keys)]
        bare = _keyed("".join(keys[keys[0] in known :]) for keys in _keyed(ends))
        known.update(keys[0] for keys in bare if len(keys) == 1)
        ends = ["".join(keys) for keys in bare if len(keys) == 1 or not known.issuperset(keys)]
    else:
        ends += map(visible, rounds)
    return {
        "cardinal": [("#",), *small],
        "scale": [keys for keys in single(filter(None, ends)) if keys not in small],
        "ordinal": single(spelt(speller.ordinals, range(1, 32))) * (not speller.is_unspaced),
        "sign": _keyed(minus_words(language)),
        "point": _keyed(point_words(language)),
        "and": _keyed(language.conjunction) * (not speller.is_unspaced),
        "month": _keyed(name for names in language.months("wide").values() for name in names),
        "weekday": _keyed(name for names in weekday_names(language).values() for name in names),
        "year": [("####",)],
        "half": _keyed(word for words in halves(language).values() for word in words),
    }


def _wholes(members: dict[str, list[tuple[str, ...]]]) -> dict[str, Any]:
    """A class holds single words. A longer member, as every Thai word is, makes a phrase."""
    classes: dict[str, list[str]] = {}
    ways: dict[str, list[list[str]]] = {"$": [["$"]]}
    for name, them in members.items():
        singles = [keys[0] for keys in them if len(keys) == 1]
        ways[name] = [[f"<{name}>"]] * bool(singles)
        classes |= {name: singles} if singles else {}
        for keys in [keys for keys in them if len(keys) > 1]:
            ways[name].append([f"<{name}_start_{len(classes)}>", *keys[1:]])
            classes[f"{name}_start_{len(classes)}"] = [keys[0]]
    links = {name: [list(keys) for keys in members[name]] for name in _LINKS}
    wholes: dict[str, Any] = {"classes": classes}
    for kind, sides in _PHRASES.items():
        wholes[kind] = {side: Rows() for side in sides}
        for side, phrases in sides.items():
            for names in map(str.split, phrases):
                found: list[list[str]] = [[]]
                for name in names:
                    is_link = name in links and not {*names} <= {name, "$"}
                    choices = links[name] if is_link else ways[name]
                    found = [start + more for start in found for more in choices]
                wholes[kind][side] += [" ".join(one) for one in found if len(one) <= MOST_PLACES]
    return wholes
