"""Over-general clauses for a predicate that has no credible exact definition."""

from collections.abc import Iterable
from contextlib import suppress

from iggp.learners.sleuth.bits import count
from iggp.learners.sleuth.clauses import Body, Clause
from iggp.learners.sleuth.pool import Cover, supports, uncovered
from iggp.learners.sleuth.prover import TooCostlyError
from iggp.learners.sleuth.target import Target

MAX_HEDGES = 4
MAX_FLUKES = 12  # clauses that rest on one or two examples; with more, new states will be missed
MIN_GAIN = 0.004  # in the sum of the two recalls


def hedge(
    target: Target, cover: Cover, bodies: Iterable[Body], positives: int, negatives: int
) -> list[Clause]:
    """The clauses of `cover`, and any bodies that raise the balanced accuracy to be expected.

    `positives` and `negatives` are the whole task's counts, over which accuracy is pooled.
    """
    support = supports(cover.chosen, target.positives)
    trusted = [c for c, examples in zip(cover.chosen, support, strict=True) if examples > 2]
    if len(cover.chosen) - len(trusted) <= MAX_FLUKES:
        trusted = list(cover.chosen)
    rest = uncovered(target.positives, trusted)
    options = {}
    for body in dict.fromkeys(bodies) if count(rest) > MIN_GAIN * positives else ():
        with suppress(TooCostlyError):
            masks = target.prover.cover(body, target.positives)
            if count(masks & rest) > MIN_GAIN * positives:
                options[body] = masks, target.false_positives(body) / negatives
    hedges = []
    while options and len(hedges) < MAX_HEDGES:
        gains = {b: count(masks & rest) / positives - loss for b, (masks, loss) in options.items()}
        best = max(gains, key=gains.__getitem__)
        if gains[best] < MIN_GAIN:
            break
        hedges.append(best)
        rest &= ~options.pop(best)[0]
    return sorted(candidate.clause for candidate in cover.chosen) + [*map(Clause, hedges)]
