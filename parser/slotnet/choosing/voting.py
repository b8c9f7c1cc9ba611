"""Choose among the parses of an n-best list, and say how far its hypotheses agree.

Each hypothesis is a *ballot*, whose weight comes from its score. It votes for its *claims*: its
frames, each of their slots with its value, and for a frame with no slots, that it has none.
docs/nbest.md gives the arithmetic.
"""

from __future__ import annotations

from math import exp
from typing import Any

from slotnet import results
from slotnet.choosing.methods import Methods
from slotnet.choosing.nbest import NBest
from slotnet.network.tables import Tables
from slotnet.results import Frame, Parse
from slotnet.search.engine import Engine
from slotnet.search.options import Options, name_at_head
from slotnet.spans import Slot, Span

DOUBT = 0.04
"""Added to the shares for and against a claim, since all the hypotheses may be wrong."""
ASKED_ODDS = 3.0
UNASKED_ODDS = 0.2
FOREIGN_ODDS = 9.0
"""A foreign word in a few hypotheses is more likely misheard than said."""


class Claim:
    """Something that a parse says."""

    def __init__(self, frame: str, slot: str | None) -> None:
        self.frame, self.slot = frame, slot
        """The slot is `None` for the frame itself, and "" for its having no slots."""
        self.support = self.confidence = 0.0
        self.last_voter = -1


class Ballot:
    """A hypothesis that has been parsed."""

    index: int
    text: str
    is_foreign: bool
    """Whether it is out of domain."""
    likelihood: float
    """Its weight by the recogniser alone."""
    parse: Parse
    claims: list[Claim]


class Tally:
    """The ballots of one list, and their claims."""

    def __init__(self, engine: Engine, options: Options, methods: Methods | None) -> None:
        self.engine, self.options, self.methods = engine, options, methods
        self.ballots: dict[str, Ballot] = {}
        self.claims: dict[Any, Claim] = {}
        self.total = self.relevant = self.foreign = 0.0
        """The weight of all ballots; and of those with frames, in the domain and out of it."""

    def ballot(self, text: str, index: int) -> Ballot:
        """A text that comes twice is parsed once."""
        ballot = self.ballots.get(text)
        if ballot is None:
            ballot = self.ballots[text] = Ballot.__new__(Ballot)
            ballot.index, ballot.text, ballot.claims = index, text, []
            ballot.likelihood = 0.0
            self._parse(ballot)
            for frame in results.frames_of(ballot.parse):
                self._claim(ballot, frame.name, frame.name, None)
                if not frame.slots:
                    self._claim(ballot, (frame.name,), frame.name, "")
                for slot in frame.slots:
                    self._claim(ballot, _key(frame, slot), frame.name, slot.name)
        return ballot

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

    def _claim(self, ballot: Ballot, key: Any, frame: str, slot: str | None) -> None:
        """Add it to the ballot's claims, unless it is there."""
        claim = self.claims.get(key)
        if claim is None:
            claim = self.claims[key] = Claim(frame, slot)
        if claim.last_voter != ballot.index:
            claim.last_voter = ballot.index
            ballot.claims.append(claim)


