"""Scripted positions of the line, capture and connection games.

Terms are written without parentheses and parted by commas. A start of None is the game's own.
"""

import pytest


def terms(text):
    return [f"({term.strip()})" for term in text.split(",") if term]


def play(game, start, moves):
    return game.after(*terms(moves), start=start and terms(start))


def each(prefix, rests):
    return ",".join(f"{prefix} {rest}" for rest in rests.split(","))


def kalah(*seeds, control="south"):
    pits = ["s1", "s2", "s3", "south_store", "n1", "n2", "n3", "north_store"]
    return ",".join([*map("seeds {} {}".format, pits, seeds), f"control {control}"])


def plateau(*rows):
    plots = ((x, y, h) for y, row in enumerate(rows, 1) for x, h in enumerate(row, 1))
    return ",".join([*(f"height {x} {y} {h}" for x, y, h in plots), "control miller"])


FORK = "piece a 1 black man, piece b 2 white man, piece d 4 white man, control black, step 0"
BEACH = "evicted coral 0, evicted slate 0, control coral, step 0, crab 1 1 coral, shell 1 1 2"

# fmt: off
STATES = [
    # A piece jumps on while it can, but not once it is crowned.
    ("checkers", FORK, "jump a 1 c 3",
     "piece c 3 black man, piece d 4 white man, jumping c 3, control black, step 1"),
    ("checkers", "piece b 6 black man, piece c 7 white man, piece e 7 white man, control black,"
     "step 0", "jump b 6 d 8", "piece d 8 black king, piece e 7 white man, control white, step 1"),
    ("checkers", "piece b 6 black king, piece c 7 white man, piece e 7 white man, control black,"
     "step 0", "jump b 6 d 8, jump d 8 f 6", "piece f 6 black king, control white, step 2"),
    # White is skipped. Black turns the run that it closes, and not the open one.
    ("othello", "cell a 1 black, cell b 1 white, cell c 2 white, control white", "place c 1",
     "cell a 1 black, cell b 1 black, cell c 1 black, cell c 2 white, control white"),
    # Plain sowing; another turn; a capture; none of an empty house; one lap; two laps.
    ("kalah", None, "sow s1", kalah(0, 5, 5, 1, 5, 4, 4, 0, control="north")),
    ("kalah", kalah(1, 2, 0, 9, 1, 1, 1, 9), "sow s2", kalah(1, 0, 1, 10, 1, 1, 1, 9)),
    ("kalah", kalah(1, 0, 2, 7, 1, 5, 1, 7), "sow s1",
     kalah(0, 0, 2, 13, 1, 0, 1, 7, control="north")),
    ("kalah", kalah(1, 0, 2, 9, 1, 0, 2, 9), "sow s1",
     kalah(0, 1, 2, 9, 1, 0, 2, 9, control="north")),
    ("kalah", kalah(7, 0, 0, 8, 1, 0, 0, 8), "sow s1",
     kalah(0, 1, 1, 11, 2, 1, 0, 8, control="north")),
    ("kalah", kalah(0, 0, 15, 4, 1, 0, 0, 4), "sow s3", kalah(2, 2, 2, 7, 3, 2, 2, 4)),
    # Two leaves are pinned against the east wall, and the third drifts.
    ("weathervane", "cell 4 1 red, cell 3 1 gold, cell 1 1 red, wind east, control gold",
     "drop 1 1", "cell 4 1 red, cell 3 1 gold, cell 2 1 red, cell 1 1 gold, wind south,"
     "control red"),
    # A crab carries its shell to bare sand, but leaves it behind for another.
    ("hermit_crabs", BEACH, "scuttle 1 1 3 1",
     "crab 3 1 coral, shell 3 1 2, evicted coral 0, evicted slate 0, control slate, step 1"),
    ("hermit_crabs", f"{BEACH}, crab 3 1 slate, shell 3 1 3", "scuttle 1 1 3 1",
     "crab 3 1 coral, shell 3 1 3, shell 1 1 2, evicted coral 1, evicted slate 0, control slate,"
     "step 1"),
]

LEGAL = [
    ("checkers", f"{FORK}, piece g 1 black man", "", "jump a 1 c 3"),
    ("checkers", f"{FORK}, piece g 1 black man, piece f 2 white man", "jump a 1 c 3",
     "jump c 3 e 5"),
    ("checkers", "piece c 3 black man, piece b 2 white man, control black", "",
     "move c 3 b 4, move c 3 d 4"),
    ("checkers", "piece h 4 black king, control black", "", "move h 4 g 3, move h 4 g 5"),
    ("connect_four", None, each("drop", "1,1,1,1,1,1"), each("drop", "2,3,4,5,6,7")),
    ("three_mens_morris", "cell 1 2 white, in_hand white 0, control white", "",
     each("slide 1 2", "1 1,1 3,2 2")),
    ("three_mens_morris", "cell 1 1 white, cell 2 1 black, in_hand white 0, control white", "",
     each("slide 1 1", "1 2,2 2")),
    ("breakthrough", "cell b 2 white, cell b 3 black, cell c 3 black, control white", "",
     each("move b 2", "a 3,c 3")),
    ("fox_and_hounds", "cell d 4 hounds, cell c 3 fox, control hounds", "", "move d 4 e 3"),
    ("clobber", "cell a 1 white, cell b 1 black, cell b 2 black, control white", "",
     "clobber a 1 b 1"),
    ("hermit_crabs", f"{BEACH}, crab 3 1 slate, shell 3 1 2", "", "scuttle 1 1 1 3"),
    ("weathervane", "cell 1 2 red, cell 2 2 gold, cell 3 2 red, cell 4 2 gold, cell 1 3 red,"
     "wind east, control red", "", each("drop 1", "1,3,4")),
    ("staircase", None, "mark 1 1 3", ",".join(
        f"mark {x} {y} {d}" for x in "1234" for y in "1234" for d in "1245" if x + y != "11")),
]

