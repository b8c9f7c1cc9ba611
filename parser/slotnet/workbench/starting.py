"""Write a small domain to start from."""

from pathlib import Path

from slotnet.errors import InputError
from slotnet.grammar.yaml_writer import inline
from slotnet.support.bundled import GRAMMARS
from slotnet.support.suffixes import is_yaml
from slotnet.support.writing import write_new

_STARTER = GRAMMARS / "starter" / "starter"


def start_domain(name: str) -> Path:
    """Write NAME.yaml and NAME.lark, if neither exists. Returns the first."""
    frames = Path(name if is_yaml(name) else f"{name}.yaml")
    grammar = frames.with_suffix(".lark")
    for path in frames, grammar:
        if path.exists():
            raise InputError(f"'{path}' exists already; choose another name, or leave out --new")
    text = _STARTER.with_suffix(".yaml").read_text(encoding="utf-8")
    write_new(grammar, _STARTER.with_suffix(".lark").read_bytes())
    write_new(frames, text.replace("starter.lark", inline(grammar.name)).encode())
    return frames
