"""Derive a language's common rules and its language file from Unicode's CLDR."""
