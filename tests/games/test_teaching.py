"""The teaching games and tic-tac-toe play as their opening comments say."""

from collections import Counter

import pytest

WORDS = ["(say buzz)", "(say fizz)", "(say fizzbuzz)"]


def test_tictactoe_has_its_known_states_and_endings(driver):
    game = driver("tictactoe")
    positions = game.positions(list(game.reachable()))
    endings = Counter((*p.goal["x"], *p.goal["o"]) for p in positions if p.terminal)
    assert len(positions) == 5478
    assert endings == {("100", "0"): 626, ("0", "100"): 316, ("50", "50"): 16}


@pytest.mark.parametrize(
    ("rounds", "scores", "goals"),
    [
        (["stone paper", "stone stone", "paper paper"], (0, 1), (0, 100)),
        (["stone scissors", "scissors paper", "paper stone"], (3, 0), (100, 0)),
        (["paper scissors", "scissors scissors", "paper stone"], (1, 1), (50, 50)),
    ],
)
def test_rock_paper_scissors(driver, rounds, scores, goals):
    end = driver("rock_paper_scissors").after(*(tuple(signs.split()) for signs in rounds))
    assert end.state == {"(step 3)", f"(score p1 {scores[0]})", f"(score p2 {scores[1]})"}
    assert end.terminal
    assert end.goal == {"p1": [str(goals[0])], "p2": [str(goals[1])]}


def right_answer(count):
    return "(say {})".format("fizz" * (count % 3 == 0) + "buzz" * (count % 5 == 0) or count)


def test_fizzbuzz_counts_only_the_right_answer(driver):
    game = driver("fizzbuzz")
    for count in range(1, 31):
        start = {f"(count {count})", "(success 0)"}
        moves = game.position(start).legal["player"]
        assert set(moves) == {f"(say {count})", *WORDS}
        for move in moves:
            success = int(move == right_answer(count))
            expected = {f"(count {count + 1})", f"(success {success})"}
            assert game.after(move, start=start).state == expected


@pytest.mark.parametrize(("right", "goal"), [(9, 0), (10, 50), (19, 50), (20, 100), (30, 100)])
def test_fizzbuzz_goals(driver, right, goal):
    answers = [right_answer(count) for count in range(1, 31)]
    wrong = [WORDS[answer == WORDS[0]] for answer in answers]
    end = driver("fizzbuzz").after(*answers[:right], *wrong[right:])
    assert end.terminal
    assert end.goal == {"player": [str(goal)]}


def campfire(plan):
    return ["stoke" if hour == "S" else "wait" for hour in plan]


@pytest.mark.parametrize(
    ("name", "moves", "state", "goal"),
    [
        ("campfire", campfire("....."), {"(heat 0)", "(logs 4)", "(hour 5)"}, 0),
        ("campfire", campfire("....S....S...."), {"(heat 1)", "(logs 2)", "(hour 14)"}, 100),
        ("campfire", campfire("SS..S....S...."), {"(heat 1)", "(logs 0)", "(hour 14)"}, 50),
        (
            "signal_box",
            ["button", "lever", "button", "lever", "pedal", "lever"],
            {"green", "white", "(step 6)"},
            100,
        ),
        (
            "signal_box",
            ["button", "lever", "lever", "pedal", *["lever"] * 11, "button"],
            {"red", "white", "(step 16)"},
            50,
        ),
        ("signal_box", ["button"] * 16, {"(step 16)"}, 0),
        (
            "picnic",
            ["(pack cider)", "(pack eggs)", "leave"],
            {"(packed cider)", "(packed eggs)"},
            100,
        ),
        ("picnic", ["(pack tea)", "leave"], {"(packed tea)"}, 50),
        ("picnic", ["(pack kite)", "leave"], {"(packed kite)"}, 0),
    ],
)
def test_whole_matches(driver, name, moves, state, goal):
    end = driver(name).after(*moves)
    assert (end.state, end.terminal, *end.goal.values()) == (state, True, [str(goal)])


def test_campfire_cannot_be_stoked_without_logs(driver):
    assert driver("campfire").after(*campfire("SSSS")).legal == {"camper": ["wait"]}


@pytest.mark.parametrize("lamps", [["red"], ["white"], ["red", "white"]])
def test_signal_box_lever_is_locked_by_red_and_white_together(driver, lamps):
    moves = driver("signal_box").position(["(step 0)", *lamps]).legal["keeper"]
    assert ("lever" in moves) == (len(lamps) == 1)


def test_picnic_takes_nothing_heavy_after_something_fragile(driver):
    moves = driver("picnic").after("(pack eggs)", "(pack rug)").legal["walker"]
    assert set(moves) == {"leave", "(pack tea)", "(pack kite)", "(pack book)", "(pack glasses)"}
