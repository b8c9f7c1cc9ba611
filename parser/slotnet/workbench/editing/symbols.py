"""Find what a mention names, where that is defined, and where else it is mentioned.

The linker binds names only in a domain that it reads whole, which takes too long for a keystroke.
This follows the same order of search, but only for the names that are asked about.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from slotnet.errors import Place
from slotnet.grammar.shapes import Role
from slotnet.results import NEGATED_PREFIX
from slotnet.workbench.editing.mentions import Mention, Mentions, Written
from slotnet.workbench.editing.project import FILE_ROLES, DomainFiles, Kind, Project

SymbolKind = Literal["rule", "alias", "parameter", "frame", "set"]
_DEFINING: dict[SymbolKind, tuple[Role | Written, ...]] = {
    "rule": (Written.DEFINITION, Written.IMPORT_AS),
    "alias": (Written.ALIAS,),
    "parameter": (Written.NEW_PARAMETER,),
    "frame": (Role.NEW_FRAME,),
    "set": (Role.NEW_SET,),
}
_LISTING_KEYS = ("slots", "fallback", "shared", "slot_sets")


class Symbol(NamedTuple):
    path: Path
    kind: SymbolKind
    name: str
    owner: str = ""
    """The template, for a parameter."""

    @property
    def is_hidden(self) -> bool:
        """Whether results report only its parts."""
        return self.kind == "set" or (self.name[0] == "_" and self.name.islower())


class Found(NamedTuple):
    path: Path
    mention: Mention


class Symbols:
    """A mention may name several symbols, as a slot of frames that two languages share does."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.rule = cache(self._rule)
        self.parts = cache(self._parts)
        self.reported_names = cache(self._reported_names)
        self._visible = cache(self._visible_in)
        self._gives_way = cache(self._may_give_way)
        self._levels = cache(self._levels_of)
        self._changes = cache(self._changes_in)
        self._alone = cache(self._domain_of_grammar)

    def named_by(self, path: Path, mention: Mention) -> list[Symbol]:
        name, role = mention.name, mention.role
        if role in (Written.PARAMETER, Written.NEW_PARAMETER):
            return [Symbol(path, "parameter", name, mention.owner)]
        if role is Written.ALIAS:
            return [Symbol(path, "alias", name)]
        if role is Written.IMPORT:
            return _present([self._imported(path, mention.owner, name)])
        if role in (Written.DEFINITION, Written.CHANGE, Written.USE, Written.IMPORT_AS):
            return _present([self.rule(path, name)])
        found = (self._in_yaml(one, path, mention) for one in self.domains_for(path, mention))
        return list(dict.fromkeys(symbol for symbols in found for symbol in symbols))

    def domains_for(self, path: Path, mention: Mention) -> list[DomainFiles]:
        """A file of formulas knows only its grammar, but for the slots that it asks about."""
        if self.project.kind(path) is Kind.FORMULAS and mention.role is not Role.PATH:
            return [self._alone(self.project.grammar_beside(path))]
        return self.project.domains_of(path)

    def definitions(self, path: Path, mention: Mention) -> list[Place]:
        """A rule that is imported under another name leads to the rule itself."""
        if mention.role in FILE_ROLES:
            file = self.project.file_of(path, mention)
            return [Place(self.project.source(file), 1, 1, 0)] if file else []
        symbols = dict.fromkeys(map(self.original, self.named_by(path, mention)))
        return [one.place for symbol in symbols for one in self.defining(symbol)]

    def defining(self, symbol: Symbol) -> list[Mention]:
        return [
            one
            for one in self._mentions_of(symbol).like(symbol.name)
            if one.name == symbol.name
            and one.role in _DEFINING[symbol.kind]
            and symbol.owner in ("", one.owner)
        ]

    def references(self, path: Path, mention: Mention, with_definitions: bool) -> list[Place]:
        """They include the uses of a rule under the other names that imports give it."""
        wanted = set(map(self.original, self.named_by(path, mention)))
        names = {mention.name, *(symbol.name for symbol in wanted)}
        for file in self.project.files:
            for one in self.project.mentions(file).having(Written.IMPORT_AS):
                if self.original(Symbol(file, "rule", one.name)) in wanted:
                    names.add(one.name)
        found = [
            one.place
            for name in sorted(names)
            for file, one in self.mentions_like(name)
            if not wanted.isdisjoint(map(self.original, self.named_by(file, one)))
        ]
        defined = {one.place[:3] for symbol in wanted for one in self.defining(symbol)}
        places = [one for one in dict.fromkeys(found) if with_definitions or one[:3] not in defined]
        return sorted(places, key=lambda place: (place.source.name, *place[1:3]))

    def mentions_like(self, name: str) -> Iterator[Found]:
        for path in self.project.files:
            for mention in self.project.mentions(path).like(name):
                yield Found(path, mention)

    def original(self, symbol: Symbol) -> Symbol:
        """The rule behind any imports under other names."""
        seen = set()
        while symbol.kind == "rule" and symbol not in seen:
            seen.add(symbol)
            given = self._grammar(symbol.path).scope.get(symbol.name)
            if given and given.role is Written.IMPORT_AS:
                symbol = self._imported(symbol.path, given.key, given.owner) or symbol
        return symbol

    def rules(self, domain: DomainFiles, layer: Path, name: str) -> list[Symbol]:
        """The rule of the grammars that a frames file names, or else those of all the others."""
        first = _present(self.rule(path, name) for path in self.first_grammars(domain, layer))
        return first[:1] or _present(self.rule(path, name) for path in domain.grammars)

    def in_layers(self, domain: DomainFiles, kind: SymbolKind) -> list[Symbol]:
        """The frames or the sets."""
        return [
            Symbol(path, kind, one.name)
            for path in domain.layers
            for one in self.project.mentions(path, Kind.FRAMES).having(*_DEFINING[kind])
        ]

    def aliases(self, domain: DomainFiles) -> list[Symbol]:
        return [
            Symbol(path, "alias", one.name)
            for path in domain.grammars
            for one in self._grammar(path).having(Written.ALIAS)
        ]

    def in_formula(self, domain: DomainFiles, layer: Path, mention: Mention) -> list[Symbol]:
        """All the parts that a formula may name."""
        owners = self._rules_and_aliases(domain, layer, mention.owner)
        return self._reached(domain, owners, lambda part: part.name != mention.name)

    def on_path(self, domain: DomainFiles, mention: Mention) -> tuple[list[Symbol], list[Symbol]]:
        """What a part of a path names, and all that it could have named.

        A part that names nothing, such as a column of a list or a field of a date, is passed over.
        """
        frames = self._frames(domain, mention.owner) or self.in_layers(domain, "frame")
        choices = self._visible(domain, tuple(frames))
        path = [*mention.above, mention.name, *filter(None, mention.value.split("."))]
        start, reported = 0, self.reported_names(domain)
        while True:
            for end in range(len(path), start, -1):  # A reported name may have dots itself.
                name = ".".join(path[start:end])
                named = [one for one in choices if reported.get(one, one.name) == name]
                if named:
                    break
            if not named and (start, mention.key) == (0, "defaults"):
                named = [one for one in choices if one.name == name]
            if end > len(mention.above):
                return named, choices
            inner = self._visible(domain, tuple(named))
            # Inner frames get shared slots, and templates get their arguments, from outside.
            is_open = all(one.kind == "frame" or self.is_template(one) for one in named)
            taken = {one.name for one in inner}
            choices = inner + [one for one in choices if is_open and one.name not in taken]
            start = end

    def beside(self, domain: DomainFiles, symbols: list[Symbol], name: str) -> list[Symbol]:
        """The rules that results report under their own `name`, where they report these symbols."""
        if not any(self._grammar(path).like(name) for path in domain.grammars):
            return []
        reported = self.reported_names(domain)
        return _present(
            one
            for level in self._levels(domain)
            if not level.keys().isdisjoint(symbols)
            for one in level
            if one.name == name and one not in reported
        )

    def reached_from(self, domain: DomainFiles, symbols: list[Symbol]) -> list[Symbol]:
        return self._reached(domain, symbols, lambda _: True)

    def _levels_of(self, domain: DomainFiles) -> list[dict[Symbol, None]]:
        """For each path in results, all that may be reported directly under it."""
        holders, reported = [tuple(self.in_layers(domain, "frame"))], self.reported_names(domain)
        seen = set(holders)
        for holder in holders:
            by_name: dict[str, list[Symbol]] = {}
            for one in self._visible(domain, holder):
                by_name.setdefault(reported.get(one, one.name), []).append(one)
            more = [own for own in map(tuple, by_name.values()) if own not in seen]
            holders += more
            seen.update(more)
        return [dict.fromkeys(self._visible(domain, holder)) for holder in holders]

    def _in_yaml(self, domain: DomainFiles, layer: Path, mention: Mention) -> list[Symbol]:
        name = mention.name
        match mention.role:
            case Role.RULE:
                return self.rules(domain, layer, name)
            case Role.LIST:
                terminals = self.rules(domain, layer, f"_{name.upper()}")
                return terminals or self.rules(domain, layer, name)
            case Role.RULE_OR_ALIAS:
                return self._rules_and_aliases(domain, layer, name)
            case Role.SLOT:
                sets = self._in_layers_named(domain, "set", name)
                found = sets or self.rules(domain, layer, name)
                return found or self._in_layers_named(domain, "frame", name)
            case Role.NEW_SET:
                return self._in_layers_named(domain, "set", name)
            case Role.FRAME | Role.NEW_FRAME | Role.FRAME_PATH:
                return self._frames(domain, name)
            case Role.FORMULA:
                return [one for one in self.in_formula(domain, layer, mention) if one.name == name]
            case Role.REPORTED:
                owners = self._rules_and_aliases(domain, layer, mention.owner)
                return self.beside(domain, owners, name)
            case Role.PATH:
                return self.on_path(domain, mention)[0]
        return []

    def _in_layers_named(self, domain: DomainFiles, kind: SymbolKind, name: str) -> list[Symbol]:
        symbols = (Symbol(path, kind, name) for path in domain.layers)
        return [symbol for symbol in symbols if self.defining(symbol)]

    def _frames(self, domain: DomainFiles, name: str) -> list[Symbol]:
        frames = self._in_layers_named(domain, "frame", name)
        return frames or self._in_layers_named(domain, "frame", name.removeprefix(NEGATED_PREFIX))

    def _rules_and_aliases(self, domain: DomainFiles, layer: Path, name: str) -> list[Symbol]:
        aliases = [one for one in dict.fromkeys(self.aliases(domain)) if one.name == name]
        is_in_scope = any(self.rule(path, name) for path in self.first_grammars(domain, layer))
        if aliases and not is_in_scope:
            return aliases
        return self.rules(domain, layer, name) + (aliases if domain.layers else [])

    def first_grammars(self, domain: DomainFiles, layer: Path) -> list[Path]:
        """Those in which the rules that a YAML file names are looked for first."""
        return domain.named.get(layer) or next(iter(domain.named.values()))

    def _domain_of_grammar(self, path: Path) -> DomainFiles:
        return DomainFiles([], {path: [path]}, self.project.with_imports([path]))

    def _grammar(self, path: Path) -> Mentions:
        return self.project.mentions(path, Kind.GRAMMAR)

    def _mentions_of(self, symbol: Symbol) -> Mentions:
        is_in_yaml = symbol.kind in ("frame", "set")
        return self.project.mentions(symbol.path, Kind.FRAMES if is_in_yaml else Kind.GRAMMAR)

    def _rule(self, path: Path, name: str) -> Symbol | None:
        """The rule that has a name in a grammar."""
        seen = set()
        while path not in seen and (given := self._grammar(path).scope.get(name)):
            if given.role is not Written.IMPORT:
                return Symbol(path, "rule", name)
            seen.add(path)
            path = self.project.module_with(path, given.owner, name) or path
        return None

    def _imported(self, path: Path, module: str, name: str) -> Symbol | None:
        file = self.project.module_with(path, module, name)
        return self.rule(file, name) if file else None

    def is_template(self, symbol: Symbol) -> bool:
        symbol = self.original(symbol)
        own = self._mentions_of(symbol).within(symbol.name)
        return any(one.role is Written.NEW_PARAMETER for one in own)

    def _changes_in(self, domain: DomainFiles) -> dict[Symbol, list[tuple[Path, str]]]:
        """For a rule: each grammar that extends or overrides it, and its name there."""
        changes: dict[Symbol, list[tuple[Path, str]]] = {}
        for path in domain.grammars:
            for one in self._grammar(path).having(Written.CHANGE):
                if rule := self.rule(path, one.name):
                    changes.setdefault(self.original(rule), []).append((path, one.name))
        return changes

    def _parts(self, domain: DomainFiles, symbol: Symbol) -> list[Symbol]:
        """The rules and aliases that a rule is written with, or the members of a frame or set."""
        if symbol.kind in ("frame", "set"):
            listed = [
                self._in_yaml(domain, symbol.path, one)
                for one in self._mentions_of(symbol).within(symbol.name)
                if one.role is Role.SLOT
                and one.key in _LISTING_KEYS
                and (one.key == "slot_sets") == (symbol.kind == "set")
            ]
            return list(dict.fromkeys(one for members in listed for one in members))
        if symbol.kind == "alias":
            rules = _present(self.rule(symbol.path, one.owner) for one in self.defining(symbol))
            return [one for rule in rules for one in self.parts(domain, rule) if one.kind == "rule"]
        rule = self.original(symbol)
        return _present(
            self.rule(path, one.name)
            if one.role is Written.USE
            else Symbol(path, "alias", one.name)
            for path, name in [(rule.path, rule.name), *self._changes(domain).get(rule, [])]
            for one in self._grammar(path).within(name)
            if one.role in (Written.USE, Written.ALIAS)
        )

    def _reached(
        self, domain: DomainFiles, holders: Iterable[Symbol], enters: Callable[[Symbol], bool]
    ) -> list[Symbol]:
        found = list(dict.fromkeys(one for own in holders for one in self.parts(domain, own)))
        seen = set(found)
        for symbol in found:
            if enters(symbol):
                parts = self.parts(domain, symbol)
                found += [one for one in dict.fromkeys(parts) if one not in seen]
                seen.update(parts)
        return found

    def _visible_in(self, domain: DomainFiles, holders: tuple[Symbol, ...]) -> list[Symbol]:
        """What results may report directly under some frames or rules."""
        reached = self._reached(domain, holders, self._gives_way)
        found = [one for one in reached if not one.is_hidden]
        aliases = (one for rule in found for one in self.parts(domain, rule) if one.kind == "alias")
        return list(dict.fromkeys([*found, *aliases]))

    def _may_give_way(self, symbol: Symbol) -> bool:
        """Whether results may report its parts in its place."""
        if symbol.is_hidden or symbol.kind != "rule":
            return symbol.is_hidden
        return any("?" in one.value for one in self.defining(self.original(symbol)))

    def _reported_names(self, domain: DomainFiles) -> dict[Symbol, str]:
        """The names that the key `names` gives."""
        return {
            symbol: one.value
            for path in reversed(domain.layers)
            for one in self.project.mentions(path, Kind.FRAMES).having(Role.RULE_OR_ALIAS)
            if one.key == "names"
            for symbol in self._rules_and_aliases(domain, path, one.name)
        }


def _present(symbols: Iterable[Symbol | None]) -> list[Symbol]:
    return list(dict.fromkeys(filter(None, symbols)))
