"""Time whole runs: the baselines, and scoring a program for every task in ASP and in Prolog.

python benchmarks/scoring.py DATA [empty|true|inertia|mean|knn1|knn5|truth|asp|prolog]...
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator

import psutil

from iggp.harness.run import Run
from iggp.learners.base import Learner, Problem, Program
from iggp.logic.terms import Predicate, text
from iggp.tasks.task import Schema

CASES = ["empty", "true", "inertia", "mean", "knn1", "knn5", "asp", "prolog"]


class Asp(Learner):
    """A rule for each target and input, joined on their types. Most derive far too much."""

    def learn(self, problem: Problem) -> Iterator[Program]:
        yield Program(_rules(problem.schema, "not"))


class Prolog(Learner):
    def learn(self, problem: Problem) -> Iterator[Program]:
        yield Program(_rules(problem.schema, "\\+"), "prolog")


def _rules(schema: Schema, negation: str) -> str:
    def atom(of: Predicate, tag: str = "") -> str:
        types = schema.types.signatures[of]
        return text((of[0], *(tag or f"V_{t}{types[:i].count(t)}" for i, t in enumerate(types))))

    return "".join(
        f"{atom(target)} :- {atom(given)}, {negation} {atom(schema.inputs[i - 1], '0')}.\n"
        for target in schema.targets
        for i, given in enumerate(schema.inputs)
    )


def measure(data: str, case: str) -> str:
    learner = f"{__file__}:{case.title()}" if case in ("asp", "prolog") else case
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "iggp", "eval", learner, "--data", data, "--out", out]
        start, before, peak = time.monotonic(), os.times(), 0
        harness = psutil.Popen([*command, "--jobs", "1"], stdout=sys.stderr)
        while harness.poll() is None:
            try:
                tree = [harness, *harness.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in tree))
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.1)
        seconds, after, results = time.monotonic() - start, os.times(), Run(out).results
    cpu = sum(after[2:4]) - sum(before[2:4])
    scoring = [result.scoring_seconds for result in results]
    return (
        f"{case:8} {len(results)} tasks  {seconds:5.1f} s  {cpu:5.1f} CPU s  {peak >> 20:4} MB"
        f"  scoring: median {statistics.median(scoring):.3f} s, longest {max(scoring):.2f} s"
    )


if __name__ == "__main__":
    for name in sys.argv[2:] or CASES:
        print(measure(sys.argv[1], name), flush=True)
