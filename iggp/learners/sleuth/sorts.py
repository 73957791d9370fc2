"""Finer types than the declared ones, which say what it costs to join two columns.

Each declared type is a sort, and so is each column of a fluent or move. Rules seldom compare a
cell's row with its column, or a clock with a score, even where both are declared as numbers.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from iggp.learners.sleuth.bits import Flags, Floats
from iggp.logic.terms import Predicate, Term, predicate
from iggp.tasks.task import Examples, Schema

UNRELATED_BITS = 3.0  # for declared types that only share constants
TRANSPOSED_BITS = 5.0  # for two columns of one fluent
UNLIKE_BITS = 3.0  # for columns that take rather different values


@dataclass(frozen=True)
class _Sort:
    type: str
    values: frozenset[Term]
    owner: Predicate | None = None


def fluent_of(target: Predicate) -> Predicate | None:
    """The `true` predicate that goes with a `next` predicate."""
    name, arity = target
    return (f"true{name[4:]}", arity) if name.partition("_")[0] == "next" else None


def _ordered_sets(schema: Schema) -> list[set[Term]]:
    """The constants of each binary static relation that chains them."""
    pairs = defaultdict(list)
    for atom in schema.statics:
        if len(atom) == 3:
            pairs[atom[0]].append(atom[1:])
    sides = [({a for a, _ in of}, {b for _, b in of}) for of in pairs.values()]
    return [left | right for left, right in sides if left & right]


class Sorts:
    def __init__(self, schema: Schema, train: Examples) -> None:
        types = schema.types
        sorts = [_Sort(name, frozenset(members)) for name, members in types.members.items()]
        declared = {name: number for number, name in enumerate(types.members)}
        self.signatures = {
            key: tuple(declared[name] for name in names) for key, names in types.signatures.items()
        }
        seen: dict[Predicate, list[set[Term]]] = {}
        for atom in (*train.facts.atoms, *train.positives.atoms):
            columns = seen.setdefault(predicate(atom), [set() for _ in atom[1:]])
            for column, term in zip(columns, atom[1:], strict=True):
                column.add(term)
        for key, columns in seen.items():
            fluent = fluent_of(key)
            if fluent and fluent in seen and types.signatures[fluent] == types.signatures[key]:
                self.signatures[key] = self.signatures[fluent]
                continue
            self.signatures[key] = tuple(range(len(sorts), len(sorts) + key[1]))
            # A move's columns, such as where from and where to, are often compared.
            owner = key if key[0].partition("_")[0] == "true" else None
            for name, values in zip(types.signatures[key], columns, strict=True):
                sorts.append(_Sort(name, frozenset(values), owner))

        self.tally = len(sorts)  # the sort of counts
        sorts.append(_Sort("", frozenset(map(str, range(16)))))
        declared[""] = len(declared)
        self.type_names = [sort.type for sort in sorts]
        self.sizes = [len(sort.values) for sort in sorts]
        # A variable takes the sort of least rank among its columns.
        self.ranks = [(sort.owner is None, len(sort.values)) for sort in sorts]
        between = np.full((len(declared), len(declared)), np.inf)
        between[-1, -1] = 0.0
        for a, one in enumerate(types.members):
            for b, other in enumerate(types.members):
                shared = len(sorts[a].values & sorts[b].values)
                if shared and 2 * shared >= min(self.sizes[a], self.sizes[b]):
                    related = types.is_subtype(one, other) or types.is_subtype(other, one)
                    between[a, b] = 0.0 if related else UNRELATED_BITS
        bases = [declared[sort.type] for sort in sorts]
        self.join_bits: Floats = between[np.ix_(bases, bases)]
        self.coordinate: Flags = np.zeros(len(sorts), np.bool_)
        ordered = _ordered_sets(schema)
        for key in seen:
            wide = [n for n in self.signatures[key] if self.sizes[n] > 2]
            for a, b in permutations(wide, 2):
                pair = sorts[a].values, sorts[b].values
                alike = 2 * len(pair[0] & pair[1]) >= max(map(len, pair))
                numeric = all(any(values <= chain for chain in ordered) for values in pair)
                self.coordinate[a] |= alike or numeric
        owned = [(number, sort) for number, sort in enumerate(sorts) if sort.owner]
        for a, first in owned:
            for b, second in owned:
                if a != b and first.owner == second.owner:
                    self.join_bits[a, b] += TRANSPOSED_BITS
                elif 2 * len(first.values & second.values) < len(first.values | second.values):
                    self.join_bits[a, b] += UNLIKE_BITS
