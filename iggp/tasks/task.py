"""What a task is."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from numpy.typing import ArrayLike

from iggp.logic.terms import Atom, Predicate, Term, predicate
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace

TARGETS = ("goal", "legal", "next", "terminal")
SPLITS = ("train", "validate", "test")


@dataclass(frozen=True)
class Types:
    """A game's types and the signatures of its flattened predicates."""

    members: Mapping[str, tuple[Term, ...]]  # in canonical order; a subtype's are included
    subtypes: tuple[tuple[str, str], ...]  # (subtype, supertype), without cycles
    signatures: Mapping[Predicate, tuple[str, ...]]

    def domains(self, of: Predicate) -> tuple[tuple[Term, ...], ...]:
        return tuple(self.members[name] for name in self.signatures[of])

    def is_subtype(self, narrow: str, wide: str) -> bool:
        """Reflexive and transitive."""
        return narrow == wide or any(
            self.is_subtype(above, wide) for below, above in self.subtypes if below == narrow
        )


@dataclass(frozen=True)
class Schema:
    """All of a task but its examples. Each target, input and static predicate has a signature."""

    game: str
    target: str
    types: Types
    targets: tuple[Predicate, ...]  # the predicates to learn
    inputs: tuple[Predicate, ...]  # those of an example's facts: `true...` and `does...`
    statics: tuple[Atom, ...]

    @property
    def name(self) -> str:
        return f"{self.game}/{self.target}"

    @cached_property
    def static_predicates(self) -> tuple[Predicate, ...]:
        return tuple(dict.fromkeys(map(predicate, self.statics)))


@dataclass(frozen=True)
class Examples:
    """One split. Example `i` has the facts `facts[i]`, E+ `positives[i]`, and E- all other `atoms`.

    The atoms belong to the split because a published task's splits need not list the same ones.
    """

    atoms: AtomSpace
    facts: AtomSets
    positives: AtomSets

    def __len__(self) -> int:
        return len(self.facts)

    @property
    def p(self) -> int:
        return len(self.positives.ids)

    @property
    def n(self) -> int:
        return len(self) * self.atoms.count - self.p

    @property
    def constant(self) -> bool:
        """Whether every example has the same answer, which may be none."""
        return self.p == len(self) * len(self.positives.atoms)

    def take(self, rows: ArrayLike) -> "Examples":
        return Examples(self.atoms, self.facts.take(rows), self.positives.take(rows))


@dataclass(frozen=True)
class Task:
    schema: Schema
    splits: Mapping[str, Examples]

    @property
    def name(self) -> str:
        return self.schema.name
