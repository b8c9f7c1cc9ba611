"""Time slotnet: python -m benchmarks --data FOLDER [--original FOLDER] [SECTION...]"""

import argparse
import gc
import os
import tempfile
from pathlib import Path

import slotnet
from benchmarks import (
    domains,
    editor,
    fragments,
    growth,
    hassil_samples,
    home_assistant,
    interfaces,
    learning,
    listening,
    original,
    partial_input,
    peers,
    routing,
    speech,
    standards,
    timbl,
    translation,
    travel,
    values,
    workbench,
)
from benchmarks.measure import Setting
from slotnet.support.telemetry import turn_off_telemetry

SECTIONS = {
    "agreement": original.agreement,
    "original": original.speed,
    "crf": peers.crf,
    "peers": peers.grammar_peers,
    "hassil": home_assistant.agreement,
    "hassil-sampled": hassil_samples.agreement,
    "hassil-off-topic": home_assistant.off_topic,
    "hassil-speed": home_assistant.speed,
    "hassil-loading": home_assistant.loading,
    "coffee": listening.coffee,
    "synthesised": listening.synthesised,
    "not-said": listening.rejection,
    "listening-speed": listening.speed,
    "srgs": standards.conformance,
    "jsgf": standards.exports,
    "startup": interfaces.startup,
    "interfaces": interfaces.every_interface,
    "jobs": interfaces.jobs,
    "memory": interfaces.constant_memory,
    "utterances": growth.long_utterances,
    "stream": partial_input.added_words,
    "rules": growth.many_rules,
    "lists": growth.long_lists,
    "disfluency": speech.disfluency,
    "cut-offs": speech.unmarked_cut_offs,
    "fragments": fragments.detectors,
    "timbl": timbl.agreement,
    "clinc": domains.clinc,
    "few-examples": domains.few_examples,
    "nbest": speech.nbest,
    "graphs": speech.graphs,
    "open": speech.open_slots,
    "rejection": routing.rejection,
    "routing": routing.routing,
    "routed": routing.cost,
    "flights": travel.speed,
    "values": values.accuracy,
    "value-peers": values.speed,
    "workbench": workbench.tools,
    "editor": editor.speed,
    "translate": translation.speed,
    "grading": translation.written,
    "grading-speech": translation.spoken,
    "learning": learning.whole_corpora,
    "curve": learning.curve,
    "nested": learning.nested,
}


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("sections", nargs="*", help=f"any of: {', '.join(SECTIONS)}")
    arguments.add_argument("--data", type=Path, required=True, help="holds data/atis and phoenix/")
    arguments.add_argument("--original", type=Path, help="holds the original Phoenix's programs")
    arguments.add_argument("--chart", type=Path, help="draw the speed-ups to this file")
    options = arguments.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        arguments.error(f"no section named {', '.join(sorted(unknown))}")
    if not (options.data / "data/atis").is_dir():
        arguments.error(f"{options.data} has no data/atis")
    if not slotnet.COMPILED:
        arguments.error("the search is not compiled; run make")
    turn_off_telemetry()  # The programs that the sections start inherit this.
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SLOTNET_CACHE"] = str(Path(scratch, "cache"))
        programs = options.original and options.original.absolute()
        setting = Setting(options.data.absolute(), programs, Path(scratch))
        for name in options.sections or SECTIONS:
            print(f"\n## {name}\n", flush=True)
            SECTIONS[name](setting)
            gc.collect()
            gc.freeze()  # What a section keeps must not slow the collections of the next.
    if options.chart:
        from benchmarks.chart import draw_speedups

        draw_speedups(setting.speedups, options.chart)


main()
