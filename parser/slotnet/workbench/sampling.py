"""Random sentences from a rule or a frame, with their labels."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from typing import Any

from slotnet.errors import InputError
from slotnet.grammar.domain import Domain
from slotnet.grammar.rules import Rule
from slotnet.network import tables
from slotnet.network.tables import ACCEPT, CALL, CONDITION, WILDCARD, WORD
from slotnet.results import Parse
from slotnet.words.text import ELISION, JOINT, joined
from slotnet.workbench.bench import FIXED_NOW, Bench
from slotnet.workbench.inspection import Inspector, Ranked
from slotnet.workbench.nets import Arc, Nets
from slotnet.workbench.pattern_examples import pattern_examples
from slotnet.workbench.plans import Planner, Step
from slotnet.workbench.value_paths import holds
from slotnet.workbench.walks import ANY_WORD, LONGEST_PHRASE, Shortest, spelt, spoken

_TRIES = 500
_CONDITION_DEPTH = 2
_WALKS_PER_PHRASE = 4
_EXAMPLES_PER_PATTERN = 4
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

    def __init__(self, domain: Domain, nets: Nets, seed: int = 0) -> None:
        self.nets = nets
        found = self.nets.tables
        self._entries = {
            found.list_symbols[name]: [one[0] for one in own]
            for name, own in found.entries.items()
            if name in found.list_symbols and own
        }
        self._shortest = Shortest(self.nets, self._entries)
        self._rng = random.Random(seed)
        self._ways: dict[int, list[Arc]] = {}
        read = {*self.nets.tables.words, *domain.negations, *domain.number_words}
        self._idle_words = sorted({*domain.common_words} - read)
        """What a gap is filled with. A made-up word there would raise a doubt."""

    def can_walk(self, net: int) -> bool:
        length = self._shortest.of_net(net)
        return length is not None and length <= LONGEST_PHRASE

    def walk(self, net: int, depth: int = _CONDITION_DEPTH) -> Walk:
        """`depth` is how far to meet conditions, since a cue may have conditions in turn."""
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
                if depth:
                    self._meet(label, walk, depth - 1)
            elif kind == WILDCARD and label and self._idle_words:
                walk.words.append(self._rng.choice(self._idle_words))
            elif kind != ACCEPT:
                symbols = [label] if kind == WORD else [ANY_WORD] * self._rng.randint(1, 3)
                self._add(walk, symbols)
        self._add(walk, self._shortest.symbols(pending))
        return walk

    def _ways_on(self, state: int) -> list[Arc]:
        if state not in self._ways:
            lengths = [(self._shortest.through(arc), arc) for arc in self.nets.arcs(state)]
            ways = [arc for n, arc in lengths if n is not None and n <= LONGEST_PHRASE]
            joins = [arc for arc in ways if self._is_join(arc)]
            others = [arc for arc in ways if arc not in joins]
            joins = [arc for arc in joins if self._is_meant(arc)]
            joined_on = {way for arc in joins for way in self.nets.arcs(arc[2])}
            self._ways[state] = joins + [arc for arc in others if arc not in joined_on]
        return self._ways[state]

    def _is_join(self, arc: Arc) -> bool:
        return arc[0] == WORD and self.nets.tables.words[arc[1]] in (JOINT, ELISION)

    def _is_meant(self, join: Arc) -> bool:
        """A plain join at the end of a rule only allows a neighbour to be joined."""
        is_last = all(kind == ACCEPT for kind, _, _ in self.nets.arcs(join[2]))
        return not is_last or self.nets.tables.words[join[1]] == ELISION

    def _add(self, walk: Walk, symbols: list[int]) -> None:
        if symbols:
            for symbol in symbols:
                entries = self._entries.get(symbol)
                walk.words.append(self._rng.choice(entries) if entries else self._spelt(symbol))
            walk.after = []

    def _spelt(self, symbol: int) -> str:
        return spelt(self.nets, symbol, self._rng)

    def _meet(self, condition: int, walk: Walk, depth: int) -> None:
        """Say the cue that a condition asks for, where that lies outside the phrase."""
        found = self.nets.tables
        kind, cue = found.condition_kind[condition], found.condition_cue[condition]
        if cue == tables.NONE or found.condition_negated[condition]:
            return
        if self.can_walk(found.entry_net[cue]):
            own = self.walk(found.entry_net[cue], depth if kind == tables.LAST_CUE else 0)
            words = own.before + own.words
            if kind in (tables.FOLLOWED_BY, tables.NEXT_CUE):
                walk.after = words
            elif kind == tables.LAST_CUE:
                walk.before = words + walk.before
            elif not walk.words:
                walk.before += words


class PhraseWalker(Walker):
    """Gives a few short phrases of a net, quickly enough for an editor to show them."""

    def phrases(self, net: int, count: int) -> list[str]:
        """They are the same each time. Long walks are dropped, since few read naturally."""
        if not self.can_walk(net):
            return []
        self._rng.seed(0)
        shortest = Walk()
        self._add(shortest, self._shortest.symbols([self.nets.tables.net_start[net]]))
        walks = [shortest, *(self.walk(net, depth=0) for _ in range(_WALKS_PER_PHRASE * count))]
        distinct = dict.fromkeys(spoken(walk.words) for walk in walks if walk.words)
        return sorted(sorted(distinct, key=lambda text: text.count(" "))[:count], key=len)

    def _spelt(self, symbol: int) -> str:
        if symbol not in self.nets.regexes:
            return super()._spelt(symbol)
        return self._rng.choice(_few_examples(self.nets.regexes[symbol]))


@lru_cache(maxsize=1024)
def _few_examples(regex: str) -> list[str]:
    return list(islice(pattern_examples(regex, random.Random(0)), _EXAMPLES_PER_PATTERN)) or [""]


def walker_of(bench: Bench, seed: int, more: list[Rule]) -> Walker:
    """A walker that says digits as digits. `more` are rules that no frame may reach."""
    return Walker(bench.domain, Nets(replace(bench.domain, numerals={}), more), seed)


def sample(
    bench: Bench, name: str | None = None, count: int = 10, *, seed: int = 0, now: Any = FIXED_NOW
) -> Iterator[Parse]:
    """Sentences of a frame, a rule, or with no name any frame. Their parses are their labels.

    A sentence is kept only if it parses back to the frames and slots that it was made from.
    """
    is_frame = name is None or name in bench.frames
    rule = None if is_frame else bench.rule(name or "")
    return _Sampler(bench, rule, seed, now).sentences(name, count)


class _Sampler:
    def __init__(self, bench: Bench, rule: Rule | None, seed: int, now: Any) -> None:
        self._bench, self._rule, self._now = bench, rule, now
        self._walker = walker_of(bench, seed, [rule] if rule else [])
        self._nets = self._walker.nets
        self._rng = random.Random(seed)
        self._planner = Planner(bench.domain, self._nets, self._rng)
        requests = [bench.frames[name] for name in bench.domain.frames]
        self._is_alone = rule is not None and not any(
            rule in f.slots + f.fallback for f in requests
        )
        self._parser = bench.alone(rule) if rule and self._is_alone else bench.parser
        self._inspector = Inspector(self._parser)

    def sentences(self, name: str | None, count: int) -> Iterator[Parse]:
        names = [name] if name else list(self._bench.tables.frame_names)
        while count:
            chosen = self._rng.choice(names)
            parse = next(filter(None, self._tries(chosen)), None)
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

    def _tries(self, name: str) -> Iterator[Parse | None]:
        """A frame's own sentences come first. If they all fail, its slots are strung together."""
        requests = [] if self._rule else self._planner.requests_with(name)
        sentences = [
            (request, net)
            for request in requests
            for net in self._nets.sentence_nets.get(request, ())
            if self._walker.can_walk(net)
        ]
        for _ in range(_TRIES if sentences else 0):
            yield self._try_sentence(name, *self._rng.choice(sentences))
        if self._rule or not self._bench.tables.is_one_sentence:
            yield from (self._try_slots(name) for _ in range(_TRIES))

    def _try_sentence(self, name: str, request: str, net: int) -> Parse | None:
        parse = self._parser.parse(spoken(self._walker.walk(net).words), now=self._now)
        if not parse.is_good or [one.name for one in parse.frames] != [request]:
            return None
        if self._bench.tables.is_one_sentence:
            return parse
        is_exact = parse.method == "precise" and not parse.penalty and _is_whole(parse)
        is_held = name == request or holds(parse.frames[0].values, [name])
        return parse if is_exact and is_held else None

    def _try_slots(self, name: str) -> Parse | None:
        if self._rule is None:
            request, steps = self._planner.of_frame(name)
        elif self._is_alone:
            request, steps = None, [Step(self._nets.by_rule[self._rule], self._rule)]
        else:
            request, steps = None, self._planner.of_slot(self._rule)
        text, wanted = "", set()
        for source, rule, inner, starts in steps:
            if isinstance(source, int) and not self._walker.can_walk(source):
                return None
            walk = self._walker.walk(source) if isinstance(source, int) else Walk([source])
            if inner and not starts and walk.before and self._rng.random() < 0.7:
                walk.before = []  # The cue at the start of its frame may serve it too.
            phrase = spoken(walk.words)
            text = joined([text, spoken(walk.before), phrase])
            if rule is not None:
                wanted.add(
                    (self._bench.domain.reported_name(rule), len(text) - len(phrase), len(text))
                )
            text = joined([text, spoken(walk.after)])
        self._inspector.read(text, now=self._now)
        best, words = self._inspector.ranked[0], self._inspector.words()
        names = self._parser.tables.root_name
        found = {(names[h.root], *_extent(words[h.start : h.end])) for _, h in best.taken}
        frames = best.parse.frames
        is_whole = _is_whole(best.parse)
        is_right = bool(frames) and (request is None or [one.name for one in frames] == [request])
        if not (is_right and is_whole and wanted <= found and self._is_as_planned(best, steps)):
            return None
        returned = self._parser.parse(text, now=self._now)  # It may be rejected, or be precise.
        return best.parse if returned.frames == frames else None

    def _is_as_planned(self, best: Ranked, steps: list[Step]) -> bool:
        """Whether each match is in the inner frame that it was made for.

        The request itself may have more, since the cue of a condition can be a slot.
        """
        found, forms = [], self._parser.tables.forms
        for request in best.placings:
            chain: list[str] = []
            for depth, route in [one.placement for one in request]:
                chain = chain[:depth] + [forms[one]["name"] for one in route] if route else chain
                found.append((tuple(chain[: depth + len(route)]), len(route)))
        planned = [(one.frames, one.starts) for one in steps if one.frames]
        return [one for one in found if one[0]] == planned


def _is_whole(parse: Parse) -> bool:
    """Whether every value that was said is in the frames."""
    return not any(
        one.replaced or one.excluded or any(slot.error for slot in one.slots)
        for one in parse.frames
    )


def _extent(words: list[Any]) -> tuple[int, int]:
    """In characters. Phoenix's marks for the ends of an utterance have no text."""
    said = [word for word in words if word.text] or words
    return said[0].start, said[-1].end
