"""The one budget of work and memory that all stages of a parse draw on."""

from slotnet.errors import LimitError
from slotnet.limits import MAX_PARSE_STEPS
from slotnet.support.records import Store

INSTALMENT = 1 << 16


class Budget:
    """Work is counted in *steps*, each about as long as following one arc of a net."""

    def __init__(self) -> None:
        self.store = Store()
        self.left = INSTALMENT
        """Of the current instalment. A hot loop may count it down, and call `renew` below 0."""
        self._spent = 0

    def begin(self) -> None:
        self.left, self._spent = INSTALMENT, 0

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            self.renew()

    def charge(self, steps: int) -> None:
        """`spend`, for the modules that are not compiled."""
        self.spend(steps)

    def renew(self) -> None:
        self._spent += INSTALMENT - self.left
        self.left = INSTALMENT
        if self._spent > MAX_PARSE_STEPS:
            raise LimitError(
                f"parsing the utterance takes more than {MAX_PARSE_STEPS:,} steps; "
                "split it, or bound the rule that repeats"
            )
        self.store.let_signals_in()

    def is_light(self) -> bool:
        """Whether the parse took so little work that its arrays cannot have grown much."""
        return self._spent == 0
