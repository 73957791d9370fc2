"""Finds the best next literals for a clause, by branch and bound over all argument patterns.

The input is a table of the clause's bindings on sampled instances. A pattern is built an argument
at a time while each row follows it down the trie. Rows that fall off are dropped, and a pattern
is not extended once neither it nor its negation can still make a short list.

A wide relation has too many patterns, so the plain ones go first: those with few runs, where a
run is a constant or variables that stand as they did where they were bound, like coordinates.
"""

from typing import NamedTuple

import numpy as np

from iggp.learners.sleuth import cost
from iggp.learners.sleuth.bits import (
    NONE,
    Flags,
    Floats,
    Ints,
    Masks,
    kernel,
    lean_kernel,
    popcount,
)
from iggp.learners.sleuth.clauses import ANY, EQUALS
from iggp.learners.sleuth.knowledge import MAX_ARITY
from iggp.learners.sleuth.sorts import TRANSPOSED_BITS
from iggp.learners.sleuth.trie import BITS, FANOUT, HEADER, WILDCARD, Index

# The short lists. Gainers raise precision. Openers bring in variables, for the next literal to
# test. Narrowers keep the positives and leave the negatives fewer ways to be proved.
GAINERS, OPENERS, NARROWERS = range(3)
RELATION, SIGN, POSITIVES, NEGATIVES, FINGERPRINT, ARGUMENTS = range(6)  # of an entry
CLOSE_SHARE = 0.3  # of the best gainer's score that another needs
PATIENCE_BITS = 14.0  # a gain is divided by its cost plus this
MAX_CONSTANTS = 24  # tried against one variable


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
    origins: Ints  # itself, or the variable whose neighbour it is
    real: int  # those after are neighbours
    lifted: bool  # whether constants are barred as coordinates


class Lists(NamedTuple):
    scores: Floats  # by list and place
    entries: Ints
    floors: Floats  # the score to beat
    lengths: Ints


class _Work(NamedTuple):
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


_SIZE, _CHOICE, _BOUND, _FRESH, _NEIGHBOURS, _CONSTANTS, _RUNS, _OFFSET, _FIELDS = range(9)


@lean_kernel
def _tally(table: Table, rows: Ints, masks: Masks, size: int, single: bool, out: Floats) -> None:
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
def _judge(table: Table, work: _Work, lists: Lists, bits: float, eligible: bool) -> bool:
    """Offer a tallied pattern and its negation. Whether a more specific one could do better."""
    entry, tally, whole, base = work.entry, work.tally, work.whole, work.base
    divisor, entry[FINGERPRINT] = PATIENCE_BITS + bits, tally[6]
    negation = cost.INEQUALITY_BITS if entry[RELATION] == EQUALS else cost.NEGATION_BITS
    narrowing = lists.lengths[NARROWERS] > 0 and whole[5] > whole[1]
    best = max(_gain(table, tally[0], 0, base), _gain(table, whole[0], whole[1] - tally[3], base))
    gaining = best / divisor > lists.floors[GAINERS]
    for sign in range(2 if eligible else 0):
        p = tally[0] if sign else whole[0] - tally[2]
        n = tally[1] if sign else whole[1] - tally[3]
        entry[SIGN], entry[POSITIVES], entry[NEGATIVES] = sign, p, n
        full = divisor + (0 if sign else negation)
        if gaining and (n < whole[1] or (n == 0 and p == whole[0])):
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
    return gaining or (narrowing and tally[5] / whole[5] / divisor > max(lists.floors[2], 0.01))


@lean_kernel
def _open(work: _Work, lists: Lists, depth: int, arity: int, bits: float, fanout: float) -> bool:
    """Offer a pattern as an opener. Whether a more specific one could do better."""
    state, entry, tally = work.state[depth], work.entry, work.tally
    free = arity - state[_BOUND] - state[_CONSTANTS]
    if not (lists.lengths[OPENERS] and tally[0] and free) or state[_NEIGHBOURS]:
        return False
    effort = 30 + bits + 3 * np.log2(work.whole[0] / tally[0])
    effort += 3 * state[_CONSTANTS] - 2 * min(state[_BOUND], 2) + 2 * max(state[_RUNS] - 1, 0)
    score = 1 / (effort + 2 * np.log2(fanout))
    if score > lists.floors[OPENERS]:
        entry[SIGN], entry[POSITIVES], entry[NEGATIVES] = 1, tally[0], tally[1]
        _offer(lists, OPENERS, score, entry)
    return bool(free > 1 and not state[_CONSTANTS] and 1 / (effort - 1) > lists.floors[OPENERS])


