"""Sequential covering: each pass adds consistent clauses to a predicate's pool."""

import math
from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import replace

import numpy as np

from iggp.learners.sleuth.analogy import analogues, variants
from iggp.learners.sleuth.beam import worth
from iggp.learners.sleuth.bits import Masks, count
from iggp.learners.sleuth.clauses import (
    EQUALS,
    Body,
    Clause,
    Lit,
    constant,
)
from iggp.learners.sleuth.cost import total
from iggp.learners.sleuth.effort import Budget
from iggp.learners.sleuth.finder import PLAIN_BITS, Finder
from iggp.learners.sleuth.generalise import relatives
from iggp.learners.sleuth.pool import Candidate, uncovered
from iggp.learners.sleuth.prover import TooCostlyError
from iggp.learners.sleuth.refine import Refiner
from iggp.learners.sleuth.target import Target

ANALOGUE_BITS = 10.0  # for a clause beside the one that it is made from
STRONG_SUPPORT = 30
MAX_FLOPS = 3  # long clauses that cover little, after which a pass stops searching
MAX_RETRIES = 6  # of a search whose clauses turned out to cover unlisted negatives


class Covering:
    def __init__(
        self, refiner: Refiner, budget: Budget, target: Target, pool: dict[Hashable, Candidate]
    ) -> None:
        self.refiner, self.budget, self.target, self.pool = refiner, budget, target, pool
        self.prover, self.finder = refiner.prover, Finder(refiner, budget)
        self.loose: list[Body] = []  # bodies that are good but not consistent
        self._paid: set[Hashable] = set()  # the charges of the clauses taken so far

    def usable(self) -> list[Candidate]:
        allowed = {*self.refiner.relations, EQUALS}
        return [candidate for candidate in self.pool.values() if candidate.relations <= allowed]

    def cover(self, rest: Masks, bound: float, share: float) -> list[Candidate]:
        """Cover these positives afresh, giving up once the clauses take over `bound` bits."""
        self.budget.begin_pass(share)
        chosen: list[Candidate] = []
        flops = 0
        while rest.any() and total(candidate.price for candidate in chosen) < bound:
            best = self._best(rest)
            # A short clause that covers much is seldom bettered: mostly spend the steps elsewhere.
            sound = best and best.bits < min(PLAIN_BITS, count(best.masks & rest))
            skip = sound and chosen and self.budget.tight() and self.refiner.rng.random() < 0.7
            if flops < MAX_FLOPS and not skip and not self.budget.pass_over():
                best = self._improve(rest, [(), *self._heads(rest)])
                flops += bool(best and best.bits > max(count(best.masks & rest), 50))
            if best is None:
                break
            chosen.append(best)
            self._paid |= best.price.keys()
            rest = rest & ~best.masks
        return chosen

    def repair(self, support: Mapping[Candidate, int], share: float) -> None:
        """Try to replace each clause, together with all weaker ones or alone, by its relatives."""
        self.budget.begin_pass(share)
        ranked = sorted(support, key=lambda candidate: -support[candidate])
        # Those with the least evidence for their length are the likeliest to be wrong.
        for candidate in sorted(support, key=lambda c: math.log2(1 + support[c]) / c.bits):
            at = ranked.index(candidate)
            starts = relatives(candidate.clause.body, self.refiner.arity)
            for others in dict.fromkeys([tuple(ranked[:at]), (*ranked[:at], *ranked[at + 1 :])]):
                if not self.budget.pass_over():
                    self._paid = {key for other in others for key in other.price}
                    self._improve(uncovered(self.target.positives, others), starts)

    def by_analogy(self, support: Mapping[Candidate, int]) -> None:
        """For rare cases, offer cheap analogues of better supported clauses, lest a fluke win."""
        target = self.target
        strong = [candidate for candidate in support if support[candidate] >= STRONG_SUPPORT]
        sources = [c for c in support if support[c] >= 3 and not c.clause.exceptions]
        self.budget.begin_pass(0.3)
        for source in sorted(sources, key=lambda candidate: -support[candidate]):
            weak = target.positives.only(uncovered(target.positives, [source, *strong]))
            for body in analogues(self.prover.knowledge, source.clause.body, target.labels.types):
                if not weak.size or self.budget.pass_over():
                    break
                with suppress(TooCostlyError):
                    for clause in map(Clause, variants(target, body, weak)):
                        if clause in self.pool or self._admit(clause):
                            price = source.price | {(clause, source.clause): ANALOGUE_BITS}
                            self.pool[clause, source.clause] = replace(
                                self.pool[clause], price=price
                            )

    def _improve(self, rest: Masks, starts: list[Body]) -> Candidate | None:
        """The best clause for these positives, new or from the pool."""
        positives, nesting = self.target.positives.only(rest), self.refiner.effort.nesting
        self.refiner.reshuffle()
        for _ in range(MAX_RETRIES):
            negatives, to_beat, plain = self.target.negatives, 0.0, 0
            incumbent = self._best(rest)
            self.budget.begin_search(1 if incumbent or not nesting else 2)
            if incumbent:
                to_beat = self._worth(incumbent, rest)
                plain = count(incumbent.masks & rest) * (total([incumbent.price]) < PLAIN_BITS)
            found = self.finder.find(positives, negatives, starts, to_beat, nesting, plain)
            self.loose += [node.body for node in found.defaults + found.visited[-1:]]
            for clause in found.clauses:
                with suppress(TooCostlyError):
                    if self._admit(clause) and not clause.exceptions:
                        others = self.target.positives.only(rest & ~self.pool[clause].masks)
                        for variant in variants(self.target, clause.body, others):
                            self._admit(Clause(variant))
            if self.target.negatives is negatives or self.budget.pass_over():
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
        best = max(self.usable(), key=lambda candidate: self._worth(candidate, rest), default=None)
        return best if best and self._worth(best, rest) else None

    def _worth(self, candidate: Candidate, rest: Masks) -> float:
        due = sum(bits for key, bits in candidate.price.items() if key not in self._paid)
        return worth(count(candidate.masks & rest), max(candidate.bits, due))

    def _admit(self, clause: Clause) -> bool:
        """Add a clause to the pool if it is new and consistent."""
        if clause in self.pool or not self.target.excludes_negatives(clause):
            return False
        self.pool[clause] = self.finder.candidate(clause, self.target.positives)
        return True
