"""Finds the best next literals for a clause, by branch and bound over all argument patterns.

The input is a table of the clause's bindings on sampled instances. A pattern is built an argument
at a time while each row follows it down the trie. Rows that fall off are dropped, and a pattern
is not extended once neither it nor its negation can still make a short list.
"""

from typing import NamedTuple

import numpy as np

from iggp.learners.sleuth import cost
from iggp.learners.sleuth.bits import NONE, Flags, Floats, Ints, Masks, kernel, popcount
from iggp.learners.sleuth.clauses import ANY, EQUALS
from iggp.learners.sleuth.knowledge import MAX_ARITY
from iggp.learners.sleuth.trie import BITS, FANOUT, HEADER, WILDCARD, Index

# The short lists. Gainers raise precision. Openers bring in variables, for the next literal to
# test. Narrowers keep the positives and leave the negatives fewer ways to be proved.
GAINERS, OPENERS, NARROWERS = range(3)
RELATION, SIGN, POSITIVES, NEGATIVES, ARGUMENTS = range(5)  # of an entry
PATIENCE_BITS = 14.0  # a gain is divided by its cost plus this
MAX_STEPS = 12_000_000
MAX_CONSTANTS = 128  # tried against one variable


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


class Variables(NamedTuple):
    types: Ints
    bits: Floats  # what using one adds: more for a neighbour, whose literal is yet to be added
    fresh: Flags  # a gainer must use one of these, if there are any
    real: int  # those after are neighbours


class Lists(NamedTuple):
    scores: Floats  # by list and place
    entries: Ints
    floors: Floats  # the score to beat
    lengths: Ints


@kernel
def _tally(table: Table, rows: Ints, masks: Masks, size: int, single: bool, out: Floats) -> None:
    """For each class: instances matched, instances matched in every binding, bindings matched."""
    split, group, starts, whole = table.split, table.group, table.starts, table.masks
    at = 0
    for side in range(2):
        end = len(whole) if side else split
        matched = always = bindings = 0
        if single:
            while at < size and rows[at] < end:
                matched += popcount(masks[at])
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
            always += popcount(hit & ~missed)
        out[side], out[2 + side], out[4 + side] = matched, always, bindings


@kernel
def _offer(lists: Lists, which: int, score: float, entry: Ints) -> None:
    """An entry displaces the worst, or a worse one that seems to say the same."""
    scores, entries, length = lists.scores[which], lists.entries[which], lists.lengths[which]
    place = np.argmin(scores[:length])
    for other in range(length):
        same = scores[other] > 0
        for field in range(RELATION if which else POSITIVES, ARGUMENTS):
            same = same and entries[other, field] == entry[field]
        if which == OPENERS:
            for field in range(ARGUMENTS, len(entry)):
                same = same and entries[other, field] == entry[field]
        if same:
            place = other
    if score > scores[place]:
        scores[place] = score
        for field in range(len(entry)):
            entries[place, field] = entry[field]
        lists.floors[which] = max(lists.floors[which], scores[:length].min())


@kernel
def _gain(table: Table, positives: float, negatives: float, base: float) -> float:
    """FOIL's gain over the log precision `base`. A sample may have missed some negatives."""
    p = positives * table.positive_weight
    n = negatives * table.negative_weight + 0.5 * (table.negative_weight - 1)
    return float(p * (np.log2(p / (p + n)) - base)) if p > 0 else 0.0


