import csv

import pytest

from iggp.harness.scoring import score_hypothesis
from iggp.learners.base import Problem
from iggp.learners.predictions import predict
from iggp.learners.registry import load_learner


def test_counts_equal_the_reference_on_every_published_task(published, shared):
    with (shared / "published-scores.csv").open() as file:
        rows = {(r["learner"], f"{r['game']}/{r['target']}"): r for r in csv.DictReader(file)}
    assert len(published.names) == 200
    for task in published.names:
        problem = Problem(published.schema(task), published.examples(task, "train"))
        test = published.examples(task, "test")
        for name in "true", "inertia", "mean", "knn1", "knn5":
            [hypothesis] = load_learner(name).learn(problem)
            score = score_hypothesis(hypothesis, problem.schema, test)
            expected = [int(rows[name, task][key]) for key in ("tp", "p", "tn", "n")]
            assert [score.tp, score.p, score.tn, score.n] == expected, (name, task)


@pytest.mark.parametrize(("name", "k"), [("knn1", 1), ("knn5", 5), ("mean", 99)])
@pytest.mark.parametrize("size", [0, 2, 12])
def test_votes_follow_their_definition(board, name, k, size):
    schema, examples = board
    train = examples.take(range(size))
    [hypothesis] = load_learner(name).learn(Problem(schema, train))
    predicted = predict(hypothesis, schema, examples.atoms, examples.facts).atoms
    for facts, got in zip(examples.facts, predicted, strict=True):
        nearest = sorted(range(size), key=lambda i: len(set(facts) ^ set(train.facts[i])))[:k]
        votes = [atom for i in nearest for atom in train.positives[i]]
        assert set(got) == {atom for atom in votes if 2 * votes.count(atom) >= len(nearest)}
