"""Shortens a body for as long as it covers no negative."""

from collections.abc import Iterator
from contextlib import suppress

from iggp.learners.sleuth.bits import Instances, count
from iggp.learners.sleuth.clauses import (
    ANY,
    EQUALS,
    Body,
    is_safe,
    next_variable,
    normal,
    rename,
    variables,
)
from iggp.learners.sleuth.cost import Costs
from iggp.learners.sleuth.prover import Prover, TooCostlyError


def generalise(
    prover: Prover, costs: Costs, body: Body, positives: Instances, negatives: Instances
) -> Body:
    arity = len(costs.head)
    covered = positives.only(prover.cover(body, positives))
    tried = {body}
    while True:
        bits = costs.bits(body)
        options = {normal(other, arity) for other in _variants(body, arity)} - tried
        priced = sorted((costs.bits(other), other) for other in options if is_safe(other, arity))
        for price, other in priced:
            tried.add(other)
            with suppress(TooCostlyError):
                if (
                    price < bits
                    and not prover.covers_any(other, negatives)
                    and count(prover.cover(other, covered)) == covered.size
                ):
                    body = other
                    break
        else:
            return body


def without(body: Body, at: int, arity: int) -> Body:
    """Less one literal, and the tests of variables that only it bound."""
    rest = body[:at] + body[at + 1 :]
    bound = variables(lit for lit in rest if lit.binds) | set(range(arity))
    return tuple(lit for lit in rest if variables([lit]) <= bound)


def relatives(body: Body, arity: int) -> list[Body]:
    """The bodies with one literal or one constant fewer."""
    fresh = next_variable(body, arity)
    constants = dict.fromkeys(arg for lit in body for arg in lit.args if arg < ANY)
    options = [without(body, at, arity) for at in range(len(body))]
    options += [rename(body, {arg: fresh}) for arg in constants]
    bodies = dict.fromkeys(normal(option, arity) for option in options)
    return [other for other in bodies if is_safe(other, arity)] or [()]


def _variants(body: Body, arity: int) -> Iterator[Body]:
    fresh = next_variable(body, arity)
    constants = {arg for lit in body for arg in lit.args if arg < ANY}
    for at, lit in enumerate(body):
        yield (rest := without(body, at, arity))
        if lit.relation == EQUALS:
            if lit.positive:
                yield rename(rest, {min(lit.args): max(lit.args)})
            continue
        for column, arg in enumerate(lit.args):
            others = [*range(fresh)] if arg < ANY else []
            for other in [*others, fresh] if lit.positive else others:
                args = (*lit.args[:column], other, *lit.args[column + 1 :])
                yield (*body[:at], lit._replace(args=args), *body[at + 1 :])
    for arg in constants:
        yield rename(body, {arg: fresh})
    for variable in range(arity, fresh):
        yield tuple(lit for lit in body if variable not in lit.args)
