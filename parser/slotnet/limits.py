"""The sizes past which slotnet refuses. docs/limits.md explains each."""

# An utterance
MAX_CHARACTERS = 1_000_000
MAX_WORDS = 50_000
MAX_CHART_STEPS = 40_000_000
MAX_PATTERN_WORD = 256

# The search
MAX_HYPOTHESES = 96
MAX_RUNNERS_UP = 50

# A grammar
MAX_NESTING = 50
MAX_ARCS = 5_000_000
MAX_TEMPLATE_USES = 20_000
MAX_PATTERN_LENGTH = 100_000
