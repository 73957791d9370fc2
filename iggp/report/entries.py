"""Which runs may be averaged, and which compared.

An entry is a row of a table: runs that differ in nothing but their seed. A task set holds the
entries that were scored on exactly the same tasks, by content and split.
"""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from fnmatch import fnmatchcase
from os import PathLike
from pathlib import Path
from typing import Any

from iggp.errors import InputError
from iggp.files import StrPath
from iggp.harness.run import Run, Settings
from iggp.harness.settings import TRUTH
from iggp.tasks.dataset import Dataset

Runs = StrPath | Run | Iterable[StrPath | Run]


@dataclass(frozen=True)
class Entry:
    label: str
    family: str  # the label without its training size
    runs: tuple[Run, ...]  # one a seed
    asked: int  # how many tasks they have when finished

    @property
    def settings(self) -> Settings:
        return self.runs[0].manifest.settings

    @property
    def is_truth(self) -> bool:
        return self.settings.source == TRUTH

    @property
    def limits(self) -> str:
        of = self.settings
        time = f"{of.timeout:g} s" if of.timeout else f"{of.timeout_per_predicate:g} s a predicate"
        return f"{time}, {of.memory_gb:g} GB"


@dataclass(frozen=True)
class TaskSet:
    number: int
    hashes: dict[str, str]
    split: str
    entries: tuple[Entry, ...]

    @property
    def games(self) -> list[str]:
        return sorted({name.split("/")[0] for name in self.hashes})

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(self.hashes, sort_keys=True).encode()).hexdigest()[:8]

    @property
    def caption(self) -> str:
        size = f"{counted(len(self.hashes), 'task')} of {counted(len(self.games), 'game')}"
        return f"{size}, {self.split} split, task set {self.digest}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def as_run(run: StrPath | Run) -> Run:
    return run if isinstance(run, Run) else Run(run)


def load(runs: Runs) -> list[Run]:
    """A folder of runs stands for them all, and a run that is named twice counts once."""
    given = [runs] if isinstance(runs, str | PathLike | Run) else runs
    loaded = (as_run(run) for one in given for run in _within(one))
    if distinct := list({run.folder.resolve(): run for run in loaded}.values()):
        return distinct
    raise InputError("name at least one run")


def _within(given: StrPath | Run) -> Sequence[StrPath | Run]:
    if isinstance(given, Run) or Path(given, "run.json").exists():
        return [given]
    return sorted(path.parent for path in Path(given).glob("*/run.json")) or [given]


def select(names: Iterable[str], patterns: Iterable[str]) -> set[str]:
    """As `--tasks` does for a dataset: a glob matches a task's name or its game's."""
    known, chosen = set(names), set()
    for pattern in [patterns] if isinstance(patterns, str) else patterns:
        found = {n for n in known if any(fnmatchcase(of, pattern) for of in (n, n.split("/")[0]))}
        if not found:
            raise InputError(f"no task of these runs matches {pattern!r}")
        chosen |= found
    return chosen or known


def task_sets(runs: Sequence[Run], patterns: Iterable[str], common: bool) -> list[TaskSet]:
    """The largest first. With `common`, only the tasks that every run has scored count."""
    chosen = select((name for run in runs for name in run.manifest.tasks), patterns)
    ended = {
        run: {(r.name, run.manifest.tasks[r.name]) for r in run.results if r.name in chosen}
        for run in runs
    }
    if common:
        shared = set.intersection(*ended.values())
        if not shared or len({run.manifest.settings.split for run in runs}) > 1:
            raise InputError("these runs have no task in common, with the same content and split")
        ended, chosen = dict.fromkeys(runs, shared), {name for name, _ in shared}
    groups = defaultdict(list)
    for run, tasks in ended.items():
        if not tasks:
            raise InputError(f"{run.folder}: has no results yet for the tasks to report")
        groups[tuple(sorted(tasks)), run.manifest.settings.split].append(run)
    ordered = sorted(groups.items(), key=lambda group: -len(group[0][0]))
    return [
        TaskSet(number, dict(tasks), split, _entries(members, chosen))
        for number, ((tasks, split), members) in enumerate(ordered, 1)
    ]


def experiment(run: Run) -> dict[str, Any]:
    """All that can change a score, but for the tasks and the seed."""
    settings = asdict(run.manifest.settings)
    options = {f"--set {key}": value for key, value in settings.pop("options").items()}
    del settings["seed"]
    return settings | options | {"iggp": run.manifest.versions.get("iggp")}


def _entries(runs: Sequence[Run], chosen: set[str]) -> tuple[Entry, ...]:
    groups: dict[tuple[str, int, int], list[Run]] = defaultdict(list)
    repeats: Counter[tuple[str, int]] = Counter()
    for run in runs:
        key, seed = json.dumps(experiment(run), sort_keys=True), run.manifest.settings.seed
        repeats[key, seed] += 1  # the same seed again is no further sample
        groups[key, len(chosen & run.manifest.tasks.keys()), repeats[key, seed]].append(run)
    firsts = [members[0] for members in groups.values()]
    labels = [_label(run, firsts) for run in firsts]
    return tuple(
        Entry(
            label if labels.count(label) == 1 else f"{label} [{members[0].folder}]",
            _label(members[0], firsts, without="train_size"),
            tuple(members),
            asked,
        )
        for label, ((_, asked, _), members) in zip(labels, groups.items(), strict=True)
    )


def _label(run: Run, others: Sequence[Run], without: str = "") -> str:
    """The learner's name, with what tells it from its namesakes, and any cut in its training."""
    name = run.manifest.settings.learner
    namesakes = [experiment(other) for other in others if other.manifest.settings.learner == name]
    details = [
        f"{key.removeprefix('--set ')}={f'{value:.12g}' if isinstance(value, float) else value}"
        for key, value in experiment(run).items()
        if value not in (None, "") and key != without
        if key == "train_size" or any(other.get(key) != value for other in namesakes)
    ]
    return f"{name} ({', '.join(details)})" if details else name


def dataset_of(run: Run, data: StrPath | Dataset | None) -> Dataset:
    """The dataset that the run was scored on: `data`, or else the one where it was then."""
    if data is None and not Path(run.manifest.dataset).is_dir():
        raise InputError(f"{run.folder}: its dataset is not at {run.manifest.dataset}; give --data")
    dataset = data if isinstance(data, Dataset) else Dataset(data or run.manifest.dataset)
    for name, digest in run.manifest.tasks.items():
        if dataset.hashes.get(name) != digest:
            how = "differs in" if name in dataset.hashes else "is not in"
            raise InputError(f"{run.folder} is of another dataset: {name} {how} {dataset.folder}")
    return dataset
