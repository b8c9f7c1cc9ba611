"""Print the workbench's results for people. A `Result` names one of these."""

from slotnet.cli.showing.charts import chart, trace
from slotnet.cli.showing.corpora import coverage, diff, tests
from slotnet.cli.showing.reasons import tried, why, why_not
from slotnet.cli.showing.sources import findings, rules, uses
from slotnet.cli.showing.templates import templates

__all__ = [
    "chart",
    "coverage",
    "diff",
    "findings",
    "rules",
    "templates",
    "tests",
    "trace",
    "tried",
    "uses",
    "why",
    "why_not",
]
