"""The state of a REPL: the last good grammar, the settings, and the last sentence."""

from __future__ import annotations

import time
from pathlib import Path
from textwrap import fill, indent
from typing import Any

from slotnet.cli.drawing import draw_parses
from slotnet.cli.showing.dialogues import show_dialogue
from slotnet.cli.showing.page import columns, counted, say
from slotnet.cli.showing.reasons import summary
from slotnet.cli.showing.routes import show_route
from slotnet.cli.terminal import complain
from slotnet.cli.workspace import Workspace
from slotnet.dialogue import Dialogue
from slotnet.errors import GrammarError, InputError, SlotnetError, excerpt
from slotnet.grammar.files import Files, fingerprint
from slotnet.loading import in_language
from slotnet.parser import Parser
from slotnet.results import Parse
from slotnet.routing import Router
from slotnet.search.options import name_at_head
from slotnet.support.bundled import find_domain, named_domains
from slotnet.workbench import Bench
from slotnet.workbench.checking import errors_of
from slotnet.workbench.rule_checks import unused_rules
from slotnet.workbench.sources import own_rules

Hypotheses = list[tuple[str, float]]


class Session(Workspace):
    def __init__(self, domains: str, language: str | None = None) -> None:
        try:
            named = named_domains(domains) or {domains: domains}
            self._domains = {name: in_language(one, language) for name, one in named.items()}
            self._paths = {name: find_domain(one) for name, one in self._domains.items()}
        except InputError as error:
            raise InputError(f"{error}. To start a new domain, add --new") from None
        self.title = domains
        self._current = next(iter(named))
        """The domain that commands act on."""
        super().__init__(self._domains[self._current])
        self._benches: dict[str, Bench] = {}
        self._router: Router | None = None
        self.settings: dict[str, Any] = {}
        """What the user has set. `options` are those that the last sentence was parsed with."""
        self.method: str | None = None
        self._lists: dict[str, list[str]] = {}
        """The entries that the user has given to run-time lists."""
        self.last_parse: Parse | None = None
        self.last_nbest: Hypotheses | None = None
        self.dialogue: Dialogue | None = None
        self._previous: dict[str, Bench] = {}
        self.fault: SlotnetError | None = None
        self._watched: dict[str, str] = {}
        self._unused: set[str] = set()

    @property
    def bench(self) -> Bench:
        if self._bench is None:
            raise InputError("the domain has an error; mend it and save, or type :edit")
        return self._bench

    @property
    def path(self) -> Path:
        return self._paths[self._current]

    @property
    def parser(self) -> Parser:
        """Of all the domains."""
        return self._router or self.bench.parser

    @property
    def previous(self) -> Parser | None:
        """The version before the last reload."""
        return self._previous[self._current].parser if self._previous else None

    @property
    def has_grammar(self) -> bool:
        return self._bench is not None

    def has_changed(self) -> bool:
        return any(fingerprint(Path(path)) != seen for path, seen in self._watched.items())

    def reload(self) -> bool:
        """Returns whether the files are good. If not, the last good grammar stays."""
        files, started = Files(), time.perf_counter()
        benches = {}
        try:
            for name, domain in self._domains.items():
                benches[name] = Bench(domain, files)
        except SlotnetError as fault:
            self.fault = fault
            known = {path: fingerprint(Path(path)) for path in self._watched}
            self._watched = known | files.fingerprints
            self._show_faults(fault, self._paths[name])
            return False
        self.fault, self._watched = None, files.fingerprints
        self._previous, self._benches = self._benches, benches
        self._bench = benches[self._current]
        if len(benches) > 1:
            self._router = Router({name: bench.parser for name, bench in benches.items()})
        self._restore_lists()
        if self._previous:
            say((f"Reloaded in {time.perf_counter() - started:.2f} s.", "green"))
        self._drop_stale_settings()
        self._show_newly_unused(is_quiet=not self._previous)
        return True

    def _show_faults(self, first: SlotnetError, path: Path) -> None:
        faults = errors_of(path) if isinstance(first, GrammarError) else []
        for one in faults:
            advice = indent(fill(one.suggestion, 70), " " * 8)
            complain(f"{one.place}: error: {one.message}\n{excerpt(one.place)}\n{advice}")
        if not faults:
            complain(str(first))
        if self._bench is not None:
            complain(
                f"{counted(len(faults) or 1, 'error')}; the last good grammar is still in use."
            )

    def _show_newly_unused(self, is_quiet: bool) -> None:
        """A new rule that no frame lists is the most common surprise."""
        domains = [bench.domain for bench in self._benches.values()]
        unused = [one for domain in domains for one in unused_rules(domain, own_rules(domain))]
        for one in [] if is_quiet else unused:
            if one.message not in self._unused:
                say((str(one), "yellow"))
        self._unused = {one.message for one in unused}

    def _drop_stale_settings(self) -> None:
        for options in self.settings, self.options:
            for key in list(options):
                try:
                    self.parser.parse("", **{key: options[key]})
                except InputError as error:
                    del options[key]
                    if options is self.settings:
                        complain(f"{key} is no longer set: {error}")
        if self.dialogue is not None:
            self._move_dialogue(self.dialogue)

    def _move_dialogue(self, dialogue: Dialogue) -> None:
        """It goes on with the reloaded domain, if all that it holds still fits."""
        saved, dialogue.parser = dialogue.save(), self.bench.parser
        try:
            dialogue.restore(saved)
        except InputError as error:
            self.dialogue = None
            is_gone = dialogue.frame not in (None, *self.bench.tables.frame_names)
            reason = "its frame is gone" if is_gone else f"it no longer fits ({error})"
            complain(f"The dialogue has ended, since {reason}.")

    def set(self, key: str, value: Any) -> None:
        """It holds for the last sentence too."""
        self.parser.parse("", **{key: value})
        self.settings[key] = self.options[key] = value
        self._enter(self._current)

    def set_list(self, name: str, entries: list[str]) -> None:
        """Give a list these entries, as `Parser.with_lists` does. They outlast a reload."""
        self._use(self.parser.with_lists({name: entries}))
        self._lists.pop(name, None)  # A list has several names, and the last use of any counts.
        self._lists[name] = entries
        if self.dialogue is not None:
            self._move_dialogue(self.dialogue)

    def lists(self) -> dict[str, list[str]]:
        """Those to which the user has given entries."""
        return {name: entries for name, entries in self._lists.items() if entries}

    def _restore_lists(self) -> None:
        for name, entries in list(self._lists.items()):
            try:
                self._use(self.parser.with_lists({name: entries}))
            except InputError as error:
                del self._lists[name]
                complain(f"the list {name} is no longer set: {error}")

    def _use(self, parser: Parser) -> None:
        if isinstance(parser, Router):
            self._router = parser
            for name, own in parser.domains.items():
                self._benches[name].parser = own
        else:
            self.bench.parser = parser

    def next_words(self, text: str) -> list[str]:
        """With the settings that the sentence will be parsed with."""
        frames, expect = self.settings.get("frames"), self.settings.get("expect")
        if self.dialogue is None:
            return self.parser.next_words(text, frames=frames, expect=expect)
        asked = [
            name_at_head(path, self.bench.slot_names)
            for path in expect or self.dialogue.missing[:1]
        ]
        return self.dialogue.parser.next_words(text, expect=list(filter(None, asked)))

    def _enter(self, name: str) -> None:
        """Act on this domain from now on, with those of the options that it has."""
        self._current, self.domain, self._bench = name, self._domains[name], self._benches[name]
        if self._router is not None:
            self.options = self._router.options_in(name, self.options)

    def hear(self, utterance: str | Hypotheses) -> None:
        """Parse a new sentence or n-best list, and show it."""
        options = dict(self.settings)
        if self.dialogue is None:
            parse = self._parse(utterance, options)
        else:
            self.dialogue.now = options.get("now")
            parse = self.dialogue.hear(utterance, expect=options.get("expect"))
            options |= self.dialogue.last_options
        self.last_text, self.options = parse.text, options
        self.last_nbest = None if isinstance(utterance, str) else utterance
        self._show(parse)
        if self.dialogue is not None:
            show_dialogue(self.dialogue)

    def show_again(self) -> None:
        if self.last_text is not None:
            self.options = self.options | (self.settings if self.dialogue is None else {})
            self._show(self._parse(self.last_nbest or self.last_text, self.options))

    def _parse(self, utterance: str | Hypotheses, options: dict[str, Any]) -> Parse:
        if isinstance(utterance, str):
            return self.parser.parse(utterance, method=self.method, **options)
        return self.parser.parse_nbest(utterance, method=self.method, **options)

    def _show(self, parse: Parse) -> None:
        self.last_parse = parse
        if self.last_nbest:
            columns(
                [
                    ">" if index == parse.hypothesis else "",
                    f"{score:g}",
                    text,
                    summary(self._parse(text, self.options)),
                ]
                for index, (text, score) in enumerate(self.last_nbest)
            )
        if self._router is not None and parse.scores:
            self._enter(parse.domain or max(parse.scores, key=parse.scores.__getitem__))
            show_route(self._router, self._benches, parse)
        draw_parses([parse], self.parser, end="")
        if parse.rejection is not None:
            say((f"it would have been: {summary(parse.rejection.parse)}", "dim"))
        words = self.bench.inspect(parse.text).words()
        known = {word.start for word in words if word.symbols}
        skipped = [word.text for word in parse.skipped]
        unknown = [word.text for word in parse.skipped if word.start not in known]
        fragments = [word.text for word in parse.fragments]
        for heading, listed in ("skipped", skipped), ("unknown", unknown), ("fragments", fragments):
            if listed:
                say((f"{heading}: {' '.join(listed)}", "dim"))
