import pytest

from iggp.errors import InputError
from iggp.gdl.game import load_game, parse_game
from iggp.gdl.kif import kif
from iggp.learners.base import Program
from iggp.learners.predictions import instances, predict
from iggp.report.learned_game import export_gdl, learned_gdl
from iggp.simulate.reasoner import Reasoner
from iggp.tasks.flatten import Flattener

# Each goes with the true rules of the other targets, whose helpers have some of the same names.
HYPOTHESES = [
    ("legal", "legal(A,B) :- not true_control(A).  legal_mark(A,B,C) :- true_cell(B,C,b)."),
    ("legal", "legal_mark(A,B,C) :- true_cell(B,_,A), not true_cell(_,C,A).  legal(x,nonsense)."),
    (
        "legal",
        "legal_mark(A,B,B) :- true_cell(B,_,A).  legal(A,noop) :- legal_mark(b,1,1), role(A).",
    ),
    (
        "legal",
        "legal(R,M) :- input(R,M), true_control(R).  legal_mark(R,1,Y) :- input_mark(R,_,Y).",
    ),
    ("goal", "goal(A,0) :- line(A).  line(A) :- true_cell(1,1,A).  goal(A,B) :- A = x, 50 = B."),
    ("goal", "goal(Ab,0) :- true_cell(1,1,Ab), true_cell(2,2,AB), Ab != AB, not undefined."),
    ("goal", "goal(A,0) :- terminal, role(A).  goal(A,50) :- true_control(A), distinct(A,x)."),
    ("goal", "role(b).  goal(x,0) :- role(A), true_cell(2,2,A), not A = o."),
    ("terminal", "aB :- true_control(x).  ab :- true_cell(2,2,b).  terminal :- aB, not ab."),
    ("next", "next_control(A) :- does(A,_).  next_cell(A,B,C) :- does_mark(C,A,B)."),
    ("next", "next_control(A) :- not does(A,_).  next_cell(A,B,b) :- not does_mark(_,A,_)."),
    ("terminal", "terminal :- n(4).  n(N) :- N = #count{ A,B : true_cell(A,B,b) }."),
    ("terminal", "terminal :- #count{ A : true_cell(A,_,x), not true_cell(A,A,o) } >= 2."),
    ("terminal", "terminal :- not #count{ A,B,x : true_cell(A,B,C), C < o } > 3."),
    (
        "terminal",
        "terminal :- #count{ A : true_cell(A,1,x) } = N, N = #count{ A : true_cell(1,A,x) }.",
    ),
    (
        "goal",
        "n(C,N) :- role(C), N = #count{ A,B : true_cell(A,B,C) }.  up_to(C,M) :- n(C,N), M = 0..N."
        "goal(A,100) :- n(A,M), n(B,N), M > N.  goal(A,50) :- up_to(A,3).",
    ),
    ("goal", "goal(R,0) :- role(R), 1 = #count{ A : true_cell(A,A,C), C != R }."),
    (
        "legal",
        "legal_mark(R,A,B) :- true_cell(A,B,R), A < B."
        "legal(R,noop) :- true_cell(1,1,C), C >= R, role(R).",
    ),
    (
        "legal",
        "legal_mark(R,A,B) :- true_cell(A,C,R), B = 2..C."
        "legal(R,noop) :- true_cell(1,1,R), R <= o.",
    ),
]


@pytest.mark.parametrize(("target", "program"), HYPOTHESES)
def test_the_game_derives_what_scoring_derives(learned, tictactoe, target, program):
    gdl = learned_gdl(learned(**{target: program}), "tictactoe")
    game, nested = Reasoner(parse_game(gdl), "batch"), Flattener(load_game("tictactoe")).nested
    assert game.initial == Reasoner("tictactoe", "batch").initial
    name = f"tictactoe/{target}"
    examples = tictactoe.examples(name, "test")
    scored = predict(Program(program), tictactoe.schema(name), examples.atoms, examples.facts).atoms
    assert len(set(scored)) > 1

    def written(atoms, relation):
        return {tuple(map(kif, of[1:])) for of in map(nested, atoms) if of[0] == relation}

    for facts, patterns in zip(examples.facts, scored, strict=True):
        atoms = [atom for pattern in patterns for atom in instances(pattern, examples.atoms)]
        state = [fluent for (fluent,) in written(facts, "true")]
        if target == "next":
            derived = set(zip(game.successor(state, dict(written(facts, "does")))))
        elif target == "terminal":
            derived = {()} if game.position(state).terminal else set()
        else:
            by_role = getattr(game.position(state), target)
            derived = {(role, value) for role, values in by_role.items() for value in values}
        assert derived == written(atoms, target)


@pytest.mark.parametrize(
    "body",
    [
        "1 < #sum{ A : true_cell(A,_,x) }",
        "1 < #count{ A : true_cell(A,_,x) } < 3",
        "1 < #count{ A : helper(A) }",
        "true_cell(A,A+1,x)",
        "2 { true_cell(A,1,x) }",
        "true_cell(A,_,x), not A = 1..2",
    ],
)
def test_what_cannot_be_written_is_named(learned, body):
    with pytest.raises(InputError, match="tictactoe/terminal: line 2: GDL export cannot write"):
        learned_gdl(learned(terminal=f"% first\nterminal :- {body}."), "tictactoe")


def test_export_replaces_only_learned_games(learned, tmp_path):
    run, path = learned(), tmp_path / "tictactoe.gdl"
    assert export_gdl(run, tmp_path).written == export_gdl(run, tmp_path).written == [path]
    assert load_game(path).roles == load_game("tictactoe").roles
    path.write_text("; mine")
    with pytest.raises(InputError, match="was not learned"):
        export_gdl(run, tmp_path)
    assert path.read_text() == "; mine"
    with pytest.raises(InputError, match="tictactoe/goal: the run has no ASP hypothesis"):
        export_gdl(learned(goal=None), tmp_path / "other")
