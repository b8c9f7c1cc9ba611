"""A parser of several domains: it scores them all, and parses in the likeliest."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from slotnet import results
from slotnet.choosing.nbest import NBest
from slotnet.choosing.word_scores import WordScores
from slotnet.errors import InputError
from slotnet.network.tables import UNKNOWN, Tables
from slotnet.parser import Parser
from slotnet.results import Parse
from slotnet.search.options import Options

CLOSE = 0.7
"""Domains with this much of the best score are parsed too, and their parses compared."""
HEAD_START = 0.2
"""Of close domains, the one with the fewest slots is tried first: it is likelier and quicker."""
AFTER_REJECTION = 0.25
"""What a domain rejects goes to none with less of its score, whatever that one could read."""


class Router(Parser):
    """Get one from `slotnet.load`. Each parse says its `domain`, and the `scores` of all."""

    def __init__(self, domains: Mapping[str, Parser], model: Any = None) -> None:
        """A `model` from `slotnet.domains` gives the scores in place of the grammars."""
        self._domain_names = list(domains)
        self._parsers = list(domains.values())
        super().__init__(_all_names(self._parsers))
        self._model = model
        if model is not None and not hasattr(model, "score_nbest"):
            raise InputError("a router is a model from slotnet.domains, or the path of one")
        labels = {} if model is None else {label.lower(): label for label in model.domains}
        self._labels = [labels.get(name.lower()) for name in domains]
        missing = [name for name in domains if model is not None and name.lower() not in labels]
        if missing:
            known = ", ".join(model.domains)
            raise InputError(f"the router's model has no domain '{missing[0]}'; it has: {known}")
        self._scores = WordScores([one.tables for one in self._parsers])
        slots = [max(1, len(parser.tables.root_name)) for parser in self._parsers]
        self._head_starts = [1 + HEAD_START * min(slots) / count for count in slots]
        self._defaults.by_domain = [Options() for _ in self._parsers]

    @property
    def domains(self) -> dict[str, Parser]:
        """The parser of each domain, by its name."""
        return dict(zip(self._domain_names, self._parsers, strict=True))

    @property
    def word_scores(self) -> WordScores:
        """The grammars score the domains with this, and so does their `slotnet.domains` model."""
        return self._scores

    def shares(self, text: str) -> list[tuple[str, float, dict[str, float]]]:
        """Behind the grammars' scores: each word that counts, its weight, and how it is shared."""
        rows = self._scores.explained(text)
        return [(a, b, dict(zip(self._domain_names, c, strict=True))) for a, b, c in rows]

    def options_in(self, domain: str, options: Mapping[str, Any]) -> dict[str, Any]:
        """The options of `parse`, with just the frames and slots that one domain has."""
        every = self._options(options.get("frames"), 0, options.get("expect"), None, None, None)
        own = _own_options(self.domains[domain], every) or Options()
        return {**options, "frames": own.frame_names or None, "expect": own.slot_names or None}

    def with_lists(self, lists: Mapping[str, Any]) -> Parser:
        """Each list goes to the domains that have it."""
        return self._changed("with_lists", lists)

    def with_lemmas(self, lemmatiser: Callable[[str], Any]) -> Parser:
        """Every domain gets it."""
        domains = {name: one.with_lemmas(lemmatiser) for name, one in self.domains.items()}
        return Router(domains, self._model)

    def with_converters(self, converters: Mapping[str, Callable[[Any], Any]]) -> Parser:
        """Each goes to the domains that have its slot."""
        return self._changed("with_converters", converters)

    def json_schema(self, frame: str | None = None) -> dict[str, Any]:
        """A request that several domains have may have the values of any of them."""
        from slotnet.structure.schemas import json_schema

        return json_schema(self._contents(), frame)

    def _contents(self) -> list[Any]:
        domains = []
        for parser in self._parsers:
            domains.append((parser.tables, parser._lists))
        return domains

    def __reduce__(self) -> tuple[Any, ...]:
        return Router, (self.domains, self._model)

    def _changed(self, method: str, changes: Mapping[str, Any]) -> Router:
        domains = self.domains
        for key in changes if isinstance(changes, Mapping) else [None]:
            change = changes if key is None else {key: changes[key]}
            faults = []
            for name, parser in domains.items():
                try:
                    domains[name] = getattr(parser, method)(change)
                except InputError as fault:
                    faults.append(f"in {name}, {fault}")
            if len(faults) == len(domains):
                raise InputError("; ".join(faults))
        return Router(domains, self._model)

    def _options(
        self, frames: Any, runners_up: Any, expect: Any, now: Any, method: Any, context: Any
    ) -> Options:
        options = Parser._options(self, frames, runners_up, expect, now, method, context)
        if options.by_domain is None:
            options.by_domain = [_own_options(parser, options) for parser in self._parsers]
        return options

    def _parse(self, utterance: object, options: Options) -> Parse:
        if not isinstance(utterance, str):
            return Parser._parse(self, utterance, options)  # It refuses.
        text = "".join(utterance) if type(utterance) is not str else utterance
        if self._model is not None:
            return self._route_by_model(text, self._model.score(text), options)
        return self._route(text, self._scores.of_text(text), options)

    def _parse_nbest(self, nbest: object, options: Options) -> Parse:
        checked = nbest if isinstance(nbest, NBest) else NBest(nbest)
        if self._model is not None:
            pairs = list(zip(checked.texts, checked.scores, strict=True))
            return self._route_by_model(checked, self._model.score_nbest(pairs), options)
        return self._route(checked, self._scores.of_nbest(checked), options)

    def _route_by_model(self, heard: object, scored: Any, options: Options) -> Parse:
        scores = [scored.scores[label] for label in self._labels]
        parse = self._route(heard, scores, options)
        if (
            parse.domain is None
            or scored.domain in self._labels
            or results.fills(parse, options.slot_names)
        ):
            return parse
        reason = scored.reason or f"the router's model finds it in the domain {scored.domain}"
        parse = results.rejected(parse, [], reason)
        results.set_domain(parse, None, (self._domain_names, scores))
        return parse

    def _route(self, heard: object, scores: list[float], options: Options) -> Parse:
        """Try the domains by score until one has frames, and then those that are close to it."""
        left = [scores[one] * self._head_starts[one] for one in range(len(scores))]
        best, winner, least, has_frames = None, 0, 0.0, False
        for _ in range(len(scores)):
            domain = _highest(left)
            left[domain] = -1.0
            own = options.by_domain[domain] if options.by_domain is not None else None
            if own is None or (scores[domain] < least and own.expected is None):
                continue
            if best is not None and has_frames and own.expected is None and self._is_whole(best):
                continue
            parser = self._parsers[domain]
            parse = (
                parser._parse(heard, own) if type(heard) is str else parser._parse_nbest(heard, own)
            )
            if best is None or self._beats(parse, domain, best, winner, options):
                best, winner = parse, domain
            if not has_frames and results.has_frames(best):
                least, has_frames = CLOSE * scores[winner], True
            elif not has_frames and parse._rejection is not None:
                least = max(least, AFTER_REJECTION * scores[domain])
        assert best is not None, "some domain has each frame that was named"
        name = self._domain_names[winner] if results.has_frames(best) else None
        results.set_domain(best, name, (self._domain_names, scores))
        return best

    def _is_whole(self, parse: Parse) -> bool:
        """Whether it is evoked, and leaves only common words unread."""
        if results.frames_of(parse)[0].evoked_by is None:
            return False
        return not [word for word in parse.skipped if not self._scores.is_common(word.text)]

    def _beats(self, parse: Parse, domain: int, best: Parse, rival: int, options: Options) -> bool:
        if not results.has_frames(parse):
            is_first_reason = parse._rejection is not None and best._rejection is None
            return is_first_reason and not results.has_frames(best)
        if not results.has_frames(best):
            return True
        return self._merit(parse, domain, options) > self._merit(best, rival, options)

    def _merit(self, parse: Parse, domain: int, options: Options) -> tuple[int, ...]:
        """At last the domain with fewer slots wins, since each is the likelier to be said."""
        evoked = len([frame for frame in parse.frames if frame.evoked_by is not None])
        slots = len(self._parsers[domain].tables.root_name)
        return results.fills(parse, options.slot_names), -len(parse.skipped), evoked > 0, -slots


def _all_names(parsers: list[Parser]) -> Tables:
    """Tables with no nets, against which the names of frames and slots are checked."""
    first = parsers[0].tables
    tables = Tables(words=[""] * (UNKNOWN + 1), nbest=first.nbest, precise=first.precise)
    for parser in parsers:
        tables.frame_names += [one for one in parser.frame_names if one not in tables.frame_names]
        tables.root_name += parser.tables.root_name
    return tables


def _own_options(parser: Parser, options: Options) -> Options | None:
    """With the frames and slots that the domain has."""
    frames = expect = None
    if options.frame_names is not None:
        frames = [name for name in options.frame_names if name in parser.tables.frame_names]
        if options.frame_names and not frames:
            return None
    if options.slot_names:
        expect = [path for path in options.slot_names if parser._names.slot_at_head(path)]
    return parser._options(
        frames, options.runners_up, expect, options.now, options.method, options.context
    )


def _highest(scores: list[float]) -> int:
    highest = 0
    for index in range(1, len(scores)):
        if scores[index] > scores[highest]:
            highest = index
    return highest
