"""Spanish alarms and timers into English: speed, automatic measures, and sheets for graders."""

import json
import re
import shutil
from functools import partial
from pathlib import Path

import slotnet
from benchmarks import listening, voices
from benchmarks.measure import SLOTNET, Setting, best_of, cpu_seconds, header, rate, row, run
from slotnet.listening.audio import RATE
from slotnet.translation import Translator, measure, read_samples, write_sheet
from slotnet.translation.samples import METHODS

SHEETS = Path("grading")
"""Kept after the run, for graders to fill in."""
LINES = 50_000
VOICES = ("es", "es-419")


def held_out(setting: Setting) -> dict[str, list[dict]]:
    """The sentences that were not read while the grammar was written.

    They are the odd lines of the parallel set and every fifth of the Spanish one, counted from 0,
    less those that occur in the rest too.
    """
    parallel = setting.records("data/alarms/parallel.dev.jsonl")
    spanish = setting.records("data/alarms/es.train.jsonl")
    read = [one["es"] for one in parallel[::2]]
    read += [one["text"] for number, one in enumerate(spanish) if number % 5 != 4]
    seen = set(map(_bare, read))
    parts = {
        "parallel": [{"text": one["es"], "reference": one["en"]} for one in parallel[1::2]],
        "spanish": [{"text": one["text"]} for one in spanish[4::5]],
    }
    return {
        name: [one for one in part if _bare(one["text"]) not in seen]
        for name, part in parts.items()
    }


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def speed(setting: Setting) -> None:
    texts = [one["text"] for part in held_out(setting).values() for one in part]
    translator = Translator("scheduling", "es", "en")

    def translate(method: str) -> None:
        for text in texts * 10:
            translator.translate(text, method=method)

    header("Interface", "Utterances/s")
    for method in METHODS:
        (seconds,) = best_of(5, partial(cpu_seconds, partial(translate, method)))
        row(f"Python, {method}", rate(seconds / (10 * len(texts))))
    command = [SLOTNET, "translate", "scheduling", "--from", "es", "--to", "en", "-i"]
    command.append(setting.write_lines(texts, LINES))
    for form in "text", "json":
        (seconds,) = best_of(3, lambda form=form: run([*command, "-f", form]).cpu)
        row(f"The whole process, {form}", rate(seconds / LINES))


def written(setting: Setting) -> None:
    for name, records in held_out(setting).items():
        judge(records, f"{name}-text", "text")


def spoken(setting: Setting) -> None:
    if not shutil.which("espeak-ng"):
        print("This section needs espeak-ng.")
        return
    for name, records in held_out(setting).items():
        judge(recognised(records, SHEETS / f"{name}-heard.jsonl"), f"{name}-speech", "nbest")


def recognised(records: list[dict], kept: Path) -> list[dict]:
    """Whisper takes seconds for each sentence, so what it heard is kept for the next run."""
    if not kept.exists():
        listener = listening.listener(slotnet.load("scheduling", language="es"))
        heard = ""
        for number, record in enumerate(records):
            sound = voices.by_espeak(as_written(record["text"]), VOICES[number % len(VOICES)])
            nbest = [{"text": listener.listen(sound, rate=RATE).text, "score": 0}]
            heard += json.dumps({**record, "nbest": nbest}) + "\n"
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(heard, encoding="utf-8")
    return [json.loads(line) for line in kept.read_text(encoding="utf-8").splitlines()]


def as_written(text: str) -> str:
    """Undo the corpus's tokenising, or "7 : 30" would be spoken as seven, colon, thirty."""
    text = re.sub(r"(?<=\d) : (?=\d)", ":", text)
    text = re.sub(r"(?<![^\W\d])([ap]) ?\. ?m\b ?\.?", r" \1m", text, flags=re.IGNORECASE)
    text = re.sub(r"(?<=\d):00(?!\d)", "", text)
    text = re.sub(r"\b0?(\d\d?):0?(\d\d?)", r"\1 y \2", text)
    text = re.sub(r"(?<=\d) *([ap])m\b", r" \1 eme", text, flags=re.IGNORECASE)
    return re.sub(r" ([,.?!:])", r"\1", re.sub(r"\b0(?=\d)", "", text))


def judge(records: list[dict], name: str, use: str) -> None:
    """Write the sheet, unless a grader may have begun on it, and print the automatic measures."""
    SHEETS.mkdir(exist_ok=True)
    source, sheet = SHEETS / f"{name}.jsonl", SHEETS / f"{name}.csv"
    source.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    translator = Translator("scheduling", "es", "en")
    samples = read_samples(source, "es", "en", use)
    if sheet.exists():
        print(f"{sheet} is there already, and was left as it is.\n")
    else:
        rows = write_sheet(translator, samples, sheet)
        print(f"{sheet}: {len(samples)} utterances in {rows} rows.\n")
    if samples[0].reference:
        header("Method", "Utterances", "Translated", "Same frames", "Same slots", "Slot F1", "chrF")
        for method, count, *shares in measure(translator, slotnet.load("scheduling"), samples):
            row(method, count, *(f"{share:.1f}" for share in shares))
        print()
