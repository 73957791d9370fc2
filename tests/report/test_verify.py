import json
import multiprocessing

import pytest

from iggp.errors import InputError
from iggp.harness.evaluate import score
from iggp.learners.base import Program
from iggp.logic.terms import text
from iggp.report.learned_game import learned_gdl
from iggp.report.verify import verify
from iggp.tasks.dataset import Dataset, write_game
from iggp.tasks.generate import generate
from iggp.tasks.truth import true_program

QUICK = {"traces": 30, "policy": "random"}


def test_the_true_rules_are_recovered_whole(learned):
    found = verify(learned(), **QUICK)
    assert (found.surviving, found.recovered, len(found.tasks)) == (1, ["tictactoe"], 4)


def test_memorised_states_break_even_with_the_datasets_own_options(iggp, learned, tictactoe):
    name = "tictactoe/terminal"
    program = "".join(
        f"terminal :- {', '.join(map(text, facts))}.\n"
        for split in tictactoe.task(name).splits.values()
        for facts, holds in zip(split.facts, split.positives, strict=True)
        if holds
    )
    assert score(Program(program), tictactoe, name).perfect
    run = learned(terminal=program, goal=None)
    done = iggp("verify", run, "--traces", 30, "--policy", "random", "--json", code=1)
    found = json.loads(done.stdout)
    outcomes = [task["outcome"] for task in found["tasks"]]
    assert outcomes == ["unchecked", "survived", "survived", "broken"]
    assert (found["surviving"], found["recovered"]) == (2 / 3, [])
    broken = found["tasks"][-1]
    assert (broken["missed"], broken["extra"], len(broken["facts"])) == (["terminal"], [], 10)
    assert ", ".join(broken["facts"]) not in program


def test_any_number_of_jobs_finds_the_same(learned, tmp_path):
    data = generate(["tictactoe", "rock_paper_scissors"], tmp_path / "data", **QUICK)
    run = learned(data, terminal="terminal.")
    found = verify(run, jobs=2, **QUICK)
    assert [one.task for one in found.broken] == data.select(["*/terminal"])
    with multiprocessing.get_context("spawn").Pool(1) as pool:  # its daemons can have no workers
        assert pool.apply(verify, [run], {"jobs": 2, **QUICK}) == found


def test_the_replay_itself_finds_differences(learned, tictactoe):
    """One example a task lets a wrong rule through to the replay."""
    rare = "terminal :- true_cell(1,1,x), true_cell(2,2,o), true_cell(3,3,b), true_cell(1,2,b)."
    run = learned(terminal=true_program(tictactoe, "tictactoe/terminal") + rare)
    found = verify(run, traces=100, policy="random", max_examples=1)
    assert (found.surviving, found.recovered) == (1, [])
    assert "by the learned rules the state is terminal" in str(found)


def test_rules_that_did_not_make_the_labels_break_nothing(learned, tictactoe, tmp_path):
    rules = tictactoe.headers["tictactoe"].rules + "(<= terminal (true (cell 2 2 x)))"
    tasks = list(map(tictactoe.task, tictactoe.names))
    write_game(tmp_path / "data", tasks, {"origin": "imported"}, rules)
    found = verify(learned(), data=Dataset(tmp_path / "data"), tasks="*/terminal", **QUICK)
    assert found.surviving is None
    assert "rules disagree with the dataset's labels: tictactoe/terminal" in str(found)


def test_a_game_without_rules_counts_neither_way(make_run, tictactoe, tmp_path):
    write_game(tmp_path, list(map(tictactoe.task, tictactoe.names)), {"origin": "imported"}, None)
    rows = dict.fromkeys(tictactoe.names, (0, 1, 1, 1))
    found = verify(make_run("mine", rows, dataset=Dataset(tmp_path)))
    assert "games recovered whole: 0 of 0; 1 more not checked" in str(found)


def test_another_dataset_is_refused(learned, tmp_path):
    with pytest.raises(InputError, match="of another dataset"):
        verify(learned(), data=generate("tictactoe", tmp_path / "data", seed=1, **QUICK))


def test_published_games_with_listed_atoms_or_no_goal_rules(published, make_run):
    names = published.select(["minimal_decay", "ttcc4"])
    programs = {name: true_program(published, name) for name in names}
    rows = dict.fromkeys(names, (1, 1, 1, 1))
    run = make_run("mine", rows, dataset=published, programs=programs)
    found = verify(run, tasks="minimal_decay", **QUICK)
    assert [verdict.outcome for verdict in found.tasks] == ["survived"] * 4
    assert len(learned_gdl(run, "ttcc4")) < 10**6
