"""Write a domain as JSGF, for a recogniser that takes a grammar."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from slotnet.errors import InputError, did_you_mean
from slotnet.formats.standards.dictionaries import Dictionary, installed_dictionary
from slotnet.formats.standards.differences import Difference, Differences
from slotnet.formats.standards.expansions import (
    NULL,
    VOID,
    Expansion,
    RuleRef,
    Rules,
    Token,
    alternatives,
    leaves,
    names_in,
    reached,
    repeat,
    substituted,
    weighted,
)
from slotnet.formats.standards.jsgf_writer import jsgf_text
from slotnet.formats.standards.recursion import without_recursion
from slotnet.formats.standards.shrinking import Cutter
from slotnet.formats.standards.sizes import Sizes
from slotnet.formats.standards.spoken_rules import SpokenRules
from slotnet.formats.standards.spoken_words import SpokenWords
from slotnet.grammar.domain import Domain, FrameDefinition
from slotnet.grammar.files import Files
from slotnet.grammar.lark_writer import LarkNames
from slotnet.grammar.rules import Expression, Reference
from slotnet.lattice.setting_lists import changed_lists
from slotnet.loading import in_language, read_domain
from slotnet.network.compiler import compile_domain
from slotnet.search.options import listed
from slotnet.support.bundled import find_domain, named_domains
from slotnet.support.collecting import no_collection

USUAL_SIZE = 300_000
_ARCS_PER_WRITTEN_WORD = 10
_LARGEST_PIECE = 4096
_WEIGHT_BETWEEN = 1e-20
"""A word between the slots has this weight against a slot. PocketSphinx adds the weights of a
grammar to its acoustic scores without scaling them, so a milder one has no effect."""


class Exported(NamedTuple):
    text: str
    notes: list[str]
    """Each tells of one way in which the grammar differs from the domain."""
    unknown_words: list[str]
    """The grammar has these, and the dictionary does not."""


def export_jsgf(
    domain: str | os.PathLike[str],
    *,
    frames: Iterable[str] | None = None,
    lists: Mapping[str, Any] | None = None,
    words: Iterable[str] = (),
    dictionary: str | os.PathLike[str] | None = None,
    drop_unknown: bool = False,
    size: int | None = None,
    language: str | None = None,
) -> Exported:
    """The JSGF grammar of a domain, or of some of its frames.

    `lists` has entries as for `Parser.with_lists`, and `words` may be said in wildcards and between
    slots. `dictionary` is the recogniser's, by default that of PocketSphinx for English.
    `drop_unknown` leaves out the phrases with a word that it lacks. `size` is about the most arcs
    that the recogniser's automaton may have; a larger grammar is loosened.
    """
    path = find_domain(in_language(os.fspath(domain), language))
    files = Files()
    with no_collection():
        source = read_domain(files.read(path), path, files)
        tables = compile_domain(source)
    known = Dictionary(Path(dictionary)) if dictionary else installed_dictionary(source.language)
    if drop_unknown and known is None:
        raise InputError("to drop unknown words, name the recogniser's dictionary")
    differences = Differences()
    live = changed_lists(tables, None, lists or {}).lists
    given = {
        name: live[symbol].entries for name, symbol in tables.list_symbols.items() if symbol in live
    }
    spoken = SpokenRules(
        SpokenWords(source, known, drop_unknown, listed(words), differences),
        {name: [entry[0] for entry in own] for name, own in (source.entries | given).items()},
        differences,
    )
    rules = _Utterances(source, spoken, differences).rules(_chosen(source, frames), size)
    name = LarkNames().new(next(iter(named_domains([path]))))
    comments = ["Exported by slotnet.", *(f"Note: {one}" for one in differences.lines(False))]
    return Exported(
        jsgf_text(name, rules, comments),
        differences.lines(True),
        differences.of(Difference.UNKNOWN),
    )


def _chosen(domain: Domain, names: Iterable[str] | None) -> list[FrameDefinition]:
    wanted = list(domain.frames) if names is None else listed(names)
    for name in wanted:
        if name not in domain.frames:
            advice = did_you_mean(name, domain.frames, f"there are: {', '.join(domain.frames)}")
            raise InputError(f"no frame named '{name}'; {advice}")
    return [domain.frames[name] for name in dict.fromkeys(wanted)]


class _Utterances:
    """An utterance is one sentence of a frame, or parts of the frames that have no sentences."""

    def __init__(self, domain: Domain, spoken: SpokenRules, differences: Differences) -> None:
        self._domain, self._spoken, self._differences = domain, spoken, differences
        self._top, self._part = spoken.new_name("utterance"), spoken.new_name("part")

    def rules(self, frames: list[FrameDefinition], size: int | None) -> Rules:
        sentences = alternatives(self._sentences(one) for one in frames if one.sentences)
        parts = alternatives(self._parts(one) for one in frames if not one.sentences)
        between = VOID if parts == VOID else self._between()
        loop = VOID if parts == VOID else _loop(RuleRef(self._part), between)
        written = {self._top: alternatives([sentences, loop]), self._part: parts}
        finite = without_recursion(written | self._spoken.all_rules())
        self._differences.note(Difference.LOOPS, finite.looped)
        self._differences.note(Difference.CENTRE_RECURSION, finite.loosened)
        rules = finite.rules
        trivial: Rules = {name: body for name, body in rules.items() if body in (NULL, VOID)}
        sentences, between = substituted(sentences, trivial), substituted(between, trivial)
        if sentences == VOID and self._part in trivial:
            reasons = "".join(f"\n  {line}" for line in self._differences.lines(True))
            raise InputError(f"nothing in these frames can be said{reasons}")
        sizes = Sizes(rules)
        written_words = sum(type(one) is Token for body in rules.values() for one in leaves(body))
        most = size or USUAL_SIZE + _ARCS_PER_WRITTEN_WORD * written_words
        is_too_large = sizes.of(rules[self._top]).arcs > most
        if is_too_large:
            rules[self._top] = self._shrunk(rules, sizes, sentences, between, most)
        if is_too_large or parts != VOID:
            self._differences.note(Difference.SLOW_LATTICE, "bestpath=False, or -bestpath no")
        return reached(rules, [self._top])

    def _shrunk(
        self, rules: Rules, sizes: Sizes, sentences: Expansion, between: Expansion, most: int
    ) -> Expansion:
        """The pieces are as long as the size allows, and at the worst single words."""
        largest = min(most, _LARGEST_PIECE)
        whole = alternatives([sentences, rules[self._part]])
        while True:
            cutter = Cutter(rules, sizes, largest)
            pieces = cutter.pieces(whole, self._top)
            if largest == 1 or sizes.of(_loop(pieces, between)).arcs <= most:
                break
            largest //= 2
        self._differences.note(Difference.SIZE, [*names_in(sentences), *cutter.cut_rules])
        rules[self._part] = pieces
        return _loop(RuleRef(self._part), between)

    def _sentences(self, frame: FrameDefinition) -> Expansion:
        if frame.provisos or any(frame.sentence_provisos.values()):
            self._differences.note(Difference.PROVISOS, frame.name)
        said = self._spoken.any_of(frame.sentences, frame.name)
        return said if type(said) is RuleRef else self._spoken.define(frame.name, said)

    def _parts(self, frame: FrameDefinition) -> Expansion:
        """A request lists the slots and phrases of its inner frames too."""
        self._differences.note(Difference.SLOTS, frame.name)
        self._differences.note(Difference.INNER_FRAMES, frame.own.inner if frame.own else [])
        self._differences.note(Difference.PROVISOS, [frame.name] if frame.provisos else [])
        phrases: list[Expression] = [*frame.evoked_by, *(cue for cue, _ in frame.cues)]
        phrases += [Reference(one.place, one.name, [], one) for one in frame.slots + frame.fallback]
        return self._spoken.any_of(phrases, frame.name)

    def _between(self) -> Expansion:
        domain = self._domain
        phrases = [*domain.separators, *domain.editing, *domain.fillers]
        phrases += domain.scope_phrases.get("negators", [])
        said = alternatives([self._spoken.any_of(phrases, "fillers"), self._spoken.free_words()])
        return self._spoken.define("between", said)


def _loop(part: Expansion, between: Expansion) -> Expansion:
    """It also takes silence. With `+`, a recogniser would make two copies of all that it holds."""
    return repeat(weighted([(part, 1), (between, _WEIGHT_BETWEEN)]), 0, None)
