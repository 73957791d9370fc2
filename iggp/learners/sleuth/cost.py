"""Description length, in bits."""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from iggp.learners.sleuth.clauses import ANY, EQUALS, Body, Clause
from iggp.learners.sleuth.knowledge import Knowledge

CLAUSE_BITS = 6.0
LITERAL_BITS = 5.0
EQUALITY_BITS = 1.0
NEGATION_BITS = 1.0
INEQUALITY_BITS = 4.0
VARIABLE_BITS = 1.25  # to name a known variable: less than any constant
FRESH_BITS = 0.5
CONSTANT_BITS = 1.5  # plus the logarithm of the choice
REPEAT_SHARE = 0.35  # of its shape that a clause pays when another differs only in constants


class Price(NamedTuple):
    """What a clause adds to a program: `own`, and each of `shared` unless another has paid it."""

    own: float
    shared: dict[Hashable, float]

    @property
    def total(self) -> float:
        return self.own + sum(self.shared.values())


def total(prices: Iterable[Price]) -> float:
    own, shared = 0.0, {}
    for price in prices:
        own += price.own
        shared.update(price.shared)
    return own + sum(shared.values())


class Costs:
    """For the clauses of a head with these types."""

    def __init__(self, knowledge: Knowledge, head: tuple[int, ...]) -> None:
        self.knowledge, self.head = knowledge, head
        self._join_bits: list[list[float]] = knowledge.join_bits.tolist()

    def types(self, body: Body) -> dict[int, int]:
        """Each variable's narrowest type."""
        types, sizes = dict(enumerate(self.head)), self.knowledge.type_sizes
        for lit in body:
            if lit.binds:
                for arg, of in zip(
                    lit.args, self.knowledge.relations[lit.relation].types, strict=True
                ):
                    if arg >= 0 and (arg not in types or sizes[of] < sizes[types[arg]]):
                        types[arg] = of
        return types

    def bits(self, body: Body) -> float:
        return sum(self._shape_and_constants(body))

    def price(self, clause: Clause) -> Price:
        shape, constants = self._shape_and_constants(clause.body)
        key = tuple(
            (relation, sign, tuple(max(arg, ANY - 1) for arg in args))
            for relation, sign, args in clause.body
        )
        own = constants + REPEAT_SHARE * shape
        shared: dict[Hashable, float] = {key: (1 - REPEAT_SHARE) * shape}
        for exception in clause.exceptions:
            price = self.price(exception)
            own += REPEAT_SHARE * price.own
            shared |= price.shared | {exception: (1 - REPEAT_SHARE) * price.own}
        return Price(own, shared)

    def _shape_and_constants(self, body: Body) -> tuple[float, float]:
        types, known = self.types(body), set(range(len(self.head)))
        shape, constants = CLAUSE_BITS, 0.0
        for number, positive, args in body:
            if number == EQUALS:
                shape += EQUALITY_BITS + (0 if positive else INEQUALITY_BITS)
                if min(args) >= 0:
                    shape += 2 * VARIABLE_BITS
                elif max(args) >= 0:
                    shape += VARIABLE_BITS
                    size = self.knowledge.type_sizes[types[max(args)]]
                    constants += CONSTANT_BITS + math.log2(size)
                continue
            relation = self.knowledge.relations[number]
            shape += LITERAL_BITS + relation.surcharge + (0 if positive else NEGATION_BITS)
            for arg, of, width in zip(args, relation.types, relation.widths, strict=True):
                if arg < ANY:
                    constants += CONSTANT_BITS + math.log2(width)
                elif arg in known:
                    shape += VARIABLE_BITS + min(self._join_bits[types[arg]][of], 8.0)
                else:
                    shape += FRESH_BITS
                    if arg != ANY:
                        known.add(arg)
        return shape, constants
