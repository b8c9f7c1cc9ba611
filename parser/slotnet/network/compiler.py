"""Compile a domain to its tables."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable
from itertools import permutations

from slotnet.grammar.domain import Domain, FrameDefinition
from slotnet.grammar.rules import Choice, Expression, Phrase, Reference, Rule, WordList, walk
from slotnet.network.answers import AnswerRules
from slotnet.network.arcs import pack_arcs
from slotnet.network.frame_forms import pack_columns, pack_defaults, pack_forms
from slotnet.network.graph import RuleGraph
from slotnet.network.joins import pack_part_kinds
from slotnet.network.list_names import list_names
from slotnet.network.lookahead import pack_lookahead
from slotnet.network.nets import NetBuilder
from slotnet.network.roles import pack_roles
from slotnet.network.sentence_roots import pack_last_words, proviso_number, sentence_roots
from slotnet.network.tables import (
    ACCEPT,
    BLOCK,
    CUE,
    EDITING,
    EVOKING,
    FILLER,
    MOVED,
    NONE,
    REPLACED,
    SENTENCE,
    SEPARATOR,
    SLOT,
    SPLICED,
    Tables,
)
from slotnet.support.bundled import NO_LANGUAGE
from slotnet.words.pattern_risks import risky_patterns
from slotnet.words.pattern_shapes import shape_of
from slotnet.words.text import is_mark, key_of, loose_key

_MOST_SLOTS_WITH_SHADOWS = 1024
_CLASS_OR_ESCAPE = re.compile(r"\(\?<?!.*|\\.|\[[^]]*\]|\(\?[a-z]*")
_STEM = re.compile(r"[^\W\d_]{3}")


def compile_domain(domain: Domain, nets: NetBuilder | None = None) -> Tables:
    """The tables for all that the domain's frames can reach, and all that `nets` was asked for."""
    tables = Tables(
        ranks_by_words=domain.ranking == "words",
        reads_as_phoenix=domain.input == "phoenix",
        reads_exactly=domain.input == "exact",
        reads_stumbles=domain.language != NO_LANGUAGE and domain.input != "phoenix",
        language=domain.language,
        nbest=domain.nbest,
        has_one_request=domain.has_one_request,
        has_sentences=any(frame.sentences for frame in domain.frames.values()),
        is_one_sentence=domain.ranking == "hassil",
        best_slot=domain.reported_name(domain.best_slot or ""),
        number_words=[loose_key(key) for key in domain.number_words],
        precise=domain.precise,
        negations=[loose_key(key) for key in domain.negations],
    )
    nets = nets or NetBuilder(domain)
    _pack_frames(domain, nets, tables)
    _pack_slots(domain, nets, tables)
    if not tables.ranks_by_words:
        _pack_cues(domain, nets, tables)
    _pack_shadows(tables)
    nets.build()
    _pack_fillers(domain, nets, tables)
    if tables.reads_as_phoenix:
        _learn_unused_words(domain, nets)
    else:
        for article in domain.articles:
            nets.symbol_of(article)
    net_states = pack_arcs(nets, tables)
    tables.net_states.fromlist(net_states)
    graph = RuleGraph(nets, net_states, tables)
    graph.check_conditions()
    _pack_conditions(nets, tables)
    _pack_words(domain, nets, tables)
    _pack_topic(domain, nets, tables)
    pack_part_kinds(nets.symbols, tables)
    if tables.is_one_sentence:
        pack_last_words(tables)
    can_be_empty = pack_lookahead(nets, graph, net_states, tables)
    tables.net_group.fromlist(graph.left_recursive_groups(can_be_empty))
    open_nets = graph.open_nets()
    tables.root_is_open.extend(net in open_nets for net in tables.root_answer)
    _pack_lists(domain, nets, tables)
    pack_columns(domain, nets, tables)
    _pack_skips(nets, tables)
    tables.net_attributes = [
        [net, domain.attributes[rule]]
        for net, rule in enumerate(nets.rules)
        if rule in domain.attributes
    ]
    tables.has_gaps = any(rule.is_gap for rule in nets.rules)
    tables.label_name = [label.name for label in nets.labels]
    tables.label_style.extend(label.style for label in nets.labels)
    tables.label_rules = [list(label.rules) for label in nets.labels]
    tables.values = list(nets.values)
    tables.has_formulas = any(type(one) is tuple and one[0] != "listed" for one in nets.values)
    pack_roles(domain, nets, tables)
    pack_defaults(domain, nets, tables)
    return tables


