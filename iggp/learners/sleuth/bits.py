"""Sets of examples as machine words: bit `b` of word `w` is example `64 * w + b`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic
from numpy.typing import NDArray

Ints = NDArray[np.int32]
Masks = NDArray[np.uint64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
NONE = np.uint64(0)
ALL = ~NONE

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile on first use and keep the machine code on disk."""
    return cast(F, numba.njit(cache=True, error_model="numpy")(function))


def lean_kernel(function: F) -> F:
    """A kernel that allocates nothing, and so is spared counting references to its arrays."""
    options: dict[str, Any] = {"_nrt": False}
    return cast(F, numba.njit(cache=True, error_model="numpy", **options)(function))


def _popcount(_context: Any, _word: Any) -> Any:
    return numba.int64(numba.uint64), lambda _c, builder, _s, words: builder.ctpop(words[0])


popcount = cast(Callable[[Any], int], intrinsic(_popcount))


def count(masks: Masks) -> int:
    return int(np.bitwise_count(masks).sum())


@dataclass(frozen=True, eq=False)
class Instances:
    """Pairs of a ground atom and an example, up to 64 to a row.

    Row `i` pairs `atoms[atom[i]]` with the examples `masks[i]` of word `words[i]`.
    """

    atoms: Ints
    atom: Ints
    words: Ints
    masks: Masks

    @staticmethod
    def of(arguments: Ints, words: Ints, masks: Masks) -> "Instances":
        """With an atom of its own for each row."""
        rows = np.arange(len(words), dtype=np.int32)
        return Instances(np.ascontiguousarray(arguments, np.int32), rows, words, masks)

    @cached_property
    def size(self) -> int:
        return count(self.masks)

    @property
    def arity(self) -> int:
        return int(self.atoms.shape[1])

    @property
    def arguments(self) -> Ints:
        return self.atoms[self.atom]

    def take(self, rows: NDArray[Any]) -> "Instances":
        return Instances(self.atoms, self.atom[rows], self.words[rows], self.masks[rows])

    def only(self, masks: Masks) -> "Instances":
        """The subset that `masks` gives row by row, without its empty rows."""
        rows = masks.nonzero()[0]
        return Instances(self.atoms, self.atom[rows], self.words[rows], masks[rows])

    def sample(self, rows: int, rng: np.random.Generator) -> "Instances":
        """At most so many rows, in random order."""
        total = len(self.masks)
        return self.take(rng.choice(total, min(rows, total), replace=False))

    def plus(self, other: "Instances") -> "Instances":
        return Instances(
            np.concatenate([self.atoms, other.atoms]),
            np.concatenate([self.atom, other.atom + np.int32(len(self.atoms))]),
            np.concatenate([self.words, other.words]),
            np.concatenate([self.masks, other.masks]),
        )
