"""What is asked of a program, in ASP or Prolog, and the form of the answer."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from iggp.errors import InputError
from iggp.logic.terms import Atom, Predicate, Term

ANY = "_"  # as an argument of a derived atom: every value that the position can take
MAX_PROGRAM_BYTES = 16 * 2**20


class Unreadable(InputError):
    """A hypothesis that cannot be run."""


def check_size(program: str) -> None:
    if len(program) > MAX_PROGRAM_BYTES:
        raise Unreadable(f"it is larger than the limit of {MAX_PROGRAM_BYTES // 2**20} MB")


@dataclass(frozen=True)
class Query:
    """Which target atoms does a program derive from the statics and each example's facts?"""

    targets: tuple[Predicate, ...]
    domains: Mapping[Predicate, tuple[tuple[Term, ...], ...]]  # of each target's arguments
    listed: Mapping[Predicate, tuple[Atom, ...]]  # the atoms of targets that are no full product
    given: frozenset[Predicate]  # all the task's predicates, with or without facts
    statics: tuple[Atom, ...]
    facts: tuple[Atom, ...]
    holds: NDArray[np.bool_]  # a row an example, a column a fact

    def no_target(self) -> Unreadable:
        wanted = ", ".join(f"{name}/{arity}" for name, arity in self.targets)
        return Unreadable(f"its rules define no target predicate ({wanted})")


@dataclass(frozen=True)
class Derived:
    """For the next `size` examples: example `rows[k]`, counted from 0, derives `atoms[ids[k]]`."""

    size: int
    atoms: list[Atom]
    rows: NDArray[np.int64]
    ids: NDArray[np.int64]
    aborted: int = 0  # Prolog queries that passed the inference limit or raised an error
