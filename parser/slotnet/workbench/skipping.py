"""Why a parse skips a word, and so why a slot lacks one of the values that were said."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from slotnet.derivation import reasons
from slotnet.errors import did_you_mean
from slotnet.spans import Slot
from slotnet.values.forms import plain, shown
from slotnet.words.text import is_mark, key_of, phrase_keys
from slotnet.workbench.attempts import Attempt, attempt_at
from slotnet.workbench.finding import uses
from slotnet.workbench.inquiry import MOST_LOSSES, Inquiry, Loss, WhyNot
from slotnet.workbench.inspection import Hit, Inspector
from slotnet.workbench.sources import used_by
from slotnet.workbench.spans import Stretch

_MOST_ATTEMPTS = 3
_MOST_RULES = 4
_MOST_WORDS_TRIED = 40
_CORRECTED = "a correction replaced it"
_STUMBLES = {
    "filler": "it is a filler",
    "repeat": "it is the first copy of a repeat",
    "cut-off": "it is taken for a word that was cut off",
}


def _is_named(slot: Slot, name: str) -> bool:
    return f".{name}." in f".{slot.name}." or slot.tree.name == name


class Skips:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry, self._bench, self._sentence = inquiry, inquiry.bench, inquiry.sentence
        words = inquiry.sentence.words
        self._positions = [
            at
            for at, word in enumerate(words)
            if word.text and not is_mark(word.text) and not (at and words[at - 1].is_joint)
        ]
        """Where each word starts, without punctuation and the later parts of a word."""
        rejection = inquiry.parse.rejection
        parse = inquiry.parse if rejection is None else rejection.parse
        starts = {span.start for span in parse.skipped}
        self._skipped = {at for at in self._positions if words[at].start in starts}

    def about_words(self, phrase: str) -> WhyNot | None:
        """`None` if the text does not have them."""
        keys, places = phrase_keys(phrase), self._positions
        said = [key_of(self._sentence.whole_word(at).text) for at in places]
        starts = [at for at in range(len(said)) if keys and said[at : at + len(keys)] == keys]
        found = sorted({one for at in starts for one in places[at : at + len(keys)]})
        if not found:
            return None
        skipped = [at for at in found if at in self._skipped][:MOST_LOSSES]
        answer = WhyNot(phrase, "word", "skipped" if skipped else "present")
        for position in skipped or found[:MOST_LOSSES]:
            causes = self._causes(position) if skipped else self._readers(position)
            given = [(str(one.words), one.reason) for one in answer.losses]
            answer.losses += [one for one in causes if (str(one.words), one.reason) not in given]
        if rejection := self._inquiry.parse.rejection:
            answer.verdict = "skipped"
            reason = f"the utterance is out of domain: {rejection.reason}"
            answer.losses.insert(0, Loss(None, None, reason))
        unmatched = [at for at in skipped if not (self._hits_over(at) or self._role(at))]
        if unmatched:
            nets = self._bench.nets
            tried = self._attempts([*nets.slot_nets, *nets.evoking_nets.values()], unmatched)
            likely = [one for one in tried if not self._starts_in_a_slot(one)]
            answer.attempts = (likely or tried)[:_MOST_ATTEMPTS]
        return answer

    def with_misses(self, answer: WhyNot) -> WhyNot:
        """The answer for a slot that is present, with what it has and what it may have missed."""
        inquiry = self._inquiry
        if answer.verdict != "present" or answer.kind == "frame":
            return answer
        slots = [
            slot
            for frame in inquiry.parse.frames
            for slot in frame.slots
            if _is_named(slot, answer.name)
        ]
        corrected = [one for one in self._corrected() if _is_named(one, answer.name)]
        last = answer.name.rpartition(".")[2]
        spans = [
            slot.tree
            if slot.tree.name == last
            and not any(slot.tree.start <= one.start < slot.tree.end for one in corrected)
            else slot
            for slot in slots
        ]
        answer.read = list({Stretch(one.text, one.start, one.end): None for one in spans})
        answer.read.sort(key=lambda words: words.start)
        roots = {hit.root for _, hit in inquiry.best.taken if self._overlaps(hit, answer.read)}
        missed = [
            hit
            for hit in inquiry.hits
            if hit.root in roots
            and not self._overlaps(hit, answer.read)
            and not (inquiry.is_taken(hit) and inquiry.slots_in(inquiry.words(hit)))
        ]
        may_repeat = any(inquiry.may_repeat(slot.name) for slot in slots)
        missed = [hit for hit in missed if may_repeat or inquiry.is_taken(hit)]
        gone = [Stretch(one.text, one.start, one.end) for one in corrected]
        missed = [hit for hit in missed if not self._overlaps(hit, gone)]
        answer.losses = [Loss(words, None, _CORRECTED) for words in gone] + [
            Loss(inquiry.words(hit), *inquiry.why_lost(hit)) for hit in inquiry.longest(missed)
        ]
        if may_repeat and roots:
            answer.losses += self._taken_by_others(answer, roots)
            self._add_unmatched(answer, [self._bench.nets.slot_nets[root] for root in roots])
        return answer

    def _corrected(self) -> list[Slot]:
        """The values that were replaced inside a match which is in the parse."""
        inquiry = self._inquiry
        kept = [inquiry.words(hit) for _, hit in inquiry.best.taken]
        kept = [words for words in kept if inquiry.slots_in(words)]
        return [
            slot
            for frame in inquiry.parse.frames
            for slot in frame.replaced
            if any(words.start <= slot.start < words.end for words in kept)
        ]

    def _taken_by_others(self, answer: WhyNot, roots: set[int]) -> list[Loss]:
        """The later values that the slot has words for, where only another slot matches."""
        rules = [self._bench.slots[root] for root in roots]
        for rule in rules:
            rules += [one for one in used_by(rule.alternatives) if one not in rules]
        names, losses = {rule.name for rule in rules}, []
        later = [
            (slot.name, Stretch(slot.text, slot.start, slot.end))
            for frame in self._inquiry.parse.frames
            for slot in frame.slots
            if slot.start >= answer.read[0].end and isinstance(slot.value, str)
        ]
        own = [hit for hit in self._inquiry.hits if hit.root in roots]
        for path, words in later[:_MOST_WORDS_TRIED]:
            if any(self._overlaps(hit, [words]) for hit in own):
                continue
            if any(
                use.rule in names and use.phrase[0] != "/" for use in uses(self._bench, words.text)
            ):
                reason = f"it went to {path}, and {answer.name} does not match there"
                losses.append(Loss(words, None, reason))
        return losses

    def _add_unmatched(self, answer: WhyNot, nets: list[int]) -> None:
        """The skipped words at which the nets got stuck, and the others that could be a value."""
        unmatched = [
            at for at in sorted(self._skipped) if not (self._hits_over(at) or self._role(at))
        ][:_MOST_WORDS_TRIED]
        answer.attempts = self._attempts(nets, unmatched)[:_MOST_ATTEMPTS]
        unknown = [at for at in unmatched if self._sentence.words[at].is_foreign]
        others = self._attempts(self._bench.nets.slot_nets, unknown)
        # A word at which another slot was waiting is more likely a value of that one.
        stops = [one.stopped_at for one in answer.attempts]
        stops += [one.stopped_at for one in others if one.read and self._is_unread(one.read)]
        for position in unknown:
            word = self._sentence.whole_word(position)
            if word not in stops:
                answer.losses.append(Loss(word, None, self._where_written(position)))
        del answer.losses[MOST_LOSSES:]

    def _is_unread(self, words: Stretch) -> bool:
        return not any(self._overlaps(hit, [words]) for _, hit in self._inquiry.best.taken)

    def _starts_in_a_slot(self, tried: Attempt) -> bool:
        """Whether it read words that another slot has."""
        inquiry, names = self._inquiry, self._bench.root_names
        others = [hit for _, hit in inquiry.best.taken if names[hit.root] != tried.rule]
        return tried.read is not None and any(self._overlaps(hit, [tried.read]) for hit in others)

    def _overlaps(self, hit: Hit, stretches: list[Stretch]) -> bool:
        words = self._inquiry.words(hit)
        return any(one.start < words.end and words.start < one.end for one in stretches)

    def _hits_over(self, position: int) -> list[Hit]:
        return [hit for hit in self._inquiry.hits if hit.start <= position < hit.end]

    def _readers(self, position: int) -> Iterator[Loss]:
        inquiry, word = self._inquiry, self._sentence.whole_word(position)
        frames = (inquiry.best.parse if inquiry.parse.rejection else inquiry.parse).frames
        slots = [s for frame in frames for s in frame.slots if s.start <= word.start < s.end]
        taken = [hit for _, hit in inquiry.best.taken if hit.start <= position < hit.end]
        corrected = [one for one in self._corrected() if one.start <= word.start < one.end]
        if slots and self._is_before_edit(position, slots[0]):
            outcome = f"a correction after it makes the value {shown(plain(slots[0].value))}"
            yield Loss(word, None, f"{slots[0].name} reads it, and {outcome}")
        elif slots:
            yield Loss(word, None, f"it fills {slots[0].name}")
        elif corrected:
            yield Loss(word, None, f"{corrected[0].name} reads it, but {_CORRECTED}")
        elif taken:
            name, words = self._bench.root_names[taken[0].root], inquiry.words(taken[0])
            has_no_value = name in self._bench.slot_names and not inquiry.slots_in(words)
            fate = f", but {inquiry.why_lost(taken[0]).text}" if has_no_value else ""
            yield Loss(word, None, f"{name} reads {words}{fate}")
        for frame in [] if slots or taken else frames:
            if frame.evoked_by and frame.evoked_by.start <= word.start < frame.evoked_by.end:
                yield Loss(word, None, f'"{frame.evoked_by.text}" evokes {frame.name}')

    def _is_before_edit(self, position: int, slot: Slot) -> bool:
        """What a correction replaces inside a value has no slot of its own to show that."""
        edits = self._skipped.intersection(self._inquiry.inspector.edits())
        return any(position < at and self._sentence.words[at].start < slot.end for at in edits)

    def _causes(self, position: int) -> Iterator[Loss]:
        inquiry, word = self._inquiry, self._sentence.whole_word(position)
        role, hits = self._role(position), inquiry.longest(self._hits_over(position))
        if role:
            yield Loss(word, None, role)
        for hit in hits[:_MOST_ATTEMPTS]:
            name, words = self._bench.root_names[hit.root], inquiry.words(hit)
            if not inquiry.is_taken(hit):
                step, reason = inquiry.why_lost(hit)
                yield Loss(words, step, f"{name} matches, but {reason}")
            elif inquiry.parse.method == "precise" and inquiry.parse.frames:
                yield Loss(words, None, f"{name} matches, but the precise parse is used")
            elif not role:
                yield Loss(word, None, f"{name} passes over it inside {words}")
        if not (role or hits):
            yield Loss(word, None, self._where_written(position))

    def _role(self, position: int) -> str | None:
        """What the word does, though no slot reads it."""
        inspector, names = self._inquiry.inspector, self._bench.tables.frame_names
        word = self._sentence.words[position]
        for start, end in inspector.fillers():
            if start <= position < end:
                return _STUMBLES[inspector.kind_of_skip(start)]
        for doubt in self._inquiry.parse.doubts:
            is_denial = doubt.reason in (reasons.NEGATED, reasons.WITHDRAWN)
            if is_denial and doubt.start <= word.start < doubt.end:
                return f"no rule reads it, but {doubt.message}"
        if any(start <= position < end for start, end in inspector.edits().items()):
            return "it is an editing phrase, which lets a later value replace an earlier one"
        if any(start <= position < end for _, start, end in inspector.cues()[1]):
            return "it is a cue, which weighs in the choice of a request and fills no slot"
        for one in inspector.evocations():
            if one.start <= position < one.end:
                return f"it can evoke {names[one.frame]}, but the parse starts no such frame here"
        if position in inspector.separators():
            return "it is a separator, which may start a new frame and fills no slot"
        return None

    def _where_written(self, position: int) -> str:
        """For a word that no match covers."""
        word = self._sentence.whole_word(position).text
        found = uses(self._bench, word)
        if word.isalpha():  # A pattern for any word says nothing of this one.
            found = [use for use in found if use.phrase[0] != "/" or key_of(word) in use.phrase]
        rules = list(dict.fromkeys(use.rule for use in found))
        listed = ", ".join(rules[:_MOST_RULES]) + " and others" * (len(rules) > _MOST_RULES)
        if not rules:
            is_foreign = self._sentence.words[position].is_foreign
            hint = did_you_mean(word, filter(None, self._bench.tables.words)) if is_foreign else ""
            return f"no rule or list has this word{'; ' * bool(hint)}{hint}"
        if self._sentence.words[position].symbols:
            phrases = list(dict.fromkeys(use.phrase.strip('"') for use in found))
            is_part = all(len(phrase_keys(one)) > 1 and one[0] != "/" for one in phrases)
            within = f' only as a part of "{phrases[0]}"{" and the like" * bool(phrases[1:])}'
            return f"it is written in {listed}{within * is_part}, but no slot matches here"
        return f"it is written only in {listed}, to which no frame leads"

    @cached_property
    def _tracer(self) -> Inspector:
        inspector = Inspector(self._bench.nets.parser)
        inspector.read(self._inquiry.text, **self._inquiry.options)
        return inspector

    def _attempts(self, nets: Iterable[int], positions: list[int]) -> list[Attempt]:
        """Those that only a condition stopped come first, and then those that read most."""
        tries = [
            attempt_at(self._bench.nets, self._tracer, self._sentence, net, position)
            for net in dict.fromkeys(nets)
            for position in positions
        ]
        distinct = [one for at, one in enumerate(tries) if one and one not in tries[:at]]
        return sorted(
            distinct,
            key=lambda one: (not one.obstacles, -len(one.read.text) if one.read else 0),
        )
