"""Real processes that misbehave: each gets its status, the run goes on, and nothing is left."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from iggp.harness.run import Run
from iggp.harness.supervisor import LOG_BYTES

LEARNERS = Path(__file__).with_name("unruly.py")
UNRULY = f"{LEARNERS}:Unruly"


def endings(folder):
    return {result.name: (result.status, result.perfect) for result in Run(folder).results}


def test_each_ending_gets_its_status(iggp, counters, sandbox, tmp_path):
    expected = {
        "daemon": ("finished", True),
        "exits": ("crash", True),
        "flood": ("finished", True),
        "garbage": ("unreadable", False),
        "good": ("finished", True),
        "hog": ("out_of_memory", False),
        "hogs": ("out_of_memory", False),
        "litter": ("no_solution", False),
        "nothing": ("no_solution", False),
        "parricide": ("crash", False),
        "raises": ("crash", False),
        "segfault": ("crash", False),
        "string": ("crash", False),
    }
    arguments = "--data", counters(*expected), "--out", tmp_path / "run", "--memory", 0.25
    iggp("eval", UNRULY, *arguments, "--jobs", 1, env=sandbox.env)
    assert endings(tmp_path / "run") == {f"{game}/next": end for game, end in expected.items()}
    assert sandbox.is_clean()
    run = Run(tmp_path / "run")
    log = run.log("flood/next")
    assert log.startswith("first words") and log.endswith("last words\n")
    assert len(log) < LOG_BYTES + 100
    assert "ValueError: no such" in run.log("raises/next")
    results = {result.game: result for result in run.results}
    assert results["raises"].message == "ValueError: no such thing"
    assert results["exits"].message == "ended with exit code 3; cannot go on"
    assert (results["garbage"].tp, results["garbage"].tn) == (0, results["garbage"].n)
    assert run.hypothesis("good/next").text == "next_value(Y) :- true_value(X), succ(X,Y)."


def test_time_limits(iggp, counters, sandbox, tmp_path):
    data = counters("endless", "late", "stubborn")
    limits = "--timeout", 1, "--scoring-timeout", 1, "--jobs", 3
    iggp("eval", UNRULY, "--data", data, "--out", tmp_path / "run", *limits, env=sandbox.env)
    assert endings(tmp_path / "run") == {
        "endless/next": ("unreadable", False),
        "late/next": ("timeout", True),
        "stubborn/next": ("timeout", False),
    }
    assert sandbox.is_clean()


def test_a_failure_is_never_perfect_where_the_empty_program_is(iggp, counters, tmp_path):
    data = counters("garbage", "nothing", "raises", targets=["terminal"])
    iggp("eval", UNRULY, "--data", data, "--out", tmp_path / "run", "--jobs", 1)
    assert endings(tmp_path / "run") == {
        "garbage/terminal": ("unreadable", False),
        "nothing/terminal": ("no_solution", True),
        "raises/terminal": ("crash", False),
    }
    assert [result.balanced_accuracy for result in Run(tmp_path / "run").results] == [1, 1, 1]


def test_warming_up_and_preparing_are_off_the_clock(iggp, counters, tmp_path):
    options = "--timeout-per-predicate", 1, "--set", "colour=a=b"
    iggp("eval", f"{LEARNERS}:Warm", "--data", counters("a"), "--out", tmp_path / "run", *options)
    assert endings(tmp_path / "run") == {"a/next": ("finished", True)}
    assert Run(tmp_path / "run").log("a/next") == "True a=b 1.0\n"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_leaves_nothing_and_resumes(iggp, counters, sandbox, tmp_path, stop):
    data, out = counters("daemon", "gated", "good1", "good2"), tmp_path / "run"
    arguments = ["eval", UNRULY, "--data", data, "--out", out, "--jobs", "2"]
    harness = subprocess.Popen(
        [sys.executable, "-m", "iggp", *arguments],
        env=sandbox.env,
        stderr=subprocess.PIPE,
        # A shell's background job would inherit an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    sandbox.wait_for(lambda: (sandbox.notes / "gated").exists() and len(Run(out).results) == 3)
    assert "another `iggp eval`" in iggp(*arguments, code=2).stderr
    harness.send_signal(stop)
    assert b"Traceback" not in harness.communicate()[1]
    assert harness.returncode == {signal.SIGINT: 130, signal.SIGKILL: -9}[stop]
    sandbox.wait_for(sandbox.is_clean)
    assert Run(out).missing == ["gated/next"]

    (sandbox.notes / "gate").touch()
    iggp(*arguments, env=sandbox.env)
    assert list(endings(out).values()) == [("finished", True)] * 4
    starts = {path.name: len(path.read_text().split()) for path in sandbox.notes.iterdir()}
    assert starts == {"gate": 0, "gated": 2, "good1": 1, "good2": 1}
