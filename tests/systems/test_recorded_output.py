"""What the systems really print, traps included, without the systems."""

import os
import tempfile
from pathlib import Path

import pytest

from iggp.errors import InputError
from iggp.harness.evaluate import evaluate
from iggp.harness.scoring import score_hypothesis
from iggp.learners.base import Problem
from iggp.learners.formats import read_hypothesis
from iggp.learners.ilasp import Ilasp
from iggp.learners.popper import Popper
from iggp.learners.probe import known_task
from iggp.logic.query import Unreadable

COUNTER = known_task()
RULE = "next_count(V1) :- true_count(V0), succ(V0,V1).\n"
TIMINGS = "Pre-processing  : 0.001s\nSolve time      : 0.025s\nTotal           : 0.025s\n"
POPPER_BEST = """\
0.7s Generating partial hypotheses of size: 3
0.7s ********************
0.7s New best hypothesis:
0.7s tp:1 fn:7 tn:96 fp:0 size:3
0.7s e_next_count(V0,V1):- is_int_5(V1),e_true_count(V0,V2).
0.7s ********************
"""
POPPER_SOLUTION = """\
0.8s ********** SOLUTION **********
0.8s Precision:1.00 Recall:1.00 TP:8 FN:0 TN:96 FP:0 Size:3
0.8s e_next_count(V0,V1):- e_true_count(V0,V2),b_succ(V2,V1).
0.8s ******************************
"""


def read(format, text, task=COUNTER):
    return read_hypothesis(format, text, task.schema).text


def learn(learner, folder, seconds=30, **options):
    train = COUNTER.splits["train"]
    problem = Problem(COUNTER.schema, train, seconds, options=options, workdir=folder / "work")
    return list(learner.learn(problem))


def test_aleph_clauses_span_lines_and_its_uncovered_positives_are_dropped():
    output = (
        "e_next_count(A,B) :-\n   b_succ(C,B), e_true_count(A,C).\n"
        "e_next_count(ex__3,4).\n"
        "e_next_count(A,B) :-\n   eq(B,5), not_e_true_count(A,B), neq(B,0).\n"
    )
    assert read("aleph", output) == (
        "next_count(B) :- succ(C,B), true_count(C).\n"
        "next_count(B) :- B = 5, type_int(B), \\+ true_count(B), distinct(B,0).\n"
    )


def test_metagol_inventions_may_carry_the_example(need):
    need("swipl")
    output = (
        "% learning e_next_count/2\n% clauses: 1\n% clauses: 2\n"
        "e_next_count(A,B):-e_next_count_1(A,C),b_succ(C,B).\n"
        "e_next_count_1(A,B):-e_true_count(A,B).\n"
    )
    program = read_hypothesis("metagol", output, COUNTER.schema)
    assert score_hypothesis(program, COUNTER.schema, COUNTER.splits["test"]).perfect
    assert read("metagol", "% clauses: 10\n% unable to learn a solution\n") == ""


@pytest.mark.parametrize(
    ("native", "own"),
    [
        ("e_legal_wait(E) :- is_example(E).", "legal_wait."),
        ("e_legal(E,R,go(1)):-is_example(E),is_role_s__Red(R).", "legal(R,go(1)) :- R = s__Red."),
        ("e_legal(E,_,M) :- is_move_1(M).", "legal(_,M) :- M = go(2)."),
        (
            "e_legal_wait(E) :- b_between(0,_,4), b_number(4).",
            "legal_wait :- between(0,_,4), number(4).",
        ),
        (
            "e_legal_wait(E) :- not_e_true_at(E,_).",
            "legal_wait :- type_pos(Any_0), \\+ true_at(Any_0).",
        ),
        (
            "e_legal_wait(E) :- \\+ not_e_true_turn(E,R).",
            "legal_wait :- \\+ (type_role(R), \\+ true_turn(R)).",
        ),
        (
            "e_legal_step(E,X) :- neq_k_int(X,Y).",
            "legal_step(X) :- type_int(X), type_int(Y), distinct(X,Y).",
        ),
        (
            "e_legal_step(E,X) :- /* a. b */ e_true_at(E,Y), (X is Y+1 ; X = 'a. )').",
            "legal_step(X) :- true_at(Y), (X is Y+1 ; X = 'a. )').",
        ),
    ],
)
def test_prolog_comes_back_in_the_tasks_names(native, own, awkward):
    assert read("popper", native, awkward) == own + "\n"


@pytest.mark.parametrize(
    "text",
    [
        "e_next_count(A,B) :- e_true_count(A,B",
        "e_next_count(A,B)).",
        "Segmentation fault",
        "e_next_count(A,B) :- e_true_count(Other,B).",
        "p(" * 5000,
    ],
)
def test_unreadable_prolog(text):
    with pytest.raises(Unreadable):
        read("aleph", text)


