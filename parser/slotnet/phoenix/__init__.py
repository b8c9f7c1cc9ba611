"""Import the grammars of the original Phoenix parser, and print parses as it does."""
