"""A comparison as a picture: a dot for each share, on a line that is its 95% interval."""

import io
import textwrap
from collections.abc import Sequence

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from president.bots.simulation.comparison import Row

_PANELS = {
    "president_stays": "The President stays",
    "scum_escapes": "The Scum escapes",
    "first_scum_never_scores": "The first Scum never scores",
}
_BASE, _OTHER = "#b3541e", "#1f5f8b"


def chart(rows: Sequence[Row], title: str, file_type: str) -> bytes:
    labels = [textwrap.fill(row.label, 36, break_on_hyphens=False) for row in rows]
    lines = max(label.count("\n") for label in labels) + 1
    figure = Figure(figsize=(11, 1.5 + len(rows) * (0.25 + 0.2 * lines)), layout="constrained")
    figure.suptitle(textwrap.fill(title, 100, break_on_hyphens=False), fontweight="bold")
    note = "Lines are 95% intervals. A grey tick is chance alone."
    figure.supxlabel(note + (" The diamond is the rules compared with." if len(rows) > 1 else ""), fontsize="small")
    panels = figure.subplots(1, len(_PANELS), sharey=True, gridspec_kw={"wspace": 0.05})
    for axes, name in zip(panels, _PANELS, strict=True):
        _draw(axes, rows, name)
        axes.set_yticks(range(len(rows)), labels)
    picture = io.BytesIO()
    with rc_context({"svg.fonttype": "none"}):
        figure.savefig(picture, format=file_type, dpi=150)
    return picture.getvalue()


def _draw(axes: Axes, rows: Sequence[Row], name: str) -> None:
    for height, (_, result, is_base) in enumerate(rows):
        share, colour, seats = result[name], _BASE if is_base else _OTHER, result["players"]
        if chance := {"president_stays": 1 / seats, "scum_escapes": 1 - 1 / seats}.get(name):
            axes.vlines(chance, height - 0.14, height + 0.14, color="grey", linewidth=1)
        if share["value"] is None:
            axes.text(0.5, height, "no cases", color="grey", ha="center", va="center")
            continue
        if share["low"] is not None:
            axes.hlines(height, share["low"], share["high"], color=colour, linewidth=2)
        axes.plot(share["value"], height, "D" if is_base else "o", color=colour, markersize=5, clip_on=False)
        label = f"{share['value']:.0%}"
        axes.annotate(label, (share["value"], height), (0, 6), textcoords="offset points", ha="center", size="small")
    axes.set(title=_PANELS[name], xlim=(0, 1), ylim=(len(rows) - 0.5, -0.7))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x", color="0.92")
    axes.set_axisbelow(True)
    axes.spines[["top", "right", "left"]].set_visible(False)