@kernel
def _judge(
    table: Table,
    lists: Lists,
    entry: Ints,
    tally: Floats,
    whole: Floats,
    base: float,
    bits: float,
    negation_bits: float,
    eligible: bool,
) -> bool:
    """Offer a pattern and its negation. Whether a more specific one could do better."""
    divisor = PATIENCE_BITS + bits
    for sign in range(2 if eligible else 0):
        p = tally[0] if sign else whole[0] - tally[2]
        n = tally[1] if sign else whole[1] - tally[3]
        entry[SIGN], entry[POSITIVES], entry[NEGATIVES] = sign, p, n
        full = divisor + (0 if sign else negation_bits)
        if n < whole[1] or (n == 0 and p == whole[0]):
            score = _gain(table, p, n, base) / full
            if score > lists.floors[GAINERS]:
                _offer(lists, GAINERS, score, entry)
        if lists.lengths[NARROWERS] and whole[5] > whole[1] and p >= 0.9 * whole[0]:
            kept_p, kept_n = tally[4] / whole[4], tally[5] / whole[5]
            cut = 1 - kept_n - 0.7 * (1 - kept_p) if sign else kept_n - 0.7 * kept_p
            score = cut * (p / whole[0]) ** 4 / full
            entry[NEGATIVES] = tally[5]
            if score > lists.floors[NARROWERS]:
                _offer(lists, NARROWERS, score, entry)
    best = max(_gain(table, tally[0], 0, base), _gain(table, whole[0], whole[1] - tally[3], base))
    if best / divisor > lists.floors[GAINERS]:
        return True
    narrowing = lists.lengths[NARROWERS] and whole[5] > whole[1]
    return bool(narrowing and tally[5] / whole[5] / divisor > max(lists.floors[NARROWERS], 0.01))


