"""The one definition of the keys of frames files, language files and files of formulas.

A reader accepts only the keys and choices that stand here.
"""

from typing import Any

from slotnet.grammar.shapes import Data, Either, Fields, Key, Many, Role, Table, Text, json_schema

TEXT = Text()
TEXTS = Many(TEXT)
ANSWER = Text(choices=("yes", "no"))
AMOUNT = Text(pattern=r"[0-9]{1,9}(\.[0-9]+)?|\.[0-9]+", bounds=(0, None))
NUMBER = Text(pattern=r"-?[0-9]{1,12}(\.[0-9]{1,9})?")
WEIGHT = Text(pattern=r"[-+]?(\d{1,6}(\.\d{1,6})?|\.\d{1,6})")
COUNT = Text(pattern="[1-9][0-9]{0,3}", bounds=(1, 9999))
PRIORITY = Text(pattern="[0-9]{1,3}", bounds=(0, 999))
RANKING = Text(choices=("slots", "words", "hassil"))
INPUT = Text(choices=("speech", "exact", "phoenix"))
REJECTION = Text(choices=("default", "none"))
REQUESTS = Text(choices=("one", "several"))
NEARNESS = Text(choices=("spelling", "sound"))
FRACTIONS = Text(choices=("none", "halves", "tenths"))

_SHARE = Text(pattern=AMOUNT.pattern, bounds=(0, 1))
_RULE = Text(Role.RULE)
_RULE_OR_ALIAS = Text(Role.RULE_OR_ALIAS)
_SLOT = Text(Role.SLOT)
_SLOTS = Many(_SLOT)
_SLOTS_OR_ALL = Either(Text(Role.SLOT, examples=("all",)), _SLOTS)
_PHRASE = Text(Role.PHRASE)
_PHRASES = Many(_PHRASE)
_ATTRIBUTES = Table(TEXT, Data())
_SYNONYMS = Table(TEXT, TEXTS)
_FORMULA = Text(Role.FORMULA)

PROVISOS = {
    "requires": Key(
        Table(TEXT, Either(TEXTS, Many(Data()))),
        "For an attribute, the values that it may have, or [] for any.",
    ),
    "excludes": Key(
        Table(TEXT, Either(TEXTS, Many(Data()))),
        "For an attribute, the values that it must not have.",
    ),
    "sets": Key(_ATTRIBUTES, "Values that the frame gives though nobody said them."),
    "from_context": Key(
        Either(TEXTS, Table(TEXT, TEXT)),
        "Attributes to give as values, or a mapping from each key of the result to its attribute.",
    ),
}

SENTENCE_GROUP = Fields(
    {
        "say": Key(_PHRASES, "The sentences of this group. Write a rule as <name>."),
        "preferred": Key(ANSWER, "Under ranking: hassil, yes puts these sentences before others."),
        **PROVISOS,
    },
    required=("say",),
)

FRAME = Fields(
    {
        "slots": Key(_SLOTS, "Rules, sets and inner frames, in the order that settles ties."),
        "fallback": Key(_SLOTS, "Slots that take the words which others leave, and do not count."),
        "repeatable": Key(_SLOTS_OR_ALL, "Slots that keep every value, not just the last; or all."),
        "evoked_by": Key(_PHRASES, "Phrases that put the frame in play. Write a rule as <name>."),
        "sentences": Key(
            Either(SENTENCE_GROUP, Many(Either(_PHRASE, SENTENCE_GROUP))),
            "The frame's whole sentences, for the precise parser. Write a rule as <name>.",
        ),
        "required": Key(_SLOTS, "Slots that a dialogue asks for until they are filled."),
        "negated_by": Key(_SLOTS, "Slots that turn the frame's meaning round."),
        "started_by": Key(
            _PHRASES, "Phrases or <slots> that come first in an inner frame, and start a new one."
        ),
        "shared": Key(_SLOTS, "Slots whose values go to the inner frames."),
        "defaults": Key(
            Table(_SLOT, Data(Text(Role.PATH))), "For a slot, its value if it is not said."
        ),
        "at_most": Key(Table(_SLOT, COUNT), "For a slot or an inner frame, how often it may come."),
        "cues": Key(
            Table(_PHRASE, WEIGHT),
            "For a phrase or a <rule>, its weight in choosing the frame under requests: one.",
        ),
        **PROVISOS,
    }
)

