"""What plain words and commands do to the items that they are about."""

from __future__ import annotations

from slotnet.dialogue.commands import Phrase
from slotnet.dialogue.editing import Editor
from slotnet.dialogue.items import FITS_NONE, UNCLEAR, Basket, Item
from slotnet.dialogue.reading import SETTLED_BY_THE_BASKET, Reader, Said, innermost
from slotnet.dialogue.references import Meant, References, Unresolved
from slotnet.results import Parse
from slotnet.spans import Doubt, Span

Question = tuple[Item | None, str]
"""A slot that was asked for, with the item that lacks it, if that is known."""


class Actions:
    """Those of one turn. Each raises `Unresolved` if it cannot be done."""

    def __init__(
        self, basket: Basket, reader: Reader, asked: Question | None, own: set[str]
    ) -> None:
        self._own = own
        self._basket, self._reader, self._schema, self._asked = basket, reader, reader.schema, asked
        self.editor = Editor(basket, reader)
        self.references = References(basket, reader, self.editor.removed)
        self.additions: list[Span] = []
        """The words of the turn such as "also"."""
        self.doubts: list[Doubt] = []
        self.is_risky = False
        """Whether they do anything but add items that are said with their counts."""
        self.has_all = False
        """Whether an item has taken values that the parser gave to the request."""

    def take_plain(self, parse: Parse, *, is_piece: bool = False, is_sequel: bool = False) -> None:
        items, loose = self._reader.items(parse), self._reader.loose(parse)
        if loose.keys and not (items or is_piece) and self._is_for_an_item(loose, parse):
            items, self.has_all = [loose], True
        if not items:
            if self.references.earlier and self._reader.has_items(parse):
                self.doubts += parse.doubts
            return
        is_correction = parse.correction is not None and not self.additions
        has_added = is_sequel or not (self.references.earlier or self.editor.added)
        for said in items:
            if not is_sequel and self._answers(said, items):
                continue
            if is_correction and self._basket.focus:
                self._correct(innermost(said), parse.text.strip())
            elif has_added or self._is_new(innermost(said)):
                # From a new item on, the parser knows best where each starts.
                self._basket.focus, has_added = [self.editor.add(said, self._basket.root)], True
                self.is_risky |= bool(self.references.earlier) and not self._is_counted(said)
            else:
                self._extend(innermost(said))
            is_correction = False
        settled = SETTLED_BY_THE_BASKET if self.is_risky else ()
        additions = {word for one in self.additions for word in one.text.split()}
        self.doubts += [
            one for one in parse.doubts if one.reason not in settled and one.text not in additions
        ]

    def _is_for_an_item(self, loose: Said, parse: Parse) -> bool:
        """Whether values that the parser gave to the request are meant for an item."""
        if self._asked is not None and self._asked[1] in loose.keys:
            return True
        focus, is_correction = self._basket.focus, parse.correction is not None
        takers = [one for one in focus if self.editor.can_take(one, loose)]
        later = [one for one in focus if one.name in self._schema.legs(self._reader.frame)]
        keys = loose.values.keys() & self._schema.keys(later[-1].name).keys() if later else set()
        if not keys & self._own:
            return bool(takers) and is_correction
        # The request has such a value already, and a further leg is in focus.
        has_it_too = bool(keys & later[-1].values.keys())
        if is_correction and not has_it_too:
            return False
        if not takers or (has_it_too and not is_correction):
            raise Unresolved(UNCLEAR, parse.text, later)
        return True

    def _answers(self, said: Said, beside: list[Said]) -> bool:
        """If it gives the slot that was asked for, and says nothing else anew, put it there."""
        if self._asked is None or self.additions:
            return False
        (item, key), said = self._asked, innermost(said)
        if key not in said.values:
            return False
        if item is None:
            item = self._focus_for(said)[0].item
        counted = self._schema.count_slot(item.name)
        others = (said.values.keys() & item.values.keys()) - {key, counted}
        is_new = any(not item.has(one, said.values[one][0], self._schema) for one in others)
        if is_new or item in self.editor.removed or not self.editor.can_take(item, said):
            return False
        portion, answers = None, [one for one in beside if key in innermost(one).values]
        if counted != key and self._reader.is_counted(said):
            portion = said.count(self._schema)
            if portion == 1 and len(answers) == 1:  # "A coke" says which drink the two cans are.
                portion, said.values[counted or ""] = None, [item.count(self._schema)]
        answered = self.editor.set_apart(Meant(item, portion, is_first=True))
        self.editor.merge(answered, said)
        lacking = [one for one in self.references.items() if key not in one.values]
        lacking = [
            one for one in lacking if one.name == item.name and one in self.references.earlier
        ]
        self._asked, self.is_risky = (lacking[0], key) if lacking else None, True
        return True

    def _is_counted(self, said: Said) -> bool:
        return self._reader.is_counted(innermost(said))

    def _is_new(self, said: Said) -> bool:
        if self._reader.is_announced(said):
            return True
        takers = [one for one in self.references.items() if self.editor.can_take(one, said)]
        return self._reader.is_told(said) and not takers

    def _extend(self, said: Said) -> None:
        """Values that make no item are for the one in focus, or with a count for one like it."""
        if not self._is_counted(said):
            self._apply(self._focus_for(said), [said], said.text)
        elif self.additions or len(said.keys) > 1:
            self._repeat(self._focus_for(said), said.count(self._schema), [said], said.text)
        else:  # "For two people" counts no item.
            raise Unresolved(UNCLEAR, said.text)

    def _correct(self, said: Said, text: str) -> None:
        meant = self._same_but_for_count(said)
        takers = [one for one in self._basket.focus if self.editor.can_take(one, said)]
        is_an_item = self._reader.is_announced(said)
        if is_an_item and not (meant or takers):
            raise Unresolved(UNCLEAR, text, self._basket.focus)
        self._apply(meant or self._focus_for(said), [said], text, replaces=is_an_item)

    def carry_out(self, command: Phrase) -> None:
        self.is_risky = True
        actions = {"remove": self._remove, "refuse": self._remove, "swap": self._swap}
        actions |= {"change": self._change, "extend": self._change}
        actions |= {"again": self._again, "undo": self._undo, "keep": self._keep}
        actions["done"] = lambda command: None
        actions[command.name](command)

    def _remove(self, command: Phrase) -> None:
        for target in command.targets:
            is_whole = command.name == "remove" and self.references.is_single_valued(target)
            is_whole = is_whole or command.has("cancel") or not self.references.is_detail(target)
            if command.has("source") or not is_whole:
                self._take_off(target, command, keeps_refusal=command.name == "refuse")
            else:
                for meant in self.references.resolve(target):
                    self.editor.remove(meant)

    def _take_off(self, target: Phrase, command: Phrase, *, keeps_refusal: bool) -> None:
        """Take values out of an item. One that it does not have is refused, if it could have it."""
        if target.is_singled_out or not target.has("about"):
            self._remove_within(target, command)
            return
        touched = []
        for said in self.references.described(target):
            for item in map(self.editor.set_apart, self._holders(said, command, keeps_refusal)):
                within = self.references.fitting(target, list(item.within()))
                if within and not self.editor.can_take(item, said):
                    self.editor.remove(self.references.the_one(target.text, within)[0])
                elif not self.editor.can_take(item, said):
                    raise Unresolved(FITS_NONE, command.text)
                else:
                    self._rule_out(item, said, target, keeps_refusal)
                touched.append(item)
        self._basket.focus = touched

    def _remove_within(self, target: Phrase, command: Phrase) -> None:
        holders = [one.item for one in self.references.resolve(command.all("source")[0])]
        for holder in holders:
            within = self.references.fitting(target, list(holder.within()))
            self.editor.remove(self.references.the_one(target.text, within)[0])

    def _rule_out(self, item: Item, said: Said, target: Phrase, keeps_refusal: bool) -> None:
        was_held = self.references.is_true_of(said, item)
        self.editor.take_out(item, said.values)
        is_list = all(self._schema.keys(item.name)[key] for key in said.values)
        if not is_list and not was_held:
            raise Unresolved(FITS_NONE, target.text)
        if is_list and (keeps_refusal or not was_held):
            refusal = self._reader.refusal(target.words("about", "having"))
            if refusal is None or not self.editor.can_take(item, refusal):
                refusal = Said(item.name)
                refusal.excluded = said.values
            self.editor.merge(item, refusal)

    def _holders(self, said: Said, command: Phrase, prefers_focus: bool) -> list[Meant]:
        def suits(item: Item) -> bool:
            return self.editor.can_take(item, said)

        def has_it(item: Item) -> bool:
            return self.references.is_true_of(said, item)

        holders = list(filter(has_it, self.references.items()))
        if command.has("source"):
            source = command.all("source")[0]
            is_vague = not source.has("position", "from_end", "every", "pronoun", "plural")
            return self.references.resolve(source, has_it if holders and is_vague else suits)
        if holders and not prefers_focus:
            return self.references.the_one(command.text, holders)
        return self.references.in_focus(command.text, has_it if holders else suits)

    def _change(self, command: Phrase) -> None:
        new = self._new(command)
        meant = self._meant(command, new)
        self._apply(meant, new, command.text, replaces=command.name != "extend")

    def _swap(self, command: Phrase) -> None:
        new = self._new(command)
        details = [
            one
            for one in command.targets
            if self.references.is_detail(one) or command.has("source")
        ]
        if not details or (any(map(self._reader.stands_alone, new)) and not command.has("source")):
            self._apply(self._meant(command, new), new, command.text, replaces=True)
            return
        old = [said for target in details for said in self.references.described(target)]
        if not old:
            raise Unresolved(UNCLEAR, command.text)
        for meant in self._holders(old[0], command, prefers_focus=False):
            item = self.editor.set_apart(meant)
            if not all(self.references.is_true_of(said, item) for said in old):
                raise Unresolved(FITS_NONE, command.text)
            for said in old:
                if said.keys & new[0].keys:  # "Change the ham to large" leaves the ham.
                    self.editor.take_out(item, said.values)
            self._apply([Meant(item)], new, command.text)

    def _again(self, command: Phrase) -> None:
        new = self._new(command) if command.has("new", "details") else []
        count = command.value("portion") if command.has("portion") else 1
        self._repeat(self._meant(command, new), count, new, command.text)

    def _repeat(self, meant: list[Meant], count: int, new: list[Said], text: str) -> None:
        for one in meant:
            can_count = self._schema.count_slot(one.item.name) is not None
            if type(count) is not int or count < 1 or (count > 1 and not can_count):
                raise Unresolved(UNCLEAR, text)
            item = self.editor.add(one.item, self._basket.holder_of(one.item))
            self.editor.set_count(item, count)
            self._apply([Meant(item)], new, text, replaces=True)

    def _undo(self, command: Phrase) -> None:
        if not (self._basket.focus and self._basket.focus_is_new):
            raise Unresolved(UNCLEAR, command.text, self._basket.focus)
        for item in self._basket.focus:
            self.editor.remove(Meant(item))

    def _keep(self, command: Phrase) -> None:
        kept = [one for target in command.targets for one in self.references.resolve(target)]
        self._basket.focus = [one.item for one in kept]

    def _new(self, command: Phrase) -> list[Said]:
        pieces, doubts = self._reader.pieces(command.words("new", "details"))
        self.doubts += doubts
        if not pieces:
            raise Unresolved(UNCLEAR, command.text)
        counted = self._schema.count_slot(pieces[0].name)
        # "Make the cokes a sprite" leaves one drink; "make them a large" leaves their number.
        is_plural = self.references.is_plural
        several = [one for one in command.targets if one.has("few", "plural") or is_plural(one)]
        if command.has("article") and several and counted and self._reader.stands_alone(pieces[0]):
            pieces[0].values.setdefault(counted, [1])
        return pieces

    def _meant(self, command: Phrase, new: list[Said]) -> list[Meant]:
        def suits(item: Item) -> bool:
            fits = self.editor.can_take, self.editor.can_hold
            return not new or any(test(item, new[0]) for test in fits)

        targets = command.targets
        is_vague = all(one.has("pronoun") for one in targets)
        if new and is_vague and (same := self._same_but_for_count(new[0])):
            return same
        if not targets:
            return self.references.in_focus(command.text, suits)
        meant = [one for target in targets for one in self.references.resolve(target, suits)]
        focus = self._basket.focus
        is_elsewhere = is_vague and focus and meant[0].item not in focus
        if is_elsewhere and new and self._reader.stands_alone(new[0]):
            # In "a coke", "a pizza", "make that a sprite", either might be the one to go.
            rivals = [one for one in self.references.items() if one in [*focus, meant[0].item]]
            return self.references.the_one(command.text, rivals)
        return meant

    def _same_but_for_count(self, said: Said) -> list[Meant]:
        """The item that "make it two cokes" is about, whichever was spoken of last."""
        counted = self._schema.count_slot(said.name)
        if counted not in said.values or not self._reader.is_told(said):
            return []
        same = [
            item
            for item in self.references.items()
            if self.editor.can_take(item, said) and self.references.is_true_of(said, item, counted)
        ]
        same = [item for item in same if item in self._basket.focus] or same
        return self.references.the_one(said.text, same) if same else []

    def _focus_for(self, said: Said) -> list[Meant]:
        return self.references.in_focus(said.text, lambda one: self.editor.can_take(one, said))

    def _apply(
        self, meant: list[Meant], new: list[Said], text: str, *, replaces: bool = False
    ) -> None:
        """Give new values to items. Any further item among them is added."""
        editor, touched = self.editor, []
        self.is_risky = True
        for one in meant:
            item = editor.set_apart(one)
            for index, said in enumerate(new):
                if index and self._reader.is_announced(said):
                    if one is meant[-1] and editor.can_hold(self._basket.root, said):
                        touched.append(editor.add(said, self._basket.root))
                elif editor.can_take(item, said):
                    editor.merge(item, self._reader.completed(said, item), replaces=replaces)
                    if item.count(self._schema) < 0:
                        raise Unresolved(UNCLEAR, text)
                    if item.count(self._schema) == 0:
                        editor.remove(Meant(item))
                elif editor.can_hold(item, said):
                    editor.add(said, item)
                elif replaces and self._reader.stands_alone(said) and self._may_replace(item, said):
                    item = editor.replace(item, said)
                else:
                    raise Unresolved(FITS_NONE, text)
            touched.append(item)
        self._basket.focus = touched

    def _may_replace(self, item: Item, said: Said) -> bool:
        return self.editor.can_hold(self._basket.holder_of(item), said)
