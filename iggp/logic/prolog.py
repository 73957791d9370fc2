"""What a Prolog program proves in each example, by SWI-Prolog. The method is in prolog.pl."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from iggp.errors import InputError
from iggp.logic.ground import parse_atom
from iggp.logic.query import ANY, Derived, Query, Unreadable
from iggp.logic.symbols import PREFIX
from iggp.logic.terms import Atom, text

INFERENCE_LIMIT = 100_000  # for one ground query
_WILDCARD = f"{PREFIX}any"  # no symbol is encoded as this

# In a child, because an embedded Prolog can be neither reset, interrupted nor forked.
_CHILD = """
from pyswip import Prolog
Prolog.consult("prolog.pl")
raise SystemExit(not list(Prolog.query("iggp:main")))
"""


def require_prolog() -> None:
    if not shutil.which("swipl") and "LIBSWIPL_PATH" not in os.environ:
        raise InputError("Prolog hypotheses need SWI-Prolog, and there is no swipl on PATH")


def derive(source: str, query: Query) -> tuple[int, Iterator[Derived]]:
    """The program's size in literals, and what it proves."""
    require_prolog()
    mentioned = set(re.findall(r"\w+", source))
    columns = [i for i, atom in enumerate(query.facts) if atom[0] in mentioned]
    states: dict[bytes, int] = {}  # examples that the program cannot tell apart are run once
    which = [states.setdefault(row.tobytes(), len(states)) for row in query.holds[:, columns]]
    with TemporaryDirectory(prefix="iggp-") as name:
        folder = Path(name)
        with (folder / "task.pl").open("w") as task:
            task.writelines(f"{fact}.\n" for fact in _task(query, mentioned, columns, list(states)))
        (folder / "hypothesis.pl").write_text(source, encoding="utf-8", errors="replace")
        _run(folder)
        with (folder / "answer.txt").open(encoding="utf-8") as answer:
            kind, _, detail = answer.readline().strip().partition(" ")
            if kind == "no_target":
                raise query.no_target()
            if kind == "unreadable":
                raise Unreadable("line {}: {:.200}".format(*detail.split(" ", 1)))
            index: dict[str, int] = {}
            found, aborted = [], []
            for line in answer:
                *atoms, count = line.split()
                found.append(np.array([index.setdefault(a, len(index)) for a in atoms], np.int32))
                aborted.append(int(count))
    return int(detail), _batches(list(map(_atom, index)), found, aborted, which)


def _task(
    query: Query, mentioned: set[str], columns: list[int], states: list[bytes]
) -> Iterator[str]:
    yield f"limit({INFERENCE_LIMIT})"
    yield from (f"given(({name})/{arity})" for name, arity in [*query.given, *query.targets])
    yield from (f"static({text(atom)})" for atom in query.statics if atom[0] in mentioned)
    for number, ((name, arity), domains) in enumerate(query.domains.items()):
        keys = [f"d{number}_{position}" for position in range(arity)]
        yield f"target({name},[{','.join(keys)}])"
        for key, domain in zip(keys, domains, strict=True):
            yield from (f"domain({key},{text(value)})" for value in domain)
    for (name, arity), atoms in query.listed.items():
        yield f"partly_listed({text((name, *'_' * arity))})"
        yield from (f"listed({text(atom)})" for atom in atoms)
    yield from (f"asked(({name})/{arity})" for name, arity in query.targets)
    yield from (f"fact({i},{text(query.facts[column])})" for i, column in enumerate(columns))
    for state in states:
        yield f"example({np.flatnonzero(np.frombuffer(state, np.bool_)).tolist()})"


def _run(folder: Path) -> None:
    shutil.copy(Path(__file__).with_suffix(".pl"), folder)
    done = subprocess.run(
        [sys.executable, "-c", _CHILD],
        cwd=folder,
        env=os.environ | {"XDG_CONFIG_HOME": str(folder)},  # so the user's init.pl is not loaded
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or [f"exit code {done.returncode}"])[-1]
        if not (folder / "answer.txt").exists():
            raise InputError(f"SWI-Prolog does not start through pyswip: {cause[:300]}")
        raise Unreadable(f"SWI-Prolog failed on it: {cause[:200]}")


def _atom(printed: str) -> Atom:
    """Prolog writes a wildcard as `_`, which the reader would take for a symbol to encode."""
    marked = re.sub(r"(?<=[(,])_(?=[,)])", _WILDCARD, printed)
    return tuple(ANY if part == _WILDCARD else part for part in parse_atom(marked))


def _batches(
    atoms: list[Atom], found: list[NDArray[np.int32]], aborted: list[int], which: list[int]
) -> Iterator[Derived]:
    size = max(1, 1_000_000 // max([1, *map(len, found)]))
    for start in range(0, len(which), size):
        states = which[start : start + size]
        rows = np.repeat(np.arange(len(states)), [len(found[state]) for state in states])
        ids = np.concatenate([found[state] for state in states], dtype=np.int64)
        yield Derived(len(states), atoms, rows, ids, sum(aborted[state] for state in states))
