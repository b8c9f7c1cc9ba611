"""The one reader of utterances, with labels or without.

A *format* turns lines into *entries*: each a text, an object such as a JSON line holds, or a bad
line. `streaming` hands entries to the commands that answer as they read. `reading` makes an
`Example` of each, for the commands that take a whole corpus.

`slotnet parse` imports `streaming` and every format, so none of them may be slow to import.
"""
