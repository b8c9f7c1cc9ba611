"""Draw a parse on a terminal: the sentence with its slots in colour, then its tree."""

from __future__ import annotations

from itertools import cycle

from rich.console import Console
from rich.text import Text
from rich.tree import Tree

from slotnet.cli.terminal import printable
from slotnet.results import Frame, Node, Parse, Slot

_COLOURS = ("cyan", "green", "magenta", "yellow", "blue", "red")
_DEEPEST = 12


def draw_parses(parses: list[Parse]) -> None:
    console = Console(highlight=False)
    for parse in parses:
        _draw(console, parse)
        for place, runner_up in enumerate(parse.runners_up, start=1):
            console.print(Text(f"runner-up {place}", "italic"))
            _draw(console, runner_up)


def _draw(console: Console, parse: Parse) -> None:
    slots = [slot for frame in parse.frames for slot in frame.slots]
    colours = dict(zip(dict.fromkeys(slot.name for slot in slots), cycle(_COLOURS)))
    sentence = Text(printable(parse.text))
    for word in parse.skipped:
        sentence.stylize("dim", word.start, word.end)
    for frame in parse.frames:
        if frame.evoked_by:
            sentence.stylize("bold", frame.evoked_by.start, frame.evoked_by.end)
        for slot in frame.replaced:
            sentence.stylize("strike", slot.start, slot.end)
    for slot in slots:
        sentence.stylize(f"underline {colours[slot.name]}", slot.start, slot.end)
    console.print(sentence)
    for frame in parse.frames:
        console.print(_frame_tree(frame, colours))
    if not parse.frames:
        console.print(Text("not parsed" if parse.error else "no frames", "italic"))
    if not parse.exact:
        console.print(Text("the search was cut short, so a better parse may exist", "italic"))
    console.print()


def _frame_tree(frame: Frame, colours: dict[str, str]) -> Tree:
    label = Text(printable(frame.name), "bold")
    if frame.evoked_by:
        label = Text.assemble(label, _words(frame.evoked_by.text))
    tree = Tree(label)
    values = {(slot.start, slot.end): _value(slot, colours[slot.name]) for slot in frame.slots}
    values |= {
        (slot.start, slot.end): _value(slot, "strike") + " (replaced)" for slot in frame.replaced
    }
    for node in frame.trees:
        _add_node(tree, node, values, 0)
    return tree


def _add_node(parent: Tree, node: Node, values: dict[tuple[int, int], Text], depth: int) -> None:
    name = printable(node.name)
    value = values.get((node.start, node.end))
    if node.holds_value and value is not None:
        parent.add(Text.assemble(name, " = ", value))
    else:
        branch = parent.add(Text.assemble(name, _words(node.text)))
        if depth == _DEEPEST:
            branch.add(Text("..."))
            return
        for child in node.children:
            _add_node(branch, child, values, depth + 1)


def _value(slot: Slot, style: str) -> Text:
    value = Text(printable(slot.value), style)
    return Text.assemble(
        value, "" if slot.value.lower() == slot.text.lower() else _words(slot.text)
    )


def _words(text: str) -> Text:
    return Text(f'  "{printable(text)}"', "dim")
