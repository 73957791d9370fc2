"""Sleuth's outer loop: rounds of growing effort over the predicates whose rules still look long."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import inf
from pathlib import Path

import numpy as np

from iggp.learners.base import Learner, Problem, Program, file_version
from iggp.learners.probe import known_task
from iggp.learners.sleuth import library
from iggp.learners.sleuth.clauses import Clause
from iggp.learners.sleuth.cost import Costs
from iggp.learners.sleuth.counting import add_counts
from iggp.learners.sleuth.covering import Covering
from iggp.learners.sleuth.definition import Definition
from iggp.learners.sleuth.effort import MILLION, ROUNDS, Budget, Effort
from iggp.learners.sleuth.hedge import hedge
from iggp.learners.sleuth.knowledge import Knowledge
from iggp.learners.sleuth.lines import add_lines
from iggp.learners.sleuth.prover import Prover
from iggp.learners.sleuth.refine import Refiner
from iggp.learners.sleuth.render import Writer
from iggp.learners.sleuth.sorts import fluent_of
from iggp.learners.sleuth.target import Target

TIME_SHARE = 0.9  # the rest is for choosing and writing the last program
SIBLING_BITS = 3.0  # for using one target predicate in another's rule


class Sleuth(Learner):
    def version(self, options: Mapping[str, str]) -> str:
        return file_version(map(str, sorted(Path(__file__).parent.glob("*.py"))))

    def warm_up(self) -> None:
        task = known_task()
        list(Investigation(Problem(task.schema, task.splits["train"], inf)).run())

    def learn(self, problem: Problem) -> Iterator[Program]:
        yield Program("")
        if problem.train.p:
            for program, progress in Investigation(problem).run():
                print(progress)
                yield program


class Investigation:
    def __init__(self, problem: Problem) -> None:
        self.start = time.monotonic()
        self.deadline = self.start + TIME_SHARE * problem.seconds
        self.train = train = problem.train
        self.rng = np.random.default_rng(problem.seed)
        self.knowledge = knowledge = Knowledge(problem.schema, train, self.rng)
        self.prover = Prover(knowledge)
        given = {(r.name, len(r.types)): number for number, r in enumerate(knowledge.relations)}
        labelled = knowledge.relations_of(train.positives)
        self.definitions: list[Definition] = []
        for key, labels in labelled.items():
            target = Target(self.prover, labels, train.atoms, self.rng)
            sibling = replace(labels, kind="target", surcharge=SIBLING_BITS)
            relation = knowledge.add(sibling) if len(labelled) > 1 else None
            fluent = given.get(twin) if (twin := fluent_of(key)) else None
            self.definitions.append(Definition(target, relation, fluent))
        self.links = library.links(knowledge)
        library.add_chains(knowledge)
        library.add_parts(knowledge)
        self._written: dict[Definition, list[Clause]] = {}

    def run(self) -> Iterator[tuple[Program, str]]:
        """The best program so far and a line for the log, each time a predicate is worked on."""
        for number, effort in enumerate(ROUNDS):
            unsettled = [d for d in self.definitions if not d.settled(number)]
            if not unsettled or time.monotonic() > self.deadline:
                return
            self._invent(number)
            for definition in sorted(unsettled, key=lambda d: d.cover.bits):
                if time.monotonic() > self.deadline:
                    return
                definition.improve(self._covering(definition, effort, number > 0), number > 0)
                self._written[definition] = hedge(definition, self.train.p, max(self.train.n, 1))
                cover = definition.cover
                progress = (
                    f"round {number + 1}, {time.monotonic() - self.start:.2f} s, "
                    f"{self.prover.steps // MILLION} million steps: "
                    f"{definition.target.labels.name} has {len(cover.chosen)} clauses, "
                    f"{cover.bits:.0f} bits, {cover.missed} positives missed"
                )
                yield self._program(), progress

    def _invent(self, rounds: int) -> None:
        """Easy tasks are over before they pay for any of this."""
        if rounds == 1:
            add_lines(self.prover)
        if rounds == 2:
            add_counts(self.knowledge)
        if rounds >= 2:
            for definition in self.definitions:
                definition.promote()

    def _covering(self, definition: Definition, effort: Effort, with_siblings: bool) -> Covering:
        known = self.knowledge.relations
        costs = Costs(self.knowledge, definition.target.labels.types)
        refiner = Refiner(self.prover, costs, self.links, effort, self.rng)
        refiner.offer([n for n, r in enumerate(known) if r.kind in ("given", "invented")])
        if with_siblings:
            refiner.offer(self._siblings_for(definition))
        budget = Budget(self.prover, effort.steps, self.deadline)
        return Covering(refiner, budget, definition.target, definition.pool)

    def _siblings_for(self, definition: Definition) -> list[int]:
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

    def _program(self) -> Program:
        writer = Writer(self.knowledge)
        for definition in self.definitions:
            writer.define(definition.target.labels, self._written.get(definition, []))
        return Program(writer.text())
