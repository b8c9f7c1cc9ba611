"""Lay a draft out as files: the frames file, a grammar for each topic, and the word lists."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from slotnet.grammar.lark_writer import LITERAL, LarkNames, declare_lines, file_text, import_lines
from slotnet.grammar.yaml_writer import yaml_file
from slotnet.learning.common_rules import imports, language_words
from slotnet.learning.cues import Cues
from slotnet.learning.gathering import repeated
from slotnet.learning.rule_writing import SlotRule, SlotWriter, cue_rules, weighted_cues
from slotnet.learning.sentences import Sentence, words_in_values
from slotnet.learning.slots import SlotLearner
from slotnet.learning.vocabulary import CONDITIONS, WILDCARD, Vocabulary
from slotnet.words.text import phrase_keys

FRAMES_FILE = "frames.yaml"
_WORDS, _SLOTS, _CUES = "words", "slots", "cues"
_MOST_IN_ONE_FILE = 12
_MOST_RELATED_WORDS = 200
_STRING = re.compile(r'"([^"\n]*)"')
_NAME = re.compile(rf"//.*|{LITERAL}|(\w+)")
_Lists = dict[str, list[str]]
_HEAD = re.compile(r"(?m)^!?(\w+):")


def lay_out(
    learner: SlotLearner,
    cues: Mapping[str, Cues],
    language: str,
    least_count: int = 1,
    gathered: Collection[str] = (),
) -> dict[str, str]:
    """The text of each file, by its path. The slots in `gathered` become inner frames."""
    paths = [path for one in learner.classes for path in one.paths]
    own_names = [name for path in paths for name in (path.slot, path.leaf)]
    vocabulary = Vocabulary(learner.class_of_symbol, own_names, least_count, gathered)
    rules = SlotWriter(learner, vocabulary, gathered).rules()
    evoking, cue_paragraphs = cue_rules(cues, vocabulary)
    weights = weighted_cues(cues, vocabulary)
    topics = _topics(rules, list(learner.frames))
    if cue_paragraphs:
        topics[_CUES] = ["// The phrases that evoke each frame.", *cue_paragraphs]
    words = _words_paragraphs(vocabulary)
    shared = [*vocabulary.lists, *_HEAD.findall("\n".join(words))]
    has_words = shared or any(cue[0] == "<" for own in weights.values() for cue in own)
    grammars = {}
    for stem, (heading, *paragraphs) in (({_WORDS: words} if has_words else {}) | topics).items():
        used = names_used(paragraphs)
        used |= {
            cue[1:-1] for own in weights.values() for cue in own if cue[0] == "<" and stem == _WORDS
        }
        common = {rule: name for rule, name in vocabulary.common.items() if name in used}
        own = _own_imports(used, [] if stem == _WORDS else shared)
        grammars[stem] = [heading, "\n".join([*imports(language, common), *own]), *paragraphs]
    if not grammars:
        grammars[_SLOTS] = ["// The examples gave no rules."]
    files = {f"{stem}.lark": file_text(paragraphs) for stem, paragraphs in grammars.items()}
    keys: dict[str, Any] = {
        "grammar": list(files),
        "language": language,
        "lists": dict(sorted(vocabulary.lists.items())),
        "ids": sorted(vocabulary.ids),
        "names": vocabulary.reported,
        "compose": vocabulary.compose,
        **_frame_keys(learner, rules, evoking, weights, [*shared, *evoking.values()]),
    }
    weighted = [phrase for own in weights.values() for phrase in own]
    if evoking or weighted:
        text = "\n".join(files.values())
        keys["related_words"] = related_words(learner.sentences, text, weighted, language)
    text = frames_text(keys, len(learner.sentences))
    return {**files, **vocabulary.list_files, FRAMES_FILE: text}


def frames_text(keys: Mapping[str, Any], examples: int) -> str:
    return yaml_file(keys, [f"A first draft, learnt from {examples:,} labelled sentences."])


def names_used(rules: Sequence[str]) -> set[str]:
    return set(_NAME.findall("\n".join(rules)))


def related_words(
    sentences: Sequence[Sentence], grammars: str, cues: Sequence[str], language: str
) -> list[str]:
    """The usual words of the examples that no rule has, so that they do not count as off-topic."""
    counts = Counter(word for sentence in sentences for word in sentence.words)
    counts -= words_in_values(sentences)
    phrases = [*language_words(language, "common_words"), *_STRING.findall(grammars), *cues]
    known = {word for phrase in phrases for word in phrase_keys(phrase)}
    least = 1 + len(sentences) // 3000
    new = [
        word
        for word, n in counts.most_common()
        if n >= least and word not in known and word.isalpha()
    ]
    return sorted(word for word in new[:_MOST_RELATED_WORDS] if len(word) > 1)


def _topics(rules: Sequence[SlotRule], frames: list[str]) -> dict[str, list[str]]:
    """In a large domain, a frame's own slots get a file if there are several."""
    stems = LarkNames([_WORDS, _SLOTS, _CUES])
    own = Counter(rule.frames[0] for rule in rules if len(rule.frames) == 1)
    is_large = len(rules) > _MOST_IN_ONE_FILE and len(frames) > 1
    files = {frame: stems.new(frame) for frame in frames if is_large and own[frame] > 1}
    topics: dict[str, list[str]] = {}
    for rule in sorted(rules, key=lambda rule: rule.listed):
        stem = files.get(rule.frames[0], _SLOTS) if len(rule.frames) == 1 else _SLOTS
        heading = "The slots" if not files else "The slots that frames share"
        heading = heading if stem == _SLOTS else f"The slots of the frame {stem}"
        topics.setdefault(stem, [f"// {heading}, each under an example."]).append(rule.text)
    return dict(sorted(topics.items()))


