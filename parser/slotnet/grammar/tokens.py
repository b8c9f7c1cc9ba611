"""Split the text of a .lark file into tokens."""

import re
from itertools import accumulate, repeat
from operator import sub
from typing import NamedTuple

from slotnet.errors import Place, Source

END, STRAY = "\0", "\1"
"""The tokens for the end of the text, and for a character that starts none."""

DIRECTIVES = ("import", "ignore", "extend", "override", "declare")

# A comment takes the line breaks before it, so that it may stand between alternatives.
_TOKEN = re.compile(
    r"""
    ( (?: \s*+ (?://|\#) [^\n]*+ | [ \t]++ | \\\ *+\n )*+ )
    (?: ( "(?: [^"\\\n]++ | \\. )*+" i?                      # A string.
        | _?[a-z][_a-z0-9]*+ | _?[A-Z][_A-Z0-9]*+            # The name of a rule or a terminal.
        | \n\s*+\|?                                          # A line break, with any | after it.
        | (?: !\?? | \?!? ) (?=[_a-z])                       # Modifiers.
        | [+-]?\d++
        | /(?!/) (?: [^/\\]++ | \\[\s\S] )*+ / [imslux]*+    # A pattern.
        | %(?: DIRECTIVES )
        | -> | \.\. | [?*+~|:.,(){}\[\]]
        )
      | ( [\s\S]*+ )
    )
    """.replace("DIRECTIVES", "|".join(DIRECTIVES)),
    re.VERBOSE,
)


class Tokens(NamedTuple):
    """The last token is `END` or `STRAY`. The first character of any other tells its kind."""

    texts: list[str]
    places: list[Place]


def tokens_of(source: Source) -> Tokens:
    """No Python code runs for each token, which makes this several times quicker."""
    text = source.text + "\n"
    pieces = _TOKEN.split(text)  # For each match: "", what is skipped, a token, or all the rest.
    count = pieces[2::4].index(None)
    skipped, texts = pieces[1 : 4 * count + 2 : 4], pieces[2 : 4 * count : 4]
    texts.append(STRAY if pieces[4 * count + 3] else END)
    widths = list(map(len, texts))
    gaps = list(map(str.__add__, ["", *texts], skipped))
    offsets = accumulate(map(len, gaps))
    lines = list(accumulate(map(str.count, gaps, repeat("\n")), initial=1))[1:]
    line_ends = [0, *accumulate([len(line) + 1 for line in text.split("\n")], initial=-1)]
    columns = map(sub, offsets, map(line_ends.__getitem__, lines))
    places = map(tuple.__new__, repeat(Place), zip(repeat(source), lines, columns, widths))
    return Tokens(texts, list(places))
