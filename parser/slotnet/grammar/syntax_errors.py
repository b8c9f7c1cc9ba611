"""Turn Lark's report of a syntax error into one that names the likely slip."""

from lark import UnexpectedInput, UnexpectedToken

from slotnet.errors import GrammarError, Place, Source

_CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019"
_CLOSERS = {"RPAR": ")", "RSQB": "]", "RBRACE": "}"}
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


def explain_syntax_error(source: Source, error: UnexpectedInput) -> GrammarError:
    """The error to show for a place where Lark's parser stopped."""
    place = Place(source, max(error.line, 1), max(error.column, 1))
    if isinstance(error, UnexpectedToken):
        return _explain_token(place._replace(width=len(error.token)), error)
    character = source.text[error.pos_in_stream or 0]
    if character in _CURLY_QUOTES:
        return GrammarError(place, f"curly quotes ({character})", 'use straight quotes: "word"')
    message, suggestion = _STRAY_CHARACTERS.get(
        character, (f"unexpected {character!r}", f'put words in "quotes"; {_NAME_STYLE}')
    )
    return GrammarError(place, message, suggestion)


def _explain_token(place: Place, error: UnexpectedToken) -> GrammarError:
    line = place.source.text.split("\n")[place.line - 1]
    before = line[: place.column - 1]
    ends_line = error.token.type in ("_NL", "$END")
    message = "the line ends too soon" if ends_line else f"unexpected '{error.token.strip()}'"
    accepted = error.accepts or error.expected
    closers = [closer for name, closer in _CLOSERS.items() if name in accepted]
    if before[-1:].isalnum() and error.token.type in ("RULE", "TERMINAL"):
        suggestion = f"{_NAME_STYLE}; 'names' in the frames file can report it as any text"
    elif "COLON" in accepted:
        suggestion = "put ':' after the rule's name"
    elif closers:
        suggestion = f"close the bracket with '{closers[0]}'"
    elif error.token.type in _CLOSERS:
        suggestion = "this bracket was never opened"
    elif not before.strip():
        suggestion = "start a rule with its name, and a further alternative with '|'"
    elif error.token.type == "COLON":
        suggestion = "start each rule on a line of its own"
    elif error.token.type == "MODIFIERS":
        suggestion = "put a space after '?'"
    else:
        suggestion = 'a rule is written like name: "word" other_rule? | "another"'
    return GrammarError(place, message, suggestion)
