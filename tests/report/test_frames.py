import math

import numpy as np
import pytest

from iggp.errors import InputError
from iggp.report.frames import Report
from iggp.report.render import render_report
from iggp.report.statistics import bootstrap, sign_flip_test

RIGHT, HALF = (4, 4, 6, 6), (0, 4, 6, 6)
MIXED = {"a/goal": RIGHT, "a/next": HALF, "b/goal": (2, 4, 6, 6), "b/next": HALF}


def overall(*runs, **options):
    frame = Report(runs, **options).summary()
    return frame[frame.target == "all"].set_index("learner")


def test_summary_is_the_mean_over_tasks(make_run):
    frame = Report(make_run("x", MIXED)).summary().set_index("target")
    assert frame.balanced_accuracy.to_dict() == {"goal": 87.5, "next": 50, "all": 68.75}
    assert frame.solved.to_dict() == {"goal": 50, "next": 0, "all": 25}
    assert frame.tasks.to_dict() == {"goal": 2, "next": 2, "all": 4}
    assert frame.loc["all", ["solved_low", "solved_high"]].tolist() == [0, 50]


def test_truth_comes_last_under_any_name(make_run):
    truth = make_run("rules", dict.fromkeys(MIXED, RIGHT), source="truth")
    runs = [truth, make_run("worse", dict.fromkeys(MIXED, HALF)), make_run("better", MIXED)]
    assert list(overall(*runs).ranked.items()) == [
        ("better", True),
        ("worse", True),
        ("rules", False),
    ]
    assert "rules (not ranked)" in render_report(runs)
    report = Report(runs)
    assert report.leaders(report.task_sets[0]) == ("better", "worse")


def test_metrics(make_run):
    rows = {
        "a/goal": (3, 4, 4, 6, {"exact_examples": 7, "literals": 5}),
        "a/next": (0, 0, 6, 6, {"constant": True}),
        "b/goal": (0, 0, 6, 6, {"constant": True, "perfect": False, "status": "crash"}),
        "b/next": (1, 1, 10**30 - 3, 10**30),
    }
    report = Report(make_run("x", rows))
    tasks = report.tasks()
    assert tasks.precision.tolist() == [60, 100, 0, 25]
    assert tasks.recall.tolist() == [75, 100, 0, 100]
    assert tasks.f1.tolist() == pytest.approx([200 / 3, 100, 0, 40])
    assert tasks.examples_right[0] == 70
    metrics = report.metrics().iloc[0]
    assert (metrics.literals, metrics.varied_tasks, metrics.varied_solved) == (5, 2, 0)
    assert metrics.varied_balanced_accuracy == pytest.approx(50 * (17 / 24 + 1))
    assert report.statuses().loc[0, ["finished", "crash", "timeout"]].tolist() == [3, 1, 0]
    assert report.games().tasks_solved.tolist() == [1, 0]
    assert "How the tasks ended" in render_report(report)


def test_seeds_give_a_mean_and_standard_error(make_run):
    runs = [make_run("x", {"a/goal": of}, seed=i) for i, of in enumerate([RIGHT, HALF, HALF])]
    row = overall(*runs, runs[0]).loc["x"]
    assert (row.seeds, row.tasks) == (3, 1)
    assert row.balanced_accuracy == pytest.approx(200 / 3)
    assert row.balanced_accuracy_se == pytest.approx(50 / 3)
    assert "66.7 ± 16.7" in render_report(runs)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"timeout": 5.0, "seed": 1}, "x (timeout=5)"),
        ({"memory_gb": 1.0, "seed": 1}, "different limits"),
        ({"options": {"depth": "3"}, "seed": 1}, "x (depth=3)"),
        ({"learner_version": "2", "seed": 1}, "x (learner_version=2)"),
        ({"train_size": 9, "seed": 1}, "x (train_size=9)"),
        ({"split": "validate", "seed": 1}, "another split"),
        ({"version": "2", "seed": 1}, "another version of the dataset"),
        ({"missing": ["c/goal"], "seed": 1}, "(unfinished: 4 of 5)"),
        ({}, "run1]"),
    ],
)
def test_runs_that_differ_are_never_averaged(make_run, change, said):
    runs = make_run("x", MIXED), make_run("x", dict.fromkeys(MIXED, RIGHT), **change)
    assert sorted(overall(*runs).solved) == [25, 100]
    assert said in render_report(runs)


def test_an_unfinished_run_is_labelled_in_every_format(make_run):
    whole = make_run("x", MIXED)
    part = make_run("y", {"a/goal": RIGHT}, missing=["a/next", "b/goal", "b/next"])
    for format in "table", "markdown", "latex":
        assert "y (unfinished: 1 of 4)" in render_report([part, whole], format)
    for table in "summary", "games", "metrics":
        assert "unfinished: 1 of 4" in render_report([part, whole], "csv", tables=table)
    assert overall(part, whole).task_set.to_dict() == {"x": 1, "y": 2}
    with pytest.raises(InputError, match="different tasks"):
        Report([part, whole]).paired("x", "y")
    for options in {"common": True}, {"tasks": ["a/g*"]}:
        assert overall(part, whole, **options).solved.to_dict() == {"y": 100, "x": 100}


def test_comparing_two_learners(make_run):
    games = [f"g{i}" for i in range(7)]
    ours = {f"{game}/{target}": RIGHT for game in games for target in ("goal", "next")}
    theirs = dict.fromkeys(ours, HALF) | {"g0/goal": RIGHT}
    report = Report([make_run("x", ours | {"g0/goal": HALF}), make_run("y", theirs)])
    solved = report.paired("x", "y").set_index("metric").loc["solved"]
    assert solved.difference == pytest.approx(100 * 12 / 14)
    assert solved.p_value == 2 / 2**6  # six games, not twelve tasks, differ
    assert solved.low < solved.difference < solved.high
    apart = report.disagreements("x", "y")
    assert apart[apart.solved_by == "y"].task.tolist() == ["g0/goal"]
    assert (apart.solved_by == "x").sum() == 13
    assert report.paired("x", "x").p_value.tolist() == [1, 1]
    assert "x: 13; y: 1" in render_report(report, compare=("x", "y"))


@pytest.mark.parametrize(("wins", "games"), [(8, 9), (26, 40)])
def test_with_equal_differences_the_permutation_test_is_the_sign_test(wins, games):
    tail = sum(math.comb(games, k) for k in range(wins, games + 1)) / 2**games
    differences = np.array([1.0] * wins + [-1.0] * (games - wins) + [0.0] * 5)
    assert sign_flip_test(differences) == pytest.approx(2 * tail, abs=0.003)


def test_the_bootstrap_of_a_share_has_binomial_quantiles():
    solved = 4.0 * (np.arange(40) < 20)  # Binomial(40, 1/2) has 2.5% beyond 14 and 26
    assert bootstrap(solved[:, None], np.full(40, 4))[:, 0].tolist() == [14 / 40, 26 / 40]
