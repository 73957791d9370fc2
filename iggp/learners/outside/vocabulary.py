"""A task's predicates as the Prolog systems see them.

Every name gets a prefix, because `succ/2`, `between/3` or `number/1` would clash with Prolog's
and Aleph's own. A predicate that depends on the example takes the example as its first argument.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from iggp.logic.terms import Atom, Predicate, Term, order, text
from iggp.tasks.task import Schema

DIFFERENT = "neq"  # neq(A, B)
EQUAL = "eq"  # eq(A, constant)
EXAMPLE = "is_example"  # is_example(E)


def example_name(example: int) -> str:
    return f"ex__{example}"


@dataclass(frozen=True)
class Relation:
    predicate: Predicate
    name: str  # with its prefix
    fluent: bool  # does it depend on the example?
    types: tuple[str, ...]
    kinds: tuple[str, ...]

    @property
    def arity(self) -> int:
        """With the example."""
        return len(self.types) + self.fluent

    @property
    def negation(self) -> str:
        return f"not_{self.name}"

    def call(self, example: str, arguments: Iterable[Term], *, negated: bool = False) -> str:
        name = self.negation if negated else self.name
        return text((name, *[example] * self.fluent, *arguments))

    def fact(self, example: int, atom: Atom) -> str:
        return self.call(example_name(example), atom[1:])


class Vocabulary:
    """It depends on the schema alone, so a hypothesis is read back without the exported files.

    None of the systems knows subtypes. A *kind* is a set of types that subtyping connects.
    """

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        types = schema.types
        self.kind_of = {name: f"k_{name}" for name in types.members}
        for narrow, wide in types.subtypes:
            old, new = self.kind_of[narrow], self.kind_of[wide]
            self.kind_of = {t: new if kind == old else kind for t, kind in self.kind_of.items()}
        self._taken: set[str] = set()
        self.targets = {key: self._relation(key, True) for key in schema.targets}
        self.inputs = {key: self._relation(key, True) for key in schema.inputs}
        self.statics = {key: self._relation(key, False) for key in schema.static_predicates}

    @property
    def given(self) -> list[Relation]:
        return [*self.inputs.values(), *self.statics.values()]

    @cached_property
    def members(self) -> dict[str, list[Term]]:
        """Of each kind."""
        found: dict[str, set[Term]] = {}
        for name, members in self.schema.types.members.items():
            found.setdefault(self.kind_of[name], set()).update(members)
        return {kind: sorted(members, key=order) for kind, members in found.items()}

    @cached_property
    def constants(self) -> dict[tuple[str, Term], str]:
        """For each kind and member, a predicate that holds of that member alone."""
        return {
            (kind, member): self._unique(f"is_{kind[2:]}_{member if type(member) is str else i}")
            for kind, members in self.members.items()
            for i, member in enumerate(members)
        }

    @cached_property
    def differences(self) -> dict[str, str]:
        """For each type that has all the members of its kind, a predicate of the unequal pairs."""
        return {
            f"{DIFFERENT}_{self.kind_of[name]}": name
            for name, members in self.schema.types.members.items()
            if len(members) == len(self.members[self.kind_of[name]])
        }

    def _relation(self, key: Predicate, fluent: bool) -> Relation:
        types = self.schema.types.signatures[key]
        name = self._unique(f"{'e' if fluent else 'b'}_{key[0]}")
        return Relation(key, name, fluent, types, tuple(self.kind_of[t] for t in types))

    def _unique(self, name: str) -> str:
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name
