"""What `slotnet parse` does with a batch of lines, in its own process or in a worker."""

from __future__ import annotations

from operator import attrgetter
from typing import Any, NamedTuple

from slotnet.choosing.sources import chosen
from slotnet.cli.formats import FORMATTERS
from slotnet.corpora.entries import BadLine
from slotnet.corpora.streaming import Batch
from slotnet.parser import Parser
from slotnet.results import Parse


class Outcome(NamedTuple):
    output: bytes
    complaints: list[str]


class Job(NamedTuple):
    parser: Parser
    source: str
    use: str
    options: dict[str, Any]
    """For `parse_many`."""
    output_format: str

    def parse(self, batch: Batch) -> list[Parse]:
        utterances: list[Any] = batch.entries()
        if set(map(type, utterances)) == {str}:
            return list(self.parser.parse_many(utterances, **self.options))
        good = [
            chosen(one, self.use) if isinstance(one, dict) else one
            for one in utterances
            if not isinstance(one, BadLine)
        ]
        parses = self.parser.parse_many(good, **self.options)
        if len(good) == len(utterances):
            return list(parses)
        return [
            self.parser.refusal(*utterance) if isinstance(utterance, BadLine) else next(parses)
            for utterance in utterances
        ]

    def complaints(self, parses: list[Parse], batch: Batch) -> list[str]:
        if not any(map(attrgetter("error"), parses)):
            return []
        numbered = zip(batch.numbers, parses, strict=True)
        return [f"{self.source}:{line}: error: {one.error}" for line, one in numbered if one.error]

    def run(self, batch: Batch) -> Outcome:
        parses = self.parse(batch)
        output = FORMATTERS[self.output_format](parses, batch.numbers)
        return Outcome(output, self.complaints(parses, batch))
