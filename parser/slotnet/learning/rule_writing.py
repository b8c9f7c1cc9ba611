"""Write what was learnt as Lark rules: a paragraph for each slot, and one for each frame's cues."""

from __future__ import annotations

import textwrap
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

import numpy as np

from slotnet.grammar.lark_writer import WIDTH, comment, group, rule_text
from slotnet.grammar.yaml_writer import Inline
from slotnet.learning.cues import Cues
from slotnet.learning.patterns import Pattern, Side
from slotnet.learning.phrases import is_word
from slotnet.learning.ranking import RANKS
from slotnet.learning.readers import Reader
from slotnet.learning.sentences import Words, value_words
from slotnet.learning.slots import SlotLearner
from slotnet.learning.vocabulary import Vocabulary, has_parts
from slotnet.learning.word_classes import Path, SlotKey

_CONDITIONS = {
    Side.EARLIER: ("earlier", "earlier than {}", "never earlier than {}"),
    Side.BEFORE: ("preceded_by", "before {}", "never before {}"),
    Side.FIRST: ("followed_by", "starts {}", "never starts {}"),
    Side.LAST: ("preceded_by", "ends {}", "never ends {}"),
    Side.AFTER: ("followed_by", "after {}", "never after {}"),
    Side.LATER: ("later", "later than {}", "never later than {}"),
}
"""In the order in which they stand, each with the names for its phrases if wanted, and if not."""
_RANK_NAMES = ("sure", "likely", "faint")


class SlotRule(NamedTuple):
    name: str
    slot: SlotKey
    frames: list[str]
    text: str
    """With its comment and the rules for its carriers."""
    parts: dict[str, Path]
    """The rules that read its values, if it is the group of an inner frame."""

    @property
    def listed(self) -> str:
        """What a request lists for it."""
        return self.slot[0] if self.parts else self.name


class SlotWriter:
    def __init__(
        self, learner: SlotLearner, vocabulary: Vocabulary, gathered: Collection[str]
    ) -> None:
        """The slots in `gathered` become inner frames."""
        self._learner = learner
        self._gathered = gathered
        self._vocabulary = vocabulary
        self._helpers: dict[tuple[str, ...], str] = {}
        self._paragraph: list[str] = []
        self._contested = value_words(learner.sentences, 0.02)

    def rules(self) -> list[SlotRule]:
        """In the order of the learner's slots. A pattern for only some frames gets its own rule."""
        learner, all_frames = self._learner, list(self._learner.frames)
        ways: dict[SlotKey, dict[tuple[str, ...], list[tuple[Reader, Pattern]]]]
        ways = {key: defaultdict(list) for key in learner.slots}
        for reader in learner.readers:
            for pattern in reader.patterns:
                numbers = sorted(pattern.get((Side.FRAME, True), []))
                ways[reader.slot][tuple(all_frames[n] for n in numbers)].append((reader, pattern))
        # The slots' own names come first, so that no helper takes one.
        names = {
            (key, only): self._name(key, only, len(ways[key]) > 1)
            for key in sorted(ways, key=lambda key: not key[1])
            for only in sorted(ways[key])
        }
        return [
            self._rule(names[key, only], key, only, ways[key][only])
            for key in ways
            for only in sorted(ways[key])
        ]

    def _name(self, key: SlotKey, only: tuple[str, ...], has_others: bool) -> str:
        if key[0] in self._gathered:
            return self._vocabulary.name(key[0], "_")
        leaves = {path.leaf for one in self._learner.classes for path in one.paths}
        text = key[0] if key[1] else f"asked {key[0]}"
        text = f"lone {text}" if text in leaves else text
        text = f"{text} in {only[0]}" if only and has_others else text
        return self._vocabulary.name(text, reported=key[0])

    def _rule(
        self, name: str, key: SlotKey, only: tuple[str, ...], ways: list[tuple[Reader, Pattern]]
    ) -> SlotRule:
        self._paragraph, self._helpers = [], {}
        alternatives = list(dict.fromkeys(self._alternative(name, *way) for way in ways))
        sources = [source for reader, pattern in ways for source in reader.sources_of(pattern)]
        is_leaf = any(map(has_parts, sources)) and not any(one.path.leaf for one in sources)
        if not key[1] and not any(source.path.leaf for source in sources):
            self._vocabulary.compose[name] = "None"
        example = comment(self._example(*ways[0]))
        text = [example, rule_text("!" * is_leaf + name, alternatives, True), *self._paragraph]
        frames = [frame for frame, slots in self._learner.frames.items() if key in slots]
        frames = [one for one in frames if one in only or not only]
        parts = {self._vocabulary.value(one): one.path for one in sources}
        return SlotRule(
            name, key, frames, "\n".join(text), parts if key[0] in self._gathered else {}
        )

    def _example(self, reader: Reader, pattern: Pattern) -> str:
        """A short sentence that the pattern reads, with the value in brackets."""
        phrases, examples = self._learner.phrases, []
        for index in np.flatnonzero(reader.rightly_read(pattern))[:50]:
            number = phrases.sentence_at[reader.start[index]]
            sentence, first = self._learner.sentences[number], phrases.first_position[number]
            _, _, said, start, end = sentence.slot(
                "", "", reader.start[index] - first, reader.end[index] - first
            )
            examples.append(f"{sentence.text[:start]}[{said}]{sentence.text[end:]}")
        best = min(
            filter(str.isprintable, examples), key=lambda one: abs(len(one) - 40), default=""
        )
        return textwrap.shorten(best, WIDTH - 3, placeholder=" ...")

    def _alternative(self, name: str, reader: Reader, pattern: Pattern) -> str:
        sources = reader.sources_of(pattern)
        items: list[str] = []
        for side, (condition, *stems) in _CONDITIONS.items():
            if side == Side.LAST:
                values = list(map(self._vocabulary.value, sources))
                many = len(values) > 2
                items.append(self._helper(f"{name} part", values) if many else group(values))
            for is_wanted, stem in zip((True, False), stems, strict=True):
                numbers = pattern.get((side, is_wanted), [])
                phrases = [self._learner.phrases.symbols[number] for number in numbers]
                if side == Side.BEFORE and is_wanted and phrases and not reader.is_open:
                    items.insert(
                        0, self._carriers(name, phrases, all(s.path.leaf for s in sources))
                    )
                elif phrases:
                    negation = "" if is_wanted else "not_"
                    items.append(self._condition(negation, condition, stem.format(name), phrases))
        is_only_a_group = len(items) == 1 and items[0].startswith("(")
        return items[0][1:-1] if is_only_a_group else " ".join(items)

    def _carriers(self, name: str, phrases: list[Words], has_named_part: bool) -> str:
        """Words are used up only if the value has its own rule, and no other slot needs them."""
        own = [
            phrase
            for phrase in phrases
            if has_named_part and all(is_word(one) and one not in self._contested for one in phrase)
        ]
        items = []
        if own:
            carriers = self._vocabulary.alternatives(own)
            items.append(self._helper(f"{name} carrier", carriers) if carriers[1:] else carriers[0])
        if others := [phrase for phrase in phrases if phrase not in own]:
            items.append(self._condition("", "preceded_by", f"before {name}", others))
        return group(items)

    def _condition(self, negation: str, condition: str, stem: str, phrases: list[Words]) -> str:
        alternatives = self._vocabulary.alternatives(phrases)
        if alternatives in (["at_start"], ["at_end"]):
            return negation + alternatives[0]
        is_one_item = len(phrases) == 1 and (len(phrases[0]) == 1 or all(map(is_word, phrases[0])))
        argument = alternatives[0] if is_one_item else self._helper(stem, alternatives)
        return f"{negation}{condition}{{{argument}}}"

    def _helper(self, stem: str, alternatives: list[str]) -> str:
        key = tuple(sorted(alternatives))
        if key not in self._helpers:
            self._helpers[key] = self._vocabulary.name(stem, "_")
            self._paragraph.append(rule_text(self._helpers[key], alternatives))
        return self._helpers[key]


