import random
import subprocess

import pytest

from iggp.harness.scoring import score_hypothesis
from iggp.learners.base import Program
from iggp.learners.predictions import instances, predict
from iggp.logic.query import Unreadable
from iggp.logic.terms import text

pytestmark = pytest.mark.usefixtures("swipl")


def ground_queries(source, schema, examples, folder):
    """The definition: consult the program, and ask every atom in every example."""
    atoms = ",".join(map(text, examples.atoms))
    states = ",".join(f"[{','.join(map(text, facts))}]" for facts in examples.facts)
    predicates = ",".join(f"{name}/{arity}" for name, arity in schema.inputs + schema.targets)
    (folder / "plain.pl").write_text(f"""
        :- dynamic({predicates}).
        after(1,2). after(2,3).
        distinct(X,Y) :- dif(X,Y).
        {source.replace("succ(", "after(")}
        holds(A) :- catch(call_with_inference_limit(once(A), 100000, R), _, fail),
            R \\== inference_limit_exceeded.
        main :- forall(member(State, [{states}]), (maplist(assertz, State),
            forall((member(A, [{atoms}]), holds(A)), format("~w ", [A])), nl,
            maplist(retract, State))).
    """)
    command = ["swipl", "-q", "-f", "none", "-g", "main", "-t", "halt", folder / "plain.pl"]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    return [set(line.split()) for line in done.stdout.splitlines()]


def check(source, schema, examples, folder):
    derived = predict(Program(source, "prolog"), schema, examples.atoms, examples.facts).atoms
    spelt = [
        {text(atom) for of in row for atom in instances(of, examples.atoms)} for row in derived
    ]
    assert spelt == ground_queries(source, schema, examples, folder), source


@pytest.mark.parametrize(
    "source",
    [
        "legal(R,_) :- true_turn(R), !, fail. legal(_,noop). legal_mark(_,X,X). legal_wait.",
        "legal(R,go(X)) :- free(R,X). free(R,X) :- \\+ true_cell(X,R). legal(_,f(_)).",
        "legal_mark(R,X,Y) :- ( true_cell(X,R) -> Y = X ; succ(X,Y) ).",
        "legal_mark(R,X,Y) :- Y is X + 1, true_turn(R). legal(R,_) :- R > 0. legal(x,noop).",
        "legal_mark(R,N,_) :- findall(X, true_cell(X,R), L), length(L,N).",
        "legal_mark(_,N,_) :- setof(X, R^true_cell(X,R), L), length(L,N).",
        "legal(R,_) :- distinct(A,B), A = x, B = R. legal_mark(R,_,_) :- var(R).",
        "legal_mark(x,X,Y) :- succ(X,Y). legal_mark(x,X,Z) :- legal_mark(x,X,Y), succ(Y,Z).",
        "legal(R,M) :- once(true_turn(R)), call(true_last, M).",
    ],
)
def test_open_queries_agree_with_ground_ones(board, source, tmp_path):
    check(source, board[0], board[1].take(range(6)), tmp_path)


def test_random_programs(board, tmp_path):
    pick = random.Random(0).choice
    goals = "true_cell(X,R) true_cell(Y,Q) true_turn(Q) succ(X,Y) succ(Y,Z) X=Y X\\=Z X<Y".split()  # noqa: SIM905
    for _ in range(8):
        rules = []
        for head in ["h(X,Y)"] * 2 + ["legal_mark(R,X,Y)", "legal_mark(R,X,X)", "legal(R,go(Y))"]:
            choices = goals if head[0] == "h" else [*goals, "h(X,Y)", "h(Y,Z)", "h(Z,X)"]
            body = [pick(["", "", "\\+ "]) + pick(choices) for _ in range(pick([1, 2, 3]))]
            rules.append(f"{head} :- {', '.join(body)}{pick(['', '', '', ', !'])}.")
        check("\n".join(rules), *board, tmp_path)


def test_queries_past_the_limit_are_false_and_counted(board):
    program = Program("legal(x,noop) :- legal(x,noop). legal(o,_) :- 1 is foo.", "prolog")
    score = score_hypothesis(program, *board)
    assert (score.tp, score.tn, score.aborted_queries) == (0, score.n, 4 * len(board[1]))


def test_it_scores_as_the_same_rules_do_in_asp(board):
    source = "legal_mark(R,X,Y) :- true_cell(X,R), type_pos(Y), distinct(X,Y), not true_turn(R)."
    source += " legal(_,noop) :- missing. legal(R,_) :- true_turn(R)."
    prolog = Program(f":- dynamic missing/0. {source.replace('not ', chr(92) + '+')}", "prolog")
    assert score_hypothesis(prolog, *board) == score_hypothesis(Program(source), *board)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("legal_wait.\nlegal(x", "line 2: syntax error"),
        ("next(x).", "no target predicate"),
        ("legal_wait :- shell('touch FILE').", "may not call shell/1"),
        ("legal_wait :- findall(x, call(open, 'FILE', write, _), _).", "may not call open/3"),
        ("legal_wait :- G = tell('FILE'), G.", "a goal must be a predicate"),
        ("legal_wait :- system:tell('FILE').", "may not call"),
        (":- tell('FILE').", "may not use the directive"),
        ("iggp:label(_) :- tell('FILE').", "not a clause"),
    ],
)
def test_unreadable(board, source, cause, tmp_path):
    with pytest.raises(Unreadable, match=cause):
        score_hypothesis(Program(source.replace("FILE", str(tmp_path / "x")), "prolog"), *board)
    assert not (tmp_path / "x").exists()
