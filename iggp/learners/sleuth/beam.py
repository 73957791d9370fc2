"""Beam search for one clause. Samples propose; every node that is kept is counted exactly."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

from iggp.learners.sleuth.bits import Instances
from iggp.learners.sleuth.clauses import Body
from iggp.learners.sleuth.prover import TooCostlyError
from iggp.learners.sleuth.refine import Refiner
from iggp.learners.sleuth.shortlist import PATIENCE_BITS

MAX_DEPTH = 12
OVERHEAD_BITS = 25.0  # tilts the choice between clauses towards fewer and longer ones


@dataclass(frozen=True, eq=False)
class Node:
    body: Body
    bits: float
    positives: Instances
    negatives: Instances

    @property
    def precision(self) -> float:
        return self.positives.size / (self.positives.size + self.negatives.size)

    def dominates(self, other: "Node") -> bool:
        """Such a node is mostly this one with a useless literal."""
        return (
            self.positives.size >= other.positives.size
            and self.precision >= other.precision
            and self.bits <= other.bits
        )

    @property
    def worth(self) -> float:
        """If it were free of negatives."""
        return worth(self.positives.size, self.bits)


def worth(positives: float, bits: float) -> float:
    return positives / (bits + OVERHEAD_BITS)


def gain(node: Node, over: Node) -> float:
    """FOIL's information gain."""
    return node.positives.size * math.log2(node.precision / over.precision)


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

    for _ in range(MAX_DEPTH):
        gainers: list[tuple[float, Node]] = []
        narrowers: list[tuple[float, Node]] = []
        for parent in beam:
            if worth(parent.positives.size, parent.bits + 5) <= 0.9 * to_beat or stop():
                continue
            for proposal in refiner.propose(parent.body, parent.positives, parent.negatives):
                if proposal.body in seen or worth(proposal.positives, parent.bits) < 0.6 * to_beat:
                    continue
                seen.add(proposal.body)
                if (node := child(refiner, parent, proposal.body)) is None:
                    continue
                if not node.negatives.size:
                    consistent.append(node)
                    to_beat = max(to_beat, node.worth)
                elif proposal.narrows:
                    narrowers.append((proposal.score * node.positives.size, node))
                elif node.negatives.size < parent.negatives.size:
                    added = max(node.bits - parent.bits, 0)
                    gainers.append((gain(node, parent) / (added + PATIENCE_BITS), node))

        def ranked(scored: list[tuple[float, Node]], bar: float = 0.9 * to_beat) -> list[Node]:
            nodes = [node for _, node in sorted(scored, key=lambda pair: -pair[0])]
            return [node for node in nodes if worth(node.positives.size, node.bits + 5) > bar]

        # The last step's gain favours precision and the whole gain coverage: take turns.
        overall = [
            (gain(node, root) / (node.bits + 4 * PATIENCE_BITS), node) for _, node in gainers
        ]
        outcomes: dict[tuple[int, int], Node] = {}
        for node in chain(*zip(ranked(gainers), ranked(overall), strict=True)):
            if len(outcomes) < width and not any(other.dominates(node) for other in visited):
                outcomes.setdefault((node.positives.size, node.negatives.size), node)
        detours = width if refiner.effort.recall else width // 2
        beam = [*outcomes.values(), *ranked(narrowers)[:detours]]
        visited += beam
    return sorted(consistent, key=lambda node: -node.worth), visited
