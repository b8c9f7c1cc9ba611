"""Learn from labelled sentences: a first domain, additions to one, or a statistical model."""

from slotnet.support.extras import needing_extra

with needing_extra("train"):
    from slotnet.learning import hvs
    from slotnet.learning.confusions import learn_confusions
    from slotnet.learning.drafting import Draft, learn
    from slotnet.learning.sentences import Misfit
    from slotnet.learning.suggesting import Suggestions, suggest
    from slotnet.learning.trials import Addition

__all__ = [
    "Addition",
    "Draft",
    "Misfit",
    "Suggestions",
    "hvs",
    "learn",
    "learn_confusions",
    "suggest",
]
