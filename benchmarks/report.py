"""Time a report in each format, as a command and as a function.

python benchmarks/report.py [--copies N] [--data DATA] RUN...

The runs are copied in turn, under new names, until there are N of them (by default 10).
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path

from iggp.report.render import render_report


def copies(runs: list[Path], count: int, folder: Path) -> list[Path]:
    made = []
    for number, run in zip(range(count), cycle(runs)):
        made.append(Path(shutil.copytree(run, folder / str(number))))
        manifest = json.loads((run / "run.json").read_text(encoding="utf-8"))
        manifest["settings"]["learner"] += f"-{number}"
        (made[-1] / "run.json").write_text(json.dumps(manifest), encoding="utf-8")
    return made


def timed(action: Callable[[], object]) -> str:
    start, before = time.monotonic(), sum(os.times()[:4])
    action()
    return f"{time.monotonic() - start:5.2f} s ({sum(os.times()[:4]) - before:5.2f} CPU s)"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path)
    parser.add_argument("--copies", type=int, default=10)
    parser.add_argument("--data")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        runs = copies(given.runs, given.copies, Path(scratch))
        for format in "table", "markdown", "csv", "latex", "html":
            command = [sys.executable, "-m", "iggp", "report", *runs, "--format", format]
            command += ["--data", given.data] if given.data else []
            whole = timed(partial(subprocess.run, command, check=True, stdout=subprocess.DEVNULL))
            call = timed(partial(render_report, runs, format, data=given.data))
            print(f"{format:9} command {whole}   function {call}", flush=True)