class Voting:
    """The `nbest` settings of a domain."""

    def __init__(self, tables: Tables) -> None:
        settings = tables.nbest
        self._scale = settings["scale"]
        self._skip_cost = settings["skip_cost"]
        self._beam = settings["beam"]
        self._most = settings["most"]
        self._threshold = settings["threshold"]
        self._allows_empty = settings["allow_empty"]
        self._priors: dict[str, dict[str, float]] = settings["priors"]
        self._root_name = tables.root_name
        self._any_slot = tables.any_slot

    def choose(
        self, engine: Engine, nbest: NBest, options: Options, methods: Methods | None
    ) -> Parse:
        """The parse whose claims are the most credible, with their confidences.

        Without `methods`, each hypothesis is parsed robustly.
        """
        runners_up = options.runners_up if methods is None else 0
        if not nbest.texts:
            engine.read("")
            return results.best_parse(engine, runners_up)
        tally = Tally(engine, options, methods)
        self._count(nbest, tally)
        asked = None
        if engine.expected is not None:
            asked = [self._root_name[roots[0]] for roots in engine.expected] + self._any_slot
        for claim in tally.claims.values():
            self._judge(claim, tally.total, asked)
        voters = list(tally.ballots.values())
        winner = self._winner(voters, options.method == "precise")
        parse = winner.parse
        if runners_up:
            engine.read(winner.text)
            parse = results.best_parse(engine, runners_up)
        parse.hypothesis = winner.index
        for frame in results.frames_of(parse):
            _set_confidences(frame, tally.claims)
        if winner is not voters[0] and _is_outweighed(winner, voters):
            results.set_passed_over(parse, _disputed(parse, voters[0], tally.claims))
        is_vouched = parse.method == "precise"
        if tally.foreign > FOREIGN_ODDS * tally.relevant and winner.claims and not is_vouched:
            engine.read(winner.text)
            foreign = engine.foreign_words()
            return parse if foreign is None else results.rejected(parse, foreign, None)
        return parse

    def _count(self, nbest: NBest, tally: Tally) -> None:
        """Parse each text that has enough weight."""
        top_score = nbest.scores[0 if nbest.order is None else nbest.order[0]]
        heaviest = 0.0
        is_strict = tally.options.method == "precise"
        has_result = self._allows_empty or is_strict
        for rank in range(len(nbest.texts)):
            index = rank if nbest.order is None else nbest.order[rank]
            score = nbest.scores[index]
            weight = exp(max(-300.0, self._scale * (score - top_score)))
            if has_result and (weight < self._beam * heaviest or rank >= self._most):
                break
            voter = tally.ballot(nbest.texts[index], index)
            voter.likelihood += weight
            if self._skip_cost and not is_strict:
                weight *= exp(max(-300.0, -self._skip_cost * len(voter.parse.skipped)))
            for claim in voter.claims:
                claim.support += weight
            has_result = has_result or len(voter.claims) > 0
            heaviest = max(heaviest, weight)
            tally.total += weight
            if voter.is_foreign:
                tally.foreign += weight
            elif voter.claims:
                tally.relevant += weight

    def _judge(self, claim: Claim, total: float, asked: list[str] | None) -> None:
        odds = (claim.support + DOUBT * total) / (total - claim.support + DOUBT * total)
        priors = self._priors.get(claim.frame)
        if priors is not None:
            odds *= priors[name_at_head(claim.slot or "", priors)]
        if asked is not None:
            odds *= ASKED_ODDS if name_at_head(claim.slot or "", asked) else UNASKED_ODDS
        claim.confidence = odds / (1 + odds)

    def _winner(self, voters: list[Ballot], is_strict: bool) -> Ballot:
        """`is_strict` lets a Bad hypothesis win over a Good one that is less likely."""
        threshold = max(self._threshold, 0.5) if is_strict else self._threshold
        winner, most = voters[0], -1e300
        for voter in voters:
            gain = 0.0 if voter.claims or self._allows_empty or is_strict else -1e200
            for claim in voter.claims:
                if claim.slot is not None:
                    gain += claim.confidence - threshold
            if gain > most + 1e-9:
                winner, most = voter, gain
        return winner


def _is_outweighed(winner: Ballot, voters: list[Ballot]) -> bool:
    """Whether the hypotheses that agree with the likeliest outweigh those that agree with this."""
    lead = 0.0
    likeliest = voters[0]
    own, first = set(winner.claims), set(likeliest.claims)
    for voter in voters:
        claims = set(voter.claims)
        lead += voter.likelihood * ((claims == first) - (claims == own))
    return lead > 0


def _disputed(parse: Parse, likeliest: Ballot, claims: dict[Any, Claim]) -> list[Span]:
    """The slots that the likeliest hypothesis does not have, or else all the words."""
    disputed: list[Span] = []
    shared = set(likeliest.claims)
    for frame in results.frames_of(parse):
        for slot in frame.slots:
            if claims[_key(frame, slot)] not in shared:
                disputed.append(slot)
    return disputed or [results.all_words(parse)]


def _key(frame: Frame, slot: Slot) -> tuple[str, str, Any]:
    """Hypotheses that differ only in letter case agree."""
    return frame.name, slot.name, slot.value.lower() if type(slot.value) is str else slot.value


def _set_confidences(frame: Frame, claims: dict[Any, Claim]) -> None:
    """A frame is at least as credible as any slot in it."""
    claim = claims[frame.name]
    highest = claim.confidence
    for slot in frame.slots:
        claim = claims[_key(frame, slot)]
        slot.confidence = _rounded(claim.confidence)
        highest = max(highest, claim.confidence)
    frame.confidence = _rounded(highest)


def _rounded(share: float) -> float:
    return (share * 10_000 + 0.5) // 1 / 10_000
