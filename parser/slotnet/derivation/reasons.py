"""The reasons for a doubt, as in docs/reference/doubts.md. They never change: programs use them."""

NEGATION = "skipped negation"
NUMBER = "skipped number"
VALUE = "skipped value"
QUALIFIER = "skipped qualifier"
WORD = "skipped word"
UNKNOWN = "unknown word"
UNKNOWN_NAME = "unknown name"
NO_ROLE = "no role"
NO_VALUE = "no value"
NEAR = "near match"
CONTRADICTION = "contradiction"
REPLACED = "replaced value"
SECOND_VALUE = "second value"
TIE = "tie"
CORRECTION = "empty correction"
NEGATED = "negated"
WITHDRAWN = "withdrawn"
HYPOTHESIS = "likelier hypothesis"
MISHEARD = "misheard"
INEXACT = "inexact search"
BAD_SENTENCE = "bad sentence"
UNCLEAR = "unclear audio"

MESSAGES = {
    NEGATION: 'it leaves out the negation "{}"',
    NUMBER: 'it leaves out the number "{}"',
    VALUE: 'it leaves out "{}", which means something here',
    QUALIFIER: 'it leaves out "{}", which changes a value',
    WORD: 'it leaves out "{}", and knows no negations',
    UNKNOWN: 'it leaves out the unknown word "{}"',
    UNKNOWN_NAME: 'nothing is named "{}"',
    NO_ROLE: 'nothing says what "{}" is for',
    NO_VALUE: '"{}" has no value',
    NEAR: '"{}" is only near to an entry',
    CONTRADICTION: 'the parts of "{}" disagree',
    REPLACED: '"{}" is replaced, though nothing takes it back',
    SECOND_VALUE: 'nothing says whether "{}" adds to an earlier value or replaces it',
    TIE: '"{}" reads as well in another way',
    CORRECTION: '"{}" finds nothing to correct',
    NEGATED: '"{}" rules something out',
    WITHDRAWN: '"{}" takes a request back',
    HYPOTHESIS: 'a likelier hypothesis does not have "{}"',
    MISHEARD: '"{}" may have been misheard',
    INEXACT: "the search was cut short, so a better parse may exist",
    BAD_SENTENCE: "it is too far from a sentence of the grammar",
    UNCLEAR: 'the audio leaves "{}" in doubt',
}