def _pack_frames(domain: Domain, nets: NetBuilder, tables: Tables) -> None:
    tables.frame_names = list(domain.frames)
    for frame in domain.frames.values():
        tables.frame_proviso.append(proviso_number(frame.provisos, tables))
        nets.budget.spend(len(domain.repeatable) // 4, frame.place, "write repeatable: all")
        tables.frame_has_slots.append(bool(frame.slots or frame.fallback))
        tables.frame_required.append(list(dict.fromkeys(map(domain.reported_name, frame.required))))
        tables.frame_negated_by.append(list(map(domain.reported_name, frame.negated_by)))
        tables.frame_slots.append(list(map(domain.reported_name, frame.slots + frame.fallback)))
    tables.any_slot = list(map(domain.reported_name, domain.any_slot))
    tables.needs_evoking = domain.needs_evoking and not tables.ranks_by_words
    if domain.default_frame is not None:
        tables.default_frame = tables.frame_names.index(domain.default_frame)


def _slots_in_order(frame: FrameDefinition) -> list[Rule]:
    slots = dict.fromkeys(frame.slots + frame.fallback)
    return sorted(slots, key=lambda rule: -rule.priority)


def _pack_slots(domain: Domain, nets: NetBuilder, tables: Tables) -> None:
    listings = defaultdict(list)
    for index, frame in enumerate(domain.frames.values()):
        fallback = set(frame.fallback)
        repeatable = set(map(domain.reported_name, frame.repeatable + domain.repeatable))
        repeatable.update(domain.reported_name(one) for one, n in frame.at_most.items() if n > 1)
        for order, rule in enumerate(_slots_in_order(frame)):
            repeats = (
                domain.all_repeatable
                or frame.all_repeatable
                or frame.own is not None
                or domain.reported_name(rule) in repeatable
            )
            listings[rule].append((index, order, rule not in fallback, repeats))
    identities: dict[Hashable, int] = {}
    ranks: dict[tuple[int, bool, bool], int] = {}
    phrase_slots = {rule for frame in domain.nested.values() for rule in frame.phrase_slots}
    levels = sorted({-domain.priorities.get(rule, 0) for rule in listings})
    tables.root_priority = [
        bisect_left(levels, -domain.priorities.get(rule, 0)) for rule in listings
    ]
    tables.root_listings.append(0)
    answers = AnswerRules(domain, nets.budget)
    for root, (rule, rows) in enumerate(listings.items()):
        for frame_index, order, counts, repeats in rows:
            tables.listing_frame.append(frame_index)
            tables.listing_order.append(order)
            tables.listing_counts.append(counts)
            tables.listing_repeats.append(repeats)
            rank = rule.priority, counts, rule in phrase_slots
            tables.listing_rank.append(ranks.setdefault(rank, len(ranks)))
        _add_root(tables, nets.net_of(Reference(rule.place, rule.name, rule=rule)), SLOT)
        answer = rule if tables.ranks_by_words else answers.of_slot(rule)
        tables.root_answer.append(nets.net_of(Reference(rule.place, rule.name, rule=answer)))
        tables.root_counts.append(any(counts for _, _, counts, _ in rows))
        tables.root_name.append(domain.reported_name(rule))
        name = rule if rule.is_spliced else domain.reported_name(rule)
        tables.root_identity.append(identities.setdefault(name, root))
    pack_forms(domain, {rule: root for root, rule in enumerate(listings)}, tables)


def _pack_shadows(tables: Tables) -> None:
    slots = tables.root_role.count(SLOT)
    if slots > _MOST_SLOTS_WITH_SHADOWS:
        return
    listed, counting = defaultdict[int, int](int), defaultdict[int, int](int)
    for root in range(slots):
        for listing in range(tables.root_listings[root], tables.root_listings[root + 1]):
            listed[tables.listing_frame[listing]] |= 1 << root
            counting[tables.listing_frame[listing]] |= tables.listing_counts[listing] << root
    for root in range(slots):
        shadows = (1 << slots) - 1
        for frame in [] if tables.ranks_by_words else listed:
            if not counting[frame] >> root & 1:
                shadows &= ~(counting if listed[frame] >> root & 1 else listed)[frame]
        for first in range(0, len(tables.root_role), BLOCK):
            tables.root_shadows.append(shadows >> first & (1 << BLOCK) - 1)


def _add_root(tables: Tables, net: int, role: int, frame: int = NONE) -> None:
    tables.entry_net.append(net)
    tables.root_role.append(role)
    tables.root_frame.append(frame)
    tables.root_proviso.append(NONE)
    tables.root_listings.append(len(tables.listing_frame))


def _pack_cues(domain: Domain, nets: NetBuilder, tables: Tables) -> None:
    def add(phrases: list[Expression], role: int, frame: int = NONE) -> None:
        if phrases:
            expression = phrases[0] if len(phrases) == 1 else Choice(domain.place, phrases)
            _add_root(tables, nets.net_of(expression), role, frame)

    for index, frame in enumerate(domain.frames.values()):
        add(frame.evoked_by, EVOKING, index)
    for cue in _weighted_cues(domain, nets, tables):
        add([cue], CUE)
    add(domain.separators, SEPARATOR)
    add(domain.editing, EDITING)
    for index, frame in enumerate(domain.frames.values()):
        for proviso, sentences in sentence_roots(frame, tables):
            add(sentences, SENTENCE, index)
            tables.root_proviso[-1] = proviso


def _weighted_cues(domain: Domain, nets: NetBuilder, tables: Tables) -> list[Expression]:
    """One list of all the phrases, and each rule. A match's value says which cue it is."""
    weights: dict[Rule | str, dict[int, float]] = {}
    for index, frame in enumerate(domain.frames.values()):
        for cue, weight in frame.cues:
            rule = cue.rule if isinstance(cue, Reference) else None
            key = rule or " ".join(nets.phrase_keys(cue.text if isinstance(cue, Phrase) else ""))
            weights.setdefault(key, {})[index] = weight
    phrases, rules = WordList(domain.place, [], []), []
    for number, (key, by_frame) in enumerate(weights.items()):
        value = f"cue {number}"
        tables.cue_weights.append([nets.value_index(value), [*map(list, by_frame.items())]])
        if isinstance(key, Rule):
            rules.append(Rule(key.place, "_cue", [Reference(key.place, key.name, rule=key)]))
            domain.values[rules[-1]] = value
        else:
            phrases.phrases.append(key)
            phrases.values.append(value)
    rules += [Rule(domain.place, "_cue", [phrases])] if phrases.phrases else []
    return [Reference(rule.place, rule.name, rule=rule) for rule in rules]


def _pack_fillers(domain: Domain, nets: NetBuilder, tables: Tables) -> None:
    # Punctuation is a word only because some rule asks for it, and must not break the others.
    keys = () if tables.reads_as_phoenix or tables.reads_exactly else nets.symbols
    marks = [Phrase(domain.place, key) for key in keys if len(key) == 1 and is_mark(key)]
    if domain.fillers or marks:
        tables.filler_entry = len(tables.entry_net)
        tables.entry_net.append(nets.net_of(Choice(domain.place, [*domain.fillers, *marks])))
        nets.build(FILLER)


def _pack_skips(nets: NetBuilder, tables: Tables) -> None:
    def add(style: int) -> int:
        tables.arc_kind.append(ACCEPT)
        tables.arc_label.append(nets.label("_", SPLICED | style))
        tables.arc_target.append(NONE)
        return len(tables.arc_kind) - 1

    styles = FILLER, FILLER | REPLACED, FILLER | REPLACED | MOVED, 0
    tables.filler_arc, tables.replaced_arc, tables.moved_arc, tables.substituted_arc = map(
        add, styles
    )


def _pack_lists(domain: Domain, nets: NetBuilder, tables: Tables) -> None:
    tables.list_symbols, tables.id_lists = nets.live_symbols, domain.id_lists
    tables.entries, tables.context = domain.entries, domain.context
    tables.list_names = list_names(domain, nets.budget)
    for entries in nets.named_lists:
        if entries.name is not None and entries.name in domain.near:
            near = tables.near_lists.setdefault(entries.name, [domain.near[entries.name], [], []])
            near[1] += entries.phrases
            near[2] += entries.values


def _learn_unused_words(domain: Domain, nets: NetBuilder) -> None:
    """For Phoenix a word of any rule is known, and so breaks a match instead of being dropped."""
    built = set(nets.rules)
    unused = [body for rule in domain.all_rules if rule not in built for body in rule.alternatives]
    for expression, _ in walk(unused):
        if isinstance(expression, Phrase):
            for key in nets.phrase_keys(expression.text):
                nets.symbol_of(key)


def _pack_conditions(nets: NetBuilder, tables: Tables) -> None:
    cues: dict[int, int] = {}
    for condition in nets.conditions:
        cue, rival, *_ = (
            *(cues.setdefault(net, len(tables.entry_net) + len(cues)) for net in condition.nets),
            NONE,
            NONE,
        )
        tables.condition_kind.append(condition.kind)
        tables.condition_negated.append(condition.negated)
        tables.condition_cue.append(cue)
        tables.condition_rival.append(rival)
    tables.entry_net.extend(cues)


def _pack_words(domain: Domain, nets: NetBuilder, tables: Tables) -> None:
    tables.words = [""] * nets.symbol_count
    for key, symbol in nets.symbols.items():
        tables.words[symbol] = key
        loose = loose_key(key)
        if loose != key:
            tables.loose_words.setdefault(loose, []).append(symbol)
    if not tables.reads_as_phoenix:
        _pack_other_spellings(nets, tables)
    tables.patterns = nets.patterns
    tables.risky_patterns = risky_patterns(nets.patterns)
    tables.pattern_shapes = [list(shape_of(regex)) for regex in nets.patterns]
    for group in domain.same_words:
        for key in group:
            others = [nets.symbols[word] for word in group if word != key and word in nets.symbols]
            if others:
                tables.same_words.setdefault(key, []).extend(others)
    keys = (key for word in domain.function_words for key in nets.phrase_keys(word))
    tables.function_words = [nets.symbols[key] for key in keys if key in nets.symbols]
    tables.hesitations = [nets.symbols[key] for key in domain.hesitations if key in nets.symbols]
    tables.marks = [nets.symbols[key] for key in nets.symbols if len(key) == 1 and is_mark(key)]
    tables.articles = [nets.symbols[key] for key in domain.articles if key in nets.symbols]
    for heard, said in domain.confusions.items():
        tables.confusions[heard] = [nets.symbols[key] for key in said if key in nets.symbols]
    tables.spellings, tables.numerals = domain.spellings(), domain.numerals
    if tables.reads_stumbles:
        tables.fragment_model = domain.fragment_model
        tables.usual_fragments = domain.usual_fragments
    tables.endings = [key_of(ending) for ending in domain.endings]


def _pack_topic(domain: Domain, nets: NetBuilder, tables: Tables) -> None:
    is_evoked = EVOKING in tables.root_role or CUE in tables.root_role
    tables.rejects = domain.rejects and is_evoked and not tables.reads_as_phoenix
    common = {*domain.common_words, *domain.articles, *domain.number_words, *domain.spellings()}
    for phrase in *domain.fillers, *domain.editing, *domain.separators:
        if isinstance(phrase, Phrase):
            common.update(nets.phrase_keys(phrase.text))
    for regex, symbol in nets.patterns.items():
        if _STEM.search(_CLASS_OR_ESCAPE.sub(" ", regex)):
            tables.word_patterns.append(symbol)
    related = {loose_key(key) for key in domain.related_words}
    tables.common_words = sorted({loose_key(key) for key in common} - related)
    tables.related_words = sorted(related)
    tables.contractions = sorted(key for key in common if "'" in key)


def _pack_other_spellings(nets: NetBuilder, tables: Tables) -> None:
    """Known words that differ only in accents read as each other, unless each is a phrase alone."""
    for loose, symbols in tables.loose_words.items():
        keys = [tables.words[symbol] for symbol in symbols] + [loose] * (loose in nets.symbols)
        advice = f"too many words differ from '{loose}' only in accents"
        nets.budget.spend(len(keys) ** 2 // 8, nets.domain.place, advice)
        for key, other in permutations(keys, 2):
            if key not in nets.whole_phrases or other not in nets.whole_phrases:
                tables.same_words.setdefault(key, []).append(nets.symbols[other])
