"""Sleuth's kept run on the published tasks beside ILASP*'s counts and Popper's times.

Usage: python benchmarks/sleuth.py SCORES [--tasks]

SCORES is the reference file published-scores.csv. With --tasks, each task's counts are printed.
"""

import sys
from pathlib import Path

import pandas as pd

RESULTS = Path(__file__).parents[1] / "results"
TASK = ["game", "target"]


def main(scores, tasks=None):
    sleuth = pd.read_csv(RESULTS / "published/sleuth/results.csv", index_col=TASK).sort_index()
    ilasp = pd.read_csv(scores, index_col=TASK).query("learner == 'ilasp_star'").loc[sleuth.index]
    if tasks:
        counts = {
            "all": sleuth[["p", "n"]],
            "sleuth": sleuth[["tp", "tn"]],
            "ILASP*": ilasp[["tp", "tn"]],
        }
        print(pd.concat(counts, axis=1).to_string(), end="\n\n")
    ours, theirs = sleuth.perfect, (ilasp.tp == ilasp.p) & (ilasp.tn == ilasp.n)
    solved = {
        "both": ours & theirs,
        "only sleuth": ours & ~theirs,
        "only ILASP*": theirs & ~ours,
        "neither": ~(ours | theirs),
    }
    table = pd.DataFrame(solved).groupby("target").sum()
    table.loc["all"] = table.sum()
    print(table.to_markdown(), end="\n\n")

    popper = pd.read_csv(RESULTS / "published/popper/results.csv", index_col=TASK)
    both = popper.index[popper.perfect & ours[popper.index]]
    print(f"Of {len(popper)} tasks Popper solves {popper.perfect.sum()}", end=", ")
    print(f"sleuth {ours[popper.index].sum()}, and both {len(both)}. Median seconds on those:")
    print(f"Popper {popper.seconds[both].median():.2f}, sleuth {sleuth.seconds[both].median():.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
