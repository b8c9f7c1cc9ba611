"""What `slotnet parse` does with a batch of lines, in its own process or in a worker."""

from __future__ import annotations

from typing import NamedTuple

from slotnet.cli.formats import FORMATTERS
from slotnet.cli.lines import Batch, utterances_of
from slotnet.parser import Parser
from slotnet.results import Parse


class Outcome(NamedTuple):
    output: bytes
    complaints: list[str]


class Job(NamedTuple):
    parser: Parser
    source: str
    is_json: bool
    frames: list[str] | None
    runners_up: int
    output_format: str

    def parse(self, batch: Batch) -> list[Parse]:
        utterances = utterances_of(batch, self.is_json)
        texts = [utterance for utterance in utterances if isinstance(utterance, str)]
        parses = self.parser.parse_many(texts, frames=self.frames, runners_up=self.runners_up)
        if len(texts) == len(utterances):
            return list(parses)
        return [
            next(parses) if isinstance(utterance, str) else self.parser.refusal(*utterance)
            for utterance in utterances
        ]

    def complaints(self, parses: list[Parse], batch: Batch) -> list[str]:
        numbered = enumerate(parses, start=batch.first_line)
        return [f"{self.source}:{line}: error: {one.error}" for line, one in numbered if one.error]

    def run(self, batch: Batch) -> Outcome:
        parses = self.parse(batch)
        output = FORMATTERS[self.output_format](parses, batch.first_line)
        return Outcome(output, self.complaints(parses, batch))
