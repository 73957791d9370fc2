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
from iggp.learners.sleuth.bits import Masks
from iggp.learners.sleuth.clauses import Body, Clause, Lit
from iggp.learners.sleuth.cost import Costs
from iggp.learners.sleuth.covering import Covering
from iggp.learners.sleuth.hedge import hedge
from iggp.learners.sleuth.invention import promote_changes, promote_conditions
from iggp.learners.sleuth.knowledge import Knowledge
from iggp.learners.sleuth.pool import Candidate, Cover, irredundant, select, supports, uncovered
from iggp.learners.sleuth.prover import Prover
from iggp.learners.sleuth.refine import Effort, Refiner
from iggp.learners.sleuth.render import Writer
from iggp.learners.sleuth.sorts import fluent_of
from iggp.learners.sleuth.target import Target
from iggp.logic.terms import Predicate

MILLION = 1_000_000
_QUICK = Effort(2, 64, 250, (4,), neighbours=False, nesting=0, steps=80 * MILLION)
_LIGHT = Effort(2, 80, 400, (8,), neighbours=True, nesting=1, steps=250 * MILLION)
_MEDIUM = Effort(4, 100, 600, (10, 2), neighbours=True, nesting=1, steps=600 * MILLION)
_HEAVY = Effort(6, 160, 1000, (16, 3), neighbours=True, nesting=2, steps=1500 * MILLION)
ROUNDS = (
    _QUICK,
    replace(_LIGHT, lifted=True),
    _LIGHT,
    replace(_MEDIUM, lifted=True, dropout=0.25),
    replace(_MEDIUM, nesting=2),
    replace(_HEAVY, lifted=True),
    replace(_HEAVY, dropout=0.25),
)


@dataclass(eq=False)
class Definition:
    """What is known so far about one predicate."""

    target: Target
    relation: int | None  # its labels, for the other predicates' rules to use
    cover: Cover
    persisting: Masks | None  # of a `next` predicate: the positives that hold already
    pool: dict[Clause, Candidate] = field(default_factory=dict)
    loose: list[Body] = field(default_factory=list)
    stale: int = 0  # rounds since it last got shorter
    clauses: list[Clause] = field(default_factory=list)  # what is written out

    @property
    def supports(self) -> list[int]:
        return supports(self.cover.chosen, self.target.positives)

    def settled(self, rounds: int) -> bool:
        """Whether it is exact and so short, well supported or stable that more search is idle."""
        cover = self.cover
        if cover.missed:
            return False
        weakest = min(self.supports)
        longest = max(candidate.bits for candidate in cover.chosen)
        if cover.bits <= 30 or (weakest >= 20 and longest <= (45 if rounds == 1 else 70)):
            return True
        return self.stale >= (2 if weakest >= 5 and longest <= 90 else 3)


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
        self.counts = problem.train.p, max(problem.train.n, 1)
        space = problem.train.atoms
        given: dict[Predicate | None, int] = {
            (relation.name, len(relation.types)): number
            for number, relation in enumerate(knowledge.relations)
        }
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
            persisting = None
            if (fluent := given.get(fluent_of(key))) is not None:
                inertia = Lit(fluent, True, tuple(range(key[1])))
                persisting = self.prover.cover((inertia,), target.positives)
            cover = Cover((), target.positives.size)
            self.definitions.append(Definition(target, number, cover, persisting))
        self.steps = library.steps(knowledge)
        library.add_chains(knowledge)

    def run(self) -> Iterator[str]:
        for number, effort in enumerate(ROUNDS):
            unsettled = [d for d in self.definitions if not d.settled(number)]
            if number == 1 and unsettled:
                library.add_lines(self.prover)
            for definition in self.definitions if number > 1 and unsettled else []:
                self._promote(definition)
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

    def _work_on(self, definition: Definition, effort: Effort, thorough: bool) -> None:
        target, bound = definition.target, 1.2 * definition.cover.bits
        rest = target.positives.masks
        if definition.persisting is not None and (rest & definition.persisting).any():
            # What a move brings about comes first: what stays is then what it does not change.
            covering = self._covering(definition, effort, thorough)
            effects = covering.cover(rest & ~definition.persisting, bound)
            rest = uncovered(target.positives, effects) & definition.persisting
            if thorough:
                promote_changes(self.prover, target, [c.clause for c in irredundant(effects)])
        covering = self._covering(definition, effort, thorough)
        covering.cover(rest, bound)
        self._select(definition, covering.allowed)
        if thorough:
            covering.renew(0.5)
            covering.repair(definition.cover.chosen)
            self._select(definition, covering.allowed)
        definition.loose = [*covering.loose[:30], *definition.loose[:30]]
        definition.clauses = hedge(target, definition.cover, definition.loose, *self.counts)

    def _covering(self, definition: Definition, effort: Effort, with_others: bool) -> Covering:
        known = self.knowledge.relations
        relations = [n for n, r in enumerate(known) if r.kind in ("given", "invented")]
        if with_others:
            relations += self._usable_by(definition)
        relations.sort(key=lambda number: known[number].bits is None)
        costs = Costs(self.knowledge, definition.target.labels.types)
        refiner = Refiner(self.prover, costs, relations, self.steps, effort, self.rng)
        return Covering(refiner, definition.target, definition.pool, self.deadline)

    def _promote(self, definition: Definition) -> None:
        support = dict(zip(definition.cover.chosen, definition.supports, strict=True))
        ranked = sorted(support, key=lambda candidate: -support[candidate])
        enough = min(5, self.knowledge.size // 20)
        clauses = [candidate.clause for candidate in ranked if support[candidate] >= enough]
        promote_conditions(self.prover, definition.target, clauses)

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
            writer.define(definition.target.labels, definition.clauses)
        return writer.text()
