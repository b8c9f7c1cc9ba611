"""Print the score of each domain, and the concepts behind it."""

from __future__ import annotations

from rich.text import Text

from slotnet.cli.showing.page import columns, text
from slotnet.results import Parse
from slotnet.routing import Router
from slotnet.workbench import Bench, uses

_MOST_WORDS = 12
_MOST_RULES = 2


def show_route(router: Router, benches: dict[str, Bench], parse: Parse) -> None:
    """Each word that is not common comes with the rules that hold it, and the domain's share."""
    shares = {share[0]: share for share in router.shares(parse.text)}.values()
    rows: list[list[Text | str]] = []
    for name, score in sorted(parse.scores.items(), key=lambda pair: -pair[1]):
        own = [(word, weight, parts[name]) for word, weight, parts in shares if parts[name]]
        concepts = [
            f"{word} ({_concepts(benches[name], word)}) {part:.2g}"
            for word, weight, part in own[:_MOST_WORDS]
            if weight >= 1
        ]
        common = " ".join([word for word, weight, _ in own if weight < 1][:_MOST_WORDS])
        behind = ", ".join(concepts + [f"common: {common}"] * bool(common))
        style = "bold" if name == parse.domain else ""
        rows.append([text((name, style)), f"{score:.2f}", text((behind, "dim"))])
    columns(rows)


def _concepts(bench: Bench, word: str) -> str:
    found = sorted(uses(bench, word), key=lambda use: len(use.phrase))
    return " ".join(list(dict.fromkeys(use.rule for use in found))[:_MOST_RULES]) or "related"
