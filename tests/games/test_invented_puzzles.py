"""The invented puzzles play as their opening comments say."""

from itertools import product

import pytest


@pytest.mark.parametrize(
    ("turns", "crops", "goal"),
    [
        ("f5 f5 f5", {"barley rotten"}, 0),
        ("f2 f4 f1 f3 f5 f3", {"oats green", "rye rotten", "flax green", "hops green"}, 0),
        ("f5 f5 f2 f4 f4 f4", {"barley ripe", "oats ripe", "rye ripe"}, 100),
        (
            "f3 f2 f4 f1 f5 f5",
            {"barley green", "oats green", "rye green", "flax ripe", "hops green"},
            50,
        ),
    ],
)
def test_sluices(driver, turns, crops, goal):
    end = driver("sluices").after(*(f"(turn {fork})" for fork in turns.split()))
    grown = {fluent for fluent in end.state if "crop" in fluent and "bare" not in fluent}
    assert grown == {f"(crop {crop})" for crop in crops}
    assert (end.terminal, end.goal["farmer"]) == (True, [str(goal)])


def test_sluices_cannot_be_turned_at_a_ripe_field(driver):
    position = driver("sluices").after("(turn f5)", "(turn f5)", "(turn f2)")
    assert position.legal["farmer"] == [f"(turn f{fork})" for fork in (1, 3, 4, 5)]


def dials(numbers, step=0):
    return frozenset({f"(step {step})", "(dials {} {} {} {})".format(*numbers)})


@pytest.mark.parametrize(("move", "after"), [("nudge", "0324"), ("roll", "3244"), ("mesh", "4221")])
def test_tumblers_moves(driver, move, after):
    assert driver("tumblers").after(move, start=dials("4324")).state == dials(after, 1)


def test_tumblers_jam_and_open(driver):
    settings = list(product(range(5), repeat=4))
    positions = driver("tumblers").positions(list(map(dials, settings)))
    for (a, b, c, d), position in zip(settings, positions, strict=True):
        opens = (b - a) % 5 == (c - b) % 5 == (d - c) % 5 != 0
        goal = 100 if opens else 50 if (a + d) % 5 == (b + c) % 5 else 0
        assert ("mesh" in position.legal["cracker"]) == (a != c)
        assert (position.terminal, position.goal["cracker"]) == (opens, [str(goal)])


def threads(beads):
    """A bead is its colour (1 to 3), then b(all) or c(ube), then s(mall) or l(arge)."""
    words = ["amber", "jade", "jet", "ball", "cube", "small", "large"]
    trait = dict(zip("123bcsl", words, strict=True))
    return ["(thread {} {} {})".format(*map(trait.get, bead)) for bead in beads.split()]


def test_necklace_takes_unused_beads_that_share_one_trait(driver):
    position = driver("necklace").after(*threads("2bl 1bs"))
    assert set(position.legal["jeweller"]) == set(threads("1cl 3bl 2cs 3cs"))


@pytest.mark.parametrize(
    ("beads", "goal"),
    [
        ("2cs 2bl 1cl 3bl 3cs 1bs", 0),
        ("1bs 2bl 3bs 1bl 2bs 2cl 3cs 1cl 2cs 3cl", 50),
        ("1bs 2bl 3bs 1bl 2bs 3bl 2cl 3cs 1cl 2cs", 100),
    ],
)
def test_necklace_endings(driver, beads, goal):
    end = driver("necklace").after(*threads(beads))
    assert (end.terminal, end.goal["jeweller"]) == (True, [str(goal)])


def dunes(heights):
    return {f"(height {dune} {height})" for dune, height in zip("abcdef", heights, strict=True)}


@pytest.mark.parametrize(
    ("before", "covered", "after", "goal"),
    [
        ("120410", "a", "111311", 0),
        ("120410", "d", "111401", 0),
        ("004400", "a", "004310", 0),  # a full dune takes no more
        ("111111", "a", "201111", 50),  # f blows onto a, and equal dunes pass a load along
        ("002100", "c", "002010", 100),
    ],
)
def test_dunes_drift(driver, before, covered, after, goal):
    position = driver("dunes").after(f"(cover {covered})", start={"(day 0)", *dunes(before)})
    assert position.state == {"(day 1)", f"(sheet {covered})", *dunes(after)}
    assert f"(cover {covered})" not in position.legal["digger"]
    assert (position.terminal, position.goal["digger"]) == (goal == 100, [str(goal)])
