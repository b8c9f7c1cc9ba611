"""Matches to the best parse."""
