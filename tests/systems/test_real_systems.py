"""Each system for real, where its environment variable names it."""

import subprocess

import pytest

from iggp.harness.evaluate import evaluate
from iggp.harness.scoring import score_hypothesis
from iggp.learners.aleph import Aleph
from iggp.learners.base import Problem
from iggp.learners.formats import read_hypothesis, write_task
from iggp.learners.metagol import Metagol
from iggp.learners.probe import known_task
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.task import Examples

NAMES = ["aleph", "metagol", "ilasp", "popper"]


@pytest.mark.parametrize("name", NAMES)
def test_it_solves_two_published_tasks(name, need, published, tmp_path):
    need(name)
    tasks = ["minimal_decay/next", "tictactoe/legal"]
    run = evaluate(name, published, tmp_path / "run", tasks=tasks, timeout=120, jobs=1)
    assert [(row.status, row.perfect) for row in run.results] == [("finished", True)] * 2
    assert "of 1485 positives" in run.hypothesis("tictactoe/legal").text


@pytest.mark.parametrize("name", NAMES)
def test_it_copes_with_awkward_names_and_terms(name, need, data, tmp_path):
    need(name)
    run = evaluate(name, data, tmp_path / "run", tasks=["awkward"], timeout=240, jobs=1)
    assert [(row.status, row.perfect) for row in run.results] == [("finished", True)]


@pytest.mark.parametrize("name", ["aleph", "metagol"])
def test_an_export_runs_by_hand(name, need, tmp_path):
    path, task = need(name), known_task()
    write_task(name, task.schema, task.splits["train"], tmp_path)
    folder = tmp_path / "next_count_1"
    command = ["swipl", "-g", f"run('{path}', 60)", "-t", "halt", "run.pl"]
    subprocess.run(command, cwd=folder, check=True, stdin=subprocess.DEVNULL, capture_output=True)
    program = read_hypothesis(name, (folder / "hypothesis.pl").read_text(), task.schema)
    assert score_hypothesis(program, task.schema, task.splits["test"]).perfect


@pytest.mark.parametrize("learner", [Aleph, Metagol])
def test_a_predicate_without_negatives(learner, need, tmp_path):
    need(learner.source.name.lower())
    task = known_task()
    train = task.splits["train"]
    always = Examples(train.atoms, train.facts, AtomSets.of([list(train.atoms)] * len(train)))
    *_, program = learner().learn(Problem(task.schema, always, workdir=tmp_path))
    assert score_hypothesis(program, task.schema, always).perfect


def test_options_reach_aleph(need, data, tmp_path, iggp):
    need("aleph")
    too_short = ("--set", "clauselength=1")
    done = iggp("eval", "aleph", "--data", data, "--out", tmp_path / "run", *too_short, code=2)
    assert "known answer (no_solution)" in done.stderr
