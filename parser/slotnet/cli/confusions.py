"""`slotnet suggest --confusions`."""

from __future__ import annotations

from pathlib import Path

import slotnet
from slotnet.cli.showing.page import counted
from slotnet.cli.terminal import complain
from slotnet.cli.training import check_output, shown_progress
from slotnet.corpora.reading import read_utterances
from slotnet.errors import InputError
from slotnet.grammar.confusion_file import confusions_text
from slotnet.support.writing import write_new


def write_confusions(
    domain: str, language: str | None, file: str, out: str, overwrite: bool
) -> None:
    """Learn them from the transcripts and hypotheses in `file`."""
    from slotnet.learning.confusions import learn_confusions

    # Loading comes first, since `out` may be the domain's present table, which is no input.
    parser = slotnet.load(domain, language=language)
    check_output(out, overwrite, file)
    examples = read_utterances(file)
    with shown_progress(file) as update:
        confusions = learn_confusions(parser, examples, on_progress=update)
    if not confusions:
        utterances = counted(len(examples), "utterance")
        raise InputError(f"{file}: in {utterances}, no phrase comes often enough to be weighed")
    write_new(Path(out), confusions_text(confusions).encode(), overwrite)
    complain(f"wrote {out}, with {counted(len(confusions), 'confusion')}")
    complain(f"to use it, add to the frames file: nbest: {{confusions: {Path(out).name}}}")
