"""Scores argument patterns on a table of bindings, and keeps short lists of the best."""

from typing import NamedTuple

import numpy as np

from iggp.learners.sleuth import cost
from iggp.learners.sleuth.bits import NONE, Floats, Ints, Masks, lean_kernel, popcount
from iggp.learners.sleuth.clauses import EQUALS

# The short lists. Gainers raise precision. Openers bring in variables, for the next literal to
# test. Narrowers keep the positives and leave the negatives fewer ways to be proved.
GAINERS, OPENERS, NARROWERS = range(3)
RELATION, SIGN, POSITIVES, NEGATIVES, FINGERPRINT, ARGUMENTS = range(6)  # of an entry
BRANCHES = FINGERPRINT  # an opener has this instead: whether it has several solutions
CLOSE_SHARE = 0.3  # of the best gainer's score that another needs
PATIENCE_BITS = 14.0  # a gain is divided by its cost plus this


class Table(NamedTuple):
    """Rows of one instance group are adjacent, and the positives' rows come first."""

    values: Ints  # by variable, then row
    words: Ints
    masks: Masks
    group: Ints
    starts: Ints  # by group, with an end mark
    split: int  # the first row of a negative
    positive_weight: float  # how many instances a sampled one stands for
    negative_weight: float


class Lists(NamedTuple):
    scores: Floats  # by list and place
    entries: Ints
    floors: Floats  # the score to beat
    lengths: Ints
    recall: float  # the share of the positives that an entry must keep


class Work(NamedTuple):
    rows: Ints  # by depth in the pattern: the live rows,
    places: Ints  # their nodes,
    masks: Masks  # their examples,
    state: Ints  # and the fields below
    prices: Floats
    entry: Ints  # the current pattern
    tally: Floats  # its counts
    whole: Floats  # the table's counts
    base: float  # the clause's log precision
    single: bool  # whether each instance has one binding
    anything: bool  # whether no variable is fresh


SIZE, CHOICE, BOUND, FRESH, NEIGHBOURS, CONSTANTS, RUNS, OFFSET, FIELDS = range(9)


@lean_kernel
def count_matches(
    table: Table, rows: Ints, masks: Masks, size: int, single: bool, out: Floats
) -> None:
    """For each class: instances matched, instances matched in every binding, bindings matched.

    Then a hash of the matched instances.
    """
    split, group, starts, whole = table.split, table.group, table.starts, table.masks
    at, digest = 0, NONE
    for side in range(2):
        end = len(whole) if side else split
        matched = always = bindings = 0
        if single:
            while at < size and rows[at] < end:
                matched += popcount(masks[at])
                digest += masks[at] * np.uint64(2 * group[rows[at]] + 1)
                at += 1
            always = bindings = matched
        while at < size and rows[at] < end:
            hit = missed = NONE
            owner = group[rows[at]]
            for row in range(starts[owner], starts[owner + 1]):
                if at < size and rows[at] == row:
                    hit |= masks[at]
                    missed |= whole[row] & ~masks[at]
                    bindings += popcount(masks[at])
                    at += 1
                else:
                    missed |= whole[row]
            matched += popcount(hit)
            digest += hit * np.uint64(2 * owner + 1)
            always += popcount(hit & ~missed)
        out[side], out[2 + side], out[4 + side] = matched, always, bindings
    out[6] = digest % np.uint64(2**31 - 1)


@lean_kernel
def _offer(lists: Lists, which: int, score: float, entry: Ints) -> None:
    """An entry displaces the worst, or a worse one that seems to say the same."""
    scores, entries, length = lists.scores[which], lists.entries[which], lists.lengths[which]
    place = 0
    for other in range(length):
        same = scores[other] > 0
        for field in range(RELATION if which else POSITIVES, ARGUMENTS):
            same = same and entries[other, field] == entry[field]
        for field in range(ARGUMENTS, len(entry) if which == OPENERS else 0):
            same = same and entries[other, field] == entry[field]
        if same or scores[other] < scores[place]:
            place = other
        if same:
            break
    if score > scores[place]:
        scores[place] = lowest = score
        for field in range(len(entry)):
            entries[place, field] = entry[field]
        for other in range(length):
            lowest = min(lowest, scores[other])
        lists.floors[which] = max(lists.floors[which], lowest, CLOSE_SHARE * score)


