"""Find the words that a speaker stumbled over: cut-offs, and the first copy of a repeat."""

from slotnet.network.tables import CUT_OFF, NONE
from slotnet.search.lattice import Lattice

LONGEST_REPEAT = 3
MOST_COPIES = 4
"""More copies in a row are no stumble, and skipping them from each would be quadratic."""
MOST_FILLERS_BETWEEN = 3


def may_stumble(lattice: Lattice) -> bool:
    """A quick test, for an utterance with no fillers."""
    for position in range(lattice.size):
        spelling = lattice.spelling[position]
        if spelling == CUT_OFF:
            return True
        for length in range(1, min(LONGEST_REPEAT + 1, lattice.size - position)):
            if lattice.spelling[position + length] == spelling and is_repeat(
                lattice, position, position + length, length
            ):
                return True
    return False


def is_repeat(lattice: Lattice, first: int, second: int, length: int) -> bool:
    """Whether the same known words start at two positions, and are no part of a code."""
    if second + length > lattice.size:
        return False
    for offset in range(length):
        spelling = lattice.spelling[first + offset]
        if spelling <= CUT_OFF or spelling != lattice.spelling[second + offset]:
            return False
    return not lattice.is_in_code(first, second + length)


def find_stumbles(lattice: Lattice, filler_ends: list[int]) -> list[tuple[int, int]]:
    """The start and end of each, given where the filler at each position ends, or `NONE`."""
    found = []
    copies = [0] * (lattice.size + 1)
    for position in range(lattice.size - 1, -1, -1):
        if lattice.spelling[position] == CUT_OFF:
            found.append((position, position + 1))
            filler_ends[position] = position + 1
        elif filler_ends[position] == NONE:
            for length in range(1, min(LONGEST_REPEAT, lattice.size - position) + 1):
                second = _next_copy(lattice, filler_ends, position, length)
                if second != NONE:
                    copies[position] = copies[second] + 1
                    if copies[position] < MOST_COPIES:
                        found.append((position, position + length))
                    break
    return found


def _next_copy(lattice: Lattice, filler_ends: list[int], first: int, length: int) -> int:
    second = first + length
    for _ in range(MOST_FILLERS_BETWEEN + 1):
        if second == NONE or is_repeat(lattice, first, second, length):
            return second
        second = filler_ends[second]
    return NONE
