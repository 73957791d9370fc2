"""Counting predicted atoms, without spelling out the wildcards among them.

`pairs` are a batch's `example << 32 | atom`, sorted and without repeats.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from iggp.learners.predictions import blank, shape
from iggp.logic.query import ANY, Derived
from iggp.logic.terms import Atom, predicate
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace

Ints = NDArray[np.int64]
_MAX_ENTRIES = 1_000_000  # in the arrays of one step of `_union`


def count_right(batch: Derived, pairs: Ints, positives: AtomSets, start: int) -> Ints:
    """For each example of the batch, how many of its positives are predicted."""
    offsets = positives.offsets[start : start + batch.size + 1]
    rows = np.repeat(np.arange(batch.size), np.diff(offsets))
    used, ids = np.unique(positives.ids[offsets[0] : offsets[-1]], return_inverse=True)
    found = np.zeros(len(rows), np.bool_)
    for patterns in _matches(batch.atoms, [positives.atoms[i] for i in used.tolist()]):
        wanted = rows << 32 | patterns[ids]
        found |= np.searchsorted(pairs, wanted, "right") > np.searchsorted(pairs, wanted)
    return np.bincount(rows[found], minlength=batch.size)


def count_predicted(batch: Derived, pairs: Ints, atoms: AtomSpace) -> list[int]:
    """For each example of the batch, how many atoms are predicted."""
    rows, ids = pairs >> 32, pairs & 0xFFFFFFFF
    counts = np.zeros(batch.size, np.int64 if atoms.count < 2**63 else object)
    groups = defaultdict(list)
    for i, atom in enumerate(batch.atoms):
        groups[predicate(atom)].append(i)
    for target, members in groups.items():
        local = np.full(len(batch.atoms), -1)
        local[members] = np.arange(len(members))
        mine = local[ids] >= 0
        patterns = [batch.atoms[i] for i in members]
        if not any(ANY in pattern for pattern in patterns):
            found = np.bincount(rows[mine], minlength=batch.size)
        elif target in atoms.listed:
            found = _listed(
                rows[mine], local[ids[mine]], patterns, atoms.listed[target], batch.size
            )
        else:
            columns = []
            for position, domain in enumerate(atoms.domains[target], 1):
                codes = {value: code for code, value in enumerate((ANY, *domain))}
                columns.append((np.array([codes[of[position]] for of in patterns]), len(domain)))
            columns.sort(key=lambda column: np.count_nonzero(column[0] == 0))
            found = _union(rows[mine], local[ids[mine]], columns, counts.dtype, batch.size)
        counts += found.astype(counts.dtype)
    return list(counts.tolist())


def _matches(patterns: Sequence[Atom], atoms: Sequence[Atom]) -> Iterator[Ints]:
    """For each shape of pattern, the one that matches each atom, or else `len(patterns)`."""
    index = {pattern: i for i, pattern in enumerate(patterns)}
    for wild in set(map(shape, patterns)):
        yield np.array([index.get(blank(atom, wild), len(index)) for atom in atoms], np.int64)


def _listed(sets: Ints, ids: Ints, patterns: list[Atom], atoms: Sequence[Atom], size: int) -> Ints:
    """For each of `size` sets of patterns, how many of the atoms match any of them."""
    matches = np.array(list(_matches(patterns, atoms)))
    counts = np.zeros(size, np.int64)
    for row, members in enumerate(np.split(ids, np.searchsorted(sets, np.arange(1, size)))):
        present = np.zeros(len(patterns) + 1, np.bool_)
        present[members] = True
        counts[row] = np.count_nonzero(present[matches].any(axis=0))
    return counts


def _union(
    sets: Ints, ids: Ints, columns: list[tuple[Ints, int]], kind: np.dtype[Any], size: int
) -> NDArray[Any]:
    """For each of `size` sets of patterns, how many tuples match any of them.

    Set `sets[k]` holds pattern `ids[k]`. A column is each pattern's value at one position, with 0
    for the wildcard, and the number of values. A set is split by its first column: into a part
    for each value that it names, and one for all other values. Wildcards go into every part.
    """
    counts = np.zeros(size, kind)
    if not columns or not len(sets):
        counts[sets] = 1
        return counts
    values, width = columns[0][0][ids], columns[0][1]
    parts, part_of = np.unique(sets << 32 | values, return_inverse=True)
    owners, named = parts >> 32, parts & 0xFFFFFFFF > 0
    sizes = np.bincount(owners, minlength=size)
    copies = np.where(values == 0, sizes[sets], 1)
    if copies.sum() > _MAX_ENTRIES and owners[0] != owners[-1]:
        low = sets <= (owners[0] + owners[-1]) // 2
        for half in low, ~low:
            counts += _union(sets[half], ids[half], columns, kind, size)
        return counts
    # The part for other values sorts first, so a wildcard's copies go to it and those after it.
    spread = np.repeat(part_of - (np.cumsum(copies) - copies), copies) + np.arange(copies.sum())
    inner = _union(spread, np.repeat(ids, copies), columns[1:], kind, len(parts))
    others = width - np.bincount(owners[named], minlength=size)
    np.add.at(counts, owners, inner * np.where(named, 1, others[owners]).astype(kind))
    return counts
