"""Show what a dialogue holds, and what its last turn did to the basket."""

from __future__ import annotations

from typing import Any

from slotnet.cli.showing.page import say
from slotnet.dialogue import Dialogue
from slotnet.dialogue.items import Place
from slotnet.values.forms import shown


def show_dialogue(dialogue: Dialogue) -> None:
    for problem in dialogue.problems:
        among = ", ".join(map(_place, problem.candidates))
        line = f'to ask about: "{problem.text}" ({problem.reason}{": " * bool(among)}{among})'
        say((line, "yellow"))
    if dialogue.changes:
        say((", ".join(f"{one.action} {_place(one.place)}" for one in dialogue.changes), "dim"))
    own = {name: value for name, value in dialogue.values.items() if _is_own(name, dialogue)}
    values = ", ".join(f"{name}={shown(value)}" for name, value in own.items())
    state = f"{dialogue.frame}({values})" if dialogue.frame else "no frame yet"
    gaps = zip(dialogue.missing, dialogue.incomplete, strict=True)
    missing = [f"{_place(at)}.{name.partition('.')[2]}" if at else name for name, at in gaps]
    say(("so far: ", "dim"), state, (f"; missing {', '.join(missing)}" * bool(missing), "yellow"))
    inner = {form["name"] for form in dialogue.parser.tables.forms}
    for name, items in dialogue.nested.items():
        if name in inner and not _is_own(name, dialogue):
            for index, item in enumerate(items if isinstance(items, list) else [items]):
                place = (name, index) if isinstance(items, list) else (name,)
                say((f"  {_place(place)}: ", "dim"), _parts(item))


def _is_own(path: str, dialogue: Dialogue) -> bool:
    return any(f"{path}.".startswith(f"{name}.") for name in dialogue.slots)


def _place(place: Place) -> str:
    return "".join(f"[{one}]" if isinstance(one, int) else f".{one}" for one in place)[1:]


def _parts(values: dict[str, Any]) -> str:
    pairs = [(k, one) for k, v in values.items() for one in (v if isinstance(v, list) else [v])]
    return ", ".join(
        f"{key}({_parts(one)})" if isinstance(one, dict) else f"{key}={shown(one)}"
        for key, one in pairs
    )
