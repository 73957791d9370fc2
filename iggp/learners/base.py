"""The one interface between the harness and a learner."""

import hashlib
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, Literal

from iggp.tasks.atomsets import AtomSets
from iggp.tasks.task import Examples, Schema


@dataclass(frozen=True)
class Problem:
    """All that a learner is given."""

    schema: Schema
    train: Examples
    seconds: float = 60.0  # for the whole task; the harness ends the learner then
    seconds_per_predicate: float | None = None  # if set, `seconds` is that for each target
    memory_bytes: int = 4 * 2**30
    seed: int = 0
    options: Mapping[str, str] = field(default_factory=dict)  # the learner's defaults, then --set
    workdir: Path = Path()  # empty, and removed afterwards


@dataclass(frozen=True)
class Program:
    """A hypothesis as rules, in the task's own names."""

    text: str
    language: Literal["asp", "prolog"] = "asp"


@dataclass(frozen=True)
class Prediction:
    """For each state, the atoms that hold. An argument `"_"` stands for all its values."""

    atoms: AtomSets


class Predictor(ABC):
    """A hypothesis that is not a program."""

    @abstractmethod
    def predict(self, facts: AtomSets) -> Prediction: ...


Hypothesis = Program | Predictor


def file_version(paths: Iterable[str]) -> str:
    """A short hash of those of the paths that are files."""
    contents = [Path(path).read_bytes() for path in paths if os.path.isfile(path)]
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12] if contents else ""


class Learner(ABC):
    """Runs in a child process with one core; what it prints goes to the task's log."""

    defaults: ClassVar[Mapping[str, str]] = {}  # the options that `--set` may change
    probed: ClassVar[bool] = False  # must it solve a task of known answer before each run?

    def version(self, options: Mapping[str, str]) -> str:
        """Called once before a run. Raises `InputError` if the learner cannot run here.

        A run resumes only with the same version. By default it is a hash of the class's file.
        """
        file = getattr(sys.modules.get(type(self).__module__), "__file__", None)
        return file_version([file]) if file else ""

    def warm_up(self) -> None:  # noqa: B027
        """Load or compile code, once and on no task's clock. Each task is forked from here."""

    def prepare(self, problem: Problem) -> None:  # noqa: B027
        """Write the problem in another system's format, before the task's clock starts."""

    @abstractmethod
    def learn(self, problem: Problem) -> Iterator[Hypothesis]:
        """Yield hypotheses as they are found. The last counts; none means no solution."""

    def recover(self, problem: Problem) -> Hypothesis | None:
        """After `learn` crashed or was ended, read a later hypothesis from `problem.workdir`.

        It runs in a new process, so it sees nothing that `learn` kept in memory.
        """
        return None
