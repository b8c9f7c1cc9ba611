"""Print the templates that fit an utterance, or nearly do."""

from slotnet.cli.showing.page import say, where
from slotnet.cli.showing.reasons import attempt, summary
from slotnet.workbench.templates import WhyTemplates

_SHOWN_FITS = 6


def templates(answer: WhyTemplates) -> None:
    rejection = answer.parse.rejection
    say((summary(answer.parse) if rejection is None else f"no frames: {rejection.reason}", "bold"))
    for fit in answer.fits[:_SHOWN_FITS]:
        place = f" ({where(fit.place)})", "dim"
        say((f"{fit.frame}: {fit.template}", "bold"), place, " reads all the words.", indent=2)
        if fit.loss is not None:
            say((f"But {fit.loss}.", "yellow"), indent=4)
    if len(answer.fits) > _SHOWN_FITS:
        say((f"{len(answer.fits) - _SHOWN_FITS} more do; --format json gives all", "dim"), indent=2)
    for one in answer.nearest:
        attempt(one)
    if answer.parse.frames and not (answer.fits or answer.nearest):
        say("A template reads the words that the correction leaves.", indent=2)
    elif not (answer.fits or answer.nearest):
        say("No template can start at the first word.", indent=2)
