"""The detector of cut-off words that ships with slotnet."""

import re

from slotnet.text import is_plain, key_of

_EDGE_MARKS = re.compile(r"^[^\w]+|[^\w]+$")


def plain_token(token: str) -> str:
    """In lower case, and without the punctuation round it, which would give a fragment away."""
    if is_plain(token):
        return token.lower()
    return key_of(_EDGE_MARKS.sub("", token))
