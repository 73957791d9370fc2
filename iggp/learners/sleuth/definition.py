"""All that is known about one predicate, and a round of work on it."""

from collections.abc import Hashable

import numpy as np

from iggp.learners.sleuth.bits import Instances, Masks, count
from iggp.learners.sleuth.clauses import Body, Lit
from iggp.learners.sleuth.covering import Covering
from iggp.learners.sleuth.invention import promote_alternatives, promote_changes, promote_conditions
from iggp.learners.sleuth.pool import Candidate, Cover, irredundant, select, supports, uncovered
from iggp.learners.sleuth.target import Target

MAX_POOL_WORDS = 20_000_000


class Definition:
    def __init__(self, target: Target, relation: int | None, fluent: int | None) -> None:
        """`relation` holds its labels, for other predicates to use; `fluent` is its `true` twin."""
        self.target, self.relation = target, relation
        self.pool: dict[Hashable, Candidate] = {}
        self.cover = Cover((), target.positives.size)
        self.loose: list[Body] = []  # bodies that are good but not consistent
        self.stale = 0  # rounds since it last got much shorter
        self._persisting = np.zeros_like(target.positives.masks)
        if fluent is not None:
            inertia = Lit(fluent, True, tuple(range(target.positives.arity)))
            self._persisting = target.prover.cover((inertia,), target.positives)

    @property
    def supports(self) -> dict[Candidate, int]:
        chosen = self.cover.chosen
        return dict(zip(chosen, supports(chosen, self.target.positives), strict=True))

    def settled(self, rounds: int) -> bool:
        """Whether it is so short, well supported or stable that more search is idle."""
        cover = self.cover
        if cover.missed:
            return self.stale >= 4
        weakest = min(self.supports.values())
        longest = max(candidate.bits for candidate in cover.chosen)
        if cover.bits <= 30 or (weakest >= 20 and longest <= (45 if rounds == 1 else 70)):
            return cover.bits < 150 or self.stale > 0
        if cover.bits < 120 and rounds >= 5:
            return self.stale > 0
        return self.stale >= (2 if weakest >= 5 and longest <= 90 else 4)

    def promote(self) -> None:
        """Offer the conditions in its better supported clauses to all later searches."""
        support = self.supports
        enough = min(5, self.target.prover.knowledge.size // 20)
        ranked = sorted(support, key=lambda candidate: -support[candidate])
        promote_conditions(self.target, [c.clause for c in ranked if support[c] >= enough])
        promote_alternatives(self.target, [candidate.clause for candidate in ranked])

    def improve(self, covering: Covering, thorough: bool) -> None:
        positives, before = self.target.positives, self.cover.bits
        bound, rest = 1.2 * before, positives.masks
        if self._persisting.any():
            # What a move brings about comes first: what stays is then what it does not change.
            effects = covering.cover(rest & ~self._persisting, bound, 1)
            rest = uncovered(positives, effects) & self._persisting
            if thorough:
                clauses = [effect.clause for effect in irredundant(effects)]
                covering.refiner.offer(promote_changes(self.target, clauses))
        parts = _by_value(positives) if covering.refiner.effort.lifted else []
        for part in parts or [rest]:
            covering.cover(part, bound, max(1 / len(parts), 0.3) if parts else 1)
        self._select(covering)
        if thorough:
            covering.cover(uncovered(positives, self.cover.chosen), bound, 0.5)
            self._select(covering)
            covering.repair(self.supports, 0.5)
            self._select(covering)
            covering.by_analogy(self.supports)
            self._select(covering)
        self.loose = [*covering.loose[:30], *self.loose[:30]]
        self.stale = 0 if self.cover.bits < 0.95 * before else self.stale + 1

    def _select(self, covering: Covering) -> None:
        room = max(MAX_POOL_WORDS // len(self._persisting), 20)
        ranked = sorted(self.pool.items(), key=lambda item: -count(item[1].masks) / item[1].bits)
        for key, candidate in ranked[room:]:
            if candidate not in self.cover.chosen:
                del self.pool[key]
        usable = covering.usable()
        start = [candidate for candidate in self.cover.chosen if candidate in usable]
        self.cover = select(self.target.positives, usable, start, covering.refiner.rng)


def _by_value(positives: Instances) -> list[Masks]:
    """Where the head is one of a few values, perhaps for a role, the positives for each value."""
    if 0 < positives.arity <= 2 and len(positives.atoms) <= 24:
        last = positives.arguments[:, -1]
        if 1 < len(values := np.unique(last)) <= (6 if positives.arity == 2 else 12):
            return [positives.masks * (last == value) for value in values]
    return []
