"""Many sets of ground atoms as arrays."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from iggp.logic.terms import Atom, order


@dataclass(frozen=True, eq=False)
class AtomSets:
    """A list of sets of atoms, as compressed sparse rows.

    Set `i` is `atoms[j]` for `j` in `ids[offsets[i]:offsets[i + 1]]`. The form is canonical:
    `atoms` holds just those that occur, in canonical order, and ids ascend within a set.
    So equal content has equal arrays, and a training split says nothing about the others.
    """

    atoms: tuple[Atom, ...]
    offsets: NDArray[np.int64]
    ids: NDArray[np.int32]

    @staticmethod
    def of(sets: Iterable[Iterable[Atom]]) -> "AtomSets":
        index: dict[Atom, int] = {}
        lists = [[index.setdefault(atom, len(index)) for atom in atoms] for atoms in sets]
        rows = np.repeat(np.arange(len(lists)), [len(ids) for ids in lists])
        return AtomSets.of_pairs(list(index), len(lists), rows, [i for ids in lists for i in ids])

    @staticmethod
    def of_pairs(atoms: Sequence[Atom], size: int, rows: ArrayLike, ids: ArrayLike) -> "AtomSets":
        """`size` sets, where set `rows[k]` holds `atoms[ids[k]]`, in any order."""
        ids = np.asarray(ids, np.int32)
        used = {i: atoms[i] for i in np.flatnonzero(np.bincount(ids)).tolist()}
        kept = sorted(set(used.values()), key=order)
        position = {atom: i for i, atom in enumerate(kept)}
        renumber = np.zeros(len(atoms), np.int32)
        renumber[list(used)] = [position[atom] for atom in used.values()]
        pairs = np.asarray(rows, np.int64) << 32
        pairs |= renumber[ids]
        pairs.sort()
        if (pairs[1:] == pairs[:-1]).any():
            pairs = np.unique(pairs)
        offsets = np.searchsorted(pairs, np.arange(size + 1, dtype=np.int64) << 32)
        return AtomSets(tuple(kept), offsets.astype(np.int64), pairs.astype(np.int32))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, row: int) -> tuple[Atom, ...]:
        ids = self.ids[self.offsets[row] : self.offsets[row + 1]]
        return tuple(self.atoms[i] for i in ids.tolist())

    def __iter__(self) -> Iterator[tuple[Atom, ...]]:
        return (tuple(self.atoms[i] for i in ids) for ids in self.id_lists())

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, AtomSets)
            and self.atoms == other.atoms
            and np.array_equal(self.offsets, other.offsets)
            and np.array_equal(self.ids, other.ids)
        )

    def id_lists(self) -> Iterator[list[int]]:
        return (self.ids[start:end].tolist() for start, end in pairwise(self.offsets.tolist()))

    @property
    def rows(self) -> NDArray[np.int64]:
        """The set that each entry of `ids` belongs to."""
        return np.repeat(np.arange(len(self), dtype=np.int64), np.diff(self.offsets))

    def matrix(self) -> NDArray[np.bool_]:
        """Dense: a row a set, a column an atom."""
        dense = np.zeros((len(self), len(self.atoms)), np.bool_)
        dense[self.rows, self.ids] = True
        return dense

    def take(self, rows: ArrayLike) -> "AtomSets":
        rows = np.asarray(rows, np.int64)
        sizes = np.diff(self.offsets)[rows]
        shift = np.repeat(self.offsets[rows] - (np.cumsum(sizes) - sizes), sizes)
        ids = self.ids[shift + np.arange(len(shift))]
        return AtomSets.of_pairs(self.atoms, len(rows), np.repeat(np.arange(len(rows)), sizes), ids)

    def only(self, keep: Sequence[bool]) -> "AtomSets":
        """The same sets with just the atoms whose flag is set."""
        mask = np.asarray(keep, np.bool_)[self.ids]
        return AtomSets.of_pairs(self.atoms, len(self), self.rows[mask], self.ids[mask])
