import io

import pytest

from iggp import InputError, Program, generate, parse_game, play, score_hypothesis, true_program
from iggp.gdl import asp, demand, projection
from iggp.gdl.asp import Translation
from iggp.gdl.game import find_game
from iggp.simulate import choose
from iggp.simulate.choose import make_engine
from iggp.simulate.ground import GroundEngine
from iggp.simulate.grounder import ground
from iggp.simulate.playout import random_traces
from iggp.simulate.records import trace_lines
from iggp.simulate.solver import BatchEngine, ReferenceEngine


def lines(engine, count=4, steps=6):
    chunks = random_traces(engine, count, steps, 1, keep_legal=True)
    return [line for chunk in chunks for line in trace_lines(engine, chunk)]


def fired(engine):
    traces = next(random_traces(engine, 4, 6, 1))
    return [sorted(rules) for rows in (traces.view.fired, traces.moved) for rules in rows]


def grounded(translation):
    return GroundEngine(translation, ground(translation.relaxed(), 2**26))


@pytest.mark.parametrize("seed", range(16))
def test_every_engine_and_rewrite_gives_the_same_traces(seed, random_game, monkeypatch):
    game = random_game(seed)
    expected = lines(ReferenceEngine(Translation(game, demand=False)))
    # Small as these games are, split every rule that can be split and ask for every helper.
    monkeypatch.setattr(projection, "_WORTHWHILE", 0)
    monkeypatch.setattr(projection, "_GAIN", 5)
    monkeypatch.setattr(asp, "LARGE", 0)
    monkeypatch.setattr(demand, "_MAX_COPIES", 60)  # keeps the test quick
    assert lines(grounded(Translation(random_game(seed, shuffle=True), demand=False))) == expected
    watched = Translation(game, watch=True, watch_large=True)
    fast, batch = grounded(watched), BatchEngine(watched)
    assert lines(fast) == lines(batch) == expected
    assert fired(fast) == fired(batch)


@pytest.mark.parametrize("seed", range(8))
def test_the_rules_of_a_random_game_solve_its_tasks(seed, random_game, tmp_path):
    (tmp_path / "game.gdl").write_text(random_game(seed).source)
    data = generate(tmp_path / "game.gdl", tmp_path, traces=30, max_steps=8, policy="random")
    assert len(data.names) >= 3
    for name in data.names:
        truth = Program(true_program(data, name))
        assert score_hypothesis(truth, data.schema(name), data.examples(name, "train")).perfect


def test_a_trace_does_not_depend_on_how_many_are_played():
    engine = make_engine("connect_four")
    many = lines(engine, 2100, 4)
    assert many[:70] == lines(engine, 70, 4)
    assert many[2048:] != many[:52]


def test_moves_are_chosen_uniformly():
    engine = make_engine("tictactoe")
    traces = next(random_traces(engine, 1800, 2, 0))
    openings = traces.does[traces.starts, 0].tolist()
    assert len(set(openings)) == 9
    assert all(150 < openings.count(move) < 250 for move in set(openings))


def test_letter_case_changes_only_the_spelling():
    played = []
    for source in (str, str.upper):
        out = io.StringIO()
        play(parse_game(source(find_game("nim").read_text())), traces=5, out=out)
        played.append(out.getvalue().lower())
    assert played[0] == played[1]


WIDE = "(role r) (init (at 0)) (<= (next (at ?x)) (does r (go ?x)))\n"
WIDE += "".join(f"(n {i})" for i in range(40))
WIDE += "\n(<= (big ?a ?b ?c ?d ?e ?f) (n ?a) (n ?b) (n ?c) (n ?d) (n ?e) (n ?f))\n"


def test_a_huge_helper_is_derived_on_demand_and_left_out_of_the_statics(tmp_path):
    rule = "(<= (legal r (go ?x)) (true (at ?y)) (n ?x) (big ?x ?y ?x ?y ?x ?y) (distinct ?x ?y))"
    (tmp_path / "wide.gdl").write_text(WIDE + rule)
    data = generate(tmp_path / "wide.gdl", tmp_path, traces=20, policy="random")
    assert data.headers["wide"].provenance["hidden_statics"] == ["big/6"]
    task = data.task("wide/legal")
    truth = Program(true_program(data, task.name))
    assert score_hypothesis(truth, task.schema, task.splits["test"]).perfect


def test_a_game_past_the_limits_is_refused_with_its_rule():
    rule = "(<= (legal r (go ?a)) (big ?a ?b ?c ?d ?e ?f))"
    with pytest.raises(InputError, match=r"^game:3: .*too large.*`big`"):
        make_engine(parse_game(WIDE + rule))


def test_a_game_that_does_not_ground_falls_back_to_clingo(monkeypatch):
    expected = lines(make_engine("tictactoe"))
    monkeypatch.setattr(choose, "MAX_GROUND_BYTES", 1000)
    engine = make_engine("tictactoe")
    assert engine.name == "batch" and lines(engine) == expected