@kernel
def scan(
    index: Index,
    relations: Ints,
    join_bits: Floats,
    table: Table,
    variables: Variables,
    base: float,
    spent: float,
    lists: Lists,
) -> int:
    """Fill the short lists, and return the steps taken. `spent` bits count towards each cost."""
    nodes, bits, values, words = index.nodes, index.bits, table.values, table.words
    size, known = len(words), len(values)
    rows = np.empty((MAX_ARITY + 1, size), np.int32)
    places = np.empty((MAX_ARITY + 1, size), np.int32)
    masks = np.empty((MAX_ARITY + 1, size), np.uint64)
    rows[0], masks[0] = np.arange(size), table.masks
    whole, tally = np.zeros(6), np.zeros(6)
    _tally(table, rows[0], masks[0], size, False, whole)
    single = whole[0] == whole[4] and whole[1] == whole[5]
    anything = not variables.fresh.any()
    entry = np.full(ARGUMENTS + MAX_ARITY, ANY, np.int32)
    steps = 0

    entry[RELATION] = EQUALS
    for a in range(variables.real):
        seen = np.unique(values[a, : table.split if size > 4 * MAX_CONSTANTS else size])
        tested = seen[:MAX_CONSTANTS] if anything or variables.fresh[a] else seen[:0]
        for choice in range(a + len(tested)):
            price = spent + cost.EQUALITY_BITS + cost.VARIABLE_BITS
            if choice < a:
                price += cost.VARIABLE_BITS + join_bits[variables.types[a], variables.types[choice]]
                if price == np.inf or not (anything or variables.fresh[a]):
                    continue
            else:
                price += cost.CONSTANT_BITS + np.log2(len(seen) + 1)
            entry[ARGUMENTS] = a
            entry[ARGUMENTS + 1] = choice if choice < a else -2 - tested[choice - a]
            live = 0
            for row in range(size):
                rows[1, live], masks[1, live] = row, masks[0, row]
                live += values[a, row] == (
                    values[choice, row] if choice < a else tested[choice - a]
                )
            steps += size // 2
            _tally(table, rows[1], masks[1], live, single, tally)
            _judge(table, lists, entry, tally, whole, base, price, cost.INEQUALITY_BITS, True)

    # By depth: the live rows, the next choice of argument, and the pattern's cost and make-up.
    sizes, choices = np.zeros(MAX_ARITY + 1, np.int64), np.zeros(MAX_ARITY + 1, np.int64)
    prices = np.zeros(MAX_ARITY + 1)
    uses = np.zeros((MAX_ARITY + 1, 4), np.int64)  # variables, fresh ones, neighbours, constants
    for relation in relations:
        first = index.first_column[relation]
        arity, dynamic = index.first_column[relation + 1] - first, index.dynamic[relation]
        last_fresh = arity if anything else -1
        for column in range(arity):
            for a in range(known if dynamic else variables.real):
                fits = join_bits[variables.types[a], index.column_type[first + column]] < np.inf
                if fits and variables.fresh[a]:
                    last_fresh = column
        entry[RELATION], entry[ARGUMENTS:] = relation, ANY
        live, root = 0, index.root[relation]
        for row in range(size):
            mask = table.masks[row] & bits[words[row], nodes[root + BITS]]
            rows[0, live], places[0, live], masks[0, live] = row, root, mask
            live += mask != NONE
        sizes[0], uses[0] = live, 0
        prices[0] = spent + cost.LITERAL_BITS + index.surcharge[relation] + arity * cost.FRESH_BITS
        depth, entered, bound, limit = 0, True, True, steps + MAX_STEPS // 4
        while depth >= 0 and steps < min(limit, MAX_STEPS):
            if entered:
                entered, choices[depth], live = False, 0, sizes[depth]
                promising = live > 0
                if promising and bound:
                    _tally(table, rows[depth], masks[depth], live, single, tally)
                    steps += live + 40
                    useful = dynamic or uses[depth, 0] > 0
                    eligible = useful and (anything or uses[depth, 1] > 0)
                    price = prices[depth]
                    promising = _judge(
                        table, lists, entry, tally, whole, base, price, cost.NEGATION_BITS, eligible
                    )
                    promising &= uses[depth, 1] > 0 or depth <= last_fresh
                    free = arity - uses[depth, 0] - uses[depth, 3]
                    if lists.lengths[OPENERS] and tally[0] and free and not uses[depth, 2]:
                        # Static facts are many and say little, so those of the state go first.
                        effort = price - spent + 3 * np.log2(whole[0] / tally[0])
                        effort += (0 if dynamic else 3) + 3 * uses[depth, 3] - 2 * uses[depth, 0]
                        if 1 / (30 + effort - 2 * (free - 1)) > lists.floors[OPENERS]:
                            promising |= uses[depth, 3] == 0 and free > 1
                            fanout = nodes[places[depth, 0] + FANOUT] / 16
                            score = 1 / (30 + effort + 2 * np.log2(fanout))
                            if (useful or arity == 1) and score > lists.floors[OPENERS]:
                                entry[SIGN], entry[POSITIVES] = 1, tally[0]
                                entry[NEGATIVES] = tally[1]
                                _offer(lists, OPENERS, score, entry)
                if not promising or depth == arity:
                    depth -= 1
                    continue
            column, choice = first + depth, choices[depth]
            choices[depth] += 1
            width = index.first_value[column + 1] - index.first_value[column]
            open_to_constants = dynamic or (uses[depth, 3] == 0 and arity > 1 and width <= 16)
            if choice > known + (width if open_to_constants else 0):
                entry[ARGUMENTS + depth] = ANY
                depth -= 1
                continue
            for field in range(4):
                uses[depth + 1, field] = uses[depth, field]
            price, slot, bound = prices[depth] - cost.FRESH_BITS, WILDCARD, choice != known
            if choice < known:
                neighbour = choice >= variables.real
                price += variables.bits[choice]
                price += join_bits[variables.types[choice], index.column_type[column]]
                if price == np.inf or (neighbour and (not dynamic or uses[depth, 2] == 2)):
                    continue
                entry[ARGUMENTS + depth] = choice
                uses[depth + 1, 0] += 1
                uses[depth + 1, 1] += variables.fresh[choice]
                uses[depth + 1, 2] += neighbour
            elif bound:
                slot = HEADER + choice - known - 1
                price += cost.CONSTANT_BITS + np.log2(width)
                entry[ARGUMENTS + depth] = (
                    -2 - index.values[index.first_value[column] + slot - HEADER]
                )
                uses[depth + 1, 3] += 1
            else:
                price += cost.FRESH_BITS
                entry[ARGUMENTS + depth] = ANY
                if depth + 1 == arity:
                    continue
            if not uses[depth + 1, 1] and depth >= last_fresh and not lists.lengths[OPENERS]:
                continue
            live = 0
            for at in range(sizes[depth]):
                row = rows[depth, at]
                if choice < known:
                    slot = index.slots[column, values[choice, row]]
                node = nodes[places[depth, at] + slot]
                mask = masks[depth, at] & bits[words[row], nodes[node + BITS]]
                rows[depth + 1, live], places[depth + 1, live] = row, node
                masks[depth + 1, live] = mask
                live += mask != NONE
            steps += sizes[depth] + 10
            depth += 1
            sizes[depth], prices[depth], entered = live, price, True
    return steps
