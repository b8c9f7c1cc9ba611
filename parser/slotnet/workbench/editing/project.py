"""The files of a workspace at one moment: what kind each is, and which domains it belongs to."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cached_property
from pathlib import Path

from slotnet.errors import GrammarError, Place, Source
from slotnet.grammar import keys
from slotnet.grammar.files import source_of
from slotnet.grammar.linker import LIBRARIES, VALUES_SUFFIX, import_folders
from slotnet.grammar.shapes import Role, Shape
from slotnet.grammar.word_lists import VALUE_HEADINGS, find_header, plain_name
from slotnet.limits import MAX_GRAMMAR_CHARACTERS
from slotnet.support.bundled import FRAMES, IN_CHECKOUT, domain_names
from slotnet.support.suffixes import TABLE_SUFFIXES, is_yaml
from slotnet.workbench.editing.disk import INSTALLED, Disk
from slotnet.workbench.editing.lark_mentions import lark_mentions
from slotnet.workbench.editing.mentions import Mention, Mentions, Written
from slotnet.workbench.editing.yaml_mentions import yaml_mentions
from slotnet.workbench.suite_files import SUITE
from slotnet.workbench.suites import SUFFIX as SUITE_SUFFIX


class Kind(IntEnum):
    GRAMMAR = auto()
    FORMULAS = auto()
    FRAMES = auto()
    LANGUAGE = auto()
    SUITE = auto()


SHAPES: dict[Kind, Shape] = {
    Kind.FORMULAS: keys.VALUES_FILE,
    Kind.FRAMES: keys.FRAMES_FILE,
    Kind.LANGUAGE: keys.LANGUAGE,
    Kind.SUITE: SUITE,
}
FILE_ROLES = (
    *(Role.GRAMMAR_FILE, Role.FRAMES_FILE, Role.LANGUAGE_FILE, Role.LIST_FILE, Role.OTHER_FILE),
    Written.MODULE,
)
_MAY_BE_FRAMES = re.compile(r"\b(?:grammar|frames|extends)[\"']?\s*:")
_STARTS_AS_SUITE = re.compile(r"(?:\s|#.*+|---)*+-\s+\{?\s*(?:text|nbest):")
_FOLDERS_ABOVE = 3
"""How far above a file outside the workspace its frames file is looked for."""

Readings = dict[tuple[Path, Kind], tuple[str, Mentions]]
"""The last text of each file, and its mentions. One project hands them on to the next."""


@dataclass(eq=False)
class DomainFiles:
    layers: list[Path]
    """Its frames file, and then those that it extends."""
    named: dict[Path, list[Path]] = field(default_factory=dict)
    """For each of those, the grammars in which its rules are looked for first."""
    grammars: list[Path] = field(default_factory=list)
    others: list[Path] = field(default_factory=list)
    """Its formulas, word lists and language file."""

    @cached_property
    def files(self) -> dict[Path, None]:
        return dict.fromkeys([*self.layers, *self.grammars, *self.others])


class Project:
    """It reads what it is asked for, once. All its paths are real paths."""

    def __init__(
        self, folders: list[Path], unsaved: dict[Path, str], disk: Disk, readings: Readings
    ) -> None:
        self.folders, self.unsaved, self.disk = folders, unsaved, disk
        self._readings = readings
        self._mentions: dict[tuple[Path, Kind], Mentions] = {}
        self._kinds: dict[Path, Kind | None] = {}
        self._modules: dict[tuple[Path, str], list[Path]] = {}
        self._imports: dict[Path, list[Path]] = {}
        self._domains: dict[Path, DomainFiles] = {}

    def with_texts(self, texts: Mapping[Path, str]) -> Project:
        return Project(self.folders, {**self.unsaved, **texts}, self.disk, self._readings.copy())

    def exists(self, path: Path) -> bool:
        return path in self.unsaved or self.disk.is_file(path)

    def text(self, path: Path) -> str:
        """The text as it is stored, with its own line ends."""
        return self.unsaved[path] if path in self.unsaved else self.disk.text(path) or ""

    def source(self, path: Path) -> Source:
        return source_of(str(path), self.text(path))

    def mentions(self, path: Path, kind: Kind | None = None) -> Mentions:
        kind = kind or self.kind(path)
        if kind is None:
            return Mentions()
        found = self._mentions.get((path, kind))
        if found is None:
            text, known = self.text(path), self._readings.get((path, kind))
            if known is None or known[0] != text:
                known = self._readings[path, kind] = text, _read(self.source(path), kind)
            found = self._mentions[path, kind] = known[1]
        return found

    def kind(self, path: Path) -> Kind | None:
        """An editor hands over every YAML file, and most are none of slotnet's."""
        return self._own_kind(path) or self._kinds_by_use.get(path)

    @cached_property
    def _kinds_by_use(self) -> dict[Path, Kind]:
        kinds: dict[Path, Kind] = {}
        for domain in self.domains:
            languages = self.files_named(domain.layers, Role.LANGUAGE_FILE)
            kinds |= dict.fromkeys(languages, Kind.LANGUAGE)
            kinds |= dict.fromkeys(domain.grammars, Kind.GRAMMAR)
            kinds |= dict.fromkeys(domain.layers, Kind.FRAMES)
        return kinds

    def _own_kind(self, path: Path) -> Kind | None:
        """The kind that a file shows by its name or its text."""
        if path not in self._kinds:
            name, kind = path.name.lower(), None
            if name.endswith(".lark"):
                kind = Kind.GRAMMAR
            elif name.endswith(VALUES_SUFFIX):
                kind = Kind.FORMULAS if self.exists(self.grammar_beside(path)) else None
            elif is_yaml(name):
                kind = self._kind_of_yaml(path)
            self._kinds[path] = kind
        return self._kinds[path]

    def _kind_of_yaml(self, path: Path) -> Kind | None:
        text = self.text(path).removeprefix("\ufeff")
        if path.with_suffix(".yaml").name.lower().endswith(SUITE_SUFFIX):
            return Kind.SUITE
        if _STARTS_AS_SUITE.match(text):
            return Kind.SUITE if re.search(r"\b(frames|values):", text) else None
        if path.stem.rpartition(".")[2] == "frames" or self.exists(path.with_suffix(".lark")):
            return Kind.FRAMES
        if _MAY_BE_FRAMES.search(text):
            found = self.mentions(path, Kind.FRAMES)
            if (
                any(one.name.endswith(".lark") for one in found.having(Role.GRAMMAR_FILE))
                or ("grammar" in found.keys_under("") and self._has_grammars(path.parent))
                or found.keys_under("frames")
                or any(map(self._may_be_base, self.files_named([path], Role.FRAMES_FILE)))
            ):
                return Kind.FRAMES
        return None

    def _has_grammars(self, folder: Path) -> bool:
        return any(one.suffix == ".lark" for one in self.disk.listing(folder).files)

    def _may_be_base(self, path: Path) -> bool:
        return bool(self.mentions(path, Kind.FRAMES).keys_under(""))

    def grammar_beside(self, formulas: Path) -> Path:
        return formulas.with_name(formulas.name[: -len(VALUES_SUFFIX)] + ".lark")

    def modules(self, grammar: Path, module: str) -> list[Path]:
        """The files that an import may mean, in the order in which they are tried."""
        found = self._modules.get((grammar, module))
        if found is None:
            name = module.lstrip(".").replace(".", "/") + ".lark"
            folders = import_folders(grammar.parent, module.startswith("."))
            paths = [self.disk.real(folder, name) for folder in folders]
            found = [one for one in paths if one != grammar and self.exists(one)]
            self._modules[grammar, module] = found
        return found

    def module_with(self, grammar: Path, module: str, name: str) -> Path | None:
        """A bundled file that lacks the rule does not hide a user's own of the same name."""
        paths = self.modules(grammar, module)
        if len(paths) > 1:
            paths = [one for one in paths if name in self.mentions(one, Kind.GRAMMAR).scope]
        return paths[0] if paths else None

    def file_of(self, path: Path, mention: Mention) -> Path | None:
        """The file that a mention names, if it is there."""
        if mention.role is Written.MODULE:
            rules = self.mentions(path, Kind.GRAMMAR).within(mention.name)
            found = (self.module_with(path, mention.name, one.name) for one in rules)
            return next(filter(None, [*found, *self.modules(path, mention.name)]), None)
        names = [mention.name]
        if mention.role is Role.FRAMES_FILE:
            is_bundled = mention.name in domain_names()
            names = [str(FRAMES / f"{mention.name}.yaml")] * is_bundled + names
            names.append(f"{mention.name}/frames.yaml")
        return next(filter(self.exists, (self.disk.real(path.parent, one) for one in names)), None)

    def files_named(self, layers: Iterable[Path], *roles: Role) -> list[Path]:
        named = [(path, self.mentions(path, Kind.FRAMES).having(*roles)) for path in layers]
        return [file for path, own in named for one in own if (file := self.file_of(path, one))]

    def with_imports(self, grammars: Iterable[Path]) -> list[Path]:
        """The grammars, and all that they import at any depth."""
        found = list(dict.fromkeys(grammars))
        seen = set(found)
        for path in found:
            if path not in self._imports:
                imports = self.mentions(path, Kind.GRAMMAR).having(Written.IMPORT)
                files = (self.module_with(path, one.owner, one.name) for one in imports)
                self._imports[path] = list(dict.fromkeys(filter(None, files)))
            found += [one for one in self._imports[path] if one not in seen]
            seen.update(self._imports[path])
        return found

    def domain(self, frames_file: Path) -> DomainFiles:
        if frames_file not in self._domains:
            domain = DomainFiles([frames_file])
            for layer in domain.layers:
                bases = self.files_named([layer], Role.FRAMES_FILE)[:1]
                domain.layers += [one for one in bases if one not in domain.layers]
            every = self.files_named(domain.layers, Role.GRAMMAR_FILE)
            for index, layer in enumerate(domain.layers):
                own = self.files_named(domain.layers[index:], Role.GRAMMAR_FILE)
                domain.named[layer] = own or every
            domain.grammars = self.with_imports(every)
            formulas = (one.with_suffix(VALUES_SUFFIX) for one in domain.grammars)
            roles = Role.LANGUAGE_FILE, Role.LIST_FILE, Role.OTHER_FILE
            domain.others = [
                *filter(self.exists, formulas),
                *self.files_named(domain.layers, *roles),
            ]
            self._domains[frames_file] = domain
        return self._domains[frames_file]

    @cached_property
    def found(self) -> list[Path]:
        """The open files, and the Lark and YAML files of the workspace or around an open file."""
        paths = list(self.unsaved)
        for folder in self.folders:
            paths += self.disk.sources_under(folder)
        for path in self.unsaved:
            if not any(path.is_relative_to(folder) for folder in self.folders):
                for folder in path.parents[: _FOLDERS_ABOVE + 1]:
                    paths += self.disk.listing(folder).sources
                    paths += self.disk.listing(folder / FRAMES.name).sources
        return list(dict.fromkeys(paths))

    @cached_property
    def domains(self) -> list[DomainFiles]:
        """A frames file with no grammar is no domain, if another extends it."""
        every = [self.domain(one) for one in self.found if self._own_kind(one) is Kind.FRAMES]
        bases = {layer for domain in every for layer in domain.layers[1:]}
        return [one for one in every if one.grammars or one.layers[0] not in bases]

    @cached_property
    def suites(self) -> dict[Path, DomainFiles | None]:
        """A suite tests the domain that it is named after, or else the only one nearest to it."""
        paths = [one for one in self.found if self._own_kind(one) is Kind.SUITE]
        return {path: self._tested_by(path) for path in paths}

    def _tested_by(self, suite: Path) -> DomainFiles | None:
        def name(domain: DomainFiles) -> str:
            return domain.layers[0].stem

        for folder in suite.parents[:_FOLDERS_ABOVE]:
            near = [one for one in self.domains if one.layers[0].parent == folder]
            named = [one for one in near if suite.name.startswith(f"{name(one)}.")]
            if named or near:
                only = near[0] if len(near) == 1 else None
                return max(named, key=lambda one: len(name(one)), default=only)
        return None

    def domains_of(self, path: Path) -> list[DomainFiles]:
        if self._own_kind(path) is Kind.SUITE:
            return list(filter(None, [self.suites.get(path)]))
        found = [one for one in self.domains if path in one.files]
        return [self.domain(path)] if not found and self._own_kind(path) is Kind.FRAMES else found

    @cached_property
    def files(self) -> list[Path]:
        """All that may hold mentions."""
        grammars = [one for one in self.found if self._own_kind(one) is Kind.GRAMMAR]
        read = (path for domain in self.domains for path in domain.files)
        paths = dict.fromkeys([*self.found, *read, *self.with_imports(grammars)])
        return [path for path in paths if self.kind(path)]

    def heading(self, table: Path, rule: str, name: str) -> Mention | None:
        """That heading in the CSV list of a rule, unless it is one that any list may have."""
        source = self.source(table)
        if table.suffix.lower() not in TABLE_SUFFIXES or name in VALUE_HEADINGS:
            return None
        try:
            row, _ = find_header(source, (*VALUE_HEADINGS, plain_name(rule)))
        except GrammarError:
            return None
        line = source.text.split("\n", row + 1)[row]
        cell = re.search(rf'(?i)(?:^|[,;\t])[ "]*({re.escape(name)})[ "]*(?:$|[,;\t])', line)
        if cell is None:
            return None
        place = Place(source, row + 1, cell.start(1) + 1, len(name))
        return Mention(place, cell[1], Written.HEADING)

    def may_edit(self, path: Path) -> bool:
        """Whether it is the user's own file: in the workspace, and not installed there."""
        inside = [path.relative_to(one) for one in self.folders if path.is_relative_to(one)]
        if any(path.is_relative_to(self.disk.real(one, "")) for one in (*LIBRARIES, FRAMES)):
            return IN_CHECKOUT and bool(inside) and not {*INSTALLED} & {*path.parts}
        if {*INSTALLED} & {*path.parts}:
            return False
        return bool(inside) or not self.folders or path.parent in self._folders_of_loose_files

    @cached_property
    def _folders_of_loose_files(self) -> set[Path]:
        return {path.parent for path in self.unsaved}


def _read(source: Source, kind: Kind) -> Mentions:
    if len(source.text) > MAX_GRAMMAR_CHARACTERS:
        return Mentions(broken_at=Place(source, 1, 1))
    return lark_mentions(source) if kind is Kind.GRAMMAR else yaml_mentions(source, SHAPES[kind])
