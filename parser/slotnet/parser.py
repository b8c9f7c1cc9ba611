"""The parser that users hold."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from time import time
from typing import Any

from slotnet import results
from slotnet.errors import InputError, did_you_mean
from slotnet.limits import MAX_RUNNERS_UP
from slotnet.network.tables import Tables
from slotnet.results import Parse
from slotnet.search.derivation import Legend
from slotnet.search.engine import Engine
from slotnet.search.lexicon import Lexicon

# An engine that has worked harder than this holds much memory, and is not kept.
MOST_STEPS_TO_KEEP = 4_000_000


class Parser:
    """Parses the utterances of one domain. Get one from `slotnet.load`.

    It can be shared between threads, and pickled to other processes.
    """

    def __init__(self, tables: Tables) -> None:
        if not isinstance(tables, Tables):
            raise InputError("to get a parser, call slotnet.load")
        self._tables = tables
        self._lexicon = Lexicon(tables)
        self._legend = Legend(tables)
        self._idle: list[Engine] = []

    @property
    def frame_names(self) -> list[str]:
        """The domain's frames, in file order."""
        return list(self._tables.frame_names)

    def parse(
        self,
        text: str,
        *,
        frames: Iterable[str] | None = None,
        runners_up: int = 0,
        now: Any = None,
    ) -> Parse:
        """The best parse of an utterance.

        `frames` names the only frames to look for. `runners_up` asks for up to that many next best
        parses. Raises `LimitError` if the utterance is too long.
        """
        return self._parse(text, self._frame_indexes(frames), _checked(runners_up), now)

    def parse_many(
        self, texts: Iterable[str], *, frames: Iterable[str] | None = None, runners_up: int = 0
    ) -> Iterator[Parse]:
        """The best parse of each utterance, in order, each made when it is asked for.

        An utterance that `parse` would refuse gives a parse with its `error` set.
        """
        if isinstance(texts, str) or not isinstance(texts, Iterable):
            raise InputError("parse_many takes many utterances: for one, call parse")
        return self._stream(texts, self._frame_indexes(frames), _checked(runners_up))

    def __reduce__(self) -> tuple[Any, ...]:
        return Parser, (self._tables,)

    def _stream(
        self, texts: Iterable[str], frames: list[int] | None, runners_up: int
    ) -> Iterator[Parse]:
        for text in texts:
            try:
                parse = self._parse(text, frames, runners_up)
            except InputError as error:
                parse = self.refusal(text if isinstance(text, str) else "", str(error))
            yield parse

    def refusal(self, text: str, error: str) -> Parse:
        """A parse with no frames that says why, to stand in a batch for a bad utterance."""
        parse = self._parse("", [], 0)
        parse.text = "".join(text)
        parse.error = error
        return parse

    def _frame_indexes(self, frames: Iterable[str] | None) -> list[int] | None:
        if frames is None:
            return None
        known = self._legend.frame_names
        indexes = []
        is_one = isinstance(frames, str) or not isinstance(frames, Iterable)
        for name in [frames] if is_one else frames:
            if name not in known:
                hint = did_you_mean(str(name), known, f"the frames are: {', '.join(known)}")
                raise InputError(f"no frame named '{name}'; {hint}")
            indexes.append(known.index(str(name)))
        return indexes

    def _parse(
        self, utterance: object, frames: list[int] | None, runners_up: int, now: Any = None
    ) -> Parse:
        if not isinstance(utterance, str):
            raise InputError(f"an utterance must be text, not {type(utterance).__name__}")
        text = utterance if type(utterance) is str else "".join(utterance)
        try:
            engine = self._idle.pop()
        except IndexError:
            engine = Engine(self._tables, self._lexicon, self._legend)
        engine.now = time() if now is None else now
        engine.survey.activate(frames)
        count = engine.parse(text, 1 + runners_up)
        exact = engine.search.beam.is_exact
        parse = results.new_parse(engine.derive(text, 0), exact)
        if runners_up:
            others = [
                results.new_parse(engine.derive(text, rank), exact) for rank in range(1, count)
            ]
            parse._runners_up = _distinct(parse, others)
        if engine.chart.steps_taken <= MOST_STEPS_TO_KEEP:
            self._idle.append(engine)
        return parse


def _checked(runners_up: object) -> int:
    if not isinstance(runners_up, int) or not 0 <= runners_up <= MAX_RUNNERS_UP:
        raise InputError(f"runners_up must be a number from 0 to {MAX_RUNNERS_UP}")
    return runners_up


def _distinct(best: Parse, others: list[Parse]) -> list[Parse]:
    """Drop parses that differ from a better one only in which phrase evokes a frame."""
    seen = [best.frames]
    distinct = []
    for other in others:
        if other.frames not in seen:
            seen.append(other.frames)
            distinct.append(other)
    return distinct
