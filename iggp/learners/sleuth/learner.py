"""Sleuth's outer loop: rounds of growing effort over the predicates whose rules still look long."""

import io
import sys
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from math import inf
from pathlib import Path

import numpy as np

from iggp.learners.base import Learner, Problem, Program, file_version
from iggp.learners.probe import known_task
from iggp.learners.sleuth import library
from iggp.learners.sleuth.clauses import Body, Clause
from iggp.learners.sleuth.cost import Costs
from iggp.learners.sleuth.covering import Covering
from iggp.learners.sleuth.knowledge import Knowledge
from iggp.learners.sleuth.pool import Candidate, Cover, select, supports
from iggp.learners.sleuth.prover import Prover
from iggp.learners.sleuth.refine import Effort, Refiner
from iggp.learners.sleuth.render import Writer
from iggp.learners.sleuth.target import Target

MILLION = 1_000_000
ROUNDS = (
    Effort(beam=2, rows=200, openers=(5,), neighbours=False, nesting=0, steps=60 * MILLION),
    Effort(beam=2, rows=250, openers=(8,), neighbours=True, nesting=1, steps=300 * MILLION),
    Effort(beam=4, rows=300, openers=(12, 2), neighbours=True, nesting=1, steps=900 * MILLION),
    Effort(beam=8, rows=400, openers=(16, 3), neighbours=True, nesting=2, steps=2500 * MILLION),
)


@dataclass(eq=False)
class Definition:
    """What is known so far about one predicate."""

    target: Target
    relation: int | None  # its labels, for the other predicates' rules to use
    cover: Cover
    pool: dict[Clause, Candidate] = field(default_factory=dict)
    loose: list[Body] = field(default_factory=list)
    stale: int = 0  # rounds since it last got shorter

    def settled(self, rounds: int) -> bool:
        cover = self.cover
        if cover.missed:
            return False
        weakest = min(supports(cover.chosen))
        if cover.bits <= 30 or (cover.bits <= 60 and rounds > 1 and weakest >= 5):
            return True
        return self.stale >= (1 if weakest >= 10 and cover.bits < 200 else 2)


class Sleuth(Learner):
    def version(self, options: Mapping[str, str]) -> str:
        return file_version(map(str, sorted(Path(__file__).parent.glob("*.py"))))

    def warm_up(self) -> None:
        task = known_task()
        for _ in Investigation(Problem(task.schema, task.splits["train"], inf), quiet=True).run():
            pass

    def learn(self, problem: Problem) -> Iterator[Program]:
        yield Program("")
        if problem.train.p:
            yield from map(Program, Investigation(problem).run())


class Investigation:
    def __init__(self, problem: Problem, quiet: bool = False) -> None:
        self.log = io.StringIO() if quiet else sys.stdout
        self.start = time.monotonic()
        self.deadline = self.start + 0.9 * problem.seconds
        self.rng = np.random.default_rng(problem.seed)
        self.knowledge = knowledge = Knowledge(problem.schema, problem.train, self.rng)
        self.prover = Prover(knowledge)
        self.definitions: list[Definition] = []
        space = problem.train.atoms
        labelled = knowledge.relations_of(problem.train.positives)
        for key, labels in labelled.items():
            domains = [
                np.array([knowledge.numbers[term] for term in domain], np.int32)
                for domain in space.domains[key]
            ]
            listed = (
                knowledge.encode(list(space.listed[key]), key[1]) if key in space.listed else None
            )
            target = Target(self.prover, labels, domains, listed, self.rng)
            number = (
                knowledge.add(replace(labels, kind="target", surcharge=3))
                if len(labelled) > 1
                else None
            )
            self.definitions.append(Definition(target, number, Cover((), target.positives.size)))
        self.steps = library.steps(knowledge)
        library.add_chains(knowledge)

    def run(self) -> Iterator[str]:
        for number, effort in enumerate(ROUNDS):
            unsettled = [d for d in self.definitions if not d.settled(number)]
            if number == 1 and unsettled:
                library.add_lines(self.prover)
            for definition in sorted(unsettled, key=lambda d: d.cover.bits):
                if time.monotonic() > self.deadline:
                    return
                before = definition.cover.bits
                self._work_on(definition, effort, number > 0)
                definition.stale = 0 if definition.cover.bits < before - 1 else definition.stale + 1
                print(
                    f"round {number + 1}, {time.monotonic() - self.start:.2f} s,",
                    f"{self.prover.steps // MILLION} million steps:",
                    f"{definition.target.labels.name} has {len(definition.cover.chosen)} clauses,",
                    f"{definition.cover.bits:.0f} bits, {definition.cover.missed} positives missed",
                    file=self.log,
                )
                yield self._text()

    def _work_on(self, definition: Definition, effort: Effort, with_others: bool) -> None:
        knowledge, target = self.knowledge, definition.target
        relations = [
            n for n, r in enumerate(knowledge.relations) if r.kind in ("given", "invented")
        ]
        if with_others:
            relations += self._usable_by(definition)
        relations.sort(key=lambda n: knowledge.relations[n].bits is None)
        costs = Costs(knowledge, target.labels.types)
        refiner = Refiner(self.prover, costs, relations, self.steps, effort, self.rng)
        covering = Covering(refiner, target, definition.pool, self.deadline)
        covering.cover(1.2 * definition.cover.bits)
        self._select(definition, covering.allowed)
        if with_others:
            covering.last_step = self.prover.steps + effort.steps // 2
            covering.repair(definition.cover.chosen)
            self._select(definition, covering.allowed)

    def _select(self, definition: Definition, allowed: set[int]) -> None:
        pool = [c for c in definition.pool.values() if c.relations <= allowed]
        start = [c for c in definition.cover.chosen if c.relations <= allowed]
        definition.cover = select(definition.target.positives, pool, start, self.rng)

    def _usable_by(self, definition: Definition) -> list[int]:
        """The other predicates that fit exactly and do not depend on this one."""
        above = {definition.relation}
        for _ in self.definitions:
            above |= {
                other.relation
                for other in self.definitions
                if any(candidate.relations & above for candidate in other.cover.chosen)
            }
        return [
            other.relation
            for other in self.definitions
            if other.relation is not None and other.relation not in above and not other.cover.missed
        ]

    def _text(self) -> str:
        writer = Writer(self.knowledge)
        for definition in self.definitions:
            clauses = sorted(candidate.clause for candidate in definition.cover.chosen)
            writer.define(definition.target.labels, clauses)
        return writer.text()
