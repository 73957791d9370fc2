"""`eval` and `score`."""

import pickle
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import cloudpickle
from tqdm import tqdm

from iggp.errors import InputError, require_positive
from iggp.files import StrPath, read_text
from iggp.harness import steps
from iggp.harness.job import Job, run_scoring, subset
from iggp.harness.pools import LocalPool, Pool, completed, default_jobs
from iggp.harness.recorder import recording, versions
from iggp.harness.run import FORMAT, LANGUAGES, Manifest, Run
from iggp.harness.scoring import Score
from iggp.harness.server import Server
from iggp.harness.settings import (
    Settings,
    choose,
    command_line,
    default_name,
    validate,
    with_defaults,
)
from iggp.harness.supervisor import Limits
from iggp.learners.base import Learner, Program
from iggp.logic.query import MAX_PROGRAM_BYTES, Unreadable
from iggp.tasks.dataset import Dataset
from iggp.tasks.task import SPLITS


def evaluate(
    learner: str | Learner | None,
    data: StrPath | Dataset,
    out: StrPath,
    *,
    tasks: Iterable[str] = (),
    timeout: float | None = None,
    timeout_per_predicate: float | None = None,
    memory: float = Settings.memory_gb,
    jobs: int | None = None,
    split: str = "test",
    options: Mapping[str, object] | None = None,
    seed: int = 0,
    train_size: int | None = None,
    scoring_timeout: float = Settings.scoring_timeout,
    scheduler: str | None = None,
    command: str | None = None,
    format: str | None = None,
    name: str | None = None,
    progress: bool = False,
) -> Run:
    """Run a learner on the tasks that match the globs `tasks`, and store the run in `out`.

    `learner` is a name, `module:Class`, `file.py:Class` or an instance. With None, `command` is
    run on exports in `format`, or else the default learner. `timeout` is 60 seconds a task unless
    `timeout_per_predicate` is given, `memory` is in GB, and `options` are the learner's own. `jobs`
    tasks run at once (by default one a core), or they run on the Dask cluster at `scheduler`.
    `name` labels the learner in the results. Calling it again resumes the run.
    """
    if timeout is None and timeout_per_predicate is None:
        timeout = Settings.timeout
    instance, source = choose(learner, command, format)
    settings = Settings(
        learner=name or default_name(instance, source),
        options=with_defaults(source, instance, options or {}),
        split=split,
        seed=seed,
        timeout=timeout,
        timeout_per_predicate=timeout_per_predicate,
        memory_gb=memory,
        train_size=train_size,
        scoring_timeout=scoring_timeout,
        command=command,
        format=(format or "dat") if command else None,
        source=source,
    )
    validate(settings)
    require_positive({"--jobs": jobs})
    if jobs and scheduler:
        raise InputError("--jobs is for a local run; on a cluster each worker thread runs a job")
    dataset = data if isinstance(data, Dataset) else Dataset(data)
    patterns = [tasks] if isinstance(tasks, str) else list(tasks)
    names = dataset.select(patterns)
    programs = {} if instance else _true_programs(dataset, names)
    with closing(_pool(instance, settings, jobs, scheduler)) as pool:
        version, hardware = pool.check()
        settings = replace(settings, learner_version=version)
        manifest = Manifest(
            format=FORMAT,
            settings=settings,
            tasks={task: dataset.hashes[task] for task in names},
            dataset=str(dataset.folder.resolve()),
            command=command_line(settings, instance, dataset.folder, out, patterns),
            versions=versions(),
            hardware=hardware,
        )
        with recording(Path(out), manifest, dataset) as recorder:
            todo = [task for task in names if not recorder.has(task)]
            if progress and len(todo) < len(names):
                note = f"{out}: {len(names) - len(todo)} of {len(names)} tasks have ended already"
                print(note, file=sys.stderr)
            futures = completed(pool, _jobs(settings, dataset, todo, programs))
            done, hidden = len(names) - len(todo), None if progress else True
            for future in tqdm(
                futures, total=len(names), initial=done, disable=hidden, unit="task"
            ):
                try:
                    recorder.record(future.result())
                except pool.interruptions:
                    continue
            if left := sum(not recorder.has(task) for task in names):
                raise InputError(f"the cluster lost {left} tasks; run the same command to resume")
    return Run(out)


def score(
    hypothesis: StrPath | Program,
    data: StrPath | Dataset,
    task: str,
    *,
    split: str = "test",
    timeout: float = Settings.scoring_timeout,
    memory: float = Settings.memory_gb,
) -> Score:
    """Score a `Program`, or the one in a file (.lp is ASP, .pl is Prolog), on a task.

    It runs in a child process for at most `timeout` seconds and `memory` GB. Raises `InputError`
    if it cannot be read or passes a limit.
    """
    require_positive({"--timeout": timeout, "--memory": memory})
    if split not in SPLITS:
        raise InputError(f"no split is called {split!r}: {', '.join(SPLITS)}")
    program = hypothesis if isinstance(hypothesis, Program) else _read_program(Path(hypothesis))
    with closing(Server(partial(steps.warm_up, pickle.dumps(None)))) as server:
        dataset = data if isinstance(data, Dataset) else Dataset(data)
        schema, examples = dataset.schema(task), dataset.examples(task, split)
        limits = Limits(timeout, int(memory * 2**30), timeout)
        ending = run_scoring(program, schema, examples, server, limits, lambda: False)
    if ending.failure:
        place = "the hypothesis" if isinstance(hypothesis, Program) else hypothesis
        raise Unreadable(f"{place}: {ending.failure.message}")
    result: Score = pickle.loads(ending.value or b"")
    return result


def _read_program(path: Path) -> Program:
    if path.suffix.lower() not in LANGUAGES:
        raise InputError(f"{path}: name an ASP hypothesis .lp and a Prolog one .pl")
    return Program(read_text(path, MAX_PROGRAM_BYTES), LANGUAGES[path.suffix.lower()])


def _true_programs(dataset: Dataset, names: list[str]) -> dict[str, Program]:
    from iggp.tasks.truth import true_program  # loads the GDL parser, which others do not need

    return {name: Program(true_program(dataset, name)) for name in names}


def _jobs(
    settings: Settings, dataset: Dataset, names: list[str], programs: Mapping[str, Program]
) -> Iterator[Job]:
    for name in names:
        train = subset(dataset.examples(name, "train"), settings.train_size, settings.seed)
        scored = dataset.examples(name, settings.split)
        yield Job(settings, dataset.schema(name), train, scored, programs.get(name))


def _pool(
    learner: Learner | None, settings: Settings, jobs: int | None, scheduler: str | None
) -> Pool:
    pickled = cloudpickle.dumps(learner)
    if scheduler is None:
        return LocalPool(pickled, settings, jobs or default_jobs(settings.memory_gb))
    try:
        from iggp.harness.cluster import ClusterPool
    except ImportError:
        raise InputError("--scheduler needs Dask: install iggp with the extra [cluster]") from None
    return ClusterPool(pickled, settings, scheduler)
