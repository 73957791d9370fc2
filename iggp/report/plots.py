"""The four plots. They use no window and none of pyplot's global state."""

import io
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from iggp.errors import InputError
from iggp.files import StrPath, atomic
from iggp.report.entries import Entry, Runs, TaskSet, experiment
from iggp.report.formats import printable
from iggp.report.frames import Report
from iggp.report.tables import TITLES, Pair, names

_STYLE: Any = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e4e4e4",
    "legend.frameon": False,
    "text.parse_math": False,  # a `$` in a name is text
    "text.usetex": False,
    "pdf.fonttype": 42,
}
# Okabe and Ito's colours, which readers with colour blindness can tell apart.
_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"]


def plots(runs: Runs | Report, *, compare: Pair | None = None) -> dict[str, Figure]:
    """Matplotlib figures by name: `time`, `games`, and where there is data `pair` and `curves`.

    The names of a second task set's figures end in `-2`, and so on.
    """
    report = runs if isinstance(runs, Report) else Report(runs)
    return {
        name + f"-{of.number}" * (of.number > 1): figure
        for of in report.task_sets
        for name, figure in figures(report, of, compare).items()
    }


def write_plots(
    runs: Runs | Report, out: StrPath, format: str = "png", *, compare: Pair | None = None
) -> list[Path]:
    """Write the `plots` to the folder `out`, as png, pdf or svg."""
    if format not in ("png", "pdf", "svg"):
        raise InputError(f"a plot is png, pdf or svg, not {format!r}")
    paths = []
    for name, figure in plots(runs, compare=compare).items():
        paths.append(Path(out, f"{name}.{format}"))
        with atomic(paths[-1]) as scratch:
            scratch.write_bytes(image(figure, format))
    return paths


def image(figure: Figure, format: str = "png") -> bytes:
    with _styled(), io.BytesIO() as data:
        figure.savefig(data, format=format, dpi=120)
        return data.getvalue()


def figures(report: Report, of: TaskSet, compare: Pair | None) -> dict[str, Figure]:
    ranked = [entry for entry in report.ranked(of) if not entry.is_truth]
    shown = [entry for entry in ranked if entry.settings.train_size is None] or ranked
    shown = shown or list(of.entries)
    rows = report.tasks()
    rows = rows[rows.task_set == of.number]
    with _styled():
        found = {"time": _time(rows, shown, of), "games": _games(rows, shown, of)}
        pair = compare or report.leaders(of)
        if pair and names(of).keys() >= set(pair):
            both = report.pair(*pair)
            found["pair"] = _pair(both[both.task_set == of.number], pair, of)
        if series := _series(ranked):
            found["curves"] = _curves(rows, series)
        for figure in found.values():
            figure.supxlabel(of.caption, fontsize=7, color="#666666")
    return found


@contextmanager
def _styled() -> Iterator[None]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def _label(text: str) -> str:
    return printable(text if len(text) <= 48 else f"{text[:30]}…{text[-17:]}")


def _lines() -> Iterator[dict[str, Any]]:
    return cycle({"color": c, "linestyle": s} for s in ("-", "--", ":", "-.") for c in _COLOURS)


def _log_x(axes: Axes, label: str) -> None:
    axes.set(xscale="log", xlabel=label)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_locator(NullLocator())
    axes.grid()


def _time(rows: pd.DataFrame, entries: list[Entry], of: TaskSet) -> Figure:
    figure = Figure((8.2, 4), layout="constrained")
    axes, lines = figure.subplots(), []
    rows = rows[rows.learner.isin([entry.label for entry in entries])]
    start, end = 0.001, 1.5 * max(rows.seconds.max(), 1)  # times are stored in milliseconds
    for entry, style in zip(entries, _lines(), strict=False):
        own = rows[(rows.learner == entry.label) & (rows.solved > 0)]
        times = np.sort(own.seconds.clip(lower=start).to_numpy())
        counts = np.array([*range(len(times) + 1), len(times)]) / len(entry.runs)
        lines += axes.step([start, *times, end], counts, where="post", **style)
    _log_x(axes, "Seconds of learning on the task")
    axes.set(xlim=(start, end), ylabel=f"Tasks perfectly solved, of {len(of.hashes)}")
    axes.set_ylim(0, max(1, axes.get_ylim()[1]))
    axes.locator_params("y", integer=True)
    # A curve is flat past its learner's limit, which must not read as a lack of progress.
    limited = len({entry.limits for entry in entries}) > 1
    labels = [_label(names(of)[e.label]) + f", {e.limits}" * limited for e in entries]
    figure.legend(lines, labels, loc="outside right upper")
    return figure