@lean_kernel
def _gain(table: Table, positives: float, negatives: float, base: float) -> float:
    """FOIL's gain over the log precision `base`. A sample may have missed some negatives."""
    p = positives * table.positive_weight
    n = negatives * table.negative_weight + 0.5 * (table.negative_weight - 1)
    return float(p * (np.log2(p / (p + n)) - base)) if p > 0 else 0.0


@lean_kernel
def judge(table: Table, work: Work, lists: Lists, bits: float, eligible: bool) -> bool:
    """Offer a tallied pattern and its negation. Whether a more specific one could do better."""
    entry, tally, whole, base = work.entry, work.tally, work.whole, work.base
    divisor, entry[FINGERPRINT] = PATIENCE_BITS + bits, tally[6]
    negation = cost.INEQUALITY_BITS if entry[RELATION] == EQUALS else cost.NEGATION_BITS
    narrowing = lists.lengths[NARROWERS] > 0 and whole[5] > whole[1]
    needed = lists.recall * whole[0]
    best = _gain(table, tally[0], 0, base) if tally[0] >= needed else 0.0
    best = max(best, _gain(table, whole[0], whole[1] - tally[3], base))
    gaining = best / divisor > lists.floors[GAINERS]
    for sign in range(2 if eligible else 0):
        p = tally[0] if sign else whole[0] - tally[2]
        n = tally[1] if sign else whole[1] - tally[3]
        entry[SIGN], entry[POSITIVES], entry[NEGATIVES] = sign, p, n
        full = divisor + (0 if sign else negation)
        if gaining and p >= needed and (n < whole[1] or (n == 0 and p == whole[0])):
            score = _gain(table, p, n, base) / full
            if score > lists.floors[GAINERS]:
                _offer(lists, GAINERS, score, entry)
        if narrowing and p >= 0.9 * whole[0]:
            kept_p, kept_n = tally[4] / whole[4], tally[5] / whole[5]
            cut = 1 - kept_n - 0.7 * (1 - kept_p) if sign else kept_n - 0.7 * kept_p
            score = cut * (p / whole[0]) ** 4 / full
            entry[NEGATIVES] = tally[5]
            if score > lists.floors[NARROWERS]:
                _offer(lists, NARROWERS, score, entry)
    reach = tally[5] / whole[5] / divisor
    return bool(gaining or (narrowing and reach > max(lists.floors[NARROWERS], 0.01)))


@lean_kernel
def judge_opener(
    work: Work, lists: Lists, depth: int, arity: int, bits: float, extra: float, fanout: float
) -> bool:
    """Offer a pattern as an opener. Whether a more specific one could do better."""
    state, entry, tally = work.state[depth], work.entry, work.tally
    free = arity - state[BOUND] - state[CONSTANTS]
    if not (lists.lengths[OPENERS] and free) or state[NEIGHBOURS]:
        return False
    if tally[0] <= lists.recall * work.whole[0]:
        return False
    effort = 30 + bits + 3 * np.log2(work.whole[0] / tally[0])
    effort += 3 * state[CONSTANTS] - 2 * min(state[BOUND], 2) + 2 * max(state[RUNS] - 1, 0)
    score = 1 / (effort + extra + 2 * np.log2(fanout))
    if score > lists.floors[OPENERS]:
        entry[SIGN], entry[POSITIVES], entry[NEGATIVES] = 1, tally[0], tally[1]
        entry[BRANCHES] = fanout > 1
        _offer(lists, OPENERS, score, entry)
    return bool(
        free > 1
        and not state[CONSTANTS]
        and 1 / (effort - 1 - 2 * (extra > 0)) > lists.floors[OPENERS]
    )