# The goals in role order, or None if the game goes on.
ENDINGS = [
    ("connect_four", None, each("drop", "1,2,2,3,3,4,3,4,4,7,4"), "100 0"),
    ("three_mens_morris", None,
     each("place", "1 1,1 2,2 1,1 3,3 2,3 3") + ", slide 3 2 3 1", "100 0"),
    ("quarto", None,
     "give a, place 1 1, give d, place 2 2, give f, place 3 3, give g, place 4 4", "100 0"),
    ("quarto", None,
     "give a, place 1 1, give d, place 2 2, give f, place 3 3, give p, place 4 4", None),
    ("staircase", None, each("mark", "1 1 1,2 2 3,3 3 5"), "100 0"),
    ("staircase", None, each("mark", "2 2 4,2 3 3,2 4 2"), "0 100"),
    ("staircase", None, each("mark", "1 1 1,2 1 2,3 1 4"), None),
    ("staircase", None, each("mark", "1 1 1,2 1 2,3 3 1,3 2 2,3 1 3"), "50 50"),
    ("weathervane", "cell 3 1 red, cell 3 2 red, cell 4 3 red, cell 3 4 red, wind east,"
     "control gold", "drop 1 1", "100 0"),
    ("checkers", FORK, "jump a 1 c 3, jump c 3 e 5", "100 0"),
    ("checkers", "piece a 1 black man, piece b 2 white man, piece c 3 white man, control black",
     "", "0 100"),
    # The shortest game of Othello.
    ("othello", None, each("place", "e 6,f 4,e 3,f 6,g 5,d 6,e 7,f 5,c 5"), "100 0"),
    ("breakthrough", "cell a 2 black, cell f 2 white, control black", "move a 2 a 1", "0 100"),
    ("breakthrough", "cell a 2 white, cell b 3 black, control white", "move a 2 b 3", "100 0"),
    ("kalah", kalah(0, 0, 1, 10, 3, 0, 0, 10), "sow s3", "0 100"),
    ("fox_and_hounds", "cell a 1 fox, cell c 3 hounds, control hounds", "move c 3 b 2", "0 100"),
    ("fox_and_hounds", "cell a 7 fox, cell h 8 hounds, control fox", "move a 7 b 8", "100 0"),
    ("clobber", "cell a 1 white, cell b 1 black, cell d 1 black, control white",
     "clobber a 1 b 1", "100 0"),
    ("hex", "cell e 1 red, cell d 2 red, cell c 3 red, cell b 4 red, control red", "place a 5",
     "100 0"),
    ("hex", "cell a 1 red, cell b 2 red, cell c 3 red, cell d 4 red, control red", "place e 5",
     None),
    # Short's path crosses the edge from a to b backward.
    ("shannon_switching", None, "delete s a, secure s b, delete b d, secure a b, delete b e,"
     "secure a d, delete s c, secure d t", "0 100"),
    ("shannon_switching", None, "delete d t, secure s a, delete e t, secure s b, delete f t",
     "100 0"),
    # Water runs west and east; then a pit at 2 3 cuts off the west.
    ("watershed", None, each("dig", "2 3,1 3,4 3,5 3"), "100 0"),
    ("watershed", None, each("dig", "2 3,2 3,1 3,4 3,5 3"), None),
    ("watershed", plateau("33233", "33233", "33233", "33133", "33233"), "dig 3 5", "0 100"),
]
# fmt: on


@pytest.mark.parametrize(("name", "start", "moves", "state"), STATES)
def test_the_state_after_the_moves(driver, name, start, moves, state):
    assert play(driver(name), start, moves).state == set(terms(state))


@pytest.mark.parametrize(("name", "start", "moves", "legal"), LEGAL)
def test_the_legal_moves(driver, name, start, moves, legal):
    position = play(driver(name), start, moves)
    assert set().union(*position.legal.values()) - {"noop"} == set(terms(legal))


@pytest.mark.parametrize(("name", "start", "moves", "goals"), ENDINGS)
def test_the_ending(driver, name, start, moves, goals):
    position = play(driver(name), start, moves)
    values = " ".join(value for values in position.goal.values() for value in values)
    assert (values if position.terminal else None) == goals


def test_one_line_can_close_two_boxes_and_keeps_the_turn(driver):
    rim = "1 1 east,2 1 east,1 2 east,2 2 east,1 1 north,3 1 north"
    state = play(driver("dots_and_boxes"), None, each("draw", f"{rim},2 1 north")).state
    assert state >= set(terms("box 1 1 red, box 2 1 red, score red 2, score blue 0, control red"))
