"""What a word may mean to whoever judges a parse. Each role is one more of the word's traits."""

from zlib import crc32

IS_NEGATION = 1 << 16
IS_QUANTITY = 1 << 17  # A number, and not one that is as often a common word, like "one".
IS_QUALIFIER = 1 << 18  # It makes a bound of the value beside it: "under", "before".
IS_CUE = 1 << 19  # A condition of the grammar looks back for it.
IS_ARTICLE = 1 << 20
IS_POSSESSIVE = 1 << 21
IS_KNOWN = 1 << 22  # The grammar has it, and not only in a table of the common rules.
IS_VALUE = 1 << 23  # By itself it is an entry of a list, a named rule's phrase, or a day.
STARTS_VALUE = 1 << 24  # It is the first of the words of such an entry or phrase.
ENDS_VALUE = 1 << 29
IN_WHOLE = 1 << 25  # It is in a phrase under `wholes`.
IS_WHOLE_PART = 1 << 26  # It is in one of the classes of those phrases, and so is no mere link.
IN_SCOPE_PHRASE = 1 << 27  # It is in a negator, a retraction or an idiom.
IS_SCOPE_PHRASE = 1 << 28  # It is one by itself.
HINTS_AT_SCOPE = 1 << 30  # Each such phrase has one word with this role, and a rare one.


def checksum(keys: list[str]) -> int:
    """It stands for a phrase in the tables, where a long list would take much room."""
    return crc32(" ".join(keys).encode(errors="replace")) >> 1
