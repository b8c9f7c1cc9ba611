"""slotnet beside the original Phoenix: the same results, and how much sooner."""

import random
import re
import shutil
import subprocess
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from string import ascii_lowercase

import slotnet
from benchmarks.measure import SLOTNET, Setting, best_of, header, parsing, rate, row, run
from slotnet.phoenix.output import format_parses

GRAMMARS = ("travel", "example", "meetingline")
PROCESS_LINES = 200_000
API_LINES = 20_000


def _answered(setting: Setting, name: str) -> list[dict]:
    """The original's output, for the lines on which it does not crash."""
    return [
        one for one in setting.records(f"phoenix/{name}.expected.jsonl") if not one.get("crashed")
    ]


def _printed(parse: slotnet.Parse, extract: bool) -> list[str]:
    return [line.rstrip() for line in format_parses([parse], extract).splitlines()[1:-2]]


def _slots_and_words(lines: list[str]) -> list[list[str]]:
    return [re.sub(r" (\[\S+\]|[()])", "", line).split() for line in lines]


def agreement(setting: Setting) -> None:
    header("Grammar", "Lines", "Frames, slots, words", "Extract", "Tree", "Its first parse")
    for name in GRAMMARS:
        parser = slotnet.load(setting.imported(name))
        records = _answered(setting, name)
        same = Counter()
        for record in records:
            parse = parser.parse(record["text"])
            tree, trees = _printed(parse, False), record["parses"] or [[]]
            same["slots"] += _slots_and_words(tree) in map(_slots_and_words, trees)
            same["extract"] += _printed(parse, True) in (record["extracts"] or [[]])
            same["tree"] += tree in trees
            same["first"] += tree == trees[0]
        row(name, f"{len(records):,}", *(f"{count / len(records):.2%}" for count in same.values()))


def _prepare_grammar(setting: Setting, name: str) -> Path:
    """Put a grammar in the form that the original reads, with its own grammar compiler."""
    source, folder = setting.data / "phoenix" / name, setting.scratch / "original" / name
    shutil.copytree(source, folder, copy_function=shutil.copyfile)
    folder.chmod(0o755)
    rules = "\n".join(path.read_text() for path in sorted(source.rglob("*.gra")))
    (folder / "all.gra").write_text(re.sub(r"(?m)^\[", ";\n[", rules) + "\n;\n")
    (folder / "nets").write_text("\n".join(re.findall(r"(?m)^\[(\S+)\]", rules)))
    if (source / "forms").exists():
        forms = (source / "forms").read_text()
        (folder / "frames").write_text(re.sub("%%.*", "", forms).replace("FUNCTION:", "FRAME:"))
    for tool in (
        ["compile_grammar", "-g", ".", "-f", "all"],
        ["concept_leaf", "-grammar", "all.net"],
    ):
        run([setting.original / tool[0], *tool[1:]], cwd=folder, ok=(0, 1))
    return folder


def speed(setting: Setting) -> None:
    if not setting.original:
        print("Skipped: give --original.")
        return
    header("Grammar", "Measure", "Original, lines/s", "slotnet, lines/s", "Ratio")
    for name in GRAMMARS:
        for measure, (theirs, ours) in _time_both(setting, name).items():
            row(name, measure, rate(theirs), rate(ours), f"{theirs / ours:.1f}x")
            setting.speedups[f"C Phoenix, {name}: {measure}"] = theirs / ours


def _with_new_words(texts: list[str], count: int) -> list[str]:
    """Lines that go round the texts, each with a word somewhere that no other line has."""
    rng = random.Random(0)
    lines = []
    for text in islice(cycle(texts), count):
        words = text.split()
        words.insert(rng.randint(0, len(words)), "".join(rng.choices(ascii_lowercase, k=8)))
        lines.append(" ".join(words))
    return lines


def _time_both(setting: Setting, name: str) -> dict[str, list[float]]:
    folder, domain = _prepare_grammar(setting, name), setting.imported(name)
    texts = [record["text"] for record in _answered(setting, name)]
    texts *= round(API_LINES / len(texts))
    original = [setting.original / "parse_text", "-dir", ".", "-grammar", "all.net", "-MAX_PARSES"]

    def time_original(lines: Path | None, *options: str) -> float:
        return run([*original, *options], lines, folder, ok=(1,)).cpu

    few = setting.write_lines(texts, len(texts), "few.txt")
    with few.open("rb") as lines:
        output = subprocess.run(
            [*original, "1"], stdin=lines, cwd=folder, capture_output=True
        ).stdout
    if output.count(b"PARSE_0:") + output.count(b"No parse") != len(texts):
        raise SystemExit(f"the original did not answer every line of {name}")
    silent = "0", "-verbose", "0"
    parse_only, loading, api = best_of(
        5,
        lambda: time_original(few, *silent) / len(texts),
        lambda: time_original(None, *silent) / len(texts),
        parsing(slotnet.load(domain), texts),
    )
    many = setting.write_lines(_with_new_words(texts, PROCESS_LINES), PROCESS_LINES)
    whole = best_of(
        2,
        lambda: time_original(many, "1") / PROCESS_LINES,
        lambda: run([SLOTNET, "parse", domain, "--format", "phoenix"], many).cpu / PROCESS_LINES,
    )
    return {"Python API": [parse_only - loading, api], "whole process": whole}
