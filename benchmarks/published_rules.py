"""Generate tasks from the published rule files: compare the policies, and the atom sets.

Usage: python benchmarks/published_rules.py DATA    (the imported published dataset)
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from tabulate import tabulate

import iggp


def quality(label, data, games):
    rules = [iggp.audit_rules(data, game) for game in games]
    tasks = list(iggp.audit_tasks(data, games))
    total = sum(audit.rules for audit in rules)
    fired = total - sum(len(audit.unfired_lines) for audit in rules)
    return {
        "tasks from": label,
        "rules that fire in training": f"{fired} of {total}",
        "tasks that lack a class": f"{sum(bool(a.empty_classes) for a in tasks)} of {len(tasks)}",
        "no positive in test": sum("test positives" in a.empty_classes for a in tasks),
    }


def atom_sets(published, generated):
    for target in ("legal", "next", "goal"):
        counts = Counter(dict.fromkeys(("equal", "a subset", "a superset", "neither"), 0))
        for name in generated.select([f"*/{target}"]):
            ours, theirs = (
                set(data.examples(name, "test").atoms) for data in (generated, published)
            )
            verdicts = {
                "equal": ours == theirs,
                "a subset": ours < theirs,
                "a superset": ours > theirs,
            }
            counts[next((verdict for verdict in verdicts if verdicts[verdict]), "neither")] += 1
        yield {"inferred atoms are": f"`{target}`", **counts}


def main(folder):
    published = iggp.Dataset(folder)
    games = [game for game, header in published.headers.items() if header.rules]
    rows = [quality("the published dataset", published, games)]
    with tempfile.TemporaryDirectory() as scratch:
        files = [Path(scratch, f"{game}.gdl") for game in games]
        for file in files:
            file.write_text(published.headers[file.stem].rules)
        for policy in ("random", "explore"):
            generated = iggp.generate(files, Path(scratch, policy), policy=policy)
            rows.append(quality(f"`--policy {policy}`", generated, games))
        print(tabulate(rows, "keys", "github"), end="\n\n")
        print(tabulate(atom_sets(published, generated), "keys", "github"))


if __name__ == "__main__":
    main(*sys.argv[1:])
