"""A real Dask scheduler and workers on loopback."""

import json
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from iggp.harness.run import Run

pytest.importorskip("distributed", reason="the cluster extra is not installed")
TESTS = Path(__file__).parent


def test_a_malformed_address(iggp, counters, tmp_path):
    arguments = "--data", counters("a"), "--out", tmp_path / "run", "--scheduler", "nonsense://"
    assert "no Dask scheduler" in iggp("eval", "mean", *arguments, code=2).stderr


def test_a_run_survives_a_killed_worker_and_workers_a_killed_run(counters, sandbox, tmp_path):
    def start(module, *arguments):
        return subprocess.Popen(
            [sys.executable, "-m", module, *map(str, arguments)],
            env=sandbox.env | {"PYTHONPATH": str(TESTS)},
            stderr=subprocess.DEVNULL,
        )

    def sleepers():
        return [process for process in sandbox.processes() if process.info["name"] == "sleep"]

    def starts():
        notes = sandbox.notes / "gated"
        return list(map(int, notes.read_text().split())) if notes.exists() else []

    file = tmp_path / "scheduler.json"
    local = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    start("distributed.cli.dask_scheduler", *local, "--port", 0, "--scheduler-file", file)
    sandbox.wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
    address = json.loads(file.read_text())["address"]
    for _ in range(2):
        start("distributed.cli.dask_worker", address, *local, "--nthreads", 1, "--no-nanny")
    data, out = counters("gated", "good1", "good2", "raises"), tmp_path / "run"
    command = "iggp", "eval", "unruly:Unruly", "--data", data, "--out", out, "--scheduler", address

    harness = start(*command)
    sandbox.wait_for(lambda: len(starts()) == 1)
    harness.kill()
    harness.wait()
    sandbox.wait_for(lambda: not sleepers())

    harness = start(*command)
    sandbox.wait_for(lambda: len(starts()) == 2)
    learner = psutil.Process(starts()[1])
    learner.parent().parent().kill()
    sandbox.wait_for(lambda: len(starts()) == 3 and not learner.is_running())
    (sandbox.notes / "gate").touch()
    assert harness.wait(60) == 0
    assert [(result.game, result.status, result.perfect) for result in Run(out).results] == [
        ("gated", "finished", True),
        ("good1", "finished", True),
        ("good2", "finished", True),
        ("raises", "crash", False),
    ]
    assert not sleepers() and not list(sandbox.tmp.glob("iggp-*"))
