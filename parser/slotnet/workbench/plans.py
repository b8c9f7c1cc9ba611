"""What a sample of a frame is to say: which phrases and slots, and in which inner frames."""

from __future__ import annotations

import random
from collections import Counter
from typing import NamedTuple

from slotnet.grammar.domain import Domain, FrameDefinition
from slotnet.grammar.rules import Phrase, Reference, Rule
from slotnet.workbench.nets import Nets

_MOST_SLOTS = 4
_MOST_INNER = 3
_FREE_DEPTH = 3
"""Below this, a frame holds others only if it has nothing else to say, so that recursion ends."""
_DEEPEST = 30


class Step(NamedTuple):
    """A step is one phrase of a sentence."""

    source: int | str
    """A net, or the words themselves."""
    slot: Rule | None = None
    frames: tuple[str, ...] = ()
    """The inner frames that are to hold the slot, the outermost first."""
    starts: int = 0
    """How many of those it is to start."""


class Planner:
    def __init__(self, domain: Domain, nets: Nets, rng: random.Random) -> None:
        self._domain, self._nets, self._rng = domain, nets, rng
        self._listed: Counter[Rule] = Counter()
        """How many frames within the request list each slot."""

    def of_slot(self, rule: Rule) -> list[Step]:
        """A slot that the default frame does not list needs one of its frames evoked."""
        domain, evoking = self._domain, self._nets.evoking_nets
        frames = [name for name, one in domain.frames.items() if rule in one.slots + one.fallback]
        nets = [evoking[name] for name in frames if name in evoking]
        if nets and domain.default_frame not in frames and self._rng.random() < 0.5:
            return [Step(self._rng.choice(nets)), self._step(rule)]
        return [self._step(rule)]

    def of_frame(self, name: str) -> tuple[str, list[Step]]:
        """The request, and the steps. An inner frame stands alone in a request that holds it."""
        frames = self._domain.frames
        request = name if name in frames else self._rng.choice(self.requests_with(name))
        own, routes = frames[request].own or frames[request], self._routes(request)
        within = [own, *(self._domain.nested[one] for one in routes)]
        self._listed = Counter(slot for one in within for slot in one.slots + one.fallback)
        if name != request:
            steps = self._inner(routes[name], len(routes[name]))
        elif own.inner:
            steps = self._contents(own, (), self._some(own, least=0))
        else:
            steps = list(map(self._step, self._some(own, least=1)))
        return request, self._heading(own, is_needed=not steps) + steps

    def requests_with(self, name: str) -> list[str]:
        """The request of this name, or else those that hold such an inner frame."""
        frames = self._domain.frames
        return [name] if name in frames else [one for one in frames if name in self._routes(one)]

    def _routes(self, request: str) -> dict[str, tuple[str, ...]]:
        """The shortest way to each frame inside it."""
        routes: list[tuple[str, ...]] = [(one,) for one in self._domain.frames[request].inner]
        found = {route[0]: route for route in routes}
        for route in routes:
            for one in self._domain.nested[route[-1]].inner:
                if one not in found:
                    found[one] = (*route, one)
                    routes.append(found[one])
        return found

    def _heading(self, request: FrameDefinition, is_needed: bool) -> list[Step]:
        """Mostly an evoking phrase, or a cue that speaks for it: the heavier, the likelier."""
        evoking = self._nets.evoking_nets.get(request.name)
        weights: dict[int | str, float] = {} if evoking is None else {evoking: 1}
        for cue, weight in request.cues:
            if isinstance(cue, Phrase) and weight > 0:
                weights[cue.text] = weight
            elif (
                isinstance(cue, Reference)
                and cue.rule
                and weight > 0
                and not self._listed[cue.rule]
            ):
                weights[self._nets.by_rule[cue.rule]] = weight
        if not weights or not (is_needed or self._rng.random() < 0.8):
            return []
        sources = list(weights)
        chosen = self._rng.choices(sources, list(weights.values())) if sources[1:] else sources
        return [Step(chosen[0])]

    def _some(self, frame: FrameDefinition, least: int) -> list[Rule]:
        """Some of its slots, in the order of the frames file."""
        slots = frame.slots or frame.fallback
        count = min(len(slots), self._rng.randint(least, _MOST_SLOTS))
        return [slots[index] for index in sorted(self._rng.sample(range(len(slots)), count))]

    def _inner(self, path: tuple[str, ...], starts: int) -> list[Step]:
        """Mostly a starter first. It has its required slots, and one that tells it."""
        frame, rng = self._domain.nested[path[-1]], self._rng
        chosen = {*self._some(frame, least=1), *frame.required} - {*frame.starters}
        chosen -= {slot for slot in frame.slots if {slot, slot.name} & {*frame.negated_by}}
        telling = [one for one in frame.slots if self._listed[one] == 1]
        first = [rng.choice(frame.starters)] if frame.starters and rng.random() < 0.8 else []
        if telling and {*first, *chosen}.isdisjoint(telling):
            chosen.add(rng.choice(telling))
        rest = [one for one in frame.slots + frame.fallback if one in chosen and one not in first]
        slots = []
        for slot in first + rest:
            repeats = slot not in frame.starters + frame.phrase_slots and self._repeats(frame, slot)
            slots += [slot] * (rng.randint(1, 2) if repeats else 1)
        steps = self._contents(frame, path, slots)
        return [step._replace(starts=step.starts + starts) for step in steps[:1]] + steps[1:]

    def _contents(
        self, frame: FrameDefinition, path: tuple[str, ...], slots: list[Rule]
    ) -> list[Step]:
        """Its own slots, its inner frames with separators between, and last what they share."""
        steps = [self._step(slot, path) for slot in slots if slot not in frame.shared]
        most = _MOST_INNER - len(path) if len(path) < _FREE_DEPTH else len(path) < _DEEPEST
        least = int(not steps)
        is_ended = not frame.inner or (len(path) >= _FREE_DEPTH and bool(steps)) or not most
        count = 0 if is_ended else self._rng.randint(least, most)
        said: list[str] = []
        for name in self._rng.choices(list(frame.inner), k=count):
            if name not in said or self._repeats(frame, name):
                separator = self._nets.separator_net
                steps += [Step(separator)] if said and separator is not None else []
                steps += self._inner((*path, name), 1)
                said.append(name)
        shared = [slot for slot in slots if slot in frame.shared and len(said) > 1]
        return steps + [self._step(slot, path) for slot in shared]

    def _repeats(self, frame: FrameDefinition, slot: Rule | str) -> bool:
        is_listed = slot in frame.repeatable + self._domain.repeatable
        is_any = frame.all_repeatable or self._domain.all_repeatable
        return is_any or is_listed or frame.at_most.get(slot, 1) > 1

    def _step(self, slot: Rule, path: tuple[str, ...] = ()) -> Step:
        return Step(self._nets.by_rule[slot], slot, path)
