"""What partial input needs of a parser, be it of one domain or of several."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary

from slotnet.partial.predicting import Leads, Predictor

_predictors: WeakKeyDictionary[Any, Predictor] = WeakKeyDictionary()


def predictors_of(parser: Any, options: dict[str, Any]) -> list[tuple[Predictor, Leads]]:
    """One for each domain that has any of the `frames` in the options of `parse`."""
    if hasattr(parser, "domains"):
        own = [(one, parser.options_in(name, options)) for name, one in parser.domains.items()]
        wanted = [pair for pair in own if pair[1]["frames"] or not options.get("frames")]
        return [found for pair in wanted for found in predictors_of(*pair)]
    if parser not in _predictors:
        _predictors[parser] = Predictor(parser.tables, parser.live_lists)
    predictor = _predictors[parser]
    return [(predictor, predictor.leads(options.get("frames"), options.get("expect")))]
