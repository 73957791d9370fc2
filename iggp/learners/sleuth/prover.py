"""Proves a body for 64 examples at a time, by backtracking through the tries."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from iggp.learners.sleuth.bits import NONE, Instances, Ints, Masks, kernel
from iggp.learners.sleuth.clauses import ANY, EQUALS, Body, Clause, Lit, constant, next_variable
from iggp.learners.sleuth.knowledge import Knowledge
from iggp.learners.sleuth.trie import BITS, HEADER, WILDCARD

# An instruction is (operation, a, b). Constants sit in registers, after the variables.
_TEST, _TEST_NOT, _ENTER, _MATCH, _SKIP, _CHOOSE, _SAME, _DIFFERENT, _COPY = range(9)
_COVER, _FIRST, _LIST = range(3)
MAX_STEPS = 30_000_000  # for one call; a body that needs more is given up
CALL_STEPS = 12_000  # what the Python around a kernel call costs, in kernel steps


class TooCostlyError(Exception):
    """A body that takes too long to prove."""


class Solutions(NamedTuple):
    """A row for each way to prove a body."""

    source: Ints  # the row of the instances that it proves
    values: Ints  # of the variables
    masks: Masks
    done: int  # the instances' rows before this one are complete


@kernel
def _run(
    nodes: Ints,
    bits: Masks,
    slots: Ints,
    values: Ints,
    first_value: Ints,
    code: Ints,
    initial: Ints,
    atoms: Ints,
    atom: Ints,
    words: Ints,
    masks: Masks,
    mode: int,
    limit: int,
) -> tuple[Masks, Ints, Ints, int, int]:
    registers = initial.copy()
    out = np.zeros(limit if mode == _LIST else len(masks), np.uint64)
    source = np.empty(limit, np.int32)
    found = np.empty((limit, len(registers)), np.int32)
    choices = np.empty((len(code) + 1, 3), np.int64)  # instruction, node, next slot
    saved = np.empty(len(code) + 1, np.uint64)
    steps = listed = 0
    for row in range(len(masks)):
        for k in range(atoms.shape[1]):
            registers[k] = atoms[atom[row], k]
        word, mask, proved = words[row], masks[row], NONE
        at = top = node = 0
        before = listed
        while True:
            steps += 1
            if mask and at == len(code):
                if mode == _LIST:
                    if listed == limit:
                        end = before if row else listed  # part of one row is better than nothing
                        return out[:end], source[:end], found[:end], row, steps
                    out[listed], source[listed] = mask, row
                    for k in range(len(registers)):
                        found[listed, k] = registers[k]
                    listed += 1
                else:
                    proved |= mask
                    out[row] = proved
                    if mode == _FIRST:
                        return out, source, found, len(masks), steps
                    if proved == masks[row]:
                        break
                mask = NONE
            elif mask:
                operation, a, b = code[at, 0], code[at, 1], code[at, 2]
                at += 1
                if operation <= _TEST_NOT:
                    node = a
                    for k in range(at, at + b):
                        if code[k, 0] == _SKIP:
                            node = nodes[node + WILDCARD]
                        else:
                            node = nodes[node + slots[code[k, 2], registers[code[k, 1]]]]
                        if not node:
                            break
                    at += b
                    holds = bits[word, nodes[node + BITS]]
                    mask &= holds if operation == _TEST else ~holds
                elif operation == _ENTER:
                    node = a
                elif operation <= _SKIP:
                    node = nodes[
                        node + (WILDCARD if operation == _SKIP else slots[b, registers[a]])
                    ]
                    mask &= bits[word, nodes[node + BITS]]
                elif operation == _CHOOSE:
                    choices[top, 0], choices[top, 1], choices[top, 2] = at - 1, node, 0
                    saved[top] = mask
                    top += 1
                    mask = NONE
                elif operation == _COPY:
                    registers[a] = registers[b]
                elif (registers[a] == registers[b]) != (operation == _SAME):
                    mask = NONE
            elif top:
                if steps > MAX_STEPS:
                    end = before if row else listed
                    return out[:end], source[:end], found[:end], row, steps
                at, parent, slot = choices[top - 1, 0], choices[top - 1, 1], choices[top - 1, 2]
                first = first_value[code[at, 2]]
                width = first_value[code[at, 2] + 1] - first
                unproved = saved[top - 1] & ~proved
                while unproved and not mask and slot < width:
                    node = nodes[parent + HEADER + slot]
                    mask = unproved & bits[word, nodes[node + BITS]]
                    slot += 1
                steps += (slot - choices[top - 1, 2]) // 4
                if mask:
                    registers[code[at, 1]] = values[first + slot - 1]
                    choices[top - 1, 2] = slot
                    at += 1
                else:
                    top -= 1
            else:
                break
    end = listed if mode == _LIST else len(masks)
    return out[:end], source[:listed], found[:listed], len(masks), steps


class Prover:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.steps = 0  # a clock that is the same on every machine
        self._compiled: dict[tuple[Body, int, int], tuple[Ints, Ints]] = {}

    def cover(self, body: Body, instances: Instances) -> Masks:
        """For each row, the examples in which the body holds."""
        return self._call(body, instances, _COVER).masks

    def covers_any(self, body: Body, instances: Instances) -> bool:
        return bool(self._call(body, instances, _FIRST).masks.any())

    def cover_clause(self, clause: Clause, instances: Instances) -> Masks:
        masks = self.cover(clause.body, instances)
        for exception in clause.exceptions:
            rows = masks.nonzero()[0]
            masks[rows] &= ~self.cover_clause(exception, instances.only(masks))
        return masks

    def solve(self, body: Body, instances: Instances, limit: int, wanted: int) -> Solutions:
        """Up to `limit` solutions, with the values of the first `wanted` variables."""
        source, values, masks, done = self._call(body, instances, _LIST, limit, wanted)
        return Solutions(source, values[:, :wanted], masks, done)

    def derive(self, body: Body, arity: int, limit: int) -> tuple[Instances, bool]:
        """The heads that a safe body derives, with repeats, and whether those are all."""
        examples = self.knowledge.examples
        words = np.arange(len(examples), dtype=np.int32)
        everywhere = Instances.of(np.zeros((len(words), 0), np.int32), words, examples)
        source, values, masks, done = self.solve(body, everywhere, limit, arity)
        return Instances.of(values, source, masks), done == len(words)

    def _call(
        self, body: Body, on: Instances, mode: int, limit: int = 0, wanted: int = 0
    ) -> Solutions:
        key = body, on.arity, wanted
        if key not in self._compiled:
            if len(self._compiled) > 50_000:
                self._compiled.clear()
            self._compiled[key] = self._compile(*key)
        index, (code, registers) = self.knowledge.index, self._compiled[key]
        masks, source, values, done, steps = _run(
            index.nodes,
            index.bits,
            index.slots,
            index.values,
            index.first_value,
            code,
            registers,
            on.atoms,
            on.atom,
            on.words,
            on.masks,
            mode,
            limit,
        )
        self.steps += steps + CALL_STEPS
        if mode != _LIST and done < len(on.masks):
            raise TooCostlyError
        return Solutions(source, values, masks, done)

    def _compile(self, body: Body, arity: int, wanted: int) -> tuple[Ints, Ints]:
        """Instructions and initial registers. Tests go first, then the narrowest choice."""
        knowledge, index = self.knowledge, self.knowledge.index
        uses = Counter([arg for lit in body for arg in lit.args])
        constants = [arg for arg in uses if arg < ANY]
        first = max(next_variable(body, arity), wanted)
        register = {arg: at for at, arg in enumerate(constants, first)}
        bound = {*range(arity), *constants}

        def skipped(lit: Lit, arg: int) -> bool:
            lone = arg >= wanted and uses[arg] == 1 and arg not in bound
            return arg == ANY or (lone and knowledge.complete[lit.relation])

        def branching(lit: Lit) -> float:
            free = [arg for arg in lit.args if arg not in bound and arg != ANY]
            if not lit.binds:
                return -1.0 if len(free) <= lit.positive else np.inf
            if all(skipped(lit, arg) for arg in free):
                return 0.0
            relation = knowledge.relations[lit.relation]
            # A word's 64 examples between them hold many more facts than one does.
            size = min(len(relation.facts), 8 * knowledge.density[lit.relation])
            for arg, width in zip(lit.args, relation.widths, strict=True):
                size /= width if arg in bound else 1
            return size

        code: list[tuple[int, int, int]] = []
        waiting = list(body)
        while waiting:
            lit = min(waiting, key=branching)
            waiting.remove(lit)
            if lit.relation == EQUALS:
                a, b = sorted(lit.args, key=bound.__contains__)
                operation = _COPY if a not in bound else _SAME if lit.positive else _DIFFERENT
                code.append((operation, register.get(a, a), register.get(b, b)))
                bound.add(a)
                continue
            path = []
            for column, arg in enumerate(lit.args, int(index.first_column[lit.relation])):
                operation = _MATCH if arg in bound else _SKIP if skipped(lit, arg) else _CHOOSE
                path.append((operation, register.get(arg, arg), column))
                if operation == _CHOOSE:
                    bound.add(arg)
            while path and path[-1][0] == _SKIP:
                path.pop()
            chooses = any(step[0] == _CHOOSE for step in path)
            operation = _ENTER if chooses else _TEST if lit.positive else _TEST_NOT
            code += [(operation, index.root[lit.relation], len(path)), *path]
        registers = [0] * first + [constant(arg) for arg in constants]
        return np.array(code, np.int32).reshape(-1, 3), np.array(registers, np.int32)
