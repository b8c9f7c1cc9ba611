"""Carry out one turn on a basket: its commands, and the plain words between them, in order."""

from __future__ import annotations

from copy import deepcopy

from slotnet.derivation import reasons
from slotnet.dialogue.acting import Actions, Question
from slotnet.dialogue.claiming import Claims
from slotnet.dialogue.commands import MARKS, Phrase, commands_in
from slotnet.dialogue.items import FITS_SEVERAL, TOO_MANY, UNCLEAR, Basket, Change, Problem
from slotnet.dialogue.reading import DENIALS, Reader, blanked, overlap, unrejected
from slotnet.dialogue.references import Unresolved
from slotnet.results import Parse
from slotnet.spans import Doubt, Span


class BasketTurn:
    """It works on a copy, so that a turn which fails in any part leaves the basket as it was."""

    def __init__(
        self, basket: Basket, reader: Reader, asked: Question | None, own: set[str]
    ) -> None:
        """`own` has the slots of the request itself that are filled."""
        self._before, self._reader, self._schema = basket, reader, reader.schema
        self.basket, asked = deepcopy((basket, asked))
        self._copies = dict(zip(self.basket.root.within(), basket.root.within(), strict=True))
        """By its copy: each item as it was."""
        self._actions = Actions(self.basket, reader, asked, own)
        self.changes: list[Change] = []
        self.problems: list[Problem] = []
        self.rest: str | None = None
        """The words that are left for the request's own slots."""

    def hear(self, parse: Parse, *, is_sequel: bool) -> None:
        """A sequel is joined to the earlier words, and so the items that it has are new."""
        text, self.basket.pending = parse.text, None
        try:
            commands, doubts = commands_in(text, self._reader)
            if self._before.pending is not None and self._is_a_choice(commands, parse):
                self._actions.references.choice, text = commands[0], self._before.pending
                parse = self._reader.parse(text)
                commands, doubts = commands_in(text, self._reader)
            self._carry_out(parse, commands, doubts, is_sequel)
            self._check_room(text)
        except Unresolved as fault:
            self._give_up(text, fault)
            return
        self.problems = list(
            dict.fromkeys(Problem(one.reason, one.text) for one in self._actions.doubts)
        )
        editor = self._actions.editor
        is_denied = any(one.reason == reasons.NEGATION for one in self._actions.doubts)
        if self.problems and self._copies and (self._actions.is_risky or is_denied):
            self._give_up(text, None)
        elif editor.added or editor.changed or editor.removed:
            self._finish()

    def _is_a_choice(self, commands: list[Phrase], parse: Parse) -> bool:
        if [command.name for command in commands] != ["mention"]:
            return False
        return not self._reader.pieces(blanked(parse.text, [commands[0].node]))[0]

    def _give_up(self, text: str, fault: Unresolved | None) -> None:
        self.basket, self.rest = self._before, None
        self.basket.pending = text if fault and fault.reason == FITS_SEVERAL else None
        self.basket.focus_is_new = False
        if fault is not None:
            places = self.basket.root.places(self._schema)
            known = [self._copies[one] for one in fault.candidates if one in self._copies]
            self.problems = [
                Problem(fault.reason, fault.text, tuple(map(places.__getitem__, known)))
            ]

    def _finish(self) -> None:
        editor, schema = self._actions.editor, self._schema
        before = self._before.root.places(schema)
        gone = [self._copies[one] for one in dict.fromkeys(editor.removed) if one in self._copies]
        self.changes = [Change("removed", before[one], one.plain(schema)) for one in gone]
        editor.finish()
        for item, place in self.basket.root.places(schema).items():
            if item in editor.added + editor.changed:
                action = "added" if item in editor.added else "changed"
                self.changes.append(Change(action, place, item.plain(schema)))

    def _check_room(self, text: str) -> None:
        for holder in [self.basket.root, *self.basket.root.within()]:
            for key, most in self._schema.form(holder.name).at_most.items():
                kept = [one for one in holder.inner if one not in self._actions.editor.removed]
                if len(holder.values.get(key, [])) + sum(one.name == key for one in kept) > most:
                    raise Unresolved(TOO_MANY, text)

    def _carry_out(
        self, parse: Parse, commands: list[Phrase], doubts: list[Doubt], is_sequel: bool
    ) -> None:
        text, actions, start = parse.text, self._actions, 0
        actions.additions = [command.node for command in commands if command.name == "more"]
        claims = Claims(parse, self.basket, self._reader, actions.references, actions.editor)
        taken = claims.among(commands)
        if not taken:
            actions.take_plain(parse, is_sequel=is_sequel)
            self.rest = None if actions.has_all else text
            if not any(frame.slots or frame.excluded for frame in parse.frames):
                actions.doubts += [one for one in doubts if one.reason == reasons.NEGATED]
            return
        names = {command.name for command in taken}
        if names.intersection(MARKS) or names == {"keep"}:
            raise Unresolved(UNCLEAR, text)
        for command in taken:
            actions.take_plain(self._reader.parse(text[start : command.node.start]), is_piece=True)
            actions.carry_out(command)
            start = command.node.end
        actions.take_plain(self._reader.parse(text[start:]), is_piece=True)
        self.rest = blanked(text, [command.node for command in taken])
        read: list[Span] = [*actions.additions, *(command.node for command in taken)]
        actions.doubts += [
            one for one in doubts if self._still_stands(one, unrejected(parse), read)
        ]

    def _still_stands(self, doubt: Doubt, whole: Parse, read: list[Span]) -> bool:
        """A doubt of the basket grammar does if the domain has no use for its words either."""
        if doubt.reason in (reasons.NEGATED, reasons.WITHDRAWN):
            return True
        if doubt.reason == reasons.UNKNOWN and self._schema.is_harmless(doubt.text):
            return False
        is_unread = any(overlap(doubt, word) for word in whole.skipped)
        is_serious = doubt.reason in (reasons.UNKNOWN, *DENIALS)
        return is_serious and is_unread and not any(overlap(doubt, one) for one in read)
