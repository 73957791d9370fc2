"""Counting a hypothesis's right and wrong answers, without listing the negatives."""

from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from iggp.harness.counting import count_predicted, count_right
from iggp.learners.base import Hypothesis
from iggp.learners.predictions import Mistake, derive, mistakes_in
from iggp.logic.terms import order
from iggp.tasks.task import Examples, Schema

KEPT_MISTAKES = 10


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
    mistakes: tuple[Mistake, ...] = field(default=(), compare=False, repr=False)  # the first few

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
    wanted = np.diff(examples.positives.offsets).tolist()
    start = tp = fp = exact = aborted = 0  # Python's integers, because a count can pass 2**63
    first: list[Mistake] = []
    for batch in batches:
        pairs = np.sort(batch.rows << 32 | batch.ids)  # an example and what it derives
        pairs = pairs[np.diff(pairs, prepend=-1) != 0]
        predicted = count_predicted(batch, pairs, examples.atoms)
        right = count_right(batch, pairs, examples.positives, start).tolist()
        for row in range(batch.size):
            if predicted[row] == right[row] == wanted[start + row]:
                exact += 1
            elif room := KEPT_MISTAKES - len(first):
                atoms = sorted((batch.atoms[i] for i in batch.ids[batch.rows == row]), key=order)
                first += islice(mistakes_in(start + row, atoms, examples), room)
        tp += sum(right)
        fp += sum(predicted) - sum(right)
        aborted += batch.aborted
        start += batch.size
    p, n = examples.p, examples.n
    return Score(tp, p, n - fp, n, len(examples), exact, literals, aborted, tuple(first))


def score_nothing(examples: Examples) -> Score:
    """The score of the empty program."""
    exact = int((np.diff(examples.positives.offsets) == 0).sum())
    return Score(0, examples.p, examples.n, examples.n, len(examples), exact)
