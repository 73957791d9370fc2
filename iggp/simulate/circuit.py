"""Evaluating ground rules for many states at once, one bit a state."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from iggp.simulate.aspif import GroundProgram
from iggp.simulate.jit import Ids, Longs, Words, jit, trailing_zeros
from iggp.simulate.rows import Rows

WORDS = 8  # 512 states a pass: a cache line an atom. `_pass` spells the eight out
LANES = 64 * WORDS
_FALSE, _TRUE = 0, 1  # a wire is twice a slot's number, plus one if negated; slot 0 is all zeros
_UNUSED = 1  # the slot of inputs that nothing reads


class Circuit:
    """The part of a ground program that some outputs need.

    `inputs[i]` is the ground atom that id `i` sets, or -1. Each group of outputs maps the ids to
    report, in the order to report them in, to ground atoms.
    """

    def __init__(self, program: GroundProgram, inputs: Ids, outputs: Sequence[dict[int, int]]):
        roots = np.fromiter(chain(*(group.values() for group in outputs)), np.int32)
        atoms, starts = program.components(roots)
        rules = program.first_rule, program.first_literal, program.literals
        self._code, self._segments, wires, self._slots = _compile(*rules, atoms, starts, inputs)
        self._values = _aligned(int(self._segments[-1, 1]))
        self._outputs = wires[roots]
        self._groups = [np.fromiter(group, np.int32) for group in outputs]

    def run(self, first: Rows, second: Rows) -> list[Rows]:
        """The outputs of each group that hold, given the inputs in a row of both arguments."""
        bits = _run(
            self._code,
            self._segments,
            self._values,
            self._slots,
            self._outputs,
            (first.offsets, second.offsets),
            (first.ids.astype(np.int32, copy=False), second.ids),
        )
        results, start = [], 0
        for ids in self._groups:
            results.append(Rows(*_rows(bits, start, ids, len(first))))
            start += len(ids)
        return results


def _aligned(slots: int) -> Words:
    memory = np.zeros((slots + 1) * WORDS, np.uint64)
    skip = -memory.ctypes.data // 8 % WORDS
    return memory[skip : skip + slots * WORDS]


@jit
def _compile(
    first_rule: Longs, first_literal: Longs, literals: Ids, atoms: Ids, starts: Longs, inputs: Ids
) -> tuple[Ids, Longs, Ids, Ids]:
    """Gates in evaluation order, each as its number of rules and each rule's length and wires.

    A segment is (first slot, end slot, start in the code, whether it needs a fixpoint). The first
    holds the inputs.
    """
    wires = np.full(len(first_rule), -1, np.int32)
    for atom in atoms:
        wires[atom] = _FALSE
    slots, slot = np.full(len(inputs), _UNUSED, np.int32), 2
    for i in range(len(inputs)):
        if inputs[i] >= 0 and wires[inputs[i]] == _FALSE:
            slots[i], wires[inputs[i]] = slot, 2 * slot
            slot += 1
    code = np.empty(len(atoms) + len(first_literal) + len(literals), np.int32)
    segments = np.zeros((len(starts) + 1, 4), np.int64)
    segments[0, 1], segments[1, 0], segments[1, 1] = slot, slot, slot
    segment, used = 1, 0
    for component in range(len(starts) - 1):
        members = atoms[starts[component] : starts[component + 1]]
        recursive = len(members) > 1
        if not recursive:
            atom = members[0]
            rules = first_rule[atom + 1] - first_rule[atom]
            start, end = first_literal[first_rule[atom]], first_literal[first_rule[atom + 1]]
            if rules == 0:
                continue
            if rules == 1 and end - start < 2:  # a fact, or another name for a literal
                body = literals[start] if end > start else 0
                wires[atom] = wires[abs(body)] ^ (body < 0) if body else _TRUE
                continue
        if recursive or segments[segment, 3]:
            segment += 1
            segments[segment, 0], segments[segment, 2] = slot, used
            segments[segment, 3] = recursive
        for k in range(len(members) if recursive else 0):
            wires[members[k]] = 2 * (slot + k)
        for atom in members:
            code[used] = first_rule[atom + 1] - first_rule[atom]
            used += 1
            for rule in range(first_rule[atom], first_rule[atom + 1]):
                code[used] = first_literal[rule + 1] - first_literal[rule]
                used += 1
                for literal in literals[first_literal[rule] : first_literal[rule + 1]]:
                    code[used] = wires[abs(literal)] ^ (literal < 0)
                    used += 1
            wires[atom] = 2 * slot  # only now, so that an atom cannot support itself
            slot += 1
        segments[segment, 1] = slot
    return code[:used], segments[: segment + 1], wires, slots


@jit
def _pass(code: Ids, at: int, values: Words, first: int, end: int) -> bool:
    """Evaluate the gates of a segment once. Returns whether any value changed."""
    zero, changed = np.uint64(0), np.uint64(0)
    for slot in range(first, end):
        o0 = o1 = o2 = o3 = o4 = o5 = o6 = o7 = zero
        at += 1
        for _ in range(code[np.uint64(at - 1)]):
            a0 = a1 = a2 = a3 = a4 = a5 = a6 = a7 = ~zero
            at += 1
            for _ in range(code[np.uint64(at - 1)]):
                # Unsigned indices spare Numba the check for negative ones.
                wire = code[np.uint64(at)]
                at += 1
                flip, i = np.uint64(-(wire & 1)), np.uint32(wire >> 1) * np.uint32(WORDS)
                a0 &= values[i] ^ flip
                a1 &= values[i + np.uint32(1)] ^ flip
                a2 &= values[i + np.uint32(2)] ^ flip
                a3 &= values[i + np.uint32(3)] ^ flip
                a4 &= values[i + np.uint32(4)] ^ flip
                a5 &= values[i + np.uint32(5)] ^ flip
                a6 &= values[i + np.uint32(6)] ^ flip
                a7 &= values[i + np.uint32(7)] ^ flip
            o0, o1, o2, o3 = o0 | a0, o1 | a1, o2 | a2, o3 | a3
            o4, o5, o6, o7 = o4 | a4, o5 | a5, o6 | a6, o7 | a7
        result = (o0, o1, o2, o3, o4, o5, o6, o7)
        for word in range(WORDS):
            changed |= values[np.uint64(slot * WORDS + word)] ^ result[word]
            values[np.uint64(slot * WORDS + word)] = result[word]
    return bool(changed != zero)


@jit
def _run(
    code: Ids,
    segments: Longs,
    values: Words,
    slots: Ids,
    outputs: Ids,
    offsets: tuple[Longs, Longs],
    ids: tuple[Ids, Ids],
) -> Words:
    """The outputs' bits, by word of 64 states and by output."""
    count = len(offsets[0]) - 1
    bits = np.empty(((count + 63) // 64, len(outputs)), np.uint64)
    for base in range(0, count, LANES):
        lanes = min(LANES, count - base)
        values[: segments[0, 1] * WORDS] = 0
        for part in range(2):
            ends, given = offsets[part], ids[part]
            for lane in range(lanes):
                bit = np.uint64(1) << np.uint64(lane & 63)
                for k in range(ends[base + lane], ends[base + lane + 1]):
                    slot = slots[np.uint32(given[np.uint64(k)])]
                    values[np.uint64(slot * WORDS + (lane >> 6))] |= bit
        for segment in range(1, len(segments)):
            first, end, recursive = segments[segment, 0], segments[segment, 1], segments[segment, 3]
            if recursive:
                values[first * WORDS : end * WORDS] = 0
            while _pass(code, segments[segment, 2], values, first, end) and recursive:
                pass
        for output in range(len(outputs)):
            wire = outputs[output]
            for word in range((lanes + 63) // 64):
                value = values[np.uint64((wire >> 1) * WORDS + word)] ^ np.uint64(-(wire & 1))
                bits[base // 64 + word, output] = value
    if count % 64:
        for output in range(len(outputs)):
            bits[-1, output] &= (np.uint64(1) << np.uint64(count % 64)) - np.uint64(1)
    return bits


@jit
def _rows(bits: Words, start: int, ids: Ids, count: int) -> tuple[Longs, Ids]:
    """For each state, the ids of the outputs from `start` on whose bit is set."""
    one = np.uint64(1)
    offsets = np.zeros(64 * len(bits) + 2, np.int64)
    for word in range(len(bits)):
        sizes = offsets[64 * word + 2 :]
        for value in bits[word, start : start + len(ids)]:
            while value:
                sizes[trailing_zeros(value)] += 1
                value &= value - one
    for lane in range(count):
        offsets[lane + 2] += offsets[lane + 1]
    found = np.empty(offsets[count + 1], np.int32)
    for word in range(len(bits)):
        cursors = offsets[64 * word + 1 :]
        for output in range(len(ids)):
            value = bits[word, start + output]
            while value:
                lane = trailing_zeros(value)
                found[np.uint64(cursors[lane])] = ids[output]
                cursors[lane] += 1
                value &= value - one
    return offsets[: count + 1], found
