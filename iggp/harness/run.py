"""A stored run: one learner with one set of settings on some tasks.

run.json                       the manifest
results.csv                    a row for each task that has ended
hypotheses/GAME/TARGET.lp|.pl
mistakes/GAME/TARGET.json
logs/GAME/TARGET.log
"""

import csv
import io
import json
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Literal, get_type_hints

from iggp.errors import InputError
from iggp.files import StrPath, read_text
from iggp.harness.settings import Settings as Settings
from iggp.harness.status import Status as Status
from iggp.learners.base import Program

FORMAT = 1
LANGUAGES: Mapping[str, Literal["asp", "prolog"]] = {".lp": "asp", ".pl": "prolog"}


@dataclass(frozen=True)
class Manifest:
    format: int
    settings: Settings
    tasks: dict[str, str]  # the content hash of each task asked for, ended or not
    dataset: str  # where it was
    command: str  # a command line that repeats the run
    versions: dict[str, str]
    hardware: dict[str, Any]


@dataclass(frozen=True)
class Result:
    """A row of results.csv."""

    learner: str
    game: str
    target: str
    status: Status
    tp: int
    p: int
    tn: int
    n: int
    balanced_accuracy: float
    perfect: bool
    seconds: float
    cpu_seconds: float
    literals: int | None  # None without a program
    examples: int
    exact_examples: int
    constant: bool  # whether all the scored examples have the same answer
    train_examples: int
    memory_mb: int
    aborted_queries: int
    scoring_seconds: float
    message: str

    @property
    def name(self) -> str:
        return f"{self.game}/{self.target}"


@dataclass(frozen=True)
class WrongExample:
    """A scored example, with some of the mistakes made in it."""

    example: int
    facts: list[str]
    missed: list[str]
    extra: list[str]


COLUMNS = [column.name for column in fields(Result)]
_SPECIAL: dict[object, Callable[[str], Any]] = {
    bool: lambda cell: {"true": True, "false": False}[cell.lower()],
    int | None: lambda cell: int(cell) if cell else None,
}
_PARSERS = {name: _SPECIAL.get(kind, kind) for name, kind in get_type_hints(Result).items()}


class Run:
    """The run in a folder, as it is now. It may be unfinished: see `missing`."""

    def __init__(self, folder: StrPath) -> None:
        self.folder = Path(folder)
        if not (self.folder / "run.json").is_file():
            raise InputError(f"{folder}: no run here; `iggp eval` makes one")
        # Results first: a run in progress adds a task to its manifest before it has a result.
        self.results = _read_results(self.folder / "results.csv")
        self.manifest = _read_manifest(self.folder / "run.json")
        names = [result.name for result in self.results]
        if len(set(names)) != len(names) or not self.manifest.tasks.keys() >= set(names):
            raise InputError(f"{folder}: results.csv repeats a task, or has one of another run")

    def __repr__(self) -> str:
        return f"Run({str(self.folder)!r})"

    @property
    def missing(self) -> list[str]:
        """The tasks that were asked for and have no result yet."""
        ended = {result.name for result in self.results}
        return [name for name in self.manifest.tasks if name not in ended]

    def hypothesis(self, name: str) -> Program | None:
        """The last program for `GAME/TARGET`, in the task's own names."""
        for suffix, language in LANGUAGES.items():
            if (path := hypothesis_path(self.folder, name, suffix)).is_file():
                return Program(read_text(path, sys.maxsize), language)
        return None

    def mistakes(self, name: str) -> list[WrongExample]:
        """The first few that the hypothesis made."""
        path = mistakes_path(self.folder, name)
        try:
            found = json.loads(read_text(path, sys.maxsize)) if path.is_file() else []
            return [WrongExample(**entry) for entry in found]
        except (TypeError, ValueError) as error:
            raise InputError(f"{path}: damaged ({error})") from None

    def log(self, name: str) -> str:
        path = log_path(self.folder, name)
        return read_text(path, sys.maxsize) if path.is_file() else ""


def hypothesis_path(folder: Path, name: str, suffix: str) -> Path:
    return folder / "hypotheses" / f"{name}{suffix}"


def mistakes_path(folder: Path, name: str) -> Path:
    return folder / "mistakes" / f"{name}.json"


def log_path(folder: Path, name: str) -> Path:
    return folder / "logs" / f"{name}.log"


def _read_manifest(path: Path) -> Manifest:
    try:
        data = json.loads(read_text(path, sys.maxsize))
        if data["format"] > FORMAT:
            raise InputError(f"{path}: format {data['format']} needs a newer release of iggp")
        return Manifest(**data | {"settings": Settings(**data["settings"])})
    except (LookupError, TypeError, ValueError) as error:
        raise InputError(f"{path}: damaged ({error})") from None


def _read_results(path: Path) -> list[Result]:
    if not path.exists():
        return []
    reader = csv.DictReader(io.StringIO(read_text(path, sys.maxsize)))
    try:
        return [
            Result(**{name: parse(unescape(row[name])) for name, parse in _PARSERS.items()})
            for row in reader
        ]
    except (AttributeError, LookupError, TypeError, ValueError, csv.Error) as error:
        raise InputError(f"{path}:{reader.line_num}: damaged ({error})") from None


def escape(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "'")) else cell


def unescape(cell: str) -> str:
    return cell.removeprefix("'")
