"""The games from game theory have their known payoffs and solutions."""

from functools import cache, reduce
from itertools import product
from operator import xor

import pytest


def goals(position):
    return tuple(int(value) for (value,) in position.goal.values())


def backward_induction(game):
    """For a game of turns, a function from a state to its goals under best play."""

    @cache
    def value(state):
        position = game.position(state)
        if position.terminal:
            return goals(position)
        mover = next(i for i, moves in enumerate(position.legal.values()) if moves != ["noop"])
        # Between outcomes equal for the mover, they take the one better for everyone.
        return max(map(value, game.children([state])), key=lambda g: (g[mover], sum(g)))

    return value


def test_nim_is_won_exactly_when_the_heaps_do_not_cancel(driver):
    game = driver("nim")
    value = backward_induction(game)
    assert value(game.initial) == (0, 100)
    for sizes in product(range(2), range(4), range(6), range(8)):
        if any(sizes):
            heaps = [f"(heap {heap} {size})" for heap, size in zip("abcd", sizes, strict=True)]
            expected = (100, 0) if reduce(xor, sizes) else (0, 100)
            assert value(frozenset({"(control alice)", *heaps})) == expected, sizes


@pytest.mark.parametrize(("name", "outcome"), [("centipede", (1, 1)), ("ultimatum", (50, 50))])
def test_backward_induction(driver, name, outcome):
    game = driver(name)
    assert backward_induction(game)(game.initial) == outcome


def test_an_ultimatum_leaves_everything_to_the_proposer(driver):
    game = driver("ultimatum")
    last_round = game.after("(offer 0)", "reject").state
    assert backward_induction(game)(last_round) == (0, 50)


def bids(*lots):
    return [tuple(f"(bid {coins})" for coins in lot) for lot in lots]


def claims(items, seized=()):
    answers = {item: "seize" if item in seized else "concede" for item in items.split()}
    return [move for item, answer in answers.items() for move in (f"(claim {item})", answer)]


@pytest.mark.parametrize(
    ("name", "moves", "outcome"),
    [
        ("prisoners_dilemma", [("cooperate", "cooperate")] * 10, (60, 60)),
        ("prisoners_dilemma", [("defect", "defect")] * 10, (20, 20)),
        ("prisoners_dilemma", [("defect", "cooperate")] * 10, (100, 0)),
        ("prisoners_dilemma", [("cooperate", "defect")] + [("defect", "defect")] * 9, (18, 28)),
        ("centipede", ["(pass 1)", "stop"], (0, 4)),
        ("centipede", ["(pass 1)", "(pass 2)", "stop"], (6, 2)),
        ("centipede", ["(pass 1)"] * 13, (12, 16)),
        ("ultimatum", ["(offer 3)", "accept", "(offer 1)", "accept"], (40, 60)),
        ("ultimatum", ["(offer 3)", "reject", "(offer 4)", "accept"], (20, 30)),
        ("ultimatum", ["(offer 9)", "reject", "(offer 9)", "reject"], (0, 0)),
        # Each buys one lot, at the second price: 8 - 2 + 3, 8 - 1 + 4 and 8 - 7 + 5.
        ("vickrey_auction", bids((8, 2, 1), (1, 5, 1), (0, 7, 8)), (45, 55, 30)),
        ("vickrey_auction", bids((4, 4, 1), (0, 0, 0), (2, 8, 8)), (40, 40, 40)),
        ("vickrey_auction", bids(*[(1, 0, 0)] * 3), (100, 40, 40)),
        ("heirlooms", claims("cup fiddle saucer watch bow portrait chain"), (100, 0)),
        ("heirlooms", claims("cup fiddle saucer bow watch chain portrait"), (70, 70)),
        ("heirlooms", claims("cup saucer fiddle bow watch chain portrait"), (30, 30)),
        ("heirlooms", claims("cup saucer fiddle bow watch chain portrait", ["cup"]), (0, 100)),
    ],
)
def test_whole_matches(driver, name, moves, outcome):
    end = driver(name).after(*moves)
    assert end.terminal
    assert goals(end) == outcome


@pytest.mark.parametrize(
    ("name", "moves", "role", "legal"),
    [
        ("centipede", [], "alice", {"stop", "(pass 1)"}),
        ("vickrey_auction", bids((8, 6, 0)), "alice", {"(bid 0)", "(bid 1)", "(bid 2)"}),
        ("heirlooms", ["(claim cup)", "concede", "(claim bow)"], "elder", {"concede"}),
        ("heirlooms", ["(claim cup)", "seize", "(claim bow)"], "elder", {"concede", "seize"}),
    ],
)
def test_legal_moves(driver, name, moves, role, legal):
    assert set(driver(name).after(*moves).legal[role]) == legal
