"""Draw a parse on a terminal: the sentence with its slots in colour, then its tree.

The picture is joined as one string, since rich's `Tree` takes fifty times as long as parsing, and
its segments five times. rich still says what the terminal can show, and spells the styles.
"""

from __future__ import annotations

from bisect import bisect
from functools import lru_cache
from operator import itemgetter

from rich.console import COLOR_SYSTEMS, Console
from rich.style import Style
from rich.text import Text

from slotnet.cli.terminal import printable
from slotnet.formats.unsaid import Place, Unsaid, UnsaidValue, place_of
from slotnet.parser import Parser
from slotnet.results import Frame, Parse
from slotnet.routing import Router
from slotnet.spans import Node, Slot
from slotnet.values.forms import shown

_COLOURS = ("cyan", "green", "magenta", "yellow", "blue", "red")
_GUIDES, _ASCII_GUIDES = ("├── ", "└── ", "│   "), ("|-- ", "`-- ", "|   ")
_DEEPEST_INDENT = 48
_printable_name = lru_cache(maxsize=4096)(printable)

_Stretch = tuple[int, int, str]
"""A stretch of the sentence has a start, an end and the code of its style."""


def draw_parses(parses: list[Parse], parser: Parser | None = None, end: str = "\n") -> None:
    """With their parser, the values that were not said in their frames are shown too."""
    console = Console()
    domains = parser.domains if isinstance(parser, Router) else {None: parser}
    drawing = _Drawing(console, {name: Unsaid(one.tables) for name, one in domains.items() if one})
    for parse in parses:
        drawing.add(parse, end)
        for place, runner_up in enumerate(parse.runners_up, start=1):
            drawing.add_note(f"runner-up {place}")
            drawing.add(runner_up, end)
    picture = "".join(drawing.pieces)
    if console.legacy_windows:  # It obeys no codes, so rich has to set each style by a call.
        console.print(Text.from_ansi(picture), soft_wrap=True, end="")
    else:
        console.file.write(picture)
        console.file.flush()


def _code(console: Console, name: str) -> str:
    """The code starts a style. It is empty where the terminal cannot show the style."""
    style = Style.parse(name).without_color if console.no_color else Style.parse(name)
    system = COLOR_SYSTEMS.get(console.color_system or "")
    return style.render(" ", color_system=system).partition(" ")[0]


def _uncovered(start: int, end: int, code: str, covers: list[_Stretch]) -> list[_Stretch]:
    """These parts of a stretch lie outside the covers, which are in order and apart."""
    parts = []
    first = bisect(covers, start, key=itemgetter(1))
    for cover_start, cover_end, _ in covers[first : bisect(covers, (end,), first)]:
        if start < cover_start:
            parts.append((start, cover_start, code))
        start = cover_end
    return [*parts, (start, end, code)] if start < end else parts


