"""Make YAML's events into nodes, as `yaml.compose` does, but within the limits of loading."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml
from yaml.composer import ComposerError

from slotnet.errors import GrammarError, Place, Source
from slotnet.grammar.budget import Budget
from slotnet.limits import MAX_NESTING

_STEPS_PER_NODE = 2
_CHARACTERS_PER_STEP = 8
_OTHER_BREAKS = re.compile("[\x85\u2028\u2029]")
QUICK_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


def compose(source: Source, budget: Budget) -> yaml.Node | None:
    """The top node, if there is one.

    LibYAML is many times quicker, but PyYAML's own parser says better what is wrong.
    """
    if yaml.__with_libyaml__:
        with suppress(yaml.YAMLError, UnicodeError):
            return compose_quickly(source, budget)
    return _Composer(source, budget, yaml.SafeLoader).document()


def compose_quickly(source: Source, budget: Budget) -> yaml.Node | None:
    """The same, for a caller that needs only the place of a fault."""
    return _Composer(source, budget, QUICK_LOADER).document()


def _events(text: str, loader: Any) -> Iterator[Any]:
    """YAML also ends a line at three characters where no editor does. These marks do not."""
    if not _OTHER_BREAKS.search(text):
        yield from yaml.parse(text, loader)
        return
    starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def moved(mark: Any) -> yaml.Mark:
        line = bisect_right(starts, mark.index) - 1
        return yaml.Mark("", mark.index, line, mark.index - starts[line], None, 0)

    try:
        for event in yaml.parse(text, loader):
            event.start_mark, event.end_mark = moved(event.start_mark), moved(event.end_mark)
            yield event
    except yaml.MarkedYAMLError as error:
        error.problem_mark = error.problem_mark and moved(error.problem_mark)
        error.context_mark = error.context_mark and moved(error.context_mark)
        raise


def _fault(problem: str, event: Any) -> ComposerError:
    return ComposerError(None, None, problem, event.start_mark)


class _Composer:
    def __init__(self, source: Source, budget: Budget, loader: Any) -> None:
        self._source = source
        self._budget = budget
        self._events = _events(source.text, loader)
        self._steps = 0
        """What it takes to read the nodes so far, with every alias written out."""
        self._anchors: dict[str, tuple[yaml.Node, int, int] | None] = {}
        """A node, its steps and its height; or `None` while it is still open."""
        self._deepest = 0

    def document(self) -> yaml.Node | None:
        top = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                if top is not None:
                    raise _fault("but found another document", event)
                top = self._node(next(self._events), 0)
        return top

    def _node(self, event: Any, depth: int) -> yaml.Node:
        if isinstance(event, yaml.AliasEvent):
            return self._aliased(event, depth)
        if event.anchor is None:
            return self._written(event, depth)
        if event.anchor in self._anchors:
            raise _fault(f"the anchor '{event.anchor}' is given twice", event)
        self._anchors[event.anchor] = None
        steps, deepest, self._deepest = self._steps, self._deepest, depth
        node = self._written(event, depth)
        self._anchors[event.anchor] = node, self._steps - steps, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return node

    def _written(self, event: Any, depth: int) -> yaml.Node:
        self._budget.earn(1)
        self._steps += _STEPS_PER_NODE
        if isinstance(event, yaml.ScalarEvent):
            self._steps += len(event.value) // _CHARACTERS_PER_STEP
            marks: Any = event.start_mark, event.end_mark
            return yaml.ScalarNode("", event.value, marks[0], marks[1], event.style or None)
        self._reach(depth + 1, event)
        members: list[Any] = []
        while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
            members.append(self._node(inner, depth + 1))
        marks = event.start_mark, inner.end_mark
        if isinstance(event, yaml.SequenceStartEvent):
            return yaml.SequenceNode("", members, marks[0], marks[1], event.flow_style)
        pairs = list(zip(members[::2], members[1::2], strict=True))
        return yaml.MappingNode("", pairs, marks[0], marks[1], event.flow_style)

    def _aliased(self, event: Any, depth: int) -> yaml.Node:
        if event.anchor not in self._anchors:
            raise _fault(f"found undefined alias '{event.anchor}'", event)
        anchored = self._anchors[event.anchor]
        if anchored is None:
            message = "this alias is inside what it stands for"
            raise GrammarError(self._place(event), message, "write out what is meant")
        node, steps, height = anchored
        self._reach(depth + height, event)
        self._steps += steps
        self._budget.spend(steps, self._place(event), "use fewer aliases: each counts as a copy")
        return node

    def _reach(self, depth: int, event: Any) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > 2 * MAX_NESTING:
            raise GrammarError(self._place(event), "this file nests too deep", "check its brackets")

    def _place(self, event: Any) -> Place:
        return Place(self._source, event.start_mark.line + 1, event.start_mark.column + 1)
