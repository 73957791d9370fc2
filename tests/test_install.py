"""The wheel works away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_the_games_and_drivers(tmp_path):
    site = tmp_path / "site"
    install = ["install", "--quiet", "--no-deps", "--no-build-isolation", "--target", site, ROOT]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)

    def run(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(site)}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    found = run("-c", "from iggp.files import shipped; print(shipped('systems'))").strip()
    assert Path(found).is_relative_to(site) and list(Path(found).rglob("*.pl"))
    assert "tictactoe" in run("-m", "iggp", "games")


def test_help_loads_no_heavy_library():
    code = "import sys, iggp.cli; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"clingo", "lark", "matplotlib", "numba", "numpy", "pandas"}
