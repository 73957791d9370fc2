"""A learner as a program of its own: it answers every state with the commonest training answer.

iggp eval --command 'python systems/examples/most_common.py {task} {hypothesis}' \
    --format dat --data DATA --out RUN
"""

import sys
from collections import Counter
from pathlib import Path

task, hypothesis = map(Path, sys.argv[1:])
answers: Counter[frozenset[str]] = Counter()
for example in (task / "train.dat").read_text().split("\n---\n"):
    if "positives:" in example:
        answers[frozenset(example.partition("positives:")[2].split("\n\t")[1:])] += 1
for answer, _ in answers.most_common(1):
    hypothesis.write_text("".join(sorted(f"{atom.strip()}.\n" for atom in answer)))
