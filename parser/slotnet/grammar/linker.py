"""Join .lark files into one grammar: follow imports, apply changes, bind names to rules.

A file is loaded once however often it is imported, so `%extend` reaches every use of a rule.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from pathlib import Path

from slotnet.errors import GrammarError, Place, Source, did_you_mean
from slotnet.grammar.files import Derive, Files, suggest_file
from slotnet.grammar.formulas import read_compose
from slotnet.grammar.keys import VALUES_FILE
from slotnet.grammar.reader import Change, Ignore, Import, nests_too_deep
from slotnet.grammar.recovery import read_all_statements
from slotnet.grammar.rules import Alias, Expression, Phrase, Reference, Rule, parts, stand_in, walk
from slotnet.grammar.yaml_nodes import Item, read_yaml
from slotnet.limits import MAX_NESTING
from slotnet.support.bundled import GRAMMARS, language_code

_CONDITIONS = GRAMMARS / "conditions.lark"
_PARTS = GRAMMARS / "parts.lark"
_WILDCARDS = GRAMMARS / "wildcards.lark"
VALUES_SUFFIX = ".values.yaml"
_LARK = find_spec("lark")  # Only its grammars are needed, and importing it is slow.
LIBRARIES = [
    GRAMMARS,
    *([Path(_LARK.origin).with_name("grammars")] if _LARK and _LARK.origin else []),
]

Scope = dict[str, Rule]
_Extensions = dict[int, tuple[list[Expression], list[list[Expression]]]]
"""By the id of a rule's alternatives: those, and what each `%extend` adds to them."""


