"""The W3C's tests of SRGS, and exported grammars in PocketSphinx."""

import html
import re
from functools import partial
from pathlib import Path

import slotnet
from benchmarks.measure import Setting, cpu_seconds, header, row
from slotnet.formats.standards.documents import read_source
from slotnet.formats.standards.exporting import export_jsgf
from slotnet.formats.standards.importing import import_srgs
from slotnet.support.bundled import domain_names

# Many of the files are faulty on purpose, so their inputs cannot be taken from a reader.
_META = re.compile(r"""["'](in|out)\.(\d+)["']\s*(?:is|content\s*=)\s*(["'])(.*?)\3""", re.DOTALL)


def cases(path: Path) -> list[tuple[str, bool]]:
    """Each input of a file comes with whether the suite wants it accepted."""
    text = read_source(path, None, []).text
    found = {(kind, number): content for kind, number, _, content in _META.findall(text)}
    return [
        (html.unescape(content), found["out", number].strip() != "REJECT")
        for (kind, number), content in found.items()
        if kind == "in"
    ]


def conformance(setting: Setting) -> None:
    """A grammar that is refused rejects all its inputs."""
    files = sorted(setting.data.glob("srgs/**/*.gr*"))
    count, misses = 0, []
    for number, path in enumerate(files):
        out, parser, refusal = setting.scratch / f"srgs-{number}", None, ""
        try:
            import_srgs(path, out)
            parser = slotnet.load(out, cache=False)
        except slotnet.GrammarError as error:
            refusal = f"refused: {error.message}"
        for text, is_wanted in cases(path):
            count += 1
            if is_wanted != bool(parser and parser.parse(text, method="precise").frames):
                misses.append(
                    (path.name, text, refusal or ("rejected" if is_wanted else "accepted"))
                )
    print(
        f"{count - len(misses)} of {count} inputs, in {len(files)} files, are as the suite says.\n"
    )
    header("File", "Input", "Result")
    for miss in misses:
        row(*miss)


def exports(setting: Setting) -> None:
    import pocketsphinx

    header("Domain", "JSGF, kB", "Export, CPU s", "PocketSphinx loads it, CPU s")
    for name in domain_names():
        seconds = cpu_seconds(partial(export_jsgf, name))
        file = setting.write(f"{name}.jsgf", export_jsgf(name).text)
        loading = cpu_seconds(partial(pocketsphinx.Decoder, jsgf=str(file), loglevel="FATAL"))
        row(name, file.stat().st_size // 1000, f"{seconds:.1f}", f"{loading:.1f}")
