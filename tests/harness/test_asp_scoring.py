import random
import re
from dataclasses import replace

import clingo
import pytest

from iggp.harness import counting
from iggp.harness.scoring import Score, score_hypothesis
from iggp.learners.base import Program
from iggp.learners.predictions import instances, mistakes, predict
from iggp.logic.query import Unreadable
from iggp.logic.terms import text
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.task import Examples


def plain_clingo(source, schema, examples):
    """One safe program an example, with nothing rewritten."""
    types = [(f"type_{t}", of) for t, members in schema.types.members.items() for of in members]
    for facts in examples.facts:
        control = clingo.Control(["--warn=none"])
        control.add(
            source + "".join(f"{text(atom)}." for atom in (*schema.statics, *types, *facts))
        )
        control.ground([("base", [])])
        with control.solve(yield_=True) as models:
            model = set(map(str, models.model().symbols(atoms=True)))
        yield {atom for atom in examples.atoms if text(atom) in model}


def check(source, safe, schema, examples):
    expected = list(plain_clingo(safe, schema, examples))
    derived = predict(Program(source), schema, examples.atoms, examples.facts).atoms
    spelt = [{atom for of in row for atom in instances(of, examples.atoms)} for row in derived]
    assert spelt == expected, source
    pairs = list(zip(expected, map(set, examples.positives), strict=True))
    score = score_hypothesis(Program(source), schema, examples)
    assert score.tp == sum(len(got & wanted) for got, wanted in pairs)
    assert score.n - score.tn == sum(len(got - wanted) for got, wanted in pairs)
    assert score.exact_examples == sum(got == wanted for got, wanted in pairs)
    found = [(m.example, m.atom, m.holds) for m in mistakes(Program(source), schema, examples)]
    errors = {(i, atom, atom in b) for i, (a, b) in enumerate(pairs) for atom in a ^ b}
    assert len(found) == len(errors) and set(found) == errors
    assert [(m.example, m.atom, m.holds) for m in score.mistakes] == found[:10]


@pytest.mark.parametrize(
    "source",
    [
        "",
        "% nothing but a comment on #include and caf\N{LATIN SMALL LETTER E WITH ACUTE}",
        "legal_wait() :- not true_turn(x).",
        'legal(x,noop). legal(z,noop). legal(x,(1,2)). legal(x,"a,b"). legal(x,-f(1)). legal(x).',
        "legal(R,go(P)) :- true_cell(P,R); not true_last(go(P)).",
        "up(X) :- true_cell(X,x). up(Y) :- up(X), succ(X,Y). legal_mark(x,X,X) :- up(X).",
        "odd(X) :- true_cell(X,_). odd(Y) :- succ(X,Y), not odd(X). legal(o,go(X)) :- odd(X).",
        "legal_mark(x,X,Y) :- true_cell(X,_), Y = X+1, not true_cell(Y,_).",
        "legal_mark(x,X,Y) :- true_cell(X,x), Y = X+5. legal_wait :- legal_mark(x,_,_).",
        "legal_mark(x;o,1..2,3) :- true_turn(x;o). legal_mark(o,1,(1;2)).",
        "legal_mark(x,1,N) :- N = #count{X : true_cell(X,R)}.",
        "legal_wait :- true_cell(X,x) : type_pos(X), X < 3.",
        "#const k = 2. legal(x,go(k)) :- true_cell(k,x). #show true_cell/2.",
        "succ(3,1) :- true_turn(x). legal_mark(x,X,Y) :- succ(X,Y).",
        "true_turn(o). legal(R,noop) :- true_turn(R).",
        "p(1). p(1,2) :- true_turn(x). p(1,2,3). legal_wait :- p(_,_).",
        "legal_wait :- not a. a :- not legal_wait. :- a, true_turn(x). :- not a, not true_turn(x).",
        "-p :- true_turn(x). legal_wait :- not -p.",
        "legal_wait :- true_last(M), go(1) = M.",
    ],
)
def test_safe_programs_mean_what_they_do_in_clingo(board, source):
    check(source, source.replace("\N{LATIN SMALL LETTER E WITH ACUTE}", "") + "\n", *board)


