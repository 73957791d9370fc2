"""Each kind of rule that sleuth claims, on a made task, judged by clingo on unseen examples."""

from itertools import pairwise, product

import pytest


def numbers(size):
    return [str(n) for n in range(size)]


def succ(size):
    return [("succ", a, b) for a, b in pairwise(numbers(size))]


def test_a_long_chain_of_successors(make_task, learn):
    def draw(rng):
        n = rng.randrange(90)
        return [("true_n", str(n))], [("next_n", str(n + 7))]

    signatures = {"true_n": ["n"], "next_n": ["n"], "succ": ["n", "n"]}
    task = make_task({"n": numbers(100)}, signatures, ["next_n"], succ(100), draw, size=40)
    assert learn(task)[1].perfect


def test_transitive_closure(make_task, learn):
    def draw(rng):
        a, b = rng.randrange(40), rng.randrange(40)
        return [("true_a", str(a)), ("true_b", str(b))], [("terminal",)] * (a < b)

    signatures = {"true_a": ["n"], "true_b": ["n"], "terminal": [], "succ": ["n", "n"]}
    program, score = learn(make_task({"n": numbers(40)}, signatures, ["terminal"], succ(40), draw))
    assert score.perfect
    assert "succ_closure" in program.text


def test_a_lookup_table(make_task, learn):
    def draw(rng):
        n = rng.randrange(25)
        return [("true_n", str(n))], [("goal", f"v{n * n * 7 % 23}")]

    members = {"n": numbers(25), "v": [f"v{n}" for n in range(23)]}
    task = make_task(members, {"true_n": ["n"], "goal": ["v"]}, ["goal"], [], draw)
    assert learn(task)[1].perfect


def test_a_frame_rule_with_a_negated_conjunction(make_task, learn):
    """A lamp stays on unless the move presses a switch that is wired to it."""
    lamps, switches = [f"l{n}" for n in range(6)], [f"s{n}" for n in range(6)]

    def draw(rng):
        on, pressed = rng.sample(lamps, 4), rng.sample(switches, rng.randrange(5))
        wires = rng.sample(list(product(switches, lamps)), 8)
        facts = [("true_on", lamp) for lamp in on] + [("true_wire", *wire) for wire in wires]
        stay = [lamp for lamp in on if not any((s, lamp) in wires for s in pressed)]
        return facts + [("does_press", s) for s in pressed], [("next_on", lamp) for lamp in stay]

    signatures = {"true_on": ["l"], "next_on": ["l"], "true_wire": ["s", "l"], "does_press": ["s"]}
    program, score = learn(
        make_task({"l": lamps, "s": switches}, signatures, ["next_on"], [], draw)
    )
    assert score.perfect
    assert "not exception" in program.text


def test_counting(make_task, learn):
    def draw(rng):
        pegs = rng.sample(numbers(20), rng.randrange(1, 12))
        return [("true_peg", peg) for peg in pegs], [("terminal",)] * (len(pegs) >= 8)

    task = make_task(
        {"n": numbers(20)}, {"true_peg": ["n"], "terminal": []}, ["terminal"], [], draw
    )
    assert learn(task)[1].perfect


def test_compound_arguments(make_task, learn):
    places = [("at", x, y) for x, y in product(numbers(9), repeat=2)]

    def draw(rng):
        _, x, y = rng.choice(places)
        return [("true_ball", ("at", x, y))], [("next_ball", ("at", y, x))]

    signatures = {"true_ball": ["place"], "next_ball": ["place"]}
    task = make_task({"n": numbers(9), "place": places}, signatures, ["next_ball"], [], draw, 50)
    assert learn(task)[1].perfect


def test_more_atoms_than_can_be_listed(make_task, learn):
    def draw(rng):
        a, b = ([str(rng.randrange(30)) for _ in range(3)] for _ in range(2))
        return [("true_a", *a), ("true_b", *b)], [("legal_move", *a, *b)]

    signatures = {"true_a": ["n"] * 3, "true_b": ["n"] * 3, "legal_move": ["n"] * 6}
    task = make_task({"n": numbers(30)}, signatures, ["legal_move"], [], draw)
    assert task.splits["train"].n > 10**11
    assert learn(task)[1].perfect


@pytest.mark.parametrize("holds", [True, False])
def test_an_answer_that_never_varies_without_any_facts(make_task, learn, holds):
    task = make_task(
        {}, {"terminal": []}, ["terminal"], [], lambda _: ([], [("terminal",)] * holds)
    )
    assert learn(task)[0].text == "terminal.\n" * holds


def test_contradictory_examples_get_the_rule_that_is_mostly_right(make_task, learn):
    def draw(rng):
        n = str(rng.randrange(20))
        return [("true_n", n)], [("next_n", n)] * (rng.random() < 0.7)

    signatures = {"true_n": ["n"], "next_n": ["n"]}
    task = make_task({"n": numbers(20)}, signatures, ["next_n"], [], draw)
    assert learn(task)[1].balanced_accuracy > 0.98
