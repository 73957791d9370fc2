"""Relations as tries whose nodes say in which examples a partly bound atom holds.

A node is an offset into one array. Its header is followed by a child for each value of the next
column. The wildcard child stands for any value, so `cell(X,_,o)` is three array look-ups.
"""

from typing import NamedTuple

import numpy as np

from iggp.learners.sleuth.bits import Flags, Floats, Ints, Masks, kernel, popcount

# The header: a child that is always missing, the wildcard child, the node's column in `bits`,
# and how many facts lie below it in an example that has any, in sixteenths.
MISSING, WILDCARD, BITS, FANOUT, HEADER = range(5)
NEVER, ALWAYS = range(2)  # the first two columns of `bits`
MAX_CELLS = 12_000_000


class Index(NamedTuple):
    """All relations, in the form that the kernels read. Columns are numbered across relations."""

    nodes: Ints
    bits: Masks  # by word, then by a node's `BITS`
    slots: Ints  # by column and constant: where in a node that child is
    values: Ints  # each column's constants, in the order of its slots
    first_value: Ints  # by column, with an end mark
    column_type: Ints
    coordinate: Flags  # by sort
    root: Ints  # the rest are by relation
    first_column: Ints  # with an end mark
    dynamic: Ints
    widest_choice: Ints
    surcharge: Floats


@kernel
def build(
    facts: Ints, bits: Masks, widths: Ints, wildcards: int, origin: int, first_bits: int
) -> tuple[Ints, Masks]:
    """The nodes and bit rows for `facts`, given as slots; no nodes if they would not fit.

    A static relation has `bits` without words. No path has over `wildcards` wildcards. Nodes
    are numbered from `origin` and bit rows from `first_bits`.
    """
    arity, words = facts.shape[1], bits.shape[1]
    nodes = np.zeros(1024 + widths[0], np.int32)
    rows = np.zeros((64, words), np.uint64)
    starts = [0]
    used = widths[0]
    stack = np.zeros((2 * arity + 2, 3), np.int64)
    for fact in range(len(facts)):
        weight = 0 if words else 1
        for word in range(words):
            weight += popcount(bits[fact, word])
        stack[0] = 0
        top = 1
        while top:
            top -= 1
            node, depth, spent = stack[top, 0], stack[top, 1], stack[top, 2]
            nodes[node + FANOUT] += weight
            for word in range(words):
                rows[nodes[node + BITS], word] |= bits[fact, word]
            if depth == arity:
                continue
            for wild in range(2 if spent < wildcards and depth + 1 < arity else 1):
                slot = node + (WILDCARD if wild else facts[fact, depth])
                if not nodes[slot]:
                    if used + widths[depth + 1] > len(nodes):
                        if used + rows.size > MAX_CELLS:
                            return nodes[:0], rows[:0]
                        more = np.zeros(len(nodes) + widths[depth + 1], np.int32)
                        nodes = np.concatenate((nodes, more))
                    if len(starts) == len(rows):
                        rows = np.concatenate((rows, np.zeros_like(rows)))
                    nodes[slot] = used + origin
                    nodes[used + BITS] = len(starts)
                    starts.append(used)
                    used += widths[depth + 1]
                stack[top, 0] = nodes[slot] - origin
                stack[top, 1] = depth + 1
                stack[top, 2] = spent + wild
                top += 1
    for row, node in enumerate(starts):
        examples = 0
        for word in range(words):
            examples += popcount(rows[row, word])
        nodes[node + FANOUT] = 16 * nodes[node + FANOUT] // max(examples, 1)
        nodes[node + BITS] = first_bits + row if words else ALWAYS
    return nodes[:used], rows[: len(starts) if words else 0]
