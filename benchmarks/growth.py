"""How time grows with the utterance, the grammar and the word list."""

import random
from itertools import cycle, islice

import hassil

import slotnet
from benchmarks.measure import Setting, best_of, cpu_seconds, header, parsing, rate, row

LENGTHS = (10, 100, 1_000, 10_000)
WORDS = 100_000


def long_utterances(setting: Setting) -> None:
    words = list(islice(cycle(" ".join(setting.atis_sentences()).split()), WORDS))
    cuts = [[" ".join(words[i : i + n]) for i in range(0, WORDS, n)] for n in LENGTHS]
    header("µs a word", *(f"{n:,} words" for n in LENGTHS), "Slowest / fastest")
    for name, domain in ("travel", setting.imported("travel")), ("ATIS", "atis"):
        parser = slotnet.load(domain)
        times = best_of(5, *(parsing(parser, texts) for texts in cuts))
        each = [seconds / n * 1e6 for seconds, n in zip(times, LENGTHS, strict=True)]
        row(name, *(f"{time:.2f}" for time in each), f"{max(each) / min(each):.2f}")


def _word(rng: random.Random) -> str:
    return "".join(
        rng.choice("bdfgklmnprstv") + rng.choice("aeiou") for _ in range(rng.randint(2, 4))
    )


def _random_grammar(alternatives: int, per_rule: int) -> tuple[str, str]:
    """Rules of words, optional words and calls to earlier rules, and a frames file for them."""
    rng = random.Random(0)
    words = [_word(rng) for _ in range(alternatives // 3)]
    rules = alternatives // per_rule

    def item(rule: int) -> str:
        atom = (
            f"r{rng.randrange(rule)}" if rule and rng.random() < 0.2 else f'"{rng.choice(words)}"'
        )
        return atom + "?" * (rng.random() < 0.2)

    def alternative(rule: int) -> str:
        return " ".join(item(rule) for _ in range(rng.randint(1, 5)))

    lines = [
        f"r{r}: " + "\n | ".join(alternative(r) for _ in range(per_rule)) for r in range(rules)
    ]
    slots = [f"s{s}: " + " | ".join(f"r{r}" for r in range(s, rules, 100)) for s in range(100)]
    frames = (
        f"grammar: big.lark\nframes: {{f: {{slots: [{', '.join(f's{s}' for s in range(100))}]}}}}"
    )
    return "\n".join(lines + slots), frames


def many_rules(setting: Setting) -> None:
    slotnet.load("atis", cache=False)  # Imports the compiler.
    header("Alternatives", "In each rule", "Compile", "Load from the cache")
    for per_rule in 10, 1:
        for alternatives in 13_000, 130_000:
            grammar, frames = _random_grammar(alternatives, per_rule)
            setting.write("big.lark", grammar)
            path = setting.write("big.yaml", frames)
            cold = cpu_seconds(lambda path=path: slotnet.load(path))
            warm = min(
                cpu_seconds(lambda path=path: slotnet.load(path).parse("")) for _ in range(3)
            )
            row(f"{alternatives:,}", per_rule, f"{cold:.2f} s", f"{warm * 1000:.0f} ms")


def long_lists(setting: Setting) -> None:
    rng = random.Random(0)
    first_names = [_word(rng).title() for _ in range(5_000)]
    names = [f"{rng.choice(first_names)} {_word(rng).title()}" for _ in range(100_000)]
    setting.write("calls.lark", '%declare NAME\ncallee: "call" NAME\nwhen: "tomorrow" | "now"')

    def domain(file: str, lines: list[str]) -> str:
        setting.write(file, "\n".join(lines))
        frames = (
            "grammar: calls.lark\nframes: {f: {slots: [callee, when]}}\nlists: {NAME: " + file + "}"
        )
        return str(setting.write(f"{file}.yaml", frames))

    def load_hassil() -> None:
        intents = {"language": "en", "intents": {"f": {"data": [{"sentences": ["call {name}"]}]}}}
        entries = hassil.TextSlotList.from_strings(names, allow_template=False)
        found = hassil.recognize(
            f"call {names[0]}", hassil.Intents.from_dict(intents), {"name": entries}
        )
        assert found.entities["name"].value == names[0]

    def load(path: str, cache: bool) -> None:
        found = slotnet.load(path, cache=cache).parse(f"call {names[0]}")
        assert found.frames[0].slots[0].value == names[0]

    text, table = domain("names.txt", names), domain("names.csv", ["name", *names])
    loads = {
        "hassil": load_hassil,
        "slotnet, text file": lambda: load(text, False),
        "slotnet, CSV file": lambda: load(table, False),
        "slotnet, from the cache": lambda: load(text, True),
    }
    times = best_of(3, *(lambda work=work: cpu_seconds(work) for work in loads.values()))
    header("100,000 names, to the first parse", "Time", "Against hassil")
    for name, seconds in zip(loads, times, strict=True):
        row(name, f"{seconds:.2f} s", f"{seconds / times[0]:.2f}")
    print()
    _compare_parsing(slotnet.load(domain("few.txt", names[:100])), slotnet.load(text), names)


def _compare_parsing(short: slotnet.Parser, long: slotnet.Parser, names: list[str]) -> None:
    def calls(callees: list[str]) -> list[str]:
        return [f"please call {name} tomorrow" for name in islice(cycle(callees), 20_000)]

    few, many = calls(names[:100]), calls(names[::5])
    times = best_of(7, parsing(short, few), parsing(long, few), parsing(long, many))
    header("List", "Names that are said", "Utterances/s", "Time against the first")
    for (size, said), seconds in zip(
        [(100, 100), (100_000, 100), (100_000, 20_000)], times, strict=True
    ):
        row(f"{size:,}", f"{said:,}", rate(seconds), f"{seconds / times[0]:.2f}x")
