"""Other formats of grammars and labels, in and out."""
