"""The well-typed shapes of a rule, simplest first: Metagol's metarules and ILASP's candidates.

A fixed list cannot cover predicates of up to seven arguments, and every way of joining them is
too many. The types tell which joins can mean something.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from iggp.learners.outside.bias import Bias
from iggp.learners.outside.vocabulary import Relation

CONSTANT = -1  # as an argument; the others number the variables
# A shape's cost is 2 a body literal, and 1 for each constant, new variable and test.
_LITERAL = 2
_MAX_COST = 24
_NEGATED_ARITY = 3

Arguments = tuple[int, ...]


@dataclass(frozen=True)
class Form:
    """The predicates that can fill one place in a shape."""

    kinds: tuple[str, ...]
    fluent: bool
    test: bool  # negation and inequality bind nothing
    relations: tuple[Relation, ...]  # none for inequality
    fixed: tuple[bool, ...]  # the arguments that have one possible value, which costs nothing


@dataclass(frozen=True)
class Shape:
    head: Arguments
    body: tuple[tuple[int, Arguments], ...]  # with the number of each literal's form


def forms(bias: Bias) -> list[Form]:
    """In the order in which literals are best called: fluents, statics, tests."""
    groups: dict[tuple[tuple[str, ...], bool, bool], list[Relation]] = defaultdict(list)
    for relation in bias.body:
        groups[relation.kinds, relation.fluent, False].append(relation)
    groups.update({((k, k), False, True): [] for k, of in bias.members.items() if len(of) > 1})
    for relation in bias.body:
        if relation.fluent and len(relation.types) <= _NEGATED_ARITY:
            groups[relation.kinds, True, True].append(relation)
    return [Form(*key, tuple(of), _fixed(bias, key[0])) for key, of in groups.items()]


def _fixed(bias: Bias, kinds: tuple[str, ...]) -> tuple[bool, ...]:
    return tuple(len(bias.members[kind]) == 1 for kind in kinds)


def shapes(bias: Bias, head: Relation, of: list[Form], deadline: float) -> Iterator[Shape]:
    """There can be billions: take what you need."""
    for cost in range(_MAX_COST):
        for arguments, kinds, left in _head_arguments(head.kinds, _fixed(bias, head.kinds), cost):
            for body in _bodies(of, kinds, left, (0, ()), len(kinds)):
                if time.monotonic() > deadline:
                    return
                uses = [*arguments, *(a for _, literal in body for a in literal)]
                # A static that gives a value to nothing else says next to nothing.
                joined = (a for form, literal in body if not of[form].fluent for a in literal)
                if all(a == CONSTANT or uses.count(a) > 1 for a in joined):
                    yield Shape(arguments, body)


def _head_arguments(
    kinds: tuple[str, ...], fixed: tuple[bool, ...], budget: int
) -> Iterator[tuple[Arguments, tuple[str, ...], int]]:
    """With the kinds of the variables, and what is left of the budget."""
    if not kinds:
        yield (), (), budget
        return
    for arguments, variables, left in _head_arguments(kinds[:-1], fixed[:-1], budget):
        if not fixed[-1]:
            yield (*arguments, len(variables)), (*variables, kinds[-1]), left
        if left or fixed[-1]:
            yield (*arguments, CONSTANT), variables, left - (not fixed[-1])


def _bodies(
    of: list[Form],
    variables: tuple[str, ...],
    budget: int,
    previous: tuple[int, Arguments],
    fresh: int,
) -> Iterator[tuple[tuple[int, Arguments], ...]]:
    """Those of exactly this cost. The previous literal brought the variables from `fresh` on."""
    if not budget:
        yield ()
    for number, form in enumerate(of):
        for arguments, more, left in _arguments(form, 0, variables, budget - _LITERAL - form.test):
            if not form.relations and not _one_way(*arguments):
                continue
            old = [a for a in arguments if CONSTANT < a < len(variables)]
            literal = number, arguments
            # One order of the same literals is enough, and a static must join something.
            ordered = literal > previous or (number == previous[0] and _is_ground(arguments))
            if left != 1 and (ordered or max(old, default=-1) >= fresh) and (old or form.fluent):
                for rest in _bodies(of, more, left, literal, len(variables)):
                    yield literal, *rest


def _one_way(left: int, right: int) -> bool:
    """Inequality is symmetric."""
    return left != CONSTANT and (right == CONSTANT or left < right)


def _is_ground(arguments: Arguments) -> bool:
    return all(argument == CONSTANT for argument in arguments)


def _arguments(
    form: Form, at: int, variables: tuple[str, ...], budget: int, used: Arguments = ()
) -> Iterator[tuple[Arguments, tuple[str, ...], int]]:
    if budget < 0:
        return
    if at == len(form.kinds):
        yield used, variables, budget
        return
    kind = form.kinds[at]
    for variable, its_kind in enumerate(variables):
        if its_kind == kind and variable not in used:
            yield from _arguments(form, at + 1, variables, budget, (*used, variable))
    if not form.test and not form.fixed[at]:
        yield from _arguments(form, at + 1, (*variables, kind), budget - 1, (*used, len(variables)))
    yield from _arguments(form, at + 1, variables, budget - (not form.fixed[at]), (*used, CONSTANT))
