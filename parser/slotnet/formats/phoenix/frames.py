"""Turn Phoenix's frames, net priorities and function words into a frames file."""

from __future__ import annotations

import re
from pathlib import Path

from slotnet.errors import GrammarError, InputError, Place
from slotnet.formats.phoenix.lark_files import LarkFiles
from slotnet.formats.phoenix.sources import Sources, comment_text
from slotnet.grammar.yaml_writer import Commented, Rows, yaml_file
from slotnet.words.phoenix_text import flag_value

_FRAME = re.compile(r"(?:FRAME|FUNCTION)\s*:\s*([^\s#]+)", re.IGNORECASE)
_SLOTS = re.compile(r"(?:NETS\s*:)?((?:\s*\[[^\s\[\]]+\])*)\s*;?", re.IGNORECASE)
_REMARK = re.compile(r"#.*|%%.*")
_PRIORITY = re.compile(r"\[?([^\s\[\]]+)\]?\s+(\d{1,3})")
_RANKING = "Most words, then fewest slots, then fewest frames."
_INPUT = "Words are split as Phoenix splits them, and those that no rule has are dropped."


def frames_file(
    sources: Sources, lark: LarkFiles, grammars: list[str], function_words: Path | None
) -> str:
    """The text of frames.yaml."""
    flags = [name for name in lark.rule_of if name[0] == "_" and name in lark.without_concepts]
    frames, last_comments = _frames(sources, lark)
    keys = {
        "grammar": grammars,
        Commented("ranking", [_RANKING]): "words",
        Commented("input", [_INPUT]): "phoenix",
        "language": "none",
        "frames": frames,
        "function_words": sources.files.read(function_words).text.lower().split()
        if function_words
        else [],
        "priorities": _priorities(sources, lark),
        "names": {rule: name for name, rule in lark.rule_of.items() if name != rule},
        "values": {lark.rule_of[name]: flag_value(name).strip() or name for name in flags},
    }
    return yaml_file(keys, below=last_comments)


def _frames(sources: Sources, lark: LarkFiles) -> tuple[dict[str, dict[str, Rows]], list[str]]:
    """Returns the keys of each frame, and the comments that follow the last."""
    paths = sources.find("frames", "forms") or sources.find("*.frames", "*.forms")
    if not paths:
        raise InputError(f"no file named frames or forms, or *.forms, in '{sources.folder}'")
    source = sources.files.read(paths[0])
    for other in paths[1:]:
        sources.warnings.append(
            (Place(source, 1, 1), f"these frames are used, and not those in {other}")
        )
    frames: dict[str, tuple[list[str], Rows]] = {}
    slots: Rows | None = None
    comments: list[str] = []
    for number, line in enumerate(source.text.split("\n"), start=1):
        place = Place(source, number, 1, len(line))
        comments += map(comment_text, _REMARK.findall(line))
        text = _REMARK.sub("", line).strip()
        if heading := _FRAME.match(text):
            above, slots = frames.setdefault(heading[1], ([], Rows()))
            above += comments
            comments, text = [], text[heading.end() :].strip()
        listed = _SLOTS.fullmatch(text)
        if not listed or (listed[1] and slots is None):
            raise GrammarError(
                place, "cannot read this line", "expected FRAME: name, NETS:, [slot] or ;"
            )
        for name in re.findall(r"\[(\S+?)\]", listed[1]):
            if name not in lark.rule_of:
                sources.warnings.append(
                    (place, f"no net is named [{name}], so this slot is left out")
                )
            elif slots is not None:
                slots.append(Commented(lark.rule_of[name], comments))
                comments = []
    if not frames:
        raise GrammarError(Place(source, 1, 1), "no frames", "start one with FRAME: name")
    return {Commented(one, above): {"slots": own} for one, (above, own) in frames.items()}, comments


def _priorities(sources: Sources, lark: LarkFiles) -> dict[str, int]:
    priorities = {}
    for path in sources.find("net_priorities")[:1]:
        source = sources.files.read(path)
        for number, line in enumerate(source.text.split("\n"), start=1):
            place = Place(source, number, 1, len(line))
            text = line.partition("#")[0].strip()
            if entry := _PRIORITY.fullmatch(text):
                if entry[1] in lark.rule_of:
                    priorities[lark.rule_of[entry[1]]] = int(entry[2])
                else:
                    sources.warnings.append((place, f"no net is named [{entry[1]}]"))
            elif text:
                raise GrammarError(
                    place, "cannot read this line", "expected a net's name and a number"
                )
    return priorities
