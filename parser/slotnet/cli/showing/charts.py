"""Print the matches under the words, and a net's steps."""

from __future__ import annotations

from rich.cells import cell_len, set_cell_size
from rich.console import Console

from slotnet.cli.showing.page import say, say_whole
from slotnet.workbench.charting import Bar, Chart
from slotnet.workbench.tracing import Step

_WIDEST_LABEL = 28
_DEEPEST = 12
_STYLES = {"reads": "cyan", "matches": "green", "stops": "red", "fails": "red", "holds": "yellow"}


def _label(bar: Bar) -> str:
    if bar.kind == "slot":
        label = f"{bar.frame}.{bar.name}" if bar.frame else bar.name
    else:
        label = f"{bar.kind} {bar.name}" if bar.name else f"({bar.kind})"
    return f"+ {label}" if bar.starts_frame else label


def chart(found: Chart) -> None:
    """A sentence that is too wide is shown in parts."""
    console = Console()
    chosen, other, dropped = "=-." if console.options.ascii_only else "\u2588\u2500\u00b7"
    margin = 2 + min(_WIDEST_LABEL, max((cell_len(_label(bar)) for bar in found.bars), default=0))
    widths = [max(1, cell_len(word.text)) for word in found.words]
    for first, end in _parts(widths, console.width - margin):
        words = [word.text or "|" for word in found.words[first:end]]
        say_whole(" " * margin, (" ".join(words), "bold"))
        for bar in found.bars:
            low, high = max(bar.first_word, first), min(bar.end_word, end)
            if low < high:
                offset = sum(widths[first:low]) + low - first
                stroke = (chosen if bar.is_chosen else dropped if bar.dropped else other) * (
                    sum(widths[low:high]) + high - low - 1
                )
                style = "green" if bar.is_chosen else "dim"
                say_whole(
                    (set_cell_size(_label(bar), margin - 1) + " " * (1 + offset) + stroke, style)
                )
    legend = f"{chosen * 2} is in the parse, and {other * 2} is not."
    if any(bar.dropped for bar in found.bars):
        legend += f" {dropped * 2} was dropped before the search."
    if any(bar.starts_frame for bar in found.bars):
        legend += " + starts an inner frame."
    say((legend if found.bars else "Nothing matches.", "dim"))


def _parts(widths: list[int], room: int) -> list[tuple[int, int]]:
    parts = []
    first = used = 0
    for index, width in enumerate(widths):
        if index > first and used + width > room:
            parts.append((first, index))
            first, used = index, 0
        used += width + 1
    return [*parts, (first, len(widths))]


def trace(steps: list[Step]) -> None:
    for step in steps:
        indent = 2 * min(step.depth, _DEEPEST)
        if step.action == "enters":
            say((step.rule, "bold"), f" {step.detail}", indent=indent)
        else:
            say((step.action, _STYLES.get(step.action, "")), f" {step.detail}", indent=indent + 2)
    if not steps:
        say("It reads no word of the sentence. To see it try at the Nth, add --word N.")