@pytest.mark.parametrize(
    ("source", "safe"),
    [
        ("legal(_,_).", "legal(R,M) :- type_role(R), type_move(M)."),
        ("legal(x,go(X)).", "legal(x,go(1..2))."),
        ("legal_mark(x,X,X).", "legal_mark(x,X,X) :- type_pos(X)."),
        ("legal_mark(x,X,Y) :- X = Y.", "legal_mark(x,X,X) :- type_pos(X)."),
        ("legal(R,noop) :- not true_turn(R).", "legal(R,noop) :- type_role(R), not true_turn(R)."),
        ("legal(x,M). legal_wait :- legal(x,noop).", "legal(x,M) :- type_move(M). legal_wait."),
        ("legal(R,noop) :- not distinct(R,x).", "legal(x,noop)."),
        (
            "legal_wait :- 1 < #count{X : true_cell(X,R), distinct(R,x)}.",
            "legal_wait :- 1 < #count{X : true_cell(X,o)}.",
        ),
    ],
)
def test_unbound_head_variables_and_distinct(board, source, safe):
    check(source, safe, *board)


@pytest.mark.parametrize("listed", [False, True])
def test_random_programs(board, listed, monkeypatch):
    monkeypatch.setattr(counting, "_MAX_ENTRIES", 20)
    schema, examples = board
    if listed:
        space = AtomSpace.of(list(examples.atoms)[::2])
        assert space.listed
        kept = examples.positives.only([atom in space for atom in examples.positives.atoms])
        examples = Examples(space, examples.facts, kept)
    pick = random.Random(listed).choice
    bodies = ["true_cell(X,R)", "not true_cell(Y,x)", "true_turn(R)", "succ(X,Y)", "distinct(X,Y)"]
    for _ in range(15):
        rules = [
            f"legal_mark({pick('RRx')},{pick('XX1')},{pick('YYX2')}) :- {pick(bodies)}, 1=1"
            for _ in range(3)
        ]
        rules = [rule for rule in rules if set(re.findall("[XY]", rule)) <= set(rule[:18])]
        guard = ", type_role(R), type_pos(X), type_pos(Y)."
        safe = "".join(rule.replace("distinct(X,Y)", "X != Y") + guard for rule in rules)
        check("".join(f"{rule}." for rule in rules), safe, schema, examples)


def test_listed_facts_of_distinct_bind_but_do_not_narrow_it(board):
    schema = replace(board[0], statics=(("distinct", "o", "x"), ("distinct", "x", "o")))
    source = "legal_mark(x,X,Y) :- true_cell(X,R), distinct(R,Q), true_cell(Y,Q), distinct(X,Y)."
    source += "other(Q) :- distinct(x,Q). legal(Q,noop) :- other(Q)."
    safe = "legal_mark(x,X,Y) :- true_cell(X,R), true_cell(Y,Q), R != Q, X != Y. legal(o,noop)."
    check(source, safe, schema, board[1])


def test_more_atoms_than_can_be_listed(board):
    target, numbers = ("legal_move", 7), tuple(map(str, range(1000)))
    positives = AtomSets.of([[("legal_move", *"1234567")], [("legal_move", *"7654321")]])
    examples = Examples(AtomSpace({target: (numbers,) * 7}), AtomSets.of([[], []]), positives)
    program = Program("legal_move(1,B,C,D,E,F,G). legal_move(A,2,C,D,E,F,G).")
    score = score_hypothesis(program, replace(board[0], targets=(target,)), examples)
    assert (score.tp, score.n) == (1, 2 * 10**21 - 2)
    assert score.n - score.tn == 2 * (2 * 10**18 - 10**15) - 1


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("legal(x,noop).\nlegal(x", "line 2: syntax error"),
        ("legal(x,noop). \N{SNOWMAN}", "line 1: lexer error"),
        ("legal(x,noop).\0 junk", "line 1: lexer error"),
        ("next(x).", "no target predicate"),
        ("legal(x).", "no target predicate"),
        ("legal_wait.\n\nhelper(X) :- not true_turn(X).", "line 3: no positive literal binds X"),
        ("{legal_wait}.", "example 0 has several"),
        ("legal_wait :- not a. a :- not legal_wait.", "example 0 has several"),
        ("legal_wait :- not legal_wait.", "example 0 has none"),
        ('#include "other.lp".', "may not use #include"),
        ("#script (python)\nprint(1)\n#end.", "may not use #script"),
        ("legal(x,@f(1)).", "may not use @"),
        ("legal_wait. #minimize{1 : legal_wait}.", "may not use"),
    ],
)
def test_unreadable(board, source, cause):
    with pytest.raises(Unreadable, match=cause):
        score_hypothesis(Program(source), *board)


def test_balanced_accuracy():
    assert Score(1, 2, 3, 4, 1, 0).balanced_accuracy == (1 / 2 + 3 / 4) / 2
    assert Score(0, 0, 3, 4, 1, 0).balanced_accuracy == 3 / 4
    assert Score(1, 2, 0, 0, 1, 0).balanced_accuracy == 1 / 2
    assert not Score(2, 2, 10**30 - 1, 10**30, 1, 0).perfect
