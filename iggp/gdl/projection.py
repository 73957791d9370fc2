"""Splitting rule bodies to project variables away, which shrinks the ground program.

p(X) :- a(X,Y), b(Y,Z), c(Z).    becomes    p(X) :- a(X,Y), _p0(Y).   _p0(Y) :- b(Y,Z), c(Z).
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import prod

from iggp.gdl.sizes import Sizes
from iggp.logic.terms import Atom, Literal, Rule, Var, bound_by, substitute, variables, variables_in

_WORTHWHILE = 200  # ground rules; smaller joins are left alone
_GAIN = 0.7
_LONGEST = 60  # literals; the search for a split is cubic in their number


@dataclass(frozen=True)
class _Split:
    cost: float
    inside: tuple[Literal, ...]
    guards: tuple[tuple[Literal, tuple[Var, ...]], ...]  # bind what `inside` only tests
    outside: tuple[Literal, ...]
    shared: tuple[Var, ...]


class Projector:
    def __init__(self, sizes: Sizes) -> None:
        self.rules: list[Rule] = []
        self._sizes = sizes
        self._helpers: dict[object, str] = {}

    def add(self, rule: Rule) -> None:
        """Append rules that derive the same atoms as this one."""
        while split := self._best_split(rule):
            guards = [self._helper(onto, [binder]) for binder, onto in split.guards]
            helper = self._helper(split.shared, [*guards, *split.inside])
            rule = replace(rule, body=(helper, *split.outside))
        self.rules.append(rule)

    def _helper(self, arguments: Sequence[Var], body: Sequence[Literal]) -> Literal:
        numbered = {v: Var(f"X{i}") for i, v in enumerate(_ordered(lit.atom for lit in body))}
        key = (
            tuple(numbered[variable] for variable in arguments),
            tuple((substitute(literal.atom, numbered), literal.positive) for literal in body),
        )
        new = key not in self._helpers
        head = (self._helpers.setdefault(key, f"_p{len(self._helpers)}"), *arguments)
        if new:
            self._sizes.define(head, self._sizes.join(body).projected(arguments))
            self.add(Rule(head, tuple(body)))
        return Literal(head)

    def _best_split(self, rule: Rule) -> _Split | None:
        if not 1 < len(rule.body) <= _LONGEST:
            return None
        whole = self._sizes.join(rule.body).rows
        if whole < _WORTHWHILE:
            return None
        kept = set(variables(rule.head))
        scopes = {literal: set(variables(literal.atom)) for literal in rule.body}
        splits = [
            split
            for variable in _ordered(literal.atom for literal in rule.body)
            if variable not in kept and (split := self._split(scopes, kept, variable))
        ]
        splits = [split for split in splits if split.cost < _GAIN * whole]
        # As in variable elimination, the smallest join goes first.
        return min(splits, key=self._inner_rows, default=None)

    def _inner_rows(self, split: _Split) -> float:
        rows = self._sizes.join(split.inside).rows
        for binder, onto in split.guards:
            rows *= self._sizes.join([binder]).projected(onto).rows
        return rows

    def _split(self, scopes: dict[Literal, set[Var]], kept: set[Var], gone: Var) -> _Split | None:
        scope = set[Var]().union(*(of for of in scopes.values() if gone in of))
        inside = tuple(literal for literal, of in scopes.items() if of and of <= scope)
        outside = tuple(literal for literal, of in scopes.items() if not (of and of <= scope))
        if not variables_in(outside):
            return None
        unbound = scope - bound_by(inside)
        guards = []
        while unbound:
            binders = (literal for literal in outside if literal.binds)
            binder = max(binders, key=lambda literal: len(scopes[literal] & unbound))
            guards.append((binder, tuple(v for v in _ordered([binder.atom]) if v in unbound)))
            unbound -= scopes[binder]
        needed = kept | variables_in(outside)
        shared = tuple(v for v in _ordered(literal.atom for literal in inside) if v in needed)
        split = _Split(0.0, inside, tuple(guards), outside, shared)
        inner, whole = self._inner_rows(split), self._sizes.join(list(scopes))
        remaining = whole.projected(needed).rows
        fan_out = inner / min(inner, prod(whole.values[variable] for variable in shared))
        return replace(split, cost=inner + min(remaining, whole.rows / fan_out))


def _ordered(atoms: Iterable[Atom]) -> list[Var]:
    return list(dict.fromkeys(variable for atom in atoms for variable in variables(atom)))
