"""Flattening: `(true (cell 1 2 x))` becomes `true_cell(1,2,x)`, one level deep."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from iggp.gdl.flow import places_of
from iggp.gdl.game import Game
from iggp.logic.terms import (
    Atom,
    Literal,
    Predicate,
    Rule,
    Var,
    predicate,
    substitute_rule,
    variables,
)
from iggp.tasks.typ import FLATTENED, flat_name


class Flattener:
    def __init__(self, game: Game) -> None:
        self._game = game
        atoms = [atom for rule in game.rules for atom in rule.atoms]
        shapes = {(outer, shape) for outer in FLATTENED for shape in self.functions(outer)}
        shapes |= {(predicate(a), predicate(a[-1])) for a in atoms if _is_nested(a)}
        self._nested = {
            (flat_name(outer[0], name), outer[1] - 1 + arity): (outer, name)
            for outer, (name, arity) in shapes
        }
        own, flat = {atom[0] for atom in atoms}, {name for name, _ in self._nested}
        self._renamed = {}
        for name in sorted(own & flat):
            self._renamed[name] = name
            while self._renamed[name] in own:
                self._renamed[name] = f"own_{self._renamed[name]}"

    def functions(self, relation: Predicate) -> list[Predicate]:
        """Those that can build the relation's last argument, a fluent or a move."""
        return sorted(v for v in self._game.values[places_of(relation)[-1]] if isinstance(v, tuple))

    def atom(self, atom: Atom) -> Atom:
        if _is_nested(atom):
            return (flat_name(atom[0], atom[-1][0]), *atom[1:-1], *atom[-1][1:])
        return (self._renamed[atom[0]], *atom[1:]) if atom[0] in self._renamed else atom

    def nested(self, atom: Atom) -> Atom:
        """The inverse of `atom`."""
        if predicate(atom) in self._nested:
            (outer, arity), function = self._nested[predicate(atom)]
            return (outer, *atom[1:arity], (function, *atom[arity:]))
        original = next((old for old, new in self._renamed.items() if new == atom[0]), atom[0])
        return (original, *atom[1:])

    def rules(self, rules: Iterable[Rule]) -> list[Rule]:
        """Rules that derive the flattened atoms from the flattened facts."""
        flat: list[Rule] = []
        whole: set[Predicate] = set()  # relations that some body asks about any fluent or move
        for rule in chain.from_iterable(map(self._by_function, rules)):
            body = []
            for literal in rule.body:
                atom = literal.atom
                open_ended = predicate(atom) in FLATTENED and isinstance(atom[-1], Var)
                # What the head keeps as a variable is a constant: functions have their own rules.
                constant = literal.positive and _is_open(rule.head) and atom[-1] == rule.head[-1]
                if open_ended and not constant and self.functions(predicate(atom)):
                    whole.add(predicate(atom))
                    atom = (f"_any_{atom[0]}", *atom[1:])
                body.append(Literal(self.atom(atom), literal.positive))
            flat.append(replace(rule, head=self.atom(rule.head), body=tuple(body)))
        for name, arity in sorted(whole):
            first = [Var("Role")] * (arity - 1)
            for last in (Var("X"), *(_pattern(f, "X") for f in self.functions((name, arity)))):
                source = Literal(self.atom((name, *first, last)))
                flat.append(Rule((f"_any_{name}", *first, last), (source,)))
        return flat

    def _by_function(self, rule: Rule) -> Iterator[Rule]:
        """A head that is a variable fluent or move needs a rule for each function."""
        if not _is_open(rule.head):
            yield rule
            return
        relation, variable = predicate(rule.head), rule.head[-1]
        names = {other.name for atom in rule.atoms for other in variables(atom)}
        stem = variable.name
        while any(name.startswith(f"{stem}_") for name in names):
            stem += "_"
        for function in self.functions(relation):
            yield substitute_rule(rule, {variable: _pattern(function, f"{stem}_")})
        if any(isinstance(value, str) for value in self._game.values[places_of(relation)[-1]]):
            yield rule


def _is_nested(atom: Atom) -> bool:
    return isinstance(atom[-1], tuple) and predicate(atom) in FLATTENED


def _is_open(atom: Atom) -> bool:
    return isinstance(atom[-1], Var) and predicate(atom) in FLATTENED


def _pattern(function: Predicate, stem: str) -> Atom:
    return (function[0], *(Var(f"{stem}{i}") for i in range(1, function[1] + 1)))
