"""What a word is. Grammars, word lists and utterances are all split and folded here.

A *chunk* is a run of characters between white space. It holds *pieces*: words, symbols such as
"$", and marks of punctuation. The *key* of a piece is the spelling by which it is looked up.
"""

import re
import unicodedata

from slotnet.limits import MAX_PATTERN_WORD

APOSTROPHES = "'\u2019\u2018\u02bc`\u00b4"
JOINT, ELISION = "<joint>", "<elision>"
"""The keys of what stands between two parts of a word: anything, and an apostrophe."""
_SPOKEN_MARKS = "&%#@"
_ACCENTS = re.compile("[\u0300-\u036f']")
INVISIBLE_JOINERS = "\u00ad\u200c\u200d\u2060"
# Letters whose stroke or dot Unicode does not set apart.
_UNMARKED = str.maketrans("\u0131\u00f8\u0142\u0111\u0127", "ioldh")
_VOICING_MARKS = "\uff9e\uff9f"
_PLAIN_SPELLING = str.maketrans(
    APOSTROPHES + "\u2212", "'" * len(APOSTROPHES) + "-", INVISIBLE_JOINERS
)


def is_plain(chunk: str) -> bool:
    """Whether the chunk is one word of ASCII letters and digits, as most are."""
    for character in chunk:
        if not ("a" <= character <= "z" or "0" <= character <= "9" or "A" <= character <= "Z"):
            return False
    return True


def is_unspaced(character: str) -> bool:
    """Whether its script puts no spaces between words. Each character is a word then."""
    return (
        character >= "\u0e00"
        and (
            "\u0e00" <= character <= "\u0fff"  # Thai, Lao, Tibetan
            or "\u1000" <= character <= "\u109f"  # Myanmar
            or "\u1780" <= character <= "\u17ff"  # Khmer
            or "\u3005" <= character <= "\u312f"  # Kana, Bopomofo
            or "\u31f0" <= character <= "\u9fff"  # Han
            or "\uf900" <= character <= "\ufaff"
            or "\uff66" <= character <= "\uff9d"  # Half-width kana
            or "\U00020000" <= character <= "\U000323af"
        )
        and character.isalpha()
    )


def _in_word(character: str) -> bool:
    if character in APOSTROPHES:
        return False
    return character.isalnum() or character == "_" or unicodedata.category(character)[0] == "M"


def _joins(chunk: str, start: int, index: int) -> bool:
    """Whether the mark at `index` belongs to the word that began at `start`."""
    mark, before, after = chunk[index], chunk[index - 1 : index], chunk[index + 1 : index + 2]
    if index == start:  # -5, .5
        may_be_sign = before in "([:=" or (mark == "." and not before.isalnum() and before != ".")
        return mark in "+-.\u2212" and after.isdigit() and may_be_sign
    if mark in APOSTROPHES or mark in INVISIBLE_JOINERS:  # o'hare, a soft hyphen
        return after.isalpha()
    if before.isdigit() and after.isdigit():  # 1,000 and 5:30
        return mark in ".,:"
    is_initial = before.isalpha() and (index - start == 1 or chunk[index - 2] == ".")
    return (
        mark == "."
        and is_initial
        and after.isalpha()
        and not chunk[index + 2 : index + 3].isalnum()
    )


def _starts_word(first: str, character: str) -> bool:
    """Whether a letter or digit starts a new word, though it follows the word with `first`."""
    if is_unspaced(character):
        return True
    return is_unspaced(first) and character.isalnum() and character not in _VOICING_MARKS


def split_chunk(chunk: str) -> list[tuple[int, int]]:
    """The start and end of each piece of a chunk."""
    if is_plain(chunk):
        return [(0, len(chunk))]
    pieces = []
    start = 0
    for index in range(len(chunk)):
        if _in_word(chunk[index]):
            if start < index and _starts_word(chunk[start], chunk[index]):
                pieces.append((start, index))
                start = index
            continue
        if _joins(chunk, start, index):
            continue
        if start < index:
            pieces.append((start, index))
        pieces.append((index, index + 1))
        start = index + 1
    if start < len(chunk):
        pieces.append((start, len(chunk)))
    return pieces


def is_mark(piece: str) -> bool:
    """Whether the piece is punctuation, or something else that nobody says."""
    if len(piece) != 1 or piece in _SPOKEN_MARKS or _in_word(piece):
        return False
    return piece in APOSTROPHES or unicodedata.category(piece)[0] != "S"


def key_of(piece: str) -> str:
    """The piece without its case, its choice of apostrophe and the dots of initials."""
    if is_plain(piece):
        return piece.lower()
    if len(piece) > MAX_PATTERN_WORD:  # Sorting a run of combining marks takes quadratic time.
        return piece.casefold()
    key = unicodedata.normalize("NFKC", piece.translate(_PLAIN_SPELLING)).casefold()
    return (key.replace(".", "") if key[:1].isalpha() and key[1:2] == "." else key) or piece


def loose_key(key: str) -> str:
    """A key without the accents and apostrophes that people leave out."""
    if is_plain(key) or len(key) > MAX_PATTERN_WORD:
        return key
    return _ACCENTS.sub("", unicodedata.normalize("NFD", key)).translate(_UNMARKED)


def has_words(phrase: str) -> bool:
    """Whether it is more than white space and punctuation."""
    keys = phrase_keys(phrase)
    return bool(keys) and not is_mark(keys[0])


def phrase_keys(phrase: str) -> list[str]:
    """The keys of a phrase in a grammar. Its punctuation counts only if it has nothing else."""
    words = []
    marks = []
    for chunk in phrase.split():
        if is_plain(chunk):
            words.append(chunk.lower())
            continue
        for start, end in split_chunk(chunk):
            piece = chunk[start:end]
            if is_mark(piece):
                marks.append(key_of(piece))
            else:
                words.append(key_of(piece))
    return words or marks


def joined(pieces: list[str]) -> str:
    """The pieces that are not empty, with a space between them where their script has one."""
    spaced: list[str] = []
    last = " "
    for piece in pieces:
        if piece:
            if spaced and not (is_unspaced(last) and is_unspaced(piece[0])):
                spaced.append(" ")
            spaced.append(piece)
            last = piece[len(piece) - 1]
    return spaced[0] if len(spaced) == 1 else "".join(spaced)


def balanced(before: str, words: str, after: str) -> str:
    """The words, with a bracket just outside them if its partner is inside."""
    for opening, closing in "()", "[]":
        excess = words.count(opening) - words.count(closing)
        if excess > 0 and after == closing:
            return words + closing
        if excess < 0 and before == opening:
            return opening + words
    return words
