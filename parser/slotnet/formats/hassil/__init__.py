"""Convert the grammars of Home Assistant, in the format of hassil, to a domain."""
