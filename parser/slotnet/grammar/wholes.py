"""Read the key `wholes`: the words that make a value part of a longer expression of its kind."""

from pathlib import Path

from slotnet.errors import did_you_mean
from slotnet.grammar.domain import Domain
from slotnet.grammar.files import Files
from slotnet.grammar.keys import WHOLE_KINDS, WHOLE_SIDES, WHOLES
from slotnet.grammar.yaml_nodes import Item, read_yaml
from slotnet.words.text import loose_key, phrase_keys

MOST_PLACES = 8
MOST_WAYS = 2048
_EXAMPLE = "write it like '<ordinal> of|in the? <unit>'"


def read_wholes(item: Item, folder: Path, files: Files, domain: Domain) -> None:
    """The item is a mapping, or the path of a file that holds one."""
    if item.is_text and not item.is_empty:
        source = files.read(folder / item.text, item.place)
        item = read_yaml(source, "the key classes", files.budget)
    fields = item.fields(WHOLES.keys)
    for name, lines in fields["classes"].pairs() if "classes" in fields else []:
        words = [word for line in lines.items() for word in line.text.split()]
        keys = [word.lower() if "#" in word else _key(word, lines) for word in words]
        domain.whole_classes.setdefault(f"<{name.text}>", []).extend(keys)
    for one in fields["telling"].items() if "telling" in fields else []:
        domain.telling_words += domain.whole_classes[_class(f"<{one.text}>", one, domain)]
    for kind in [kind for kind in WHOLE_KINDS if kind in fields]:
        for side, phrases in fields[kind].fields(WHOLE_SIDES.keys).items():
            known = domain.wholes.setdefault(kind, {}).setdefault(side, [])
            known += [_places(phrase, domain) for phrase in phrases.items()]


def _places(phrase: Item, domain: Domain) -> list[list[str]]:
    """For each place of the phrase, what may stand there. "" stands for nothing."""
    places, ways = [], 1
    for place in phrase.text.split():
        choices = [_choice(one, phrase, domain) for one in place.removesuffix("?").split("|")]
        places.append(choices + [""] * place.endswith("?"))
        ways *= len(places[-1])
    if len(places) > MOST_PLACES or ways > MOST_WAYS:
        raise phrase.error("this phrase is too long, or has too many choices", "split it")
    if not any("" not in place and place[0].startswith("<") for place in places):
        raise phrase.error("this phrase needs a <class> that is not optional", _EXAMPLE)
    domain.budget.spend(ways // 8, phrase.place, "write fewer phrases under wholes")
    return places


def _choice(choice: str, phrase: Item, domain: Domain) -> str:
    if choice.startswith("<"):
        return _class(choice, phrase, domain)
    return choice if choice in ("$", ",") else _key(choice, phrase)


def _class(name: str, item: Item, domain: Domain) -> str:
    if name not in domain.whole_classes:
        advice = did_you_mean(name, domain.whole_classes, "list its words under classes")
        raise item.error(f"no class named {name}", advice)
    return name


def _key(word: str, item: Item) -> str:
    keys = phrase_keys(word)
    if len(keys) != 1:
        raise item.error(f"'{word}' is not one word", _EXAMPLE)
    return loose_key(keys[0])
