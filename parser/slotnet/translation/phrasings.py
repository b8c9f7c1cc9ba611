"""Read the phrasings of a domain in one language, and report each fault at its place."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from slotnet.errors import GrammarError, InputError, Place, did_you_mean
from slotnet.grammar.files import Files
from slotnet.grammar.word_lists import read_word_list
from slotnet.grammar.yaml_nodes import Item, read_yaml
from slotnet.limits import MAX_NESTING
from slotnet.results import NEGATED_PREFIX
from slotnet.support.bundled import GRAMMARS, find_domain
from slotnet.translation.meanings import EXCLUDED, KINDS, VALUE_PARTS
from slotnet.translation.templates import (
    Call,
    Claim,
    Insert,
    Template,
    Test,
    pieces_of,
    read_template,
)
from slotnet.words.bounded_pattern import fault_of_replacement
from slotnet.words.text import key_of, loose_key

BUILT_IN = ("$plain", "$verbatim", *KINDS)
CONTEXT = ("$value", "$frame", "$previous")
_SIGNS = {"comma": ", ", "and": ", ", "point": "."}
_MAPPINGS = ("frames", "phrases", "words", "groups", "spelling", "heads")
_KEYS = ("extends", *_MAPPINGS, "vital", *_SIGNS)


@dataclass
class Phrasings:
    frames: dict[str, list[Template]] = field(default_factory=dict)
    phrases: dict[str, list[Template]] = field(default_factory=dict)
    words: dict[str, dict[str, str]] = field(default_factory=dict)
    groups: dict[str, dict[str, Insert]] = field(default_factory=dict)
    """For each group, how each of its slots is said."""
    spelling: list[tuple[str, str]] = field(default_factory=list)
    """Patterns, each with its replacement."""
    heads: dict[str, set[str]] = field(default_factory=dict)
    """For a slot that may be said in pieces, the paths of the parts that end it."""
    signs: dict[str, str] = field(default_factory=_SIGNS.copy)
    vital: set[str] = field(default_factory=set)
    """The keys, without accents, of the words for numbers, dates and times."""
    frame_places: dict[str, Place] = field(default_factory=dict)
    place: Place | None = None
    """Of the last file read."""


def phrasings_path(frames_file: Path, language: str) -> Path:
    """cafe.es.phrasings.yaml, for cafe.yaml or for cafe.es.yaml."""
    stem = frames_file.stem
    base = frames_file.with_stem(stem.rpartition(".")[0] or stem)
    return (base if base.is_file() else frames_file).with_suffix(f".{language}.phrasings.yaml")


def read_phrasings(frames_file: Path, language: str, required: bool = True) -> Phrasings:
    """Those of the language, if slotnet has any, and over them the domain's own."""
    phrasings, files = Phrasings(), Files()
    common = GRAMMARS / "common" / language / "phrasings.yaml"
    if common.is_file():
        _add_file(phrasings, common, language, files, [])
    own = phrasings_path(frames_file, language)
    if own.is_file():
        _add_file(phrasings, own, language, files, [])
    elif required:
        raise InputError(f"to translate into {language}, the domain needs a file '{own}'")
    return phrasings


