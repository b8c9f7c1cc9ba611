"""Decide what may come twice, and which dotted labels are the parts of one inner frame.

The words of `pizza.size` and `pizza.topping` are matched apart. As two matches of a slot `pizza`
they would be two pizzas, so `pizza` becomes an inner frame that gathers them.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from typing import TypeVar

from slotnet.learning.common_rules import FILE_OF, bundled_names
from slotnet.learning.patterns import Side
from slotnet.learning.slots import SlotLearner
from slotnet.learning.word_classes import Path

_REPEATABLE_FROM = 0.003
"""What comes twice less often than this does so by a slip."""
_Name = TypeVar("_Name", bound=Hashable)


def repeated(learner: SlotLearner, name_of: Callable[[Path], _Name]) -> set[_Name]:
    """The names that a sentence may have twice."""
    counts: Counter[_Name] = Counter()
    repeats: Counter[_Name] = Counter()
    for sentence in learner.sentences:
        counts.update(name_of(Path.of(one)) for _, _, one in sentence.placed())
        own = Counter(name_of(Path.of(one)) for one in sentence.values)
        repeats.update(name for name in own if own[name] > 1)
    return {name for name in repeats if repeats[name] >= _REPEATABLE_FROM * counts[name]}


def gathered_slots(learner: SlotLearner, language: str) -> set[str]:
    """The slots whose parts are said together, and that can be one frame in every request."""
    leaves: dict[tuple[int, str], set[str]] = defaultdict(set)
    unfit = {*learner.frames, *(slot for own in learner.fallbacks.values() for slot in own)}
    for number, sentence in enumerate(learner.sentences):
        for path in map(Path.of, sentence.values):
            leaves[number, path.slot].add(path.leaf)
            unfit.add(path.leaf if path.leaf and path.has_value else path.slot)
    for reader in learner.readers:
        if any((Side.FRAME, True) in pattern for pattern in reader.patterns):
            unfit.add(reader.slot[0])
    items = {item for one in learner.classes for form in one.forms for item in form}
    unfit |= bundled_names(language, items & FILE_OF.keys())
    together = {slot for (_, slot), own in leaves.items() if len(own) > 1}
    return {slot for slot in together - unfit if slot.isidentifier() and slot[0] != "_"}
