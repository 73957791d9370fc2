"""The consistent clauses found for a predicate, and the shortest program among them."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from iggp.learners.sleuth.bits import Instances, Masks, count
from iggp.learners.sleuth.clauses import Clause
from iggp.learners.sleuth.cost import Price, total

MISS_BITS = 60.0  # for a positive that no clause covers


@dataclass(frozen=True, eq=False)
class Candidate:
    clause: Clause
    bits: float  # on its own
    price: Price
    masks: Masks  # of the positives, row by row

    @cached_property
    def relations(self) -> set[int]:
        return {lit.relation for lit in self.clause.literals()}


@dataclass(frozen=True, eq=False)
class Cover:
    chosen: tuple[Candidate, ...]
    missed: int

    @property
    def bits(self) -> float:
        return total(candidate.price for candidate in self.chosen) + MISS_BITS * self.missed


def uncovered(positives: Instances, chosen: Iterable[Candidate]) -> Masks:
    rest = positives.masks.copy()
    for candidate in chosen:
        rest &= ~candidate.masks
    return rest


def supports(chosen: Sequence[Candidate], positives: Instances) -> list[int]:
    """For each clause, in how many examples it alone covers some positive."""
    examples = np.zeros((len(chosen), positives.words.max() + 1), np.uint64)
    for row, masks in zip(examples, _alone(chosen), strict=True):
        np.bitwise_or.at(row, positives.words, masks)
    return [count(row) for row in examples]


def _alone(chosen: Sequence[Candidate]) -> list[Masks]:
    if not chosen:
        return []
    once, twice = np.zeros_like(chosen[0].masks), np.zeros_like(chosen[0].masks)
    for candidate in chosen:
        twice |= once & candidate.masks
        once |= candidate.masks
    return [candidate.masks & ~twice for candidate in chosen]


def irredundant(chosen: Sequence[Candidate]) -> list[Candidate]:
    kept = sorted(chosen, key=lambda candidate: -candidate.bits)
    while not all(needed := [bool(masks.any()) for masks in _alone(kept)]):
        del kept[needed.index(False)]
    return kept


def select(
    positives: Instances,
    pool: Sequence[Candidate],
    start: Sequence[Candidate],
    rng: np.random.Generator,
) -> Cover:
    """Weighted set cover: greedy, and then repeatedly drop some clauses and fill the gap."""
    if not pool:
        return Cover((), positives.size)
    matrix = np.stack([candidate.masks for candidate in pool])
    numbers: dict[Hashable, int] = {}
    charges = [
        (row, numbers.setdefault(key, len(numbers)), bits)
        for row, candidate in enumerate(pool)
        for key, bits in candidate.price.items()
    ]
    payer, charge, amount = map(np.array, zip(*charges, strict=True))

    def complete(kept: Sequence[Candidate], noise: float) -> Cover:
        chosen, rest = list(kept), uncovered(positives, kept)
        columns = rest.nonzero()[0]
        part, rest = matrix[:, columns], rest[columns]
        luck = np.exp(noise * rng.standard_normal(len(pool)))
        while (gains := np.bitwise_count(part & rest).sum(axis=1)).any():
            due = np.ones(len(numbers))
            due[[numbers[key] for candidate in chosen for key in candidate.price]] = 0
            bits = 1 + np.bincount(payer, amount * due[charge], len(pool))
            best = int(np.argmax(gains * luck / bits))
            chosen.append(pool[best])
            rest = rest & ~part[best]
            part, rest = part[:, rest != 0], rest[rest != 0]
        return Cover(tuple(irredundant(chosen)), count(rest))

    best = min(complete([], 0), complete(start, 0), key=lambda cover: cover.bits)
    for attempt in range(min(2 * len(pool), 60, 60_000_000 // matrix.size) if len(pool) > 1 else 0):
        if attempt % 2:
            # A clause that is dear but replaces several is never the greedy choice.
            sizes = np.bitwise_count(matrix[:, :: 1 + matrix.shape[1] // 256]).sum(axis=1) + 1.0
            forced = pool[rng.choice(len(pool), p=sizes / sizes.sum())]
            kept = [
                forced,
                *(other for other in best.chosen if (other.masks & ~forced.masks).any()),
            ]
            kept = kept[:1] + [other for other in kept[1:] if rng.random() < 0.7]
        else:
            kept = [other for other in best.chosen if rng.random() < 0.6]
        best = min(best, complete(kept, 0.4), key=lambda cover: cover.bits)
    return best
