"""Read a frames file, the files that it extends and its language, into a `Domain`."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from slotnet.errors import GrammarError, InputError, Source
from slotnet.grammar import keys
from slotnet.grammar.domain import Domain, FrameDefinition
from slotnet.grammar.files import Derive, Files
from slotnet.grammar.formulas import add_table, read_compose
from slotnet.grammar.frame_keys import FrameReader
from slotnet.grammar.language_files import find_language
from slotnet.grammar.linker import Linker, Scope
from slotnet.grammar.naming import RuleFinder
from slotnet.grammar.nbest_keys import read_nbest_keys, read_number
from slotnet.grammar.nesting import nest_frames
from slotnet.grammar.number_ranges import read_range
from slotnet.grammar.provisos import data_of
from slotnet.grammar.rules import Rule, Sequence, WordList
from slotnet.grammar.terminals import is_white_space, terminal_alternatives
from slotnet.grammar.wholes import read_wholes
from slotnet.grammar.word_keys import SCOPE_KEYS, read_word_keys
from slotnet.grammar.word_lists import drop_ids, read_entries, read_word_list
from slotnet.grammar.yaml_nodes import Item, read_yaml
from slotnet.limits import MAX_NESTING
from slotnet.support.bundled import GRAMMARS, NO_LANGUAGE, find_domain
from slotnet.words.fragment_model import linear_detector

_SCOPES = GRAMMARS / "scopes.lark"


@dataclass(eq=False)
class _Layer:
    """One frames file. Each adds to the one that it extends."""

    path: Path
    top: Item
    fields: dict[str, Item]
    scopes: list[Scope]
    """Of the grammars that it names, then of those named by the files that it extends."""

    def items(self, key: str) -> list[Item]:
        return self.fields[key].items() if key in self.fields else []

    def pairs(self, key: str) -> list[tuple[Item, Item]]:
        return self.fields[key].pairs() if key in self.fields else []


def read_frames_file(
    frames: Source, path: Path, files: Files, grammar: Source | None, derive: Derive
) -> Domain:
    """Read a frames file as if it stood at `path`. `grammar` is one more grammar for it."""
    return _DomainReader(frames, path, files, derive).read(grammar)


class _DomainReader:
    def __init__(self, frames: Source, path: Path, files: Files, derive: Derive) -> None:
        self.files = files
        self.linker = Linker(files, derive)
        self.language_layers: list[_Layer] = []
        self.layers = self._layers(frames, path)
        self.layer = self.layers[-1]
        self.domain = Domain(self.layer.top.place, files.budget)
        self.find = RuleFinder(self.linker)

    def read(self, grammar: Source | None) -> Domain:
        self._load_grammars(grammar)
        for layer in self.layers:
            self._enter(layer)
            for step in self._read_rule_options, self._read_ranking, self._read_speech:
                with self.files.faults.noted():
                    step()
            self._read_slot_sets()
        for entries in self._id_lists():
            drop_ids(entries)
        for layer in self.layers:
            self._enter(layer)
            with self.files.faults.noted():
                self._read_frames()
        if not self.domain.frames:
            raise self.layer.top.error(
                "no frames", "add a key like frames: {order: {slots: [dish]}}"
            )
        with self.files.faults.noted():
            nest_frames(self.domain)
        with self.files.faults.noted():
            self._read_language()
        with self.files.faults.noted():
            self._read_fragment_model()
        with self.files.faults.noted():
            self._read_wholes()
        for layer in self.layers:
            self._enter(layer)
            self._for_each("ranges", self._read_range)
        self._fill_scope_rules()
        self.domain.ignored = self.linker.ignored
        for ignored in self.linker.ignored:
            fillers = terminal_alternatives(ignored, self.files.budget)
            self.domain.fillers += [filler for filler in fillers if not is_white_space(filler)]
        scopes = [*self.layers[-1].scopes, *self.linker.scopes.values()]
        self.domain.all_rules = list(dict.fromkeys(rule for s in scopes for rule in s.values()))
        return self.domain

    def _layers(self, source: Source, path: Path) -> list[_Layer]:
        layers: list[_Layer] = []
        while True:
            top = read_yaml(source, budget=self.files.budget)
            layers.insert(0, _Layer(path, top, self._known_fields(top, keys.FRAMES_FILE.keys), []))
            base = layers[0].fields.get("extends")
            if base is None:
                return layers
            try:
                path = find_domain(base.text, path.parent)
            except InputError as error:
                message, _, suggestion = str(error).partition("; ")
                raise base.error(message, suggestion) from None
            if len(layers) > MAX_NESTING or path.resolve() in [x.path.resolve() for x in layers]:
                raise base.error("frames files extend each other in a cycle", "remove one extends")
            source = self.files.read(path, base.place)

    def _load_grammars(self, given: Source | None) -> None:
        inherited: list[Scope] = []
        for layer in self.layers:
            own = [
                self.linker.load(layer.path.parent / item.text, item.place)
                for item in layer.items("grammar")
            ]
            if given is not None and layer is self.layers[-1]:
                own.insert(0, self.linker.load_source(given, layer.path.with_name(given.name)))
            layer.scopes = inherited = list({id(one): one for one in own + inherited}.values())
        if not inherited:
            raise self.layer.top.error("no grammar", "add a key like grammar: orders.lark")
        for layer in self.layers:  # Frames that several languages share name their rules.
            layer.scopes = layer.scopes or inherited

    def _enter(self, layer: _Layer) -> None:
        self.layer, self.find.scopes = layer, layer.scopes

    def _for_each(self, key: str, read: Callable[[Item, Item], None]) -> None:
        """Read each entry of a mapping. A fault in one does not hide those in the next."""
        with self.files.faults.noted():
            for name, value in self.layer.pairs(key):
                with self.files.faults.noted():
                    read(name, value)

    def _read_rule_options(self) -> None:
        self._for_each("names", partial(self._read_text, self.domain.names))
        self._for_each("values", partial(self._read_text, self.domain.values))
        if "compose" in self.layer.fields:
            compose, counts = self.layer.fields["compose"], self.linker.name_counts
            read_compose(compose, self.find.rules_and_aliases, counts, self.files)
        self._for_each("lists", self._read_list)
        self._for_each("near", self._read_nearness)
        self._for_each("columns", self._read_columns)
        self._for_each("attributes", self._read_attributes)
        self._for_each("entries", self._read_entries)
        self.domain.context |= {key.text: data_of(one) for key, one in self.layer.pairs("context")}

    def _read_entries(self, name: Item, members: Item) -> None:
        """As for `with_lists`, `name` stands for the list `_NAME`."""
        terminal = f"_{name.text.upper()}"
        lists = self._lists_named(name, terminal if self.find.knows(terminal) else name.text)
        self.domain.entries.setdefault(str(lists[0].name), []).extend(read_entries(members))

    def _read_attributes(self, name: Item, attributes: Item) -> None:
        own = self.domain.attributes.setdefault(self.find.net(name), {})
        own |= {key.text: data_of(value) for key, value in attributes.pairs()}

    def _read_range(self, name: Item, item: Item) -> None:
        add_table(self.find.net(name), read_range(item, self.domain.language, self.files.budget))

    def _read_columns(self, name: Item, headings: Item) -> None:
        self.domain.columns.setdefault(self.find.net(name), []).extend(headings.items())

    def _read_text(self, by_rule: dict[Rule | str, str], name: Item, text: Item) -> None:
        for named in self.find.rules_and_aliases(name):
            by_rule[named if isinstance(named, Rule) else named.name] = text.text

    def _read_list(self, name: Item, item: Item) -> None:
        rule = self.find.net(name)
        try:
            entries = read_word_list(rule.name, item, self.layer.path.parent, self.files)
        except GrammarError as fault:
            self.files.faults.note(fault)
            entries = WordList(item.place, [rule.name], [rule.name], rule.name)
        rule.alternatives.insert(0, entries)

    def _lists_named(self, name: Item, spelt: str | None = None) -> list[WordList]:
        alternatives = self.find.net(name, spelt).alternatives
        if lists := [one for one in alternatives if isinstance(one, WordList) and one.name]:
            return lists
        raise name.error(f"'{name.text}' is no word list", "name one under lists")

    def _id_lists(self) -> dict[WordList, None]:
        lists: dict[WordList, None] = {}
        for layer in self.layers:
            self._enter(layer)
            with self.files.faults.noted():
                for name in layer.items("ids"):
                    lists |= dict.fromkeys(self._lists_named(name))
        self.domain.id_lists = sorted({str(one.name) for one in lists})
        return lists

    def _read_nearness(self, name: Item, mode: Item) -> None:
        for list_name in filter(None, [one.name for one in self._lists_named(name)]):
            self.domain.near[list_name] = mode.one_of(keys.NEARNESS.choices, "kind of nearness")

    def _read_speech(self) -> None:
        self.domain.fillers += self.find.phrases(self.layer.items("fillers"))
        self.domain.fillers += self.find.phrases(self.layer.items("hesitations"))
        self.domain.editing += self.find.phrases(self.layer.items("editing"))
        self.domain.separators += self.find.phrases(self.layer.items("separators"))
        read_word_keys(self.layer.fields, self.domain)

    def _read_slot_sets(self) -> None:
        self._for_each("slot_sets", lambda name, them: self.find.add_slot_set(name, them.items()))

    def _read_frame(self, reader: FrameReader, name: Item, body: Item) -> None:
        if not body.is_mapping and not body.is_empty:
            self.domain.frames.setdefault(name.text, FrameDefinition(name.place, name.text))
            raise body.error("expected the frame's keys here", "write it like slots: [a, b]")
        reader.read(name, self._known_fields(body, keys.FRAME.keys))

    def _known_fields(self, item: Item, allowed: Collection[str]) -> dict[str, Item]:
        fields = {}
        for key, value in item.pairs():
            try:
                fields[key.one_of(allowed, "key")] = value
            except GrammarError as fault:
                self.files.faults.note(fault)
                self.files.faults.has_lost_rules = True
        return fields

    def _read_frames(self) -> None:
        domain, fields = self.domain, self.layer.fields
        names = {name.text for name, _ in self.layer.pairs("frames")} | domain.frames.keys()
        reader = FrameReader(domain, self.find, self.files.faults, names)
        self._for_each("frames", partial(self._read_frame, reader))
        reader.read_repeatable(fields.get("repeatable"), domain, list(domain.frames.values()))
        domain.any_slot += reader.own_slots(self.layer.items("any_slot"), [*domain.frames.values()])
        if "requests" in fields:
            count = fields["requests"].one_of(keys.REQUESTS.choices, "count")
            domain.has_one_request = count == "one"
        with self.files.faults.noted():
            if "nbest" in fields:
                read_nbest_keys(fields["nbest"], domain, self.layer.path.parent, self.files)
        if "default" in fields:
            name = fields["default"].one_of([*domain.frames, "none"], "frame")
            domain.needs_evoking = name not in domain.frames
            domain.default_frame = None if domain.needs_evoking else name

    def _read_ranking(self) -> None:
        domain, fields = self.domain, self.layer.fields
        if "ranking" in fields:
            domain.ranking = fields["ranking"].one_of(keys.RANKING.choices, "ranking")
        if "best_slot" in fields:
            if domain.ranking != "hassil":
                raise fields["best_slot"].error("best_slot needs ranking: hassil", "remove it")
            domain.best_slot = self.find.net(fields["best_slot"])
        if "input" in fields:
            domain.input = fields["input"].one_of(keys.INPUT.choices, "input")
        if "rejection" in fields:
            rejection = fields["rejection"].one_of(keys.REJECTION.choices, "rejection")
            domain.rejects = rejection != "none"
        limits = fields["precise"].fields(keys.PRECISE.keys) if "precise" in fields else {}
        domain.precise |= {key: read_number(limit) for key, limit in limits.items()}
        domain.function_words += [item.text for item in self.layer.items("function_words")]
        for name, level in self.layer.pairs("priorities"):
            if domain.ranking != "words":
                raise name.error(
                    "priorities need ranking: words", "order the frame's slots instead"
                )
            if not keys.PRIORITY.fits(level):
                raise level.error("a priority is a number from 0 to 999", "the lowest is preferred")
            domain.priorities[self.find.rule(name)] = int(level.text)

    def _read_fragment_model(self) -> None:
        """The last frames file to name one decides, and else the language."""
        layers = [one for one in self.language_layers + self.layers if "fragments" in one.fields]
        if not layers or layers[-1].fields["fragments"].text == NO_LANGUAGE:
            return
        item = layers[-1].fields["fragments"]
        path = (layers[-1].path.parent / item.text).absolute()
        self.files.exists(path)
        fingerprint = self.files.fingerprints[str(path)]
        try:
            self.domain.usual_fragments = linear_detector(str(path), fingerprint).usual_fragments()
        except InputError as error:
            message, _, advice = str(error).partition("; ")
            raise item.error(message, advice or "name a model's file, or write none") from None
        name = path.relative_to(GRAMMARS) if path.is_relative_to(GRAMMARS) else path
        self.domain.fragment_model = [str(name), fingerprint]

    def _read_wholes(self) -> None:
        """The language comes first, since a frames file may use its classes."""
        for layer in self.language_layers + self.layers:
            if "wholes" in layer.fields:
                read_wholes(layer.fields["wholes"], layer.path.parent, self.files, self.domain)

    def _fill_scope_rules(self) -> None:
        rules = self.linker.scopes.get(_SCOPES.resolve(), {})
        for key, name in SCOPE_KEYS.items() if rules else ():
            rule = rules[name]
            added = [one for one in rule.alternatives if type(one) is not Sequence or one.items]
            phrases = [*added, *self.domain.scope_phrases.get(key, [])]
            rule.alternatives[:] = phrases or [WordList(rule.place, [], [])]

    def _read_language(self) -> None:
        """The last frames file to name a language decides."""
        naming = [layer for layer in self.layers if "language" in layer.fields]
        item = naming[-1].fields["language"] if naming else None
        folder = naming[-1].path.parent if naming else Path()
        self.domain.language, found = find_language(item, folder, self.files, self.linker.derive)
        for path, top in found:
            fields = top.fields(keys.LANGUAGE.keys)
            self.language_layers.append(_Layer(path, top, fields, self.layers[-1].scopes))
            self._enter(self.language_layers[-1])
            self._read_speech()
