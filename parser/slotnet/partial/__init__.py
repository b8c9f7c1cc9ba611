"""Input that may go on: the words that can come next, and the parse so far."""
