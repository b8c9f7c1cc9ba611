"""What `check` reports."""

from dataclasses import dataclass

from slotnet.errors import GrammarError, Place


@dataclass(frozen=True)
class Finding:
    place: Place
    severity: str
    """One of "error" or "warning"; and in an editor, "note"."""
    kind: str
    message: str
    suggestion: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}: {self.with_advice()}"

    def with_advice(self) -> str:
        return f"{self.message}; {self.suggestion}" if self.suggestion else self.message


def warning(place: Place, kind: str, message: str, suggestion: str = "") -> Finding:
    return Finding(place, "warning", kind, message, suggestion)


def finding_of(fault: GrammarError) -> Finding:
    kind = "undefined" if "no rule named" in fault.message else "invalid"
    return Finding(fault.place, "error", kind, fault.message, fault.suggestion)
