"""Write a small domain to start from."""

import json
import re
from pathlib import Path

from slotnet.bundled import GRAMMARS
from slotnet.errors import InputError
from slotnet.writing import write_new

_STARTER = GRAMMARS / "starter" / "starter"


def start_domain(name: str) -> Path:
    """Write NAME.yaml and NAME.lark, if neither exists. Returns the first."""
    frames = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    grammar = frames.with_suffix(".lark")
    for path in frames, grammar:
        if path.exists():
            raise InputError(f"'{path}' exists already; choose another name, or leave out --new")
    named = grammar.name if re.fullmatch(r"\w[\w.-]*", grammar.name) else json.dumps(grammar.name)
    text = _STARTER.with_suffix(".yaml").read_text(encoding="utf-8").replace("starter.lark", named)
    write_new(grammar, _STARTER.with_suffix(".lark").read_bytes())
    write_new(frames, text.encode())
    return frames
