"""Choosing a task's examples and splitting them 4:1:1, so that rare cases are kept and spread."""

import numpy as np

from iggp.simulate.jit import Ids, Longs, Words, jit
from iggp.simulate.novelty import ENOUGH
from iggp.simulate.rows import Rows

TRAIN, VALIDATE, TEST = range(3)


def distinct(priorities: Words) -> Longs:
    """One row for each different priority, in their order."""
    return np.unique(priorities, return_index=True)[1]


def capped(features: Rows, limit: int) -> Longs:
    """At most `limit` rows: the first few with each feature, and then the first of the rest."""
    ranks = _ranks(features.offsets, features.ids, int(features.ids.max(initial=0)) + 1)
    return np.sort(np.argsort(ranks, kind="stable")[:limit])


@jit
def _ranks(offsets: Longs, ids: Ids, count: int) -> Longs:
    """For each row, how many earlier rows have its rarest feature, up to `ENOUGH`."""
    seen, ranks = np.zeros(count, np.int64), np.full(len(offsets) - 1, ENOUGH, np.int64)
    for row in range(len(ranks)):
        for feature in ids[offsets[row] : offsets[row + 1]]:
            ranks[row] = min(ranks[row], seen[feature])
            seen[feature] += 1
    return ranks


def split(features: Rows, keys: Words) -> Longs:
    """The split of each row. Rows with equal keys stay together.

    Rarest first, each feature gets a group in train, then in test, then in validate. The other
    groups are dealt out in the order of their rarest feature, which stratifies the splits.
    """
    groups = np.unique(keys, return_inverse=True)[1]
    sizes = np.bincount(groups).tolist()
    held_out = max(1, round(len(keys) / 6))
    quotas = [max(1, len(keys) - 2 * held_out), held_out, held_out]
    filled, chosen = [0, 0, 0], np.full(len(sizes), -1, np.int64)

    def assign(group: int, part: int) -> None:
        chosen[group] = part
        filled[part] += sizes[group]

    has = np.zeros((int(features.ids.max(initial=0)) + 1, len(sizes)), np.bool_)
    has[features.ids, groups[features.owners]] = True
    rarest = np.full(len(sizes), len(has))
    for rank, feature in enumerate(np.argsort(has.sum(axis=1), kind="stable")):
        members = np.flatnonzero(has[feature])
        rarest[members] = np.minimum(rarest[members], rank)
        free = members[chosen[members] < 0][:3].tolist()
        for part in (TRAIN, TEST, VALIDATE):
            if free and filled[part] < quotas[part] and part not in chosen[members]:
                assign(free.pop(0), part)
    for group in np.argsort(rarest, kind="stable").tolist():
        if chosen[group] < 0:
            assign(group, min((TRAIN, TEST, VALIDATE), key=lambda p: filled[p] / quotas[p]))
    return chosen[groups]
