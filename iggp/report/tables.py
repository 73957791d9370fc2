"""The frames laid out for reading: rounded, pivoted, titled, and one table a task set."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from iggp.errors import InputError
from iggp.report.entries import Entry, TaskSet, counted
from iggp.report.frames import Report
from iggp.report.paper import BUDGET, CITATION, paper_figures

TITLES = {"balanced_accuracy": "Balanced accuracy (%)", "solved": "Perfectly solved (%)"}
PAIRED = ("paired", "disagreements")  # the tables about two learners
Pair = tuple[str, str]


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    apart: int = 0  # this many last rows are not ranked with the others
    text: Sequence[int] = (0,)  # the columns that are not numbers


@dataclass(frozen=True)
class Section:
    title: str
    notes: list[str]
    tables: list[Table]
    task_set: TaskSet | None = None


def frame(report: Report, name: str, compare: Pair | None) -> pd.DataFrame:
    """The figures behind the tables of this name."""
    if name not in LAYOUTS:
        raise InputError(f"no table is called {name!r}: {', '.join(LAYOUTS)}")
    method: Callable[..., pd.DataFrame] = getattr(report, name)
    if name not in PAIRED:
        return method()
    if compare is None:
        raise InputError(f"the table {name} needs two learners: --compare FIRST SECOND")
    return method(*compare).assign(first_learner=compare[0], second_learner=compare[1])


def sections(
    report: Report, wanted: Sequence[str], compare: Pair | None, paper: bool
) -> list[Section]:
    frames = {name: frame(report, name, compare) for name in wanted}
    found = []
    for of in report.task_sets:
        parts = {name: rows[rows.task_set == of.number] for name, rows in frames.items()}
        tables = [t for name, rows in parts.items() if len(rows) for t in LAYOUTS[name](rows, of)]
        found.append(Section(of.caption, list(cautions(report, of)), tables, of))
    return found + [paper_section()] * paper


def cautions(report: Report, of: TaskSet) -> Iterator[str]:
    """What a reader must know before comparing this task set's figures."""
    if of.number > 1:
        first = report.task_sets[0]
        changed = sum(
            first.hashes.get(name, digest) != digest for name, digest in of.hashes.items()
        )
        if changed:
            why = f"another version of the dataset, in which {changed} of these tasks differ"
        else:
            why = "another split" if of.split != first.split else "other tasks (see --common)"
        yield f"Not comparable with task set {first.digest}: {why}."
    for entry in of.entries:
        if entry.asked > len(of.hashes):
            yield f"{entry.label} is unfinished: {len(of.hashes)} of {entry.asked} tasks."
    if len({entry.limits for entry in of.entries if not entry.is_truth}) > 1:
        yield "The learners had different limits."
    if len({run.manifest.hardware.get("cpu") for e in of.entries for run in e.runs}) > 1:
        yield "The runs were made on different processors."


def paper_section() -> Section:
    figures, tables = paper_figures(), []
    targets = list(figures.target.unique())
    for metric, title in TITLES.items():
        rows = []
        for (learner, source), part in figures.groupby(["learner", "source"], sort=False):
            values = dict(zip(part.target, part[metric], strict=True))
            cells = [number(values.get(target), int(source != "paper")) for target in targets]
            rows.append([f"{learner} ({source})", *cells, BUDGET])
        tables.append(Table(title, ["learner", *targets, "limits"], rows, text=(0, 6)))
    note = (
        f"Not measured by these runs: from {CITATION}, with {BUDGET}. The paper truncates its"
        " means. Re-scored: the programs it released, on the same test split, by these metrics."
    )
    return Section("Reference: the paper's figures on the 200 published tasks", [note], tables)


def number(value: Any, digits: int = 1) -> str:
    return "" if pd.isna(value) else f"{value:.{digits}f}"


def _percent(value: float) -> str:
    """Never 100.0 for what falls short of it."""
    return number(min(value, 99.9) if value < 100 - 1e-12 else value)


def _name(entry: Entry, of: TaskSet) -> str:
    marks = ["not ranked"] * entry.is_truth
    marks += [f"unfinished: {len(of.hashes)} of {entry.asked}"] * (entry.asked > len(of.hashes))
    return entry.label + "".join(f" ({mark})" for mark in marks)


def names(of: TaskSet) -> dict[str, str]:
    return {entry.label: _name(entry, of) for entry in of.entries}


def _truths(of: TaskSet) -> int:
    return sum(entry.is_truth for entry in of.entries)


def _interval(low: float, high: float) -> str:
    return "" if pd.isna(low) else f"{number(low)} to {number(high)}"


def _summary(frame: pd.DataFrame, of: TaskSet) -> Iterator[Table]:
    targets, seeded, shown = list(frame.target.unique()), frame.seeds.max() > 1, names(of)
    spread = len(of.games) > 1  # one game gives no interval
    header = ["learner", *targets, *["95% interval"] * spread, *["seeds"] * int(seeded), "limits"]
    note = "± is the standard error over seeds." if seeded else ""
    for metric, title in TITLES.items():
        rows = []
        for learner, part in frame.groupby("learner", sort=False):
            cells = [
                _percent(mean) + ("" if pd.isna(error) else f" ± {error:.1f}")
                for mean, error in zip(part[metric], part[f"{metric}_se"], strict=True)
            ]
            overall = part.iloc[-1]
            cells += [_interval(overall[f"{metric}_low"], overall[f"{metric}_high"])] * spread
            cells += [str(overall.seeds)] * int(seeded)
            rows.append([shown[str(learner)], *cells, overall.limits])
        yield Table(title, header, rows, note, _truths(of), (0, len(header) - 1))


