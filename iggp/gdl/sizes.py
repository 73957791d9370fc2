"""Rough sizes of relations and joins when every fluent and move may hold at once.

They only steer rewrites, so a bad guess costs time and never changes an answer.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import prod

from iggp.gdl.flow import Place, occurrences
from iggp.gdl.game import Game
from iggp.gdl.keywords import DOES, LEGAL, NEXT, TRUE
from iggp.logic.terms import Atom, Literal, Predicate, Rule, Var, predicate, variables

_MANY = 1000.0  # the values of a place that holds compound terms


@dataclass(frozen=True)
class Size:
    rows: float
    values: dict[Var, float]  # how many different ones each variable takes

    def projected(self, onto: Iterable[Var]) -> "Size":
        values = {variable: self.values[variable] for variable in onto}
        return Size(min(self.rows, prod(values.values())), values)


class Sizes:
    def __init__(self, game: Game) -> None:
        self._values = game.values
        self._rules: dict[Predicate, list[Rule]] = defaultdict(list)
        for rule in game.rules:
            self._rules[predicate(rule.head)].append(rule)
        self._rows: dict[Predicate, float] = {}
        self._atoms: dict[Atom, Size] = {}
        self._helpers: dict[str, tuple[float, list[float]]] = {}
        self._aliases: dict[str, tuple[Predicate, Sequence[int]]] = {}

    def define(self, helper: Atom, size: Size) -> None:
        """Record the size of a relation that a rewrite has introduced."""
        self._helpers[helper[0]] = size.rows, [size.values[variable] for variable in helper[1:]]

    def alias(self, name: str, relation: Predicate, places: Sequence[int]) -> None:
        """Record that a rewrite's relation is at most these places of one of the game's."""
        self._aliases[name] = relation, places

    def rows(self, relation: Predicate) -> float:
        # Callers before callees would recurse as deep as the rules do: settle callees first.
        todo = [relation]
        while todo:
            current = todo[-1]
            if current not in self._rows:
                anything = (current[0], *(Var(f"X{i}") for i in range(current[1])))
                self._rows[current] = prod(self._width(at) for at, _ in occurrences(anything))
                used = {predicate(a): 0 for rule in self._rules[current] for a in rule.atoms[1:]}
                todo += [other for other in used if other not in self._rows]
            elif todo.pop() not in (TRUE, DOES):
                derived = sum(
                    self.join(rule.body).projected(variables(rule.head)).rows if rule.body else 1
                    for rule in self._rules[current]
                )
                self._rows[current] = min(self._rows[current], derived)
        return self._rows[relation]

    def join(self, literals: Sequence[Literal]) -> Size:
        """As if the literals were independent."""
        rows = 1.0
        values: dict[Var, float] = {}
        for size in (self._of(literal.atom) for literal in literals if literal.binds):
            rows *= size.rows
            for variable, count in size.values.items():
                if variable in values:
                    rows /= max(count, values[variable])
                values[variable] = min(count, values.get(variable, count))
        return Size(max(rows, 1.0), values)

    def _of(self, atom: Atom) -> Size:
        if atom[0] in self._helpers:
            rows, counts = self._helpers[atom[0]]
            return Size(rows, dict(zip(atom[1:], counts, strict=True)))
        if atom[0] in self._aliases:
            (name, arity), places = self._aliases[atom[0]]
            given = dict(zip(places, atom[1:], strict=True))
            whole = (name, *(given.get(i, Var(f"_{i}")) for i in range(1, arity + 1)))
            return self._of(whole).projected(variables(atom))
        if atom not in self._atoms:
            leaves = [(at, term) for at, term in occurrences(atom) if not isinstance(term, tuple)]
            values = {term: self._width(at) for at, term in leaves if isinstance(term, Var)}
            rows = prod(values.values())
            nested = any(isinstance(term, tuple) for term in atom)
            if not nested and predicate(atom) not in (TRUE, DOES, NEXT, LEGAL):
                share = rows / prod(self._width(at) for at, _ in leaves)
                known = self._rows.get(predicate(atom))
                rows = share * (self.rows(predicate(atom)) if known is None else known)
            self._atoms[atom] = Size(max(rows, 1.0), values)
        return self._atoms[atom]

    def _width(self, place: Place) -> float:
        return max(1.0, sum(1.0 if isinstance(v, str) else _MANY for v in self._values[place]))
