"""Every way to call slotnet, on small and large inputs."""

import json
import sys

import slotnet
from benchmarks.measure import SLOTNET, Setting, best_of, header, rate, row, run
from slotnet.cli.formats import FORMATTERS

LARGE = 200_000
FEWER = 5_000
_API = """
import slotnet, sys
parser = slotnet.load("atis")
lines = (line.rstrip() for line in sys.stdin)
"""
_READ = "\n  for frame in parse.frames:\n    for slot in frame.slots: slot.name, slot.value"
PROGRAMS = {
    "`parse`, values read": "for parse in map(parser.parse, lines):" + _READ,
    "`parse_many`, values read": "for parse in parser.parse_many(lines):" + _READ,
    "`parse_many`, `to_dict`": "for parse in parser.parse_many(lines): parse.to_dict()",
    "`parse_many`, 3 runners-up": "for parse in parser.parse_many(lines, runners_up=3):" + _READ,
}


def startup(setting: Setting) -> None:
    slotnet.load("atis")
    lark, ours = best_of(
        15,
        lambda: run([sys.executable, "-c", "import lark"]).wall,
        lambda: run([SLOTNET, "parse", "atis", "flights from boston to denver"]).wall,
    )
    header("`import lark`", "One sentence, warm cache", "Ratio")
    row(f"{lark * 1000:.0f} ms", f"{ours * 1000:.0f} ms", f"{ours / lark:.2f}")


def every_interface(setting: Setting) -> None:
    slotnet.load("atis")
    labelled = setting.records("data/atis/dev.jsonl")
    texts, records = [one["text"] for one in labelled], list(map(json.dumps, labelled))
    parse = [SLOTNET, "parse", "atis"]
    cases = [
        (name, [sys.executable, "-c", _API + code], texts, LARGE) for name, code in PROGRAMS.items()
    ]
    cases += [(f"`--format {name}`", [*parse, "-f", name], texts, LARGE) for name in FORMATTERS]
    cases += [
        ("`--input-format jsonl`", [*parse, "--input-format", "jsonl"], records, LARGE),
        ("`--format tree`", [*parse, "-f", "tree"], texts, FEWER),
        ("`slotnet eval`", [SLOTNET, "eval", "atis", "/dev/stdin"], records, 10 * FEWER),
    ]
    header("Interface", "One line, ms", "Lines", "Lines/s", "Time against the first", "Peak MiB")
    first = None
    for name, command, lines, count in cases:
        one = min(run(command, setting.write_lines(lines, 1)).cpu for _ in range(3))
        many = min(run(command, setting.write_lines(lines, count)) for _ in range(2))
        each = (many.cpu - one) / count
        first = first or each
        row(
            name,
            f"{one * 1000:.0f}",
            f"{count:,}",
            rate(each),
            f"{each / first:.1f}x",
            f"{many.peak_mib:.0f}",
        )


def jobs(setting: Setting) -> None:
    count = 5 * LARGE
    lines = setting.write_lines(setting.atis_sentences(), count)
    slotnet.load("atis")
    timers = [lambda n=n: run([SLOTNET, "parse", "atis", "--jobs", n], lines).wall for n in (1, 2)]
    one, two = best_of(2, *timers)
    header("Lines", "One job", "Two jobs", "Ratio")
    row(f"{count:,}", f"{one:.1f} s", f"{two:.1f} s", f"{one / two:.2f}x")


def constant_memory(setting: Setting) -> None:
    slotnet.load("atis")
    texts = setting.atis_sentences()
    header("Lines", "Peak MiB")
    for count in 100_000, 1_000_000, 10_000_000:
        # Ever new words, so that nothing which remembers words can grow unseen.
        with (setting.scratch / "input.txt").open("w") as file:
            file.writelines(f"{texts[n % len(texts)]} w{n // 8}\n" for n in range(count))
        row(
            f"{count:,}",
            f"{run([SLOTNET, 'parse', 'atis'], setting.scratch / 'input.txt').peak_mib:.0f}",
        )
