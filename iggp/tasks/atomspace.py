"""The atoms that a task asks about, kept implicit."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

from iggp.logic.terms import Atom, Predicate, Term, order, predicate


@dataclass(frozen=True)
class AtomSpace:
    """For each target predicate, the product of its arguments' domains.

    Some published files list atoms that form no product. Such a predicate is in `listed` too,
    and only its listed atoms count.
    """

    domains: Mapping[Predicate, tuple[tuple[Term, ...], ...]]
    listed: Mapping[Predicate, tuple[Atom, ...]] = field(default_factory=dict)

    @staticmethod
    def of(atoms: Iterable[Atom]) -> "AtomSpace":
        groups: dict[Predicate, set[Atom]] = defaultdict(set)
        for atom in atoms:
            groups[predicate(atom)].add(atom)
        domains, listed = {}, {}
        for target, group in sorted(groups.items()):
            columns = list(zip(*group, strict=True))[1:]
            domains[target] = tuple(tuple(sorted(set(column), key=order)) for column in columns)
            if math.prod(map(len, domains[target])) != len(group):
                listed[target] = tuple(sorted(group, key=order))
        return AtomSpace(domains, listed)

    def count_of(self, target: Predicate) -> int:
        if target in self.listed:
            return len(self.listed[target])
        return math.prod(map(len, self.domains[target]))

    @property
    def count(self) -> int:
        """Not `len`, because it can pass 2**63."""
        return sum(map(self.count_of, self.domains))

    def atoms_of(self, target: Predicate) -> Iterator[Atom]:
        if target in self.listed:
            return iter(self.listed[target])
        return product([target[0]], *self.domains[target])

    def __iter__(self) -> Iterator[Atom]:
        """There can be billions: see `count` first."""
        for target in self.domains:
            yield from self.atoms_of(target)

    def __contains__(self, atom: Atom) -> bool:
        target = predicate(atom)
        if target in self.listed:
            return atom in self._listed
        domains = self._domains.get(target)
        return domains is not None and all(map(frozenset.__contains__, domains, atom[1:]))

    @cached_property
    def _domains(self) -> dict[Predicate, list[frozenset[Term]]]:
        return {target: list(map(frozenset, domains)) for target, domains in self.domains.items()}

    @cached_property
    def _listed(self) -> frozenset[Atom]:
        return frozenset(atom for atoms in self.listed.values() for atom in atoms)
