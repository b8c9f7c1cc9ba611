"""The two domains of air travel, on the same sentences."""

import slotnet
from benchmarks.measure import Setting, best_of, header, parsing, rate, row


def speed(setting: Setting) -> None:
    parsers = slotnet.load("atis"), slotnet.load("flights")
    header("Sentences", "`atis`, utterances/s", "`flights`", "Time against `atis`")
    for corpus in "atis", "flights":
        texts = [one["text"] for one in setting.records(f"data/{corpus}/dev.jsonl")]
        atis, flights = best_of(15, *(parsing(parser, texts) for parser in parsers))
        row(corpus, rate(atis), rate(flights), f"{flights / atis:.2f}x")
