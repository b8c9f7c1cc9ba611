"""Transpose a matrix of bits whose rows are integers."""

from itertools import repeat

_SWAPS = (4, 0x0F), (2, 0x33), (1, 0x55)


def transposed(rows: list[int], width: int) -> list[bytes]:
    """For each of `width` columns, its bits in the order of the rows, from the lowest of byte 0.

    The rows are a multiple of eight. Every eighth of them goes into one long integer, so that a few
    operations on the eight integers transpose all the squares of 8 by 8 bits at once.
    """
    row_bytes = -(-width // 8)
    size = row_bytes * len(rows) // 8
    stripes = [
        int.from_bytes(b"".join(map(int.to_bytes, rows[first::8], repeat(row_bytes))))
        for first in range(8)
    ]
    for distance, byte in _SWAPS:
        mask = int.from_bytes(bytes([byte]) * size)
        for upper in range(8):
            if not upper & distance:
                differing = (stripes[upper] >> distance ^ stripes[upper + distance]) & mask
                stripes[upper] ^= differing << distance
                stripes[upper + distance] ^= differing
    squares = [stripe.to_bytes(size) for stripe in stripes]
    return [
        squares[column % 8][row_bytes - 1 - column // 8 :: row_bytes] for column in range(width)
    ]
