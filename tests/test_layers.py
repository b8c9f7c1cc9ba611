"""The invariants of docs/architecture.md that can be read off the imports."""

import ast
import re

import networkx as nx

from helpers import ROOT

PACKAGE = ROOT / "parser/slotnet"
LAYERS = [
    "limits errors",
    "support",
    "words",
    "values",
    "grammar",
    "network languages",
    "lattice",
    "chart",
    "derivation",
    "search",
    "spans",
    "judging structure",
    "results",
    "choosing partial",
    "parser routing loading",
    "dialogue",
    "__init__",
    "formats",
    "phoenix",
    "corpora",
    "evaluation fragments",
    "workbench domains",
    "learning translation listening editor",
    "cli __main__",
]
"""From the bottom up. A folder, or a module at the top of the package, imports none above it."""
LAYER_OF = {room: layer for layer, rooms in enumerate(LAYERS) for room in rooms.split()}
SOURCES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): ast.parse(path.read_text("utf-8"))
    for path in PACKAGE.rglob("*.py")
}


def module_named(name):
    name = name.removeprefix("slotnet").lstrip(".")
    return next((one for one in (name, f"{name}.__init__".lstrip(".")) if one in SOURCES), None)


def imports():
    """Those inside functions count too."""
    graph = nx.DiGraph()
    for module, tree in SOURCES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                names = [one.name for one in node.names]
            elif isinstance(node, ast.ImportFrom):
                names = [f"{node.module}.{one.name}" for one in node.names]
            else:
                continue
            for name in names:
                if name.partition(".")[0] == "slotnet":
                    graph.add_edge(
                        module, module_named(name) or module_named(name.rpartition(".")[0])
                    )
    return graph


def room(module):
    return module.partition(".")[0]


def test_imports_point_down():
    upward = {(a, b) for a, b in imports().edges if LAYER_OF[room(a)] < LAYER_OF[room(b)]}
    assert upward == {
        ("__init__", "domains.__init__")
    }  # `load` opens a router's model by its path.


def test_there_are_no_cycles():
    modules = imports()
    modules.remove_edge("__init__", "domains.__init__")
    rooms = nx.DiGraph((room(a), room(b)) for a, b in modules.edges if room(a) != room(b))
    assert len(modules) > 200
    assert [*nx.simple_cycles(rooms), *nx.simple_cycles(modules)] == []


def test_only_the_commands_print():
    printing = re.compile(r"\bprint\(|sys\.std(out|err)|\bclick\b|\brich\b")
    code = {name: ast.unparse(tree) for name, tree in SOURCES.items()}
    assert {room(name) for name in code if printing.search(code[name])} == {"cli"}
