"""Draw compare.py's results. Usage: chart.py OUTPUT.svg TITLE=RESULT.json ..."""

import json
import sys
from pathlib import Path

import matplotlib

matplotlib.use("svg")
from matplotlib import pyplot


def draw(axes, title, result):
    rows = sorted(result["engines"], key=lambda row: -row["median"])
    colours = ["#d9480f" if row["engine"].startswith("hammer-edge") else "#868e96" for row in rows]
    bars = axes.barh([row["engine"] for row in rows], [row["median"] for row in rows], color=colours)
    axes.bar_label(bars, [f"{row['median']:,.0f} ms, {row['exact']:.0%} right" for row in rows], padding=4)
    axes.set_title(f"{title}: {result['requests']} requests", loc="left", fontweight="bold")
    axes.set_xlim(0, rows[0]["median"] * 1.35)
    axes.set_xticks([])
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


if __name__ == "__main__":
    results = {title: json.loads(Path(path).read_text()) for title, path in (pair.split("=") for pair in sys.argv[2:])}
    pyplot.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "chart", "font.size": 10}
    figure, panels = pyplot.subplots(
        len(results), figsize=(7.5, 2.2 * len(results)), layout="constrained", squeeze=False
    )
    for (axes,), (title, result) in zip(panels, results.items(), strict=True):
        draw(axes, title, result)
    machine = f"{result['cpu']} ({', '.join(result['features'])}), {result['threads']} threads"
    figure.supxlabel(f"Median time to a call, tools cached. {machine}.", fontsize=9)
    figure.savefig(sys.argv[1], metadata={"Date": None, "Creator": None})