@kernel
def _scan_equalities(
    index: Index,
    join_bits: Floats,
    table: Table,
    variables: Variables,
    work: _Work,
    lists: Lists,
    spent: float,
) -> int:
    values, entry, rows, masks = table.values, work.entry, work.rows[0], work.masks[0]
    size, steps = len(table.masks), 0
    entry[RELATION] = EQUALS
    for a in range(variables.real):
        if not (work.anything or variables.fresh[a]):
            continue
        frequency = np.bincount(values[a])
        choice_bits = cost.CONSTANT_BITS + np.log2(np.count_nonzero(frequency))
        for value in values[a, : table.split]:
            frequency[value] += 3
        seen = np.flatnonzero(frequency)
        tested = seen[np.argsort(-frequency[seen], kind="mergesort")[:MAX_CONSTANTS]]
        barred = variables.lifted and index.coordinate[variables.types[a]]
        for choice in range(a if barred else a + len(tested)):
            price = spent + cost.EQUALITY_BITS + cost.VARIABLE_BITS
            if choice < a:
                price += cost.VARIABLE_BITS + join_bits[variables.types[a], variables.types[choice]]
            else:
                price += choice_bits
            if price == np.inf:
                continue
            entry[ARGUMENTS] = a
            entry[ARGUMENTS + 1] = choice if choice < a else -2 - tested[choice - a]
            live = 0
            for row in range(size):
                rows[live], masks[live] = row, table.masks[row]
                other = values[choice, row] if choice < a else tested[choice - a]
                live += values[a, row] == other
            steps += size // 2
            _tally(table, rows, masks, live, work.single, work.tally)
            _judge(table, work, lists, price, True)
    return steps


@lean_kernel
def _descend(
    index: Index, table: Table, work: _Work, depth: int, column: int, variable: int, slot: int
) -> int:
    """Move the live rows down a level, by a variable's value or, if it is -1, by `slot`."""
    nodes, bits, words, live = index.nodes, index.bits, table.words, 0
    slots, values = index.slots[column], table.values[max(variable, 0)]
    rows, places, masks = work.rows[depth], work.places[depth], work.masks[depth]
    new_rows, new_places = work.rows[depth + 1], work.places[depth + 1]
    new_masks = work.masks[depth + 1]
    for at in range(work.state[depth, _SIZE]):
        row = np.uint32(rows[at])  # unsigned indices need no check for wrapping round
        if variable >= 0:
            slot = slots[values[row]]
        node = np.uint32(nodes[np.uint32(places[at] + slot)])
        mask = masks[at] & bits[np.uint32(words[row]), np.uint32(nodes[node + np.uint32(BITS)])]
        to = np.uint32(live)
        new_rows[to], new_places[to], new_masks[to] = row, node, mask
        live += mask != NONE
    return live


