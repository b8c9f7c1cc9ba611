"""A domain as read from its files: frames, and the rules that they use."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from slotnet.errors import Place
from slotnet.grammar.budget import Budget
from slotnet.grammar.rules import Expression, Phrase, Rule
from slotnet.grammar.yaml_nodes import Item
from slotnet.support.bundled import NO_LANGUAGE


@dataclass
class FrameDefinition:
    """A kind of request, or a part of one."""

    place: Place
    name: str
    slots: list[Rule] = field(default_factory=list)
    fallback: list[Rule] = field(default_factory=list)
    """Slots that take the words which others leave, and do not count."""
    inner: dict[str, Place] = field(default_factory=dict)
    """The frames among its slots, each with the place where it is listed."""
    repeatable: list[Rule | str] = field(default_factory=list)
    all_repeatable: bool = False
    at_most: dict[Rule | str, int] = field(default_factory=dict)
    defaults: dict[Rule | str, Item] = field(default_factory=dict)
    shared: list[Rule] = field(default_factory=list)
    """Slots whose values go to its inner frames."""
    cues: list[tuple[Expression, float]] = field(default_factory=list)
    started_by: list[Expression] = field(default_factory=list)
    starters: list[Rule] = field(default_factory=list)
    phrase_slots: list[Rule] = field(default_factory=list)
    """Of an inner frame: the slots that start a new one, and those that stand for its phrases."""
    own: FrameDefinition | None = None
    """Of a request with inner frames: itself as it was written, without their slots."""
    evoked_by: list[Expression] = field(default_factory=list)
    sentences: list[Expression] = field(default_factory=list)
    """Its whole sentences, for the precise parser."""
    provisos: dict[str, Any] = field(default_factory=dict)
    sentence_provisos: dict[Expression, dict[str, Any]] = field(default_factory=dict)
    """Those of the frame; and for each sentence that has some of its own, both together."""
    required: list[Rule | str] = field(default_factory=list)
    """Slots that a dialogue asks for until they are filled."""
    negated_by: list[Rule | str] = field(default_factory=list)
    """Slots that turn its meaning round."""


@dataclass
class Domain:
    """All that the tables are compiled from."""

    place: Place
    budget: Budget = field(default_factory=Budget)
    """What reading it has left for compiling it."""
    frames: dict[str, FrameDefinition] = field(default_factory=dict)
    """The requests. Each lists the slots of its inner frames too."""
    nested: dict[str, FrameDefinition] = field(default_factory=dict)
    """The inner frames."""
    has_one_request: bool = False
    default_frame: str | None = None
    needs_evoking: bool = False
    """Whether no frame is played that nothing evokes."""
    ranking: str = "slots"
    best_slot: Rule | None = None
    """When ranking as hassil does, the sentence in which this slot is longest wins."""
    attributes: dict[Rule, dict[str, Any]] = field(default_factory=dict)
    """What a match of a rule adds to the context, for provisos."""
    context: dict[str, Any] = field(default_factory=dict)
    entries: dict[str, list[tuple[str, str, Any]]] = field(default_factory=dict)
    """Both stand until an application gives its own. The entries are by the name of a list."""
    priorities: dict[Rule, int] = field(default_factory=dict)
    """When ranking by words, ties go to the slots of the lowest level. The default level is 0."""
    function_words: list[str] = field(default_factory=list)
    """Words that add nothing to a parse's score."""
    input: str = "speech"
    all_rules: list[Rule] = field(default_factory=list)
    """Those of every file, used or not. Those of the files that it names come first."""
    ignored: list[Rule] = field(default_factory=list)
    """What `%ignore` names. Its phrases are among the fillers too."""
    repeatable: list[Rule | str] = field(default_factory=list)
    """Slots that are repeatable in every frame."""
    all_repeatable: bool = False
    names: dict[Rule | str, str] = field(default_factory=dict)
    """The reported name of a rule or an alias, where it is not the Lark name."""
    values: dict[Rule | str, str] = field(default_factory=dict)
    """The canonical value of every match of a rule or an alias."""
    fillers: list[Expression] = field(default_factory=list)
    hesitations: list[str] = field(default_factory=list)
    """Fillers that are no part of what a wildcard reads either."""
    articles: list[str] = field(default_factory=list)
    """Words that may stand between an editing phrase and a bare correction."""
    editing: list[Expression] = field(default_factory=list)
    separators: list[Expression] = field(default_factory=list)
    same_words: list[list[str]] = field(default_factory=list)
    """Groups of words that are read as one another, such as a digit and its name."""
    endings: list[str] = field(default_factory=list)
    """What may be cut from an unknown word to find a known one."""
    numerals: dict[str, list[str]] = field(default_factory=dict)
    """For each pattern of a numeral, the ways to say it in several words."""
    fragment_model: list[str] = field(default_factory=list)
    usual_fragments: list[str] = field(default_factory=list)
    """Both as in the tables."""
    language: str = NO_LANGUAGE
    rejects: bool = True
    """Whether an utterance may be out of domain, given that some phrase evokes a frame."""
    common_words: list[str] = field(default_factory=list)
    """Words of the language that belong to no domain."""
    related_words: list[str] = field(default_factory=list)
    """Words of the domain that no rule needs to read."""
    negations: list[str] = field(default_factory=list)
    number_words: list[str] = field(default_factory=list)
    """Both are words that a Good parse never skips."""
    qualifiers: list[str] = field(default_factory=list)
    """Words that make a bound of the typed value beside them."""
    possessives: list[str] = field(default_factory=list)
    scope_phrases: dict[str, list[Phrase]] = field(default_factory=dict)
    """The lists that give the scope of a negation, by their keys in the frames file."""
    whole_classes: dict[str, list[str]] = field(default_factory=dict)
    wholes: dict[str, dict[str, list[list[list[str]]]]] = field(default_factory=dict)
    """By kind of value and then by side: phrases, each as the choices for each of its places."""
    telling_words: list[str] = field(default_factory=list)
    """Common words that are values in any domain, such as the names of days."""
    precise: dict[str, float] = field(default_factory=lambda: {"penalty": 2.2, "per_word": 0.22})
    """The most that a Good parse may have."""
    confusions: dict[str, list[str]] = field(default_factory=dict)
    """For a word that a recogniser hears: those that may have been said."""
    near: dict[str, str] = field(default_factory=dict)
    """How the entries of a list may be matched nearly, by the name of the list."""
    id_lists: list[str] = field(default_factory=list)
    """The names of the lists whose values are only IDs."""
    columns: dict[Rule, list[Item]] = field(default_factory=dict)
    """For a rule that reads a list: the columns whose cells go with its values."""
    any_slot: list[Rule | str] = field(default_factory=list)
    """Slots whose value a dialogue gives to the slot that it asked for."""
    nbest: dict[str, Any] = field(
        default_factory=lambda: {
            "scale": 1.0,
            "skip_cost": 1.0,
            "beam": 0.01,
            "most": 100,
            "enough": 0,
            "threshold": 0.3,
            "allow_empty": False,
            "guide": 1.0,
            "priors": {},
            "confusions": [],
        }
    )
    """As in the frames file. The priors are by frame and then by slot, with "" for the rest."""

    def spellings(self) -> dict[str, str]:
        """One spelling for each group of `same_words`: that in digits, if there is one."""
        spellings: dict[str, str] = {}
        for group in self.same_words:
            first = min([spellings.get(key, key) for key in group], default="")
            spellings.update(dict.fromkeys(group, first))
        return spellings

    def reported_name(self, named: Rule | str) -> str:
        return self.names.get(named, named if isinstance(named, str) else named.name)
