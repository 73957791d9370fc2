"""Over-general clauses for a predicate that has no credible exact definition."""

from contextlib import suppress

from iggp.learners.sleuth.bits import count
from iggp.learners.sleuth.clauses import EQUALS, Body, Clause
from iggp.learners.sleuth.definition import Definition
from iggp.learners.sleuth.pool import uncovered
from iggp.learners.sleuth.prover import TooCostlyError

MAX_HEDGES = 4
MAX_FLUKES = 12  # clauses that rest on one or two examples; with more, new states will be missed
MIN_GAIN = 0.004  # in the sum of the two recalls


def hedge(definition: Definition, positives: int, negatives: int) -> list[Clause]:
    """The chosen clauses, and any loose bodies that raise the balanced accuracy to be expected.

    `positives` and `negatives` are the whole task's counts, over which accuracy is pooled.
    """
    target, cover = definition.target, definition.cover
    known = target.prover.knowledge.relations
    # Another target predicate may by now depend on this one.
    bodies = [
        body
        for body in definition.loose
        if all(lit.relation == EQUALS or known[lit.relation].kind != "target" for lit in body)
    ]
    trusted = [candidate for candidate, examples in definition.supports.items() if examples > 2]
    if len(cover.chosen) - len(trusted) <= MAX_FLUKES:
        trusted = list(cover.chosen)
    rest = uncovered(target.positives, trusted)
    options = {}
    for body in dict.fromkeys(bodies) if count(rest) > MIN_GAIN * positives else ():
        with suppress(TooCostlyError):
            masks = target.prover.cover(body, target.positives)
            if count(masks & rest) > MIN_GAIN * positives:
                options[body] = masks, target.false_positives(body) / negatives
    hedges: list[Body] = []
    while options and len(hedges) < MAX_HEDGES:
        gains = {b: count(masks & rest) / positives - loss for b, (masks, loss) in options.items()}
        best = max(gains, key=gains.__getitem__)
        if gains[best] < MIN_GAIN:
            break
        hedges.append(best)
        rest &= ~options.pop(best)[0]
    return [*sorted(candidate.clause for candidate in cover.chosen), *map(Clause, hedges)]
