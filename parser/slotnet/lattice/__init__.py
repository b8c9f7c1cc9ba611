"""Any input to edges: the words of an utterance, and every other way to hear it."""