@lean_kernel
def _scan_relation(
    index: Index,
    relation: int,
    join_bits: Floats,
    table: Table,
    variables: Variables,
    work: _Work,
    lists: Lists,
    spent: float,
    max_runs: int,
    max_steps: int,
) -> tuple[int, bool]:
    """The steps taken, and whether any pattern was left out for its runs."""
    nodes, entry, state, prices = index.nodes, work.entry, work.state, work.prices
    first, dynamic = index.first_column[relation], index.dynamic[relation]
    arity = index.first_column[relation + 1] - first
    known = len(table.values) if dynamic else variables.real
    last_fresh = arity if work.anything else -1
    for column in range(arity):
        for a in range(known):
            fits = join_bits[variables.types[a], index.column_type[first + column]] < np.inf
            if fits and variables.fresh[a]:
                last_fresh = column
    entry[RELATION] = relation
    for field in range(ARGUMENTS, len(entry)):
        entry[field] = ANY
    for field in range(_FIELDS):
        state[0, field] = 0
    live, root = 0, index.root[relation]
    for row in range(len(table.masks)):
        mask = table.masks[row] & index.bits[table.words[row], nodes[root + BITS]]
        work.rows[0, live], work.places[0, live], work.masks[0, live] = row, root, mask
        live += mask != NONE
    state[0, _SIZE] = live
    prices[0] = cost.LITERAL_BITS + index.surcharge[relation] + arity * cost.FRESH_BITS
    depth, steps, entered, wild, limited = 0, live, True, False, False
    while depth >= 0 and steps < max_steps:
        here = state[depth]
        if entered:
            entered, here[_CHOICE], live = False, 0, here[_SIZE]
            promising = live > 0
            if promising and not wild:
                _tally(table, work.rows[depth], work.masks[depth], live, work.single, work.tally)
                steps += live // 2 + 25
                useful = dynamic > 0 or here[_BOUND] > 0
                eligible = useful and (work.anything or here[_FRESH] > 0)
                promising = _judge(table, work, lists, spent + prices[depth], eligible)
                promising &= here[_FRESH] > 0 or depth <= last_fresh
                fanout = nodes[work.places[depth, 0] + FANOUT] / 16
                # Static facts are many and say little, so those of the state go first.
                fanout *= 1 if dynamic else 3 if useful or arity == 1 else np.inf
                promising |= _open(work, lists, depth, arity, prices[depth], fanout)
            if not promising or depth == arity:
                depth -= 1
                continue
        column, choice = first + depth, here[_CHOICE]
        here[_CHOICE] += 1
        width = index.first_value[column + 1] - index.first_value[column]
        constants = width <= index.widest_choice[relation] and (dynamic > 0 or not here[_CONSTANTS])
        constants &= not (variables.lifted and index.coordinate[index.column_type[column]])
        if choice > known + (width if constants else 0):
            entry[ARGUMENTS + depth] = ANY
            depth -= 1
            continue
        below = state[depth + 1]
        for field in range(_FIELDS):
            below[field] = here[field]
        price, slot, wild = prices[depth] - cost.FRESH_BITS, WILDCARD, choice == known
        if choice < known:
            price += variables.bits[choice]
            join = join_bits[variables.types[choice], index.column_type[column]]
            price += join
            below[_OFFSET] = variables.origins[choice] - depth + MAX_ARITY
            below[_RUNS] += (below[_OFFSET] != here[_OFFSET]) + (
                arity > 3 and join >= TRANSPOSED_BITS
            )
            below[_BOUND] += 1
            below[_FRESH] += variables.fresh[choice]
            below[_NEIGHBOURS] += choice >= variables.real
            entry[ARGUMENTS + depth] = choice
        elif wild:
            price += cost.FRESH_BITS if depth + 1 < arity else np.inf
            below[_RUNS] += not dynamic and arity > 2 and entry[ARGUMENTS + depth - 1] != ANY
            entry[ARGUMENTS + depth] = ANY
        else:
            slot = HEADER + choice - known - 1
            price += cost.CONSTANT_BITS + np.log2(width)
            below[_RUNS] += (
                1 if arity <= (3 if dynamic else 2) or width <= 2 or depth + 1 == arity else 2
            )
            below[_CONSTANTS] += 1
            entry[ARGUMENTS + depth] = -2 - index.values[index.first_value[column] + slot - HEADER]
        hopeless = not below[_FRESH] and depth >= last_fresh and not lists.lengths[OPENERS]
        if price == np.inf or below[_NEIGHBOURS] > 2 or hopeless:
            continue
        if below[_RUNS] > max_runs:
            limited = True
            continue
        below[_SIZE] = _descend(
            index, table, work, depth, column, -1 if choice >= known else choice, slot
        )
        steps += here[_SIZE] // 2 + 10
        depth += 1
        prices[depth], entered = price, True
    return steps, limited


@kernel
def scan(
    index: Index,
    relations: Ints,
    join_bits: Floats,
    table: Table,
    variables: Variables,
    lists: Lists,
    base: float,
    spent: float,
    budget: int,
) -> int:
    """Fill the short lists, and return the steps taken.

    `spent` bits count towards each literal's cost, and `budget` is the steps for one relation.
    """
    size, depths = len(table.masks), MAX_ARITY + 1
    whole = np.zeros(7)
    _tally(table, np.arange(size).astype(np.int32), table.masks, size, False, whole)
    work = _Work(
        np.empty((depths, size), np.int32),
        np.empty((depths, size), np.int32),
        np.empty((depths, size), np.uint64),
        np.zeros((depths + 1, _FIELDS), np.int32),
        np.zeros(depths),
        np.full(ARGUMENTS + MAX_ARITY, ANY, np.int32),
        np.zeros(7),
        whole,
        base,
        whole[0] == whole[4] and whole[1] == whole[5],
        not variables.fresh.any(),
    )
    steps = _scan_equalities(index, join_bits, table, variables, work, lists, spent)
    pending = np.ones(len(relations), np.bool_)
    for max_runs in (1, 2, 3, MAX_ARITY):
        for at in np.flatnonzero(pending):
            relation = relations[at]
            arity = index.first_column[relation + 1] - index.first_column[relation]
            runs = max_runs + (arity <= 2 + index.dynamic[relation])
            taken, limited = _scan_relation(
                index, relation, join_bits, table, variables, work, lists, spent, runs, budget
            )
            pending[at] = limited and taken < budget // (2 if index.dynamic[relation] else 8)
            steps += taken
    return steps
