"""Sleuth's working form of rules: numbers for relations, variables and constants.

The head's arguments are always the variables `0..arity-1`; a constant in the head is an equality
in the body. So a rule's exceptions can share its head, and no head needs to be stored.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

EQUALS = -1  # in place of a relation
ANY = -1  # in a negated literal: for no value at all


def constant(number: int) -> int:
    """The argument for the constant with this number, and the other way round."""
    return -2 - number


class Lit(NamedTuple):
    relation: int
    positive: bool
    args: tuple[int, ...]  # a variable from 0 up, `ANY` or a `constant`

    @property
    def binds(self) -> bool:
        return self.positive and self.relation != EQUALS


Body = tuple[Lit, ...]


class Clause(NamedTuple):
    """Holds where its body does and none of its exceptions."""

    body: Body
    exceptions: tuple["Clause", ...] = ()

    def literals(self) -> Iterator[Lit]:
        yield from self.body
        for exception in self.exceptions:
            yield from exception.literals()


def variables(body: Iterable[Lit]) -> set[int]:
    return {arg for lit in body for arg in lit.args if arg >= 0}


def next_variable(body: Body, arity: int) -> int:
    return max(arity, max(variables(body), default=-1) + 1)


def is_safe(body: Body, arity: int) -> bool:
    bound = variables(lit for lit in body if lit.binds)
    return all(variable < arity or variable in bound for variable in variables(body))


def rename(body: Iterable[Lit], names: Mapping[int, int]) -> Body:
    return tuple([Lit(r, sign, tuple([names.get(a, a) for a in args])) for r, sign, args in body])


def normal(body: Body, arity: int) -> Body:
    """The same body with its equalities solved, and in an order that most variants share."""
    for at, (relation, positive, args) in enumerate(body):
        if relation == EQUALS and positive and (max(args) >= arity or args[0] == args[1]):
            return normal(rename(body[:at] + body[at + 1 :], {max(args): min(args)}), arity)
    ordered = sorted(
        dict.fromkeys(body),
        key=lambda lit: (not lit.binds, lit.relation, [min(arg, arity) for arg in lit.args]),
    )
    local = dict.fromkeys(arg for lit in ordered for arg in lit.args if arg >= arity)
    return rename(ordered, {old: new for new, old in enumerate(local, arity)})
