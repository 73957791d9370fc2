import json
import os
import sys
import time
import zipfile

import psutil
import pytest

from iggp import (
    Dataset,
    InputError,
    audit_rules,
    audit_tasks,
    generate,
    parse_game,
    play,
    stored_traces,
)
from iggp.simulate import choose, explore
from iggp.simulate.beam import beam_search

# Ten digits in the right order open the lock: one random playout in ten billion.
LOCK = "(role r) (init (open 0)) (init (step 0))\n"
LOCK += "".join(f"(digit {i}) (code {i} {7 * i % 10})" for i in range(10))
LOCK += "".join(f"(succ {i} {i + 1})" for i in range(30))
LOCK += """
(<= (legal r (press ?d)) (digit ?d))
(<= right (true (open ?n)) (code ?n ?d) (does r (press ?d)))
(<= (next (open ?m)) right (true (open ?n)) (succ ?n ?m))
(<= (next (open 0)) (not right))
(<= (next (step ?m)) (true (step ?n)) (succ ?n ?m))
(<= terminal (true (open 10)))
(<= terminal (true (step 30)))
(<= (goal r 100) (true (open 10)))
(<= (goal r 0) (not (true (open 10))))
"""


def states(examples):
    return {tuple(a for a in facts if a[0].startswith("true")) for facts in examples.facts}


def test_examples_are_distinct_capped_and_split_by_state(tmp_path):
    data = generate("tictactoe", tmp_path, max_examples=600)
    for name in data.names:
        train, validate, test = data.task(name).splits.values()
        assert len({*train.facts, *validate.facts, *test.facts}) == 600
        assert abs(len(test) - 100) < 9 and abs(len(validate) - 100) < 9
        assert sum(map(len, map(states, (train, validate, test)))) == len(
            states(train) | states(validate) | states(test)
        )
    moves = data.examples("tictactoe/next", "train").facts
    assert all(sum(atom[0].startswith("does") for atom in facts) == 2 for facts in moves)


def test_split_by_example_shares_states_and_the_audit_says_so(tmp_path):
    data = generate("rock_paper_scissors", tmp_path, split_by="example")
    shared = {audit.task: audit.shared_states for audit in audit_tasks(data)}
    assert shared["rock_paper_scissors/next"] > 0 and shared["rock_paper_scissors/goal"] == 0


def test_rare_rules_are_found_kept_under_the_cap_and_spread(tmp_path):
    (tmp_path / "lock.gdl").write_text(LOCK)
    blind = generate(tmp_path / "lock.gdl", tmp_path / "a", policy="random")
    assert audit_rules(blind, "lock").unfired_lines == [8, 10]
    data = generate(tmp_path / "lock.gdl", tmp_path / "b", max_examples=30)
    assert audit_rules(data, "lock").unfired_lines == []
    for examples in data.task("lock/goal").splits.values():
        assert ("goal", "r", "100") in examples.positives.atoms


def test_hashes_depend_on_game_seed_and_options_alone(iggp, tmp_path):
    def hashes(name, *options, hash_seed):
        games = ("hanoi", "goofspiel", "--traces=50", "--out", tmp_path / name)
        iggp("generate", *games, *options, env={**os.environ, "PYTHONHASHSEED": hash_seed})
        return Dataset(tmp_path / name).hashes

    first = hashes("a", "--jobs=1", hash_seed="1")
    assert hashes("b", "--jobs=2", hash_seed="2") == first
    assert hashes("c", "--seed=1", hash_seed="1")["hanoi/next"] != first["hanoi/next"]


def test_a_large_game_gives_one_dataset_in_either_engine(tmp_path, monkeypatch):
    monkeypatch.setattr(explore, "SMALL_GROUND_BYTES", 0)
    ground = generate("hanoi", tmp_path / "a", traces=16, max_steps=20).hashes
    monkeypatch.setattr(choose, "MAX_GROUND_BYTES", 1000)
    assert generate("hanoi", tmp_path / "b", traces=16, max_steps=20).hashes == ground


def test_only_what_is_out_of_date_is_made_again(tmp_path):
    file = tmp_path / "nim.iggp"
    generate("nim", tmp_path, traces=20)
    first = file.stat().st_ino, file.read_bytes()
    generate("nim", tmp_path, traces=20)
    assert file.stat().st_ino == first[0]
    middle = len(first[1]) // 2
    file.write_bytes(first[1][:middle] + bytes(200) + first[1][middle + 200 :])
    generate("nim", tmp_path, traces=20)
    assert file.read_bytes() == first[1]
    assert generate("nim", tmp_path, traces=21).headers["nim"].provenance["traces"] >= 21


