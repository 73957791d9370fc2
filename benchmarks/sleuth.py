"""Sleuth's kept run on the published tasks beside ILASP*'s counts and the outside systems' runs.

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

    rows = {}
    for system in "aleph", "metagol", "ilasp", "popper":
        other = pd.read_csv(RESULTS / "published" / system / "results.csv", index_col=TASK)
        both = other.index[other.perfect & ours[other.index]]
        rows[system] = {
            "only it": other.perfect.sum() - len(both),
            "both": len(both),
            "its median, s": other.seconds[both].median(),
            "sleuth's median, s": sleuth.seconds[both].median(),
        }
    print(pd.DataFrame(rows).T.to_markdown(floatfmt=("", ".0f", ".0f", ".2f", ".2f")))


if __name__ == "__main__":
    main(*sys.argv[1:])
