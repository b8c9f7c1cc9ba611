"""Parse precisely, robustly, or as Janus did: precisely where that is Good, and else robustly."""

from __future__ import annotations

from slotnet import results
from slotnet.lattice.layout import DOUBTED, HAS_DETOUR, OPEN, PENALTY
from slotnet.limits import MAX_PRECISE_WORDS
from slotnet.network.tables import NONE, Tables
from slotnet.results import Parse
from slotnet.search import sentences
from slotnet.search.engine import Engine
from slotnet.search.layout import FIRST_SKIP
from slotnet.search.options import Options
from slotnet.search.sentence_slots import Edits
from slotnet.search.verdicts import EXACT, Limits, Verdict

MOST_PENALTY_OF_BAD_SENTENCE = 3.2
_NO_SENTENCE = Verdict(0.0, None, {}, "it is no sentence of the grammar")


class Methods:
    def __init__(self, tables: Tables) -> None:
        self._words = tables.words
        self._has_sentences = tables.has_sentences
        self._has_confusions = bool(tables.confusions)
        self._is_one_sentence = tables.is_one_sentence and tables.has_sentences
        self._limits = Limits(tables)

    def parse(self, engine: Engine, options: Options) -> Parse:
        """Of the utterance that the engine has read. It is by the precise parser, or unless the
        options ask for that alone, by the two combined."""
        if self._is_one_sentence:
            return _one_sentence(engine, options.runners_up)
        is_combined = options.method != "precise"
        parse = None
        if self._has_sentences and engine.lattice.size <= MAX_PRECISE_WORDS:
            parse = self._precise_parse(engine, is_combined)
        if options.expected:
            engine.find_hits()
            if engine.hits.has_answer and not (parse and results.fills(parse, options.slot_names)):
                parse = None  # A bare answer is no sentence, or may be taken for another.
        if (
            parse is not None
            and results.objection_to(parse) is None
            and (is_combined or parse.is_good)
        ):
            if options.runners_up:
                results.set_runners_up(parse, results.robust_parse(engine, options.runners_up))
            return parse
        if is_combined:
            return results.robust_parse(engine, options.runners_up)
        if parse is None:
            parse = results.best_parse(engine, options.runners_up)
            is_judged = not self._has_sentences or engine.hits.has_answer
            results.set_verdict(parse, _judged(engine, parse) if is_judged else _unread(engine))
        if parse.is_good or not results.has_frames(parse):
            return parse
        objection = results.objection_to(parse) or parse.doubts[0].message
        return results.rejected(parse, [], f"the precise parse is Bad: {objection}")

    def _precise_parse(self, engine: Engine, is_combined: bool) -> Parse | None:
        """It allows no edits at first, then those that a Good parse may have, and at last any."""
        size = engine.lattice.size
        parse = self._within(engine, None, 0, FIRST_SKIP - 1)
        if parse is not None:
            return parse
        most = int(PENALTY * self._limits.most_penalty(size)) + PENALTY // 50
        is_matched, may_skip = _matched_words(engine), bytearray(size)
        for position in range(size if most >= FIRST_SKIP else 0):
            if not is_matched[position] and self._objection_to_skip(engine, position) is None:
                may_skip[position] = 1
        if any(may_skip) or self._has_confusions or engine.lattice.traits & HAS_DETOUR:
            parse = self._within(engine, may_skip, most, most)
        if parse is not None or is_combined:
            return parse
        most = max(most, int(PENALTY * MOST_PENALTY_OF_BAD_SENTENCE))
        return self._within(engine, bytearray(b"\1") * size, most, 2 * PENALTY * size)

    def _within(
        self, engine: Engine, may_skip: bytearray | None, most_in_sentence: int, most_in_all: int
    ) -> Parse | None:
        derivation = engine.derive_sentences(may_skip, most_in_sentence, most_in_all)
        if derivation is None:
            return None
        assert engine.sentence_slots is not None
        edits = engine.sentence_slots.edits
        derivation.verdict = EXACT if edits is None else self._verdict(engine, edits)
        return results.new_parse(derivation, engine.search.is_exact)

    def _verdict(self, engine: Engine, edits: Edits) -> Verdict:
        if not (edits.cost or edits.strays or edits.doubted):
            return Verdict(0.0, edits.fillers, {}, None)
        substituted = {word: self._words[one] for word, one in edits.substituted.items()}
        unread = edits.skipped + edits.fillers
        return Verdict(
            edits.cost / float(PENALTY), unread, substituted, self._objection(engine, edits)
        )

    def _objection(self, engine: Engine, edits: Edits) -> str | None:
        limits, lattice = self._limits, engine.lattice
        objection = limits.objection_to_penalty(edits.cost / float(PENALTY), lattice.size)
        is_matched = _matched_words(engine)
        for position in sorted([*edits.skipped, *edits.substituted]):
            objection = objection or limits.objection_to_word(
                lattice.key(position), is_matched[position]
            )
        for position in edits.skipped:
            objection = objection or limits.objection_to_skip(lattice.key(position))
        if edits.skipped_in_slot != NONE:  # That may join words into a value that nobody said.
            objection = (
                objection or f'it leaves out "{lattice.key(edits.skipped_in_slot)}" inside a slot'
            )
        is_in_slot = engine.hits.read_words(OPEN | DOUBTED)
        for position in edits.doubted:
            if is_in_slot[position]:
                objection = objection or limits.objection_to_word(lattice.key(position), True)
        for position in edits.strays:
            if is_in_slot[position]:
                key = lattice.key(position)
                objection = objection or f'its sentence reads "{key}" by a rule that is no slot'
        return objection

    def _objection_to_skip(self, engine: Engine, position: int) -> str | None:
        key = engine.lattice.key(position)
        return self._limits.objection_to_skip(key) or self._limits.objection_to_word(key, False)


