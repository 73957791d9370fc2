"""The classic puzzles have their known counts and shortest solutions."""

from collections import Counter
from itertools import islice

import pytest


def won(position):
    return position.terminal and list(position.goal.values()) == [["100"]]


def layers(game, start=None):
    """By distance, the new arrangements and the number of shortest ways to each.

    The step counter is held at zero, so that it does not tell arrangements apart.
    """
    layer, seen = Counter([frozenset(start or game.initial)]), set()
    while layer:
        yield layer
        seen.update(layer)
        parents, layer = layer, Counter()
        pairs = [(p.state, j) for p in game.positions(list(parents)) for j in game.joint_moves(p)]
        children = game.successors([state for state, _ in pairs], [joint for _, joint in pairs])
        for (parent, _), child in zip(pairs, children, strict=True):
            if "(step 1)" in child:
                child = child - {"(step 1)"} | {"(step 0)"}
            if child not in seen:
                layer[child] += parents[parent]


@pytest.mark.parametrize(
    ("name", "count"),
    [("hanoi", 3**4), ("lights_out", 2**9), ("peg_solitaire", 3016), ("water_jugs", 16)],
)
def test_number_of_arrangements(driver, name, count):
    assert sum(map(len, layers(driver(name)))) == count


@pytest.mark.parametrize(
    ("name", "moves", "ways"),
    [
        ("eight_puzzle", 3, 1),
        ("hanoi", 2**4 - 1, 1),
        ("knights_tour", 12, 16),
        ("maze", 12, 1),
        ("peg_solitaire", 13, 29760),
        ("river_crossing", 11, 486),
        ("sokoban", 4, 1),
        ("water_jugs", 7, 1),
    ],
)
def test_shortest_solutions(driver, name, moves, ways):
    game = driver(name)
    wins = [
        sum(layer[position.state] for position in game.positions(list(layer)) if won(position))
        for layer in islice(layers(game), moves + 1)
    ]
    assert wins == [0] * moves + [ways]


def test_eight_puzzle_branches_as_known_from_a_corner(driver):
    # With two tiles swapped it cannot be solved, so no line of play ends early.
    tiles = ["t2", "t1", "t3", "t4", "t5", "t6", "t7", "t8", "gap"]
    cells = [f"(cell {i % 3 + 1} {i // 3 + 1} {tile})" for i, tile in enumerate(tiles)]
    found = islice(layers(driver("eight_puzzle"), {"(step 0)", *cells}), 11)
    assert list(map(len, found)) == [1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286]


@pytest.mark.parametrize(
    ("press", "lit"),
    [("1 1", ["2 1", "1 2"]), ("2 2", ["1 1", "2 2", "2 1", "1 2", "3 2", "2 3"])],
)
def test_lights_out_switches_a_cross(driver, press, lit):
    position = driver("lights_out").after(f"(press {press})", start={"(step 0)", "(lit 1 1)"})
    assert position.state == {"(step 1)", *(f"(lit {square})" for square in lit)}


@pytest.mark.parametrize(
    ("porter", "crates", "legal"),
    [
        ("4 2", ["3 2", "2 2"], {"(walk north)", "(walk south)", "(walk east)"}),
        ("4 2", ["5 2", "4 3"], {"(walk north)", "(walk west)", "(push south)"}),
    ],
)
def test_sokoban_pushes_into_neither_crates_nor_walls(driver, porter, crates, legal):
    state = {"(step 0)", f"(at {porter})", *(f"(crate {crate})" for crate in crates)}
    assert set(driver("sokoban").position(state).legal["porter"]) == legal


def test_the_maze_gate_needs_the_key(driver):
    at_gate = driver("maze").after("south", "east", "east", "south")
    assert "(at 5 5)" in at_gate.state
    assert not at_gate.terminal


def entries(terms):
    return {tuple(map(int, term[:-1].split()[1:])) for term in terms}


def sudoku_candidates(cells):
    def clash(x, y, digit, x2, y2, digit2):
        same_box = ((x - 1) // 3, (y - 1) // 3) == ((x2 - 1) // 3, (y2 - 1) // 3)
        return (x, y) == (x2, y2) or (digit == digit2 and (x == x2 or y == y2 or same_box))

    nine = range(1, 10)
    every = [(x, y, digit) for x in nine for y in nine for digit in nine]
    return {entry for entry in every if not any(clash(*entry, *cell) for cell in cells)}


@pytest.mark.parametrize("kept", [1, 3, 20])
def test_sudoku_allows_exactly_the_digits_that_do_not_clash(driver, kept):
    game = driver("sudoku")
    state = sorted(game.initial)[::kept]
    assert entries(game.position(state).legal["player"]) == sudoku_candidates(entries(state))


def test_sudoku_has_32_solutions(driver):
    game = driver("sudoku")
    positions = [game.position(game.initial)]
    for x, y in sorted({(x, y) for x, y, _ in entries(positions[0].legal["player"])}):
        positions = [
            game.after(move, start=position.state)
            for position in positions
            for move in position.legal["player"]
            if move.startswith(f"(write {x} {y} ")
        ]
    assert len(positions) == 32
    for position in positions:
        cells = entries(position.state)
        assert won(position)
        assert len({(x, digit) for x, _, digit in cells}) == 81
        assert len({(y, digit) for _, y, digit in cells}) == 81
        assert len({((x - 1) // 3, (y - 1) // 3, digit) for x, y, digit in cells}) == 81
