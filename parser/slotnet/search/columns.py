"""Arrays of integers that grow."""

from array import array


def column(size: int = 64, fill: int = 0) -> "array[int]":
    return array("i", [fill]) * size


def grown(old: "array[int]", at_least: int = 0) -> "array[int]":
    """A copy with at least twice the room."""
    new = array("i", bytes(old))
    new.extend(column(max(len(old), at_least - len(old))))
    return new


def bits(blocks: int = 64) -> "array[int]":
    return array("I", [0]) * blocks
