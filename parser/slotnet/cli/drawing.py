"""Draw a parse on a terminal: the sentence with its slots in colour, then its tree.

It is drawn as rich's segments, since laying out a `Tree` takes fifty times as long as parsing.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from slotnet.cli.terminal import printable
from slotnet.results import Frame, Parse
from slotnet.spans import Node, Slot, Span
from slotnet.values.forms import shown

_COLOURS = [Style(color=name) for name in ("cyan", "green", "magenta", "yellow", "blue", "red")]
_BOLD, _DIM, _NOTE = Style(bold=True), Style(dim=True), Style(italic=True)
_STRUCK, _UNDERLINED = Style(strike=True), Style(underline=True)
_LINE_END = Segment("\n")
_DEEPEST = 12


def draw_parses(parses: list[Parse], end: str = "\n") -> None:
    console = Console()
    guides = ("|-- ", "`-- ", "|   ") if console.options.ascii_only else ("├── ", "└── ", "│   ")
    segments: list[Segment] = []
    for parse in parses:
        segments += *_Drawing(parse, guides).segments(), Segment(end)
        for place, runner_up in enumerate(parse.runners_up, start=1):
            segments += Segment(f"runner-up {place}", _NOTE), _LINE_END
            segments += *_Drawing(runner_up, guides).segments(), Segment(end)
    console.print(Segments(segments), crop=False, end="")


class _Drawing:
    def __init__(self, parse: Parse, guides: tuple[str, str, str]) -> None:
        self._parse = parse
        self._fork, self._last_fork, self._trunk = guides
        self._slots = {slot.start: slot for frame in parse.frames for slot in frame.slots}
        self._replaced = {slot.start: slot for frame in parse.frames for slot in frame.replaced}
        names = dict.fromkeys(slot.name for slot in self._slots.values())
        self._colours = dict(zip(names, cycle(_COLOURS)))

    def segments(self) -> Iterator[Segment]:
        yield from self._sentence()
        if self._parse.domain is not None:
            yield from (Segment(f"in {printable(self._parse.domain)}", _NOTE), _LINE_END)
        for frame in self._parse.frames:
            yield from self._frame(frame)
        if self._parse.is_good:
            changes = [
                f', "{heard.text}" read as "{said}"' for heard, said in self._parse.substituted
            ]
            note = f"precise, with a penalty of {self._parse.penalty:g}{''.join(changes)}"
            yield from (Segment(printable(note), _NOTE), _LINE_END)
        if self._parse.rejection is not None:
            heading = "out of domain: " * (self._parse.method == "robust")
            yield Segment(heading + printable(self._parse.rejection.reason), _NOTE)
            yield _LINE_END
        elif not self._parse.frames:
            yield Segment("not parsed" if self._parse.error else "no frames", _NOTE)
            yield _LINE_END
        if not self._parse.exact:
            yield Segment("the search was cut short, so a better parse may exist", _NOTE)
            yield _LINE_END

    def _sentence(self) -> Iterator[Segment]:
        text = printable(self._parse.text)
        styled: list[tuple[Span, Style]] = [(word, _DIM) for word in self._parse.skipped]
        styled += [(phrase, _BOLD) for frame in self._parse.frames if (phrase := frame.evoked_by)]
        styled += [(slot, _STRUCK) for slot in self._replaced.values()]
        styled += [(slot, self._colours[slot.name] + _UNDERLINED) for slot in self._slots.values()]
        styles: list[Style | None] = [None] * len(text)
        for span, style in styled:  # A slot is drawn over an evoking phrase that it overlaps.
            styles[span.start : span.end] = [style] * len(span.text)
        start = 0
        for end in range(1, len(text) + 1):
            if end == len(text) or styles[end] is not styles[start]:
                yield Segment(text[start:end], styles[start])
                start = end
        yield _LINE_END

    def _frame(self, frame: Frame) -> Iterator[Segment]:
        yield Segment(printable(frame.name), _BOLD)
        if phrase := frame.evoked_by:
            yield _quoted(phrase)
        yield from _confidence(frame.confidence)
        yield _LINE_END
        yield from self._nodes(frame.trees, "")

    def _nodes(self, nodes: list[Node], indent: str) -> Iterator[Segment]:
        for node in nodes:
            is_last = node is nodes[-1]
            yield Segment(
                indent + (self._last_fork if is_last else self._fork) + printable(node.name)
            )
            slot = self._slots.get(node.start) or self._replaced.get(node.start)
            if node.holds_value and slot:
                yield from self._value(slot)
            elif len(indent) >= _DEEPEST * len(self._trunk):
                yield from (_quoted(node), Segment(" ..."), _LINE_END)
            else:
                yield from (_quoted(node), _LINE_END)
                yield from self._nodes(node.children, indent + ("    " if is_last else self._trunk))

    def _value(self, slot: Slot) -> Iterator[Segment]:
        is_replaced = slot.start in self._replaced
        value = shown(slot.value)
        if slot.value is not None:
            yield Segment(" = ")
            yield Segment(printable(value), _STRUCK if is_replaced else self._colours[slot.name])
        if value.lower() != slot.text.lower():
            yield _quoted(slot)
        if slot.near:
            yield Segment(" (near)", _NOTE)
        yield from _confidence(slot.confidence)
        if slot.error:
            yield Segment(f" ({printable(slot.error)})", _NOTE)
        yield Segment(" (replaced)\n" if is_replaced else "\n")


def _confidence(share: float | None) -> Iterator[Segment]:
    if share is not None:
        yield Segment(f"  {share:.0%}", _NOTE)


def _quoted(span: Span) -> Segment:
    return Segment(f'  "{printable(span.text)}"', _DIM)
