"""The one representation of terms and rules.

A constant is a string and a compound term a tuple `(functor, *arguments)`. An atom is always a
tuple, also without arguments. Symbols are held encoded (`iggp.logic.symbols`), so their text is
already valid ASP and Prolog.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, TypeAlias


@dataclass(frozen=True, slots=True)
class Var:
    name: str  # valid in ASP and Prolog


# The functor is a string and the rest are terms, which Python 3.11's tuple types cannot say.
Atom: TypeAlias = tuple[Any, ...]
Term: TypeAlias = str | Var | Atom
Predicate: TypeAlias = tuple[str, int]

DISTINCT: Predicate = ("distinct", 2)


@dataclass(frozen=True, slots=True)
class Literal:
    atom: Atom
    positive: bool = True

    @property
    def binds(self) -> bool:
        """Whether it gives its variables values, where negation and `distinct` only test them."""
        return self.positive and predicate(self.atom) != DISTINCT


@dataclass(frozen=True, slots=True)
class Rule:
    head: Atom
    body: tuple[Literal, ...] = ()
    line: int = field(default=0, compare=False)
    statement: int = field(default=0, compare=False)  # the same for the branches of an `or`

    @property
    def atoms(self) -> tuple[Atom, ...]:
        return (self.head, *(literal.atom for literal in self.body))


def predicate(atom: Atom) -> Predicate:
    return atom[0], len(atom) - 1


def variables(term: Term) -> Iterator[Var]:
    """From left to right, with repeats."""
    if isinstance(term, Var):
        yield term
    elif isinstance(term, tuple):
        for argument in term[1:]:
            if not isinstance(argument, str):
                yield from variables(argument)


def variables_in(literals: Iterable[Literal]) -> set[Var]:
    return {variable for literal in literals for variable in variables(literal.atom)}


def bound_by(literals: Iterable[Literal]) -> set[Var]:
    return variables_in(literal for literal in literals if literal.binds)


def substitute(atom: Atom, binding: Mapping[Var, Term]) -> Atom:
    return tuple(
        binding.get(part, part)
        if isinstance(part, Var)
        else substitute(part, binding)
        if isinstance(part, tuple)
        else part
        for part in atom
    )


def substitute_rule(rule: Rule, binding: Mapping[Var, Term]) -> Rule:
    body = tuple(Literal(substitute(lit.atom, binding), lit.positive) for lit in rule.body)
    return replace(rule, head=substitute(rule.head, binding), body=body)


def text(term: Term, comma: str = ",") -> str:
    """The term as both ASP and Prolog write it."""
    if isinstance(term, str):
        return term
    if isinstance(term, Var):
        return term.name
    if len(term) == 1:
        return str(term[0])
    arguments = [part if isinstance(part, str) else text(part, comma) for part in term[1:]]
    return f"{term[0]}({comma.join(arguments)})"


def literal_text(literal: Literal) -> str:
    """The literal in ASP."""
    atom = literal.atom
    if predicate(atom) == DISTINCT:
        return f"{text(atom[1])} {'!=' if literal.positive else '='} {text(atom[2])}"
    return text(atom) if literal.positive else f"not {text(atom)}"


def rule_text(rule: Rule) -> str:
    """The rule in ASP."""
    if not rule.body:
        return f"{text(rule.head)}."
    return f"{text(rule.head)} :- {', '.join(map(literal_text, rule.body))}."


def program_text(rules: Iterable[Rule]) -> str:
    return "".join(f"{rule_text(rule)}\n" for rule in rules)


@lru_cache(maxsize=1 << 16)
def _constant_order(name: str) -> str:
    return f"\3{name.zfill(10)}\1" if name.isdigit() else f"\4{name}\1"


def order(term: Term) -> str:
    """Sort key of the canonical order of ground terms: numbers by value, then names."""
    if isinstance(term, tuple):
        parts = [_constant_order(p) if isinstance(p, str) else order(p) for p in term[1:]]
        return f"\4{term[0]}\2{''.join(parts)}\1"
    return _constant_order(text(term))
