"""The baselines of the IGGP paper. They predict atoms and learn no rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from iggp.learners.base import Hypothesis, Learner, Prediction, Predictor, Problem
from iggp.logic.query import ANY
from iggp.logic.terms import Atom
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.task import Examples


class AlwaysTrue(Learner):
    """Predicts every atom."""

    def learn(self, problem: Problem) -> Iterator[Hypothesis]:
        yield _Constant(tuple((name, *[ANY] * arity) for name, arity in problem.schema.targets))


class Empty(Learner):
    """Predicts no atom."""

    def learn(self, problem: Problem) -> Iterator[Hypothesis]:
        yield _Constant(())


class Inertia(AlwaysTrue):
    """Predicts that nothing changes; on targets other than next, every atom."""

    def learn(self, problem: Problem) -> Iterator[Hypothesis]:
        yield from [_Unchanged()] if problem.schema.target == "next" else super().learn(problem)


class Mean(Learner):
    """Predicts the atoms that hold in at least half of the training examples."""

    def learn(self, problem: Problem) -> Iterator[Hypothesis]:
        positives = problem.train.positives
        common = np.flatnonzero(2 * np.bincount(positives.ids) >= len(positives))
        yield _Constant(tuple(positives.atoms[i] for i in common))


class Knn1(Learner):
    """Predicts the atoms of the training example whose facts differ least."""

    k: ClassVar[int] = 1

    def learn(self, problem: Problem) -> Iterator[Hypothesis]:
        k = min(self.k, len(problem.train))
        yield _Neighbours(problem.train, k) if k else _Constant(())


class Knn5(Knn1):
    """Predicts the atoms that hold in at least half of the five nearest training examples."""

    k = 5


@dataclass(frozen=True)
class _Constant(Predictor):
    atoms: tuple[Atom, ...]

    def predict(self, facts: AtomSets) -> Prediction:
        return Prediction(AtomSets.of([self.atoms]).take(np.zeros(len(facts), np.int64)))


class _Unchanged(Predictor):
    def predict(self, facts: AtomSets) -> Prediction:
        state = facts.only([atom[0].startswith("true") for atom in facts.atoms])
        atoms = [("next" + atom[0].removeprefix("true"), *atom[1:]) for atom in state.atoms]
        return Prediction(AtomSets.of_pairs(atoms, len(state), state.rows, state.ids))


@dataclass(frozen=True)
class _Neighbours(Predictor):
    train: Examples
    k: int

    def predict(self, facts: AtomSets) -> Prediction:
        seen = self.train.facts
        shared = set(seen.atoms) & set(facts.atoms)
        known, asked = (
            sets.matrix()[:, [atom in shared for atom in sets.atoms]].astype(np.float32)
            for sets in (seen, facts)
        )
        sizes = np.diff(seen.offsets).astype(np.float32)
        nearest = np.zeros((len(facts), self.k), np.int64)
        for start in range(0, len(facts), 256):
            # The symmetric difference, less the asked state's size, which is the same for all.
            distances = sizes - 2 * (asked[start : start + 256] @ known.T)
            for rank in range(self.k):
                best = nearest[start : start + 256, rank] = distances.argmin(axis=1)  # the earliest
                distances[np.arange(len(best)), best] = np.inf
        votes = self.train.positives.take(nearest.ravel())
        pairs, counts = np.unique(votes.rows // self.k << 32 | votes.ids, return_counts=True)
        pairs = pairs[2 * counts >= self.k]
        return Prediction(AtomSets.of_pairs(votes.atoms, len(facts), pairs >> 32, pairs % 2**32))