def test_recorded_matches_give_the_same_tasks_and_are_kept(tmp_path):
    file = tmp_path / "matches.jsonl"
    play("tictactoe", traces=40, out=file)
    played = generate("tictactoe", tmp_path / "a", traces=40, policy="random")
    assert "".join(stored_traces(played, "tictactoe")) == file.read_text()
    matches = [json.loads(line)["steps"] for line in file.read_text().splitlines()]
    only_moves = [{"steps": [{"does": step["does"]} for step in steps]} for steps in matches]
    file.write_text("\n".join(map(json.dumps, only_moves)))
    assert generate("tictactoe", tmp_path / "b", from_traces=file).hashes == played.hashes

    file.write_text('{"steps": [{"does": {"x": "noop", "o": "noop"}}, {}]}')
    with pytest.raises(InputError, match="step 1: noop is not legal for x"):
        generate("tictactoe", tmp_path / "b", from_traces=file)


def test_bad_input_leaves_the_output_untouched(iggp, tmp_path):
    out = tmp_path / "data"
    generate("nim", out, traces=5)
    before = {path: path.read_bytes() for path in out.iterdir()}
    (tmp_path / "nim.gdl").write_text("(role r")
    for arguments, message in [
        (["maze", tmp_path / "nim.gdl"], "nim.gdl:1: unbalanced"),
        (["maze", "no_such_game"], "neither a file nor a bundled game"),
        (["nim", "--policy=clever"], "no policy is called"),
        (["nim", "--traces=0"], "positive number"),
        (["nim", tmp_path / "nim.gdl"], "same name"),
        ([], "name a game"),
    ]:
        error = iggp("generate", *arguments, "--out", out, code=2).stderr
        assert message in error and error.count("\n") == 1
        assert {path: path.read_bytes() for path in out.iterdir()} == before


def test_a_task_that_lacks_a_class_is_named(iggp, tmp_path):
    (path := tmp_path / "lock[1].gdl").write_text(LOCK)
    said = iggp(
        "generate", path, "--policy", "random", "--traces", 20, "--out", tmp_path / "d"
    ).stderr
    assert "lock[1]/legal has no train negatives or test negatives" in said
    assert "/next" not in said


def test_a_damaged_or_newer_dataset_is_refused(iggp, tmp_path):
    generate("nim", tmp_path, traces=5)
    assert "did you mean nim/next" in iggp("show", tmp_path, "nim/nxt", code=2).stderr
    file = tmp_path / "nim.iggp"
    file.write_bytes(file.read_bytes()[:-100])
    assert "nim.iggp: damaged" in iggp("show", tmp_path, code=2).stderr
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("header.json", '{"format": 99}')
    assert "newer release" in iggp("show", tmp_path, code=2).stderr


def test_show_prints_a_task_and_compares_checksums(iggp, tmp_path):
    generate("rock_paper_scissors", tmp_path)
    out = iggp("show", tmp_path, "rock_paper_scissors/next", "--examples=1").stdout
    assert "beats(paper,stone)" in out and "BK: does(p1," in out and "E-: next_score(" in out
    manifest = tmp_path / "sums"
    manifest.write_text(iggp("show", tmp_path, "--checksums").stdout)
    assert "4 tasks match" in iggp("show", tmp_path, "--against", manifest).stdout
    generate("rock_paper_scissors", tmp_path, seed=1)
    assert "next differs" in iggp("show", tmp_path, "--against", manifest, code=1).stdout


def test_the_beam_finds_the_one_winning_line():
    # Five hidden choices of 30 must all be right, and only the last step tells.
    rules = "(role r) (init (step 0))"
    rules += "(right 0 7) (right 1 3) (right 2 28) (right 3 11) (right 4 19)"
    rules += "".join(f"(digit {i})" for i in range(30))
    rules += "".join(f"(succ {i} {i + 1})" for i in range(5))
    rules += """
    (<= (legal r (press ?d)) (digit ?d))
    (<= (next (step ?m)) (true (step ?n)) (succ ?n ?m))
    (<= (next (chose ?n ?d)) (true (step ?n)) (does r (press ?d)))
    (<= (next (chose ?n ?d)) (true (chose ?n ?d)))
    (<= wrong (true (chose ?n ?d)) (not (right ?n ?d)))
    (<= terminal (true (step 5)))
    (<= (goal r 100) (true (step 5)) (not wrong))
    """
    engine = choose.make_engine(parse_game(rules), watch=True)
    plan = [[("press", digit)] for digit in ("7", "3", "28", "11", "19")]
    # The beam tries random moves, so now and then it misses the right one.
    beams = [beam_search(engine, len(engine.game.rules) - 1, 100, seed) for seed in range(10)]
    assert beams.count(plan) >= 6


def test_no_worker_outlives_a_killed_command(tmp_path):
    command = [sys.executable, "-m", "iggp", "generate", "--all", "--jobs=2", "--out", tmp_path]
    process = psutil.Popen(command)
    while len(workers := process.children()) < 2:
        assert process.poll() is None
        time.sleep(0.05)
    process.kill()
    process.wait()
    _, alive = psutil.wait_procs(workers, timeout=10)
    assert [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE] == []
