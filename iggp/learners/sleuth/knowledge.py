"""The background knowledge of a task: its relations, given or invented, and their index."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from iggp.learners.sleuth import trie
from iggp.learners.sleuth.bits import ALL, Ints, Masks
from iggp.learners.sleuth.clauses import Clause
from iggp.learners.sleuth.sorts import Sorts
from iggp.logic.terms import DISTINCT, Atom, Predicate, Term, predicate
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.task import Examples, Schema

MAX_ARITY = 12
MAX_CHOICE = 1000
MAX_PATHS = 600_000  # a larger trie gets fewer wildcards
WIDE_STATIC_BITS = 2.0  # such a relation has many patterns, so some fit by luck

# `domain` relations serve to list atoms and appear in no rule.
Kind = Literal["given", "invented", "target", "domain"]


@dataclass(frozen=True, eq=False)
class Relation:
    name: str
    types: tuple[int, ...]
    facts: Ints  # a row of constants for each
    bits: Masks | None = None  # each fact's examples, unless it is static
    kind: Kind = "given"
    definition: tuple[Clause, ...] = ()  # of an invented relation
    surcharge: float = 0.0  # in bits, for each use
    charges: Mapping[Hashable, float] = field(default_factory=dict)  # once a program: see `Price`
    template: str = ""  # ASP in place of a definition, to be filled with its name and its parts'
    parts: tuple[int, ...] = ()

    @cached_property
    def domains(self) -> list[Ints]:
        return [np.unique(column) for column in self.facts.T]

    @cached_property
    def widths(self) -> list[int]:
        return [len(domain) for domain in self.domains]

    @property
    def widest_choice(self) -> int:
        """A column with more values than this is not tried with constants."""
        if self.bits is not None:
            return MAX_CHOICE
        if len(self.types) > 2:
            return 16
        # In a one-to-one relation a constant only names another constant.
        return 0 if min(self.widths) == len(self.facts) or self.kind != "given" else 40


class Knowledge:
    def __init__(self, schema: Schema, train: Examples, rng: np.random.Generator) -> None:
        self.schema = schema
        self.sorts = Sorts(schema, train)
        facts = (*schema.statics, *train.facts.atoms)
        terms = [term for members in schema.types.members.values() for term in members]
        terms += [term for atom in facts for term in atom[1:]]
        terms += [term for of in train.atoms.domains.values() for column in of for term in column]
        self.constants: list[Term] = list(dict.fromkeys(terms))
        self.numbers = {term: number for number, term in enumerate(self.constants)}
        self._tallies: dict[int, int] = {}
        self.join_bits = self.sorts.join_bits

        self.size = len(train)
        self._position = _positions(train.positives, rng)
        self.examples = np.full(-(-self.size // 64), ALL)
        self.examples[-1] >>= np.uint64(-self.size % 64)

        self.relations: list[Relation] = []
        self.complete: list[bool] = []  # whether the trie has every wildcard
        self.density: list[float] = []  # facts in the mean example
        self._roots: list[int] = []
        self._nodes = [np.zeros(trie.HEADER, np.int32)]
        self._bits = [np.stack([np.zeros_like(self.examples), np.full_like(self.examples, ALL)])]
        for relation in self.relations_of(train.facts).values():
            self.add(relation)
        for key, rows in _by_predicate(schema.statics).items():
            if key[1] and key != DISTINCT:
                atoms = [schema.statics[row] for row in rows]
                table, extra = self.encode(atoms, key[1]), WIDE_STATIC_BITS * (key[1] > 2)
                self.add(Relation(key[0], self.sorts.signatures[key], table, surcharge=extra))

    def encode(self, atoms: Sequence[Atom], arity: int) -> Ints:
        numbers = [self.numbers[term] for atom in atoms for term in atom[1:]]
        return np.array(numbers, np.int32).reshape(len(atoms), arity)

    def tallies(self, counts: Iterable[int]) -> Ints:
        """Constants for these counts, apart from any of the game's that are spelled alike."""
        numbers = []
        for count in counts:
            if count not in self._tallies:
                self._tallies[count] = len(self.constants)
                self.constants.append(str(count))
            numbers.append(self._tallies[count])
        return np.array(numbers, np.int32)

    def relations_of(self, sets: AtomSets) -> dict[Predicate, Relation]:
        bits = np.zeros((len(sets.atoms), len(self.examples)), np.uint64)
        at = self._position[sets.rows]
        np.bitwise_or.at(bits, (sets.ids, at // 64), np.uint64(1) << (at % 64).astype(np.uint64))
        return {
            key: Relation(
                key[0],
                self.sorts.signatures[key],
                self.encode([sets.atoms[row] for row in rows], key[1]),
                bits[rows],
            )
            for key, rows in _by_predicate(sets.atoms).items()
        }

    def add(self, relation: Relation) -> int | None:
        """The relation's number, or None if it is empty or too large to index."""
        size, arity = relation.facts.shape
        if not size or arity > MAX_ARITY:
            return None
        slots = np.empty((size, arity), np.int32)
        for column, domain in enumerate(relation.domains):
            slots[:, column] = trie.HEADER + np.searchsorted(domain, relation.facts[:, column])
        widths = trie.HEADER + np.array([*relation.widths, 0], np.int32)
        bits = np.zeros((size, 0), np.uint64) if relation.bits is None else relation.bits
        paths = np.cumsum([size * math.comb(max(arity - 1, 0), k) for k in range(arity + 1)])
        origin, first_bits = sum(map(len, self._nodes)), sum(map(len, self._bits))
        for wildcards in (max(int((paths <= MAX_PATHS).sum()) - 1, 0), 0):
            nodes, rows = trie.build(slots, bits, widths, wildcards, origin, first_bits)
            if len(nodes):
                self.relations.append(relation)
                self.complete.append(wildcards >= arity - 1)
                self.density.append(nodes[trie.FANOUT] / 16)
                self._roots.append(origin)
                self._nodes.append(nodes)
                self._bits.append(rows.reshape(-1, len(self.examples)))
                self.__dict__.pop("index", None)
                return len(self.relations) - 1
        return None

    @cached_property
    def index(self) -> trie.Index:
        domains = [domain for relation in self.relations for domain in relation.domains]
        # One spare column, so that -1 can stand for a value that does not exist.
        slots = np.full((len(domains), len(self.constants) + 1), trie.MISSING, np.int32)
        for column, domain in enumerate(domains):
            slots[column, domain] = trie.HEADER + np.arange(len(domain))
        return trie.Index(
            np.concatenate(self._nodes),
            np.concatenate(self._bits).T.copy(),
            slots,
            np.concatenate([np.zeros(0, np.int32), *domains]),
            np.cumsum([0, *map(len, domains)], dtype=np.int32),
            np.array([of for relation in self.relations for of in relation.types], np.int32),
            self.sorts.coordinate,
            np.array(self._roots, np.int32),
            np.cumsum([0, *(len(relation.types) for relation in self.relations)], dtype=np.int32),
            np.array([relation.bits is not None for relation in self.relations], np.int32),
            np.array([relation.widest_choice for relation in self.relations], np.int32),
            np.array([relation.surcharge for relation in self.relations], np.float64),
        )


def _by_predicate(atoms: tuple[Atom, ...]) -> dict[Predicate, list[int]]:
    rows = defaultdict(list)
    for row, atom in enumerate(atoms):
        rows[predicate(atom)].append(row)
    return rows


def _positions(positives: AtomSets, rng: np.random.Generator) -> Ints:
    """A bit for each example. Where answers are few, equal ones share words, which saves rows."""
    answers: dict[tuple[int, ...], int] = {}
    kinds = np.array([answers.setdefault(tuple(ids), len(answers)) for ids in positives.id_lists()])
    order = rng.permutation(len(positives))
    if len(answers) <= 16:
        order = order[np.argsort(kinds[order], kind="stable")]
    return np.argsort(order).astype(np.int32)