@dataclass
class Linker:
    """The grammar files of one domain."""

    files: Files
    derive: Derive
    scopes: dict[Path, Scope] = field(default_factory=dict)
    """The names that each file defines or imports."""
    ignored: list[Rule] = field(default_factory=list)
    aliases: dict[str, list[Alias]] = field(default_factory=dict)
    name_counts: Counter[str] = field(default_factory=Counter)
    """For each name, at least as many as the rules and aliases that have it."""
    _importing: list[Path] = field(default_factory=list)

    def load(self, path: Path, named_at: Place) -> Scope:
        """Load a file, with all that it imports."""
        resolved = path.resolve()
        if resolved in self._importing:
            cycle = [*self._importing[self._importing.index(resolved) :], resolved]
            raise GrammarError(
                named_at,
                f"import cycle: {' -> '.join(step.name for step in cycle)}",
                "move the rules that both need to a file of their own",
            )
        if len(self._importing) > MAX_NESTING:
            raise GrammarError(
                named_at, f"imports nest more than {MAX_NESTING} deep", "import more directly"
            )
        if resolved not in self.scopes:
            self.load_source(self.files.read(path, named_at), path)
            self._read_values(path.with_suffix(VALUES_SUFFIX), self.scopes[resolved])
        return self.scopes[resolved]

    def _read_values(self, path: Path, scope: Scope) -> None:
        """Read the formulas that lie beside a grammar, and so go wherever it is imported."""

        def find(name: Item) -> list[Rule | Alias]:
            if name.text in scope:
                return [scope[name.text]]
            if name.text in self.aliases:
                return list(self.aliases[name.text])
            advice = did_you_mean(name.text, self._candidates(scope), "define it in the grammar")
            raise name.error(f"no rule named '{name.text}'", advice)

        if self.files.exists(path):
            top = read_yaml(self.files.read(path), "the key compose", self.files.budget)
            for item in top.fields(VALUES_FILE.keys).values():
                read_compose(item, find, self.name_counts, self.files)

    def _candidates(self, scope: Scope) -> Scope:
        """The names among which to look for one that was meant."""
        return scope if self.files.faults.are_few else {}

    def load_source(self, source: Source, path: Path) -> Scope:
        """Load a grammar's text as if it stood at `path`."""
        faults = self.files.faults
        statements = read_all_statements(source, faults, self.files.budget)
        scope: Scope = {}
        self._importing.append(path.resolve())
        for statement in statements:
            if isinstance(statement, Import):
                with faults.noted():
                    self._import(statement, path.parent, scope)
                for name in statement.names:
                    if name.local_name not in scope:
                        scope[name.local_name] = stand_in(name.local_name, name.place)
                        self.name_counts[name.local_name] += 1
        self.scopes[self._importing.pop()] = scope
        is_conditions = path.resolve() == _CONDITIONS.resolve()
        is_wildcards = path.resolve() == _WILDCARDS.resolve()
        is_parts = path.resolve() == _PARTS.resolve()
        written = []
        for statement in statements:
            if isinstance(statement, Rule):
                statement.is_condition, statement.is_join = is_conditions, is_parts
                statement.is_gap = is_wildcards and statement.name == "_gap"
                statement.is_wildcard = is_wildcards and not statement.is_gap
                try:
                    _define(scope, statement.name, statement, statement.place)
                except GrammarError as fault:
                    faults.note(fault)
                written.append(statement)
        self.name_counts.update([rule.name for rule in written])
        extensions: _Extensions = {}
        for statement in statements:
            if isinstance(statement, Change):
                with faults.noted():
                    _apply(statement, scope, extensions)
            elif isinstance(statement, Ignore) and not self._importing:  # As in Lark.
                self.ignored.append(statement.rule)
            else:
                continue
            written.append(statement.rule)
        for alternatives, added in extensions.values():  # In front, as in Lark.
            alternatives[:0] = [one for more in reversed(added) for one in more]
        for rule in written:
            self._bind(rule.alternatives, 0, rule, frozenset(rule.parameters), scope)
        return scope

    def _import(self, statement: Import, folder: Path, scope: Scope) -> None:
        path = self._find(statement, folder)
        exported = self.load(path, statement.place)
        own = folder / Path(*statement.module).with_suffix(".lark")
        is_lacking = any(one.name not in exported for one in statement.names)
        # A file that slotnet comes to bundle must not hide a user's own of the same name.
        if is_lacking and self.files.exists(own) and own.resolve() not in self._importing:
            path, exported = own, self.load(own, statement.place)
        for imported in statement.names:
            rule = exported.get(imported.name)
            if rule is None:
                message = f"{path.name} has no rule named '{imported.name}'"
                advice = "define it there, or remove it here"
                hint = did_you_mean(imported.name, self._candidates(exported), advice)
                self.files.faults.note(GrammarError(imported.place, message, hint))
                continue
            known = scope.get(imported.local_name)
            if known is not None and known.alternatives is rule.alternatives:
                continue
            if imported.local_name != imported.name and not rule.is_condition:
                rule = replace(rule, name=imported.local_name)  # It shares the alternatives.
                self.name_counts[rule.name] += 1
                size = sum(1 for _ in walk(rule.alternatives))
                advice = "import it once, and write new_name: old_name"
                self.files.budget.spend_on_reuse(
                    id(rule.alternatives), size, imported.place, advice
                )
            _define(scope, imported.local_name, rule, imported.place)

    def _find(self, statement: Import, folder: Path) -> Path:
        file = Path(*statement.module).with_suffix(".lark")
        folders = import_folders(folder, statement.is_relative)
        for candidate in folders:
            if self.files.exists(candidate / file):
                return candidate / file
        whole = Path(*statement.module, statement.names[0].name).with_suffix(".lark")
        if any((candidate / whole).is_file() for candidate in folders):
            raise GrammarError(
                statement.place,
                f"nothing is imported from {whole.name}",
                "name its rules in (brackets)",
            )
        bundled = (GRAMMARS / file).parent
        is_common = not statement.is_relative and file.parent.parent == Path("common")
        if is_common and (code := language_code(bundled.name)) and not bundled.is_dir():
            if (GRAMMARS / "common" / code / file.name).is_file():  # As for common.EN.dates
                return GRAMMARS / "common" / code / file.name
            return self.derive(code, file.name, self.files, statement.place)
        likely = bundled if file.parent.name and bundled.is_dir() else (folder / file).parent
        raise GrammarError(
            statement.place, f"no grammar file '{file}'", suggest_file(likely / file.name)
        )

    def _bind(
        self, inner: list[Expression], depth: int, rule: Rule, bound: frozenset[str], scope: Scope
    ) -> None:
        """Give each reference in a part of a rule its rule, unless it is to a `bound` name."""
        if inner and depth > 2 * MAX_NESTING:  # A bracket is a choice and a sequence.
            raise nests_too_deep(rule.name, rule.place)
        for expression in inner:
            if type(expression) is Phrase:
                continue
            if type(expression) is Reference and expression.name not in bound:
                expression.rule = scope.get(expression.name) or self._missing(
                    expression, rule, scope
                )
                if not expression.arguments:  # A bare template's use is checked where it is passed.
                    continue
                with self.files.faults.noted():
                    check_arguments(expression, expression.rule)
            elif type(expression) is Alias:
                with self.files.faults.noted():
                    _check_alias(expression, rule, depth)
                self.aliases.setdefault(expression.name, []).append(expression)
                self.name_counts[expression.name] += 1
            self._bind(parts(expression), depth + 1, rule, bound, scope)

    def _missing(self, reference: Reference, user: Rule, scope: Scope) -> Rule:
        known = [*self._candidates(scope), *user.parameters]
        self.files.faults.note(self._undefined(reference, known))
        self.name_counts[reference.name] += 1
        return stand_in(reference.name, reference.place)

    def _undefined(self, reference: Reference, known: list[str]) -> GrammarError:
        name = reference.name
        if name in self.load(_CONDITIONS, reference.place):
            suggestion = f"add: %import conditions ({name})"
        elif name in self.load(_WILDCARDS, reference.place):
            suggestion = f"add: %import wildcards ({name})"
        else:
            suggestion = did_you_mean(
                name, known, f'define or import it, or for a word write "{name}"'
            )
        return GrammarError(reference.place, f"no rule named '{name}'", suggestion)


