"""Find the items that a target such as "the second pizza" means."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from slotnet.dialogue.commands import Phrase, nouns_for, singulars
from slotnet.dialogue.items import FITS_NONE, FITS_SEVERAL, UNCLEAR, Basket, Item
from slotnet.dialogue.reading import Reader, Said

Test = Callable[[Item], bool]


class Unresolved(Exception):
    """The turn cannot be carried out."""

    def __init__(self, reason: str, text: str, candidates: list[Item] | None = None) -> None:
        self.reason, self.text, self.candidates = reason, text, candidates or []


class Meant(NamedTuple):
    item: Item
    portion: int | None = None
    """How many of the things that it stands for, if not all."""
    is_first: bool = False
    """Whether those come before the others."""


class References:
    """Positions count as the basket stood before the turn, so `removed` items are still in it."""

    def __init__(self, basket: Basket, reader: Reader, removed: list[Item]) -> None:
        self._basket, self._reader, self._schema = basket, reader, reader.schema
        self._removed = removed
        self.earlier = list(basket.root.within())
        """The items that were there before the turn."""
        self.choice: Phrase | None = None
        """The answer to "which one?". It settles the first reference that fits several items."""

    def items(self) -> list[Item]:
        return list(self._basket.root.places(self._schema))

    def described(self, target: Phrase) -> list[Said]:
        words = target.words("about", "having")
        pieces, doubts = self._reader.pieces(words) if words else ([], [])
        if doubts or (words and not pieces):
            raise Unresolved(FITS_NONE, target.text)
        return pieces

    def fitting(self, target: Phrase, items: list[Item] | None = None) -> list[Item]:
        """The items of which its noun is true."""
        kind, described = target.value("kind"), self.described(target)

        def fits(item: Item) -> bool:
            """An item inside it may be what tells it, as in "the burger with fries"."""
            bearers = [item, *(item.within() if target.has("kind", "having") else ())]
            return all(any(self.is_true_of(said, one) for one in bearers) for said in described)

        items = self.items() if items is None else items
        return [item for item in items if kind in (None, item.name) and fits(item)]

    def is_true_of(self, said: Said, item: Item, but: str | None = None) -> bool:
        described = [(key, one) for key, many in said.values.items() for one in many if key != but]
        refused = [(key, one) for key, many in said.excluded.items() for one in many]
        return all(item.has(*one, self._schema) for one in described) and not any(
            item.has(*one, self._schema) for one in refused
        )

    def names_an_item(self, target: Phrase) -> bool:
        """Whether its noun is true of an item that was there before the turn."""
        return self.is_in_the_basket(target) and not self.is_detail(target)

    def is_in_the_basket(self, target: Phrase) -> bool:
        """Whether it names an item or a value that was there before the turn."""
        if not target.has("kind", "about"):
            return False
        try:
            return bool(self.fitting(target, self.earlier))
        except Unresolved:
            return False

    def is_detail(self, target: Phrase) -> bool:
        """Whether it names values that do not make an item, as "the onions" does."""
        if target.is_singled_out or target.has("portion", "few") or not target.has("about"):
            return False
        pieces = self._reader.pieces(target.words("about", "having"))[0]
        return bool(pieces) and not any(map(self._reader.stands_alone, pieces))

    def is_single_valued(self, target: Phrase) -> bool:
        """Whether it is a detail of which an item has just one, as of its size."""
        pieces = self.described(target) if self.is_detail(target) else []
        lists = [self._schema.keys(one.name).get(key) for one in pieces for key in one.keys]
        return bool(lists) and not any(lists)

    def is_held(self, target: Phrase) -> bool:
        return self.names_an_item(target) or not target.has("kind", "about")

    def resolve(self, target: Phrase, suits: Test | None = None) -> list[Meant]:
        """`suits` tells the items to which the command can be done, which are preferred."""
        items = self.fitting(target)
        if not target.has("kind", "about", "having", "pronoun", "plural"):
            items = [item for item in items if item in self._basket.root.inner]
        suited = [item for item in items if suits is None or suits(item)] or items
        if target.has("position", "from_end"):
            meant = self._by_position(target, items, suited)
        else:
            meant = [Meant(item) for item in self._by_description(target, suited)]
        excepted = [one for part in target.all("exception") for one in part.targets]
        spared = [one.item for other in excepted for one in self.resolve(other)]
        meant = [one for one in meant if one.item not in self._removed + spared]
        if not meant:
            raise Unresolved(FITS_NONE, target.text)
        portion = target.value("portion")
        return meant if portion is None else self._portion(target, meant, portion)

    def in_focus(self, text: str, suits: Test) -> list[Meant]:
        """The one item that words with no target are about."""
        suited = [one for one in self.items() if suits(one) and one not in self._removed]
        return self.the_one(text, [one for one in suited if one in self._basket.focus] or suited)

    def the_one(self, text: str, items: list[Item]) -> list[Meant]:
        if len(items) > 1 and self.choice is not None:
            choice, self.choice = self.choice, None
            fitting = self.fitting(choice, items)
            if choice.has("position", "from_end"):
                return self._by_position(choice, fitting, fitting)
            if choice.has("every", "pair") and fitting:
                return list(map(Meant, fitting))
            items = self._by_description(choice, fitting)
        if len(items) != 1:
            raise Unresolved(FITS_SEVERAL if items else FITS_NONE, text, items)
        return [Meant(items[0])]

    def _by_description(self, target: Phrase, items: list[Item]) -> list[Item]:
        items = [item for item in items if item not in self._removed]
        focus = [item for item in items if item in self._basket.focus]
        total = sum(item.count(self._schema) for item in items)
        few = target.value("few")
        if target.has("pair"):
            few = 2
            items = focus if total != few and focus else items
        if few is not None:
            if sum(item.count(self._schema) for item in items) == few or len(items) == few:
                return items
            items = [item for item in items if item.count(self._schema) == few] or items
        elif target.has("every") or (self.is_plural(target) and not target.has("near", "other")):
            return items
        elif target.has("other"):
            items = [item for item in items if item not in focus]
            kinds = {item.name for item in self._basket.focus}
            items = [item for item in items if item.name in kinds] or items
        elif (
            (target.has("plural") or self.is_plural(target)) and focus and self._is_one_kind(focus)
        ):
            return focus
        elif target.has("pronoun", "plural", "near"):
            items = focus or items
        if self.is_plural(target) or (target.has("portion") and self._are_alike(items)):
            return items
        return [one.item for one in self.the_one(target.text, items)]

    def is_plural(self, target: Phrase) -> bool:
        """Whether its noun has an ending without which it means the same: "the cokes"."""
        if target.has("ones") or target.has("one"):
            return target.has("ones")
        noun = target.all("kind") or target.all("about")
        for words in [noun[0].text, noun[-1].text] if noun else ():
            pieces = [(one.name, one.values) for one in self._reader.pieces(words)[0]]
            for stem in singulars(words, self._reader):
                if stem.lower() in nouns_for(target.value("kind") or ""):
                    return True
                same = [(one.name, one.values) for one in self._reader.pieces(stem)[0]]
                is_item = target.has("kind") or any(
                    self._schema.makes(n, k) for n, v in same for k in v
                )
                if pieces and same == pieces and is_item:
                    return True
        return False

    def _by_position(self, target: Phrase, items: list[Item], suited: list[Item]) -> list[Meant]:
        position, few = target.value("position"), target.value("few") or 1
        if position is None:
            end = len(suited) + 1 - target.value("from_end")
            return list(map(Meant, suited[end - few : end])) if end >= few else []
        if suited and suited[0].name in self._schema.legs(self._reader.frame):
            if position == 1:
                raise Unresolved(UNCLEAR, target.text)
            return list(map(Meant, suited[position - 2 : position - 1])) if position > 1 else []
        if position < 1 or type(few) is not int:
            return []
        if few > 1:
            return list(map(Meant, suited[position - 1 :][:few])) if len(suited) >= few else []
        if len(suited) < max(2, position):  # "The second one", after "two pizzas".
            for item in suited:
                position -= item.count(self._schema)
                if position <= 0:
                    return [Meant(item, 1, is_first=target.value("position") == 1)]
            if len(items) < target.value("position"):
                return []
            position = target.value("position")
        # With no noun, it may count all the items, or only those of one kind.
        rows = [[one for one in suited if one.name == kind] for kind in {i.name for i in suited}]
        rows = [items, *(row for row in rows if len(row) > 1)]
        options = [row[position - 1] for row in rows if len(row) >= position]
        if position == 1 and options[0] in suited:
            return [Meant(options[0])]
        return self.the_one(target.text, [one for one in suited if one in options] or options)

    def _portion(self, target: Phrase, meant: list[Meant], portion: int) -> list[Meant]:
        items = [one.item for one in meant]
        counts = [item.count(self._schema) for item in items]
        if type(portion) is not int or not 0 < portion <= sum(counts):
            raise Unresolved(FITS_NONE, target.text)
        if portion < sum(counts) and not self._are_alike(items):
            return [Meant(self.the_one(target.text, items)[0].item, portion)]
        taken = []
        for item, count in zip(reversed(items), reversed(counts), strict=True):
            if portion > 0:
                taken.append(Meant(item, min(count, portion)))
                portion -= count
        return taken

    def _are_alike(self, items: list[Item]) -> bool:
        """Whether they differ only in their counts."""
        uncounted = [
            (item.name, item.plain(self._schema) | {self._schema.count_slot(item.name): None})
            for item in items
        ]
        return all(one == uncounted[0] for one in uncounted)

    @staticmethod
    def _is_one_kind(items: list[Item]) -> bool:
        return len({item.name for item in items}) == 1