class _Drawing:
    """A drawing gathers pieces of text. All that comes from a user goes through `printable`."""

    def __init__(self, console: Console, unsaid: dict[str | None, Unsaid]) -> None:
        self._unsaid = unsaid
        """By domain."""
        self.pieces: list[str] = []
        guides = _ASCII_GUIDES if console.options.ascii_only else _GUIDES
        self._fork, self._last_fork, self._trunk = guides
        self._dim, self._bold, self._struck, self._italic = (
            _code(console, name) for name in ("dim", "bold", "strike", "italic")
        )
        self._plain = "\x1b[0m" if self._bold else ""
        self._warning = _code(console, "yellow")
        self._colours = [_code(console, name) for name in _COLOURS]
        self._underlined = [_code(console, f"underline {name}") for name in _COLOURS]
        # The rest is about the parse that is being drawn.
        self._text = ""
        self._slot_at: dict[int, Slot] = {}
        self._replaced_at: dict[int, Slot] = {}
        self._excluded: set[int] = set()
        """The starts of those among them that are ruled out, and not replaced."""
        self._colour_of: dict[str, int] = {}
        self._notes: dict[Place, list[UnsaidValue]] = {}
        self._shared: set[int] = set()
        """The starts of the values that went to inner frames in which they were not said."""

    def add(self, parse: Parse, end: str) -> None:
        frames = parse.frames
        self._text = printable(parse.text)
        self._slot_at, self._replaced_at, self._colour_of = {}, {}, {}
        self._excluded.clear()
        slot_at, colour_of = self._slot_at, self._colour_of
        for frame in frames:
            for slot in frame.slots:
                slot_at[slot.start] = slot
                colour_of.setdefault(slot.name, len(colour_of) % len(_COLOURS))
            for slot in frame.replaced:
                self._replaced_at[slot.start] = slot
            for slot in frame.excluded:
                self._replaced_at[slot.start] = slot
                self._excluded.add(slot.start)
        self.pieces.append(f"{self._styled_sentence(parse) if self._plain else self._text}\n")
        if parse.domain is not None:
            self.add_note(f"in {parse.domain}")
        unsaid = self._unsaid.get(parse.domain)
        for frame in frames:
            self._notes = {} if unsaid is None else unsaid.of_frame(frame)
            self._shared = {one.start for own in self._notes.values() for one in own}
            self._add_frame(frame)
        notes = [f'"{heard.text}" read as "{said}"' for heard, said in parse.substituted]
        if parse.method == "precise":
            notes.insert(0, f"precise, with a penalty of {parse.penalty:g}")
        if frames and notes:
            self.add_note(", ".join(notes))
        if parse.rejection is not None:
            self.add_note("out of domain: " * (parse.method == "robust") + parse.rejection.reason)
        elif not frames:
            self.add_note("not parsed" if parse.error else "no frames")
        for doubt in parse.doubts if parse.rejection is None else ():
            self.pieces.append(
                f"{self._warning}doubt:{self._warning and self._plain} {printable(doubt.message)}\n"
            )
        self.pieces.append(end)

    def add_note(self, note: str) -> None:
        self.pieces.append(f"{self._note(note)}\n")

    def _note(self, note: str) -> str:
        return f"{self._italic}{printable(note)}{self._plain}"

    def _styled_sentence(self, parse: Parse) -> str:
        """A slot is drawn over an evoking phrase, and either over a word that it skips."""
        text, plain, dim = self._text, self._plain, self._dim
        slots = [
            (start, slot.end, self._underlined[self._colour_of[slot.name]])
            for start, slot in self._slot_at.items()
        ]
        for start, slot in self._replaced_at.items():
            slots.append((start, slot.end, self._struck))
        slots.sort()
        stretches = slots.copy()
        for frame in parse.frames:
            if (phrase := frame.evoked_by) is not None:
                stretches += _uncovered(phrase.start, phrase.end, self._bold, slots)
        stretches += [(word.start, word.end, dim) for word in parse.skipped]
        stretches.sort(key=itemgetter(0))
        pieces, drawn = [], 0
        for start, end, code in stretches:
            if end > drawn:
                if start < drawn:  # The evoking phrases of two frames may overlap.
                    start = drawn
                pieces.append(f"{text[drawn:start]}{code}{text[start:end]}{plain}")
                drawn = end
        return "".join(pieces) + text[drawn:]

    def _add_frame(self, frame: Frame) -> None:
        line = f"{self._bold}{_printable_name(frame.name)}{self._plain}"
        if (phrase := frame.evoked_by) is not None:
            line += f'{self._dim}  "{self._text[phrase.start : phrase.end]}"{self._plain}'
        if frame.confidence is not None:
            line += self._note(f"  {frame.confidence:.0%}")
        self.pieces.append(line + "\n")
        self._add_nodes(frame.trees, "", self._notes.get(None))

    def _add_nodes(self, nodes: list[Node], indent: str, unsaid: list[UnsaidValue] | None) -> None:
        for node in nodes:
            is_last, start = node is nodes[-1] and not unsaid, node.start
            fork, name = self._last_fork if is_last else self._fork, _printable_name(node.name)
            if node.holds_value and (
                slot := self._slot_at.get(start) or self._replaced_at.get(start)
            ):
                self.pieces.append(f"{indent}{fork}{name}{self._value(slot)}\n")
                continue
            line = f'{indent}{fork}{name}{self._dim}  "{self._text[start : node.end]}"{self._plain}'
            if len(indent) >= _DEEPEST_INDENT:
                self.pieces.append(line + " ...\n")
            else:
                self.pieces.append(line + "\n")
                below = indent + ("    " if is_last else self._trunk)
                notes = self._notes.get(place_of(node)) if self._notes else None
                self._add_nodes(node.children, below, notes)
        for number, one in enumerate(unsaid or (), start=1):
            fork = self._last_fork if number == len(unsaid or ()) else self._fork
            value = printable(f"{one.key} = {one.value}")
            self.pieces.append(f"{indent}{fork}{value}{self._note(f' ({one.source})')}\n")

    def _value(self, slot: Slot) -> str:
        is_replaced = slot.start in self._replaced_at
        line, value = "", slot.value if type(slot.value) is str else shown(slot.value)
        if slot.value is not None:
            code = self._struck if is_replaced else self._colours[self._colour_of[slot.name]]
            line = f" = {code}{printable(value)}{code and self._plain}"
        if value.lower() != slot.text.lower():
            line += f'{self._dim}  "{self._text[slot.start : slot.end]}"{self._plain}'
        if slot.near:
            line += self._note(" (near)")
        if slot.confidence is not None:
            line += self._note(f"  {slot.confidence:.0%}")
        if slot.error:
            line += self._note(f" ({slot.error})")
        if is_replaced:
            line += " (excluded)" if slot.start in self._excluded else " (replaced)"
        elif slot.start in self._shared:
            line += self._note(" (shared)")
        return line
