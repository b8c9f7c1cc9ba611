"""A set of characters is held as the bits of one number."""

FOLD_TO_ASCII = {"\u0130": "i", "\u0131": "i", "\u017f": "s", "\u212a": "k"}
"""The only other characters that `re` takes for ASCII letters when it ignores case."""
OTHER_DIGIT, OTHER_BITS = 128, 61


def bit_of(character: str) -> int:
    """A set of characters has a bit for each in ASCII, one for other digits, and some for the rest.

    The cases of a letter have the same bit.
    """
    if character.isascii() or character in FOLD_TO_ASCII:
        return ord(FOLD_TO_ASCII.get(character, character.lower()))
    if character.isdecimal():
        return OTHER_DIGIT
    return OTHER_DIGIT + 1 + ord(character.lower().upper().casefold()[0]) % OTHER_BITS
