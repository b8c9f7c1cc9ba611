"""Parse precisely, robustly, or as Janus did: precisely where that is Good, and else robustly."""

from __future__ import annotations

from slotnet import results
from slotnet.limits import MAX_PRECISE_WORDS
from slotnet.network.tables import CUT_OFF, FOREIGN, Tables
from slotnet.options import Options
from slotnet.results import Parse
from slotnet.search.engine import Engine
from slotnet.search.hypotheses import Hypothesis
from slotnet.search.lexicon import Lexicon
from slotnet.search.sentences import SUBSTITUTION, UNIT, Edits, skip_cost
from slotnet.search.topics import WordTopics
from slotnet.search.verdicts import EXACT, Limits, Verdict
from slotnet.text import key_of

MOST_PENALTY_OF_BAD_SENTENCE = 3.2


class Methods:
    def __init__(self, tables: Tables, lexicon: Lexicon) -> None:
        self._tables = tables
        self._lexicon = lexicon
        self._limits = Limits(tables)
        self._topics = WordTopics(tables)

    def parse(self, engine: Engine, text: str, options: Options) -> Parse:
        """By the precise parser, or unless the options ask for that alone, by the two combined."""
        is_combined = options.method != "precise"
        parse = self._read_exactly(engine, text)
        if parse is None or options.expected:
            engine.look(text)
            parse = self._read_with_edits(engine, text, is_combined) if parse is None else parse
            if engine.survey.has_answer and (
                parse is None or not results.fills(parse, options.slot_names)
            ):
                parse = None  # A bare answer is no sentence, or may be taken for another.
        if parse is not None and parse.is_good:
            if options.runners_up:
                results.set_runners_up(parse, results.parse_with(engine, text, options.runners_up))
            return parse
        if is_combined:
            return results.parse_looked_at(engine, text, options.runners_up)
        if parse is None:
            parse = results.parse_seen(engine, text, options.runners_up)
            is_judged = engine.sentences is None or engine.survey.has_answer
            results.set_verdict(
                parse, self._judged(engine, parse) if is_judged else _unread(engine)
            )
        objection = results.objection_to(parse)
        if objection is None or not results.has_frames(parse):
            return parse
        return results.rejected(parse, [], f"the precise parse is Bad: {objection}")

    def _read_exactly(self, engine: Engine, text: str) -> Parse | None:
        if engine.sentences is None:
            return None
        engine.lattice.read(text)
        if engine.lattice.size > MAX_PRECISE_WORDS:
            return None
        engine.begin_chart(text, None)
        last = engine.sentences.read_exactly()
        if last is None or engine.sentences.edits.strays:
            return None
        fillers = engine.sentences.edits.fillers
        return _parse_of(engine, text, last, Verdict(0.0, fillers, {}, None) if fillers else EXACT)

    def _read_with_edits(self, engine: Engine, text: str, is_combined: bool) -> Parse | None:
        """A scout reads, since the engine's own chart must go on seeing all that was said."""
        size = engine.lattice.size
        most = most_in_all = int(UNIT * self._limits.most_penalty(size)) + UNIT // 50
        if not is_combined:
            most, most_in_all = max(most, int(UNIT * MOST_PENALTY_OF_BAD_SENTENCE)), 2 * UNIT * size
        if engine.sentences is None or size > MAX_PRECISE_WORDS:
            return None
        if most < SUBSTITUTION and not engine.sentences.edits.strays:
            return None
        scout = engine.scout()
        scout.lattice.read(text)
        substitutes = {}
        for position in range(size):
            if engine.lattice.spelling[position] == CUT_OFF:
                scout.lattice.cut_off(position)
            elif self._tables.confusions:
                for symbol in self._tables.confusions.get(engine.lattice.key(text, position), ()):
                    substitutes[symbol, position, position + 1] = "", SUBSTITUTION
        scout.begin_chart(text, substitutes)
        sentences = scout.sentences
        assert sentences is not None
        last = sentences.read_with_edits(most, most_in_all, engine.chart)
        if last is None:
            return None
        return _parse_of(scout, text, last, self._verdict(engine, text, sentences.edits))

    def _verdict(self, engine: Engine, text: str, edits: Edits) -> Verdict:
        penalty = edits.cost / UNIT
        objection = self._limits.objection_to_penalty(penalty, engine.lattice.size)
        is_matched = _matched_words(engine, True)
        for position in sorted([*edits.skipped, *edits.substituted]):
            key = engine.lattice.key(text, position)
            objection = objection or self._limits.objection_to_word(key, is_matched[position])
        for position in edits.skipped:
            objection = objection or self._limits.objection_to_skip(
                engine.lattice.key(text, position)
            )
        if edits.skipped_in_slot >= 0:  # That may join words into a value that nobody said.
            key = engine.lattice.key(text, edits.skipped_in_slot)
            objection = objection or f'it leaves out "{key}" inside a slot'
        is_in_slot = _matched_words(engine, False)
        for position in edits.strays:
            if is_in_slot[position]:
                key = engine.lattice.key(text, position)
                objection = objection or f'its sentence reads "{key}" by a rule that is no slot'
        substituted = {word: self._tables.words[one] for word, one in edits.substituted.items()}
        return Verdict(penalty, edits.skipped + edits.fillers, substituted, objection)

    def _judged(self, engine: Engine, parse: Parse) -> Verdict:
        """With no sentence to vouch for the rest, the robust parse is Good if it skips nothing
        but common words and the domain's carriers."""
        size = engine.lattice.size
        starts = {engine.lattice.offsets[2 * word_at]: word_at for word_at in range(size)}
        is_in_slot = _matched_words(engine, False)
        cost, objection = 0, None
        for word in parse.skipped:
            position, key = starts.get(word.start), key_of(word.text)
            if position is not None and _is_disfluent(engine, position):
                continue
            fault = self._limits.objection_to_word(
                key, position is not None and is_in_slot[position]
            )
            if fault is None and self._topics.of_word(key, self._lexicon.knows(key)) == FOREIGN:
                fault = f'it leaves out the unknown word "{key}"'
            if fault is not None:
                cost += skip_cost(position or 0, size)
                objection = objection or fault
        if not results.has_frames(parse):
            objection = "it has no frames"
        return Verdict(cost / UNIT, None, {}, objection)


def _unread(engine: Engine) -> Verdict:
    objection = "it is no sentence of the grammar"
    if engine.lattice.size > MAX_PRECISE_WORDS:
        objection = f"it has more than {MAX_PRECISE_WORDS} words"
    return Verdict(float(engine.lattice.size), None, {}, objection)


def _parse_of(engine: Engine, text: str, last: Hypothesis, verdict: Verdict) -> Parse:
    parse = results.new_parse(engine.derive_from(text, last), True)
    results.set_verdict(parse, verdict)
    return parse


def _is_disfluent(engine: Engine, position: int) -> bool:
    return engine.chart.after_filler(position) >= 0 or position in engine.survey.edits


def _matched_words(engine: Engine, with_phrases: bool) -> list[bool]:
    """Whether a slot reads each word; or an evoking or an editing phrase does."""
    survey = engine.survey
    is_matched = [not is_free for is_free in survey.free_words()]
    for one in range(survey.evocation_count if with_phrases else 0):
        for position in range(survey.evocation_start[one], survey.evocation_end[one]):
            is_matched[position] = True
    for position in survey.edits if with_phrases else ():
        is_matched[position] = True
    return is_matched
