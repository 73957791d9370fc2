"""The classic board games have their known counts, and obey what is proved about them."""

import random
from collections import Counter
from itertools import product

import pytest


def playouts(game, count):
    """Every position of some random playouts."""
    choose = random.Random(0).choice
    states = [game.initial] * count
    while states:
        positions = game.positions(states)
        yield from positions
        going = [p for p in positions if not p.terminal]
        joints = [choose(game.joint_moves(p)) for p in going]
        states = game.successors([p.state for p in going], joints) if going else []


def arguments(state, name):
    return [f[1:-1].split()[1:] for f in state if f.startswith(f"({name} ")]


def goals_by_majority(counts, roles):
    first, second = (counts[role] for role in roles)
    value = 50 if first == second else 100 * (first > second)
    return dict(zip(roles, [[str(value)], [str(100 - value)]], strict=True))


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("othello", [4, 12, 56, 244, 1396, 8200]),
        ("checkers", [7, 49, 302, 1469, 7361, 36768]),
        ("breakthrough", [16, 16 * 16]),
        ("clobber", [4 * 4 + 5 * 3]),
        ("fox_and_hounds", [2, 2 * 7]),
        ("quarto", [16, 16 * 16, 16 * 16 * 15]),
        ("goofspiel", [6**2, 6**2 * 5**2]),
    ],
)
def test_move_sequences_by_depth(driver, name, counts):
    game = driver(name)
    states = [game.initial]
    for count in counts:
        moving, states = states, []
        while moving:  # a multiple jump in checkers is several steps but counts as one move
            children, moving = game.children(moving), []
            for child in children:
                (moving if arguments(child, "jumping") else states).append(child)
        assert len(states) == count


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("connect_four", [7, 49, 238, 1120, 4263, 16422]),
        ("three_mens_morris", [9, 72, 252, 756, 1260, 1520]),  # as tic-tac-toe, while placing
        ("dots_and_boxes", [17, 17 * 16 // 2, 17 * 16 * 15 // 6]),
        ("hex", [25, 25 * 24]),
    ],
)
def test_distinct_positions_by_depth(driver, name, counts):
    game = driver(name)
    states = {game.initial}
    for count in counts:
        states = set(game.children(states))
        assert len(states) == count


def test_connect_four_has_69_lines(driver):
    cells = set(product(range(1, 8), range(1, 7)))
    # The last two directions leave gaps, and must make no line.
    straight = [
        [(x + i * dx, y + i * dy) for i in range(4)]
        for (x, y), (dx, dy) in product(cells, [(1, 0), (0, 1), (1, 1), (1, -1), (2, 1), (2, 0)])
    ]
    states = [
        frozenset(f"(cell {x} {y} red)" for x, y in line) for line in straight if set(line) <= cells
    ]
    assert sum(p.terminal for p in driver("connect_four").positions(states)) == 69


def test_a_full_hex_board_has_exactly_one_winner(driver):
    choose = random.Random(0).choice
    cells = list(product("abcde", "12345"))
    boards = [
        frozenset(f"(cell {x} {y} {choose(['red', 'blue'])})" for x, y in cells) for _ in range(500)
    ]
    outcomes = {(*p.goal["red"], *p.goal["blue"]) for p in driver("hex").positions(boards)}
    assert outcomes == {("100", "0"), ("0", "100")}


def test_a_man_in_morris_is_never_left_without_a_slide(driver):
    game = driver("three_mens_morris")
    phase = {"(in_hand white 0)", "(in_hand black 0)", "(control white)"}
    cells = list(product("123", "123"))
    boards = [
        frozenset(f"(cell {x} {y} {p})" for (x, y), p in zip(cells, men, strict=True) if p) | phase
        for men in product(["white", "black", None], repeat=9)
        if men.count("white") == men.count("black") == 3
    ]
    assert len(boards) == 1680
    assert all(p.terminal or p.legal["white"] for p in game.positions(boards))


@pytest.mark.parametrize(("name", "fluent"), [("othello", "cell"), ("dots_and_boxes", "box")])
def test_the_majority_wins(driver, name, fluent):
    game = driver(name)
    for position in playouts(game, 20):
        owned = Counter(owner for *_, owner in arguments(position.state, fluent))
        assert position.goal == goals_by_majority(owned, game.roles)


def test_kalah_keeps_its_seeds_and_counts_them_by_side(driver):
    game = driver("kalah")
    for position in playouts(game, 100):
        pits = arguments(position.state, "seeds")
        sides = {p: sum(int(n) for pit, n in pits if pit[0] == p[0]) for p in game.roles}
        assert (len(pits), sum(sides.values())) == (8, 24)
        assert position.goal == goals_by_majority(sides, game.roles)
