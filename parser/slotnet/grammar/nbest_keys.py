"""Read the `nbest` key of a frames file: how a recogniser's hypotheses are weighed."""

import re
from pathlib import Path

from slotnet.errors import did_you_mean
from slotnet.grammar.confusion_file import read_confusions
from slotnet.grammar.domain import Domain
from slotnet.grammar.files import Files
from slotnet.grammar.yaml_nodes import Item

_SHARES = ("beam", "threshold")
_YES = ("yes", "true")


def read_nbest_keys(item: Item, domain: Domain, folder: Path, files: Files) -> None:
    for key, value in item.fields(domain.nbest).items():
        if key == "priors":
            for name, odds in value.pairs():
                frame, slot = _frame_and_slot(name, domain)
                domain.nbest[key].setdefault(frame, {"": 1.0})[slot] = read_number(odds)
        elif key == "confusions":
            is_none = value.text == "none"
            source = None if is_none else files.read(folder / value.text, value.place)
            domain.nbest[key] = [] if source is None else read_confusions(source)
        elif key == "allow_empty":
            domain.nbest[key] = value.one_of((*_YES, "no", "false"), "answer") in _YES
        else:
            domain.nbest[key] = read_number(value)
            if key in _SHARES and domain.nbest[key] > 1:
                raise value.error(f"{key} is a share", "give a number from 0 to 1")


def read_number(item: Item) -> float:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?|\.[0-9]+", item.text):
        raise item.error("expected a number that is not negative", "write it like 0.5")
    return float(item.text)


def _frame_and_slot(name: Item, domain: Domain) -> tuple[str, str]:
    known = {frame: (frame, "") for frame in domain.frames}
    known = {f"not_{frame}": (f"not_{frame}", "") for frame in domain.frames} | known
    for frame in domain.frames.values():
        for slot in map(domain.reported_name, frame.slots + frame.fallback):
            known.setdefault(f"{frame.name}.{slot}", (frame.name, slot))
    if name.text not in known:
        advice = did_you_mean(name.text, known, "name a frame, or frame.slot")
        raise name.error(f"no frame or slot named '{name.text}'", advice)
    return known[name.text]
