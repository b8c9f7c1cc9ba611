"""The search gives what brute force gives, on random domains."""

import json
import random
from collections import Counter

import pytest

import slotnet
from oracle import SEPARATOR, DomainSpec, FrameSpec, Match, Oracle
from oracle_hearings import ARTICLE, EDITING, FILLER, KINDS, Hearings
from oracle_speech import best_parses, ways_to_settle_ties

WORDS = ["a", "b", "c", "d", SEPARATOR]


def random_phrases(rng, words, most):
    return sorted({" ".join(rng.choices(words, k=rng.choice([1, 1, 2, 3]))) for _ in range(most)})


def random_spec(rng, ranking):
    phrases = {f"s{i}": random_phrases(rng, WORDS[: rng.choice([4, 4, 5])], 2) for i in range(5)}
    is_evoked = ranking == "slots" and rng.random() < 0.7
    frames = []
    for index in range(rng.randint(1, 3)):
        slots = rng.sample(sorted(phrases), rng.randint(0 if is_evoked else 1, 4))
        counting = rng.choice([len(slots), rng.randint(0, len(slots))])
        evoking = random_phrases(rng, ["x", "y", "z", "a"], rng.randint(0, 3)) if is_evoked else []
        frames.append(FrameSpec(f"f{index}", slots[:counting], slots[counting:], evoking))
    return DomainSpec(phrases, frames, rng.choice([None, frames[-1].name]), ranking)


def rules(phrases):
    return [f"{name}: {' | '.join(map(json.dumps, own))}" for name, own in phrases.items()]


def load(spec, lines, language):
    frames = {
        "frames": {f.name: {k: v for k, v in vars(f).items() if k != "name"} for f in spec.frames},
        "repeatable": "all" if spec.repeatable else [],
        "language": language,
        "rejection": "none",
        "separators": SEPARATOR,
        "ranking": spec.ranking,
    }
    frames |= {"default": spec.default} if spec.default else {}
    return slotnet.load(grammar="\n".join(lines), frames=json.dumps(frames))


def span(parse, slot):
    start, end = (len(parse.text[:offset].split()) for offset in (slot.start, slot.end))
    return Match(slot.name, start, end)


def in_words(parse):
    return [(frame.name, [span(parse, slot) for slot in frame.slots]) for frame in parse.frames]


def cases(seed, ranking):
    rng = random.Random(seed)
    for _ in range(12):
        spec = random_spec(rng, ranking)
        parser = load(spec, rules(spec.phrases), "none")  # So that a repeated word is no stumble.
        for _ in range(15):
            words = rng.choices([*WORDS, "x", "y", "z"], k=rng.randint(0, 8))
            distinct = {repr(parse): parse for parse in Oracle(spec, words).ranked()}
            yield parser, " ".join(words), list(distinct.values()), spec


@pytest.mark.parametrize("ranking", ["slots", "words"])
@pytest.mark.parametrize("seed", range(15))
def test_best_parse_and_runners_up(seed, ranking):
    for parser, text, ranked, spec in cases(seed, ranking):
        best = ranked[0] if ranked else []
        assert in_words(parser.parse(text)) == best, (text, spec)
        parse = parser.parse(text, runners_up=3)
        found = [in_words(runner_up) for runner_up in parse.runners_up]
        assert in_words(parse) == best, (text, spec)
        assert found == ranked[1 : 1 + len(found)], (text, spec)
        if not any(frame.evoked_by for frame in spec.frames):
            assert found == ranked[1:4], (text, spec)


# Disfluent speech. The detector of fragments knows none of these words, nor their cut-offs.

VALUES = ["pepper", "pepperoni", "olive", "cheese", "cheeseburger"]
CARRIERS = ["with", "large", "pepper", "olive"]
EVOKING = ["pizza", "salad"]
MOST_TIES = 16
"""Long runs of one word can be read in more equally good ways than brute force can try."""


def random_speech_domain(rng):
    def phrases(words):
        return sorted({" ".join(rng.choices(words, k=rng.choice([1, 1, 1, 2]))) for _ in range(3)})

    def part():
        """Two parts that may stand in one place share no phrase, so a value has one name."""
        first, second = rng.sample(sorted(parts), 2)
        is_choice = rng.random() < 0.6 and set(parts[first]).isdisjoint(parts[second])
        return (first, second) if is_choice else (first,)

    def carrier():
        return EDITING if rng.random() < 0.05 else rng.choice(CARRIERS)

    parts = {name: phrases(VALUES) for name in ("p0", "p1", "p2")}
    shapes = ["", "", "p", "cp", "cp", "ccp", "pc", "cpp", "cpc", "cpcp"]
    is_evoked = rng.random() < 0.3
    frames = []
    for index in range(rng.randint(1, 2)):
        slots = rng.sample(["s0", "s1", "s2", "s3"], rng.randint(2, 4))
        counting = len(slots) - (rng.random() < 0.3)
        evoking = [EVOKING[index]] if is_evoked else []
        frames.append(FrameSpec(f"f{index}", slots[:counting], slots[counting:], evoking))
    leaves, patterns = {}, {}
    for slot in sorted({slot for frame in frames for slot in frame.slots + frame.fallback}):
        if shape := rng.choice(shapes):
            patterns[slot] = [part() if letter == "p" else carrier() for letter in shape]
        else:
            leaves[slot] = phrases(VALUES + CARRIERS)
    used = {name for items in patterns.values() for i in items if type(i) is tuple for name in i}
    leaves |= {name: parts[name] for name in sorted(used)}
    default = rng.choice([None, frames[-1].name])
    return DomainSpec(leaves, frames, default, repeatable=rng.random() < 0.5, patterns=patterns)