def _games(rows: pd.DataFrame, entries: list[Entry], of: TaskSet) -> Figure:
    """One image with a blank column between learners: an axes each would take seconds to draw."""
    targets, games = sorted(rows.target.unique()), of.games
    columns = pd.MultiIndex.from_product([[entry.label for entry in entries], [*targets, ""]])
    means = rows.groupby(["game", "learner", "target"])[list(TITLES)].mean()
    accuracy, solved = (
        means[metric].unstack(["learner", "target"]).reindex(games, columns=columns).to_numpy()
        for metric in TITLES
    )
    width = len(targets) + 1
    size = 3.6 + 0.17 * len(columns), min(2.2 + 0.145 * len(games), 200)
    figure = Figure(size, layout="constrained")
    axes = figure.subplots()
    cells = axes.imshow(
        accuracy[:, :-1], "viridis", vmin=50, vmax=100, aspect="auto", interpolation="nearest"
    )
    down, across = np.nonzero(solved > 99.99)
    axes.scatter(across, down, s=7, color="black", linewidths=0)
    for place, (_, target) in enumerate(columns):
        on_axis = axes.get_xaxis_transform()
        axes.text(
            place, 0, f"{target} ", rotation=90, size=7, ha="center", va="top", transform=on_axis
        )
    labels = [_label(names(of)[entry.label]) for entry in entries]
    slant: Any = {"rotation": 25, "ha": "left"} if max(map(len, labels)) > 2 * width else {}
    axes.xaxis.tick_top()
    axes.set_xticks(np.arange(len(entries)) * width + width / 2 - 1, labels, **slant)
    axes.set_yticks(range(len(games)), list(map(_label, games)), fontsize=7)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    label = "Balanced accuracy (%); • solved"
    figure.colorbar(cells, label=label, extend="min", shrink=min(1, 3.5 / size[1]), pad=0.02)
    return figure


def _pair(pair: pd.DataFrame, learners: Pair, of: TaskSet) -> Figure:
    figure = Figure((5.6, 4.6), layout="constrained")
    axes = figure.subplots()
    x, y = "balanced_accuracy_second", "balanced_accuracy_first"
    low = min(50, pair[x].min(), pair[y].min()) - 2
    axes.axline((100, 100), slope=1, color="#999999", linewidth=0.8)
    for (target, rows), colour, marker in zip(
        pair.groupby("target"), _COLOURS, "os^D", strict=False
    ):
        axes.scatter(rows[x], rows[y], 22, colour, marker=marker, alpha=0.6, lw=0, label=target)
    above, below = (f"{_label(names(of)[name])}: balanced accuracy (%)" for name in learners)
    axes.set(xlim=(low, 102), ylim=(low, 102), xlabel=below, ylabel=above)
    axes.grid()
    figure.legend(loc="outside right upper")
    return figure


def _series(entries: list[Entry]) -> dict[str, list[Entry]]:
    """The entries that differ only in --train-size, by the label that they share."""
    groups = defaultdict(list)
    for entry in entries:
        groups[str(sorted((experiment(entry.runs[0]) | {"train_size": 0}).items()))].append(entry)
    return {
        group[0].family: group
        for group in groups.values()
        if len({entry.settings.train_size for entry in group}) > 1
    }


def _curves(rows: pd.DataFrame, series: dict[str, list[Entry]]) -> Figure:
    figure = Figure((9, 3.6), layout="constrained")
    seeds = rows.groupby(["learner", "seed"])[list(TITLES)].mean().groupby("learner")
    means, errors = seeds.mean(), seeds.sem().fillna(0)
    everything = int(rows.train_examples.max())
    sizes = {e.label: e.settings.train_size or everything for of in series.values() for e in of}
    for axes, (metric, title) in zip(figure.subplots(1, 2), TITLES.items(), strict=True):
        lines = []
        for group, style in zip(series.values(), _lines(), strict=False):
            labels = sorted((entry.label for entry in group), key=sizes.__getitem__)
            points = [sizes[label] for label in labels], means[metric][labels]
            lines.append(
                axes.errorbar(*points, errors[metric][labels], marker="o", ms=4, capsize=2, **style)
            )
        _log_x(axes, "Most training examples of a task")
        axes.set(ylabel=title, xticks=sorted(set(sizes.values())))
    figure.legend(lines, list(map(_label, series)), loc="outside right upper")
    return figure
