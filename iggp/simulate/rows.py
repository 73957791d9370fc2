"""Lists of numbers of varying length, such as the fluents of many states."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import cast

import numpy as np
from numpy.typing import ArrayLike

from iggp.simulate.jit import Bools, Ids, Longs, Words, jit


@dataclass(frozen=True)
class Rows:
    """Row `i` is `ids[offsets[i]:offsets[i + 1]]`."""

    offsets: Longs
    ids: Ids

    @staticmethod
    def of(lists: Sequence[Sequence[int]]) -> "Rows":
        return Rows.of_sizes(list(map(len, lists)), np.fromiter(chain(*lists), np.int32))

    @staticmethod
    def of_sizes(sizes: ArrayLike, ids: Ids) -> "Rows":
        return Rows(np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)]), ids)

    @staticmethod
    def of_matrix(matrix: Ids) -> "Rows":
        return Rows(np.arange(len(matrix) + 1, dtype=np.int64) * matrix.shape[1], matrix.ravel())

    @staticmethod
    def stack(parts: Sequence["Rows"]) -> "Rows":
        sizes = np.concatenate([part.sizes for part in parts])
        return Rows.of_sizes(sizes, np.concatenate([part.ids for part in parts]))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, row: int) -> list[int]:
        return list(self.ids[self.offsets[row] : self.offsets[row + 1]].tolist())

    def __iter__(self) -> Iterator[list[int]]:
        return (self.ids[start:end].tolist() for start, end in pairwise(self.offsets.tolist()))

    @property
    def sizes(self) -> Longs:
        return self.offsets[1:] - self.offsets[:-1]

    @property
    def owners(self) -> Longs:
        """The row of each entry of `ids`."""
        return np.repeat(np.arange(len(self), dtype=np.int64), self.sizes)

    def take(self, rows: ArrayLike) -> "Rows":
        return Rows(*_take(self.offsets, self.ids, np.ascontiguousarray(rows, np.int64)))

    def narrowed(self) -> "Rows":
        """In half the memory if the ids fit 16 bits: the states of all traces are kept at once."""
        fits = self.ids.max(initial=0) < 2**16
        return Rows(self.offsets, cast(Ids, self.ids.astype(np.uint16))) if fits else self

    def where(self, keep: Bools) -> "Rows":
        """The same rows with just the flagged entries."""
        return Rows(Rows.of_sizes(keep, self.ids).offsets[self.offsets], self.ids[keep])

    def beside(self, other: "Rows") -> "Rows":
        """Each row followed by the other's row."""
        paired = Rows.stack([self, other]).take(np.arange(2 * len(self)).reshape(2, -1).T.ravel())
        return Rows(paired.offsets[::2].copy(), paired.ids)

    def sums(self, keys: Words) -> Words:
        """For each row the wrapping sum of its ids' keys: a hash that ignores their order."""
        return _sums(self.offsets, self.ids, keys)


@jit
def _take(offsets: Longs, ids: Ids, rows: Longs) -> tuple[Longs, Ids]:
    ends = np.zeros(len(rows) + 1, np.int64)
    for i in range(len(rows)):
        ends[i + 1] = ends[i] + offsets[rows[i] + 1] - offsets[rows[i]]
    taken = np.empty(ends[-1], ids.dtype)
    for i in range(len(rows)):
        source, target = ids[offsets[rows[i]] :], taken[ends[i] : ends[i + 1]]
        for k in range(len(target)):
            target[k] = source[k]
    return ends, taken


@jit
def _sums(offsets: Longs, ids: Ids, keys: Words) -> Words:
    sums = np.zeros(len(offsets) - 1, np.uint64)
    for i in range(len(sums)):
        for k in range(offsets[i], offsets[i + 1]):
            sums[i] += keys[ids[k]]
    return sums
