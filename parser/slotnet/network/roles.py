"""Work out the roles of words: those that the language gives them, and those from the grammar."""

from collections.abc import Iterable

from slotnet.grammar.domain import Domain
from slotnet.grammar.rules import Expression, Phrase, Reference, Rule, WordList, parts
from slotnet.network.nets import NetBuilder
from slotnet.network.tables import LAST_CUE, PRECEDED_BY, Tables
from slotnet.words import roles
from slotnet.words.text import loose_key, phrase_keys


def pack_roles(domain: Domain, nets: NetBuilder, tables: Tables) -> None:
    def give(role: int, keys: Iterable[str]) -> None:
        for key in map(loose_key, keys):
            tables.word_roles[key] = tables.word_roles.get(key, 0) | role

    def rarity(key: str) -> tuple[bool, int]:
        return key in tables.negations or key not in common, len(key)

    common = set(tables.common_words)
    numbers = [key for key, spelling in domain.spellings().items() if spelling[0].isdigit()]
    give(roles.IS_NEGATION, domain.negations)
    give(roles.IS_QUANTITY, {*numbers, *domain.number_words} - {*domain.common_words})
    give(roles.IS_QUALIFIER, domain.qualifiers)
    give(roles.IS_ARTICLE, domain.articles)
    give(roles.IS_POSSESSIVE, domain.possessives)
    give(roles.IS_VALUE, domain.telling_words)
    for name, phrases in domain.scope_phrases.items():
        split = [[loose_key(key) for key in phrase_keys(one.text)] for one in phrases]
        tables.scope_phrases[name] = [" ".join(keys) for keys in split]
        for keys in split if name in ("negators", "retractions", "idioms") else []:
            give(roles.IN_SCOPE_PHRASE | roles.IS_SCOPE_PHRASE * (len(keys) == 1), keys)
            give(roles.HINTS_AT_SCOPE, [max(keys, key=rarity)] if keys else [])
    if tables.has_formulas:
        tables.wholes, tables.whole_classes = domain.wholes, domain.whole_classes
        for keys in domain.whole_classes.values():
            give(roles.IN_WHOLE | roles.IS_WHOLE_PART, keys)
        sides = [side for kind in domain.wholes.values() for side in kind.values()]
        choices = {one for side in sides for places in side for place in places for one in place}
        give(roles.IN_WHOLE, [one for one in choices if one[:1].isalnum()])
    _pack_symbol_roles(nets, tables)


def _pack_symbol_roles(nets: NetBuilder, tables: Tables) -> None:
    phrases = [keys for keys in nets.value_phrases if len(keys) > 1]
    keys_by_role = {
        roles.IS_CUE: _cue_words(nets, set(map(tuple, phrases))),
        roles.IS_VALUE: {keys[0] for keys in nets.value_phrases if len(keys) == 1},
        roles.STARTS_VALUE: {keys[0] for keys in phrases},
        roles.ENDS_VALUE: {keys[-1] for keys in phrases},
    }
    tables.symbol_roles.fromlist([roles.IS_KNOWN] * nets.symbol_count)
    for key in nets.library_keys - nets.table_keys:  # A zone makes "london" no word of the domain.
        if nets.symbols[key] not in nets.rule_symbols:
            tables.symbol_roles[nets.symbols[key]] = 0
    for role, keys in keys_by_role.items():
        for key in keys & nets.symbols.keys():
            tables.symbol_roles[nets.symbols[key]] |= role
    tables.value_checksums.fromlist(sorted(set(map(roles.checksum, phrases))))


def _cue_words(nets: NetBuilder, long_values: set[tuple[str, ...]]) -> set[str]:
    """Those that a condition needs to find behind it. The "york" of "new york" is none."""
    seen: set[Rule] = {
        nets.rules[condition.nets[0]]
        for condition in nets.conditions
        if condition.kind in (PRECEDED_BY, LAST_CUE) and not condition.negated
    }
    pending: list[Expression] = [one for rule in seen for one in rule.alternatives]
    phrases = set()
    while pending:
        expression = pending.pop()
        if isinstance(expression, Phrase):
            phrases.add(expression.text)
        elif isinstance(expression, WordList):
            phrases.update(expression.phrases)
        elif isinstance(expression, Reference) and expression.rule is not None:
            if expression.rule.is_condition:
                continue
            pending += [] if expression.rule in seen else expression.rule.alternatives
            seen.add(expression.rule)
        pending += parts(expression)
    cues = {tuple(nets.phrase_keys(phrase)) for phrase in phrases} - long_values
    return {key for keys in cues for key in keys}
