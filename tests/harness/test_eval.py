import csv
import json
import shlex
import sys
from pathlib import Path

import pytest

from iggp.errors import InputError
from iggp.files import shipped
from iggp.harness.evaluate import evaluate, score
from iggp.harness.job import subset
from iggp.harness.run import Run, WrongExample
from iggp.learners.base import Learner, Prediction, Predictor, Program
from iggp.learners.registry import learner_names, load_learner
from iggp.tasks.atomsets import AtomSets

EXAMPLES = shipped("systems") / "examples"
RIGHT = "next_value(Y) :- true_value(X), succ(X,Y)."


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_run_records_what_was_done(iggp, counters, tmp_path):
    data, out = counters("a", "b"), tmp_path / "run"
    arguments = ["inertia", "--data", str(data), "--out", str(out), "--tasks", "b/*", "--seed", "3"]
    assert "balanced accuracy 40.0%" in iggp("eval", *arguments).stdout
    with (out / "results.csv").open() as file:
        [row] = csv.DictReader(file)
    expected = dict(learner="inertia", game="b", target="next", status="finished", perfect="False")  # noqa: C408
    assert row.items() >= (expected | {"tp": "0", "p": "5", "tn": "20", "n": "25"}).items()
    run = Run(out)
    assert shlex.split(run.manifest.command) == ["iggp", "eval", *arguments]
    assert run.mistakes("b/next")[1] == WrongExample(
        1, ["true_value(1)"], ["next_value(2)"], ["next_value(1)"]
    )
    # As a spreadsheet saves it.
    saved = (out / "results.csv").read_text().replace("False", "FALSE").rstrip()
    (out / "results.csv").write_text(saved, encoding="utf-8-sig", newline="\r\n")
    assert Run(out).results == run.results


def test_a_run_grows_but_mixes_nothing(counters, tmp_path):
    data, out = counters("a", "b"), tmp_path / "run"
    [first] = evaluate("mean", data, out, tasks="b", name="=mean").results
    before = contents(out)
    for learner, dataset, changes, cause in [
        ("knn1", data, {}, "another --out"),
        ("mean", data, {"timeout": 5}, "timeout 60.0, not 5"),
        ("mean", data, {"train_size": 2}, "train size None, not 2"),
        ("mean", counters("a", "b", top=4), {}, "b/next differs"),
        ("mean", counters("a"), {}, "b/next is not in"),
    ]:
        with pytest.raises(InputError, match=cause):
            evaluate(learner, dataset, out, name="=mean", **changes)
    assert contents(out) == before
    assert evaluate("mean", data, out, tasks="a", name="=mean").results[1] == first
    assert first.learner == "=mean" and "\n'=mean," in (out / "results.csv").read_text()


@pytest.mark.parametrize(
    ("learner", "arguments", "cause"),
    [
        ("knn3", {}, "did you mean knn5"),
        ("nowhere:Learner", {}, "No module named 'nowhere'"),
        ("pathlib:Path", {}, "not a subclass"),
        ("truth", {}, "rules"),
        ("mean", {"options": {"k": 1}}, "no option 'k'"),
        ("mean", {"tasks": ["c/*"]}, "no task matches"),
        ("mean", {"timeout": 0}, "--timeout must be"),
        ("mean", {"memory": float("nan")}, "--memory must be"),
        ("mean", {"jobs": -1}, "--jobs must be"),
        ("mean", {"timeout": 1, "timeout_per_predicate": 1}, "not both"),
        ("mean", {"split": "train"}, "--split"),
        ("mean", {"command": "true {hypothesis}"}, "not both"),
        (None, {"command": "not-installed {hypothesis}"}, "not-installed is not found"),
        (None, {"command": "sh absent.sh {hypothesis}"}, "there is no absent.sh in"),
        (__file__, {}, "test_eval.py:Class, or run a script with --command"),
        (None, {"command": "true {task}"}, "must name the file"),
        (None, {"command": "true > {hypothesis}"}, "runs no shell"),
        (None, {"command": "true {hypothesis}", "format": "csv"}, "no format"),
        (f"{Path(__file__).with_name('unruly.py')}:Silent", {}, "(?s)known answer.*solver not"),
    ],
)
def test_bad_usage_starts_no_run(counters, tmp_path, learner, arguments, cause):
    with pytest.raises(InputError, match=cause):
        evaluate(learner, counters("a"), tmp_path / "run", **arguments)
    assert not (tmp_path / "run").exists()


def test_a_folder_of_other_files_is_not_written_to(counters, tmp_path):
    (tmp_path / "results.csv").write_text("mine")
    with pytest.raises(InputError, match="not a run"):
        evaluate("mean", counters("a"), tmp_path)
    assert list(contents(tmp_path).values()) == [b"mine"]


def test_training_subsets_are_nested_and_seeded(board):
    small, large, other = (set(subset(board[1], *of).facts) for of in [(4, 0), (9, 0), (4, 1)])
    assert len(small) == 4 and small < large and small != other


def test_a_learner_defined_in_a_script(counters, tmp_path):
    class Table(Predictor):
        def __init__(self, train):
            self.answers = dict(zip(train.facts, train.positives, strict=True))

        def predict(self, facts):
            return Prediction(AtomSets.of(self.answers.get(state, ()) for state in facts))

    class Lookup(Learner):
        def learn(self, problem):
            yield Table(problem.train)

    [result] = evaluate(Lookup(), counters("a"), tmp_path / "run", train_size=3).results
    assert (result.train_examples, result.tp, result.literals) == (3, 3, None)


