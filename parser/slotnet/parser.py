"""The parser that users hold."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date, datetime
from time import time
from typing import TYPE_CHECKING, Any

from slotnet import results
from slotnet.choosing import methods as guessing
from slotnet.choosing.methods import Methods
from slotnet.choosing.nbest import NBest, in_record, of_graph
from slotnet.choosing.voting import Voting
from slotnet.derivation.derivation import Legend
from slotnet.errors import InputError, LimitError
from slotnet.lattice.live_lists import LiveLists
from slotnet.lattice.setting_lists import changed_lists, initial_lists, with_lemmatiser
from slotnet.network.tables import Tables
from slotnet.results import Parse
from slotnet.search.engine import Engine
from slotnet.search.options import (
    Names,
    Options,
    checked_context,
    checked_method,
    checked_runners_up,
    listed,
    reference_time,
)
from slotnet.values.converting import Converters

if TYPE_CHECKING:
    from slotnet.choosing.graphs import WordGraph
    from slotnet.partial.streaming import Stream

# An engine that has grown by more than this is not kept.
MOST_BYTES_TO_KEEP = 1 << 25


class IdleEngines:
    """The engines that no thread is using. A parser shares them with its copies."""

    def __init__(self) -> None:
        self.last: Engine | None = None
        """It is apart from the others since popping a list's only item would free its memory."""
        self.others: list[Engine] = []


class _Guess:
    """Most programs never ask why an utterance is no sentence, so that is worked out when read."""

    def __init__(self, parser: Parser, text: str, options: Options) -> None:
        self._parser, self._text, self._options = parser, text, options

    def __call__(self) -> Parse | None:
        engine = self._parser._take_engine(self._options)
        try:
            engine.read(self._text)
            parse = guessing.guessed_parse(engine)
        except LimitError:
            return None
        self._parser._give_back(engine)
        return parse


