"""The best parse of disfluent speech by brute force, with its values and its replaced values."""

from itertools import product
from math import prod

from oracle import Oracle
from oracle_hearings import Hearings


def best_parses(spec, words, deaf_to=None):
    """The best parse for each way to settle ties between readings, which the docs leave open.

    A parse is a list of (frame, values, replaced values), and a value is (path, start, end, text).
    """
    hearings = Hearings(spec, words, deaf_to)
    tied = hearings.best_readings()
    for readings in product(*tied.values()):
        yield SpeechOracle(hearings, dict(zip(tied, readings, strict=True))).best()


def ways_to_settle_ties(spec, words, deaf_to=None):
    return prod(map(len, Hearings(spec, words, deaf_to).best_readings().values()))


class SpeechOracle(Oracle):
    """It chooses among matches that have one reading each."""

    def __init__(self, hearings, readings):
        self.hearings, self.readings = hearings, readings
        super().__init__(hearings.spec, hearings.words)

    def matches(self, slot):
        return [match for match in self.readings if match.name == slot]

    def holds_others(self, match):
        return not self.readings[match].skips_any("repeat", "known cut-off", "correction")

    def reads_negation(self, match):
        """The editing phrase is one, except where it corrects."""
        end = match.start + 1 if self.readings[match].skips_any("correction") else match.end
        return any(match.start <= edit < end for edit in self.hearings.edits)

    def cost(self, match):
        return self.readings[match].cost

    def separators(self):
        return [i for i in super().separators() if i - 1 not in self.hearings.edits]

    # Which hearing wins

    def is_misheard(self, match):
        return self.is_stumble(match) or self.skips_word(match) or self.corrects_at_word(match)

    def is_said_again(self, match):
        return any(
            skip.kind == "repeat" and skip.start <= match.start and match.end <= skip.end
            for skip in self.hearings.skips.values()
        )

    def is_stumble(self, match):
        skip = self.hearings.skips.get(match.start)
        if not skip or not skip.end == match.end == match.start + 1:
            return False
        if skip.kind == "repeat":
            second = self.hearings.next_copy(match.start, 1)
            return any(other.start == second for other in self.readings)
        following = [other for other in self.readings if other.start == match.end]
        is_fallback = not any(match.name in frame.slots for frame in self.spec.frames)
        return any(is_fallback or other.name == match.name for other in following) and not any(
            self.are_two_of_a_kind(match, other) for other in following
        )

    def skips_word(self, match):
        suspects = [skip for skip in self.readings[match].skips if skip.kind == "known cut-off"]
        return any(
            (other.start == skip.start and other.end >= match.end)
            or (
                other.start >= match.start
                and other.end == skip.end
                and self.are_two_of_a_kind(other, match)
            )
            for skip, other in product(suspects, self.readings)
        )

    def corrects_at_word(self, match):
        return self.readings[match].skips_any("correction") and any(
            match.start <= edit < match.end and other.start <= edit < other.end
            for edit, other in product(self.hearings.edits, self.readings)
            if not self.readings[other].skips_any("correction")
        )

    def are_two_of_a_kind(self, first, second):
        """Whether one rule reads the last word of the first match and the next as two values."""
        earlier, later = self.readings[first], self.readings[second]
        return any(
            a.rule == b.rule and a.end == first.end < b.end and b.start in (a.start, a.end)
            for a, b in product(earlier.values, later.values + later.replaced)
        )

    # Values

    def best(self):
        ranked = self.ranked()
        return [(frame, *self.values(matches)) for frame, matches in (ranked[0] if ranked else [])]

    def values(self, matches):
        kept, replaced = [], []
        losers = self.replaced_matches(matches)
        for match in matches:
            reading = self.readings[match]
            (replaced if match in losers else kept).extend(self.reported(match, reading.values))
            replaced += self.reported(match, reading.replaced)
        return sorted(kept), sorted(replaced)

    def reported(self, match, values):
        prefix = f"{match.name}." if match.name in self.spec.patterns else ""
        return [(prefix + value.rule, value.start, value.end, value.text) for value in values]

    def replaced_matches(self, matches):
        losers, edit = set(), None
        for index, match in enumerate(matches):
            for position in range(matches[index - 1].end if index else 0, match.start):
                if position in self.hearings.edits:
                    edit = position
                elif position in self.separators():
                    edit = None
            earlier = [other for other in matches[:index] if other.name == match.name][-1:]
            if edit is None or not any(other.start < edit for other in earlier):
                edit = None
            if edit is not None or not self.spec.repeatable:
                losers.update(earlier)
        return losers
