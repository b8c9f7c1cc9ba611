"""Options that several commands share."""

import click

from slotnet.choosing.sources import USES
from slotnet.corpora.formats import BY_NAME
from slotnet.search.options import METHODS

use_option = click.option(
    "--use",
    type=click.Choice(USES, case_sensitive=False),
    default="text",
    show_default=True,
    help="What to parse of a JSON line that has both a 'text' and an 'nbest' list.",
)
now_option = click.option(
    "--now",
    metavar="TIME",
    help="Count relative dates from this time, such as 2031-05-06T09:30.  [default: the clock]",
)
method_option = click.option(
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    help="The parser: combined takes the precise parse where it is Good.  [default: combined]",
)
frame_option = click.option(
    "--frame",
    "frames",
    metavar="NAME",
    multiple=True,
    help="Look only for this frame; may be repeated.",
)
expect_option = click.option(
    "--expect",
    metavar="SLOT",
    multiple=True,
    help="Read a bare answer as this slot; may be repeated.",
)
input_option = click.option(
    "--input",
    "-i",
    "input_path",
    metavar="FILE",
    type=click.Path(allow_dash=True, readable=False),
    help="Read a file with an utterance a line, or any corpus that eval reads.",
)
language_option = click.option(
    "--language",
    "-l",
    metavar="CODE",
    help="Use the domain in this language, such as es.  [default: its own]",
)
router_option = click.option(
    "--router",
    metavar="MODEL",
    help="Score the domains by this model of `slotnet domains`.  [default: by their grammars]",
)
input_format_option = click.option(
    "--input-format",
    type=click.Choice(list(BY_NAME), case_sensitive=False),
    help="jsonl: each line has a 'text', an 'nbest', a 'graph' or 'words'."
    "  [default: by its ending and first lines]",
)