def load_for_speech(spec):
    def written(item):
        return f"({' | '.join(item)})" if type(item) is tuple else json.dumps(item)

    lines = [f"{slot}: {' '.join(map(written, items))}" for slot, items in spec.patterns.items()]
    return load(spec, lines + rules(spec.phrases), "en")


def say(rng, spec, items):
    phrases = (rng.choice(spec.phrases[rng.choice(i)]) if type(i) is tuple else i for i in items)
    return " ".join(phrases).split()


def say_slot(rng, spec, corrects):
    """Say a slot. A correction says some of it again, after all of it or after a start of it."""
    frame = rng.choice(spec.frames)
    slot = rng.choice(frame.slots + frame.fallback)
    items = spec.patterns.get(slot, [(slot,)])
    words = say(rng, spec, items)
    while corrects:
        first = rng.randrange(len(items))
        again = say(rng, spec, items[first : rng.choice([first + 1, len(items)])])
        words = words[: len(words) - (rng.random() < 0.1)]
        words += [EDITING, *[ARTICLE] * (rng.random() < 0.15), *again]
        corrects = rng.random() < 0.15
    return [*frame.evoked_by, *words] if rng.random() < 0.8 else words


def stumble(rng, words, kind):
    place = rng.randrange(len(words))
    word = words[place]
    if kind == "filler":
        inserted = [FILLER]
    elif kind == "repeat":
        inserted = words[place : place + rng.choice([1, 1, 1, 2, 3])]
    elif kind == "marked cut-off":
        inserted = [word.rstrip("-")[:3] + "-"]
    elif kind == "unknown cut-off":
        inserted = [word[:-1]] if word in VALUES else []
    else:
        places = [i for i, word in enumerate(words) if word in ("pepperoni", "cheeseburger")]
        place = rng.choice(places or [0])
        inserted = [words[place][:6]] if places else []
    words[place:place] = inserted


def disfluent_words(rng, spec, kind):
    """One or two slots with this kind of disfluency, and often with others."""
    words = say_slot(rng, spec, kind == "correction" or rng.random() < 0.15)
    if rng.random() < 0.6:
        between = rng.choice([[], [], [], [EDITING], [SEPARATOR], [EDITING, SEPARATOR]])
        words += between + say_slot(rng, spec, False)
    for each in [kind, *rng.choices(KINDS, k=rng.choice([0, 0, 1, 2]))]:
        if each != "correction" and words:
            stumble(rng, words, each)
    return words[:12]


def with_values(parse):
    def values(slots):
        return sorted((*span(parse, slot), slot.value) for slot in slots)

    return [(frame.name, values(frame.slots), values(frame.replaced)) for frame in parse.frames]


def has_repeated_editing(spec, words):
    """The docs leave open whether "no olive no olive" is a repeat or two corrections."""
    hearings = Hearings(spec, words)
    repeats = [skip for skip in hearings.skips.values() if skip.kind == "repeat"]
    return any(skip.start <= edit < skip.end for skip in repeats for edit in hearings.edits)


def has_tie_before_correction(spec, words):
    """The engine corrects only one of such readings, and the docs leave open which."""
    hearings = Hearings(spec, words)
    hearings.best_readings()
    return any(len(readings) > 1 for readings in hearings.interrupted.values())


@pytest.mark.parametrize(
    "text", ["olive uh olive", "with olive no cheese cheese", "with olive no pepper pepperoni"]
)
def test_stumbles_beside_a_filler_or_an_editing_phrase(text):
    phrases = {"s1": ["olive", "large pepper"], "p0": ["olive", "cheese cheese", "pepperoni"]}
    spec = DomainSpec(phrases, [FrameSpec("f0", ["s0", "s1"])], patterns={"s0": ["with", ("p0",)]})
    assert with_values(load_for_speech(spec).parse(text)) in best_parses(spec, text.split())


def speech_cases(seed):
    rng = random.Random(seed)
    for _ in range(10):
        spec = random_speech_domain(rng)
        parser = load_for_speech(spec)
        for kind in KINDS * 4:
            words = disfluent_words(rng, spec, kind)
            if has_repeated_editing(spec, words) or has_tie_before_correction(spec, words):
                continue
            if all(ways_to_settle_ties(spec, words, deaf) <= MOST_TIES for deaf in (None, kind)):
                yield parser, spec, words, kind


@pytest.mark.parametrize("seed", range(6))
def test_best_parse_of_disfluent_speech(seed):
    said, mattered = Counter(), Counter()
    for parser, spec, words, kind in speech_cases(seed):
        parse = parser.parse(" ".join(words))
        if any(doubt.reason == "negated" for doubt in parse.doubts):
            continue  # What "no" rules out is taken from the parse after the search.
        found = with_values(parse)
        assert found in best_parses(spec, words), (" ".join(words), spec)
        said[kind] += 1
        mattered[kind] += found not in best_parses(spec, words, deaf_to=kind)
    assert all(mattered[kind] >= said[kind] / 10 for kind in KINDS), mattered
