"""slotnet beside hassil in every installed language, on sentences drawn from the templates."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import hassil
import home_assistant_intents
from hassil.numbers import get_rbnf_engine

import slotnet
from benchmarks.home_assistant import Home
from benchmarks.measure import Setting, header, row
from slotnet.formats.hassil.importing import import_hassil

SENTENCES = 150
KINDS = "As drawn", "A word changed", "A word dropped"
FREE_TEXT = "Zorba", "Quill Vex", "jambalaya"
PLACES = {"area": ["Xandu", "Great Wombat"], "floor": ["Zenith"], "context": {"area": "Here"}}


class Drawer:
    """Draws sentences from the templates of one language."""

    def __init__(self, intents: hassil.Intents, rng: random.Random) -> None:
        self._intents, self._rng = intents, rng
        self._blocks = [block for intent in intents.intents.values() for block in intent.data]
        domains = {one for block in self._blocks for one in self._domains(block)}
        self.names = {one: f"{one.replace('_', ' ').title()}ix" for one in sorted(domains)}

    def _domains(self, block) -> list[str]:
        return block.requires_context.get("domain", ["light"])

    def sentence(self) -> str:
        block = self._rng.choice(self._blocks)
        return " ".join(self._text(self._rng.choice(block.sentences).expression, block).split())

    def _text(self, part, block) -> str:
        rng = self._rng
        if isinstance(part, hassil.TextChunk):
            return part.text
        if isinstance(part, hassil.RuleReference):
            return self._text(self._intents.expansion_rules[part.rule_name].expression, block)
        if isinstance(part, hassil.ListReference):
            return self._entry(part.list_name, block)
        items = [rng.choice(part.items)] if isinstance(part, hassil.Alternative) else part.items
        if isinstance(part, hassil.expression.Permutation):
            items = rng.sample(items, len(items))
        return "".join(self._text(one, block) for one in items)

    def _entry(self, name: str, block) -> str:
        rng, entries = self._rng, self._intents.slot_lists.get(name)
        if isinstance(entries, hassil.TextSlotList):
            return self._text(rng.choice(entries.values).text_in, block)
        if isinstance(entries, hassil.RangeSlotList):
            number = rng.choice(list(entries.get_numbers()))
            try:
                spelt = get_rbnf_engine(self._intents.language).format_number(number).text
            except ValueError:
                spelt = str(number)
            return rng.choice([str(number), spelt])
        if name == "name":
            return self.names[rng.choice(self._domains(block))]
        return rng.choice(PLACES.get(name, FREE_TEXT))


def compared(code: str, scratch: Path, seed: int = 0) -> Iterator[tuple[str, str, object, object]]:
    """Each kind of sentence with the sentence, hassil's result and slotnet's."""
    import_hassil([], scratch / code, language=code, overwrite=True)
    intents = hassil.Intents.from_dict(home_assistant_intents.get_intents(code))
    rng = random.Random(seed)
    drawer = Drawer(intents, rng)
    names = [(name, domain) for domain, name in drawer.names.items()]
    home = Home({"name": names, **PLACES}, slotnet.load(scratch / code), intents)
    for _ in range(SENTENCES):
        drawn, other = drawer.sentence(), drawer.sentence()
        space = " " if " " in drawn else ""
        words = drawn.split() if space else list(drawn)
        place = rng.randrange(len(words) or 1)
        new = rng.choice((other.split() if space else other) or ["x"])
        edits = [
            words,
            [*words[:place], new, *words[place + 1 :]],
            words[:place] + words[place + 1 :],
        ]
        for kind, text in zip(KINDS, map(space.join, edits), strict=True):
            yield kind, text, home.theirs(text), home.ours(text)


def agreement(setting: Setting) -> None:
    counts, by_language = Counter(), Counter()
    codes = home_assistant_intents.get_languages()
    for code in codes:
        for kind, _, theirs, ours in compared(code, setting.scratch / "sampled"):
            outcome = (
                "only slotnet" if theirs is None else "only hassil" if ours is None else "other"
            )
            counts[kind, "same" if theirs == ours else outcome] += 1
            by_language[code] += kind == KINDS[0] and theirs is not None and theirs != ours
    header(
        f"{len(codes)} languages",
        "The same",
        "Only slotnet matches",
        "Only hassil",
        "Another result",
    )
    for kind in KINDS:
        outcomes = "same", "only slotnet", "only hassil", "other"
        row(kind, *(f"{counts[kind, one] / SENTENCES / len(codes):.2%}" for one in outcomes))
    print("\nMost drawn sentences that lose hassil's result:", by_language.most_common(3))
