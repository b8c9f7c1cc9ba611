"""What the body of a rule is made of in SRGS and JSGF. Both call it an *expansion*.

Expansions are equal if they are written alike. The functions that build them leave out what makes
no difference, so an expansion that matches nothing is `VOID` itself.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from slotnet.errors import Place


@dataclass(frozen=True, slots=True)
class Token:
    text: str


@dataclass(frozen=True, slots=True)
class RuleRef:
    name: str
    place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Tag:
    """A tag reads no words. Its text says what they mean."""

    text: str
    place: Place


@dataclass(frozen=True, slots=True)
class Sequence:
    items: tuple[Expansion, ...]


@dataclass(frozen=True, slots=True)
class Alternatives:
    items: tuple[Expansion, ...]
    weights: tuple[float, ...] = ()
    """There is one for each item, or none at all."""


@dataclass(frozen=True, slots=True)
class Repeat:
    item: Expansion
    least: int
    most: int | None


Expansion = Token | RuleRef | Tag | Sequence | Alternatives | Repeat
Rules = dict[str, Expansion]

NULL = Sequence(())
"""It matches where no word is said."""
VOID = Alternatives(())
"""It never matches."""


def sequence(items: Iterable[Expansion]) -> Expansion:
    flat = [one for item in items for one in items_of(item)]
    return VOID if VOID in flat else flat[0] if len(flat) == 1 else Sequence(tuple(flat))


def alternatives(items: Iterable[Expansion]) -> Expansion:
    flat: dict[Expansion, None] = {}
    for item in items:
        is_plain = type(item) is Alternatives and not item.weights
        flat.update(dict.fromkeys(parts(item) if is_plain else [item]))
    return next(iter(flat)) if len(flat) == 1 else Alternatives(tuple(flat))


def factored(items: Iterable[Expansion]) -> Expansion:
    """Alternatives that start alike share their start, so a recogniser has fewer paths."""
    rests: dict[Expansion, list[tuple[Expansion, ...]]] = {}
    for item in items:
        run = items_of(item)
        rests.setdefault(run[0] if run else NULL, []).append(run[1:])
    return alternatives(_after(first, list(dict.fromkeys(own))) for first, own in rests.items())


def _after(first: Expansion, rests: list[tuple[Expansion, ...]]) -> Expansion:
    shared = next(
        (n for n, column in enumerate(zip_longest(*rests)) if len(set(column)) > 1), len(rests[0])
    )
    ends = factored(Sequence(rest[shared:]) for rest in rests) if len(rests) > 1 else NULL
    return sequence([first, *rests[0][:shared], ends])


def weighted(choices: Iterable[tuple[Expansion, float]]) -> Expansion:
    possible = [(item, weight) for item, weight in choices if item != VOID]
    items, weights = [item for item, _ in possible], [weight for _, weight in possible]
    if len(set(weights)) < 2:
        return alternatives(items)
    return Alternatives(tuple(items), tuple(weights))


def repeat(item: Expansion, least: int, most: int | None) -> Expansion:
    if item == NULL or most == 0 or (item == VOID and not least):
        return NULL
    if item == VOID or least == most == 1:
        return item
    if type(item) is Repeat and max(least, item.least) <= 1 and {most, item.most} <= {1, None}:
        return Repeat(item.item, least * item.least, most and item.most)
    return Repeat(item, least, most)


def parts(expansion: Expansion) -> tuple[Expansion, ...]:
    if isinstance(expansion, Sequence | Alternatives):
        return expansion.items
    return (expansion.item,) if isinstance(expansion, Repeat) else ()


def choices_of(expansion: Expansion) -> tuple[Expansion, ...]:
    return expansion.items if type(expansion) is Alternatives else (expansion,)


def items_of(expansion: Expansion) -> tuple[Expansion, ...]:
    return expansion.items if type(expansion) is Sequence else (expansion,)


def may_be_empty(expansion: Expansion, optional_rules: Container[str]) -> bool:
    if isinstance(expansion, Token | RuleRef):
        return type(expansion) is RuleRef and expansion.name in optional_rules
    inner = (may_be_empty(part, optional_rules) for part in parts(expansion))
    if type(expansion) is Alternatives:
        return any(inner)
    return (type(expansion) is Repeat and not expansion.least) or all(inner)


def leaves(expansion: Expansion) -> Iterator[Token | RuleRef | Tag]:
    """They come in the order in which they are written."""
    pending = [expansion]
    while pending:
        one = pending.pop()
        if isinstance(one, Token | RuleRef | Tag):
            yield one
        pending += reversed(parts(one))


def names_in(expansion: Expansion) -> list[str]:
    return [leaf.name for leaf in leaves(expansion) if type(leaf) is RuleRef]


def rewritten(expansion: Expansion, change: Callable[[Expansion], Expansion]) -> Expansion:
    """Each token, reference and tag is replaced by what `change` gives for it."""
    match expansion:
        case Sequence(items):
            return sequence([rewritten(item, change) for item in items])
        case Alternatives(items, weights):
            changed = [rewritten(item, change) for item in items]
            return (
                weighted(zip(changed, weights, strict=True)) if weights else alternatives(changed)
            )
        case Repeat(item, least, most):
            return repeat(rewritten(item, change), least, most)
    return change(expansion)


def substituted(expansion: Expansion, bodies: Rules) -> Expansion:
    """The references to these rules are replaced by their bodies."""
    return rewritten(
        expansion, lambda leaf: bodies.get(leaf.name, leaf) if type(leaf) is RuleRef else leaf
    )


def reached(rules: Rules, starts: Iterable[str]) -> Rules:
    """These are the rules that the first ones need, the nearest first."""
    found = {name: rules[name] for name in starts}
    pending = list(found)
    for name in pending:
        for other in names_in(rules[name]):
            if other not in found:
                found[other] = rules[other]
                pending.append(other)
    return found
