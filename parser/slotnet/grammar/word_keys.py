"""Read the keys of a frames or language file that are about single words and their spellings."""

from slotnet.grammar.domain import Domain
from slotnet.grammar.rules import Phrase
from slotnet.grammar.yaml_nodes import Item
from slotnet.words.bounded_pattern import fault_of_replacement
from slotnet.words.text import phrase_keys

SCOPE_KEYS = {
    "negators": "_negator",
    "scope_words": "_scope_word",
    "scope_joiners": "_scope_joiner",
    "retractions": "_retraction",
    "idioms": "_idiom",
}
"""Each with the rule of scopes.lark that reads its phrases."""


def read_word_keys(fields: dict[str, Item], domain: Domain) -> None:
    def items(key: str) -> list[Item]:
        return fields[key].items() if key in fields else []

    domain.hesitations += map(_one_word, items("hesitations"))
    domain.articles += map(_one_word, items("articles"))
    domain.common_words += [key for one in items("common_words") for key in phrase_keys(one.text)]
    domain.related_words += [key for one in items("related_words") for key in phrase_keys(one.text)]
    if "confusions" in fields and fields["confusions"].is_text and fields["confusions"].node.value:
        advice = f"for a file, write nbest: {{confusions: {fields['confusions'].text}}}"
        raise fields["confusions"].error("expected words like {of: [off]} here", advice)
    for heard, said in fields["confusions"].pairs() if "confusions" in fields else []:
        domain.confusions.setdefault(_one_word(heard), []).extend(map(_one_word, said.items()))
    domain.negations += map(_one_word, items("negations"))
    domain.number_words += map(_one_word, items("number_words"))
    domain.qualifiers += map(_one_word, items("qualifiers"))
    domain.possessives += map(_one_word, items("possessives"))
    for key in SCOPE_KEYS:
        phrases = [Phrase(item.place, item.text) for item in items(key)]
        if key == "scope_words":
            phrases = [Phrase(one.place, word) for one in phrases for word in one.text.split()]
        domain.scope_phrases.setdefault(key, []).extend(phrases)
    domain.endings += [item.text for item in items("endings")]
    for group in items("same_words"):
        words = list(map(_one_word, group.items()))
        domain.budget.spend(len(words) ** 2 // 16, group.place, "use a word list for so many words")
        domain.same_words.append(words)
    for pattern, ways in fields["numerals"].pairs() if "numerals" in fields else []:
        # `check` reads on after a fault, so nothing may enter the domain before it is checked.
        if templates := [_template(pattern, way) for way in ways.items()]:
            domain.numerals.setdefault(pattern.text, []).extend(templates)


def _one_word(word: Item) -> str:
    keys = phrase_keys(word.text)
    if len(keys) != 1:
        raise word.error(f"'{word.text}' is not one word", "use a word list for phrases")
    return keys[0]


def _template(pattern: Item, way: Item) -> str:
    if fault := fault_of_replacement(pattern.text, way.text):
        raise way.error(
            f"bad pattern or replacement: {fault}", r"write it like '([1-9])00': ['\1 hundred']"
        )
    return way.text