def cue_rules(cues: Mapping[str, Cues], vocabulary: Vocabulary) -> tuple[dict[str, str], list[str]]:
    """The name of each frame's evoking rule, and the paragraphs that define them."""
    ranks = [rank for rank in range(RANKS) if any(one.ranked[rank] for one in cues.values())]
    gates = {rank: vocabulary.name(f"first {_RANK_NAMES[n]}", "_") for n, rank in enumerate(ranks)}
    members: dict[int, list[str]] = defaultdict(list)
    names, paragraphs = {}, []
    for frame, own in cues.items():
        alternatives, lines = vocabulary.alternatives(own.free), []
        for word, rank in zip(_RANK_NAMES, ranks, strict=False):
            if own.ranked[rank]:
                members[rank].append(vocabulary.name(f"{word} {frame}", "_"))
                lines.append(
                    rule_text(members[rank][-1], vocabulary.alternatives(own.ranked[rank]))
                )
                alternatives.append(f"{gates[rank]} {members[rank][-1]}")
        for separator, cue in map(vocabulary.items, own.joined):
            alternatives.append(f"preceded_by{{{separator}}} {cue}")
        if alternatives:
            names[frame] = vocabulary.name(f"evokes {frame}")
            paragraphs.append(
                "\n".join([rule_text(names[frame], alternatives, bool(lines)), *lines])
            )
    return names, [*paragraphs, *_gate_rules(gates, members, vocabulary)]


def weighted_cues(cues: Mapping[str, Cues], vocabulary: Vocabulary) -> dict[str, Inline]:
    """What each frame has under `cues`."""

    def cue(phrase: Words) -> str:
        return " ".join(phrase) if is_word(phrase[0]) else f"<{vocabulary.items(phrase)[0]}>"

    return {
        frame: Inline({cue(phrase): f"{weight:g}" for phrase, weight in own.weighted.items()})
        for frame, own in cues.items()
    }


def _gate_rules(
    gates: Mapping[int, str], members: Mapping[int, list[str]], vocabulary: Vocabulary
) -> Iterable[str]:
    lines = [
        "// The examples make one of these requests at a time, so only the first cue counts, and",
        "// a weaker one only where there is no stronger. To allow several, drop these conditions.",
    ]
    stronger: list[str] = []
    for word, (rank, gate) in zip(_RANK_NAMES, gates.items(), strict=False):
        cue = vocabulary.name(f"{word} cue", "_")
        lines.append(rule_text(gate, [" ".join([*stronger, f"not_earlier{{{cue}}}"])]))
        lines.append(rule_text(cue, members[rank]))
        stronger = [gate, f"not_later{{{cue}}}"]
    return ["\n".join(lines)] if gates else []
