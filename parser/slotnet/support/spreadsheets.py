"""Keep users' text as text in a spreadsheet."""

import re

_FORMULA_START = ("=", "+", "-", "@", "\t", "\r")
_NUMBER = re.compile(r"[+-]\d+(\.\d+)?")


def inert_cell(text: str) -> str:
    """Keep a spreadsheet from running the text as a formula."""
    return f"'{text}" if text.startswith(_FORMULA_START) and not _NUMBER.fullmatch(text) else text
