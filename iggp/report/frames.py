"""The figures of a report, as pandas frames. Rates are in percent."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from iggp.errors import InputError
from iggp.harness.run import Result, Status
from iggp.report.entries import Entry, Runs, TaskSet, load, task_sets
from iggp.report.statistics import bootstrap, sign_flip_test

HEADLINE = ["balanced_accuracy", "solved"]
RATES = [*HEADLINE, "precision", "recall", "f1", "examples_right"]
KEYS = ["task_set", "learner"]


class Report:
    """Runs, arranged for comparison.

    Every frame starts with `task_set`: only rows with the same number were scored on the same
    tasks. `tasks` keeps those that match any of these globs, and `common` those that all runs have.
    """

    def __init__(self, runs: Runs, *, tasks: Iterable[str] = (), common: bool = False) -> None:
        self.task_sets = task_sets(load(runs), tasks, common)

    def entries(self) -> Iterator[tuple[TaskSet, Entry]]:
        return ((of, entry) for of in self.task_sets for entry in of.entries)

    @cached_property
    def _rows(self) -> pd.DataFrame:
        rows = [
            {"task_set": of.number, "learner": entry.label, "seed": run.manifest.settings.seed}
            | _figures(result)
            for of, entry in self.entries()
            for run in entry.runs
            for result in run.results
            if result.name in of.hashes
        ]
        return pd.DataFrame(rows).astype({"literals": float})

    def tasks(self) -> pd.DataFrame:
        """A row for each task of each run."""
        return self._rows.copy()

    def runs(self) -> pd.DataFrame:
        """A row for each run, with what it takes to repeat it."""
        return pd.DataFrame(
            {
                "task_set": of.number,
                "learner": entry.label,
                "seed": run.manifest.settings.seed,
                "tasks": len(of.hashes),
                "tasks_asked": entry.asked,
                "limits": entry.limits,
                "version": entry.settings.learner_version,
                "command": run.manifest.command,
                "software": ", ".join(f"{k} {v}" for k, v in run.manifest.versions.items()),
                "hardware": _hardware(run.manifest.hardware),
            }
            for of, entry in self.entries()
            for run in entry.runs
        )

    def summary(self) -> pd.DataFrame:
        """Each learner by target and over `all`, best first, with `truth` last and unranked.

        `_se` is the standard error over seeds; `_low` and `_high` bound a 95% interval over games.
        """
        parts = []
        for of in self.task_sets:
            rows = self._rows[self._rows.task_set == of.number]
            part = pd.concat(
                _summary(tasks).assign(target=target)
                for target, tasks in [*rows.groupby("target"), ("all", rows)]
            ).reset_index()
            about = pd.DataFrame(
                (
                    of.number,
                    e.label,
                    not e.is_truth,
                    len(e.runs),
                    e.limits,
                    e.asked == len(of.hashes),
                )
                for e in self.ranked(of)
            ).set_axis([*KEYS, "ranked", "seeds", "limits", "finished"], axis=1)
            parts.append(about.merge(part, on="learner"))
        frame = pd.concat(parts, ignore_index=True)
        first = [*KEYS, "target", "tasks", *HEADLINE]
        return frame[[*first, *frame.columns.drop(first)]]

    def metrics(self) -> pd.DataFrame:
        """Means over tasks, and the headline figures of the `varied` tasks: those not constant."""
        rows = self._rows.groupby(KEYS)
        varied = self._rows[~self._rows.constant].groupby(KEYS)
        frame = rows[[*RATES, "literals", "seconds"]].mean()
        frame["varied_tasks"] = varied.task.nunique().reindex(frame.index, fill_value=0)
        return self._ordered(frame.join(varied[HEADLINE].mean().add_prefix("varied_")))

    def games(self) -> pd.DataFrame:
        """Each learner's balanced accuracy on each game, and how many of its tasks it solved."""
        groups = self._rows.groupby([*KEYS, "game"])
        frame = groups[HEADLINE].mean().assign(tasks=groups.task.nunique())
        frame["tasks_solved"] = (frame.solved * frame.tasks / 100).round(9)
        return self._ordered(frame)

    def statuses(self) -> pd.DataFrame:
        """How many tasks ended in each way, summed over seeds."""
        counts = self._rows.groupby([*KEYS, "status"]).size().unstack(fill_value=0)
        every = counts.reindex(columns=[status.value for status in Status], fill_value=0)
        return self._ordered(pd.DataFrame(every).rename_axis(columns=None))

    def paired(self, first: str, second: str) -> pd.DataFrame:
        """For each headline figure: `first` less `second`, its 95% interval, and a p-value."""
        rows = []
        for number, pair in self.pair(first, second).groupby("task_set"):
            for metric in HEADLINE:
                ours, theirs = pair[f"{metric}_first"], pair[f"{metric}_second"]
                games = (ours - theirs).groupby(pair.game)
                sums = games.sum().to_numpy()
                low, high = bootstrap(sums[:, None], games.size().to_numpy())[:, 0]
                means = ours.mean(), theirs.mean(), (ours - theirs).mean()
                rows.append((number, metric, *means, low, high, sign_flip_test(sums)))
        names = ["task_set", "metric", "first", "second", "difference", "low", "high", "p_value"]
        return pd.DataFrame(rows, columns=names)

    def disagreements(self, first: str, second: str) -> pd.DataFrame:
        """The tasks that one solves and the other does not, or solves with fewer of its seeds."""
        pair = self.pair(first, second)
        pair.insert(1, "solved_by", np.where(pair.solved_first > pair.solved_second, first, second))
        differing = pair[~np.isclose(pair.solved_first, pair.solved_second)]
        return differing.sort_values(["task_set", "solved_by", "task"], ignore_index=True)

    def pair(self, first: str, second: str) -> pd.DataFrame:
        """Two learners' headline figures on each task, as means over seeds."""
        labels = list(dict.fromkeys(entry.label for _, entry in self.entries()))
        for label in first, second:
            if label not in labels:
                raise InputError(f"no learner is called {label!r} here: {'; '.join(labels)}")
        keys = ["task_set", "task", "game", "target"]
        ours, theirs = (
            self._rows[self._rows.learner == label].groupby(keys)[HEADLINE].mean()
            for label in (first, second)
        )
        pair = ours.add_suffix("_first").join(theirs.add_suffix("_second"), how="inner")
        if pair.empty:
            raise InputError(
                f"{first} and {second} were scored on different tasks; --common keeps those shared"
            )
        return pair.reset_index()

    def ranked(self, of: TaskSet) -> list[Entry]:
        """By balanced accuracy, and `truth` after them all."""
        return sorted(of.entries, key=lambda e: (e.is_truth, -self._accuracy[of.number, e.label]))

    def leaders(self, of: TaskSet) -> tuple[str, str] | None:
        """The best entry, and the best of another learner if there is one."""
        ranked = [entry for entry in self.ranked(of) if not entry.is_truth]
        rivals = sorted(ranked[1:], key=lambda entry: entry.family == ranked[0].family)
        return (ranked[0].label, rivals[0].label) if rivals else None

    @cached_property
    def _accuracy(self) -> dict[Any, float]:
        return self._rows.groupby(KEYS).balanced_accuracy.mean().to_dict()

    def _ordered(self, frame: pd.DataFrame) -> pd.DataFrame:
        order = [(of.number, entry.label) for of in self.task_sets for entry in self.ranked(of)]
        return pd.DataFrame(order, columns=KEYS).merge(frame.reset_index(), on=KEYS)


