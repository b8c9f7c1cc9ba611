"""Timings, as ratios measured side by side in one run. docs/measurements.md gives the method."""
