"""Choose among the parses of an n-best list or a word graph, and say how far they agree.

tallying.py gives the ballots and their claims. The winning ballot is *amended* with the words of
others, where those make it more credible. docs/reference/search.md gives the arithmetic.
"""

from __future__ import annotations

from bisect import bisect
from math import exp
from operator import itemgetter
from typing import Any

from slotnet import results
from slotnet.choosing import tallying
from slotnet.choosing.amending import Amendment, heard_offsets
from slotnet.choosing.methods import Methods
from slotnet.choosing.nbest import NBest
from slotnet.choosing.tallying import Ballot, Claim, Phrase, Tally
from slotnet.network.tables import NONE, Tables
from slotnet.results import Frame, Parse
from slotnet.search.engine import Engine
from slotnet.search.options import Options, name_at_head
from slotnet.spans import Span

DOUBT = 0.04
"""Added to the shares for and against a claim, since all the hypotheses may be wrong."""
ASKED_ODDS = 3.0
UNASKED_ODDS = 0.2
FOREIGN_ODDS = 9.0
"""A foreign word in a few hypotheses is more likely misheard than said."""
MOST_EVIDENCE = 30.0


class Voting:
    """The `nbest` settings of a domain."""

    def __init__(self, tables: Tables, settings: dict[str, Any]) -> None:
        self._settings = settings
        self._scale = settings["scale"]
        self._skip_cost = settings["skip_cost"]
        self._beam = settings["beam"]
        self._most = settings["most"]
        self._enough = settings["enough"]
        self._threshold = settings["threshold"]
        self._allows_empty = settings["allow_empty"]
        self._priors: dict[str, dict[str, float]] = settings["priors"]
        self._confusions: list[Any] = settings["confusions"]
        self._tree: Phrase | None = None
        """Of the confusions. It is made for the first list."""
        self._root_name = tables.root_name
        self._any_slot = tables.any_slot
        self._has_wildcards = any(tables.root_is_open)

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
        tally = self._tally(engine, options, methods)
        voters = self._vote(nbest, tally)
        is_strict = options.method == "precise"
        winner = chosen = self._winner(voters, is_strict)
        is_foreign = tally.foreign > FOREIGN_ODDS * tally.relevant
        amendments: list[Amendment] = []
        if not (is_strict or is_foreign or winner.is_foreign):
            chosen = self._amend(winner, tally, amendments)
            if chosen.index != NONE:
                winner = chosen
        parse = chosen.parse
        if runners_up:
            engine.read(winner.text)
            parse = results.best_parse(engine, runners_up)
        if chosen is not winner and options.runners_up:
            results.set_runners_up(chosen.parse, parse if runners_up else winner.parse)
            parse = chosen.parse
        parse.hypothesis = winner.index if nbest.graph is None else None
        for frame in results.frames_of(parse):
            _set_confidences(frame, tally.claims)
        if winner is not voters[0] and _is_outweighed(chosen, voters):
            results.set_passed_over(parse, _disputed(parse, voters[0], tally.claims))
        if chosen is not winner:
            starts, ends = heard_offsets(winner.text, amendments)
            results.set_heard(parse, winner.text, amendments, starts, ends)
        if winner.uncovered:
            _discount(parse, winner.uncovered)
        if is_foreign and winner.claims and parse.method != "precise":
            engine.read(winner.text)
            foreign = engine.foreign_words()
            return parse if foreign is None else results.rejected(parse, foreign, None)
        return parse

    def evidence(
        self, engine: Engine, nbest: NBest, options: Options, methods: Methods | None
    ) -> dict[Any, Any]:
        """By the key of each claim but a bare frame's: its confidence and its ledger entries."""
        tally = self._tally(engine, options, methods)
        tally.ledger = []
        if nbest.texts:
            self._vote(nbest, tally)
        amounts: dict[Claim, list[tuple[int, float]]] = {}
        for claim, number, amount in tally.ledger:
            amounts.setdefault(claim, []).append((number, amount))
        evidence = {}
        for key, claim in tally.claims.items():
            if claim.slot is not None:
                evidence[key] = claim.confidence, amounts.get(claim, [])
        return evidence

    def _tally(self, engine: Engine, options: Options, methods: Methods | None) -> Tally:
        if self._tree is None and self._confusions:
            tree = Phrase()
            for number, (heard, said, weight) in enumerate(self._confusions):
                tree.add(number, heard, said, weight)
            self._tree = tree  # Another thread must not see half of it.
        return Tally(engine, options, methods, self._tree)

    def _vote(self, nbest: NBest, tally: Tally) -> list[Ballot]:
        """Give every claim its confidence. Returns the ballots of the hypotheses."""
        if nbest.graph is None:
            self._count(nbest, tally)
        else:
            self._count_paths(nbest.graph, tally)
        voters = list(tally.ballots.values())
        likeliest = voters[0]
        if likeliest.confused is not None:
            tally.weigh_confusions(likeliest)
        asked = None
        if tally.engine.expected is not None:
            asked = [self._root_name[roots[0]] for roots in tally.engine.expected] + self._any_slot
        for claim in tally.claims.values():
            self._judge(claim, tally.total, asked)
        return voters

    def _count(self, nbest: NBest, tally: Tally) -> None:
        """Parse each text that has enough weight."""
        top_score = nbest.scores[0 if nbest.order is None else nbest.order[0]]
        heaviest = 0.0
        has_result = self._allows_empty or tally.options.method == "precise"
        for rank in range(len(nbest.texts)):
            index = rank if nbest.order is None else nbest.order[rank]
            score = nbest.scores[index]
            weight = exp(max(-300.0, self._scale * (score - top_score)))
            if has_result and (weight < self._beam * heaviest or rank >= self._most):
                break
            voter = tally.ballot(nbest.texts[index], index)
            voter.likelihood += weight
            weight *= self._fit(voter, tally.options)
            tally.add(voter, weight)
            has_result = has_result or len(voter.claims) > 0
            heaviest = max(heaviest, weight)
            if has_result and rank + 1 == self._enough and tally.is_unanimous():
                break

    def _count_paths(self, graph: Any, tally: Tally) -> None:
        from slotnet.choosing.paths import drawn_paths  # Few starts need it.

        lists = () if tally.engine.lists is None else tally.engine.lists.lists.values()
        paths = drawn_paths(graph, tally.describe, lists, self._has_wildcards, self._settings)
        for index, path in enumerate(paths):
            voter = tally.ballot(path.text, index)
            voter.likelihood, voter.uncovered = path.likelihood, path.uncovered
            tally.add(voter, path.weight * self._fit(voter, tally.options))

    def _fit(self, voter: Ballot, options: Options) -> float:
        """The share of its weight that its skipped words leave it."""
        if not self._skip_cost or options.method == "precise":
            return 1.0
        return exp(max(-300.0, -self._skip_cost * len(voter.parse.skipped)))

    def _judge(self, claim: Claim, total: float, asked: list[str] | None) -> None:
        odds = (claim.support + DOUBT * total) / (total - claim.support + DOUBT * total)
        if claim.evidence:
            odds *= _odds_of(claim.evidence)
        priors = self._priors.get(claim.frame)
        if priors is not None:
            odds *= priors[name_at_head(claim.slot or "", priors)]
        if asked is not None and not claim.is_of_slots:
            odds *= ASKED_ODDS if name_at_head(claim.slot or "", asked) else UNASKED_ODDS
        claim.confidence = odds / (1 + odds)

    def _winner(self, voters: list[Ballot], is_strict: bool) -> Ballot:
        """`is_strict` lets a Bad hypothesis win over a Good one that is less likely."""
        winner, most = voters[0], -1e300
        for voter in voters:
            gain = self._gain(voter, is_strict)
            if gain > most + 1e-9:
                winner, most = voter, gain
        return winner

    def _gain(self, ballot: Ballot, is_strict: bool) -> float:
        threshold = max(self._threshold, 0.5) if is_strict else self._threshold
        gain = 0.0 if ballot.claims or self._allows_empty or is_strict else -1e200
        for claim in ballot.claims:
            if claim.slot is not None:
                gain += claim.confidence - threshold
        return gain

    def _amend(self, winner: Ballot, tally: Tally, amendments: list[Amendment]) -> Ballot:
        """The winner with the credible claims that it lacks, and without those that are not.

        The amendments that this takes are added to the list.
        """
        chosen = winner
        least = max(self._threshold, 0.5)
        for claim in list(tally.claims.values()):
            if claim.slot is None:
                continue
            if claim.confidence > least or claim.confidence < self._threshold:
                is_wanted = claim.confidence > least
                if is_wanted != (claim in chosen.claims):
                    chosen = self._settle(claim, is_wanted, winner, chosen, tally, amendments)
        return chosen

    def _settle(
        self,
        claim: Claim,
        is_wanted: bool,
        winner: Ballot,
        chosen: Ballot,
        tally: Tally,
        amendments: list[Amendment],
    ) -> Ballot:
        """Take the first amendment that settles the claim, and does the parse good."""
        for amendment in tally.remedies(claim, is_wanted, winner):
            if _overlaps(amendment, amendments):
                continue
            trial = tally.amended_ballot(winner, sorted([*amendments, amendment]))
            if (claim in trial.claims) == is_wanted and self._is_better(trial, chosen):
                amendments.append(amendment)
                amendments.sort()
                return trial
        return chosen

    def _is_better(self, trial: Ballot, chosen: Ballot) -> bool:
        """Words from two hypotheses must not join into a value that neither has."""
        for claim in trial.claims:
            if not claim.confidence:
                return False
        return not trial.is_foreign and self._gain(trial, False) > self._gain(chosen, False) + 1e-9