RANGE = Fields(
    {
        "from": Key(NUMBER, "The first whole number."),
        "to": Key(NUMBER, "The last whole number."),
        "step": Key(NUMBER, "The whole number by which they go up. The default is 1."),
        "fractions": Key(FRACTIONS, "The fractions to add after each number."),
        "times": Key(NUMBER, "A factor for the value."),
        "digits": Key(ANSWER, "With no, only words are read."),
        "words": Key(TEXT, "The language of the number words, or none."),
    },
    required=("from", "to"),
)

ENTRY = Fields(
    {
        "text": Key(TEXT, "What is said."),
        "context": Key(_ATTRIBUTES, "The entry's attributes."),
        "value": Key(TEXT, "What the slot gives, if not the text."),
        "synonyms": Key(TEXTS, "Other ways to say it."),
    },
    required=("text",),
)

NBEST = Fields(
    {
        "scale": Key(AMOUNT, "A factor for log scores. Lower it if they are too far apart."),
        "skip_cost": Key(AMOUNT, "How far to trust the grammar over the recogniser."),
        "beam": Key(_SHARE, "A hypothesis with less than this share of the best's weight is cut."),
        "most": Key(AMOUNT, "How many hypotheses are parsed at most."),
        "threshold": Key(_SHARE, "Raise it to prefer parses with fewer slots."),
        "allow_empty": Key(
            Text(choices=("yes", "no", "true", "false")),
            "Whether a hypothesis with no frames may beat one that has some.",
        ),
        "enough": Key(AMOUNT, "If this many of the best hypotheses agree, no more are parsed."),
        "guide": Key(AMOUNT, "How far the grammar guides the choice of paths in a word graph."),
        "confusions": Key(
            Text(Role.OTHER_FILE, examples=("none",)),
            "The path of a table of weighted confusions, or none.",
        ),
        "priors": Key(
            Table(Text(Role.FRAME_PATH), AMOUNT),
            "For a frame or a frame.slot, odds below 1 if the recogniser often makes it up.",
        ),
    }
)

PRECISE = Fields(
    {
        "penalty": Key(AMOUNT, "The highest penalty of a Good parse."),
        "per_word": Key(AMOUNT, "The highest penalty for each word of the utterance."),
    }
)

WHOLE_KINDS = ("number", "money", "date", "time", "duration")
WHOLE_SIDES = Fields(
    {
        "before": Key(TEXTS, "Phrases that may stand before a value within one expression."),
        "after": Key(TEXTS, "Phrases that may stand after a value within one expression."),
        "words": Key(TEXTS, "Classes whose words make a value that is text one of this kind."),
    }
)
WHOLES = Fields(
    {
        "classes": Key(_SYNONYMS, "For each class, its words, with spaces between them."),
        "telling": Key(TEXTS, "Classes whose words raise a doubt when they are skipped."),
        **{
            kind: Key(WHOLE_SIDES, f"What makes a value of the kind {kind} a part of a longer one.")
            for kind in WHOLE_KINDS
        },
    }
)

LANGUAGE = Fields(
    {
        "language": Key(
            Text(Role.LANGUAGE_FILE, examples=("en", "es", "none")),
            "A code such as en, es or pt-BR, the path of a language file, or none.",
        ),
        "fillers": Key(_PHRASES, "Phrases and <rules> that may be skipped inside a match."),
        "hesitations": Key(TEXTS, "One-word fillers that no pattern or wildcard reads either."),
        "editing": Key(_PHRASES, "Phrases that make the next value replace an earlier one."),
        "articles": Key(TEXTS, "Words that may stand between an editing phrase and a correction."),
        "separators": Key(_PHRASES, "Phrases that start a new frame between two evoking phrases."),
        "same_words": Key(Many(TEXTS), "Groups of single words that are read as one another."),
        "numerals": Key(_SYNONYMS, "For a pattern of digits, the ways to say it in several words."),
        "endings": Key(TEXTS, "What may be cut from an unknown word to find a known one."),
        "fragments": Key(
            Text(Role.OTHER_FILE, examples=("none",)),
            "The path of a linear model of unmarked cut-offs, or none.",
        ),
        "common_words": Key(TEXTS, "Words of the language that tell little of the topic."),
        "confusions": Key(_SYNONYMS, "For a word that is heard, those that may have been said."),
        "negations": Key(TEXTS, "Negating words, which raise a doubt when they are skipped."),
        "number_words": Key(TEXTS, "Number words, which raise a doubt when they are skipped."),
        "qualifiers": Key(TEXTS, "Words that make a bound of the typed value beside them."),
        "possessives": Key(TEXTS, "Words after which an unknown word raises no doubt."),
        "wholes": Key(
            Either(WHOLES, Text(Role.OTHER_FILE)),
            "The words that make a value a part of a longer expression, or a file of them.",
        ),
        "negators": Key(TEXTS, "Phrases that rule something out."),
        "scope_words": Key(TEXTS, "Words through which a negator reaches."),
        "scope_joiners": Key(TEXTS, "Words that carry a negation on from one value to the next."),
        "retractions": Key(TEXTS, "Phrases that take back the request before them."),
        "idioms": Key(TEXTS, "Phrases that only sound like a negation."),
    }
)

