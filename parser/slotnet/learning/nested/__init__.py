"""Draft a domain with inner frames from examples that have nested `values`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from slotnet.grammar.lark_writer import LarkNames
from slotnet.learning.common_rules import find_computed_values, language_words
from slotnet.learning.cues import learn_cues
from slotnet.learning.nested.aligning import Aligner, are_alike
from slotnet.learning.nested.carriers import find_markings
from slotnet.learning.nested.entries import Lexicon
from slotnet.learning.nested.shapes import Key, Shapes
from slotnet.learning.nested.structure import Structure, plain_words
from slotnet.learning.nested.writing import Writer
from slotnet.learning.phrases import Phrases
from slotnet.learning.sentences import UNNAMED_FRAME, Misfit, Sentence

_MOST_TRIALS = 40


def needs_structure(sentences: Sequence[Sentence]) -> bool:
    """Whether the examples have lists, flags, deep dicts or a default.

    Other values are as well learnt as plain slots, which may have patterns and wildcards.
    """
    given = [one for one in sentences if one.example.values is not None]
    for value in (value for one in given for value in (one.example.values or {}).values()):
        parts = value.values() if isinstance(value, dict) else [value]
        if any(isinstance(one, dict | list | bool) for one in parts):
            return True
    counts = Counter(value.name for one in given for value in one.values)
    unspelt = Counter(value.meaning for one in given for value in one.values if not value.options)
    return any(
        counts[name] == len(given) and n > max(1, len(given) / 4)
        for (name, _), n in unspelt.items()
    )


def align_values(
    sentences: Sequence[Sentence], language: str, misfits: list[Misfit], plain: Collection[str] = ()
) -> Shapes:
    """Give the sentences' values their words. Those in `plain` are unlikely to say a new one."""
    shapes = Shapes(sentences, misfits)
    find_computed_values(sentences, language)
    plain = plain_words(language).union(plain)
    Aligner(shapes, plain, language).align()
    return shapes


def draft_files(
    sentences: Sequence[Sentence],
    language: str,
    misfits: list[Misfit],
    count_wrong: Callable[[dict[str, str]], int],
) -> dict[str, str]:
    """`count_wrong` tries a draft on the examples."""
    shapes = align_values(sentences, language, misfits)
    misfits += _unsaid(shapes)
    structure = Structure(shapes, language)
    misfits += _renamed(structure)
    markings = find_markings(structure, language)
    carrying = {word for one in markings for phrase in one.carriers for word in phrase}
    for frame in structure.frames.values():
        frame.nouns = [noun for noun in frame.nouns if noun not in carrying]
    lexicon = Lexicon(structure, language)
    requests = _requests(shapes, structure.frame_names.values())
    phrases = Phrases(sentences, [[] for _ in sentences])
    unevoked: list[set[str]] = [set() for _ in sentences]
    cues = learn_cues(sentences, phrases, requests, lambda: unevoked, language)

    def write() -> dict[str, str]:
        return Writer(structure, lexicon, markings, language).files(requests, cues)

    # The counts suggest what starts and names a frame, but only a parse shows what it does.
    files = write()
    wrong = count_wrong(files)
    for chosen, choice in list(_choices(structure, language))[:_MOST_TRIALS] if wrong else ():
        before = list(chosen)
        chosen[:] = [one for one in before if one not in choice]
        chosen += [one for one in choice if one not in before]
        if (count := count_wrong(tried := write())) < wrong:
            files, wrong = tried, count
        else:
            chosen[:] = before
    return files


def _choices(structure: Structure, language: str) -> Iterator[tuple[list[Any], list[Any]]]:
    """Each is a list, and members that it may be better with or without."""
    articles = sorted(language_words(language, "articles"))
    for frame in structure.frames.values():
        yield from ((frame.starters, [key]) for key in frame.firsts)
        yield from ((frame.starting_words, [word]) for word in articles)
        forms = ([one for one in frame.nouns if are_alike(one, noun)] for noun in frame.nouns)
        yield from ((frame.nouns, list(them)) for them in dict.fromkeys(map(tuple, forms)))


def _requests(shapes: Shapes, inner: Collection[str]) -> dict[str, list[Key]]:
    """The keys of each outer frame. One that has the name of an inner frame gets another."""
    names = LarkNames(inner)
    own = {frame for top in shapes.tops for frame in top.sentence.frames}
    renamed = {frame: names.new(frame, if_taken="_request") for frame in sorted(own & set(inner))}
    is_unnamed = own <= {UNNAMED_FRAME}
    requests: dict[str, list[Key]] = {}
    for top in shapes.tops:
        frames = (UNNAMED_FRAME,) if is_unnamed else top.sentence.frames
        top.sentence.frames = tuple(renamed.get(frame, frame) for frame in frames)
        for frame in top.sentence.frames:
            keys = requests.setdefault(frame, [])
            keys += dict.fromkeys(one.key for one in top.children if one.key not in keys)
    return requests


def _renamed(structure: Structure) -> Iterator[Misfit]:
    for name, new in structure.frame_names.items():
        if new != name:
            place = structure.shapes.dicts(name)[0].sentence.example.place
            yield Misfit(
                place, f"'{name}' is drafted as '{new}', since a bundled rule has its name"
            )


def _unsaid(shapes: Shapes) -> Iterator[Misfit]:
    for node in (node for top in shapes.tops for node in top.walk() if not node.key.is_dict):
        is_default = node.key.default and node.key.default.meaning == node.meaning
        if not (node.extent or is_default):
            message = f"no words say {node.label.name} = '{node.label.value}'"
            yield Misfit(node.sentence.example.place, message)