@pytest.mark.parametrize(
    ("output", "rules"),
    [
        (RULE + TIMINGS, RULE),
        (RULE + "%% score = 3\n" + TIMINGS, RULE),
        (TIMINGS, ""),
        ("UNSATISFIABLE\n" + TIMINGS, ""),
    ],
)
def test_ilasp_3_output(output, rules):
    assert read("ilasp", output) == rules


def test_ilasp_4_joins_literals_with_semicolons():
    """Its form is that of ILASP's documentation."""
    output = (
        "%% Found hypothesis: [1] 2\n%% next_count(V1) :- true_count(V1).\n%% Final Hypothesis:\n"
        "next_count(V2) :- true_count(V1); succ(V1,V2).\n\n%% Total : 0.1s\n"
    )
    program = read_hypothesis("ilasp", output, COUNTER.schema)
    assert score_hypothesis(program, COUNTER.schema, COUNTER.splits["test"]).perfect


def test_poppers_last_complete_hypothesis_counts():
    solution = "next_count(V1) :- true_count(V2), succ(V2,V1).\n"
    assert read("popper", POPPER_BEST + POPPER_SOLUTION) == solution
    cut_short = POPPER_BEST + POPPER_SOLUTION[:-40]
    assert read("popper", cut_short) == "next_count(V1) :- V1 = 5, true_count(_).\n"
    assert read("popper", POPPER_SOLUTION.replace("0.8s ", "")) == solution  # as release 4 prints
    assert read("popper", "0.7s Generating partial hypotheses of size: 2\nNO SOLUTION\n") == ""


@pytest.fixture
def ilasp(script):
    def make(source, clingo="with Lua 5.1"):
        usage = "if len(sys.argv) == 1: sys.exit('ILASP version 3.1.0')"
        solver = script("clingo", f"print('clingo version 5.4.1\\n{clingo}')")
        return {"path": str(script("ILASP", f"{usage}\n{source}")), "clingo": str(solver)}

    return make


def test_an_ilasp_that_fails_silently_is_refused_before_the_run(ilasp, data, tmp_path):
    options = ilasp(f"print({TIMINGS!r})") | {"rules": "20"}
    with pytest.raises(InputError, match="known answer"):
        evaluate("ilasp", data, tmp_path / "run", options=options, jobs=1)


def test_ilasp_3_needs_lua(ilasp):
    assert Ilasp().version(ilasp("")).startswith("3.1.0, clingo 5.4.1")
    with pytest.raises(InputError, match="Lua"):
        Ilasp().version(ilasp("", clingo="without Lua"))


def test_unsatisfiable_is_no_solution_and_a_syntax_error_a_crash(ilasp, tmp_path):
    assert learn(Ilasp(), tmp_path, rules="5", **ilasp("sys.exit('UNSATISFIABLE')")) == []
    with pytest.raises(RuntimeError, match="Syntax Error"):
        learn(Ilasp(), tmp_path, **ilasp("print('Syntax Error at line 10'); sys.exit(2)"))


def test_a_stopped_ilasp_leaves_no_solver_and_no_file(ilasp, tmp_path):
    handle, left = tempfile.mkstemp(prefix="ilasp_1_in_", dir="/tmp")
    os.close(handle)
    solver = f"os.system('echo $$ > {tmp_path}/pid; sleep 100; echo {left}')"
    with pytest.raises(TimeoutError):
        learn(Ilasp(), tmp_path, seconds=3, rules="5", **ilasp(solver))
    assert not Path(left).exists()
    status = Path(f"/proc/{(tmp_path / 'pid').read_text().strip()}/status")
    assert not status.exists() or "zombie" in status.read_text()


@pytest.fixture
def popper(script):
    return lambda source: {
        "path": str(script("popper.py", "")),
        "python": str(script("py", source)),
    }


def test_poppers_own_score_is_not_believed(popper, tmp_path, capsys):
    boast = POPPER_SOLUTION.replace("b_succ(V2,V1)", "b_succ(V2,V1),is_int_5(V1)")
    learn(Popper(), tmp_path, **popper(f"print({boast!r}, file=sys.stderr)"))
    assert "about 7 missed" in capsys.readouterr().out


def test_popper_is_stopped_soon_after_it_fits(popper, tmp_path, need):
    need("swipl")
    fit = POPPER_BEST.replace("tp:1 fn:7", "tp:8 fn:0").replace("is_int_5(V1)", "b_succ(V2,V1)")
    hanging = popper(f"print({fit!r}, flush=True); time.sleep(1000)")
    (program,) = learn(Popper(), tmp_path, seconds=2000, **hanging)
    assert score_hypothesis(program, COUNTER.schema, COUNTER.splits["test"]).perfect


def test_popper_can_give_up_with_exit_code_0(popper, tmp_path):
    with pytest.raises(RuntimeError, match="MISSING HEAD TYPE"):
        learn(Popper(), tmp_path, **popper("print('0.1s WARNING: MISSING HEAD TYPE')"))