VALUES_FILE = Fields(
    {
        "compose": Key(
            Table(_RULE_OR_ALIAS, Either(_FORMULA, Table(_FORMULA, TEXTS))),
            "For a rule or alias, the formula of its typed value; or formulas with their phrases.",
        )
    }
)

FRAMES_FILE = Fields(
    {
        "grammar": Key(Many(Text(Role.GRAMMAR_FILE)), "A .lark file, or a list of them."),
        "extends": Key(Text(Role.FRAMES_FILE), "A bundled domain or a frames file to add to."),
        "frames": Key(Table(Text(Role.NEW_FRAME), FRAME), "Each frame's name, with its keys."),
        "default": Key(
            Text(Role.FRAME, examples=("none",)),
            "The frame to prefer when none is evoked. With none, a frame must be evoked.",
        ),
        "slot_sets": Key(
            Table(Text(Role.NEW_SET), _SLOTS),
            "Names for lists of slots, to use wherever slots are listed.",
        ),
        "repeatable": Key(_SLOTS_OR_ALL, "Slots that are repeatable in every frame, or all."),
        "names": Key(
            Table(_RULE_OR_ALIAS, Text(Role.REPORTED)),
            "For a rule or alias, the text to report it as.",
        ),
        "values": Key(
            Table(_RULE_OR_ALIAS, TEXT),
            "For a rule or alias, the canonical value of all its matches.",
        ),
        **VALUES_FILE.keys,
        "lists": Key(
            Table(
                _RULE,
                Either(
                    Text(Role.LIST_FILE),
                    _SYNONYMS,
                    Many(Either(Text(may_be_empty=True), _SYNONYMS)),
                ),
            ),
            "For a rule, a word list to add to it: the path of a file, or the entries.",
        ),
        "ranges": Key(Table(_RULE, RANGE), "For a rule, the numbers that it reads."),
        "near": Key(Table(_RULE, NEARNESS), "For a word list, how its entries may match nearly."),
        "ids": Key(Many(_RULE), "Word lists whose values are only IDs, which nobody says."),
        "columns": Key(
            Table(_RULE, Many(Text(Role.REPORTED))),
            "For a rule that reads a CSV list, other columns to give with its value.",
        ),
        "entries": Key(
            Table(Text(Role.LIST), Many(Either(TEXT, ENTRY))),
            "For a word list, entries with attributes, until an application gives its own.",
        ),
        "attributes": Key(
            Table(_RULE, _ATTRIBUTES), "For a rule, the attributes of all its matches."
        ),
        "context": Key(_ATTRIBUTES, "The attributes that hold until a caller gives its own."),
        "requests": Key(REQUESTS, "Whether an utterance has one request, or may have several."),
        "ranking": Key(RANKING, "How parses are ranked. The default is slots."),
        "best_slot": Key(_RULE, "Under ranking: hassil, the slot whose longest match wins."),
        "priorities": Key(
            Table(_RULE, PRIORITY),
            "Under ranking: words, a level for each slot. Ties go to the lowest.",
        ),
        "function_words": Key(TEXTS, "Words that add nothing to the count of words covered."),
        "input": Key(INPUT, "With exact, no word is respelt; with phoenix, it splits the words."),
        "any_slot": Key(_SLOTS, "Slots whose value a dialogue gives to whatever it asked for."),
        "nbest": Key(NBEST, "How a recogniser's hypotheses are weighed."),
        "precise": Key(PRECISE, "The penalties that a Good parse may have."),
        "rejection": Key(REJECTION, "With none, no utterance is rejected as out of domain."),
        "related_words": Key(TEXTS, "Words of the domain that no rule needs to read."),
        **LANGUAGE.keys,
    }
)


def frames_file_schema() -> dict[str, Any]:
    """The JSON Schema of frames files."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A frames file of slotnet",
        **json_schema(FRAMES_FILE),
        "type": "object",
    }
