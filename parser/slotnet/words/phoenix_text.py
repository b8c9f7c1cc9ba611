"""What a word is under `input: phoenix`: whatever stands between spaces and commas."""

import re

START, END = "<s>", "</s>"
"""Words that stand at the two ends of every utterance."""

_DELETED = "()[]:;?!"
_DELETE = str.maketrans("", "", _DELETED)
_PIECE = re.compile(r"[^\s,\\]+")
_COMMENT = re.compile(r"#[^#]*#?")
_AROUND_WORDS = _DELETED + ".\"'\u201c\u201d\u2018\u2019"


def phrase_keys(phrase: str) -> list[str]:
    """The keys of a phrase in a grammar."""
    return phrase.lower().split()


def flag_value(name: str) -> str:
    """What a net such as `[_new_york]` stands for."""
    return "_".join([part.replace("_", " ") for part in name.split("__")])[1:]


def key_of(piece: str) -> str:
    return piece.translate(_DELETE).lower().replace("\u2019", "'")


def without_comments(text: str) -> str:
    """The text with spaces for each `#...#`, so that offsets hold."""
    return _COMMENT.sub(lambda comment: " " * len(comment[0]), text)


def pieces(text: str) -> list[tuple[int, int]]:
    """The start and end of each word, without the deleted marks around it."""
    spans = (_trimmed(text, *piece.span(), _DELETED) for piece in _PIECE.finditer(text))
    return [(start, end) for start, end in spans if start < end]


def is_speech(piece: str) -> bool:
    """False for a `+noise` and a `cut-` word."""
    return not piece.startswith("+") and not piece.endswith("-")


def without_punctuation(text: str, start: int, end: int) -> tuple[int, int]:
    """The piece without quotes and full stops around it, to try when it is unknown with them."""
    return _trimmed(text, start, end, _AROUND_WORDS)


def _trimmed(text: str, start: int, end: int, marks: str) -> tuple[int, int]:
    piece = text[start:end]
    return end - len(piece.lstrip(marks)), start + len(piece.rstrip(marks))
