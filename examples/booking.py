"""Embed the parser: turn flight requests into searches.

python examples/booking.py "from boston to reno no to denver on friday"
"""

import sys

import slotnet

REQUIRED = {"fromloc": "where from", "toloc": "where to", "depart_date": "which day"}


def answer(parser: slotnet.Parser, request: str) -> str:
    said: dict[str, list[str]] = {}
    for frame in parser.parse(request, frames=["flight"]).frames:
        for slot in frame.slots:
            said.setdefault(slot.name.partition(".")[0], []).append(str(slot.value))
    missing = [question for name, question in REQUIRED.items() if name not in said]
    if missing:
        return f"Tell me {' and '.join(missing)}."
    origin, destination, day = (" ".join(said[name]) for name in REQUIRED)
    return f"Searching {origin} -> {destination}, {day}."


if __name__ == "__main__":
    atis = slotnet.load("atis")
    for argument in sys.argv[1:]:
        print(answer(atis, argument))
