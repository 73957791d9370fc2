"""Simulation speed beside the standard reasoner's, in states a second on one core.

Usage: python benchmarks/simulation.py REFERENCE [PLAYOUTS]

REFERENCE is a folder with gdl-corpus.tar.xz and reasoner-speed.tsv. Each figure comes from
`iggp play --json` in a new process. PLAYOUTS is 1,000 by default.
"""

import csv
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import geometric_mean

from tabulate import tabulate

UNGROUNDABLE_PLAYOUTS = 10


def play(rules, playouts, *options):
    """States a second with imports and set-up, with set-up, and once set up."""
    command = [sys.executable, "-m", "iggp", "play", rules, "--json", f"--traces={playouts}"]
    run = json.loads(subprocess.run([*command, *options], capture_output=True, check=True).stdout)
    parts = run["load_seconds"], run["setup_seconds"], run["play_seconds"]
    return [run["states"] / sum(parts[first:]) for first in range(3)]


def main(reference, playouts=1000):
    if not Path(reference, "reasoner-speed.tsv").is_file():
        sys.exit(f"{reference} has no reasoner-speed.tsv; see docs/performance.md")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    speeds = Path(reference, "reasoner-speed.tsv").read_text().splitlines()
    play("tictactoe", 1)  # compile the kernels, which happens once for an installation
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(Path(reference, "gdl-corpus.tar.xz")) as archive:
            archive.extractall(folder, filter="data")
        for game in csv.DictReader(speeds, delimiter="\t"):
            rules = next(Path(folder, "corpus", game["game"]).glob("*.kif"))
            prover, propnet = int(game["prover_states_per_s"]), game["propnet_states_per_s"]
            row = {"game": game["game"], "prover": prover, "propnet": int(propnet or 0) or None}
            row["reference"] = play(rules, 2, "--engine=reference", "--max-steps=30")[2]
            cold, whole, warm = play(rules, playouts if propnet else UNGROUNDABLE_PLAYOUTS)
            row |= {"with set-up": whole, "x prover": whole / prover}
            row["with imports too, x prover"] = cold / prover
            row |= {"once set up": warm, "x propnet": warm / int(propnet) if propnet else None}
            rows.append(row)
    means = {key: geometric_mean(r[key] for r in rows if r[key]) for key in list(rows[0])[1:]}
    formats = [",.1f" if "x " in key else ",.0f" for key in rows[0]]
    rows.append({"game": "geometric mean", **means})
    print(tabulate(rows, "keys", "github", floatfmt=formats))


if __name__ == "__main__":
    main(*sys.argv[1:])
