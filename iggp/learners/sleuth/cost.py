"""Description length, in bits."""

import math
from collections.abc import Hashable, Iterable

from iggp.learners.sleuth.clauses import ANY, EQUALS, Body, Clause
from iggp.learners.sleuth.knowledge import Knowledge

CLAUSE_BITS = 6.0
LITERAL_BITS = 5.0
EQUALITY_BITS = 1.0
NEGATION_BITS = 1.0
INEQUALITY_BITS = 4.0
VARIABLE_BITS = 1.25  # to name a known variable: less than any constant
FRESH_BITS = 0.5
IDLE_BITS = 1.5  # for a column of a static relation that is not used
CONSTANT_BITS = 1.5  # plus the logarithm of the choice
REPEAT_SHARE = 0.35  # of its shape that a clause pays when another differs only in constants


# What a clause adds to a program, as charges that are paid once however many clauses incur them.
Price = dict[Hashable, float]


def total(prices: Iterable[Price]) -> float:
    return sum({key: bits for price in prices for key, bits in price.items()}.values())


class Costs:
    """For the clauses of a head with these types."""

    def __init__(self, knowledge: Knowledge, head: tuple[int, ...]) -> None:
        self.knowledge, self.head = knowledge, head
        self._join_bits: list[list[float]] = knowledge.join_bits.tolist()

    def types(self, body: Body) -> dict[int, int]:
        """Each variable's narrowest type."""
        types, ranks = dict(enumerate(self.head)), self.knowledge.sorts.ranks
        for lit in body:
            if lit.binds:
                for arg, of in zip(
                    lit.args, self.knowledge.relations[lit.relation].types, strict=True
                ):
                    if arg >= 0 and (arg not in types or ranks[of] < ranks[types[arg]]):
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
        price: Price = {key: (1 - REPEAT_SHARE) * shape}
        own = constants + REPEAT_SHARE * shape
        for lit in clause.body:
            if lit.relation != EQUALS:
                price |= self.knowledge.relations[lit.relation].charges
        for exception in clause.exceptions:
            price |= self.price(exception)
            own += REPEAT_SHARE * price[exception]
        return price | {clause: own}

    def clause_bits(self, clause: Clause) -> float:
        """On its own, as though every relation were given."""
        return self.bits(clause.body) + sum(map(self.clause_bits, clause.exceptions))

    def _shape_and_constants(self, body: Body) -> tuple[float, float]:
        types, known = self.types(body), set(range(len(self.head)))
        uses = [arg for lit in body for arg in lit.args]
        shape, constants = CLAUSE_BITS, 0.0
        for number, positive, args in body:
            if number == EQUALS:
                shape += EQUALITY_BITS + (0 if positive else INEQUALITY_BITS)
                if min(args) >= 0:
                    shape += 2 * VARIABLE_BITS
                elif max(args) >= 0:
                    shape += VARIABLE_BITS
                    size = self.knowledge.sorts.sizes[types[max(args)]]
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
                    idle = relation.bits is None and (arg == ANY or uses.count(arg) == 1)
                    shape += FRESH_BITS + (IDLE_BITS if idle else 0)
                    if arg != ANY:
                        known.add(arg)
        return shape, constants