def import_folders(folder: Path, is_relative: bool) -> list[Path]:
    """Where an import in a file of this folder is looked for, in order."""
    return [folder] if is_relative else [*LIBRARIES, folder]


def check_arguments(reference: Reference, rule: Rule) -> None:
    """Refuse a use of a rule with more or fewer arguments than it has parameters."""
    if len(reference.arguments) != len(rule.parameters) and not rule.is_stand_in:
        usage = f"{{{', '.join(rule.parameters)}}}" if rule.parameters else ""
        raise GrammarError(
            reference.place,
            f"'{rule.name}' takes {len(rule.parameters)} arguments, not {len(reference.arguments)}",
            f"write {rule.name}{usage}",
        )


def _define(scope: Scope, name: str, rule: Rule, place: Place) -> None:
    if name in scope and not rule.is_stand_in:
        raise GrammarError(
            place,
            f"'{name}' is already defined at {scope[name].place}",
            "add to it with %extend, or replace it with %override",
        )
    scope[name] = rule


def _apply(change: Change, scope: Scope, extensions: _Extensions) -> None:
    new = change.rule
    old = scope.get(new.name)
    if old is None:
        raise GrammarError(
            new.place,
            f"no rule named '{new.name}' to {change.kind}",
            did_you_mean(new.name, scope, "%import it first"),
        )
    if old.is_condition:
        raise GrammarError(
            new.place, "a condition cannot be changed", "write a template of your own"
        )
    if old.is_primitive:
        raise GrammarError(new.place, "a wildcard cannot be changed", "write a rule that uses it")
    if change.kind == "override":
        old.place, old.parameters = new.place, new.parameters
        old.modifiers, old.priority = new.modifiers, new.priority
        old.alternatives[:] = new.alternatives
        extensions.pop(id(old.alternatives), None)
    elif new.parameters != old.parameters:
        raise GrammarError(
            new.place,
            f"'{new.name}' has other parameters at {old.place}",
            f"use the same: {{{', '.join(old.parameters)}}}",
        )
    else:
        extensions.setdefault(id(old.alternatives), (old.alternatives, []))[1].append(
            new.alternatives
        )


def _check_alias(alias: Alias, rule: Rule, depth: int) -> None:
    if rule.is_terminal or rule.is_spliced:
        raise GrammarError(
            alias.place,
            f"an alternative of '{rule.name}' cannot have an alias",
            "make it a rule whose name starts with a lower-case letter",
        )
    if depth:
        raise GrammarError(
            alias.place, "an alias inside brackets", "give the bracketed part a rule of its own"
        )
