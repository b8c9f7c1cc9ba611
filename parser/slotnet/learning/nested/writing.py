"""Write a nested draft: one grammar, a frames file, and the word lists."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from slotnet.grammar.lark_writer import (
    comment,
    declare_lines,
    file_text,
    group,
    import_lines,
    quoted,
    rule_text,
)
from slotnet.grammar.yaml_writer import Inline
from slotnet.learning.common_rules import imports, language_words
from slotnet.learning.cues import Cues
from slotnet.learning.factoring import factored
from slotnet.learning.layout import FRAMES_FILE, frames_text, names_used, related_words
from slotnet.learning.nested.carriers import Marking
from slotnet.learning.nested.entries import Entry, Guard, Lexicon, Symbol
from slotnet.learning.nested.shapes import TOP, Key, Kind
from slotnet.learning.nested.structure import InnerFrame, Structure
from slotnet.learning.rule_writing import cue_rules, weighted_cues
from slotnet.learning.sentences import Words
from slotnet.learning.vocabulary import CONDITIONS, Vocabulary
from slotnet.words.text import phrase_keys

_GRAMMAR = "slots.lark"
_NEGATION = "_negation"
_ONE_ITEM = re.compile(r'(?!at_end)\w+|"[^"]*"')


class Writer:
    """Each rule is made when it is first asked for."""

    def __init__(
        self, structure: Structure, lexicon: Lexicon, markings: Sequence[Marking], language: str
    ) -> None:
        self._structure, self._lexicon, self._markings = structure, lexicon, markings
        self._language = language
        self._vocabulary = Vocabulary({}, [], 1, [_NEGATION, *structure.frame_names.values()])
        self._made: dict[object, str] = {}
        self._values: dict[str, str] = {}
        self._slot_rules: list[str] = []
        self._word_rules: list[str] = []
        self._guard_rules: list[str] = []

    def files(self, requests: Mapping[str, list[Key]], cues: Mapping[str, Cues]) -> dict[str, str]:
        """`requests` has the keys of each outer frame."""
        structure, vocabulary, language = self._structure, self._vocabulary, self._language
        evoking, cue_paragraphs = cue_rules(cues, vocabulary)
        weights = weighted_cues(cues, vocabulary)
        frames = {
            name: {
                "evoked_by": name in evoking and f"<{evoking[name]}>",
                **self._frame(keys),
                "cues": weights.get(name),
            }
            for name, keys in requests.items()
        }
        for name, one in structure.frames.items():
            frames[structure.frame_names[name]] = self._inner_frame(name, one)
        rules = [
            *self._slot_rules,
            _headed("The words of values and frames.", self._word_rules),
            _headed("These are also ordinary words, so what follows decides.", self._guard_rules),
            *cue_paragraphs,
        ]
        used = names_used(rules)
        heading = [
            *imports(language, vocabulary.common),
            *import_lines(f"common.{language}.negation", used & {_NEGATION}),
            *import_lines("conditions", used.intersection(CONDITIONS)),
            *declare_lines(sorted(vocabulary.lists)),
        ]
        grammar = file_text(["// The slots, each under an example.", "\n".join(heading), *rules])
        negation = next((one for one in self._markings if one.is_negation), Marking([]))
        known = {word for line in language_words(language, "scope_words") for word in line.split()}
        sentences = [top.sentence for top in structure.shapes.tops]
        keys = {
            "grammar": _GRAMMAR,
            "language": language,
            "requests": "one" if any(weights.values()) else None,
            "frames": {name: {k: v for k, v in own.items() if v} for name, own in frames.items()},
            "negators": [" ".join(phrase) for phrase in negation.carriers],
            "scope_words": [word for word in negation.links if word not in known],
            "endings": self._lexicon.endings,
            "lists": dict(sorted(vocabulary.lists.items())),
            "ids": sorted(vocabulary.ids),
            "names": vocabulary.reported,
            "values": self._values,
            "compose": vocabulary.compose,
            "related_words": related_words(sentences, grammar, [], language),
        }
        text = frames_text(keys, len(sentences))
        return {_GRAMMAR: grammar, **vocabulary.list_files, FRAMES_FILE: text}

    def _inner_frame(self, name: str, frame: InnerFrame) -> dict[str, Any]:
        keys = self._frame(self._structure.shapes.keys_of(name))
        starters = [self._listed(key) for key in frame.starters if self._is_readable(key)]
        is_empty = not (keys["slots"] or frame.nouns or frame.starting_words)
        return {
            "evoked_by": f"<{self._nouns(frame)}>" if frame.nouns else is_empty and _spelt(name),
            "started_by": [*(f"<{one}>" for one in starters), *frame.starting_words],
            **keys,
        }

    def _frame(self, keys: list[Key]) -> dict[str, Any]:
        # Where a value could fill either of two slots, the commoner takes it.
        keys = sorted(filter(self._is_readable, keys), key=lambda key: -len(key.uses))
        defaults = {self._slot(key): _shown(key.default.data) for key in keys if key.default}
        return {
            "slots": list(dict.fromkeys(map(self._listed, keys))),
            "repeatable": list(dict.fromkeys(self._listed(key) for key in keys if key.is_list)),
            "defaults": Inline(defaults),
        }

    def _is_readable(self, key: Key) -> bool:
        is_compound = key.is_dict and key in self._structure.slots
        stock = self._lexicon.stocks.get(
            self._structure.main_kind(key) if is_compound else key.kind
        )
        return not stock or bool(stock.entries or stock.common_rule)

    def _listed(self, key: Key) -> str:
        """What a frame lists for the key: an inner frame, a slot, or a group with its carrier."""
        if key not in self._structure.slots:
            return self._structure.frame_names[key.name]
        marking = next((one for one in self._markings if key in one.keys), None)
        return self._marked(marking, key.owner) if marking else self._slot(key)

    def _slot(self, key: Key) -> str:
        """Keys of one name and kind share a rule, so that the parser sees that frames share it."""
        kind = self._structure.main_kind(key)
        made = key.name, kind, key.is_dict
        if made not in self._made:
            is_taken = key.name in self._structure.frames or self._vocabulary.has_name(key.name)
            text = f"{key.owner or 'lone'} {key.name}" if is_taken else key.name
            name = self._made[made] = self._vocabulary.name(text, reported=key.name)
            if key.is_dict:
                rule = rule_text(name, [self._compound(kind)])
            else:
                is_leaf = self._lexicon.stocks[kind].common_rule is not None
                rule = rule_text("!" * is_leaf + name, [self._reader(kind)])
            self._slot_rules.append(f"{_example(key)}\n{rule}".strip())
        return self._made[made]

    def _compound(self, kind: Kind) -> str:
        if (kind, "parts") not in self._made:
            compound = self._structure.compounds[kind]
            links = self._choice(f"{_stem(kind)} link", compound.links)
            readable = (filter(self._is_readable, order) for order in compound.orders)
            orders = [slots for keys in readable if (slots := list(map(self._slot, keys)))]
            if links:
                orders = [
                    [*(f"({one} {links}?)" for one in them[:-1]), them[-1]] for them in orders
                ]
            self._made[kind, "parts"] = self._helper(f"{_stem(kind)} parts", factored(orders))
        return self._made[kind, "parts"]

    def _marked(self, marking: Marking, owner: str) -> str:
        keys = [key for key in marking.keys if key.owner == owner and self._is_readable(key)]
        slots = tuple(self._slot(key) for key in keys)
        if slots not in self._made:
            stem = "unwanted" if marking.is_negation else keys[0].name
            run = self._helper(f"{stem} value", list(slots))
            if joiners := [quoted(" ".join(one)) for one in marking.joiners if one]:
                joiner = self._helper(f"{stem} joiner", joiners) + "?" * (() in marking.joiners)
                run = f"{run} ({joiner} {run})*"
            carrier = [_NEGATION]
            if not marking.is_negation:
                links = self._choice(f"{stem} link", [(word,) for word in marking.links])
                carrier = [self._choice(f"{stem} carrier", marking.carriers)]
                carrier += [f"{links}*"] if links else []
            items = [run, *carrier[::-1]] if marking.is_after else [*carrier, run]
            name = self._made[slots] = self._vocabulary.name(stem, "_")
            self._slot_rules.append(rule_text(name, [" ".join(items)]))
        return self._made[slots]

    def _choice(self, stem: str, phrases: Iterable[Words]) -> str:
        alternatives = factored(map(self._vocabulary.items, phrases))
        return self._helper(stem, alternatives) if alternatives else ""

    def _helper(self, stem: str, alternatives: list[str], rules: list[str] | None = None) -> str:
        """An item for these alternatives. It is a new rule, unless they are one item already."""
        first = alternatives[0]
        if len(alternatives) == 1 and _ONE_ITEM.fullmatch(first):
            return first
        name = self._vocabulary.name(stem, "_")
        (self._word_rules if rules is None else rules).append(rule_text(name, alternatives))
        return name

    def _nouns(self, frame: InnerFrame) -> str:
        if frame not in self._made:
            name = next(name for name, one in self._structure.frames.items() if one is frame)
            self._made[frame] = self._vocabulary.name(f"{name} noun", "_")
            self._word_rules.append(rule_text(self._made[frame], list(map(quoted, frame.nouns))))
        return self._made[frame]

    def _reader(self, kind: Kind) -> str:
        if kind not in self._made:
            stock = self._lexicon.stocks[kind]
            guarded = [self._entry_rule(kind, one) for one in stock.entries if one.guard]
            self._made[kind] = self._helper(_stem(kind), [*self._unguarded(kind), *guarded])
        return self._made[kind]

    def _unguarded(self, kind: Kind) -> list[str]:
        """Guards name only these, so that no condition depends on itself."""
        if (kind, "unguarded") not in self._made:
            stock = self._lexicon.stocks[kind]
            entries = [one for one in stock.entries if not one.guard]
            items = [self._vocabulary.common_rule(stock.common_rule)] if stock.common_rule else []
            if listed := [one for one in entries if isinstance(one.data, str)]:
                items.append(self._list(kind, listed))
            items += [self._entry_rule(kind, one) for one in entries if one not in listed]
            self._made[kind, "unguarded"] = " ".join(items)
        return self._made[kind, "unguarded"].split()

    def _list(self, kind: Kind, entries: list[Entry]) -> str:
        own = {one.data: tuple(phrase_keys(one.data)) for one in entries}
        spelt = {one.data: tuple(phrase_keys(one.data.replace("_", " "))) for one in entries}
        others = {
            one.data: [" ".join(words) for words in one.phrases if words != own[one.data]]
            for one in entries
        }
        unsaid = {one.data for one in entries if spelt[one.data] not in one.phrases}
        return self._vocabulary.add_list(_stem(kind), others, unsaid)

    def _entry_rule(self, kind: Kind, entry: Entry) -> str:
        name = self._vocabulary.name(f"{_stem(kind)} {entry.data}", "_")
        alternatives = factored(map(self._vocabulary.items, entry.phrases))
        if entry.negated:
            negated = factored(map(self._vocabulary.items, entry.negated))
            alternatives.append(f"{_NEGATION} {group(negated)}")
        if entry.guard and (condition := self._condition(entry.phrases[0], entry.guard)):
            self._guard_rules.append(rule_text(name, [f"{group(alternatives)} {condition}"]))
        else:
            self._word_rules.append(rule_text(name, alternatives))
        if isinstance(entry.data, str):
            self._values[name] = entry.data
        else:
            self._vocabulary.compose[name] = _formula(entry.data)
        return name

    def _condition(self, words: Words, guard: Guard) -> str:
        sequels = [list(map(self._symbol, sequel)) for sequel in guard.sequels]
        if not (sequels := [items for items in sequels if all(items)]):
            return ""
        stem = f"{'' if guard.is_wanted else 'never '}after {' '.join(words)}"
        after = self._helper(stem, factored(sequels), self._guard_rules)
        return f"{'' if guard.is_wanted else 'not_'}followed_by{{{after}}}"

    def _symbol(self, symbol: Symbol) -> str:
        """It is empty if no rule can read it."""
        if isinstance(symbol, Kind):
            items = self._unguarded(symbol)
            return group(items) if items else ""
        if isinstance(symbol, InnerFrame):
            return self._nouns(symbol) if symbol.nouns else ""
        if symbol is None:
            return "at_end"
        return quoted(symbol) if symbol.isprintable() and "_" not in symbol else ""


def _stem(kind: Kind) -> str:
    """A kind is named for its commonest key, with that key's owner if it has only one."""
    key = kind.keys[0]
    owners = {one.owner for one in kind.keys}
    is_shared = len(owners) > 1 and not all(key.owner in one for one in owners)
    return key.name if is_shared or key.owner == TOP else f"{key.owner} {key.name}"


def _shown(data: Any) -> str:
    return data if isinstance(data, str) else json.dumps(data)


def _formula(number: float) -> str:
    """A formula has no negative fractions."""
    return f"0 - {-number!r}" if isinstance(number, float) and number < 0 else repr(number)


def _spelt(name: str) -> str:
    """A frame must read something, so one that would not is evoked by its name."""
    return " ".join(re.findall(r"[^\W_]+", name)) or "?"


def _headed(heading: str, rules: list[str]) -> str:
    return "\n".join([comment(heading), *rules]) if rules else ""


def _example(key: Key) -> str:
    """A short sentence with the key's words in brackets."""
    examples = []
    for node in key.uses[:50]:
        if extent := node.extent:
            _, _, said, start, end = node.sentence.slot("", "", *extent)
            examples.append(f"{node.sentence.text[:start]}[{said}]{node.sentence.text[end:]}")
    best = min(examples, key=lambda one: abs(len(one) - 40), default="")
    return comment(best) if 0 < len(best) < 97 else ""
