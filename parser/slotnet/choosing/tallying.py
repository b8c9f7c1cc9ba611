"""Parse the hypotheses of a list, and count what speaks for each thing that they say.

Each hypothesis is a *ballot*, whose weight comes from its score. It votes for its *claims*: its
frames, each of their slots with its value, and for a frame with no slots, that it has none.
Confusions add *evidence* for or against a claim.
"""

from __future__ import annotations

from math import log
from typing import Any

from slotnet import results
from slotnet.choosing.amending import Amendment, amended, differences
from slotnet.choosing.methods import Methods
from slotnet.network.tables import BLOCK, NEIGHBOUR_BLOCKS, NONE
from slotnet.results import Frame, Parse
from slotnet.search.engine import Engine
from slotnet.search.options import Options
from slotnet.spans import Slot
from slotnet.words.confusions import END, START, without_ends

MOST_REPARSED_CHARACTERS = 200_000
"""For one list, so that amending long hypotheses takes time in step with their length."""
MOST_DONORS = 3


class Phrase:
    """A node of the tree in which confusions are found by the keys of the words that were heard."""

    def __init__(self) -> None:
        self.longer: dict[str, Phrase] | None = None
        self.number, self.log_weight = NONE, 0.0
        """Of the confusion in which it stands for itself."""
        self.others: list[tuple[int, float, str]] | None = None
        """The number, log weight and words of each in which something else was said."""

    def add(self, number: int, heard: Any, said: str, weight: float) -> None:
        phrase = self
        for key in heard:
            phrase.longer = phrase.longer or {}
            phrase = phrase.longer.setdefault(key, Phrase())
        if said == without_ends(heard):
            phrase.number, phrase.log_weight = number, log(weight)
        else:
            phrase.others = [*(phrase.others or ()), (number, log(weight), said)]


class Claim:
    """Something that a parse says."""

    def __init__(self, frame: str, slot: str | None) -> None:
        self.frame, self.slot = frame, slot
        """The slot is `None` for the frame itself, and "" for its having no slots."""
        self.support = self.confidence = self.evidence = 0.0
        """Its evidence is a natural log. Its confidence is 0 until it has been judged."""
        self.last_voter = NONE
        self.is_of_slots = False
        """Whether it is of a frame that has slots, which are what may have been asked for."""
        self.start = self.end = 0
        """Of its words in the first ballot that has it, if there are confusions."""


class Ballot:
    """A text that has been parsed."""

    number: int
    index: int
    """In the list of hypotheses, or `NONE` for an amended text."""
    text: str
    is_foreign: bool
    """Whether it is out of domain."""
    likelihood: float
    """Its weight by the recogniser alone."""
    parse: Parse
    claims: list[Claim]
    confused: list[tuple[Phrase, int, int]] | None
    """Its phrases for which other words may have been said, each with its start and end."""
    uncovered: list[tuple[int, int, float]] | None
    """As of a path through a graph."""


