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
    kernel,
    lean_kernel,
)
from iggp.learners.sleuth.clauses import ANY, EQUALS
from iggp.learners.sleuth.knowledge import MAX_ARITY
from iggp.learners.sleuth.shortlist import (
    ARGUMENTS,
    BOUND,
    CHOICE,
    CONSTANTS,
    FIELDS,
    FRESH,
    NEIGHBOURS,
    OFFSET,
    OPENERS,
    RELATION,
    RUNS,
    SIZE,
    Lists,
    Table,
    Work,
    count_matches,
    judge,
    judge_opener,
)
from iggp.learners.sleuth.sorts import TRANSPOSED_BITS
from iggp.learners.sleuth.trie import BITS, FANOUT, HEADER, WILDCARD, Index

MAX_CONSTANTS = 24  # tried against one variable


class Variables(NamedTuple):
    types: Ints
    bits: Floats  # what using one adds: more for a neighbour, whose literal is yet to be added
    fresh: Flags  # a gainer must use one of these, if there are any
    origins: Ints  # itself, or the variable whose neighbour it is
    real: int  # those after are neighbours
    lifted: bool  # whether constants are barred as coordinates


@kernel
def _scan_equalities(
    index: Index,
    join_bits: Floats,
    table: Table,
    variables: Variables,
    work: Work,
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
            count_matches(table, rows, masks, live, work.single, work.tally)
            judge(table, work, lists, price, True)
    return steps


@lean_kernel
def _descend(
    index: Index, table: Table, work: Work, depth: int, column: int, variable: int, slot: int
) -> int:
    """Move the live rows down a level, by a variable's value or, if it is -1, by `slot`."""
    nodes, bits, words, live = index.nodes, index.bits, table.words, 0
    slots, values = index.slots[column], table.values[max(variable, 0)]
    rows, places, masks = work.rows[depth], work.places[depth], work.masks[depth]
    new_rows, new_places = work.rows[depth + 1], work.places[depth + 1]
    new_masks = work.masks[depth + 1]
    for at in range(work.state[depth, SIZE]):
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
    work: Work,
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
    for field in range(FIELDS):
        state[0, field] = 0
    live, root = 0, index.root[relation]
    for row in range(len(table.masks)):
        mask = table.masks[row] & index.bits[table.words[row], nodes[root + BITS]]
        work.rows[0, live], work.places[0, live], work.masks[0, live] = row, root, mask
        live += mask != NONE
    state[0, SIZE] = live
    prices[0] = cost.LITERAL_BITS + index.surcharge[relation] + arity * cost.FRESH_BITS
    depth, steps, entered, wild, limited = 0, live, True, False, False
    while depth >= 0 and steps < max_steps:
        here = state[depth]
        if entered:
            entered, here[CHOICE], live = False, 0, here[SIZE]
            promising = live > 0
            if promising and not wild:
                count_matches(
                    table, work.rows[depth], work.masks[depth], live, work.single, work.tally
                )
                steps += live // 2 + 25
                useful = dynamic > 0 or here[BOUND] > 0
                eligible = useful and (work.anything or here[FRESH] > 0)
                promising = judge(table, work, lists, spent + prices[depth], eligible)
                promising &= here[FRESH] > 0 or depth <= last_fresh
                fanout = nodes[work.places[depth, 0] + FANOUT] / 16
                # Static facts are many and say little, unless they lead on from a known place.
                extra = 0 if dynamic else 3 if useful or arity == 1 else np.inf
                extra -= 7 if not dynamic and here[BOUND] == 2 and arity > 3 and fanout <= 8 else 0
                promising |= judge_opener(work, lists, depth, arity, prices[depth], extra, fanout)
            if not promising or depth == arity:
                depth -= 1
                continue
        column, choice = first + depth, here[CHOICE]
        here[CHOICE] += 1
        width = index.first_value[column + 1] - index.first_value[column]
        constants = width <= index.widest_choice[relation] and (dynamic > 0 or not here[CONSTANTS])
        constants &= not (variables.lifted and index.coordinate[index.column_type[column]])
        if choice > known + (width if constants else 0):
            entry[ARGUMENTS + depth] = ANY
            depth -= 1
            continue
        below = state[depth + 1]
        for field in range(FIELDS):
            below[field] = here[field]
        price, slot, wild = prices[depth] - cost.FRESH_BITS, WILDCARD, choice == known
        if choice < known:
            price += variables.bits[choice]
            join = join_bits[variables.types[choice], index.column_type[column]]
            price += join
            below[OFFSET] = variables.origins[choice] - depth + MAX_ARITY
            below[RUNS] += (below[OFFSET] != here[OFFSET]) + (arity > 3 and join >= TRANSPOSED_BITS)
            below[BOUND] += 1
            below[FRESH] += variables.fresh[choice]
            below[NEIGHBOURS] += choice >= variables.real
            entry[ARGUMENTS + depth] = choice
        elif wild:
            price += cost.FRESH_BITS if depth + 1 < arity else np.inf
            below[RUNS] += not dynamic and arity > 2 and entry[ARGUMENTS + depth - 1] != ANY
            entry[ARGUMENTS + depth] = ANY
        else:
            slot = HEADER + choice - known - 1
            price += cost.CONSTANT_BITS + np.log2(width)
            below[RUNS] += (
                1 if arity <= (3 if dynamic else 2) or width <= 2 or depth + 1 == arity else 2
            )
            below[CONSTANTS] += 1
            entry[ARGUMENTS + depth] = -2 - index.values[index.first_value[column] + slot - HEADER]
        hopeless = not below[FRESH] and depth >= last_fresh and not lists.lengths[OPENERS]
        if price == np.inf or below[NEIGHBOURS] > 2 or hopeless:
            continue
        if below[RUNS] > max_runs:
            limited = True
            continue
        below[SIZE] = _descend(
            index, table, work, depth, column, -1 if choice >= known else choice, slot
        )
        steps += here[SIZE] // 2 + 10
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
    count_matches(table, np.arange(size).astype(np.int32), table.masks, size, False, whole)
    work = Work(
        np.empty((depths, size), np.int32),
        np.empty((depths, size), np.int32),
        np.empty((depths, size), np.uint64),
        np.zeros((depths + 1, FIELDS), np.int32),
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
