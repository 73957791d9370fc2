"""Scripted matches of the simultaneous and multiplayer games.

A script parts its steps by semicolons and the moves of one step, in role order, by commas.
"""

import pytest


def term(text):
    return f"({text.strip()})" if " " in text.strip() else text.strip()


def play(game, script):
    steps = [tuple(map(term, step.split(","))) for step in script.split(";") if step]
    return game.after(*(step if len(step) > 1 else step[0] for step in steps))


# Ash stands at the river, and birch has just picked the west tree bare.
PICKED = "walk river, walk west_tree, rest; clean, pick, rest;"
CIRCLE = "borrow cooper; borrow draper; borrow baker;"

# fmt: off
# All the fluents, after the script, of the kinds that are named.
FLUENTS = [
    ("light_cycles", "ride north, ride west",
     "cycle 2 5 blue, cycle 5 4 orange, trail 2 4, trail 2 5, trail 6 4, trail 5 4"),
    ("goofspiel", "bid 2, bid 1; bid 6, bid 6; bid 1, bid 5",
     "score clubs 3, score spades 1, prize 5"),
    # Both hit; then moon strikes into sun's echo; then the blades meet.
    ("echo_duel", "strike head, strike leg", "lives sun 3, lives moon 3"),
    ("echo_duel", "strike head, strike leg; strike arm, strike head; strike leg, strike leg",
     "lives sun 3, lives moon 2, echo sun leg, echo moon leg"),
    ("two_oars", "pull 1, pull 0", "boat 3 3 east, breath port 2, breath starboard 3"),
    ("two_oars", "pull 0, pull 2", "boat 2 3 west, aboard 0"),
    ("two_oars", "pull 2, pull 1; pull 0, pull 0",
     "boat 4 3 east, aboard 1, buoy 2 2, buoy 2 4, buoy 3 5, breath port 3, breath starboard 3"),
    ("two_oars", "pull 1, pull 1;" * 3, "boat 3 5 north, aboard 1"),
    # No apple grows on a clean river that nobody cleans, nor on the first day after neglect.
    ("river_commons", PICKED + "rest, rest, rest",
     "apple middle_tree, apple east_tree, basket ash 0, basket birch 1, basket cedar 0, silt 1"),
    ("river_commons", PICKED + "clean, rest, rest",
     "apple west_tree, apple middle_tree, apple east_tree"),
    ("river_commons", PICKED + "rest, rest, rest;" * 4 + "clean, rest, rest",
     "apple middle_tree, apple east_tree, silt 0"),
    ("river_commons", "walk east_tree, walk east_tree, rest; pick, pick, rest",
     "apple west_tree, apple middle_tree, apple east_tree,"
     "basket ash 0, basket birch 0, basket cedar 0"),
    ("debt_circles", CIRCLE, "owes baker cooper, owes cooper draper, owes draper baker"),
    ("debt_circles", CIRCLE + "borrow baker",
     "owes smith baker, coins baker 1, coins cooper 2, coins draper 2, coins smith 3"),
    ("debt_circles", "borrow smith; borrow smith;" + "noop, noop, noop, noop;" * 2 + "repay smith",
     "owes cooper smith, coins baker 2, coins cooper 3, coins draper 2, coins smith 1"),
    ("lazy_susan", "push forward, reach, reach",
     "dish 1 buns, dish 2 rice, dish 3 duck, dish 4 soup, dish 5 tofu, dish 6 eel"),
    ("lazy_susan", "push forward, push back, reach",
     "ate guest eel, dish 1 rice, dish 2 duck, dish 3 soup, dish 4 tofu, dish 6 buns"),
]

# The goals in role order at the end of a whole match.
MATCHES = [
    ("light_cycles", "ride east, ride west;" * 2, "50 50"),
    ("light_cycles", "ride north, ride north;" + "ride north, ride east;" * 2, "100 0"),
    ("light_cycles", "ride north, ride north; ride west, ride north; ride south, ride north;"
     "ride east, ride west", "0 100"),
    # Spades gives up the one-point prize to outbid by one for all the others.
    ("goofspiel", "bid 1, bid 2; bid 2, bid 3; bid 6, bid 1; bid 3, bid 4; bid 4, bid 5;"
     "bid 5, bid 6", "0 100"),
    ("echo_duel", "strike head, strike leg; strike arm, strike head; strike chest, strike arm;"
     "strike leg, strike chest", "100 0"),
    ("two_oars", "pull 2, pull 0;" + "pull 0, pull 0;" * 29, "25 25"),
    ("river_commons", PICKED + "clean, rest, rest; clean, pick, rest;" * 3, "0 100 0"),
    ("debt_circles", CIRCLE + "borrow baker;" + "noop, noop, noop, noop;" * 20, "30 40 40 0"),
    ("lazy_susan", "reach, reach, reach; push back, push back, push back; reach, reach, reach",
     "40 40 40"),
    ("lazy_susan", "push forward, reach, reach;" * 2 + "reach, reach, reach;"
     "push back, push back, push back; reach, reach, reach", "0 0 0"),
    ("lazy_susan", "reach, reach, reach;" + "push back, push back, push back;" * 3
     + "reach, reach, reach", "100 100 100"),
    ("wet_paint", "brush row 1; brush row 2; brush row 4; brush row 2; brush row 1", "100 0 0"),
]
# fmt: on


@pytest.mark.parametrize(("name", "script", "fluents"), FLUENTS)
def test_the_fluents_after_a_script(driver, name, script, fluents):
    expected = set(map(term, fluents.split(",")))
    kinds = {fluent.split()[0] for fluent in expected}
    assert {f for f in play(driver(name), script).state if f.split()[0] in kinds} == expected


@pytest.mark.parametrize(("name", "script", "goals"), MATCHES)
def test_the_result_of_a_match(driver, name, script, goals):
    position = play(driver(name), script)
    assert position.terminal
    assert [value for values in position.goal.values() for value in values] == goals.split()


@pytest.mark.parametrize(
    ("name", "script", "role", "legal"),
    [
        ("light_cycles", "", "blue", "ride north, ride east, ride south"),
        ("echo_duel", "strike head, strike leg", "sun", "strike arm, strike chest, strike leg"),
        ("two_oars", "pull 2, pull 0", "port", "pull 0, pull 1"),
        ("river_commons", PICKED, "birch", "walk meadow, rest"),
        # Baker's debt is in a circle, and cooper is already owed.
        (
            "debt_circles",
            "borrow cooper; borrow draper; borrow smith; borrow baker",
            "baker",
            "borrow draper, borrow smith, noop",
        ),
    ],
)
def test_the_legal_moves(driver, name, script, role, legal):
    assert set(play(driver(name), script).legal[role]) == set(map(term, legal.split(",")))


def test_paint_mixes_gives_way_and_is_scrubbed(driver):
    game = driver("wet_paint")
    strokes = ["brush row 1", "brush column 1", "brush row 1", "brush column 1", "brush row 1"]
    strokes += ["brush row 4", "brush column 1"]
    for count, colour in enumerate(["red", "orange", "white", "red", "orange", "orange", "red"], 1):
        assert f"(cell 1 1 {colour})" in play(game, ";".join(strokes[:count])).state