def test_a_package_adds_a_learner(tmp_path, monkeypatch):
    info = tmp_path / "mine-1.dist-info"
    info.mkdir()
    (info / "entry_points.txt").write_text("[iggp.learners]\nmine = iggp.learners.baselines:Knn5")
    monkeypatch.syspath_prepend(tmp_path)
    assert "mine" in learner_names() and load_learner("mine").k == 5


def test_a_file_is_not_mistaken_for_a_module_of_its_name(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "random.py").write_text("from iggp.learners.baselines import Mean as Random")
    with pytest.raises(InputError, match="rename the file"):
        load_learner(f"{tmp_path}/random.py:Random")


def test_the_examples(counters, tmp_path):
    data = counters("a")
    run = evaluate(f"{EXAMPLES}/memorise.py:Memorise", data, tmp_path / "a", options={"states": 4})
    assert (run.results[0].tp, run.results[0].literals) == (4, 8)
    command = shlex.join([sys.executable, f"{EXAMPLES}/most_common.py", "{task}", "{hypothesis}"])
    run = evaluate(None, data, tmp_path / "b", command=command)
    assert run.hypothesis("a/next") == Program("next_value(1).\n")


@pytest.mark.usefixtures("swipl")
def test_a_command_answers_in_the_names_of_its_export(counters, tmp_path):
    data = counters("a")
    (tmp_path / "learn.py").write_text("""
import re, sys, pathlib
modes = next(pathlib.Path(sys.argv[1]).glob("*/*.b")).read_text()
head, state, succ = (re.search(rf"\\w+_{n}\\w*", modes)[0] for n in ("next_v", "true_v", "succ"))
pathlib.Path(sys.argv[2]).write_text(f"{head}(E,B) :- {state}(E,A), {succ}(A,B).")
""")
    command = shlex.join([sys.executable, str(tmp_path / "learn.py"), "{task}", "{hypothesis}"])
    run = evaluate(None, data, tmp_path / "run", command=command, format="aleph")
    assert run.results[0].perfect
    assert run.hypothesis("a/next").text.startswith("next_value(")


def test_how_a_command_ends(counters, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = tmp_path / "learn.sh"
    script.write_text(f"""
        case $(grep -c true_value "$1/train.dat") in
        1) printf '\\377' > "$2";;
        2) ;;
        3) echo '{RIGHT}' > "$2"; echo 'no more time' >&2; exit 7;;
        4) echo '{RIGHT}' > "$2"; trap '' TERM; sleep 100;;
        esac
    """)
    data = counters("a", top=1)
    for top, game in enumerate("bcd", 2):
        (counters(game, top=top) / f"{game}.iggp").rename(data / f"{game}.iggp")
    arguments = {"command": "sh learn.sh {task} {hypothesis}", "timeout": 1, "jobs": 1}
    run = evaluate(None, data, "run", **arguments)
    assert [(result.status, result.perfect, result.message) for result in run.results] == [
        ("unreadable", False, "not UTF-8 text; save it as UTF-8"),
        ("no_solution", False, ""),
        ("crash", True, "sh ended with exit code 7; no more time"),
        ("timeout", True, "passed the limit of 1 s"),
    ]


@pytest.mark.parametrize(
    "command",
    [
        "sh learn.sh {hypothesis}",
        "env A=b.c sh -e learn.sh {hypothesis}",
        "sh -c 'true && sh ./learn.sh {hypothesis}'",
    ],
)
def test_an_edited_script_does_not_pass_for_its_old_run(counters, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (script := tmp_path / "learn.sh").write_text(f"echo '{RIGHT}' > $1")
    [result] = evaluate(None, data := counters("a"), "run", command=command).results
    assert (result.learner, result.perfect) == ("learn", True)
    assert "--name" not in Run("run").manifest.command
    script.write_text("# edited")
    with pytest.raises(InputError, match="learner version"):
        evaluate(None, data, "run", command=command)


@pytest.mark.parametrize("name", ["h.lp", "H.PL"])
def test_score_command(iggp, counters, tmp_path, name, request):
    if name == "H.PL":
        request.getfixturevalue("swipl")
    path, task = tmp_path / name, ("--data", counters("a"), "--task", "a/next")
    path.write_text(f"% caf\u00e9\n\n{RIGHT}\nnext_value(0).", encoding="utf-8-sig", newline="\r\n")
    got = json.loads(iggp("score", path, *task, "--json").stdout)
    expected = {"tp": 5, "p": 5, "tn": 20, "n": 25, "balanced_accuracy": 0.9, "perfect": False}
    assert got.items() >= expected.items()
    path.write_text(f"{RIGHT}\nnext_value(0")
    assert f"{name}: line 2: syntax error" in iggp("score", path, *task, code=2).stderr


def test_scoring_has_limits(counters):
    endless = Program("n(0). n(X+1) :- n(X). next_value(X) :- n(X).")
    with pytest.raises(InputError, match=r"passed the limit of 0\.1 GB"):
        score(endless, counters("a"), "a/next", memory=0.1)


def test_missing_prolog_is_an_error_and_never_a_score(counters, tmp_path, monkeypatch):
    class InProlog(Learner):
        def learn(self, problem):
            yield Program(RIGHT, "prolog")

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("LIBSWIPL_PATH", raising=False)
    with pytest.raises(InputError, match="need SWI-Prolog"):
        evaluate(InProlog(), counters("a"), tmp_path / "run")
    assert not Run(tmp_path / "run").results
