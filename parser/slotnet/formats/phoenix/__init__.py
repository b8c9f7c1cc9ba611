"""The original Phoenix's grammar and frames files."""
