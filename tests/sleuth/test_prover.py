"""Sleuth's own idea of what a clause covers must be clingo's idea of the rule that it writes."""

import random
from itertools import product

import numpy as np

from iggp.harness.scoring import score_hypothesis
from iggp.learners.base import Program
from iggp.learners.sleuth.bits import count
from iggp.learners.sleuth.clauses import ANY, EQUALS, Clause, Lit, constant, is_safe, normal
from iggp.learners.sleuth.knowledge import Knowledge
from iggp.learners.sleuth.prover import Prover
from iggp.learners.sleuth.render import Writer
from iggp.learners.sleuth.target import Target

VALUES = ["a", "b", "c", "d"]


def some(rng, name, arity, size):
    return [(name, *args) for args in rng.sample(list(product(VALUES, repeat=arity)), size)]


def random_clause(rng, knowledge, nesting):
    body = []
    for _ in range(rng.randint(1, 4)):
        relation, positive = rng.randrange(EQUALS, len(knowledge.relations)), rng.random() < 0.6
        terms = [0, 1, 2, 3, constant(rng.randrange(len(VALUES)))]
        if relation == EQUALS:
            args = rng.sample(terms, 2)
        else:
            args = rng.choices(
                terms + [ANY] * (not positive), k=len(knowledge.relations[relation].types)
            )
        body.append(Lit(relation, positive, tuple(args)))
    if not is_safe(tuple(body), 2) or sum(lit[:2] == (EQUALS, True) for lit in body) > 1:
        return random_clause(rng, knowledge, nesting)
    exceptions = [
        random_clause(rng, knowledge, nesting - 1) for _ in range(rng.randint(0, nesting))
    ]
    return Clause(normal(tuple(body), 2), tuple(exceptions))


def test_random_clauses_cover_what_clingo_derives(make_task):
    rng = random.Random(0)
    arities = {"true_p": 1, "true_q": 3, "edge": 2, "goal": 2}
    task = make_task(
        {"v": VALUES},
        {name: ["v"] * arity for name, arity in arities.items()},
        ["goal"],
        some(rng, "edge", 2, 6),
        lambda r: (some(r, "true_p", 1, 2) + some(r, "true_q", 3, 9), some(r, "goal", 2, 8)),
        size=70,
    )
    train, generator = task.splits["train"], np.random.default_rng(0)
    knowledge = Knowledge(task.schema, train, generator)
    prover, [labels] = Prover(knowledge), knowledge.relations_of(train.positives).values()
    target = Target(prover, labels, train.atoms, generator)
    informative = 0
    for _ in range(120):
        clause, writer = random_clause(rng, knowledge, 2), Writer(knowledge)
        writer.define(labels, [clause])
        score = score_hypothesis(Program(writer.text()), task.schema, train)
        own = [
            count(prover.cover_clause(clause, of)) for of in (target.positives, target.negatives)
        ]
        assert own == [score.tp, score.n - score.tn], writer.text()
        informative += 0 < score.tp < score.p
    assert informative > 40