def _overlaps(amendment: Amendment, others: list[Amendment]) -> bool:
    for other in others:  # noqa: SIM110  A compiled function can hold no generator.
        if amendment.start <= other.end and other.start <= amendment.end:
            return True
    return False


def _discount(parse: Parse, uncovered: list[tuple[int, int, float]]) -> None:
    """What rests on a word is no more credible than that the graph has the right word there."""
    misheard = []
    for frame in results.frames_of(parse):
        coverages = []
        for span in [*frame.slots, *filter(None, [frame.evoked_by])]:
            first = bisect(uncovered, span.start, key=itemgetter(1))
            words = uncovered[first : bisect(uncovered, span.end - 1, key=itemgetter(0))]
            coverages.append(min([word[2] for word in words], default=1.0))
            misheard += [word[:2] for word in words if word[2] < 0.5]
        for index, slot in enumerate(frame.slots):
            slot.confidence = _rounded((slot.confidence or 0.0) * coverages[index])
        frame.confidence = _rounded((frame.confidence or 0.0) * max(coverages, default=1.0))
    results.doubt_as_misheard(parse, misheard)


def _is_outweighed(winner: Ballot, voters: list[Ballot]) -> bool:
    """Whether the hypotheses that agree with the likeliest outweigh those that agree with this.

    Confusions correct the recogniser's scores, so they count here. The grammar's fit does not.
    """
    lead = 0.0
    likeliest = voters[0]
    own, first = set(winner.claims), set(likeliest.claims)
    if own == first:
        return False
    correction = _odds_of(_evidence_for(winner) - _evidence_for(likeliest))
    for voter in voters:
        claims = set(voter.claims)
        lead += voter.likelihood * ((claims == first) - (claims == own) * correction)
    return lead > 0