class Tally:
    """The ballots of one list, and their claims."""

    def __init__(
        self, engine: Engine, options: Options, methods: Methods | None, tree: Phrase | None
    ) -> None:
        self.engine, self.options, self.methods, self._tree = engine, options, methods, tree
        self.ballots: dict[str, Ballot] = {}
        self.claims: dict[Any, Claim] = {}
        self.total = self.relevant = self.foreign = 0.0
        """The weight of all ballots; and of those with frames, in the domain and out of it."""
        self.ledger: list[tuple[Claim, int, float]] | None = None
        """For learning: each claim, a confusion's number, and 1 if it is for, or -1."""
        self._new_claims: list[Claim] | None = None
        self._reparsed = 0

    def ballot(self, text: str, index: int) -> Ballot:
        """A text that comes twice is parsed once."""
        ballot = self.ballots.get(text)
        if ballot is None:
            ballot = Ballot.__new__(Ballot)
            ballot.number, ballot.index, ballot.text = len(self.ballots), index, text
            ballot.claims, ballot.confused, ballot.uncovered = [], None, None
            ballot.likelihood = 0.0
            self.ballots[text] = ballot
            self._parse(ballot)
            for frame in results.frames_of(ballot.parse):
                self._claim(ballot, frame.name, frame.name, None, None if frame.slots else frame)
                if not frame.slots:
                    self._claim(ballot, (frame.name,), frame.name, "", frame)
                for slot in frame.slots:
                    self._claim(ballot, claim_key(frame, slot), frame.name, slot.name, slot)
            if self._tree is not None and index != NONE and (self._new_claims or not ballot.number):
                self._find_phrases(ballot, self._tree)
            self._new_claims = None
        return ballot

    def amended_ballot(self, voter: Ballot, amendments: list[Amendment]) -> Ballot:
        """It is the voter itself if too much has been parsed again already."""
        self._reparsed += len(voter.text) + 100
        if self._reparsed > MOST_REPARSED_CHARACTERS:
            return voter
        return self.ballot(amended(voter.text, amendments), NONE)

    def remedies(self, claim: Claim, is_wanted: bool, winner: Ballot) -> list[Amendment]:
        """Where the winner differs from ballots that are right on the claim.

        If confusions speak against the claim, its words may also be left out.
        """
        found: list[Amendment] = []
        donors = 0
        for donor in self.ballots.values():
            if (claim in donor.claims) == is_wanted and donors < MOST_DONORS:
                found += differences(winner.text, donor.text)
                donors += 1
        if is_wanted or claim.evidence >= 0:
            return found
        for frame in results.frames_of(winner.parse):
            for slot in frame.slots:
                if self.claims[claim_key(frame, slot)] is claim:
                    found.append(Amendment(slot.start, slot.end, ""))
            words = frame.evoked_by
            if words is not None and not frame.slots and self.claims[frame.name,] is claim:
                found.append(Amendment(words.start, words.end, ""))
        return found

    def add(self, voter: Ballot, weight: float) -> None:
        for claim in voter.claims:
            claim.support += weight
        self.total += weight
        if voter.is_foreign:
            self.foreign += weight
        elif voter.claims:
            self.relevant += weight

    def is_unanimous(self) -> bool:
        for claim in self.claims.values():
            if claim.support < self.total:
                return False
        return len(self.claims) > 0

    def describe(self, word: str) -> tuple[int, int, int]:
        """The word's traits, and its bits for being the first and the second of a pair."""
        self.engine.read(word)
        lattice, firsts, seconds = self.engine.lattice, [], []
        start = 2 * self.engine.chart.entry_blocks
        last = max(0, lattice.size - 1)
        for block in range(start, start + NEIGHBOUR_BLOCKS):
            firsts.append(lattice.viable[lattice.words[last].row + block].first)
            seconds.append(lattice.viable[lattice.words[0].row + block].second)
        return lattice.traits, _joined(firsts), _joined(seconds)

    def _parse(self, ballot: Ballot) -> None:
        """It is not rejected for its foreign words, since the whole list decides that."""
        self.engine.read(ballot.text)
        if self.methods is None:
            ballot.is_foreign = self.engine.foreign_words() is not None
            ballot.parse = results.best_parse(self.engine, 0)
        else:
            ballot.parse, ballot.is_foreign = self.methods.parse(self.engine, self.options), False
            rejection = ballot.parse._rejection
            if rejection is not None and rejection.foreign:
                ballot.parse, ballot.is_foreign = rejection.parse, True

    def _claim(self, ballot: Ballot, key: Any, frame: str, slot: str | None, basis: Any) -> None:
        """Add it to the ballot's claims, unless it is there. It rests on a slot or a bare frame."""
        claim = self.claims.get(key)
        if claim is None:
            claim = self.claims[key] = Claim(frame, slot)
            claim.is_of_slots = basis is None
            if self._tree is not None and basis is not None:
                words = basis if slot else basis.evoked_by
                if words is not None:
                    claim.start, claim.end = words.start, words.end
                    self._new_claims = self._new_claims or []
                    self._new_claims.append(claim)
        if claim.last_voter != ballot.number:
            claim.last_voter = ballot.number
            ballot.claims.append(claim)

    def _find_phrases(self, ballot: Ballot, tree: Phrase) -> None:
        """In the text that the engine has read. Each bears on the new claims that share a word."""
        assert tree.longer is not None
        self._follow(ballot, tree.longer.get(START), 0)
        for position in range(self.engine.lattice.size):
            self._follow(ballot, tree, position)

    def _follow(self, ballot: Ballot, phrase: Phrase | None, first: int) -> None:
        lattice, position = self.engine.lattice, first
        while phrase is not None and phrase.longer is not None and position <= lattice.size:
            phrase = phrase.longer.get(END if position == lattice.size else lattice.key(position))
            position += 1
            if phrase is None:
                break
            start = lattice.words[first].start
            end = lattice.words[min(position, lattice.size) - 1].end
            if phrase.others is not None and ballot.number == 0:
                ballot.confused = ballot.confused or []
                ballot.confused.append((phrase, start, end))
            if phrase.number != NONE and self._new_claims is not None:
                self.engine.budget.spend(len(self._new_claims) >> 3)
                for claim in self._new_claims:
                    if claim.start < end and start < claim.end:
                        self._note(claim, phrase.number, phrase.log_weight, 1.0)

    def weigh_confusions(self, voter: Ballot) -> None:
        """Parse the hypothesis again with each of the things that may have been said."""
        for phrase, start, end in voter.confused or ():
            for number, log_weight, said in phrase.others or ():
                other = self.amended_ballot(voter, [Amendment(start, end, said)])
                self._weigh_said(voter, other, number, log_weight)

    def _weigh_said(self, voter: Ballot, other: Ballot, number: int, log_weight: float) -> None:
        """The confusion speaks for what it adds to the hypothesis, and against what it takes."""
        if other is not voter:
            own, others = set(voter.claims), set(other.claims)
            for claim in other.claims + voter.claims:
                if (claim in own) != (claim in others):
                    self._note(claim, number, log_weight, -1.0 if claim in own else 1.0)

    def _note(self, claim: Claim, number: int, log_weight: float, amount: float) -> None:
        claim.evidence += log_weight * amount
        if self.ledger is not None:
            self.ledger.append((claim, number, amount))


def claim_key(frame: Frame, slot: Slot) -> tuple[str, str, Any]:
    """Hypotheses that differ only in letter case agree."""
    return frame.name, slot.name, slot.value.lower() if type(slot.value) is str else slot.value


def _joined(blocks: list[int]) -> int:
    return sum([bits << BLOCK * index for index, bits in enumerate(blocks)])
