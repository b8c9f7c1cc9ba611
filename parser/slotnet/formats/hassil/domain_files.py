"""Lay a hassil grammar out as a file for each intent, one for what they share, and frames."""

from __future__ import annotations

from itertools import groupby
from operator import attrgetter
from typing import Any

import yaml

from slotnet.formats.hassil.rules import (
    JOIN,
    LATER,
    ORDERS,
    USUAL_RUN_TIME_LISTS,
    WILDCARD,
    Scope,
    Shared,
    names_in,
)
from slotnet.formats.hassil.sources import Block, Sources
from slotnet.grammar import lark_writer as lark
from slotnet.grammar.yaml_writer import Inline, Rows, typed, yaml_file
from slotnet.support.bundled import GRAMMARS
from slotnet.words.text import has_words, phrase_keys

_SHARED = "shared"
_BEST_SLOT = "name"
_BUILT_IN = {"conditions": {LATER}, "permutations": {*ORDERS.values()}}
_BUILT_IN |= {"parts": {JOIN}, "wildcards": {WILDCARD}}


class DomainFiles:
    def __init__(self, sources: Sources) -> None:
        self._sources, self._shared = sources, Shared(sources)
        self._scope = Scope(self._shared, sources.rules, sources.lists, None)
        self._file_names = lark.LarkNames([_SHARED, *_BUILT_IN, "common"])
        self._frames: dict[str, Any] = {}
        self._texts: dict[str, str] = {}

    def texts(self) -> dict[str, str]:
        """By name. The frames file is last, so that it never names a missing file."""
        for name in USUAL_RUN_TIME_LISTS:
            if name not in self._sources.lists:
                self._scope.list_rule(name, None)
        places = dict.fromkeys(block.intent for block in self._sources.blocks)
        order = {intent: place for place, intent in enumerate(places)}
        blocks = sorted(self._sources.blocks, key=lambda block: order[block.intent])
        for intent, own in groupby(blocks, attrgetter("intent")):
            self._add_intent(intent, list(own))
        grammars = [f"{_SHARED}.lark", *self._texts]
        self._texts[f"{_SHARED}.lark"] = self._shared_file()
        if self._shared.tables:
            above = [f"The value of each phrase of the lists in {_SHARED}.lark."]
            values = yaml_file({"compose": self._shared.tables}, above)
            self._texts[f"{_SHARED}.values.yaml"] = values
        self._texts[self._language_name()] = self._language_file()
        self._texts["frames.yaml"] = self._frames_file(grammars)
        return self._texts

    def _add_intent(self, intent: str, blocks: list[Block]) -> None:
        rules, sentences, used = [], Rows(), set[str]()
        for block in blocks:
            if alternatives := self._templates(block):
                label = self._sources.part(block.keys, "metadata", dict).get("slot_combination", "")
                name = self._shared.names.new(f"{intent} {label}", "_")
                rules.append(lark.rule_text(name, alternatives, one_a_line=True))
                sentences.append({"say": f"<{name}>", **self._provisos(block)})
                used |= names_in(" ".join(alternatives))
        if rules:
            own = lark.import_lines(f".{_SHARED}", used.difference(*_BUILT_IN.values()))
            head = [lark.comment(f"The sentences of {intent}."), "\n".join(_imports(used) + own)]
            self._texts[f"{self._file_names.new(intent)}.lark"] = lark.file_text(head + rules)
            slots = sorted(self._reached(used) & self._shared.reported.keys())
            self._frames[intent] = ({"slots": slots} if slots else {}) | {"sentences": sentences}

    def _templates(self, block: Block) -> list[str]:
        sources, shared = self._sources, self._shared
        rules, lists = sources.rules_in(block.keys), sources.lists_in(block.keys)
        scope = Scope(shared, rules, lists, self._scope) if rules or lists else self._scope
        templates = sources.texts(block.keys, "sentences")
        alternatives = list(dict.fromkeys(one for t in templates for one in scope.alternatives(t)))
        keywords = list(
            map(lark.quoted, filter(has_words, sources.texts(block.keys, "required_keywords")))
        )
        if keywords:
            cue = shared.define(shared.names.new(f"{block.intent} keyword", "_"), keywords)
            return [f"{LATER}{{{cue}}} {one}" for one in alternatives if one]
        return list(filter(None, alternatives))

    def _provisos(self, block: Block) -> dict[str, Any]:
        found: dict[str, Any] = {key: Inline() for key in ("requires", "excludes", "from_context")}
        for key in "requires", "excludes":
            for name, wanted in self._sources.part(block.keys, f"{key}_context", dict).items():
                if isinstance(wanted, dict):
                    slot, wanted = wanted.get("slot"), wanted.get("value")
                    if slot and key == "requires":
                        found["from_context"][slot if isinstance(slot, str) else name] = name
                values = wanted if isinstance(wanted, list) else [wanted] * (wanted is not None)
                found[key][name] = typed(values)
        found["sets"] = typed(self._sources.part(block.keys, "slots", dict))
        found["preferred"] = "yes" if block.is_custom else None
        return {key: value for key, value in found.items() if value}

    def _reached(self, names: set[str]) -> set[str]:
        reached = list(names)
        for name in reached:
            added = self._shared.uses.get(name, set()) - names
            reached += added
            names = names | added
        return names

    def _shared_file(self) -> str:
        shared = self._shared
        used = {name for names in shared.uses.values() for name in names}
        return lark.file_text(
            [
                lark.comment("The slots, lists and rules that the intents share."),
                "\n".join(_imports(used)),
                "\n".join(lark.declare_lines(shared.declared)),
                "\n".join([lark.comment("Slots."), *shared.slots.values()]),
                "\n".join([lark.comment("Rules."), *shared.rules.values()]),
            ]
        )

    def _language_name(self) -> str:
        return f"{lark.LarkNames().new(self._sources.language or 'own').replace('_', '-')}.yaml"

    def _language_file(self) -> str:
        """A hesitation that the grammar reads, as German does "um", is no filler."""
        table = yaml.load((GRAMMARS / "common/stumbles.yaml").read_text("utf-8"), yaml.BaseLoader)
        code = self._sources.language.replace("_", "-").lower().partition("-")[0]
        own = table["languages"].get(code, {})
        known = {key for text in self._texts.values() for key in phrase_keys(text)}
        sounds = [*table["hesitations"], *own.get("hesitations", [])]
        hesitations = [one for one in sounds if len(phrase_keys(one)) == 1]
        skipped = [" ".join(one.split()) for one in self._sources.skip_words if has_words(one)]
        skipped += [one for one in sounds if one not in hesitations]
        keys = {
            "fillers": [one for one in dict.fromkeys(skipped) if "_" not in one and "[" not in one],
            "hesitations": [one for one in hesitations if one not in known],
            "editing": own.get("editing"),
        }
        return yaml_file(keys, ["What a speaker may say anywhere, and what starts a correction."])

    def _frames_file(self, grammars: list[str]) -> str:
        shared = self._shared
        best = [rule for rule, slot in shared.reported.items() if slot == _BEST_SLOT]
        keys = {
            "grammar": grammars,
            "language": self._language_name(),
            "ranking": "hassil",
            "best_slot": best[0] if best else None,
            "names": {rule: slot for rule, slot in shared.reported.items() if rule != slot},
            "ranges": shared.ranges,
            "attributes": {rule: typed(own) for rule, own in shared.attributes.items()},
            "frames": self._frames,
        }
        return yaml_file(keys, ["Imported from hassil: a frame for each intent."])


def _imports(used: set[str]) -> list[str]:
    return [line for file, own in _BUILT_IN.items() for line in lark.import_lines(file, own & used)]
