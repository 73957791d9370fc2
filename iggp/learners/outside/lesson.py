"""The examples that a system is shown for one target predicate."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice

import numpy as np

from iggp.logic.terms import Atom, Predicate, predicate
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.task import Examples

Case = tuple[int, Atom]  # an example's number and a target atom


@dataclass(frozen=True)
class Lesson:
    target: Predicate
    train: Examples  # the whole split, with the atoms of this predicate only
    positives: tuple[Case, ...]
    negatives: tuple[Case, ...]
    seed: int

    @cached_property
    def facts(self) -> dict[int, tuple[Atom, ...]]:
        """Of the examples that are in use."""
        used = sorted({example for example, _ in (*self.positives, *self.negatives)})
        return {example: self.train.facts[example] for example in used}

    @property
    def summary(self) -> str:
        return (
            f"{self.target[0]}/{self.target[1]}: {len(self.positives)} of {self.train.p} positives "
            f"and {len(self.negatives)} of {self.train.n} negatives, seed {self.seed}"
        )

    def extended(self, positives: Iterable[Case], negatives: Iterable[Case]) -> "Lesson":
        return replace(
            self,
            positives=tuple(dict.fromkeys([*self.positives, *positives])),
            negatives=tuple(dict.fromkeys([*self.negatives, *negatives])),
        )


def sample(train: Examples, target: Predicate, positives: int, negatives: int, seed: int) -> Lesson:
    """At most so many of each class."""
    space = train.atoms
    listed = {target: space.listed[target]} if target in space.listed else {}
    own = train.positives.only([predicate(atom) == target for atom in train.positives.atoms])
    train = Examples(AtomSpace({target: space.domains[target]}, listed), train.facts, own)
    # Taking turns among the atoms keeps a rare one, such as a winning goal, from being left out.
    shuffled = np.random.default_rng(abs(seed)).permutation(len(own.ids))
    by_atom = shuffled[np.argsort(own.ids[shuffled], kind="stable")]
    turn = np.empty(len(own.ids), np.int64)
    turn[by_atom] = np.arange(len(by_atom)) - np.searchsorted(own.ids[by_atom], own.ids[by_atom])
    picked = shuffled[np.argsort(turn[shuffled], kind="stable")][:positives]
    atoms = [own.atoms[i] for i in own.ids[picked].tolist()]
    chosen = tuple(zip(own.rows[picked].tolist(), atoms, strict=True))
    return Lesson(target, train, chosen, _negatives(train, chosen, negatives, seed), seed)


def varied(cases: Iterable[Case], limit: int) -> list[Case]:
    """The first few, preferring atoms and examples that have not come up yet."""
    seen: Counter[int | Atom] = Counter()

    def turn(case: Case) -> int:
        seen.update(case)
        return seen[case[0]] + seen[case[1]]

    return sorted(cases, key=turn)[:limit]


def _negatives(
    train: Examples, positives: tuple[Case, ...], limit: int, seed: int
) -> tuple[Case, ...]:
    holds = lru_cache(None)(lambda example: frozenset(train.positives[example]))
    if train.n <= limit:
        every = ((example, atom) for example in range(len(train)) for atom in train.atoms)
        return tuple(case for case in every if case[1] not in holds(case[0]))
    found: dict[Case, None] = {}
    for example, atom in islice(_candidates(train, positives, limit, seed), 10 * limit):
        if atom in train.atoms and atom not in holds(example):
            found[example, atom] = None
            if len(found) == limit:
                break
    return tuple(found)


def _candidates(
    train: Examples, positives: tuple[Case, ...], limit: int, seed: int
) -> Iterator[Case]:
    """Near misses teach the most: a positive in another state, or with one argument changed."""
    ((target, domains),) = train.atoms.domains.items()
    listed, rng = train.atoms.listed.get(target), random.Random(seed)
    # Each further example brings all its facts, so the negatives share a few.
    examples = list(dict.fromkeys(example for example, _ in positives))
    more = max(len(examples), 8, 2 * limit // train.atoms.count)
    examples += rng.sample(range(len(train)), min(len(train), more))
    while True:
        anything = rng.choice(listed) if listed else (target[0], *map(rng.choice, domains))
        yield rng.choice(examples), anything
        if positives:
            example, atom = rng.choice(positives)
            yield rng.choice(examples), atom
            if domains:
                at = rng.randrange(len(domains)) + 1
                yield example, (*atom[:at], rng.choice(domains[at - 1]), *atom[at + 1 :])