def _add_file(
    phrasings: Phrasings, path: Path, language: str, files: Files, extending: list[Path]
) -> None:
    top = read_yaml(files.read(path), "the key frames", files.budget)
    fields = top.fields(_KEYS)
    if base := fields.get("extends"):
        chain = [*extending, path.resolve()]
        _add_file(phrasings, _extended(base, chain, language), language, files, chain)
    phrasings.place = top.place
    pairs = {key: fields[key].pairs() for key in _MAPPINGS if key in fields}
    for name, item in pairs.get("frames", []):
        phrasings.frames[name.text] = _templates(item)
        phrasings.frame_places[name.text] = name.place
    for name, item in pairs.get("phrases", []):
        phrasings.phrases[name.text] = _templates(item)
    for name, item in pairs.get("words", []):
        phrasings.words.setdefault(name.text, {}).update(_words(name, item, path.parent, files))
    for name, item in pairs.get("groups", []):
        group = phrasings.groups.setdefault(name.text, {})
        for member in item.items():
            slot, _, phrase = member.text.partition(":")
            inner = {slot: Insert(member.place, slot, phrase or None, False)}
            members = phrasings.groups.get(slot, inner)
            files.budget.spend(len(members) // 8, member.place, "put fewer groups inside groups")
            group.update(members)
    for name, item in pairs.get("heads", []):
        phrasings.heads[name.text] = {f"{name.text}.{part.text}" for part in item.items()}
    phrasings.spelling += [_respelling(*pair) for pair in pairs.get("spelling", [])]
    phrasings.signs |= {key: fields[key].text for key in _SIGNS if key in fields}
    if "vital" in fields:
        phrasings.vital.update(loose_key(key_of(word.text)) for word in fields["vital"].items())


def _extended(base: Item, chain: list[Path], language: str) -> Path:
    try:
        path = phrasings_path(find_domain(base.text, chain[-1].parent), language)
    except InputError as error:
        message, _, suggestion = str(error).partition("; ")
        raise base.error(message, suggestion) from None
    if not path.is_file():
        raise base.error(f"'{base.text}' has no phrasings in {language}", f"write {path.name}")
    if path.resolve() in chain:
        raise base.error("phrasings extend each other in a cycle", "remove one extends")
    return path


def _templates(item: Item) -> list[Template]:
    return [
        read_template(one) for one in ([item] if item.is_text or item.is_mapping else item.items())
    ]


def _words(name: Item, item: Item, folder: Path, files: Files) -> dict[str, str]:
    if not item.is_text:
        return {key.text: "" if text.is_empty else text.text for key, text in item.pairs()}
    entries = read_word_list(name.text, item, folder, files)
    phrases: dict[str, list[str]] = {}
    for value, phrase in zip(entries.values, entries.phrases, strict=True):
        phrases.setdefault(str(value), []).append(phrase)
    return {value: said[:2][-1] for value, said in phrases.items()}


def _respelling(pattern: Item, replacement: Item) -> tuple[str, str]:
    text = "" if replacement.is_empty else replacement.text
    if fault := fault_of_replacement(pattern.text, text):
        raise pattern.error(f"bad pattern: {fault}", "see Python's module re")
    return pattern.text, text


def check_names(phrasings: Phrasings, frames: Collection[str], slots: Collection[str]) -> None:
    """Every frame has a phrasing, and every name in a phrasing stands for something."""
    for name, place in phrasings.frame_places.items():
        if name.removeprefix(NEGATED_PREFIX) not in frames:
            _known(name, frames, place, "frame")
    for name in frames:
        if name not in phrasings.frames and phrasings.place:
            advice = f"add {name} under frames"
            raise GrammarError(phrasings.place, f"the frame '{name}' has no phrasing", advice)
    names = {*slots, EXCLUDED, *VALUE_PARTS, *CONTEXT}
    sayers = {*phrasings.phrases, *phrasings.words, *BUILT_IN}
    everything = [*phrasings.frames.values(), *phrasings.phrases.values()]
    pieces = [piece for one in everything for template in one for piece in pieces_of(template)]
    for piece in pieces + [one for group in phrasings.groups.values() for one in group.values()]:
        if isinstance(piece, Call | Insert) and piece.phrase is not None:
            _known(piece.phrase, sayers, piece.place, "phrase")
        if isinstance(piece, Insert) and piece.name in phrasings.groups:
            if piece.phrase or piece.only_first:
                message = f"'{piece.name}' is a group"
                raise GrammarError(piece.place, message, f"write {{{piece.name}}}")
        elif isinstance(piece, Insert | Claim | Test):
            for name in piece.path if isinstance(piece, Test) else [piece.name]:
                _known(name, names, piece.place, "slot")
    for name in phrasings.phrases:
        _refuse_cycles(phrasings, [name], set())


def _known(name: str, known: Collection[str], place: Place, kind: str) -> None:
    if name not in known:
        advice = did_you_mean(name, known, f"check it against the domain's {kind}s")
        raise GrammarError(place, f"no {kind} named '{name}'", advice)


def _refuse_cycles(phrasings: Phrasings, chain: list[str], checked: set[str]) -> None:
    """Follow the phrases that the last of the chain uses on the same value."""
    name = chain[-1]
    for template in [] if name in checked else phrasings.phrases.get(name, []):
        for piece in pieces_of(template):
            if isinstance(piece, Call) or (isinstance(piece, Insert) and piece.name in CONTEXT):
                # A bare value goes to the phrase for its kind, and so does text that a table lacks.
                called = piece.phrase or next((one for one in chain if one in KINDS), "")
                called = "$text" if called in phrasings.words else called
                if called in chain or len(chain) > MAX_NESTING:
                    advice = "for the bare value, write {$value:$plain}"
                    raise GrammarError(piece.place, f"the phrase '{called}' uses itself", advice)
                _refuse_cycles(phrasings, [*chain, called], checked)
    checked.add(name)
