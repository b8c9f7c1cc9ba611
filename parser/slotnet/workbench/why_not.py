"""Why a slot, a frame or a word is not in a parse: it lost, or no net matched."""

from __future__ import annotations

from typing import Any

from slotnet.errors import InputError, did_you_mean
from slotnet.grammar.rules import Rule
from slotnet.results import Parse
from slotnet.workbench.attempts import attempt
from slotnet.workbench.bench import Bench
from slotnet.workbench.explaining import Reason, frame_rival
from slotnet.workbench.inquiry import MOST_LOSSES, Inquiry, Loss, WhyNot
from slotnet.workbench.inspection import Hit
from slotnet.workbench.skipping import Skips
from slotnet.workbench.value_paths import holds


def why_not(bench: Bench, name: str, text: str, **options: Any) -> list[WhyNot]:
    """An answer for the frame of that name, one for the slot, path or rule, and one for those words
    of the text. Words that name something present get theirs only if they were skipped."""
    inquiry = _Names(bench, text, options)
    answers = [inquiry.about_frame(name)] if name in bench.tables.frame_names else []
    if not answers and name in bench.domain.nested:
        answers.append(inquiry.about_inner_frame(name))
    frames, rest = _split(bench, name)
    if answer := inquiry.about_name(rest):
        answers.append(inquiry.within(frames, answer) if frames else answer)
    elif frames and rest in bench.domain.nested:
        answers.append(inquiry.about_inner_frame(name))
    skips = Skips(inquiry)
    answers = [skips.with_misses(_as_returned(answer, inquiry.parse)) for answer in answers]
    words = skips.about_words(name)
    is_settled = any(answer.verdict != "present" for answer in answers)
    if words and not is_settled and (not answers or words.verdict == "skipped"):
        answers.append(words)
    if not answers:
        known = [*bench.frames, *bench.rules, *(word.text for word in inquiry.sentence.words)]
        hint = did_you_mean(name, known, f"the slots are: {', '.join(bench.slot_names)}")
        raise InputError(f"no slot or frame named '{name}', nor such a word in the text; {hint}")
    return answers


def _split(bench: Bench, path: str) -> tuple[str, str]:
    """The inner frames with which a path begins, and the rest of it."""
    names, depth = path.split("."), 0
    while depth + 1 < len(names) and names[depth] in bench.domain.nested:
        depth += 1
    return ".".join(names[:depth]), ".".join(names[depth:])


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


