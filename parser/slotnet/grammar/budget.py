"""The one budget of work and memory for loading a domain.

Work that is in step with the text of the files is bounded by their size. All other work is counted
in *steps*, each of a few microseconds and a few hundred bytes. A domain starts with a fixed number
of steps and earns more by what is written in it, so a large one loads, while a small one that
multiplies itself is soon refused.
"""

from __future__ import annotations

from collections.abc import Hashable

from slotnet.errors import GrammarError, Place
from slotnet.limits import LOAD_STEPS, LOAD_STEPS_PER_TOKEN, MAX_GRAMMAR_CHARACTERS

_FREE_USES = 4
"""A slot's rule may be built this often: whole, and without the carriers at either end or both."""


class BudgetError(GrammarError):
    """A domain past the budget. Not even `check` reads on after it."""


class Budget:
    """The steps that one domain has left."""

    def __init__(self) -> None:
        self.steps_left = LOAD_STEPS
        self._characters = 0
        self._uses: dict[Hashable, int] = {}

    def copy(self) -> Budget:
        """A budget that goes on from here, since the workbench compiles one domain many times."""
        other = Budget()
        other.steps_left = self.steps_left
        return other

    def count_text(self, start: Place) -> None:
        """Refuse a grammar or a YAML file before it is read, if there is too much of them."""
        self._characters += len(start.source.text)
        if self._characters > MAX_GRAMMAR_CHARACTERS:
            raise BudgetError(
                start,
                f"the Lark and YAML files have more than {MAX_GRAMMAR_CHARACTERS:,} characters",
                "put long lists in files of their own",
            )

    def earn(self, tokens: int) -> None:
        self.steps_left += tokens * LOAD_STEPS_PER_TOKEN

    def spend(self, steps: int, place: Place, advice: str) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise BudgetError(place, "this grows past the limit on the work of loading", advice)

    def spend_on_reuse(self, used: Hashable, steps: int, place: Place, advice: str) -> None:
        """The first few uses of something are free, since they are in step with its size."""
        self._uses[used] = self._uses.get(used, 0) + 1
        if self._uses[used] > _FREE_USES:
            self.spend(steps, place, advice)
