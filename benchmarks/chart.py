"""Draw the speed-ups as bars."""

from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure


def draw_speedups(speedups: dict[str, float], path: Path) -> None:
    figure = Figure(figsize=(7.5, 1 + 0.35 * len(speedups)), layout="constrained")
    axes = figure.subplots()
    colours = ["#1f6f8b" if name.startswith("C ") else "#99a8b2" for name in speedups]
    bars = axes.barh(list(speedups), list(speedups.values()), color=colours)
    axes.bar_label(
        bars, [f"{ratio:.{int(ratio < 30)}f}x" for ratio in speedups.values()], padding=3
    )
    axes.invert_yaxis()
    axes.set(xscale="log", xlim=(1, 2 * max(speedups.values())))
    axes.set_xlabel("How many times as fast slotnet is, in CPU time (log scale)")
    axes.xaxis.set_major_formatter("{x:g}x")
    axes.spines[["top", "right"]].set_visible(False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "slotnet"}):
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
