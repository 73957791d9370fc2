import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from iggp.errors import InputError
from iggp.harness.run import Run

ROOT = Path(__file__).parents[2]
script = SimpleNamespace(**runpy.run_path(str(ROOT / "benchmarks" / "results.py")))


def test_a_kept_run_has_no_logs_and_no_absolute_paths(make_run, tictactoe, tmp_path):
    name, program = "tictactoe/goal", "% from /opt/a/b.pl\ngoal(x,A) :- A = 100 /2/1.\n"
    rows = {name: (1, 1, 10**30 - 1, 10**30, {"message": "at /opt/a/b.pl:3"})}
    run = make_run(
        "sleuth", rows, dataset=tictactoe, programs={name: program}, options={"path": "/opt/a/b.pl"}
    )
    (run / "logs").mkdir()
    results = tmp_path / "results"
    for group in "bundled", "held-out", "held-out":
        script.keep(run, results / group / "sleuth")
    kept = Run(results / "held-out" / "sleuth")
    assert {path.name for path in kept.folder.iterdir()} == {
        "run.json",
        "results.csv",
        "hypotheses",
    }
    assert kept.manifest.command == (
        f"iggp eval x --data data/{tictactoe.folder.name} --out runs/held-out/sleuth"
    )
    assert kept.manifest.settings.options == {"path": "b.pl"}
    assert (kept.results[0].message, kept.results[0].tn) == ("at b.pl:3", 10**30 - 1)
    assert kept.hypothesis(name).text == program.replace("/opt/a/", "")

    script.rebuild(results)
    bundled, held_out = (results / "README.md").read_text().split("## Held-out games")
    assert "| sleuth (developed on these games) |" in bundled
    assert "| sleuth (never saw these games) |" in held_out
    assert (results / "plots" / "held-out-games.png").is_file()


def test_keep_replaces_nothing_but_a_run(make_run, tmp_path):
    (notes := tmp_path / "published" / "notes").mkdir(parents=True)
    with pytest.raises(InputError, match="no run here"):
        script.keep(make_run("x", {"a/goal": (1, 1, 1, 1)}), notes)
