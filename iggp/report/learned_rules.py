"""An ASP hypothesis as rules with only what GDL has: atoms, negation and `distinct`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

from iggp.errors import InputError
from iggp.logic.asp_text import AspRule, read_asp, read_part, split, words
from iggp.logic.asp_text import variables as named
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
from iggp.report.arithmetic import Arithmetic
from iggp.tasks.task import Schema

ANONYMOUS = Var("_")
_COMPARISON = re.compile(r"(not )?(\S+) (!=|[<>]?=|[<>]) (\S+|#count \{ ([^;{}]*): ([^;{}]*) \})")
_INTERVAL = re.compile(r"\((\w+)\.\.(\w+)\)")


def plain_rules(source: str, schema: Schema) -> list[Rule]:
    """Raises `InputError` for sums and other operators, choices and constraints."""
    program = read_asp(source)
    if program.constants:
        raise InputError("GDL export cannot write #const")
    arithmetic, rules = Arithmetic(schema, program), []
    try:
        for rule in program.rules:
            place = f"line {rule.line}: "
            rules.append(_Reader(rule, arithmetic).rule())
        place = ""
        return list(map(_without_equations, arithmetic.completed(rules)))
    except InputError as error:
        raise InputError(f"{place}GDL export cannot write {str(error)[:120]}") from None


class _Reader:
    def __init__(self, rule: AspRule, arithmetic: Arithmetic) -> None:
        self._rule, self._arithmetic = rule, arithmetic
        self._variables: dict[object, Var] = {}
        self._anonymous: Iterator[int] = count()

    def rule(self) -> Rule:
        head = self._rule.head
        if not head.binds or head.predicate == DISTINCT:
            raise InputError("a constraint" if head.text == "#false" else head.text)
        atom = self._atom(head.text, True)
        return Rule(atom, self._body(part.text for part in self._rule.body), self._rule.line)

    def _body(self, texts: Iterable[str]) -> tuple[Literal, ...]:
        return tuple(x for text in texts if text != "#true" for x in self._literals(text))

    def _literals(self, text: str) -> list[Literal]:
        if not (found := _COMPARISON.fullmatch(text)):
            rest = text.removeprefix("not ")
            return [Literal(self._atom(rest, rest == text), rest == text)]
        negated, first, relation, second, counted, condition = found.groups()
        left, before = self._term(first, True), []
        if (span := _INTERVAL.fullmatch(second)) and relation == "=" and not negated:
            low, high = (self._term(bound, True) for bound in span.groups())
            return self._arithmetic.between(low, left, high)
        if condition:
            right: Term = self._variable(next(self._anonymous), "Total")
            before = [self._count(right, counted, condition)]
        else:
            right = self._term(second, True)
        positive = (relation in ("!=", "<", ">")) != bool(negated)
        if relation in ("=", "!="):
            return [*before, Literal(("distinct", left, right), positive)]
        low, high = (left, right) if relation in ("<", ">=") else (right, left)
        return [*before, self._arithmetic.less(low, high, positive=positive)]

    def _count(self, total: Term, counted: str, condition: str) -> Literal:
        terms = [self._term(term, True) for term in split(counted, ",") if term]
        if any(isinstance(term, tuple) for term in terms):
            raise InputError(f"a count of {counted}")
        parts = self._rule.head, *self._rule.body
        outside = set(words(" ".join(part.text.split("#count")[0] for part in parts)))
        shared = [word for word in dict.fromkeys(named(condition)) if word in outside]
        group = [self._term(word, True) for word in shared]
        own = [t for t in dict.fromkeys(terms) if isinstance(t, Var) and t not in group]
        context = self._body(part.text for part in self._rule.body if part.binds)
        literals = self._body(map(str.strip, split(condition, ",")))
        return self._arithmetic.count(total, own, literals, group, context)

    def _atom(self, text: str, positive: bool) -> Atom:
        part = read_part(text)
        if not part.binds:
            raise InputError(text)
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


def _without_equations(rule: Rule) -> Rule:
    """In ASP `X = t` can bind X. In GDL it only tests, so X is replaced."""
    for literal in rule.body:
        if predicate(literal.atom) == DISTINCT and not literal.positive:
            for one, other in literal.atom[1:], literal.atom[:0:-1]:
                if isinstance(one, Var) and one not in variables(other):
                    rest = replace(rule, body=tuple(x for x in rule.body if x is not literal))
                    return _without_equations(substitute_rule(rest, {one: other}))
    return rule
