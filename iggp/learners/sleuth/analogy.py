"""Clauses made from a known one: other rows of a table, a mirror image, another kind of move."""

from collections.abc import Iterator, Sequence

import numpy as np

from iggp.learners.sleuth.bits import Instances
from iggp.learners.sleuth.clauses import ANY, EQUALS, Body, constant, next_variable, normal, rename
from iggp.learners.sleuth.knowledge import Knowledge
from iggp.learners.sleuth.target import Target

MAX_VARIANTS = 200
MAX_VARIANT_WORDS = 4_000_000  # of coverage, for one body's variants


def variants(target: Target, body: Body, wanted: Instances) -> list[Body]:
    """The body with any constants that make it cover some of `wanted` and no listed negative."""
    arity = wanted.arity
    first = width = next_variable(body, arity)
    template = []
    for lit in body:
        args = list(lit.args)
        for column, arg in enumerate(args):
            if arg < ANY and lit.positive:
                args[column], width = width, width + 1
        template.append(lit._replace(args=tuple(args)))
    solutions = target.prover.solve(tuple(template), wanted.sample(1000, target.rng), 4000, width)
    if not len(solutions.masks):
        return []
    rows, inverse = np.unique(solutions.values[:, first:], axis=0, return_inverse=True)
    weights = np.bincount(inverse.ravel(), np.bitwise_count(solutions.masks), len(rows))
    room = min(MAX_VARIANTS, MAX_VARIANT_WORDS // len(target.positives.masks))
    found: list[Body] = []
    for tried, row in enumerate(rows[np.argsort(-weights, kind="stable")][:room].tolist()):
        if tried > 20 + 2 * len(found):
            break
        names = {variable: constant(value) for variable, value in enumerate(row, first)}
        variant = normal(rename(template, names), arity)
        if not target.prover.covers_any(variant, target.negatives):
            found.append(variant)
    return found


def analogues(knowledge: Knowledge, body: Body, head: tuple[int, ...]) -> Iterator[Body]:
    """Mirrored, transposed, or with one fluent or move in place of another like it."""
    transposed = _transposed(knowledge, body, head)
    yield from dict.fromkeys(
        [body, _reversed(knowledge, body), transposed, _reversed(knowledge, transposed)]
    )
    names = knowledge.sorts.type_names
    moving = {
        number: [names[sort] for sort in relation.types]
        for number, relation in enumerate(knowledge.relations)
        if relation.kind == "given" and relation.bits is not None
    }
    for old in dict.fromkeys(lit.relation for lit in body if lit.relation in moving):
        for new, types in moving.items():
            if new != old and types == moving[old]:
                swap = {old: new, new: old}
                yield tuple(
                    lit._replace(relation=swap.get(lit.relation, lit.relation)) for lit in body
                )


def _reversed(knowledge: Knowledge, body: Body) -> Body:
    """With every order, such as a successor relation, turned round."""

    def is_order(number: int) -> bool:
        relation = knowledge.relations[number]
        if relation.bits is not None or len(relation.types) != 2:
            return False
        return bool(knowledge.join_bits[relation.types] < np.inf)

    return tuple(
        lit._replace(args=lit.args[::-1])
        if lit.relation != EQUALS and is_order(lit.relation)
        else lit
        for lit in body
    )


def _transposed(knowledge: Knowledge, body: Body, head: tuple[int, ...]) -> Body:
    """With the two coordinates of every place exchanged."""

    def exchange(sorts: Sequence[int]) -> list[int]:
        order = list(range(len(sorts)))
        axes = [column for column in order if knowledge.sorts.coordinate[sorts[column]]]
        axes = axes[len(axes) % 2 :]
        for x, y in zip(axes[::2], axes[1::2], strict=True):
            order[x], order[y] = y, x
        return order

    turned = []
    for lit in body:
        order = (
            [0, 1] if lit.relation == EQUALS else exchange(knowledge.relations[lit.relation].types)
        )
        turned.append(lit._replace(args=tuple(lit.args[column] for column in order)))
    return rename(turned, dict(enumerate(exchange(head))))
