"""`report`."""

from collections.abc import Iterable

import pandas as pd

from iggp.errors import InputError
from iggp.files import StrPath
from iggp.report import formats
from iggp.report.entries import Runs
from iggp.report.frames import Report
from iggp.report.paper import paper_figures
from iggp.report.tables import PAIRED, Pair, frame, names, sections
from iggp.tasks.dataset import Dataset

_TEXT = {"table": formats.terminal, "markdown": formats.markdown, "latex": formats.latex}


def render_report(
    runs: Runs | Report,
    format: str = "table",
    *,
    tables: Iterable[str] = (),
    compare: Pair | None = None,
    paper: bool = False,
    data: StrPath | Dataset | None = None,
) -> str:
    """The report as text in a format: table, markdown, csv, latex or html.

    `tables` are named after the methods of `Report`; CSV holds one. `compare` names two learners
    for a paired test, and `paper` adds the paper's figures as a reference. The page takes the true
    rules from `data`, or else from where the runs found their dataset.
    """
    report = runs if isinstance(runs, Report) else Report(runs)
    wanted = list(dict.fromkeys([tables] if isinstance(tables, str) else tables))
    if format == "csv":
        return _csv(report, wanted or ["paired" if compare else "summary"], compare, paper)
    if format == "html":
        from iggp.report.page import page  # matplotlib takes half a second to load

        return page(report, wanted, compare, paper, data)
    if format not in _TEXT:
        raise InputError(f"no format is called {format!r}: table, markdown, csv, latex, html")
    if not wanted:
        wanted = ["summary"] + ["statuses"] * bool((report.tasks().status != "finished").any())
    if compare and set(wanted).isdisjoint(PAIRED):
        wanted += PAIRED
    return _TEXT[format](sections(report, wanted, compare, paper))


def _csv(report: Report, wanted: list[str], compare: Pair | None, paper: bool) -> str:
    if len(wanted) > 1:
        raise InputError("a CSV file holds one table; give --table once")
    figures = frame(report, wanted[0], compare)
    if "learner" in figures:
        shown = {of.number: names(of) for of in report.task_sets}
        keys = zip(figures.task_set, figures.learner, strict=True)
        figures["learner"] = [shown[number][label] for number, label in keys]
    captions = {of.number: of.caption for of in report.task_sets}
    figures["task_set"] = figures.task_set.map(captions)
    if paper:
        if wanted != ["summary"]:
            raise InputError("in CSV the paper's figures go with the summary alone")
        quoted = paper_figures().assign(task_set="reference: the 200 published tasks", ranked=False)
        quoted["learner"] += " (" + quoted.pop("source") + ")"
        figures = pd.concat([figures, quoted])
    return formats.csv(figures)
