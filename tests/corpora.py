"""Small labelled corpora for the tests of learning, made from templates."""

import json
import random
import re

from slotnet.corpora.labels import with_slots

CITIES = ["oslo", "bergen", "lima", "new delhi", "cairo", "quito", "cape town", "perth"]
DAYS = ["monday", "tuesday", "friday", "sunday"]
TRIPS = [
    ("ticket", "a ticket from [origin.city:{a}] to [destination.city:{b}]"),
    ("ticket", "a ticket to [destination.city:{b}] from [origin.city:{a}] on [day:{day}]"),
    ("ticket", "i want a ticket leaving [origin.city:{a}] for [party:{n}] people"),
    ("ticket", "one ticket into [destination.city:{b}] on [day:{day}] please"),
    ("Weather", "what is the weather in [place:{a}] on [day:{day}]"),
    ("Weather", "the forecast for [place:{b}] please"),
    ("play-song", "play [songTitle:{title}] on the [device:radio]"),
    ("play-song", "please play [songTitle:{title}]"),
]


def tagged(marked, intent=None):
    """A record from a sentence with each value written as [name:words]."""
    words, tags = [], []
    for name, value, word in re.findall(r"\[([^:\]]+):([^\]]+)\]|(\S+)", marked):
        own = (value or word).split()
        words += own
        tags += [f"B-{name}", *[f"I-{name}"] * (len(own) - 1)] if name else ["O"]
    return {"text": " ".join(words), "tags": tags} | ({"intent": intent} if intent else {})


def framed(text, *frames, **more):
    """A record with no positions. A frame is a name, or a name and its slots."""
    pairs = [(one, {}) if isinstance(one, str) else one for one in frames]
    listed = [
        {"name": name, "slots": [{"name": key, "value": value} for key, value in slots.items()]}
        for name, slots in pairs
    ]
    return {"text": text, "frames": listed, **more}


def trips(count, seed=0):
    rng = random.Random(seed)
    records = []
    for number in range(count):
        intent, template = TRIPS[number % len(TRIPS)]
        a, b = rng.sample(CITIES, 2)
        title = " ".join("".join(rng.sample("bdgklmnaeiou", 5)) for _ in range(rng.randint(1, 3)))
        n = rng.choice(["two", "3", "five", "12", "nine"])
        marked = template.format(a=a, b=b, day=rng.choice(DAYS), n=n, title=title)
        records.append(tagged(marked, intent))
    return records


def diners():
    records = []
    for food in "Thai", "Greek", "Polish", "Cuban":
        said = food.lower()
        for price, words in ("moderate", "moderately priced"), ("low", "cheap"):
            both = {"price": price, "food": food}
            records += [
                framed(f"i want a {words} place with {said} food", ("inform", both)),
                framed(f"something {words} please", ("inform", {"price": price})),
            ]
        records += [
            framed(f"i want {said} food please", ("inform", {"food": food})),
            framed(f"hello a place with something {said}", "hello", ("inform", {"food": food})),
            framed("any price", ("inform", {"price": "dontcare"})),
            framed("whichever cuisine", ("inform", {"food": "dontcare"})),
            framed("what is the phone number", ("request", {"phone": None})),
            framed("phone number please", ("request", {"phone": None})),
            framed("what is the address", ("request", {"addr": None})),
            framed("hello", "hello"),
            framed("i want a"),
        ]
    return records


def examples(records):
    return [with_slots(f"line {number}", one) for number, one in enumerate(records, start=1)]


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def valued(text, **values):
    return {"text": text, "values": values}


def lunches(count, seed=0):
    """Orders at a sandwich bar, with nested values. Much is said otherwise than it is labelled."""
    rng = random.Random(seed)

    def maybe(chance=0.4):
        return rng.random() < chance

    def some(stock, taken=()):
        said = rng.sample([one for one in stock if one not in taken], rng.randint(1, 2))
        return said, [stock[one] for one in said]

    extras = {"lettuce": "lettuce", "pickles": "pickle", "mayo": "mayonnaise", "egg": "egg"}
    extras |= {"onion": "onion", "onions": "onion", "hot sauce": "hot_sauce", "cress": "cress"}
    counts = {"a": 1, "one": 1, "two": 2, "three": 3, "4": 4, "": 1}

    def sandwich(word):
        filling = rng.choice(["turkey", "salmon", "falafel", "roast beef"])
        values = {"count": counts[word], "filling": filling, "bread": "white"}
        words = [word]
        if maybe(0.3):
            words, values["toasted"] = [*words, rng.choice(["toasted", "grilled"])], True
        noun = rng.choice([("sandwich", "sandwiches"), ("sub", "subs")])[counts[word] > 1]
        words += [filling, noun]
        if maybe():
            values["bread"] = rng.choice(["rye", "white", "sourdough"])
            words += ["on", values["bread"]]
        taken = []
        for key, chance, patterns in [
            ("add", 0.6, ["with {}", "and put in {}"]),
            ("side", 0.25, ["with {} on the side", "and {} separately"]),
            ("remove", 0.35, ["without {}", "but no {}", "minus the {}"]),
        ]:
            if maybe(chance):
                said, values[key] = some(extras, taken)
                said, values[key] = (
                    (said[:1], values[key][:1]) if key == "side" else (said, values[key])
                )
                taken += said
                joiner = " or " if key == "remove" else " and "
                words.append(rng.choice(patterns).format(joiner.join(said)))
        return words, values

    def coffee(word):
        kind, values = rng.choice(["latte", "mocha", "flat white"]), {"count": counts[word]}
        words = [word]
        if maybe(0.7):
            size, values["cup"] = rng.choice([("small", "S"), ("large", "L"), ("big", "L")])
            words.append(size)
        words.append(kind + "s" * (counts[word] > 1))
        if maybe(0.3):
            shots, values["shots"] = rng.choice([("two", 2), ("three", 3), ("4", 4)])
            words.append(f"with {shots} shots")
        return words, values | {"kind": kind}

    records = []
    for _ in range(count):
        values, items = {}, []
        for number in range(rng.choice([1, 1, 2, 3])):
            make = rng.choice([sandwich, coffee])
            words, own = make(rng.choice([one for one in counts if one or not number]))
            values.setdefault(make.__name__, []).append(own)
            items.append(" ".join(words))
        words = [rng.choice(["i'd like", "can i get", "hi there", ""]), " and ".join(items)]
        if maybe(0.3):
            place, values["service"] = rng.choice([("to go", "takeaway"), ("for here", "eat_in")])
            words.append(place)
        words.append(rng.choice(["please", "thanks", "", ""]))
        records.append(valued(" ".join(" ".join(words).split()), **values))
    return records
