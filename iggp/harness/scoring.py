"""Counting a hypothesis's right and wrong answers, without listing the negatives."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from iggp.learners.base import Hypothesis
from iggp.learners.predictions import Cover, derive
from iggp.logic.query import ANY, Derived
from iggp.logic.terms import Atom, Predicate, Term, predicate
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.task import Examples, Schema


@dataclass(frozen=True)
class Score:
    """Counts pooled over all examples and predicates of a task."""

    tp: int
    p: int
    tn: int
    n: int
    examples: int
    exact_examples: int  # those without any error
    literals: int | None = None  # a program's size
    aborted_queries: int = 0  # in Prolog: past the inference limit, or ended by an error

    @property
    def balanced_accuracy(self) -> float:
        """The mean recall of the classes that have members."""
        recalls = [right / of for right, of in ((self.tp, self.p), (self.tn, self.n)) if of]
        return sum(recalls) / len(recalls) if recalls else 1.0

    @property
    def perfect(self) -> bool:
        return self.tp == self.p and self.tn == self.n


def score_hypothesis(hypothesis: Hypothesis, schema: Schema, examples: Examples) -> Score:
    """Score in this process and without limits. Raises `Unreadable`, an `InputError`."""
    literals, batches = derive(hypothesis, schema, examples.atoms, examples.facts)
    predicted: list[int] = []  # Python's integers, because a count can pass 2**63
    right: list[int] = []
    aborted = 0
    for batch in batches:
        count = _count_patterns if any(ANY in atom for atom in batch.atoms) else _count_atoms
        counts = count(batch, examples, len(right))
        predicted += counts[0]
        right += counts[1]
        aborted += batch.aborted
    wanted = np.diff(examples.positives.offsets).tolist()
    exact = sum(a == b == c for a, b, c in zip(predicted, right, wanted, strict=True))
    tp = sum(right)
    tn = examples.n - (sum(predicted) - tp)
    return Score(tp, examples.p, tn, examples.n, len(examples), exact, literals, aborted)


def score_nothing(examples: Examples) -> Score:
    """The score of the empty program."""
    exact = int((np.diff(examples.positives.offsets) == 0).sum())
    return Score(0, examples.p, examples.n, examples.n, len(examples), exact)


def _count_atoms(batch: Derived, examples: Examples, start: int) -> tuple[list[int], list[int]]:
    """For each example of the batch, how many atoms are predicted and how many rightly."""
    positives = examples.positives
    index = {atom: i for i, atom in enumerate(batch.atoms)}
    renumber = np.array([index.get(atom, len(index)) for atom in positives.atoms], np.int64)
    offsets = positives.offsets[start : start + batch.size + 1]
    rows = np.repeat(np.arange(batch.size), np.diff(offsets))
    wanted = rows << 32 | renumber[positives.ids[offsets[0] : offsets[-1]]]
    pairs = np.sort(batch.rows << 32 | batch.ids)
    pairs = pairs[np.diff(pairs, prepend=-1) != 0]
    found = np.searchsorted(pairs, wanted, "right") > np.searchsorted(pairs, wanted)
    return (
        np.bincount(pairs >> 32, minlength=batch.size).tolist(),
        np.bincount(rows[found], minlength=batch.size).tolist(),
    )


def _count_patterns(batch: Derived, examples: Examples, start: int) -> tuple[list[int], list[int]]:
    """The same for predictions with wildcards. Equal predictions are worked out once."""
    sets = AtomSets.of_pairs(batch.atoms, batch.size, batch.rows, batch.ids)
    positives = examples.positives
    groups = defaultdict(list)
    for row, ids in enumerate(sets.id_lists()):
        groups[tuple(ids)].append(row)
    predicted, right = [0] * batch.size, [0] * batch.size
    for rows in groups.values():
        patterns = sets[rows[0]]
        size, cover = _size(patterns, examples.atoms), Cover(patterns)
        covered = lru_cache(None)(lambda i, cover=cover: positives.atoms[i] in cover)
        for row in rows:
            first, last = positives.offsets[start + row : start + row + 2]
            predicted[row] = size
            right[row] = sum(map(covered, positives.ids[first:last].tolist()))
    return predicted, right


def _size(patterns: Iterable[Atom], atoms: AtomSpace) -> int:
    groups: dict[Predicate, set[Atom]] = defaultdict(set)
    for pattern in patterns:
        groups[predicate(pattern)].add(pattern[1:])
    return sum(
        _union(group, [len(domain) for domain in atoms.domains[target]])
        for target, group in groups.items()
    )


def _union(patterns: set[Atom], sizes: Sequence[int]) -> int:
    """How many tuples match any of the patterns, where position `i` has `sizes[i]` values."""
    if not any(ANY in pattern for pattern in patterns):
        return len(patterns)
    if (ANY,) * len(sizes) in patterns:
        return math.prod(sizes)
    rests: dict[Term, set[Atom]] = defaultdict(set)
    for pattern in patterns:
        rests[pattern[0]].add(pattern[1:])
    wild = rests.pop(ANY, set())
    named = sum(_union(rest | wild, sizes[1:]) for rest in rests.values())
    return named + (sizes[0] - len(rests)) * _union(wild, sizes[1:])
