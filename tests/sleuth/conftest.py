import random

import pytest

from iggp.harness.scoring import score_hypothesis
from iggp.learners.base import Problem
from iggp.learners.sleuth import Sleuth
from iggp.logic.terms import predicate
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.generate import generate
from iggp.tasks.task import Examples, Schema, Task, Types


@pytest.fixture(scope="session")
def games(tmp_path_factory):
    names = ["rock_paper_scissors", "tictactoe", "fizzbuzz"]
    return generate(names, tmp_path_factory.mktemp("games"), jobs=1, max_examples=1500)


@pytest.fixture(scope="session")
def learn():
    """Sleuth's last program for a task, and that program's score on a split."""

    def run(task, split="test", **settings):
        *_, program = Sleuth().learn(Problem(task.schema, task.splits["train"], **settings))
        return program, score_hypothesis(program, task.schema, task.splits[split])

    return run


@pytest.fixture(scope="session")
def make_task():
    """A task from its types, and a function that draws an example's facts and positives."""

    def make(members, signatures, targets, statics, draw, size=300):
        types = Types(
            {name: tuple(values) for name, values in members.items()},
            (),
            {(name, len(of)): tuple(of) for name, of in signatures.items()},
        )
        keys = tuple(key for key in types.signatures if key[0] in targets)
        others = {*keys, *map(predicate, statics)}
        inputs = tuple(key for key in types.signatures if key not in others)
        space, rng = AtomSpace({key: types.domains(key) for key in keys}), random.Random(0)

        def examples():
            facts, positives = zip(*(draw(rng) for _ in range(size)), strict=True)
            return Examples(space, AtomSets.of(facts), AtomSets.of(positives))

        schema = Schema("made", targets[0].split("_")[0], types, keys, inputs, tuple(statics))
        return Task(schema, {"train": examples(), "test": examples()})

    return make
