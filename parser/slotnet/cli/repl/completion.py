"""Complete commands, the names of rules, files, and sentences."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from slotnet.cli.repl.commands import COMMANDS, TAKE_A_NAME
from slotnet.cli.repl.session import Session
from slotnet.errors import SlotnetError
from slotnet.words.text import is_mark, is_unspaced, key_of, loose_key, split_chunk
from slotnet.workbench.written_frames import written_slots

_TAKE_A_FILE = ("test", "save", "diff", "coverage")
_MOST_CHOICES = 200
_COMMAND_BEFORE_TEXT = re.compile(r"^:(?:(?:why-not|trace|try)\s+)?\S+\s+")


class SessionCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = re.sub(r"^(:?)why\s+not ", r"\1why-not ", document.text_before_cursor.lstrip())
        *before, partial = typed.split(" ")
        before = [word.lstrip(":") for word in before if word]
        if before and before[0] in _TAKE_A_FILE:
            yield from PathCompleter().get_completions(Document(partial), event)
            return
        is_sentence = typed.startswith("list ")  # That command needs its colon.
        names = None if is_sentence else self._names(before, partial)
        if names is None:
            words, partial = self._next_words(_COMMAND_BEFORE_TEXT.sub("", typed))
            commands = [] if before else sorted(COMMANDS.commands)
            fitting = words + [
                one for one in commands if one.startswith(typed) and one not in words
            ]
        else:
            fitting = sorted({one for one in names if one.lower().startswith(partial.lower())})
        for choice in islice(fitting, _MOST_CHOICES):
            command = COMMANDS.commands.get(choice[1:]) if choice[:1] == ":" else None
            meta = command.get_short_help_str(60) if command else ""
            yield Completion(choice, -len(partial), display_meta=meta)

    def _next_words(self, sentence: str) -> tuple[list[str], str]:
        """Those that start as the half-typed word does, and that word."""
        chunk = sentence.rpartition(" ")[2]
        partial = chunk[split_chunk(chunk)[-1][0] :] if chunk else ""
        if partial and (is_mark(partial) or is_unspaced(partial[0])):
            partial = ""
        start = loose_key(key_of(partial))
        try:
            words = self._session.next_words(sentence.removesuffix(partial))
        except SlotnetError:
            return [], partial
        fitting = [word for word in words if loose_key(word).startswith(start)]
        if partial and not fitting:  # The parser skips words, so any other may be meant too.
            known = self._session.bench.tables.words
            fitting = sorted(word for word in known if loose_key(word).startswith(start))
        return fitting, partial

    def _names(self, before: list[str], partial: str) -> Iterable[str] | None:
        """What a command takes here; or `None` inside a sentence."""
        if not before and partial[:1] in ("", ":"):
            return [f":{name}" for name in [*COMMANDS.commands, "quit"]]
        if before == ["help"]:
            return COMMANDS.commands
        if not self._session.has_grammar:
            return []
        bench, name = self._session.bench, before[0] if before else ""
        frames, slots = bench.tables.frame_names, bench.slot_names
        if before == ["draw"]:
            return "net", "rules", "parse"
        if before == ["list"]:
            return bench.tables.list_symbols
        if name in ("frames", "dialogue", "expect"):
            return slots if name == "expect" else frames
        if (len(before) == 1 and name in TAKE_A_NAME) or before in (
            ["draw", "net"],
            ["draw", "rules"],
        ):
            rules = [one for one in bench.rules if one[0] != "_" or partial[:1] == "_"]
            takes_frame = name in ("why-not", "sample", "edit", "rule") or before[1:] == ["rules"]
            holder, dot, _ = partial.rpartition(".")
            inner = bench.domain.nested.get(holder.rpartition(".")[2])
            if name == "why-not" and inner is not None:
                names = [*inner.inner, *map(bench.domain.reported_name, written_slots(inner))]
                return [holder + dot + one for one in names]
            return rules + [*bench.frames] * takes_frame
        return None
