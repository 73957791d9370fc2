"""A learner in Python: one rule for each positive example, with the whole state as its body.

iggp eval systems/examples/memorise.py:Memorise --data DATA --out RUN --set states=50
"""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import ClassVar

from iggp.learners.base import Learner, Problem, Program
from iggp.logic.terms import Literal, Rule, program_text


class Memorise(Learner):
    defaults: ClassVar[Mapping[str, str]] = {"states": "100"}

    def learn(self, problem: Problem) -> Iterator[Program]:
        examples = zip(problem.train.facts, problem.train.positives, strict=True)
        rules = [
            Rule(atom, tuple(map(Literal, facts)))
            for facts, positives in islice(examples, int(problem.options["states"]))
            for atom in positives
        ]
        yield Program(program_text(rules))
