"""Why a slot or a frame is not in a parse: it lost, or its net did not match."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from slotnet.corpora.wanted import as_list
from slotnet.errors import InputError, did_you_mean
from slotnet.grammar.rules import Rule
from slotnet.limits import MAX_RUNNERS_UP
from slotnet.results import Parse
from slotnet.search.layout import GAVE_WAY
from slotnet.spans import Slot
from slotnet.workbench.attempts import Attempt, attempt
from slotnet.workbench.bench import Bench
from slotnet.workbench.dropping import Drops
from slotnet.workbench.explaining import Reason, criterion, frame_rival
from slotnet.workbench.inspection import Hit, Ranked
from slotnet.workbench.placing import placed
from slotnet.workbench.spans import Sentence, Stretch

_MOST_LOSSES = 10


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
    """One of "frame", "slot" or "rule"."""
    verdict: str
    """One of "present", "lost" or "no match"."""
    losses: list[Loss] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    """Of its nets, or for a frame of its evoking phrases, where they did not match."""


def why_not(bench: Bench, name: str, text: str, **options: Any) -> list[WhyNot]:
    """An answer for the frame of that name, and one for the slot, path or rule."""
    inquiry = _Inquiry(bench, text, options)
    answers = [inquiry.about_frame(name)] if name in bench.tables.frame_names else []
    if not answers and name in bench.domain.nested:
        answers.append(inquiry.about_inner_frame(name))
    frames, rest = _split(bench, name)
    if answer := inquiry.about_name(rest):
        answers.append(inquiry.within(frames, answer) if frames else answer)
    elif frames and rest in bench.domain.nested:
        answers.append(inquiry.about_inner_frame(name))
    if not answers:
        known = [*bench.frames, *bench.rules]
        advice = f"the slots are: {', '.join(bench.slot_names)}"
        raise InputError(f"no slot or frame named '{name}'; {did_you_mean(name, known, advice)}")
    parse = bench.parser.parse(text, **options)
    return [_as_returned(answer, parse) for answer in answers]


def _split(bench: Bench, path: str) -> tuple[str, str]:
    """The inner frames with which a path begins, and the rest of it."""
    names, depth = path.split("."), 0
    while depth + 1 < len(names) and names[depth] in bench.domain.nested:
        depth += 1
    return ".".join(names[:depth]), ".".join(names[depth:])


def _holds(values: dict[str, Any], names: list[str]) -> bool:
    """Whether these keys lead to a value, from the top or from further in."""
    pending = [(values, 0)]
    for holder, depth in pending:
        for key, value in holder.items():
            depths = [0] * (depth == 0 and not key.startswith("excluded"))
            depths += [depth + 1] * (key == names[depth])
            if len(names) in depths:
                return True
            pending += [(one, d) for one in as_list(value) if isinstance(one, dict) for d in depths]
    return False


def _as_returned(answer: WhyNot, parse: Parse) -> WhyNot:
    """The robust winner may have been rejected, or have given way to a precise parse."""
    paths = [f".{slot.name}." for frame in parse.frames for slot in frame.slots]
    paths = [f".{frame.plain_name}." for frame in parse.frames] if answer.kind == "frame" else paths
    is_precise = parse.method == "precise" and bool(parse.frames)
    if is_precise and any(f".{answer.name}." in path for path in paths):
        return WhyNot(answer.name, answer.kind, "present")
    if answer.verdict != "present" or not (is_precise or parse.rejection):
        return answer
    reason = "the precise parse is Good, and does not have it"
    if parse.rejection is not None:
        reason = f"the utterance is out of domain: {parse.rejection.reason}"
    return WhyNot(answer.name, answer.kind, "lost", [Loss(None, None, reason)])


class _Inquiry:
    def __init__(self, bench: Bench, text: str, options: dict[str, Any]) -> None:
        self._bench, self._tables, self._text, self._options = bench, bench.tables, text, options
        self._inspector = bench.inspect(text, 1 + MAX_RUNNERS_UP, **options)
        self._best = self._inspector.ranked[0]
        self._sentence = Sentence(text, self._inspector.words())
        self._hits = self._inspector.all_hits()
        self._drops = Drops(bench, self._inspector, self._sentence)
        nested = [one.hit for request in self._best.placings for one in request]
        self._placed = dict(zip(nested, placed(bench, self._best, self._sentence), strict=True))

    def about_name(self, name: str) -> WhyNot | None:
        """That of a slot, a path or a rule."""
        bench, names = self._bench, name.split(".")
        slots = [one for one in bench.slots if name in (one.name, bench.domain.reported_name(one))]
        if slots:
            return self.about_slot(name, slots)
        if not all(one in bench.rules for one in names):
            return None
        slots = [rule for rule in bench.rules[names[0]] if rule in bench.slots]
        return self.about_path(name, slots) if slots or names[1:] else self.about_rule(name)

    def about_inner_frame(self, path: str) -> WhyNot:
        if any(_holds(frame.values, path.split(".")) for frame in self._best.parse.frames):
            return WhyNot(path, "frame", "present")
        frame = self._bench.domain.nested[path.rpartition(".")[2]]
        within = [frame, *(self._bench.domain.nested[name] for name in frame.inner)]
        rules = list(dict.fromkeys(slot for one in within for slot in one.slots + one.fallback))
        hits = [hit for hit in self._hits if self._bench.slots[hit.root] in rules]
        losses = [
            Loss(self._words(hit), *self._why_not_in(path, hit)) for hit in self._longest(hits)
        ]
        matched = {self._bench.slots[hit.root] for hit in hits}
        tries = [self._attempt(rule) for rule in rules if rule not in matched]
        tries.sort(key=lambda one: one.read is None)
        return WhyNot(path, "frame", "lost" if hits else "no match", losses, tries[:_MOST_LOSSES])

    def within(self, frames: str, answer: WhyNot) -> WhyNot:
        """The answer about a slot in any frame, narrowed to these inner frames."""
        path = f"{frames}.{answer.name}"
        if answer.verdict != "present" or any(f".{path}." in f".{s.name}." for s in self._slots()):
            return WhyNot(path, "slot", answer.verdict, answer.losses, answer.attempts)
        elsewhere = [slot for slot in self._slots() if f".{answer.name}." in f".{slot.name}."]
        losses = [
            Loss(place.words, *self._why_not_in(frames, hit))
            for hit, place in self._placed.items()
            if any(place.words.start <= slot.start < place.words.end for slot in elsewhere)
        ]
        return WhyNot(path, "slot", "lost", losses[:_MOST_LOSSES])

    def _why_not_in(self, frames: str, hit: Hit) -> Reason:
        def is_there(frame: str) -> bool:
            return f".{frames}." in f".{frame}."

        place = self._placed.get(hit)
        if place is None or is_there(place.frame):
            return self._why_lost(hit)
        for other in place.others:
            if is_there(other.frame):
                return Reason(other.step, f"it went to {place.frame}, since {other}")
        return Reason(5, f"it went to {place.frame}; no {frames} could take it or start there")

    def _longest(self, hits: list[Hit]) -> list[Hit]:
        """Of those of one slot from one word, the longest stands for all."""
        longest = {(hit.root, hit.start): hit for hit in sorted(hits, key=lambda one: one.end)}
        return sorted(longest.values(), key=lambda hit: hit.start)[:_MOST_LOSSES]

    def about_frame(self, name: str) -> WhyNot:
        if any(frame.plain_name == name for frame in self._best.parse.frames):
            return WhyNot(name, "frame", "present")
        rival = frame_rival(self._bench, self._inspector, name, self._options)
        answer = WhyNot(name, "frame", "lost" if rival else "no match")
        if rival:
            answer.losses.append(Loss(None, rival.step, rival.reason))
        nets = self._bench.nets
        if name not in nets.evoking_nets:
            definition = self._bench.domain.frames[name]
            slots = [] if rival else definition.slots + definition.fallback
            tries = sorted(map(self._attempt, slots), key=lambda one: one.read is None)
            answer.attempts = tries[:_MOST_LOSSES]
        elif rival is None or rival.parse.frames[0].evoked_by is None:
            answer.attempts = [attempt(nets, nets.evoking_nets[name], self._text, self._options)]
        return answer

    def about_slot(self, name: str, rules: list[Rule]) -> WhyNot:
        roots = [root for root, rule in enumerate(self._bench.slots) if rule in rules]
        hits = [hit for hit in self._hits if hit.root in roots]
        is_filled = any(self._is_taken(hit) and self._slots_in(self._words(hit)) for hit in hits)
        if is_filled or any(slot.tree.name == name for slot in self._slots()):
            return WhyNot(name, "slot", "present")
        if hits:
            losses = [Loss(self._words(hit), *self._why_lost(hit)) for hit in self._longest(hits)]
            return WhyNot(name, "slot", "lost", losses)
        attempts = [self._attempt(rule) for rule in rules]
        matches = [words for one in attempts for words in one.matches][:_MOST_LOSSES]
        if matches:
            losses = [Loss(words, *self._why_unseen(roots)) for words in matches]
            return WhyNot(name, "slot", "lost", losses)
        cut_off = [
            Loss(None, None, f'"{word.text}" was taken for a fragment, which no slot reads')
            for word in self._best.parse.fragments[:_MOST_LOSSES]
        ]
        return WhyNot(name, "slot", "no match", cut_off, attempts)

    def about_path(self, path: str, rules: list[Rule]) -> WhyNot:
        """`rules` are the slots with which it may begin."""
        within_frames = [_split(self._bench, slot.name)[1] for slot in self._slots()]
        if any(f"{one}.".startswith(f"{path}.") for one in within_frames):
            return WhyNot(path, "slot", "present")
        if not rules:
            return self.about_rule(path.partition(".")[0])
        answer = self.about_slot(rules[0].name, rules)
        if answer.verdict != "present":
            return answer
        losses = []
        for _, hit in self._best.taken:
            paths = ", ".join(slot.name for slot in self._slots_in(self._words(hit)))
            if paths and self._bench.slots[hit.root] in rules:
                losses.append(
                    Loss(self._words(hit), None, f"{rules[0].name} reads this as {paths}")
                )
        return WhyNot(path, "slot", "no match", losses)

    def about_rule(self, name: str) -> WhyNot:
        rule = self._bench.rule(name)
        reported = self._bench.domain.reported_name(rule) if name == rule.name else name
        if any(reported in slot.name.split(".") for slot in self._slots()):
            return WhyNot(name, "rule", "present")
        tried = self._attempt(rule)
        if not tried.matches:
            return WhyNot(name, "rule", "no match", attempts=[tried])
        losses = []
        for words in tried.matches[:_MOST_LOSSES]:
            over = [slot.name for slot in self._slots_in(words)]
            fate = f"the parse has them as {', '.join(over)}" if over else "no slot takes them"
            if rule not in self._bench.nets.by_rule:
                fate = "no frame leads to it; list it under a frame's slots"
            losses.append(Loss(words, None, f"{rule.name} matches these words, but {fate}"))
        return WhyNot(name, "rule", "lost", losses)

    def _slots(self) -> list[Slot]:
        return [slot for frame in self._best.parse.frames for slot in frame.slots]

    def _slots_in(self, words: Stretch) -> list[Slot]:
        return [slot for slot in self._slots() if slot.start < words.end and words.start < slot.end]

    def _attempt(self, rule: Rule) -> Attempt:
        nets = self._bench.nets_with(rule)
        return attempt(nets, nets.by_rule[rule], self._text, self._options)

    def _words(self, hit: Hit) -> Stretch:
        return self._sentence.between(hit.start, hit.end)

    def _named(self, hit: Hit) -> str:
        return f"{self._bench.root_names[hit.root]} {self._words(hit)}"

    def _is_taken(self, hit: Hit) -> bool:
        return any(hit == taken for _, taken in self._best.taken)

    def _why_lost(self, hit: Hit) -> Reason:
        if self._is_taken(hit):
            words = self._words(hit)
            excluded = [slot for frame in self._best.parse.frames for slot in frame.excluded]
            if any(words.start <= slot.start < words.end for slot in excluded):
                return Reason(None, "a negation rules it out, so it is under excluded")
            return Reason(None, "a later value replaced it")
        if dropped := self._drops.reason(hit):
            return Reason(None if hit.fate == GAVE_WAY else 1, dropped)
        names = self._tables.frame_names
        in_parse = dict.fromkeys(frame.plain_name for frame in self._best.parse.frames)
        listings = self._drops.listings(hit.root)
        frames = [frame for frame in listings if names[frame] in in_parse]
        if not frames and not (self._tables.ranks_by_words and self._best_with(hit)):
            owner = names[next(iter(listings))]
            rival = frame_rival(self._bench, self._inspector, owner, self._options)
            cause = f", which lost: {rival.reason}" if rival else ""
            winners = " and ".join(in_parse) or "the parse"
            return Reason(
                rival.step if rival else None, f"it is no slot of {winners}, but of {owner}{cause}"
            )
        if ranked := self._best_with(hit):
            step, reason = criterion(self._bench, self._best, ranked)
            return Reason(step, f"{self._takers(hit)}. A parse with it loses, as {reason}")
        return Reason(None, self._takers(hit))

    def _best_with(self, hit: Hit) -> Ranked | None:
        with_it = (
            one for one in self._inspector.ranked if hit in [taken for _, taken in one.taken]
        )
        return next(with_it, None)

    def _takers(self, hit: Hit) -> str:
        over = [one for _, one in self._best.taken if one.start < hit.end and hit.start < one.end]
        if not over:
            return "it stands in a frame that does not list it"
        return f"its words went to {' and '.join(map(self._named, over))}"

    def _why_unseen(self, roots: list[int]) -> Reason:
        """For a match that the search never saw."""
        active = self._options.get("frames")
        owners = {
            self._tables.frame_names[frame]
            for root in roots
            for frame in self._drops.listings(root)
        }
        if active is not None and owners.isdisjoint(active):
            return Reason(None, "no active frame lists it")
        return Reason(None, "it lies deep inside a longer match of its own")
