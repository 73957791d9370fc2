import pytest

from iggp import Program, generate, score_hypothesis
from iggp.logic.ground import parse_atom


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    games = ["rock_paper_scissors", "fizzbuzz"]
    return generate(games, tmp_path_factory.mktemp("data"), traces=20_000, jobs=1)


def atoms(source):
    return set(map(parse_atom, source.split()))


def examples(task, facts):
    """E+ and E- of each example that has these facts."""
    for split in task.splits.values():
        for given, positives in zip(split.facts, split.positives, strict=True):
            if atoms(facts) <= set(given):
                yield set(positives), set(split.atoms) - set(positives)


def test_rock_paper_scissors(data):
    task = data.task("rock_paper_scissors/next")
    assert atoms("beats(paper,stone) player(p1) succ(0,1) succ(2,3)") <= set(task.schema.statics)
    facts = "does(p1,stone) does(p2,paper) true_score(p1,0) true_score(p2,0) true_step(0)"
    [(positives, negatives)] = examples(task, facts)
    assert positives == atoms("next_step(1) next_score(p1,0) next_score(p2,1)")
    assert sorted(atom[0] for atom in negatives) == ["next_score"] * 6 + ["next_step"] * 3

    test = task.splits["test"]
    rule = Program("next_step(N) :- true_step(M), succ(M,N).")
    score = score_hypothesis(rule, task.schema, test)
    assert (score.tp, score.p, score.tn) == (len(test), 3 * len(test), test.n)


def test_fizzbuzz_statics(data):
    names = {name for name, _ in data.schema("fizzbuzz/legal").static_predicates}
    assert {"divisible", "less_than", "minus", "succ", "int", "positive_int", "input_say"} <= names
    assert not {"init", "base", "legal_say"} & names


def test_fizzbuzz_legal(data):
    positives, negatives = next(examples(data.task("fizzbuzz/legal"), "true_count(9)"))
    assert {atom[2] for atom in positives} == {"9", "fizz", "buzz", "fizzbuzz"}
    assert {("legal_say", "player", str(n)) for n in range(1, 31) if n != 9} <= negatives


@pytest.mark.parametrize(
    ("facts", "name", "value"),
    [
        ("true_count(12) does_say(player,buzz)", "next_count", 13),
        ("true_count(4) true_success(3) does_say(player,buzz)", "next_success", 3),
    ],
)
def test_fizzbuzz_next(data, facts, name, value):
    positives, negatives = next(examples(data.task("fizzbuzz/next"), facts))
    assert {atom for atom in positives if atom[0] == name} == {(name, str(value))}
    assert {(name, str(n)) for n in range(1, 31) if n != value} <= negatives
