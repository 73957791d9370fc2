"""How hard, and in what manner, each round searches; and the clock that ends a search."""

import time
from dataclasses import dataclass, replace

from iggp.learners.sleuth.prover import Prover

MILLION = 1_000_000
SEARCH_SHARE = 0.25  # of a pass's steps, for one clause or one default's exceptions


@dataclass(frozen=True)
class Effort:
    beam: int
    rows: int  # in a table, for each class
    patterns: int  # roughly how many a scan may try for one relation
    openers: tuple[int, ...]  # how many to look past, at each depth of look-ahead
    steps: int  # for one pass over a predicate
    nesting: int = 1  # of exceptions
    neighbours: bool = True  # whether a literal may use the successor of a variable
    lifted: bool = False  # whether constants are barred as coordinates
    recall: float = 0.0  # the share of its positives that a body must keep with each step
    dropout: float = 0.0  # the share of static and invented relations hidden from each search


_LIGHT = Effort(beam=2, rows=80, patterns=400, openers=(8,), steps=250 * MILLION)
_MEDIUM = Effort(beam=4, rows=100, patterns=600, openers=(10, 2), steps=600 * MILLION)
_HEAVY = Effort(beam=6, rows=160, patterns=1000, openers=(16, 3), steps=1500 * MILLION, nesting=2)
ROUNDS = (
    Effort(2, 64, 250, (4,), 80 * MILLION, nesting=0, neighbours=False),
    replace(_LIGHT, lifted=True),
    _LIGHT,
    replace(_LIGHT, beam=3, openers=(8, 2), lifted=True, recall=0.92),
    replace(_MEDIUM, lifted=True, dropout=0.25),
    replace(_MEDIUM, nesting=2),
    replace(_HEAVY, lifted=True),
    replace(_HEAVY, dropout=0.25),
)


class Budget:
    """Counts in steps, so that a run repeats exactly unless it reaches the deadline."""

    def __init__(self, prover: Prover, steps: int, deadline: float) -> None:
        self.prover, self.steps, self.deadline = prover, steps, deadline
        self._pass_end = self._search_end = prover.steps + steps

    def begin_pass(self, share: float) -> None:
        self._pass_end = self.prover.steps + int(share * self.steps)

    def begin_search(self, shares: int = 1) -> None:
        self._search_end = self.prover.steps + int(shares * SEARCH_SHARE * self.steps)

    def tight(self) -> bool:
        return self._pass_end - self.prover.steps < 0.7 * self.steps

    def pass_over(self) -> bool:
        return self.prover.steps > self._pass_end or time.monotonic() > self.deadline

    def search_over(self) -> bool:
        return self.prover.steps > self._search_end or time.monotonic() > self.deadline
