"""The linguist's tools. Each gives plain objects, which `as_plain` makes ready for JSON."""

from slotnet.corpora.reading import read_utterances
from slotnet.workbench.bench import Bench
from slotnet.workbench.charting import chart
from slotnet.workbench.checking import check
from slotnet.workbench.comparing import diff
from slotnet.workbench.covering import coverage
from slotnet.workbench.dot import to_svg
from slotnet.workbench.explaining import why
from slotnet.workbench.finding import show_rule, try_rule, uses
from slotnet.workbench.pictures import draw_net, draw_parse, draw_rules
from slotnet.workbench.plain import as_plain
from slotnet.workbench.sampling import sample
from slotnet.workbench.suites import accept, run_suite, save_test
from slotnet.workbench.templates import why_templates
from slotnet.workbench.tracing import trace
from slotnet.workbench.why_not import why_not

__all__ = [
    "Bench",
    "accept",
    "as_plain",
    "chart",
    "check",
    "coverage",
    "diff",
    "draw_net",
    "draw_parse",
    "draw_rules",
    "read_utterances",
    "run_suite",
    "sample",
    "save_test",
    "show_rule",
    "to_svg",
    "trace",
    "try_rule",
    "uses",
    "why",
    "why_not",
    "why_templates",
]
