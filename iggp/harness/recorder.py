"""Writing a run, so that a kill at any moment loses only the tasks in progress."""

import csv
import fcntl
import io
import json
import os
import platform
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

import psutil

from iggp import __version__
from iggp.errors import InputError
from iggp.files import write_text
from iggp.harness.job import Outcome
from iggp.harness.run import (
    COLUMNS,
    LANGUAGES,
    Manifest,
    Result,
    Run,
    escape,
    hypothesis_path,
    log_path,
    mistakes_path,
)
from iggp.tasks.dataset import Dataset


class Recorder:
    def __init__(self, folder: Path, results: Iterable[Result]) -> None:
        self.folder = folder
        self._lines = {(r.game, r.target): _line(vars(r).values()) for r in results}

    def has(self, name: str) -> bool:
        return tuple(name.split("/")) in self._lines

    def record(self, outcome: Outcome) -> None:
        """The row comes last: a task without one is run again."""
        result, program = outcome.result, outcome.program
        for suffix, language in LANGUAGES.items():
            path = hypothesis_path(self.folder, result.name, suffix)
            _put(path, program.text if program and program.language == language else None)
        wrong = [vars(example) for example in outcome.wrong]
        _put(mistakes_path(self.folder, result.name), json.dumps(wrong) if wrong else None)
        _put(log_path(self.folder, result.name), outcome.log or None)
        self._lines[result.game, result.target] = _line(vars(result).values())
        rows = [self._lines[key] for key in sorted(self._lines)]
        write_text(self.folder / "results.csv", "".join([_line(COLUMNS), *rows]))


@contextmanager
def recording(folder: Path, manifest: Manifest, dataset: Dataset) -> Iterator[Recorder]:
    """Start a run, or go on with the one in `folder` if it is the same experiment."""
    if folder.is_file():
        raise InputError(f"{folder}: not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    lock = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # some network file systems have no locks
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(f"{folder}: another `iggp eval` is writing this run") from None
        results: list[Result] = []
        if (folder / "run.json").exists():
            earlier = Run(folder)
            results = earlier.results
            if results:
                _check_same(earlier, manifest, dataset)
                manifest = _extended(earlier.manifest, manifest)
        elif any(not path.name.startswith(".") for path in folder.iterdir()):
            raise InputError(f"{folder}: not a run, and not empty; choose another --out")
        write_text(folder / "run.json", json.dumps(asdict(manifest), indent=1) + "\n")
        for pattern in ".*.part", "*/*/.*.part":  # left by a kill during a write
            for path in folder.glob(pattern):
                path.unlink()
        yield Recorder(folder, results)
    finally:
        os.close(lock)


def _check_same(earlier: Run, manifest: Manifest, dataset: Dataset) -> None:
    old, new = (
        asdict(of.settings) | {"iggp version": of.versions.get("iggp")}
        for of in (earlier.manifest, manifest)
    )
    changes = [
        f"{key.replace('_', ' ')} {old[key]!r}, not {new[key]!r}"
        for key in new
        if old[key] != new[key]
    ]
    advice = "delete it or choose another --out"
    if changes:
        raise InputError(f"{earlier.folder} was run with {'; '.join(changes)}: {advice}")
    for name, digest in earlier.manifest.tasks.items():
        if dataset.hashes.get(name) != digest:
            how = "differs in" if name in dataset.hashes else "is not in"
            raise InputError(
                f"{earlier.folder} was run on another dataset ({name} {how} {dataset.folder}):"
                f" {advice}"
            )


def _extended(old: Manifest, new: Manifest) -> Manifest:
    command, hardware = old.command, old.hardware
    if new.tasks.keys() - old.tasks.keys():
        command = f"{command} && {new.command}" if old.tasks.keys() - new.tasks else new.command
    if new.hardware["cpu"] != hardware.get("cpu"):
        hardware = hardware | {"resumed_on": new.hardware}
    return replace(new, tasks=old.tasks | new.tasks, command=command, hardware=hardware)


def _put(path: Path, text: str | None) -> None:
    if text is None:
        path.unlink(missing_ok=True)
    else:
        write_text(path, text)


def _line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    row = [escape(cell) if isinstance(cell, str) else cell for cell in cells]
    csv.writer(line, lineterminator="\n").writerow(row)
    return line.getvalue()


def versions() -> dict[str, str]:
    libraries = {name: version(name) for name in ("clingo", "numpy", "pyswip")}
    return {"iggp": __version__, "python": platform.python_version(), **libraries}


def hardware() -> dict[str, Any]:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return {
        "cpu": models[0] if models else platform.machine(),
        "cores": os.cpu_count(),
        "memory_gb": round(psutil.virtual_memory().total / 2**30, 1),
        "system": f"{platform.system()} {platform.machine()}",
    }
