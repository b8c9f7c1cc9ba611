"""Typed values: their types, the functions that formulas call, and their forms in JSON."""
