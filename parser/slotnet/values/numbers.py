"""Numbers and text, for formulas. `None` stands for a part that was not said."""

import re
import unicodedata
from decimal import Decimal
from typing import Any

from slotnet.limits import MAX_VALUE_DIGITS
from slotnet.values.bounds import TOO_LARGE, bounded, check_length
from slotnet.values.kinds import Money
from slotnet.words.text import is_plain, phrase_keys

_NUMERAL = re.compile(r"[-+]?[.,]?\d[\d.,]*")
_EXPONENT = re.compile(r"(?:[eE]|[xX*\u00d7]10\^)([-+]?\d{1,9})")
_NO_LETTERS = re.compile(r"[-+\d\s.,:/']")
_FRACTION_SIGN = re.compile("([0-9]{0,9})([\u00bc-\u00be\u2150-\u215e])")


def number(text: Any, point: str | None = None) -> int | Decimal:
    """The number written in the text. Of a dot and a comma, the last is the point."""
    if type(text) is not str:
        return numeric(text)
    if text.isdecimal() and len(text) <= MAX_VALUE_DIGITS:
        return int(text)
    if not text.isascii() and (fraction := _FRACTION_SIGN.search(text)):
        above, below = unicodedata.normalize("NFKC", fraction[2]).split("\u2044")
        return number(fraction[1] or "0") + Decimal(above) / Decimal(below)
    found = _NUMERAL.search(text.replace("\u2212", "-"))
    if found is None:
        raise ValueError(f"'{text}' holds no digits")
    if exponent := _EXPONENT.match(text, found.end()):
        return numeric(tidy(number(found[0], point) * power(10, int(exponent[1]))))
    numeral = found[0].rstrip(".,")
    if len(numeral) > MAX_VALUE_DIGITS:
        raise ValueError(f"the number has more than {MAX_VALUE_DIGITS:,} digits")
    if "." in numeral and "," in numeral:
        point = max(".,", key=numeral.rfind)
    point = point or "."
    if numeral.count(point) > 1:
        numeral = numeral.replace(point, "")
    numeral = numeral.replace("," if point == "." else ".", "")
    return Decimal(numeral.replace(point, ".")) if point in numeral else int(numeral)


def digits(text: str, index: Any) -> int:
    """The nth run of digits in the text, counted from 1."""
    return int(choose(index, *re.findall(r"\d+", text)))


def whole(amount: Any) -> int:
    if numeric(amount) % 1:
        raise ValueError(f"{amount} is no whole number")
    return int(amount)


def power(base: Any, exponent: Any) -> Any:
    if not -MAX_VALUE_DIGITS <= numeric(exponent) <= MAX_VALUE_DIGITS:
        raise ValueError(f"the number has more than {MAX_VALUE_DIGITS:,} digits")
    return tidy(Decimal(numeric(base)) ** exponent)


def by_letters(text: str, *pairs: Any) -> Any:
    """The value after the first key with which the letters and symbols of the text begin."""
    letters = _NO_LETTERS.sub("", text).casefold()
    for key, value in zip(pairs[::2], pairs[1::2], strict=True):
        if letters.startswith(key):
            return value
    return None


def numeric(value: Any) -> int | Decimal:
    if not isinstance(value, int | Decimal):
        raise ValueError(f"'{value}' is not a number")
    return value


def tidy(value: Any) -> Any:
    """A whole number as an `int`, so that one and a half million is 1500000."""
    if type(value) is int and abs(value) < TOO_LARGE:
        return value
    return int(value) if type(bounded(value)) is Decimal and value == int(value) else value


def money(amount: Any, currency: str | None = None) -> Money:
    """With no currency, an amount keeps the one that it has."""
    kept = amount.currency if type(amount) is Money else None
    return Money(numeric(amount), kept if currency is None else join(currency))


def join(*pieces: Any) -> str:
    texts = []
    length = 0
    for piece in pieces:
        if piece is not None:
            texts.append(str(piece))
            length += len(texts[-1])
            check_length(length)
    return "".join(texts)


def choose(index: Any, *choices: Any) -> Any:
    if not isinstance(index, int) or not 1 <= index <= len(choices):
        raise ValueError(f"there is no choice number {index}")
    return choices[index - 1]


def words(text: str, joiner: str | None = None) -> str:
    """The text as it is looked up: in lower case, and without punctuation."""
    if is_plain(text):
        return text.lower()
    keys = phrase_keys(text)
    joiner = " " if joiner is None else joiner
    check_length(sum(map(len, keys)) + len(joiner) * (len(keys) - 1))
    return joiner.join(keys)
