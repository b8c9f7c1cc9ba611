"""Write Phoenix nets as Lark rules, a file for each source file."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

import networkx as nx

from slotnet.formats.phoenix.sources import Alternative, Block, Net, Sources, Token
from slotnet.grammar import lark_writer
from slotnet.grammar.lark_writer import LarkNames, comment, file_text, quoted, repeated, rule_text

_FORWARD_HEADING = """\
// Nets that files in a cycle use from each other. Lark has no cyclic imports, so each is named
// here, and given its rules by %override in its own file."""
_UNDEFINED_HEADING = "// Used but never defined, so they match nothing."


class LarkFiles:
    """The Lark form of a folder's nets."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._nets = sources.nets
        self._rule_names = LarkNames()
        self._module_names = LarkNames()
        self.rule_of: dict[str, str] = {}
        """The Lark name of each net."""
        # Where [origin], [Origin] and [_origin] all occur, the first keeps the plain name.
        for name in sorted(self._nets, key=lambda name: (name[0] == "_", name[0].isupper())):
            self.rule_of[name] = self._rule_names.new(
                name, "", "_flag" if name[0] == "_" else "_concept"
            )
        self._by_file: dict[Path, list[Net]] = defaultdict(list)
        for net in self._nets.values():
            self._by_file[net.file].append(net)
        self._module_of = {file: self._module_names.new(self._stem(file)) for file in self._by_file}
        self._macro_of: dict[Block, str] = {}
        self._declared: dict[str, None] = {}
        self._calls: nx.DiGraph[str] = nx.DiGraph()
        for net in self._nets.values():
            self._calls.add_node(net.name)
            self._calls.add_edges_from((net.name, callee) for callee in self._callees(net))
        self.without_concepts = self._nets_without_concepts()
        """The nets with no capitalised net below them."""
        self._forward = self._nets_used_in_cycles()
        self._forward_module = self._module_names.new("forward")

    def texts(self) -> dict[str, str]:
        """The text of each file, by its name."""
        texts = {f"{self._module_of[file]}.lark": self._file(file) for file in self._by_file}
        if self._forward:
            names = [self.rule_of[name] for name in self._nets if name in self._forward]
            stubs = "\n".join(rule_text(name, ["_ELSEWHERE"]) for name in names)
            paragraphs = [_FORWARD_HEADING, *lark_writer.declare_lines(["_ELSEWHERE"]), stubs]
            texts[f"{self._forward_module}.lark"] = file_text(paragraphs)
        return texts

    def _stem(self, file: Path) -> str:
        inside = file.is_relative_to(self._sources.folder)
        return str(file.relative_to(self._sources.folder).with_suffix("")) if inside else file.stem

    def _callees(self, net: Net) -> list[str]:
        return [
            token.text
            for block in _used_blocks(net)
            for alternative in block.alternatives
            for token in alternative.tokens
            if token.kind in ("net", "class") and token.text in self._nets
        ]

    def _nets_without_concepts(self) -> set[str]:
        callers = {caller for caller, callee in self._calls.edges if callee[0].isupper()}
        above = nx.bfs_layers(self._calls.reverse(copy=False), list(callers))
        return set(self._nets).difference(*above)

    def _nets_used_in_cycles(self) -> set[str]:
        uses = [(self._nets[a].file, self._nets[b].file, b) for a, b in self._calls.edges]
        imports: nx.DiGraph[Path] = nx.DiGraph((user, owner) for user, owner, _ in uses)
        groups = enumerate(nx.strongly_connected_components(imports))
        group_of = {file: index for index, group in groups for file in group}
        return {name for a, b, name in uses if a != b and group_of[a] == group_of[b]}

    def _file(self, file: Path) -> str:
        self._declared = {}
        nets = self._by_file[file]
        rules = ["\n".join(self._net(net)) for net in nets]
        declared = lark_writer.declare_lines(self._declared)
        undefined = "\n".join([_UNDEFINED_HEADING, *declared]) if declared else ""
        last_comments = "\n".join(map(comment, self._sources.last_comments.get(file, [])))
        return file_text([self._imports(file), undefined, *rules, last_comments])

    def _imports(self, file: Path) -> str:
        needed = defaultdict(set)
        for net in self._by_file[file]:
            for name in [net.name, *self._calls.successors(net.name)]:
                if name in self._forward:
                    needed[self._forward_module].add(self.rule_of[name])
                elif self._nets[name].file != file:
                    needed[self._module_of[self._nets[name].file]].add(self.rule_of[name])
        lines = (lark_writer.import_lines(f".{one}", needed[one]) for one in sorted(needed))
        return "\n".join(line for own in lines for line in own)

    def _net(self, net: Net) -> list[str]:
        name = self.rule_of[net.name]
        for block in net.blocks[1:]:
            self._macro_of[block] = self._rule_names.new(block.name, f"_{name}__")
        is_leaf = net.name[0].isupper() and net.name in self.without_concepts
        heading = "%override " * (net.name in self._forward) + "!" * is_leaf + name
        lines = self._rule(heading, net, 0)
        used = set(_used_blocks(net))
        for index, block in enumerate(net.blocks[1:], start=1):
            if block in used:
                lines += self._rule(self._macro_of[block], net, index)
            else:  # Phoenix never learns these words, so they must not be known here.
                texts = [" ".join(t.text for t in rule.tokens) for rule in block.alternatives]
                unused = f"Unused macro {block.name}: {' | '.join(texts)}"
                lines += map(comment, [*block.comments, unused])
        return lines

    def _rule(self, heading: str, net: Net, index: int) -> list[str]:
        block = net.blocks[index]
        rows = [
            lark_writer.Alternative(self._body(rule, net, index), rule.comments, rule.remark)
            for rule in block.alternatives
        ]
        if index and (again := _definition(net, block.name, index + 1)):
            rows.append(lark_writer.Alternative(self._macro_of[again], remark="defined again"))
        text = rule_text(heading, rows or [self._undefined(block.name)], one_a_line=True)
        return [*map(comment, block.comments), text]

    def _body(self, alternative: Alternative, net: Net, index: int) -> str:
        return lark_writer.sequence(
            repeated(self._atom(one, net, index), 1 - one.is_optional, None if one.repeats else 1)
            for one in alternative.tokens
        )

    def _atom(self, token: Token, net: Net, index: int) -> str:
        if token.kind == "word":
            return quoted(token.text)
        if token.kind == "macro":
            if block := _definition(net, token.text, index):
                return self._macro_of[block]
            message = f"the macro {token.text} is not defined below here in [{net.name}]"
        elif token.text in self._nets:
            return self.rule_of[token.text]
        else:
            message = f"no net is named [{token.text}]"
        self._sources.warnings.append((token.place, f"{message}, so it matches nothing"))
        return self._undefined(token.text)

    def _undefined(self, name: str) -> str:
        terminal = LarkNames().new(name, "_").upper()
        self._declared[terminal] = None
        return terminal


def _definition(net: Net, macro: str, first: int) -> Block | None:
    """The macro's first definition from block `first` on: a macro expands only earlier uses."""
    return next((block for block in net.blocks[max(first, 1) :] if block.name == macro), None)


def _used_blocks(net: Net) -> list[Block]:
    used: list[Block] = []
    wanted: set[str] = set()
    for block in net.blocks:
        if not used or block.name in wanted:
            used.append(block)
            tokens = (token for rule in block.alternatives for token in rule.tokens)
            wanted.update(token.text for token in tokens if token.kind == "macro")
    return used