def _metrics(frame: pd.DataFrame, of: TaskSet) -> Iterator[Table]:
    shown, records = names(of), frame.to_dict("records")
    rates = ["precision", "recall", "f1", "examples_right"]
    header = ["learner", "precision", "recall", "F1", "examples right", "literals", "seconds"]
    rows = [
        [
            shown[row["learner"]],
            *(_percent(row[rate]) for rate in rates),
            number(row["literals"]),
            number(row["seconds"], 2),
        ]
        for row in records
    ]
    yield Table("Further metrics (means over tasks; rates in %)", header, rows, apart=_truths(of))
    if varied := records[0]["varied_tasks"]:
        rows = [
            [shown[row["learner"]], *(_percent(row[f"varied_{metric}"]) for metric in TITLES)]
            for row in records
        ]
        title = f"Without the constant-answer tasks ({varied} of {len(of.hashes)} remain)"
        yield Table(title, ["learner", *TITLES.values()], rows, apart=_truths(of))


def _games(frame: pd.DataFrame, of: TaskSet) -> Iterator[Table]:
    learners, sizes = list(frame.learner.unique()), frame.groupby("game").tasks.first()
    header = ["game", "tasks", *map(names(of).__getitem__, learners)]
    layouts: list[tuple[str, str, Callable[[float], str]]] = [
        ("balanced_accuracy", "Balanced accuracy by game (%)", _percent),
        ("tasks_solved", "Tasks perfectly solved by game", lambda count: f"{count:.3g}"),
    ]
    for column, title, cell in layouts:
        wide = frame.pivot(index="game", columns="learner", values=column)[learners]
        rows = [[game, str(sizes[game]), *map(cell, rest)] for game, *rest in wide.itertuples()]
        yield Table(title, header, rows)


def _statuses(frame: pd.DataFrame, of: TaskSet) -> Iterator[Table]:
    counts, shown = frame.drop(columns="task_set").set_index("learner"), names(of)
    rows = [[shown[learner], *map(str, rest)] for learner, *rest in counts.itertuples()]
    note = "Summed over seeds." if any(len(entry.runs) > 1 for entry in of.entries) else ""
    yield Table("How the tasks ended", ["learner", *counts.columns], rows, note, _truths(of))


def _paired(frame: pd.DataFrame, of: TaskSet) -> Iterator[Table]:
    first, second = frame.first_learner.iloc[0], frame.second_learner.iloc[0]
    rows = [
        [
            TITLES[row["metric"]],
            _percent(row["first"]),
            _percent(row["second"]),
            f"{row['difference']:+.1f}",
            _interval(row["low"], row["high"]),
            "< 0.0001" if row["p_value"] < 1e-4 else f"{row['p_value']:#.2g}",
        ]
        for row in frame.to_dict("records")
    ]
    header = ["figure", first, second, "difference", "95% interval", "p"]
    note = f"Two-sided paired permutation test over {counted(len(of.games), 'game')}."
    yield Table(f"{first} against {second}", header, rows, note)


def _disagreements(frame: pd.DataFrame, of: TaskSet) -> Iterator[Table]:
    header = ["task", "solved by", frame.first_learner.iloc[0], frame.second_learner.iloc[0]]
    columns = ["task", "solved_by", "balanced_accuracy_first", "balanced_accuracy_second"]
    rows = [[task, by, *map(_percent, rest)] for task, by, *rest in frame[columns].to_numpy()]
    note = "; ".join(f"{by}: {count}" for by, count in frame.solved_by.value_counts().items())
    title = "Tasks that only one solves, with balanced accuracy (%)"
    yield Table(title, header, rows, f"Solved only by {note}.", text=(0, 1))


def _tasks(frame: pd.DataFrame, of: TaskSet) -> Iterator[Table]:
    header = ["task", "learner", "status", "seed", "balanced accuracy", "solved", "F1"]
    header += ["examples right", "literals", "seconds"]
    rows = [
        [
            *(str(row[key]) for key in ("task", "learner", "status", "seed")),
            _percent(row["balanced_accuracy"]),
            "yes" if row["solved"] else "no",
            _percent(row["f1"]),
            _percent(row["examples_right"]),
            number(row["literals"], 0),
            number(row["seconds"], 2),
        ]
        for row in frame.to_dict("records")
    ]
    yield Table("Tasks", header, rows, text=(0, 1, 2, 5))


def _runs(frame: pd.DataFrame, of: TaskSet) -> Iterator[Table]:
    shared = [key for key in ("software", "hardware") if frame[key].nunique() == 1]
    columns = ["learner", "version", "limits", "command"]
    columns += [key for key in ("software", "hardware") if key not in shared]
    note = " ".join(f"{key.capitalize()}: {frame[key].iloc[0]}." for key in shared)
    yield Table("Runs", columns, frame[columns].to_numpy().tolist(), note, text=range(len(columns)))


LAYOUTS: dict[str, Callable[[pd.DataFrame, TaskSet], Iterator[Table]]] = {
    "summary": _summary,
    "metrics": _metrics,
    "statuses": _statuses,
    "games": _games,
    "paired": _paired,
    "disagreements": _disagreements,
    "tasks": _tasks,
    "runs": _runs,
}
