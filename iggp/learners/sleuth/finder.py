"""Finds consistent clauses: plain ones, and defaults whose exceptions are learned in turn."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from iggp.learners.sleuth import beam
from iggp.learners.sleuth.beam import Node, worth
from iggp.learners.sleuth.bits import Instances, count
from iggp.learners.sleuth.clauses import Body, Clause, normal
from iggp.learners.sleuth.effort import Budget
from iggp.learners.sleuth.generalise import generalise, without
from iggp.learners.sleuth.pool import Candidate, irredundant
from iggp.learners.sleuth.prover import TooCostlyError
from iggp.learners.sleuth.refine import Refiner

MAX_EXCEPTIONS = 12
PLAIN_BITS = 70  # no rule with exceptions is sought in place of a clause this short


class Findings(NamedTuple):
    clauses: list[Clause]
    defaults: list[Node]  # good but not consistent
    visited: list[Node]


class Finder:
    def __init__(self, refiner: Refiner, budget: Budget) -> None:
        self.refiner, self.budget = refiner, budget
        self.prover, self.costs = refiner.prover, refiner.costs

    def candidate(self, clause: Clause, positives: Instances) -> Candidate:
        masks = self.prover.cover_clause(clause, positives)
        return Candidate(clause, self.costs.clause_bits(clause), self.costs.price(clause), masks)

    def find(
        self,
        positives: Instances,
        negatives: Instances,
        starts: list[Body],
        to_beat: float,
        nesting: int,
        plainly_covered: int = 0,
    ) -> Findings:
        """Clauses that cover many positives and no negative, from refinements of `starts`.

        A short clause is already known to cover `plainly_covered` of the positives.
        """
        root = Node((), self.costs.bits(()), positives, negatives)
        nodes = [node for body in starts if (node := beam.child(self.refiner, root, body))]
        found, visited = beam.search(self.refiner, root, nodes, to_beat, self.budget.search_over)
        clauses = []
        for node in found[:3]:
            with suppress(TooCostlyError):
                body = generalise(self.prover, self.costs, node.body, positives, negatives)
                clauses.append(Clause(body))
                covered, bits = count(self.prover.cover(body, positives)), self.costs.bits(body)
                if worth(covered, bits) >= to_beat:
                    to_beat, plainly_covered = worth(covered, bits), covered * (bits < PLAIN_BITS)
        defaults = _defaults(root, visited)
        for node in defaults if nesting else []:
            vague = node.precision < 0.1 and len(negatives.atoms) > 2000
            if vague or node.positives.size <= plainly_covered:
                continue
            if nesting == self.refiner.effort.nesting and not self.budget.pass_over():
                self.budget.begin_search()
            allowance = 1.3 * node.positives.size / to_beat if to_beat else math.inf
            allowance -= beam.OVERHEAD_BITS + node.bits
            with suppress(TooCostlyError):
                for exceptions in self._exceptions(node, allowance, nesting - 1):
                    clauses.append(clause := self._trim(Clause(node.body, exceptions), negatives))
                    covered = count(self.prover.cover_clause(clause, positives))
                    to_beat = max(to_beat, worth(covered, self.costs.clause_bits(clause)))
        return Findings(list(dict.fromkeys(clauses)), defaults, visited)

    def _exceptions(
        self, default: Node, allowance: float, nesting: int
    ) -> Iterator[tuple[Clause, ...]]:
        """Sets of clauses for all of a node's negatives and few of its positives, if cheap."""
        chosen: list[Candidate] = []
        rest = default.negatives.masks
        while rest.any():
            left = allowance - sum(candidate.bits for candidate in chosen)
            if left < 12 or len(chosen) == MAX_EXCEPTIONS or self.budget.search_over():
                return
            # Later clauses cover less, so one that falls behind this pace cannot be made up for.
            clauses_left = min(left / 20, MAX_EXCEPTIONS - len(chosen))
            pace = worth(count(rest) / max(clauses_left, 1), min(left, 60))
            wanted = default.negatives.only(rest)
            clauses, _, visited = self.find(wanted, default.positives, [()], pace, nesting)
            sweeping = [node for node in visited if node.positives.size == wanted.size]
            if closing := self._closing(default, sweeping):
                yield tuple(sorted([closing, *(candidate.clause for candidate in chosen)]))
            options = [self.candidate(clause, default.negatives) for clause in clauses]
            values = [worth(count(option.masks & rest), option.bits) for option in options]
            if max(values, default=0) < 0.7 * pace:
                return
            chosen.append(options[values.index(max(values))])
            rest = rest & ~chosen[-1].masks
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


def _defaults(root: Node, visited: list[Node]) -> list[Node]:
    """The nodes most likely to be a rule that lacks only its exceptions."""
    others = [node for node in visited if node.body]

    def best(patience: float) -> Node:
        return max(others, key=lambda node: beam.gain(node, root) / (node.bits + patience))

    nodes = [best(10), best(150)] if others else []
    if len(root.negatives.atoms) <= 16 and len(others) < len(visited):
        nodes.insert(0, root)
    return list(dict.fromkeys(nodes))
