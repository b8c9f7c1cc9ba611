"""What partial input needs of a parser, be it of one domain or of several."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary

from slotnet.errors import InputError, LimitError
from slotnet.limits import MAX_CHARACTERS
from slotnet.partial.forecasts import ranked_words
from slotnet.partial.predicting import Leads, Predictor

_predictors: WeakKeyDictionary[Any, Predictor] = WeakKeyDictionary()


def predictors_of(
    parser: Any, options: dict[str, Any], domain: str | None = None
) -> list[tuple[Predictor, Leads]]:
    """One for each domain that has any of the `frames` in the options of `parse`.

    Of a router, `domain` may name the only one that is wanted.
    """
    if hasattr(parser, "domains"):
        domains = parser.domains if domain is None else {domain: parser.domains[domain]}
        own = [(one, parser.options_in(name, options)) for name, one in domains.items()]
        wanted = [pair for pair in own if pair[1]["frames"] or not options.get("frames")]
        return [found for pair in wanted for found in predictors_of(*pair)]
    if parser not in _predictors:
        _predictors[parser] = Predictor(parser.tables, parser.live_lists)
    predictor = _predictors[parser]
    return [(predictor, predictor.leads(options.get("frames"), options.get("expect")))]


def checked_text(text: object) -> str:
    """Only the end of a long text is read, so its type and length are not checked elsewhere."""
    if not isinstance(text, str):
        raise InputError(f"an utterance must be text, not {type(text).__name__}")
    if len(text) > MAX_CHARACTERS:
        raise LimitError(f"the utterance has more than {MAX_CHARACTERS:,} characters; split it")
    return text if type(text) is str else "".join(text)


def next_words(parser: Any, text: object, options: dict[str, Any]) -> list[str]:
    said = checked_text(text)
    return ranked_words([one.forecast(said, lead) for one, lead in predictors_of(parser, options)])
