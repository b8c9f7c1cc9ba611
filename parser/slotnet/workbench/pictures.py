"""Draw a net, the rule graph or a parse. Each gives DOT, which `to_svg` lays out."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Container, Hashable
from dataclasses import replace

from slotnet.formats.unsaid import Place, Unsaid, UnsaidValue, place_of
from slotnet.grammar.domain import FrameDefinition
from slotnet.grammar.lark_writer import written
from slotnet.grammar.rules import Expression, Reference, Rule, parts
from slotnet.network.tables import ACCEPT, CALL, CONDITION, FINAL, WORD
from slotnet.results import Parse
from slotnet.spans import Node, Span
from slotnet.values.forms import shown
from slotnet.workbench.bench import Bench
from slotnet.workbench.dot import Graph
from slotnet.workbench.nets import Nets
from slotnet.workbench.sources import identity
from slotnet.workbench.written_frames import written_slots

_MOST_TARGETS = 16
_MOST_LABELS = 8
_BLUE, _GREY = "#1f5fa8", "#777777"
_BOX = {"shape": "box", "style": "rounded"}
_FRAME = {"shape": "box", "style": "filled", "fillcolor": "#ffe9b3"}
_SLOT = {"shape": "box", "style": "rounded,filled", "fillcolor": "#d6e8fa"}
_END = "end"


def draw_net(bench: Bench, name: str) -> str:
    """Words are in quotes, calls in blue, and conditions dashed."""
    rule = bench.rule(name)
    nets = Nets(replace(bench.domain, numerals={}), [rule])
    graph = Graph("LR")
    start = nets.tables.net_start[nets.by_rule[rule]]
    graph.node("name", rule.name, shape="plaintext", fontcolor=_BLUE)
    pending: deque[int | str] = deque([start])
    drawn = set()
    graph.edge("name", start)
    while pending:
        state = pending.popleft()
        if state in drawn:
            continue
        drawn.add(state)
        arcs = [] if isinstance(state, str) else list(nets.arcs(state))
        is_end = state == _END or any(kind == ACCEPT for kind, _, _ in arcs)
        graph.node(
            state, "", shape="doublecircle" if is_end else "circle", width="0.18", height="0.18"
        )
        edges = _edges(nets, arcs)
        for (kind, target), labels in list(edges.items())[:_MOST_TARGETS]:
            style = {CALL: {"color": _BLUE, "fontcolor": _BLUE}, CONDITION: {"style": "dashed"}}
            graph.edge(state, target, label=_some(labels), **style.get(kind, {}))
            pending.append(target)
        if len(edges) > _MOST_TARGETS:
            more = sum(map(len, list(edges.values())[_MOST_TARGETS:]))
            graph.node((state,), f"{more:,} more", shape="plaintext", fontcolor=_GREY)
            graph.edge(state, (state,), color=_GREY)
    return str(graph)


def _edges(nets: Nets, arcs: list[tuple[int, int, int]]) -> dict[tuple[int, int | str], list[str]]:
    """The labels of arcs by their kind and target. All states that only accept are one."""
    edges: dict[tuple[int, int | str], list[str]] = defaultdict(list)
    for kind, label, target in arcs:
        if kind == WORD:
            word = nets.word(label)
            text = word if label in nets.regexes or not word else f'"{word}"'
        elif kind == CONDITION:
            text = written(nets.builder.condition_references[label])
        else:
            text = nets.name(label) if kind == CALL else "(any words)"
        if text and kind != ACCEPT:
            edges[kind, _END if nets.tables.state_kind[target] == FINAL else target].append(text)
    return edges


def _some(labels: list[str]) -> str:
    more = len(labels) - _MOST_LABELS
    return "\n".join([*labels[:_MOST_LABELS], f"{more:,} more"] if more > 1 else labels)


def draw_rules(bench: Bench, name: str | None = None) -> str:
    """All that a rule uses; or with no name, the frames, their slots and their named parts.

    The name of a frame gives that frame and those inside it.
    A dashed edge leads to what a condition looks for.
    """
    graph = Graph("LR")
    slots = {identity(rule) for rule in bench.slots}
    frames = _frames_from(bench, name)
    listed = [slot for frame in frames for slot in written_slots(frame)]
    is_rule = name is not None and not frames
    pending = deque([bench.rule(name)] if name and is_rule else listed)
    drawn = set()
    while pending:
        rule = pending.popleft()
        if identity(rule) not in drawn:
            drawn.add(identity(rule))
            graph.node(identity(rule), rule.name, **_SLOT if identity(rule) in slots else _BOX)
            for used, is_cue in _used(rule, is_all=is_rule).items():
                style = {"style": "dashed", "color": _GREY} if is_cue else {}
                graph.edge(identity(rule), identity(used), **style)
                pending.append(used)
    alike: dict[Hashable, list[FrameDefinition]] = defaultdict(list)
    for frame in frames:
        is_flat = not frame.inner and frame.name not in bench.domain.nested
        alike[tuple(dict.fromkeys(written_slots(frame))) if is_flat else frame.name].append(frame)
    for key, (frame, *others) in alike.items():
        graph.node(key, "\n".join(one.name for one in [frame, *others]), **_FRAME)
        for inner in frame.inner:
            graph.edge(key, inner)
        for slot in dict.fromkeys(written_slots(frame)):
            graph.edge(key, identity(slot), color=_GREY)
    return str(graph)


def _frames_from(bench: Bench, name: str | None) -> list[FrameDefinition]:
    """With no name, all. A rule hides a frame of its name."""
    if name is None:
        return list(bench.frames.values())
    names = [name] if name in bench.frames and name not in bench.rules else []
    for one in names:
        names += [inner for inner in bench.frames[one].inner if inner not in names]
    return [bench.frames[one] for one in names]


def _used(rule: Rule, is_all: bool) -> dict[Rule, bool]:
    """Whether each is used only as a cue. Unless `is_all`, cues and `_rules` are seen through."""
    used: dict[Rule, bool] = {}
    opened = {rule}
    pending: list[tuple[Expression, bool]] = [(one, False) for one in reversed(rule.alternatives)]
    while pending:
        expression, is_cue = pending.pop()
        named = expression.rule if isinstance(expression, Reference) else None
        if named is not None and named.is_condition:
            pending += [(one, True) for one in parts(expression) if is_all]
            continue
        pending += [(one, is_cue) for one in reversed(parts(expression))]
        if named is not None and (is_all or not named.is_spliced):
            used[named] = is_cue and used.get(named, True)
        elif named is not None and named not in opened:
            opened.add(named)
            pending += [(one, is_cue) for one in reversed(named.alternatives)]
    return used


def _matches(trees: list[Node], inner: Container[Place]) -> list[Node]:
    """The trees that are no inner frames, also from within those."""
    nodes = list(trees)
    for node in nodes:
        nodes += node.children if place_of(node) in inner else []
    return [node for node in nodes if place_of(node) not in inner]


def _between(text: str, start: int, end: int, others: list[Span]) -> list[tuple[int, str]]:
    """The stretches of the text that no other has. An inner frame spans words that it skips."""
    if not others:
        return [(start, text[start:end].strip())]
    cuts = sorted((one.start, one.end) for one in others if start < one.end and one.start < end)
    stretches = []
    for first, last in [*cuts, (end, end)]:
        if any(map(str.isalnum, text[start:first])):
            stretches.append((start, text[start:first].strip()))
        start = max(start, last)
    return stretches


def _with_notes(name: str, values: list[UnsaidValue]) -> str:
    return "\n".join([name, *(f"{one.key} = {one.value} ({one.source})" for one in values)])


def draw_parse(parse: Parse, bench: Bench | None = None) -> str:
    """The frames and their trees over the words. Skipped words are grey.

    With `bench`, inner frames are drawn as frames, each with the values that it has unsaid.
    """
    unsaid = None if bench is None else Unsaid(bench.tables)
    graph = Graph("TB")
    leaves: list[tuple[int, Hashable]] = []

    def add_words(text: str, start: int, parent: Hashable | None, colour: str) -> None:
        key = "words", start, text
        if text and key not in graph:
            graph.node(key, text, shape="plaintext", fontcolor=colour)
            leaves.append((start, key))
        if text and parent is not None:
            graph.edge(parent, key, arrowhead="none", color=_GREY)

    covered: list[Span] = []
    for number, frame in enumerate(parse.frames):
        notes = {} if unsaid is None else unsaid.of_frame(frame)
        graph.node(number, _with_notes(frame.name, notes.get(None, [])), **_FRAME)
        values = {slot.start: shown(slot.value) for slot in frame.slots}
        values |= {slot.start: "(replaced)" for slot in frame.replaced}
        values |= {slot.start: "(excluded)" for slot in frame.excluded}
        replaced = {slot.start for slot in frame.replaced + frame.excluded}
        matches = _matches(frame.trees, notes)
        covered += matches
        pending: list[tuple[Hashable, Node]] = [(number, tree) for tree in reversed(frame.trees)]
        while pending:
            parent, node = pending.pop()
            key = object()
            children = [] if node.holds_value else node.children
            value = values.get(node.start, "")
            label = node.name if children or not value else f"{node.name}\n{value}"
            if (place := place_of(node)) in notes:
                graph.node(key, _with_notes(node.name, notes[place]), **_FRAME)
            else:
                graph.node(key, label, **_BOX if children or node.start in replaced else _SLOT)
            graph.edge(parent, key, arrowhead="none")
            position = node.start
            for child in [*sorted(children, key=lambda child: child.start), None]:
                end = node.end if child is None else child.start
                others = [*matches, *parse.skipped] if place in notes else []
                for start, words in _between(parse.text, position, end, others):
                    add_words(words, start, key, "black")
                position = position if child is None else child.end
            pending += [(key, child) for child in reversed(children)]
        phrase = frame.evoked_by
        if phrase and not any(one.start < phrase.end and phrase.start < one.end for one in covered):
            add_words(phrase.text, phrase.start, number, "black")
    for word in parse.skipped:
        if not any(one.start <= word.start < one.end for one in covered):
            add_words(word.text, word.start, None, _GREY)
    graph.row([key for _, key in sorted(leaves, key=lambda leaf: leaf[0])])
    return str(graph)
