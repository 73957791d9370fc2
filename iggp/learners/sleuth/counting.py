"""Relations that count a fluent's facts: a full board, the last peg, a majority.

Counts are a sort of their own. They are never equal to the game's numbers, which are only names.
"""

from string import ascii_uppercase

import numpy as np

from iggp.learners.sleuth.bits import Flags, Ints
from iggp.learners.sleuth.cost import Price
from iggp.learners.sleuth.knowledge import Knowledge, Relation

MAX_GROUPS = 8  # values of the column that facts are counted by
MAX_COUNTED = 6  # ways to count, over all fluents
USE_BITS = 6.0
DEFINITION_BITS = 15.0


def add_counts(knowledge: Knowledge) -> None:
    ways: list[tuple[Relation, int | None]] = []
    sorts = knowledge.sorts
    for relation, density in zip(knowledge.relations, knowledge.density, strict=True):
        if relation.kind == "given" and relation.bits is not None and density > 2.5:
            ways.append((relation, None))
            for column, sort in enumerate(relation.types):
                size = len(knowledge.schema.types.members[sorts.type_names[sort]])
                if (
                    len(relation.types) > 1
                    and 1 < size <= MAX_GROUPS
                    and not sorts.coordinate[sort]
                ):
                    ways.append((relation, column))
    added = 0
    for relation, by in ways:
        added += added < MAX_COUNTED and _add(knowledge, relation, by)


def _add(knowledge: Knowledge, fluent: Relation, by: int | None) -> bool:
    """Count all facts, or those with each value in column `by`, unless counts never vary."""
    assert fluent.bits is not None
    holds = np.unpackbits(fluent.bits.view(np.uint8), axis=1, bitorder="little")
    variables = ascii_uppercase[: len(fluent.types)]
    if by is None:
        groups, key, guard, types = np.zeros((1, 0), np.int32), "", "", []
        counts = holds.sum(axis=0, dtype=np.int64)[None]
    else:
        name = knowledge.sorts.type_names[fluent.types[by]]
        members = [knowledge.numbers[term] for term in knowledge.schema.types.members[name]]
        groups, types = np.array(members, np.int32)[:, None], [fluent.types[by]]
        key, guard = f"{variables[by]},", f"type_{name}({variables[by]}), "
        counts = np.stack([holds[fluent.facts[:, by] == m].sum(0, np.int64) for m in members])
    seen = counts[:, : knowledge.size]
    if (seen == seen[:, :1]).all():
        return False

    values = np.unique(seen)
    facts = _pairs(groups, knowledge.tallies(values)[:, None])
    counted = [*types, knowledge.sorts.tally]
    others = ",".join(variable for variable in variables if f"{variable}," != key)
    atom = f"{fluent.name}({','.join(variables)})"
    charges: Price = {(fluent, by): DEFINITION_BITS}

    def add(
        stem: str, of: list[int], rows: Ints, truth: Flags, text: str, *parts: int
    ) -> int | None:
        packed = np.packbits(truth.reshape(len(rows), -1), axis=1, bitorder="little")
        bits = packed.view(np.uint64) & knowledge.examples
        some = bits.any(axis=1)
        name = f"{stem}_{fluent.name}"
        return knowledge.add(
            Relation(
                name,
                tuple(of),
                rows[some],
                bits[some],
                "invented",
                (),
                USE_BITS,
                charges,
                text,
                parts,
            )
        )

    text = f"{{0}}({key}N) :- {guard}N = #count{{{{ {others} : {atom} }}}}."
    exact = add("count", counted, facts, counts[:, None] == values[:, None], text)
    if exact is None:
        return False
    text = f"{{0}}({key}M) :- {{1}}({key}N), M = 0..N."
    add("at_least", counted, facts, counts[:, None] >= values[:, None], text, exact)
    if by is not None:
        text = "{0}(A,B) :- {1}(A,M), {1}(B,N), M > N."
        add("more", types * 2, _pairs(groups, groups), counts[:, None] > counts[None], text, exact)
    return True


def _pairs(left: Ints, right: Ints) -> Ints:
    return np.hstack([left.repeat(len(right), axis=0), np.tile(right, (len(left), 1))])