def _one_sentence(engine: Engine, runners_up: int) -> Parse:
    """No part of an utterance is acted on."""
    may_fit = engine.lattice.size <= MAX_PRECISE_WORDS
    derivation = engine.derive_sentences(None, 0, 0) if may_fit else None
    if derivation is None:
        derivation = engine.derive_nothing()
        derivation.verdict = _NO_SENTENCE if may_fit else _unread(engine)
    else:
        assert engine.sentence_slots is not None
        edits = engine.sentence_slots.edits
        derivation.verdict = EXACT if edits is None else Verdict(0.0, edits.fillers, {}, None)
    parse = results.new_parse(derivation, True)
    if runners_up:
        results.set_runners_up(parse, results.new_parse(engine.derive_nothing(), True))
    return parse


def guessed_parse(engine: Engine) -> Parse | None:
    """The one sentence that the utterance would be, if its unknown words were a name."""
    parse = _one_sentence(engine, 0) if engine.guess_names() else None
    return parse if parse is not None and results.has_frames(parse) else None


def _judged(engine: Engine, parse: Parse) -> Verdict:
    """With no sentence to vouch for it, the robust parse pays for each skip that is in doubt."""
    lattice, cost, position = engine.lattice, 0, 0
    skipped = {word.start for word in parse.skipped}
    for doubt in parse.doubts:
        while position < lattice.size and lattice.words[position].start < doubt.end:
            start = lattice.words[position].start
            if start >= doubt.start and start in skipped:
                cost += sentences.skip_cost(position, lattice.size)
            position += 1
    return Verdict(cost / float(PENALTY), None, {}, None)


def _unread(engine: Engine) -> Verdict:
    objection = _NO_SENTENCE.objection
    if engine.lattice.size > MAX_PRECISE_WORDS:
        objection = f"it has more than {MAX_PRECISE_WORDS} words"
    return Verdict(float(engine.lattice.size), None, {}, objection)


def _matched_words(engine: Engine) -> bytearray:
    """1 for each word that a slot, an evoking phrase or an editing phrase reads."""
    engine.find_hits()
    hits = engine.hits
    is_matched = hits.read_words(OPEN)
    for one in range(hits.evocation_count):
        for position in range(hits.evocations[one].start, hits.evocations[one].end):
            is_matched[position] = 1
    for edit in engine.detours.edits or ():
        is_matched[edit] = 1
    return is_matched