class _Names(Inquiry):
    """Answers the questions about frames, slots and rules."""

    def about_name(self, name: str) -> WhyNot | None:
        """That of a slot, a path or a rule."""
        bench, names = self.bench, name.split(".")
        slots = [one for one in bench.slots if name in (one.name, bench.domain.reported_name(one))]
        if slots:
            return self.about_slot(name, slots)
        if not all(one in bench.rules for one in names):
            return None
        slots = [rule for rule in bench.rules[names[0]] if rule in bench.slots]
        return self.about_path(name, slots) if slots or names[1:] else self.about_rule(name)

    def about_inner_frame(self, path: str) -> WhyNot:
        if any(holds(frame.values, path.split(".")) for frame in self.best.parse.frames):
            return WhyNot(path, "frame", "present")
        frame = self.bench.domain.nested[path.rpartition(".")[2]]
        within = [frame, *(self.bench.domain.nested[name] for name in frame.inner)]
        rules = list(dict.fromkeys(slot for one in within for slot in one.slots + one.fallback))
        hits = [hit for hit in self.hits if self.bench.slots[hit.root] in rules]
        losses = [Loss(self.words(hit), *self._why_not_in(path, hit)) for hit in self.longest(hits)]
        matched = {self.bench.slots[hit.root] for hit in hits}
        tries = [self.attempt(rule) for rule in rules if rule not in matched]
        tries.sort(key=lambda one: one.read is None)
        return WhyNot(path, "frame", "lost" if hits else "no match", losses, tries[:MOST_LOSSES])

    def within(self, frames: str, answer: WhyNot) -> WhyNot:
        """The answer about a slot in any frame, narrowed to these inner frames."""
        path = f"{frames}.{answer.name}"
        if answer.verdict != "present" or any(f".{path}." in f".{s.name}." for s in self.slots()):
            return WhyNot(path, "slot", answer.verdict, answer.losses, answer.attempts)
        elsewhere = [slot for slot in self.slots() if f".{answer.name}." in f".{slot.name}."]
        losses = [
            Loss(place.words, *self._why_not_in(frames, hit))
            for hit, place in self.placed.items()
            if any(place.words.start <= slot.start < place.words.end for slot in elsewhere)
        ]
        return WhyNot(path, "slot", "lost", losses[:MOST_LOSSES])

    def _why_not_in(self, frames: str, hit: Hit) -> Reason:
        def is_there(frame: str) -> bool:
            return f".{frames}." in f".{frame}."

        place = self.placed.get(hit)
        if place is None or is_there(place.frame):
            return self.why_lost(hit)
        for other in place.others:
            if is_there(other.frame):
                return Reason(other.step, f"it went to {place.frame}, since {other}")
        return Reason(5, f"it went to {place.frame}; no {frames} could take it or start there")

    def about_frame(self, name: str) -> WhyNot:
        if any(frame.plain_name == name for frame in self.best.parse.frames):
            return WhyNot(name, "frame", "present")
        rival = frame_rival(self.bench, self.inspector, name, self.options)
        answer = WhyNot(name, "frame", "lost" if rival else "no match")
        if rival:
            answer.losses.append(Loss(None, rival.step, rival.reason))
        nets = self.bench.nets
        if name not in nets.evoking_nets:
            definition = self.bench.domain.frames[name]
            slots = [] if rival else definition.slots + definition.fallback
            tries = sorted(map(self.attempt, slots), key=lambda one: one.read is None)
            answer.attempts = tries[:MOST_LOSSES]
        elif rival is None or rival.parse.frames[0].evoked_by is None:
            answer.attempts = [attempt(nets, nets.evoking_nets[name], self.text, self.options)]
        return answer

    def about_slot(self, name: str, rules: list[Rule]) -> WhyNot:
        roots = [root for root, rule in enumerate(self.bench.slots) if rule in rules]
        hits = [hit for hit in self.hits if hit.root in roots]
        is_filled = any(self.is_taken(hit) and self.slots_in(self.words(hit)) for hit in hits)
        if is_filled or any(slot.tree.name == name for slot in self.slots()):
            return WhyNot(name, "slot", "present")
        if hits:
            losses = [Loss(self.words(hit), *self.why_lost(hit)) for hit in self.longest(hits)]
            return WhyNot(name, "slot", "lost", losses)
        attempts = [self.attempt(rule) for rule in rules]
        matches = [words for one in attempts for words in one.matches][:MOST_LOSSES]
        if matches:
            losses = [Loss(words, *self.why_unseen(roots)) for words in matches]
            return WhyNot(name, "slot", "lost", losses)
        cut_off = [
            Loss(None, None, f'"{word.text}" was taken for a fragment, which no slot reads')
            for word in self.best.parse.fragments[:MOST_LOSSES]
        ]
        return WhyNot(name, "slot", "no match", cut_off, attempts)

    def about_path(self, path: str, rules: list[Rule]) -> WhyNot:
        """`rules` are the slots with which it may begin."""
        within_frames = [_split(self.bench, slot.name)[1] for slot in self.slots()]
        if any(f"{one}.".startswith(f"{path}.") for one in within_frames):
            return WhyNot(path, "slot", "present")
        if not rules:
            return self.about_rule(path.partition(".")[0])
        answer = self.about_slot(rules[0].name, rules)
        if answer.verdict != "present":
            return answer
        losses = []
        for _, hit in self.best.taken:
            paths = ", ".join(slot.name for slot in self.slots_in(self.words(hit)))
            if paths and self.bench.slots[hit.root] in rules:
                losses.append(Loss(self.words(hit), None, f"{rules[0].name} reads this as {paths}"))
        return WhyNot(path, "slot", "no match", losses)

    def about_rule(self, name: str) -> WhyNot:
        rule = self.bench.rule(name)
        reported = self.bench.domain.reported_name(rule) if name == rule.name else name
        if any(reported in slot.name.split(".") for slot in self.slots()):
            return WhyNot(name, "rule", "present")
        tried = self.attempt(rule)
        if not tried.matches:
            return WhyNot(name, "rule", "no match", attempts=[tried])
        losses = []
        for words in tried.matches[:MOST_LOSSES]:
            over = [slot.name for slot in self.slots_in(words)]
            fate = f"the parse has them as {', '.join(over)}" if over else "no slot takes them"
            if rule not in self.bench.nets.by_rule:
                fate = "no frame leads to it; list it under a frame's slots"
            losses.append(Loss(words, None, f"{rule.name} matches these words, but {fate}"))
        return WhyNot(name, "rule", "lost", losses)
