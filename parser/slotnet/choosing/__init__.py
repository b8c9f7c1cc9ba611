"""Between the parses of several hypotheses, methods or domains."""
