"""One utterance under question: its matches, what became of each, and the form of an answer."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from slotnet.corpora.wanted import as_list
from slotnet.grammar.rules import Rule
from slotnet.limits import MAX_RUNNERS_UP
from slotnet.search.layout import GAVE_WAY
from slotnet.spans import Slot
from slotnet.workbench.attempts import Attempt, attempt
from slotnet.workbench.bench import Bench
from slotnet.workbench.dropping import Drops
from slotnet.workbench.explaining import Reason, criterion, frame_rival
from slotnet.workbench.inspection import Hit, Ranked
from slotnet.workbench.placing import placed
from slotnet.workbench.spans import Sentence, Stretch

MOST_LOSSES = 10


@dataclass
class Loss:
    words: Stretch | None
    """What matched; `None` for a frame."""
    step: int | None
    reason: str


@dataclass
class WhyNot:
    name: str
    kind: str
    """One of "frame", "slot", "rule" or "word"."""
    verdict: str
    """One of "present", "lost" or "no match"; or for a word, "present" or "skipped"."""
    losses: list[Loss] = field(default_factory=list)
    """Of a slot that is present, these and the attempts are about the values that it missed."""
    attempts: list[Attempt] = field(default_factory=list)
    """Of its nets, or for a frame of its evoking phrases, where they did not match."""
    read: list[Stretch] = field(default_factory=list)
    """Of a slot that is present: the words of its matches."""


class Inquiry:
    def __init__(self, bench: Bench, text: str, options: dict[str, Any]) -> None:
        self.bench, self.tables, self.text, self.options = bench, bench.tables, text, options
        self.inspector = bench.inspect(text, 1 + MAX_RUNNERS_UP, **options)
        self.parse = bench.parser.parse(text, **options)
        """What the parser returns. The best parse of the robust search may differ from it."""
        self.best = self.inspector.ranked[0]
        self.sentence = Sentence(text, self.inspector.words())
        self.hits = self.inspector.all_hits()
        self.drops = Drops(bench, self.inspector, self.sentence)
        nested = [one.hit for request in self.best.placings for one in request]
        self.placed = dict(zip(nested, placed(bench, self.best, self.sentence), strict=True))

    def longest(self, hits: list[Hit]) -> list[Hit]:
        """Of those of one slot from one word, the longest stands for all."""
        longest = {(hit.root, hit.start): hit for hit in sorted(hits, key=lambda one: one.end)}
        return sorted(longest.values(), key=lambda hit: hit.start)[:MOST_LOSSES]

    def slots(self) -> list[Slot]:
        return [slot for frame in self.best.parse.frames for slot in frame.slots]

    def slots_in(self, words: Stretch) -> list[Slot]:
        return [slot for slot in self.slots() if slot.start < words.end and words.start < slot.end]

    def attempt(self, rule: Rule) -> Attempt:
        nets = self.bench.nets_with(rule)
        return attempt(nets, nets.by_rule[rule], self.text, self.options)

    def words(self, hit: Hit) -> Stretch:
        return self.sentence.between(hit.start, hit.end)

    def _named(self, hit: Hit) -> str:
        return f"{self.bench.root_names[hit.root]} {self.words(hit)}"

    def is_taken(self, hit: Hit) -> bool:
        return any(hit == taken for _, taken in self.best.taken)

    def why_lost(self, hit: Hit) -> Reason:
        if self.is_taken(hit):
            words = self.words(hit)
            excluded = [slot for frame in self.best.parse.frames for slot in frame.excluded]
            if any(words.start <= slot.start < words.end for slot in excluded):
                return Reason(None, "a negation rules it out, so it is under excluded")
            return Reason(None, self._why_replaced(hit))
        if dropped := self.drops.reason(hit):
            return Reason(None if hit.fate == GAVE_WAY else 1, dropped)
        names = self.tables.frame_names
        in_parse = dict.fromkeys(frame.plain_name for frame in self.best.parse.frames)
        listings = self.drops.listings(hit.root)
        frames = [frame for frame in listings if names[frame] in in_parse]
        if not frames and not (self.tables.ranks_by_words and self._best_with(hit)):
            owner = names[next(iter(listings))]
            rival = frame_rival(self.bench, self.inspector, owner, self.options)
            cause = f", which lost: {rival.reason}" if rival else ""
            winners = " and ".join(in_parse) or "the parse"
            return Reason(
                rival.step if rival else None, f"it is no slot of {winners}, but of {owner}{cause}"
            )
        if ranked := self._best_with(hit):
            step, reason = criterion(self.bench, self.best, ranked)
            return Reason(step, f"{self._takers(hit)}. A parse with it loses, as {reason}")
        return Reason(None, self._takers(hit))

    def _why_replaced(self, hit: Hit) -> str:
        later = [one for _, one in self.best.taken if one.root == hit.root and one.start >= hit.end]
        edits = self.inspector.edits()
        if later and any(hit.end <= start < later[-1].start for start in edits):
            return "a later value replaced it, after an editing phrase"
        if self.may_repeat(self.bench.root_names[hit.root]):
            return "a later value replaced it" + ", as at_most asks" * self._has_limit(hit)
        return "a later value replaced it, since the slot is not repeatable"

    def _has_limit(self, hit: Hit) -> bool:
        name = self.bench.root_names[hit.root]
        return any(name in form.get("at_most", ()) for form in self.tables.forms)

    def may_repeat(self, path: str) -> bool:
        """Whether the parse has a list of values under one of the names in a path."""
        pending = [frame.values for frame in self.best.parse.frames]
        for values in pending:
            if any(isinstance(values.get(name), list) for name in path.split(".")):
                return True
            held = [one for value in values.values() for one in as_list(value)]
            pending += [one for one in held if isinstance(one, dict)]
        return False

    def _best_with(self, hit: Hit) -> Ranked | None:
        with_it = (one for one in self.inspector.ranked if hit in [taken for _, taken in one.taken])
        return next(with_it, None)

    def _takers(self, hit: Hit) -> str:
        over = [one for _, one in self.best.taken if one.start < hit.end and hit.start < one.end]
        if not over:
            return "it stands in a frame that does not list it"
        return f"its words went to {' and '.join(map(self._named, over))}"

    def why_unseen(self, roots: list[int]) -> Reason:
        """For a match that the search never saw."""
        active = self.options.get("frames")
        owners = {
            self.tables.frame_names[frame] for root in roots for frame in self.drops.listings(root)
        }
        if active is not None and owners.isdisjoint(active):
            return Reason(None, "no active frame lists it")
        return Reason(None, "it lies deep inside a longer match of its own")
