import json

import pytest

from iggp import check, games, parse_game, replay

COUNTER = """(role r) (init (at 0)) (succ 0 1) (succ 1 2)
(<= (next (at ?y)) (true (at ?x)) (succ ?x ?y))
"""
MOVE = "(legal r go) "
END = "(<= terminal (true (at 2))) "


@pytest.mark.parametrize(
    ("rules", "message", "state"),
    [
        ("(<= (legal r go) (true (at 0)))", "r has no legal move", ("(at 1)",)),
        (MOVE + END, "r has no goal in a final state", ("(at 2)",)),
        (MOVE + END + "(goal r 0) (goal r 1)", "r has several goals", ("(at 2)",)),
        (MOVE, "has not ended after 100 steps", ()),
    ],
)
def test_check_shows_the_state_with_the_flaw(rules, message, state):
    [warning] = check(parse_game(COUNTER + rules)).warnings
    assert message in warning.message and warning.state == state


def test_check_names_the_line_of_a_rule_that_never_fires():
    rules = MOVE + END + "(goal r 0)\n(<= (goal r 1) (true (at 0)) (true (at 1)))"
    [warning] = check(parse_game(COUNTER + rules)).warnings
    assert warning.line == 4 and "(goal r 1) never fired" in warning.message


def test_check_exit_codes(iggp, tmp_path):
    (tmp_path / "flawed.gdl").write_text(COUNTER + MOVE + END)
    (tmp_path / "broken.gdl").write_text(COUNTER + "(legal r")
    assert "warning: r has no goal" in iggp("check", tmp_path / "flawed.gdl").stdout
    iggp("check", "--strict", tmp_path / "flawed.gdl", code=1)
    done = iggp("check", tmp_path / "broken.gdl", "tictacto", "nim", code=2)
    assert "broken.gdl:3: unbalanced" in done.stderr and "did you mean tictactoe" in done.stderr
    assert "nim: valid, no warnings" in done.stdout


def test_play_then_replay(iggp, tmp_path):
    file = tmp_path / "traces.jsonl"
    summary = json.loads(iggp("play", "tictactoe", "--traces=3", "--out", file, "--json").stdout)
    traces = [json.loads(line) for line in file.read_text().splitlines()]
    assert summary["traces"] == 3 and summary["states"] == sum(len(t["steps"]) for t in traces)
    first, last = traces[0]["steps"][0], traces[0]["steps"][-1]
    assert "(cell 1 1 b)" in first["state"] and first["legal"]["o"] == ["noop"]
    assert last["terminal"] and last["does"] is None
    assert "3 of 3" in iggp("replay", "tictactoe", file).stdout

    traces[0]["steps"][1]["state"].pop()
    traces[1]["steps"][0]["does"]["o"] = "(mark 1 1)"
    traces[2]["steps"][-1]["goal"]["x"] = ["7"]
    file.write_bytes("\r\n\r\n".join(map(json.dumps, traces)).encode("utf-8-sig"))
    out = iggp("replay", "tictactoe", file, code=1).stdout
    assert ":1: step 2: the state differs" in out
    assert ":3: step 1: (mark 1 1) is not legal for o" in out
    assert "goal of x differs; only in the file: 7" in out


@pytest.mark.parametrize(
    "line", ["", "{", "[]", '{"steps": []}', '{"steps": [{"does": {"z": "a"}}]}']
)
def test_a_broken_trace_file_is_refused(iggp, tmp_path, line):
    (tmp_path / "t.jsonl").write_text(line)
    assert "t.jsonl" in iggp("replay", "nim", tmp_path / "t.jsonl", code=2).stderr


def test_show_draws_grids(iggp):
    out = iggp("play", "tictactoe", "--show", "--max-steps=2").stdout
    assert [line.split() for line in out.splitlines()[1:3]] == [["cell", *"123"], [*"1bbb"]]


def test_features_come_from_the_rules():
    found = {game.name: game for game in games()}
    assert len(found) >= 50 and all(game.family for game in found.values())
    assert "recursion" in found["hex"].features and "recursion" not in found["tictactoe"].features
    assert "arithmetic" in found["fizzbuzz"].features
    assert found["river_commons"].roles >= 3


# Games with many of the corpus's unusual features; benchmarks/corpus.py runs it all.
UNUSUAL = """2pffa asteroids checkers-mustjump crisscross futoshiki4 gt_dollar hexPie majorities
pentago reversi shmup switches ticTacToeNoVars sudoku"""


@pytest.mark.parametrize("name", UNUSUAL.split())
def test_the_standard_reasoner_agrees(corpus, name):
    result = replay(next((corpus / name).glob("*.kif")), corpus / name / "traces.jsonl")
    assert result.differences == [] and len(result.traces.states) > len(result.traces)