class Parser:
    """Parses the utterances of one domain. Get one from `slotnet.load`.

    It never changes, can be shared between threads, and can be pickled to other processes.
    """

    def __init__(self, tables: Tables) -> None:
        if not isinstance(tables, Tables):
            raise InputError("to get a parser, call slotnet.load")
        self.tables = tables
        """The compiled domain, for the features that are built on the parser."""
        self._legend = Legend(tables)
        self._names = Names(tables)
        self._voting = Voting(tables, tables.nbest)
        self._methods = Methods(tables)
        self._defaults = Options()
        self._context = tables.context or None
        self._idle = IdleEngines()
        self._lists: LiveLists | None = initial_lists(tables)
        self._converters: Converters | None = None

    @property
    def frame_names(self) -> list[str]:
        """The domain's frames, in file order."""
        return list(self.tables.frame_names)

    def parse(
        self,
        text: str,
        *,
        frames: Iterable[str] | None = None,
        runners_up: int = 0,
        expect: Iterable[str] | None = None,
        now: datetime | date | None = None,
        method: str | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> Parse:
        """The best parse of an utterance.

        `frames` names the only frames to look for. `runners_up` asks for up to that many next best
        parses. `expect` names the slots that were just asked for. Relative dates count from `now`.
        `method` is "precise", "robust", or by default "combined". `context` has values that are
        known already, for the formulas that ask for another slot.
        Raises `LimitError` if the utterance is too long.
        """
        return self._parse(text, self._options(frames, runners_up, expect, now, method, context))

    def parse_nbest(
        self,
        nbest: Iterable[Mapping[str, Any] | tuple[str, float]],
        *,
        frames: Iterable[str] | None = None,
        runners_up: int = 0,
        expect: Iterable[str] | None = None,
        now: datetime | date | None = None,
        method: str | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> Parse:
        """One parse for a recogniser's hypotheses, with a confidence for each frame and slot.

        Each has a text and a log score, as a pair or under those keys.
        """
        return self._parse_nbest(
            nbest, self._options(frames, runners_up, expect, now, method, context)
        )

    def parse_graph(
        self,
        graph: WordGraph | Iterable[Any],
        *,
        frames: Iterable[str] | None = None,
        runners_up: int = 0,
        expect: Iterable[str] | None = None,
        now: datetime | date | None = None,
        method: str | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> Parse:
        """One parse for a recogniser's word graph, with a confidence for each frame and slot.

        It is a graph from `slotnet.read_htk`, or a list of places. A place has a word with its
        confidence, like `("boston", 0.9)`, or rivals, like `{"boston": 0.6, "austin": 0.4}`.
        """
        options = self._options(frames, runners_up, expect, now, method, context)
        return self._parse_nbest(of_graph(graph), options)

    def parse_many(
        self,
        texts: Iterable[str | Mapping[str, Any]],
        *,
        frames: Iterable[str] | None = None,
        runners_up: int = 0,
        expect: Iterable[str] | None = None,
        now: datetime | date | None = None,
        method: str | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> Iterator[Parse]:
        """The best parse of each utterance, in order, each made when it is asked for.

        An utterance is a text, or a mapping with `text` or else `nbest`, `graph` or `words`, and
        perhaps its own `expect` and `now`. One that would be refused gives a parse with an `error`.
        """
        if isinstance(texts, str | Mapping) or not isinstance(texts, Iterable):
            raise InputError("parse_many takes many utterances: for one, call parse")
        return self._parse_each(
            texts, self._options(frames, runners_up, expect, now, method, context)
        )

    def next_words(
        self,
        text: str,
        *,
        frames: Iterable[str] | None = None,
        expect: Iterable[str] | None = None,
    ) -> list[str]:
        """The words of the grammar and its lists that can follow the text, the likelier first.

        The last word of the text is taken to be whole. `frames` and `expect` are as for `parse`.
        """
        from slotnet.partial.parsers import next_words  # Few programs need it.

        options = self._options(frames, 0, expect, None, None, None)
        return next_words(self, text, {"frames": options.frame_names, "expect": options.slot_names})

    def stream(
        self,
        *,
        frames: Iterable[str] | None = None,
        runners_up: int = 0,
        expect: Iterable[str] | None = None,
        now: datetime | date | None = None,
        method: str | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> Stream:
        """A stream, which takes a recogniser's partial results. The options are as for `parse`."""
        from slotnet.partial.streaming import Stream

        checked = self._options(frames, runners_up, expect, now, method, context)
        names = {"frames": checked.frame_names, "expect": checked.slot_names}
        others = {"runners_up": runners_up, "now": now, "method": method}
        return Stream(self, {**names, **others, "context": checked.context})

    def with_lists(self, lists: Mapping[str, Any]) -> Parser:
        """A parser in which these word lists have these entries, besides those in their files.

        They take the place of any that an earlier call gave. This parser stays as it is.
        """
        return self._copy(changed_lists(self.tables, self._lists, lists), self._converters)

    def with_lemmas(self, lemmatiser: Callable[[str], Any]) -> Parser:
        """A parser that also reads each word as those that the function gives for it."""
        return self._copy(with_lemmatiser(self.tables, self._lists, lemmatiser), self._converters)

    def with_converters(self, converters: Mapping[str, Callable[[Any], Any]]) -> Parser:
        """A parser that passes each value of these slots through a function."""
        return self._copy(
            self._lists, Converters(self.tables.label_name, self._converters, converters)
        )

    @property
    def live_lists(self) -> LiveLists | None:
        """The entries that were set at run time, for the features that are built on the parser."""
        return self._lists

    @property
    def converters(self) -> Converters | None:
        """What `with_converters` set, for the same features."""
        return self._converters

    def json_schema(self, frame: str | None = None) -> dict[str, Any]:
        """The JSON Schema of a request's `values`; or with no name, that of each by its name."""
        from slotnet.structure.schemas import json_schema

        return json_schema([(self.tables, self._lists)], frame)

    def refusal(self, text: str, error: str) -> Parse:
        """A parse with no frames that says why, to stand in a batch for a bad utterance."""
        parse = self._parse("", self._defaults)
        parse.text = "".join(text)
        parse.error = error
        return parse

    def __reduce__(self) -> tuple[Any, ...]:
        return Parser, (self.tables,), (self._lists, self._converters)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._lists, self._converters = state

    def _copy(self, lists: LiveLists | None, converters: Converters | None) -> Parser:
        other = Parser.__new__(Parser)
        other.tables, other._legend = self.tables, self._legend
        other._names, other._defaults, other._idle = self._names, self._defaults, self._idle
        other._voting, other._methods, other._context = self._voting, self._methods, self._context
        other._lists, other._converters = lists, converters
        return other

    def _options(
        self, frames: Any, runners_up: Any, expect: Any, now: Any, method: Any, context: Any
    ) -> Options:
        is_plain = frames is None and expect is None and now is None and context is None
        if is_plain and runners_up == 0 and method is None:
            return self._defaults
        options = Options()
        if frames is not None:
            options.frame_names = listed(frames)
            options.frames = self._names.frame_indexes(options.frame_names)
        if expect is not None:
            options.slot_names = listed(expect)
            options.expected = self._names.slot_roots(options.slot_names)
        options.runners_up = checked_runners_up(runners_up)
        options.method = checked_method(method)
        options.now = None if now is None else reference_time(now)
        options.context = None if context is None else checked_context(context)
        return options

    def _parse_each(self, utterances: Iterable[Any], options: Options) -> Iterator[Parse]:
        for utterance in utterances:
            try:
                if type(utterance) is not str and isinstance(utterance, dict | Mapping):
                    parse = self._parse_record(utterance, options)
                else:
                    parse = self._parse(utterance, options)
            except InputError as error:
                text = utterance.get("text") if isinstance(utterance, Mapping) else utterance
                parse = self.refusal(text if isinstance(text, str) else "", str(error))
            yield parse

    def _parse_record(self, record: Any, shared: Options) -> Parse:
        options, expect, now = shared, record.get("expect"), record.get("now")
        if expect or now is not None:
            expect, now = expect or shared.slot_names, shared.now if now is None else now
            options = self._options(
                shared.frame_names, shared.runners_up, expect, now, shared.method, shared.context
            )
        if record.get("text") is not None:
            return self._parse(record["text"], options)
        return self._parse_nbest(in_record(record), options)

    def _parse(self, utterance: object, options: Options) -> Parse:
        if not isinstance(utterance, str):
            raise InputError(f"an utterance must be text, not {type(utterance).__name__}")
        text = utterance if type(utterance) is str else "".join(utterance)
        engine = self._take_engine(options)
        engine.read(text)
        if self._is_robust(options):
            parse = results.robust_parse(engine, options.runners_up)
        else:
            parse = self._methods.parse(engine, options)
            if self._legend.is_one_sentence and not results.has_frames(parse):
                results.set_guess(parse, _Guess(self, text, options))
        return self._finished(parse, engine)

    def _parse_nbest(self, nbest: object, options: Options) -> Parse:
        checked = nbest if isinstance(nbest, NBest) else NBest(nbest)
        engine = self._take_engine(options)
        methods = None if self._is_robust(options) else self._methods
        return self._finished(self._voting.choose(engine, checked, options, methods), engine)

    def _evidence(self, record: Mapping[str, Any], voting: Voting) -> dict[Any, Any]:
        """What `Voting.evidence` gives for a record's hypotheses, for learning confusions."""
        options = self._options(None, 0, record.get("expect"), record.get("now"), None, None)
        nbest, engine = in_record(record), self._take_engine(options)
        methods = None if self._is_robust(options) else self._methods
        evidence = voting.evidence(engine, nbest, options, methods)
        self._give_back(engine)
        return evidence

    def _is_robust(self, options: Options) -> bool:
        if options.method is not None and options.method != "combined":
            return options.method == "robust"
        return not self._legend.has_sentences

    def _take_engine(self, options: Options) -> Engine:
        idle = self._idle
        engine, idle.last = idle.last, None
        if engine is None:
            try:
                engine = idle.others.pop()
            except IndexError:
                engine = Engine(self.tables, self._legend)
        engine.budget.begin()
        engine.hits.activate(options.frames)
        engine.hits.is_thorough = options.runners_up > 0
        engine.expected = options.expected
        engine.lists = self._lists
        engine.context = self._context if options.context is None else options.context
        if self._legend.has_formulas:
            engine.now = options.now or time()
        return engine

    def _give_back(self, engine: Engine) -> None:
        if engine.budget.is_light() or engine.budget.store.size <= MOST_BYTES_TO_KEEP:
            other, self._idle.last = self._idle.last, engine
            if other is not None:
                self._idle.others.append(other)

    def _finished(self, parse: Parse, engine: Engine) -> Parse:
        self._give_back(engine)
        if self._converters is not None:
            results.convert_values(parse, self._converters.convert)
        return parse
