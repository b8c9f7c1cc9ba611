"""Timings, as ratios measured side by side in one run. docs/performance.md gives the method."""
