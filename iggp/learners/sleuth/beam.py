"""Beam search for one clause. Samples propose; every node that is kept is counted exactly."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from iggp.learners.sleuth.bits import Instances
from iggp.learners.sleuth.clauses import Body
from iggp.learners.sleuth.prover import TooCostlyError
from iggp.learners.sleuth.refine import Proposal, Refiner
from iggp.learners.sleuth.scan import PATIENCE_BITS

MAX_DEPTH = 12
OVERHEAD_BITS = 25.0  # tilts the choice between clauses towards fewer and longer ones


@dataclass(frozen=True, eq=False)
class Node:
    body: Body
    bits: float
    positives: Instances
    negatives: Instances

    @property
    def worth(self) -> float:
        """If it were free of negatives."""
        return worth(self.positives.size, self.bits)


def worth(positives: float, bits: float) -> float:
    return positives / (bits + OVERHEAD_BITS)


def gain(positives: float, negatives: float, over: Node) -> float:
    p, n = over.positives.size, over.negatives.size
    return positives * math.log2(positives / (positives + negatives) * (p + n) / p)


def child(refiner: Refiner, parent: Node, body: Body) -> Node | None:
    """None if it covers no positive or cannot be afforded."""
    try:
        positives, negatives = (
            of.only(refiner.prover.cover(body, of)) for of in (parent.positives, parent.negatives)
        )
    except TooCostlyError:
        return None
    return Node(body, refiner.costs.bits(body), positives, negatives) if positives.size else None


def search(
    refiner: Refiner, root: Node, starts: Sequence[Node], to_beat: float, stop: Callable[[], bool]
) -> tuple[list[Node], list[Node]]:
    """The consistent nodes found, best first, and the others that were on the beam."""
    width = refiner.effort.beam
    consistent = [node for node in starts if not node.negatives.size]
    beam = [node for node in starts if node.negatives.size]
    visited, seen = list(beam), {node.body for node in starts}

    def overall(p: float, n: float, bits: float) -> float:
        return gain(p, n, root) / (bits + 4 * PATIENCE_BITS)

    for _ in range(MAX_DEPTH):
        proposals: list[tuple[Node, Proposal]] = []
        for node in beam:
            if worth(node.positives.size, node.bits + 4) > 0.8 * to_beat and not stop():
                found = refiner.propose(node.body, node.positives, node.negatives)
                proposals += [(node, proposal) for proposal in found]
        proposals = [pair for pair in proposals if pair[1].body not in seen]
        bits = {proposal.body: refiner.costs.bits(proposal.body) for _, proposal in proposals}
        gainers = [pair for pair in proposals if not pair[1].narrows]
        by_step = sorted(gainers, key=lambda pair: -pair[1].score)
        by_total = sorted(gainers, key=lambda pair: -overall(*pair[1][2:4], bits[pair[1].body]))
        closers = sorted(
            (pair for pair in gainers if not pair[1].negatives),
            key=lambda pair: -worth(pair[1].positives, bits[pair[1].body]),
        )
        narrowers = sorted(
            (pair for pair in proposals if pair[1].narrows),
            key=lambda pair: -pair[1].score * pair[1].positives,
        )
        mixed = [pair for pair in chain(*zip_longest(by_step, by_total)) if pair]
        beam, outcomes = [], set()
        for queue, places in ((closers[:width], 1), (mixed, width), (narrowers, (width + 1) // 3)):
            for parent, proposal in queue:
                if places <= 0 or proposal.body in seen:
                    continue
                seen.add(proposal.body)
                if worth(proposal.positives, bits[proposal.body]) < 0.6 * to_beat:
                    continue
                if (made := child(refiner, parent, proposal.body)) is None:
                    continue
                outcome = made.positives.size, made.negatives.size, proposal.narrows and made.body
                if not made.negatives.size:
                    consistent.append(made)
                    to_beat = max(to_beat, made.worth)
                elif outcome not in outcomes:
                    outcomes.add(outcome)
                    beam.append(made)
                    places -= 1
        visited += beam
        if not beam:
            break
    return sorted(consistent, key=lambda node: -node.worth), visited
