"""A ground normal program, read from clingo's aspif format and put in evaluation order."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from iggp.simulate.jit import Bools, Ids, Longs, jit

_SHOWN = re.compile(r"^4 \d+ (\S+) (?:0|1 (\d+))$", re.MULTILINE)


@dataclass(frozen=True)
class GroundProgram:
    """Atoms are numbered from 1, and a negative literal is the negated number.

    Atom 0 is true. The atoms of choice rules are the inputs, and have no rules here.
    """

    shown: dict[str, int]
    first_rule: Longs  # the rules of atom `a` are `first_rule[a]:first_rule[a + 1]`
    first_literal: Longs  # and the body of rule `r` likewise, in `literals`
    literals: Ids
    size: int  # bytes of aspif

    @staticmethod
    def read(aspif: bytes) -> "GroundProgram":
        rules = _rules(np.frombuffer(aspif, np.uint8))
        start = aspif.find(b"\n4 ")
        outputs = _SHOWN.findall(aspif[start:].decode()) if start >= 0 else []
        shown = {name: int(atom or 0) for name, atom in outputs}
        count = 1 + max(rules[-1], max(shown.values(), default=0))
        return GroundProgram(shown, *_by_head(*rules[:-1], count), len(aspif))

    def components(self, roots: Ids) -> tuple[Ids, Longs]:
        """The atoms that `roots` depend on, each after those it needs, and where each strongly
        connected component starts among them."""
        return _components(self.first_rule, self.first_literal, self.literals, roots)

    def negating_themselves(self) -> Bools:
        """For each atom, whether it has a negative literal that depends on the atom."""
        count = len(self.first_rule) - 1
        atoms, starts = self.components(np.arange(count, dtype=np.int32))
        component = np.empty(count, np.int64)
        component[atoms] = np.repeat(np.arange(len(starts) - 1), np.diff(starts))
        heads = np.repeat(np.arange(count), np.diff(self.first_literal[self.first_rule]))
        cyclic = (self.literals < 0) & (component[heads] == component[np.abs(self.literals)])
        return np.bincount(heads[cyclic], minlength=count) > 0


@jit
def _rules(text: NDArray[np.uint8]) -> tuple[Ids, Longs, Ids, int]:
    """From lines `1 CHOICE 1 HEAD 0 LENGTH LITERAL...`: heads, body starts, literals, last atom."""
    lines = spaces = 0
    for character in text:
        lines += character == 10
        spaces += character == 32
    heads, starts = np.zeros(lines + 1, np.int32), np.zeros(lines + 2, np.int64)
    literals = np.empty(spaces, np.int32)
    rules, used, last = 1, 0, 0  # rule 0 is the fact that makes atom 0 true
    field, number, sign, wanted = 0, 0, 1, False
    for character in text:
        if character > 47:
            number = 10 * number + character - 48 if field == 0 or wanted else 0
        elif character == 45:
            sign = -1
        else:
            if field == 0:
                wanted = number == 1
            elif field == 1:
                wanted = wanted and number == 0
            elif wanted and field == 3:
                heads[rules], last = number, max(last, number)
            elif wanted and field > 5:
                literals[used], last = sign * number, max(last, number)
                used += 1
            field, number, sign = field + 1, 0, 1
            if character == 10:
                rules += wanted
                starts[rules], field, wanted = used, 0, False
    return heads[:rules], starts[: rules + 1], literals[:used], last


@jit
def _by_head(heads: Ids, starts: Longs, literals: Ids, count: int) -> tuple[Longs, Longs, Ids]:
    first_rule = np.zeros(count + 2, np.int64)
    for head in heads:
        first_rule[head + 2] += 1
    for atom in range(count):
        first_rule[atom + 2] += first_rule[atom + 1]
    order = np.empty(len(heads), np.int64)
    for rule in range(len(heads)):
        order[first_rule[heads[rule] + 1]] = rule
        first_rule[heads[rule] + 1] += 1
    first_literal, sorted_literals = np.zeros(len(heads) + 1, np.int64), np.empty_like(literals)
    used = 0
    for place in range(len(order)):
        for k in range(starts[order[place]], starts[order[place] + 1]):
            sorted_literals[used] = literals[k]
            used += 1
        first_literal[place + 1] = used
    return first_rule[: count + 1], first_literal, sorted_literals


@jit
def _components(
    first_rule: Longs, first_literal: Longs, literals: Ids, roots: Ids
) -> tuple[Ids, Longs]:
    """Tarjan's algorithm, without recursion."""
    count = len(first_rule) - 1
    index, low = np.zeros(count, np.int64), np.zeros(count, np.int64)
    cursor = np.zeros(count, np.int64)
    path, open_atoms = np.empty(count, np.int32), np.empty(count, np.int32)
    atoms, starts = np.empty(count, np.int32), np.zeros(count + 1, np.int64)
    visited = opened = done = components = 0
    for root in roots:
        depth = 0 if index[root] else 1
        path[0] = root
        while depth:
            atom = path[depth - 1]
            if not index[atom]:
                visited += 1
                index[atom] = low[atom] = visited
                cursor[atom], open_atoms[opened] = first_literal[first_rule[atom]], atom
                opened += 1
            if cursor[atom] < first_literal[first_rule[atom + 1]]:
                needed = abs(literals[cursor[atom]])
                if index[needed]:
                    low[atom] = min(low[atom], low[needed])
                    cursor[atom] += 1
                else:
                    path[depth] = needed
                    depth += 1
                continue
            depth -= 1
            if low[atom] == index[atom]:
                while low[atom] <= count:
                    opened -= 1
                    atoms[done], low[open_atoms[opened]] = open_atoms[opened], count + 1
                    done += 1
                components += 1
                starts[components] = done
    return atoms[:done], starts[: components + 1]
