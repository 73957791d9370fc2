"""Time every command and its Python function on small, usual and ten times the usual input.

python benchmarks/commands.py [--game GAME] [--size NAME]... [--only GLOB] RUN...

The RUNs are copied in turn, under new names, as input for `report`. A function is timed in this
process, so without its imports.
"""

import argparse
import fnmatch
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import chdir
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from tabulate import tabulate

import iggp


class Size(NamedTuple):
    traces: int
    examples: int
    games: int
    runs: int


SIZES = {
    "small": Size(10, 60, 1, 1),
    "usual": Size(1_000, 6_000, 5, 10),
    "tenfold": Size(10_000, 60_000, 50, 100),
}
OUT = "out"  # what a case writes; a later case reads it under the name that `keep` gives


class Case(NamedTuple):
    label: str
    command: str
    function: Callable[[], object]
    keep: str = ""


def cases(game: str, size: Size, given: list[Path]) -> Iterator[Case]:
    name, quoted, traces = Path(game).stem, shlex.quote(game), size.traces
    yield Case("games", "games", iggp.games)
    yield Case("systems", "systems", iggp.list_systems)
    games = [of.name for of in iggp.games()][: size.games]
    yield Case("check", f"check {' '.join(games)}", lambda: list(map(iggp.check, games)))
    play = partial(iggp.play, game, traces=traces, out=OUT)
    yield Case("play --out", f"play {quoted} --traces {traces} --out {OUT}", play, "traces")
    yield Case("replay", f"replay {quoted} traces", partial(iggp.replay, game, "traces"))
    yield Case(
        "generate",
        f"generate {quoted} --traces {traces} --max-examples {size.examples} --out {OUT}",
        partial(iggp.generate, game, OUT, traces=traces, max_examples=size.examples),
        "data",
    )
    yield Case("show", "show data", partial(iggp.show, "data"))
    yield Case("show TASK", f"show data {name}/next", partial(iggp.show, "data", f"{name}/next"))
    for format in "dat", "aleph", "metagol", "ilasp", "popper":
        command = f"export data --format {format} --out {OUT}"
        export = partial(iggp.export, "data", format, OUT)
        yield Case(f"export {format}", command, export, "dat" if format == "dat" else "")
    yield Case("import", f"import dat --out {OUT}", partial(iggp.import_dataset, "dat", OUT))
    for learner, task in ("truth", "*"), ("mean", "*"), ("knn5", "*"), ("sleuth", "*/next"):
        yield Case(
            f"eval {learner}",
            f"eval {learner} --data data --tasks '{task}' --jobs 1 --out {OUT}",
            partial(iggp.evaluate, learner, "data", OUT, tasks=[task], jobs=1),
            "truth" if learner == "truth" else "",
        )
    rules = iggp.true_program(iggp.Dataset("data"), f"{name}/next")
    for file, text in ("h.lp", rules), ("h.pl", rules.replace("not ", "\\+ ").replace("!=", "\\=")):
        Path(file).write_text(text, encoding="utf-8")
        score = partial(iggp.score, file, "data", f"{name}/next")
        yield Case(f"score {file[1:]}", f"score {file} --data data --task {name}/next", score)
    command = f"export data --format gdl --run truth --out {OUT}"
    yield Case("export gdl", command, partial(iggp.export_gdl, "truth", OUT, data="data"))
    fresh = {"traces": 2 * traces, "max_examples": 10 * size.examples // 3}  # usual: the defaults
    command = f"verify truth --traces {fresh['traces']} --max-examples {fresh['max_examples']}"
    yield Case("verify", command, partial(iggp.verify, "truth", **fresh))
    runs = copies(given, size.runs)
    for format in "table", "latex", "html":
        command = f"report {' '.join(runs)} --format {format}"
        yield Case(f"report {format}", command, partial(iggp.render_report, runs, format))


def copies(runs: list[Path], count: int) -> list[str]:
    made = []
    for number, run in zip(range(count), cycle(runs)):
        made.append(shutil.copytree(run, f"runs/{number}"))
        manifest = json.loads((run / "run.json").read_text(encoding="utf-8"))
        manifest["settings"]["learner"] += f"-{number}"
        Path(made[-1], "run.json").write_text(json.dumps(manifest), encoding="utf-8")
    return made


def seconds(action: Callable[[], object]) -> float:
    if os.path.isfile(OUT):
        os.remove(OUT)
    shutil.rmtree(OUT, ignore_errors=True)
    start = time.monotonic()
    action()
    return time.monotonic() - start


def measure(game: str, size: Size, runs: list[Path], only: str) -> Iterator[tuple[str, str]]:
    for case in cases(game, size, runs):
        if fnmatch.fnmatch(case.label, only):
            words = [sys.executable, "-m", "iggp", *shlex.split(case.command)]
            whole = seconds(partial(subprocess.run, words, check=True, capture_output=True))
            yield case.label, f"{whole:.2f} / {seconds(case.function):.2f}"
        elif case.keep:
            seconds(case.function)
        if case.keep:
            os.rename(OUT, case.keep)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=lambda path: Path(path).resolve())
    parser.add_argument("--game", default="clobber")
    parser.add_argument("--size", action="append", choices=SIZES)
    parser.add_argument("--only", default="*")
    given = parser.parse_args()
    game = os.path.abspath(given.game) if os.path.exists(given.game) else given.game
    for public in iggp.__all__:
        getattr(iggp, public)  # imports its module
    rows: defaultdict[str, list[str]] = defaultdict(list)
    for size in (sizes := given.size or list(SIZES)):
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            for label, times in measure(game, SIZES[size], given.runs, given.only):
                print(size, label, times, file=sys.stderr, flush=True)
                rows[label].append(times)
    table = [[f"`{label}`", *times] for label, times in rows.items()]
    print(tabulate(table, ["command / function, s", *sizes], "github", stralign="right"))
