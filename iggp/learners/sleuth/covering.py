"""Sequential covering with exceptions: each pass adds consistent clauses to a predicate's pool."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from iggp.learners.sleuth import beam
from iggp.learners.sleuth.beam import Node, worth
from iggp.learners.sleuth.bits import Instances, Masks, count
from iggp.learners.sleuth.clauses import (
    ANY,
    EQUALS,
    Body,
    Clause,
    Lit,
    constant,
    next_variable,
    normal,
    rename,
)
from iggp.learners.sleuth.cost import total
from iggp.learners.sleuth.generalise import generalise, relatives, without
from iggp.learners.sleuth.pool import Candidate, irredundant, supports, uncovered
from iggp.learners.sleuth.prover import TooCostlyError
from iggp.learners.sleuth.refine import Refiner
from iggp.learners.sleuth.target import Target

MAX_EXCEPTIONS = 12
MAX_SIBLINGS = 200
PLAIN_BITS = 70  # no rule with exceptions is sought in place of a clause this short


class Covering:
    """One pass over a predicate, within a number of steps and a deadline."""

    def __init__(
        self, refiner: Refiner, target: Target, pool: dict[Clause, Candidate], deadline: float
    ) -> None:
        self.refiner, self.target, self.pool, self.deadline = refiner, target, pool, deadline
        self.prover, self.costs = refiner.prover, refiner.costs
        self.last_step = self.clause_step = self.prover.steps + refiner.effort.steps
        self.allowed = {*refiner.relations.tolist(), -1}
        self.loose: list[Body] = []  # bodies that are good but not consistent

    def stop(self) -> bool:
        return self.prover.steps > self.last_step or time.monotonic() > self.deadline

    def _enough(self) -> bool:
        """Whether the current clause has had its share."""
        return self.prover.steps > self.clause_step or time.monotonic() > self.deadline

    def renew(self, share: float) -> None:
        self.last_step = self.prover.steps + int(share * self.refiner.effort.steps)

    def cover(self, rest: Masks, bound: float) -> list[Candidate]:
        """Cover these positives afresh, giving up once the clauses take over `bound` bits."""
        chosen: list[Candidate] = []
        while rest.any() and total(candidate.price for candidate in chosen) < bound:
            best = (
                self._best(rest) if self.stop() else self._improve(rest, [(), *self._heads(rest)])
            )
            if best is None:
                break
            chosen.append(best)
            rest = rest & ~best.masks
        return chosen

    def repair(self, chosen: Sequence[Candidate]) -> None:
        """Try to replace each clause, together with all weaker ones or alone, by its relatives."""
        support = dict(zip(chosen, supports(chosen, self.target.positives), strict=True))
        ranked = sorted(chosen, key=lambda candidate: -support[candidate])
        # Those with the least evidence for their length are the likeliest to be wrong.
        for candidate in sorted(chosen, key=lambda c: math.log2(1 + support[c]) / c.bits):
            at = ranked.index(candidate)
            starts = relatives(candidate.clause.body, self.refiner.arity)
            for others in dict.fromkeys([tuple(ranked[:at]), (*ranked[:at], *ranked[at + 1 :])]):
                if not self.stop():
                    self._improve(uncovered(self.target.positives, others), starts)

    def _improve(self, rest: Masks, starts: list[Body]) -> Candidate | None:
        """The best clause for these positives, new or from the pool."""
        positives = self.target.positives.only(rest)
        self.refiner.reshuffle()
        for _ in range(6):
            negatives = self.target.negatives
            self.clause_step = self.prover.steps + self.refiner.effort.steps // 2
            incumbent = self._best(rest)
            to_beat = _worth(incumbent, rest) if incumbent else 0.0
            nesting = self.refiner.effort.nesting
            clauses, defaults, visited = self._clauses(
                positives, negatives, starts, to_beat, nesting
            )
            self.loose += [node.body for node in defaults + visited[-1:]]
            for clause in clauses:
                if self._admit(clause) and not clause.exceptions:
                    for sibling in self._siblings(clause.body, positives):
                        self._admit(Clause(sibling))
            if self.target.negatives is negatives or self.stop():
                break
        return self._best(rest)

    def _heads(self, rest: Masks) -> list[Body]:
        """Constants for the head, since a rule for one role and value may show no gain for all."""
        positives = self.target.positives.only(rest)
        sizes = np.bincount(positives.atom, np.bitwise_count(positives.masks))
        commonest = positives.atoms[sizes.argmax()]
        if not 0 < positives.arity <= 2 or np.count_nonzero(sizes) > 16:
            return []
        head = tuple(Lit(EQUALS, True, (v, constant(c))) for v, c in enumerate(commonest.tolist()))
        return list(dict.fromkeys([head, head[-1:]]))

    def _best(self, rest: Masks) -> Candidate | None:
        usable = [c for c in self.pool.values() if c.relations <= self.allowed]
        best = max(usable, key=lambda candidate: _worth(candidate, rest), default=None)
        return best if best and _worth(best, rest) else None

    def _admit(self, clause: Clause) -> bool:
        """Add a clause to the pool if it is new and consistent."""
        with suppress(TooCostlyError):
            if (
                clause not in self.pool
                and not self.prover.cover_clause(clause, self.target.negatives).any()
                and self.target.confirm(clause)
            ):
                self.pool[clause] = self._candidate(clause, self.target.positives)
                return True
        return False

    def _candidate(self, clause: Clause, positives: Instances) -> Candidate:
        masks = self.prover.cover_clause(clause, positives)
        return Candidate(clause, self.costs.clause_bits(clause), self.costs.price(clause), masks)

    def _siblings(self, body: Body, positives: Instances) -> list[Body]:
        """Consistent bodies that differ in their constants: a table's other rows, a mirror image."""
        arity = self.refiner.arity
        first = width = next_variable(body, arity)
        template = []
        for lit in body:
            args = list(lit.args)
            for column, arg in enumerate(args):
                if arg < ANY and lit.positive:
                    args[column], width = width, width + 1
            template.append(lit._replace(args=tuple(args)))
        rest = positives.only(positives.masks & ~self.prover.cover(body, positives))
        if width == first or not rest.size:
            return []
        sample = rest.sample(1000, self.refiner.rng)
        found = self.prover.solve(tuple(template), sample, 4000, width)
        rows, inverse = np.unique(found.values[:, first:], axis=0, return_inverse=True)
        weights = np.bincount(inverse.ravel(), np.bitwise_count(found.masks), len(rows))
        siblings, failures = [], 0
        for row in rows[np.argsort(-weights, kind="stable")][:MAX_SIBLINGS].tolist():
            names = {variable: -2 - value for variable, value in enumerate(row, first)}
            sibling = normal(rename(template, names), arity)
            if self.prover.covers_any(sibling, self.target.negatives):
                failures += 1
                if failures > 20 + len(siblings):
                    break
            else:
                siblings.append(sibling)
        return siblings

    def _clauses(
        self,
        positives: Instances,
        negatives: Instances,
        starts: list[Body],
        to_beat: float,
        nesting: int,
    ) -> tuple[list[Clause], list[Node], list[Node]]:
        """Clauses that cover many positives and no negative; the defaults; all nodes visited."""
        root = Node((), self.costs.bits(()), positives, negatives)
        nodes = [node for body in starts if (node := beam.child(self.refiner, root, body))]
        consistent, visited = beam.search(self.refiner, root, nodes, to_beat, self._enough)
        clauses, most = [], 0
        for node in consistent[:3]:
            with suppress(TooCostlyError):
                body = generalise(self.prover, self.costs, node.body, positives, negatives)
                clauses.append(Clause(body))
                covered = count(self.prover.cover(body, positives))
                if (value := worth(covered, self.costs.bits(body))) >= to_beat:
                    to_beat, most = value, covered * (self.costs.bits(body) < PLAIN_BITS)
        defaults = self._defaults(root, visited)
        for node in defaults if nesting else []:
            if node.positives.size <= most:
                continue
            allowance = 1.3 * node.positives.size / to_beat if to_beat else math.inf
            allowance -= beam.OVERHEAD_BITS + node.bits
            with suppress(TooCostlyError):
                for exceptions in self._exceptions(node, allowance, nesting - 1):
                    clauses.append(clause := self._trim(Clause(node.body, exceptions), negatives))
                    covered = count(self.prover.cover_clause(clause, positives))
                    to_beat = max(to_beat, worth(covered, self.costs.clause_bits(clause)))
        return list(dict.fromkeys(clauses)), defaults, visited

    def _defaults(self, root: Node, visited: list[Node]) -> list[Node]:
        """The nodes most likely to be a rule that lacks only its exceptions."""
        others = [node for node in visited if node.body]

        def merit(node: Node, patience: float) -> float:
            return beam.gain(node, root) / (node.bits + patience)

        nodes = [max(others, key=lambda n: merit(n, bits)) for bits in (10, 150) if others]
        if len(root.negatives.atoms) <= 16 and any(not node.body for node in visited):
            nodes.insert(0, root)
        return list(dict.fromkeys(nodes))

    def _exceptions(
        self, node: Node, allowance: float, nesting: int
    ) -> Iterator[tuple[Clause, ...]]:
        """Sets of clauses for all of a node's negatives and few of its positives, if cheap."""
        chosen: list[Candidate] = []
        rest = node.negatives.masks
        while rest.any():
            left = allowance - sum(candidate.bits for candidate in chosen)
            if left < 12 or len(chosen) == MAX_EXCEPTIONS or self._enough():
                return
            # Later clauses cover less, so one that falls behind this pace cannot be made up for.
            clauses_left = min(left / 20, MAX_EXCEPTIONS - len(chosen))
            pace = worth(count(rest) / max(clauses_left, 1), min(left, 60))
            wanted = node.negatives.only(rest)
            clauses, _, visited = self._clauses(wanted, node.positives, [()], pace, nesting)
            if closing := self._closing(
                node, [n for n in visited if n.positives.size == wanted.size]
            ):
                yield tuple(sorted([closing, *(candidate.clause for candidate in chosen)]))
            candidates = [self._candidate(clause, node.negatives) for clause in clauses]
            best = max(candidates, key=lambda candidate: _worth(candidate, rest), default=None)
            if best is None or _worth(best, rest) < 0.7 * pace:
                return
            chosen.append(best)
            rest = rest & ~best.masks
        yield tuple(sorted(candidate.clause for candidate in irredundant(chosen)))

    def _closing(self, default: Node, options: list[Node]) -> Clause | None:
        """An exception that takes all negatives that are left, at the loss of some positives."""
        size = default.positives.size
        best = max(options, key=lambda n: worth(size - n.negatives.size, n.bits), default=None)
        if best is None or best.negatives.size > 0.8 * size:
            return None
        lost = self.prover.cover(best.body, default.positives)
        kept = default.positives.only(default.positives.masks & ~lost)
        return Clause(generalise(self.prover, self.costs, best.body, best.positives, kept))

    def _trim(self, clause: Clause, negatives: Instances) -> Clause:
        """Less the literals that its exceptions have made needless."""
        arity = self.refiner.arity
        for at in reversed(range(len(clause.body))):
            shorter = clause._replace(body=normal(without(clause.body, at, arity), arity))
            if not self.prover.cover_clause(shorter, negatives).any():
                return self._trim(shorter, negatives)
        return clause


def _worth(candidate: Candidate, rest: Masks) -> float:
    return worth(count(candidate.masks & rest), candidate.bits)
