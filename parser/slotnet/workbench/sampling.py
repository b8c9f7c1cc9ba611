"""Random sentences from a rule or a frame, with their labels."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from slotnet.errors import InputError
from slotnet.grammar.rules import Rule
from slotnet.network import tables
from slotnet.network.tables import ACCEPT, CALL, CONDITION, WORD
from slotnet.results import Parse
from slotnet.words.text import joined
from slotnet.workbench.bench import FIXED_NOW, Bench
from slotnet.workbench.inspection import Inspector
from slotnet.workbench.nets import Arc, Nets
from slotnet.workbench.walks import ANY_WORD, LONGEST_PHRASE, Shortest, spelt

_TRIES = 500
_MOST_SLOTS = 4
_FREE_STEPS = 60
"""After this many, a walk takes the shortest way out, so that recursion ends."""


@dataclass
class Walk:
    """A phrase of a net, and the words that its conditions want on either side."""

    words: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)


class Walker:
    """Takes random ways through nets."""

    def __init__(self, bench: Bench, seed: int, more: list[Rule]) -> None:
        self.nets = Nets(replace(bench.domain, numerals={}), more)
        self._shortest = Shortest(self.nets)
        self._rng = random.Random(seed)
        self._ways: dict[int, list[Arc]] = {}

    def can_walk(self, net: int) -> bool:
        length = self._shortest.of_net(net)
        return length is not None and length <= LONGEST_PHRASE

    def walk(self, net: int, with_context: bool = True) -> Walk:
        walk = Walk()
        pending = [self.nets.tables.net_start[net]]
        for _ in range(_FREE_STEPS):
            if not pending:
                break
            kind, label, target = self._rng.choice(self._ways_on(pending.pop()))
            pending += [] if kind == ACCEPT else [target]
            if kind == CALL:
                pending.append(self.nets.tables.net_start[label])
            elif kind == CONDITION:
                if with_context:
                    self._meet(label, walk)
            elif kind != ACCEPT:
                symbols = [label] if kind == WORD else [ANY_WORD] * self._rng.randint(1, 3)
                self._add(walk, symbols)
        self._add(walk, self._shortest.symbols(pending))
        return walk

    def _ways_on(self, state: int) -> list[Arc]:
        if state not in self._ways:
            lengths = [(self._shortest.through(arc), arc) for arc in self.nets.arcs(state)]
            self._ways[state] = [arc for n, arc in lengths if n is not None and n <= LONGEST_PHRASE]
        return self._ways[state]

    def _add(self, walk: Walk, symbols: list[int]) -> None:
        if symbols:
            walk.words += [spelt(self.nets, symbol, self._rng) for symbol in symbols]
            walk.after = []

    def _meet(self, condition: int, walk: Walk) -> None:
        """Say the cue that a condition asks for, where that lies outside the phrase."""
        found = self.nets.tables
        kind, cue = found.condition_kind[condition], found.condition_cue[condition]
        if cue == tables.NONE or found.condition_negated[condition]:
            return
        if self.can_walk(found.entry_net[cue]):
            words = self.walk(found.entry_net[cue], with_context=False).words
            if kind in (tables.FOLLOWED_BY, tables.NEXT_CUE):
                walk.after = words
            elif kind == tables.LAST_CUE:
                walk.before = words + walk.before
            elif not walk.words:
                walk.before += words


def sample(
    bench: Bench, name: str | None = None, count: int = 10, *, seed: int = 0, now: Any = FIXED_NOW
) -> Iterator[Parse]:
    """Sentences of a frame, a rule, or with no name any frame. Their parses are their labels.

    A sentence is kept only if it parses back to the frame and the slots that it was made from.
    """
    is_frame = name is None or name in bench.tables.frame_names
    rule = None if is_frame else bench.rule(name or "")
    return _Sampler(bench, rule, seed, now).sentences(name, count)


class _Sampler:
    def __init__(self, bench: Bench, rule: Rule | None, seed: int, now: Any) -> None:
        self._bench, self._rule, self._now = bench, rule, now
        self._walker = Walker(bench, seed, [rule] if rule else [])
        self._nets = self._walker.nets
        self._rng = random.Random(seed)
        self._parser = bench.parser if rule is None or rule in bench.slots else bench.alone(rule)
        self._inspector = Inspector(self._parser)

    def sentences(self, name: str | None, count: int) -> Iterator[Parse]:
        names = [name] if name else list(self._bench.tables.frame_names)
        while count:
            chosen = self._rng.choice(names)
            parse = next(filter(None, (self._try(chosen) for _ in range(_TRIES))), None)
            if parse is not None:
                count -= 1
                yield parse
            elif len(names) > 1:
                names.remove(chosen)
            else:
                raise InputError(
                    f"no sentence made from '{chosen}' parses back to it: it may match nothing "
                    f"or over {LONGEST_PHRASE} words, or always lose; see `slotnet check`"
                )

    def _try(self, name: str) -> Parse | None:
        parts = self._parts_for(self._rule) if self._rule else self._parts(name)
        text, wanted = "", set()
        for rule, net in parts:
            if not self._walker.can_walk(net):
                return None
            walk = self._walker.walk(net)
            phrase = joined(walk.words)
            text = joined([text, *walk.before, phrase])
            if rule is not None:
                wanted.add(
                    (self._bench.domain.reported_name(rule), len(text) - len(phrase), len(text))
                )
            text = joined([text, *walk.after])
        self._inspector.read(text, now=self._now)
        best, words = self._inspector.ranked[0], self._inspector.words()
        names = self._parser.tables.root_name
        found = {(names[h.root], *_extent(words[h.start : h.end])) for _, h in best.taken}
        frames = best.parse.frames
        is_whole = not any(one.replaced or any(s.error for s in one.slots) for one in frames)
        is_right = bool(frames) and (
            self._rule is not None or [one.name for one in frames] == [name]
        )
        if not (is_right and is_whole and wanted <= found):
            return None
        returned = self._parser.parse(text, now=self._now)  # It may be rejected, or be precise.
        return best.parse if returned.frames == frames else None

    def _parts_for(self, rule: Rule) -> list[tuple[Rule | None, int]]:
        """A slot that the default frame does not list needs one of its frames evoked."""
        domain, evoking = self._bench.domain, self._nets.evoking_nets
        frames = [name for name, one in domain.frames.items() if rule in one.slots + one.fallback]
        nets = [evoking[name] for name in frames if name in evoking]
        if nets and domain.default_frame not in frames and self._rng.random() < 0.5:
            return [(None, self._rng.choice(nets)), (rule, self._nets.by_rule[rule])]
        return [(rule, self._nets.by_rule[rule])]

    def _parts(self, name: str) -> list[tuple[Rule | None, int]]:
        """Mostly an evoking phrase, and then some slots in the order of the frames file."""
        frame = self._bench.domain.frames[name]
        slots = frame.slots or frame.fallback
        count = min(len(slots), self._rng.randint(1, _MOST_SLOTS))
        chosen = [slots[index] for index in sorted(self._rng.sample(range(len(slots)), count))]
        parts: list[tuple[Rule | None, int]] = [(one, self._nets.by_rule[one]) for one in chosen]
        if name in self._nets.evoking_nets and (not slots or self._rng.random() < 0.8):
            parts.insert(0, (None, self._nets.evoking_nets[name]))
        return parts


def _extent(words: list[Any]) -> tuple[int, int]:
    """In characters. Phoenix's marks for the ends of an utterance have no text."""
    said = [word for word in words if word.text] or words
    return said[0].start, said[-1].end