def _evidence_for(ballot: Ballot) -> float:
    evidence = 0.0
    for claim in ballot.claims:
        evidence += claim.evidence
    return evidence


def _odds_of(evidence: float) -> float:
    return exp(max(-MOST_EVIDENCE, min(MOST_EVIDENCE, evidence)))


def _disputed(parse: Parse, likeliest: Ballot, claims: dict[Any, Claim]) -> list[Span]:
    """The slots that the likeliest hypothesis does not have, or else all the words."""
    disputed: list[Span] = []
    shared = set(likeliest.claims)
    for frame in results.frames_of(parse):
        for slot in frame.slots:
            if claims[tallying.claim_key(frame, slot)] not in shared:
                disputed.append(slot)
    return disputed or [results.all_words(parse)]


def _set_confidences(frame: Frame, claims: dict[Any, Claim]) -> None:
    """A frame is at least as credible as any slot in it."""
    claim = claims[frame.name]
    highest = claim.confidence
    for slot in frame.slots:
        claim = claims[tallying.claim_key(frame, slot)]
        slot.confidence = _rounded(claim.confidence)
        highest = max(highest, claim.confidence)
    frame.confidence = _rounded(highest)


def _rounded(share: float) -> float:
    return (share * 10_000 + 0.5) // 1 / 10_000
