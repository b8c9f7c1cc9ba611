"""The one reader of utterances, with labels or without.

A *format* turns lines into *entries*: each a text, an object such as a JSON line holds, or a bad
line. `streaming` hands entries to the commands that answer as they read. `reading` makes an
`Example` of each, for the commands that take a whole corpus.

`slotnet parse` imports this package, so nothing in it may be slow to import.
"""

from slotnet.corpora.examples import Example, Label
from slotnet.corpora.reading import read_corpus, read_domains, read_translations, read_utterances

__all__ = [
    "Example",
    "Label",
    "read_corpus",
    "read_domains",
    "read_translations",
    "read_utterances",
]
