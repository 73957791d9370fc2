import random

import pytest

from iggp import InputError, Reasoner, load_game, parse_game
from iggp.gdl.game import find_game
from iggp.logic.ground import parse_atom
from iggp.logic.symbols import decode, encode, is_encoded

BASE = """(role r)
(init (at 0))
(<= (legal r go) (true (at ?x)))
(<= (next (at 1)) (does r go))
"""


@pytest.mark.parametrize(
    ("fifth_line", "cause"),
    [
        ("(p 1))", "closes nothing"),
        ("(<= (p ?x) (true (at ?x))\n(q 1)", "never closed"),
        ("p(X) :- q(X).", "Prolog"),
        ("% a note", "Prolog"),
        ("some words", "stray text"),
        ("(<= (p ?x) (true (at 0)))", r"unsafe variable \?x"),
        ("(<= p (not (true (at ?n++))))", r"unsafe variable \?n\+\+"),
        ("(<= p (true (at ?x)) (distinct ?x ?y))", r"unsafe variable \?y"),
        ("(<= (p ?x) (or (true (at ?x)) (true (at 0))))", "unsafe variable"),
        ("(true (at 1))", "`true` cannot be"),
        ("(<= (does r go) (true (at 1)))", "`does` cannot be"),
        ("(distinct a a)", "`distinct` cannot be"),
        ("(<= terminal moved) (<= moved (does r go))", "`terminal` must not depend on `does`"),
        ("(<= (goal r 1) (does r go))", "`goal` must not depend on `does`"),
        ("(<= (init (at 2)) (true (at 1)))", "`init` must not depend"),
        ("(<= (sees r x) (true (at 1)))", "GDL-II"),
        ("(legal go)", "takes 2 arguments"),
        ("(<= (n (s ?x)) (n ?x)) (n 0)", "ever deeper"),
        ("(<= p (<= q r))", "rule inside a rule"),
        ("(<= p (not a b))", "one argument"),
        ("(<= p ())", "expected the name"),
        ("(<= p (?x a))", "expected the name"),
        ("(p \u200ba)", "invisible"),
        ("(p " * 101 + "a" + ")" * 101, "nested deeper"),
        ("(<= p " + "(or a b) " * 14 + ")", "branches"),
    ],
)
def test_a_fault_names_file_line_and_cause(fifth_line, cause):
    with pytest.raises(InputError, match=rf"^my\.gdl:5: .*{cause}"):
        parse_game(BASE + fifth_line, path="my.gdl")


@pytest.mark.parametrize("engine", ["ground", "batch"])
@pytest.mark.parametrize(
    "rules", ["(<= p (not p))", "(<= terminal (true (at 0)) (not q)) (<= q (not terminal))"]
)
def test_an_atom_cannot_depend_on_its_own_negation(rules, engine):
    with pytest.raises(InputError, match=r"^game:5: .*depends on its own negation"):
        Reasoner(parse_game(BASE + rules), engine)


def first_position(rules, engine="auto"):
    game = Reasoner(parse_game(BASE + rules), engine)
    return game.position(game.initial)


@pytest.mark.parametrize("engine", ["ground", "reference"])
@pytest.mark.parametrize(
    ("rules", "goals"),
    [
        ("(<= (goal r 100) (not (goal r 0))) (<= (goal r 0) (true (at 1)))", ["100"]),
        ("(<= (goal r 1) (not (or (true (at 0)) (true (at 1)))))", []),
        ("(<= (goal r 1) (not (and (true (at 0)) (true (at 1)))))", ["1"]),
        ("(n 1) (n 01) (<= (goal r ?x) (not (distinct ?x 01)) (n ?x))", ["01"]),
        ("(p) (<= (goal r 1) p (TRUE (At 0)) (legal R (go)))", ["1"]),
        ("(<= (goal r ?X) (< ?x not)) (< -1 not) (< 99999999999 not)", ["99999999999", "-1"]),
        ("(<= (goal r 1) p) (<= p q) (<= q p) (<= p p (true (at 0)))", []),
    ],
)
def test_gdl_as_people_write_it(rules, goals, engine):
    assert first_position(rules, engine).goal == {"r": goals}


def test_roles_come_from_legal_when_none_is_declared():
    game = parse_game(BASE.replace("(role r)", "(p b) (p a) (<= (legal ?p stay) (p ?p))"))
    assert game.roles == ("a", "b", "r")


def test_a_saved_file_reads_like_a_clean_one(tmp_path):
    clean = find_game("tictactoe").read_text()
    (tmp_path / "saved.gdl").write_bytes(clean.replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    assert load_game(tmp_path / "saved.gdl").rules == load_game("TicTacToe").rules


def test_the_first_spelling_is_kept():
    assert first_position("(goal r Top) (goal r TOP)").goal == {"r": ["Top"]}


def test_symbols_survive_encoding():
    rng = random.Random(0)
    words = ["".join(rng.choices("as_0X-é'1", k=rng.randint(1, 6))) for _ in range(3000)]
    for word in [*words, "not", "s__a", "007", "2147483648"]:
        assert is_encoded(encode(word)) and decode(encode(word)) == word
        assert parse_atom(f"p({encode(word)})") == ("p", encode(word))


def test_fuzzed_gdl_gives_a_game_or_a_clear_error():
    rng = random.Random(0)
    tokens = find_game("rock_paper_scissors").read_text().replace("(", "( ").replace(")", " )")
    tokens = [t for line in tokens.splitlines() for t in line.partition(";")[0].split()]
    odd = ["(", ")", "?x", "?", "not", "or", "<=", "distinct", "true", "()", "\0", "é", '"', "role"]
    outcomes = set()
    for _ in range(600):
        changed = list(tokens)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(changed))
            changed[at : at + rng.randint(0, 1)] = rng.choices(
                odd + tokens[:40], k=rng.randint(0, 1)
            )
        try:
            parse_game(" ".join(changed))
            outcomes.add("game")
        except InputError:
            outcomes.add("error")
    assert outcomes == {"game", "error"}


def test_a_long_chain_of_helpers_needs_no_deep_recursion():
    chain = "".join(f"(<= p{i + 1} (not p{i}))" for i in range(3000))
    rules = f"(<= p0 (true (at 0))) {chain} (<= (goal r 1) p3000) (<= (goal r 2) p2999)"
    assert first_position(rules).goal == {"r": ["1"]}
