"""Last touches to a draft, for whoever reads it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from itertools import chain

from slotnet.grammar.domain import Domain
from slotnet.learning.cues import Cues
from slotnet.learning.patterns import Side
from slotnet.learning.sentences import Words
from slotnet.learning.slots import SlotLearner
from slotnet.words.text import phrase_keys
from slotnet.workbench.net_checks import Tie, tied_slots
from slotnet.workbench.nets import Nets

_RARE = 2


def merge_lists(learner: SlotLearner, cues: Mapping[str, Cues]) -> None:
    """Put word-like entries back among the others, if no rule came to tell them apart."""
    phrases = [one for own in cues.values() for one in chain(own.weighted, own.free, *own.ranked)]
    told_apart = set()
    for reader in learner.readers:
        for pattern in reader.patterns:
            parts = Counter((one.path, one.word_class) for one in reader.sources_of(pattern))
            told_apart |= {
                one for (_, one), count in parts.items() if count == 1 and not reader.is_open
            }
            tested = (
                them for (side, _), them in pattern.items() if side not in (Side.SOURCE, Side.FRAME)
            )
            phrases += [learner.phrases.symbols[number] for them in tested for number in them]
    named = {learner.class_of_symbol.get(symbol) for phrase in phrases for symbol in phrase}
    for word_class in learner.classes:
        if word_class not in told_apart and word_class not in named:
            word_class.word_like = set()


def settle_ties(learner: SlotLearner, domain: Domain) -> None:
    """Where only file order decides, drop the stray entry, or else make the loser a fallback."""
    nets = Nets(domain)
    open_slots = {reader.slot for reader in learner.readers if reader.is_open and reader.patterns}
    for tie in list(tied_slots(nets)):
        # The example may be another way to say an entry, as "555" is for "five fifty five".
        frames = nets.parser.parse(tie.example, frames=tie.frames[:1]).frames
        phrases = [tie.example, *(str(slot.value) for frame in frames for slot in frame.slots)]
        if not any(_drop_stray_entry(learner, tie, tuple(phrase_keys(one))) for one in phrases):
            for frame in tie.frames:
                # A wildcard would swallow the words of a slot that does not count.
                if open_slots.isdisjoint(learner.frames[frame]):
                    learner.fallbacks[frame].add(tie.second)


def _drop_stray_entry(learner: SlotLearner, tie: Tie, words: Words) -> bool:
    slots = tie.first, tie.second
    own = [one for one in learner.classes if len(one.paths) == 1 and one.paths[0].slot in slots]
    rare = [one for one in own if words in one.counts and one.counts[words] <= _RARE]
    if rare:
        min(rare, key=lambda one: one.counts[words]).counts[words] = 0
    return bool(rare)