def _words_paragraphs(vocabulary: Vocabulary) -> list[str]:
    declared = declare_lines(sorted(vocabulary.lists))
    notes = [f"// {FRAMES_FILE} fills these lists."] if declared else []
    if any(name.startswith("_WORD_LIKE_") for name in vocabulary.lists):
        notes.append("// A word-like entry is as often an ordinary word, so rules ask more of it.")
    return [
        "// The words of values, for all slots to share.",
        "\n".join([*notes, *declared]),
        "\n".join(sorted(vocabulary.class_rules)),
        "\n".join(sorted(vocabulary.leaf_rules, key=lambda rule: rule.lstrip("!"))),
    ]


def _own_imports(used: set[str], shared: list[str]) -> list[str]:
    modules = {"conditions": CONDITIONS, "wildcards": [WILDCARD], ".words": shared}
    return [line for one in modules for line in import_lines(one, used.intersection(modules[one]))]


def _frame_keys(
    learner: SlotLearner,
    rules: Sequence[SlotRule],
    evoking: Mapping[str, str],
    weights: Mapping[str, Mapping[str, str]],
    reserved: list[str],
) -> dict[str, Any]:
    twice = repeated(learner, lambda path: path.key)
    listed = {frame: [one for one in rules if frame in one.frames] for frame in learner.frames}
    counting = {
        frame: [one.listed for one in own if one.slot[0] not in learner.fallbacks[frame]]
        for frame, own in listed.items()
    }
    # A slot set cannot hold an inner frame.
    inner = [rule.listed for rule in rules if rule.parts]
    plain = {frame: [one for one in own if one not in inner] for frame, own in counting.items()}
    sets, lists = _with_sets(plain, [*(rule.listed for rule in rules), *reserved])
    frames: dict[str, dict[str, Any]] = {}
    for frame, own in listed.items():
        keys = {
            "evoked_by": f"<{evoking[frame]}>" if frame in evoking else None,
            "slots": lists[frame] + [one for one in counting[frame] if one in inner],
            "fallback": [one.name for one in own if one.listed not in counting[frame]],
            "cues": weights.get(frame),
        }
        frames[frame] = {key: value for key, value in keys.items() if value}
    sizes = Counter(frame for one in learner.sentences for frame in one.frames if listed[frame])
    usual = [frame for frame, size in sizes.most_common(1) if 0.4 * sizes.total() < size]
    used = [rule for rule in rules if rule.frames]
    return {
        "slot_sets": sets,
        "repeatable": [rule.name for rule in used if rule.slot in twice and not rule.parts],
        "requests": "one" if any(weights.values()) else None,
        "default": usual[0] if usual and len(frames) > 1 else None,
        "frames": ({frame: keys for frame, keys in frames.items() if keys} or frames)
        | _inner_frames(learner, used),
    }


def _inner_frames(learner: SlotLearner, rules: Sequence[SlotRule]) -> dict[str, _Lists]:
    twice = repeated(learner, lambda path: path)
    frames = {rule.listed: {"slots": [rule.name]} for rule in rules if rule.parts}
    stocks = ({path.slot for path in one.paths} for one in learner.classes)
    contested = {slot for slots in stocks if len(slots) > 1 for slot in slots}
    for rule in rules:
        # A group counts once unless it is repeatable, so a rival would gain by taking a part.
        if rule.parts and rule.listed in contested:
            frames[rule.listed]["repeatable"] = [rule.name]
        elif parts := [name for name, path in rule.parts.items() if path in twice]:
            frames[rule.listed]["repeatable"] = parts
    return frames


def _with_sets(slots: _Lists, reserved: list[str]) -> tuple[_Lists, _Lists]:
    """Name the slots of a frame that others have too. Returns the sets, and the lists with them."""
    names = LarkNames(reserved)
    sets: _Lists = {}
    left, used = dict(slots), defaultdict(list)

    def users(frame: str) -> list[str]:
        return [other for other in left if set(left[frame]) <= set(left[other])]

    def saving(frame: str) -> int:
        return (len(users(frame)) - 1) * (len(left[frame]) - 2)

    while len(left[model := max(left, key=saving)]) > 3 and saving(model):
        name, members = names.new(f"{model} slots"), left[model]
        sets[name] = members
        for frame in users(model):
            left[frame] = [one for one in left[frame] if one not in members]
            used[frame].append(name)
    return sets, {frame: left[frame] + used[frame] for frame in slots}
