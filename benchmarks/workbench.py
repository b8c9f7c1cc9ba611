"""The linguist's tools, as whole commands and from a save to the next parse."""

import subprocess
import time

from benchmarks.measure import SLOTNET, Setting, best_of, header, row, run


def save_to_parse(setting: Setting) -> float:
    """The wall time from saving a file of the ATIS grammar to the REPL's answer."""
    domain = setting.write("edited.yaml", "{extends: atis, grammar: edited.lark}")
    grammar = setting.write("edited.lark", "")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    times = []
    with subprocess.Popen([SLOTNET, "repl", domain], **pipes) as repl:
        for city in "reno", "atlantis", "gondor", "narnia", "lilliput":
            start = time.perf_counter()
            grammar.write_text(f'%import atis.places (city_name)\n%extend city_name: "{city}"\n')
            repl.stdin.write(f"to {city}\n")
            while "city_name = " not in repl.stdout.readline():
                assert repl.poll() is None
            times.append(time.perf_counter() - start)
        repl.stdin.close()
    return max(times[1:])  # The first includes start-up.


def tools(setting: Setting) -> None:
    sentences = setting.atis_sentences()
    longest = max(sentences, key=len)
    corpus = setting.write_lines(sentences, 50_000)
    travel = setting.imported("travel")
    commands = {
        "`why`, the longest sentence": ["why", "atis", longest],
        "`why-not`": ["why-not", "atis", "return_time", longest],
        "`check`": ["check", "atis"],
        "`check`, on the Phoenix travel grammar": ["check", travel],
        "`test`": ["test", "atis"],
        "`draw rules`, as SVG": ["draw", "atis", "rules", "-f", "svg"],
        "`sample`, 5,000 sentences": ["sample", "atis", "-n", 5000],
        "`coverage`, 50,000 lines": ["coverage", "atis", corpus],
        "`diff`, 50,000 lines": ["diff", "atis", "atis", corpus],
    }
    header("On ATIS", "Wall time, s", "Time against a cached `parse` of one line")
    for name, arguments in commands.items():
        timers = [[SLOTNET, "parse", "atis", longest], [SLOTNET, *arguments]]
        parse, tool = best_of(2, *(lambda one=one: run(one).wall for one in timers))
        row(name, f"{tool:.2f}", f"{tool / parse:.0f}x")
    seconds = save_to_parse(setting)
    row("`repl`, from a save to the next parse", f"{seconds:.2f}", f"{seconds / parse:.0f}x")
