"""Nets over the lattice."""
