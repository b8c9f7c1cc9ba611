"""Give a syntax error a message that names the likely slip."""

from slotnet.errors import GrammarError, Place

_CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019"
_CLOSERS = ")", "]", "}"
_NAME_STYLE = "a rule's name is in lower_case and a terminal's in UPPER_CASE, in ASCII"
_STRAY_CHARACTERS = {
    '"': ("this string does not end on its line", 'close it with "'),
    "/": ("this pattern does not end", "close it with /"),
    "'": ("single quotes do not make a string", 'use double quotes: "word"'),
    "=": ("unexpected '='", 'a rule is written like name: "word"'),
    ";": ("unexpected ';'", "a rule ends with its line"),
    "%": ("unknown directive", "use %import, %extend, %override, %declare or %ignore"),
    "-": ("unexpected '-'", 'join the parts of a name with _, and put words in "quotes"'),
}


def explain_character(place: Place) -> GrammarError:
    """The error for a character that starts no token."""
    character = _line_at(place)[place.column - 1]
    if character in _CURLY_QUOTES:
        return GrammarError(place, f"curly quotes ({character})", 'use straight quotes: "word"')
    message, suggestion = _STRAY_CHARACTERS.get(
        character, (f"unexpected {character!r}", f'put words in "quotes"; {_NAME_STYLE}')
    )
    return GrammarError(place, message, suggestion)


def explain_token(token: str, place: Place, wanted: str, is_modifiers: bool) -> GrammarError:
    """The error for a token that cannot stand here. `wanted` is a mark that could."""
    before = _line_at(place)[: place.column - 1]
    message = f"unexpected '{token.strip()}'" if token.strip() else "the line ends too soon"
    if before[-1:].isalnum() and token.isidentifier():
        suggestion = f"{_NAME_STYLE}; 'names' in the frames file can report it as any text"
    elif wanted == ":":
        suggestion = "put ':' after the rule's name"
    elif wanted:
        suggestion = f"close the bracket with '{wanted}'"
    elif token in _CLOSERS:
        suggestion = "this bracket was never opened"
    elif not before.strip():
        suggestion = "start a rule with its name, and a further alternative with '|'"
    elif token == ":":
        suggestion = "start each rule on a line of its own"
    elif is_modifiers:
        suggestion = "put a space after '?'"
    else:
        suggestion = 'a rule is written like name: "word" other_rule? | "another"'
    return GrammarError(place, message, suggestion)


def _line_at(place: Place) -> str:
    return (place.source.text + "\n").split("\n")[place.line - 1]