def _figures(result: Result) -> dict[str, Any]:
    """In Python's integers, because `tn` and `n` can pass 2**63."""
    tp, fp, fn = result.tp, result.n - result.tn, result.p - result.tp

    def percent(part: int, whole: int) -> float:
        # With nothing to count, only an answer without error gets the credit.
        return 100 * part / whole if whole else 100.0 * result.perfect

    return {
        "task": result.name,
        "game": result.game,
        "target": result.target,
        "status": result.status.value,
        "balanced_accuracy": 100 * result.balanced_accuracy,
        "solved": 100.0 * result.perfect,
        "precision": percent(tp, tp + fp),
        "recall": percent(tp, tp + fn),
        "f1": percent(2 * tp, 2 * tp + fp + fn),
        "examples_right": percent(result.exact_examples, result.examples),
        "literals": result.literals,
        "seconds": result.seconds,
        "constant": result.constant,
        "train_examples": result.train_examples,
        "message": result.message,
    }


def _summary(rows: pd.DataFrame) -> pd.DataFrame:
    """Of rows that have every learner on the same tasks."""
    seeds = rows.groupby(["learner", "seed"])[HEADLINE].mean().groupby("learner")
    frame = seeds.mean().join(seeds.sem().add_suffix("_se")).assign(tasks=rows.task.nunique())
    tasks = rows.groupby(["game", "task", "learner"])[HEADLINE].mean().unstack().groupby("game")
    sums = tasks.sum()
    ends = bootstrap(sums.to_numpy(), tasks.size().to_numpy())
    for end, suffix in zip(ends, ("_low", "_high"), strict=True):
        frame = frame.join(pd.Series(end, sums.columns).unstack(0).add_suffix(suffix))
    return frame


def _hardware(about: dict[str, Any]) -> str:
    parts = {
        "cpu": "{}",
        "cores": "{} cores",
        "memory_gb": "{} GB",
        "system": "{}",
        "jobs": "{} at once",
    }
    text = ", ".join(form.format(about[key]) for key, form in parts.items() if key in about)
    return f"{text}; resumed on {_hardware(about['resumed_on'])}" if "resumed_on" in about else text
