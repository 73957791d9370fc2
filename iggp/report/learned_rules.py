"""An ASP hypothesis as rules with only what GDL has: atoms, negation and `distinct`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from iggp.errors import InputError
from iggp.logic.asp_text import AspRule, read_asp, read_part, split
from iggp.logic.symbols import is_encoded
from iggp.logic.terms import (
    DISTINCT,
    Atom,
    Literal,
    Rule,
    Term,
    Var,
    predicate,
    substitute_rule,
    variables,
)

ANONYMOUS = Var("_")


def plain_rules(source: str) -> list[Rule]:
    """Raises `InputError` for arithmetic, order, aggregates, choices and constraints."""
    program = read_asp(source)
    if program.constants:
        raise InputError("GDL has no #const")
    return [_without_equations(_Reader(rule).rule()) for rule in program.rules]


class _Reader:
    def __init__(self, rule: AspRule) -> None:
        self._rule = rule
        self._variables: dict[object, Var] = {}
        self._anonymous: Iterator[int] = count()

    def rule(self) -> Rule:
        head = self._rule.head
        if not head.binds or head.predicate == DISTINCT:
            raise self._beyond("a constraint" if head.text == "#false" else head.text)
        body = (self._literal(part.text) for part in self._rule.body if part.text != "#true")
        return Rule(self._atom(head.text, True), tuple(body), self._rule.line)

    def _literal(self, text: str) -> Literal:
        rest = text.removeprefix("not ")
        positive = rest == text
        if len(sides := split(rest.replace(" != ", " = "), " = ")) == 2:
            atom = ("distinct", *(self._term(side, True) for side in sides))
            return Literal(atom, positive == (" != " in rest))
        return Literal(self._atom(rest, positive), positive)

    def _atom(self, text: str, positive: bool) -> Atom:
        part = read_part(text)
        if not part.binds:
            raise self._beyond(text)
        return (part.name, *(self._term(argument, positive) for argument in part.arguments))

    def _term(self, text: str, positive: bool) -> Term:
        if text == "_":
            return self._variable(next(self._anonymous), "Any") if positive else ANONYMOUS
        if re.fullmatch(r"[_']*[A-Z][\w']*", text):
            return self._variable(text, re.sub(r"[_']", "", text).capitalize())
        if is_encoded(text):
            return text
        atom = self._atom(text, positive)
        return atom if len(atom) > 1 else str(atom[0])

    def _variable(self, key: object, stem: str) -> Var:
        """GDL ignores letter case, so `Ab` and `AB` need new names."""
        if key not in self._variables:
            names = (Var(f"{stem}{number if number > 1 else ''}") for number in count(1))
            self._variables[key] = next(v for v in names if v not in self._variables.values())
        return self._variables[key]

    def _beyond(self, what: str) -> InputError:
        return InputError(f"line {self._rule.line}: GDL cannot say {what[:80]}")


def _without_equations(rule: Rule) -> Rule:
    """In ASP `X = t` can bind X. In GDL it only tests, so X is replaced."""
    for literal in rule.body:
        if predicate(literal.atom) == DISTINCT and not literal.positive:
            for one, other in literal.atom[1:], literal.atom[:0:-1]:
                if isinstance(one, Var) and one not in variables(other):
                    rest = replace(rule, body=tuple(x for x in rule.body if x is not literal))
                    return _without_equations(substitute_rule(rest, {one: other}))
    return rule
