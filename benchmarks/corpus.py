"""Run one stage on every game of a GDL corpus, each in a process of its own.

Usage: python benchmarks/corpus.py STAGE CORPUS OUT [GAME...]

CORPUS has a folder for each game with its .kif file and traces.jsonl. STAGE is `check`, `replay`
or `generate`. Rows are appended to OUT/STAGE.csv, so a run can be resumed.
"""

import csv
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

LIMIT = 60  # CPU seconds


def measure(arguments):
    """Exit code, wall seconds, CPU seconds with children, and the largest process in MB."""
    command = ["sh", "-c", f'ulimit -t {LIMIT}; exec "$@"', "sh", sys.executable, "-m", "iggp"]
    started = time.perf_counter()
    child = subprocess.Popen([*command, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    wall, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    return child.returncode, round(wall, 2), round(cpu, 2), usage.ru_maxrss // 1024


def main(stage, corpus, out, *games):
    table = Path(out, f"{stage}.csv")
    table.parent.mkdir(parents=True, exist_ok=True)
    table.touch()
    done = {row[0] for row in csv.reader(table.read_text().splitlines())}
    for rules in sorted(Path(corpus).glob("*/*.kif")):
        game = rules.parent.name
        if game not in done and (not games or game in games):
            more = {
                "check": [],
                "replay": [rules.with_name("traces.jsonl")],
                "generate": ["--out", Path(out, "data")],
            }[stage]
            row = measure([stage, rules, *more])
            with table.open("a") as rows:
                print(game, *row, sep=",", file=rows)
    rows = list(csv.reader(table.read_text().splitlines()))
    print(f"{stage}: {len(rows)} games; not done:", *(f"{r[0]}({r[1]})" for r in rows if int(r[1])))
    for name, column in (("wall seconds", 2), ("CPU seconds", 3), ("MB", 4)):
        values = sorted(float(row[column]) for row in rows)
        ninth = values[-(-9 * len(values) // 10) - 1]
        print(f"{name}: median {statistics.median(values)}, 90% {ninth}, most {values[-1]}")


if __name__ == "__main__":
    main(*sys.argv[1:])
