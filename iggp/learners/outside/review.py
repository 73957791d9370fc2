"""Where a hypothesis for one predicate is wrong on the training split."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice

import numpy as np

from iggp.learners.base import Program
from iggp.learners.outside.lesson import Case, Lesson
from iggp.learners.predictions import Mistake, mistakes
from iggp.logic.query import Unreadable
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.task import Examples, Schema

_FIRST_ATOMS = 30_000  # labels in the first batch of examples
_ENOUGH = 200  # mistakes after which no further batch is begun
_MOST = 20_000  # mistakes after which no further example is begun


@dataclass
class Review:
    """The mistakes in a random part of the examples, which is all of them if there are few."""

    missed: list[Case] = field(default_factory=list)
    wrong: list[Case] = field(default_factory=list)
    false_negatives: float = 0  # estimated for the whole split
    false_positives: float = 0


def review(program: Program, schema: Schema, lesson: Lesson, deadline: float) -> Review:
    train, found = lesson.train, Review()
    rows = np.random.default_rng(abs(lesson.seed)).permutation(len(train))
    seen, wrong, size = 0, 0, max(4, _FIRST_ATOMS // train.atoms.count)
    while seen < len(rows) and len(found.missed) + len(found.wrong) < _ENOUGH:
        if seen and time.monotonic() > deadline:
            break
        batch = rows[seen : seen + size]
        done = len(batch)
        for at, group in groupby(_mistakes(program, schema, train.take(batch)), _example):
            if len(found.missed) + len(found.wrong) >= _MOST:
                done = at
                break
            made = list(islice(group, _MOST))
            for mistake in made:
                (found.missed if mistake.holds else found.wrong).append(
                    (int(batch[at]), mistake.atom)
                )
            if len(made) == _MOST:  # too many to count, so take it that all are derived
                wrong, done = train.atoms.count, at + 1
                break
        seen, size = seen + done, 4 * size
    positives = int(np.diff(train.positives.offsets)[rows[:seen]].sum())
    found.false_negatives = train.p * (len(found.missed) / positives if positives else 1)
    if seen < len(rows):  # unproven, so never as good as a hypothesis known to be exact
        found.false_negatives = max(found.false_negatives, 0.5)
    found.false_positives = min(train.n, (wrong + len(found.wrong)) * len(rows) / seen)
    return found


def covers(program: Program, schema: Schema, lesson: Lesson) -> bool:
    """Whether it derives all the positives that the system was shown."""
    examples, atoms = zip(*lesson.positives, strict=True)
    shown = Examples(
        AtomSpace.of(atoms), lesson.train.facts.take(examples), AtomSets.of(zip(atoms))
    )
    return not any(mistake.holds for mistake in _mistakes(program, schema, shown))


def _example(mistake: Mistake) -> int:
    return mistake.example


def _mistakes(program: Program, schema: Schema, examples: Examples) -> Iterator[Mistake]:
    """These systems mostly write Datalog, which clingo runs faster than Prolog can start."""
    try:
        found = mistakes(Program(program.text.replace("\\+ ", "not "), "asp"), schema, examples)
        yield from islice(found, 1)
    except Unreadable:
        found = mistakes(program, schema, examples)
    yield from found
