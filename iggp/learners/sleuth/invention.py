"""Turns clauses into relations, which later clauses can use or negate as one literal."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from iggp.learners.sleuth.clauses import (
    ANY,
    EQUALS,
    Body,
    Clause,
    Lit,
    is_safe,
    normal,
    rename,
    variables,
)
from iggp.learners.sleuth.cost import Costs
from iggp.learners.sleuth.knowledge import Relation
from iggp.learners.sleuth.prover import Prover, TooCostlyError
from iggp.learners.sleuth.target import Target, everywhere, product

MAX_DERIVED = 500_000
MAX_ATOMS = 3000  # of a promoted relation
MAX_PROMOTED = 6  # from one predicate at a time
NAMING_BITS = 4.0
SEARCH_SHARE = 0.08  # of a definition's length that each use costs, so that long ones do not lure


def invent(
    prover: Prover, name: str, types: Sequence[int], clauses: Sequence[Clause], surcharge: float
) -> int | None:
    """Add the relation that these safe bodies define."""
    knowledge = prover.knowledge
    parts = [prover.derive(clause.body, len(types), MAX_DERIVED) for clause in clauses]
    if not all(whole for _, whole in parts):
        return None
    rows = np.concatenate([part.atoms for part, _ in parts])
    keys = np.zeros(len(rows), np.int64)
    for column in rows.T:
        keys = np.unique(keys * len(knowledge.constants) + column, return_inverse=True)[1]
    _, first, fact = np.unique(keys, return_index=True, return_inverse=True)
    bits = np.zeros((len(first), len(knowledge.examples)), np.uint64)
    words = np.concatenate([part.words for part, _ in parts])
    np.bitwise_or.at(bits, (fact, words), np.concatenate([part.masks for part, _ in parts]))
    relation = Relation(
        name, tuple(types), rows[first], bits, "invented", tuple(clauses), surcharge
    )
    return _add_if_new(prover, relation)


def promote_conditions(target: Target, clauses: Sequence[Clause]) -> None:
    """Name the bodies that lead to one head, and each clause's exceptions, the first few only."""
    arity, by_head = len(target.domains), defaultdict(list)
    for clause in clauses:
        by_head[_head(clause)].append(clause)
    groups: list[Sequence[Clause]] = [*by_head.values()]
    groups += [group for clause in clauses for group in (clause.exceptions, [clause])]
    added = 0
    for group in groups:
        stripped = [_without_head(clause, arity) for clause in group]
        literals = [lit for clause in stripped for lit in clause.literals()]
        columns = sorted(variable for variable in variables(literals) if variable < arity)
        worthwhile = sum(lit.relation != EQUALS for lit in literals) > 1
        if worthwhile and len(columns) < max(arity, 2) and added < MAX_PROMOTED:
            definition = [_project(clause, columns, arity) for clause in stripped]
            added += _promote(target, "condition", columns, definition, group) is not None


def promote_changes(target: Target, effects: Sequence[Clause]) -> list[int]:
    """Name the event that a fluent gets a new value, with each column in turn as the value."""
    added = [_promote_any(target, "changes", effects, at) for at in range(len(target.domains))]
    return [number for number in added if number is not None]


def promote_alternatives(target: Target, clauses: Sequence[Clause]) -> None:
    """Name the case that the last column is not as in the first clause, which may be a default."""
    last = len(target.domains) - 1

    def value(clause: Clause) -> list[Lit]:
        return [lit for lit in _head(clause) if last in lit.args]

    if clauses and all(map(value, clauses)):
        others = [clause for clause in clauses if value(clause) != value(clauses[0])]
        _promote_any(target, "has_other_value", others, last)


def _promote_any(target: Target, name: str, clauses: Sequence[Clause], value: int) -> int | None:
    """Add the relation that one of the clauses holds for some value in this column."""
    arity = len(target.domains)
    columns = [column for column in range(arity) if column != value]
    exceptions = [exception for clause in clauses for exception in clause.exceptions]
    if not clauses or any(value in variables(exception.literals()) for exception in exceptions):
        return None
    definition = [_project(clause, columns, arity) for clause in clauses]
    safe = all(is_safe(clause.body, arity - 1) for clause in definition)
    return _promote(target, name, columns, definition, clauses) if safe else None


def _promote(
    target: Target,
    name: str,
    columns: list[int],
    definition: list[Clause],
    sources: Sequence[Clause],
) -> int | None:
    """Add a relation. A program that uses it pays for the clauses that it came from."""
    prover, knowledge = target.prover, target.prover.knowledge
    used = {lit.relation for clause in definition for lit in clause.literals()} - {EQUALS}
    domains = [target.domains[column] for column in columns]
    if math.prod(map(len, domains)) > MAX_ATOMS or any(
        knowledge.relations[number].kind == "target" for number in used
    ):
        return None
    instances = everywhere(product(domains), knowledge.examples)
    try:
        masks = np.bitwise_or.reduce([prover.cover_clause(c, instances) for c in definition])
    except TooCostlyError:
        return None
    bits = masks.reshape(len(instances.atoms), -1)
    holds = bits.any(axis=1)
    prices = map(Costs(knowledge, target.labels.types).price, sources)
    charges = {key: amount for price in prices for key, amount in price.items()}
    relation = Relation(
        name,
        tuple(target.labels.types[column] for column in columns),
        instances.atoms[holds],
        bits[holds],
        "invented",
        tuple(definition),
        NAMING_BITS + SEARCH_SHARE * sum(charges.values()),
        charges,
    )
    return _add_if_new(prover, relation)


def _head(clause: Clause) -> Body:
    """The equalities that give the head constants."""
    return tuple(lit for lit in clause.body if lit[:2] == (EQUALS, True) and min(lit.args) < ANY)


def _without_head(clause: Clause, arity: int) -> Clause:
    head = _head(clause)
    names = {max(lit.args): min(lit.args) for lit in head}
    rest = rename((lit for lit in clause.body if lit not in head), names)
    return clause._replace(body=normal(rest, arity))


def _project(clause: Clause, columns: list[int], arity: int) -> Clause:
    """For a head with just these columns. The head's other variables become local."""
    order = columns + [column for column in range(arity) if column not in columns]
    return Clause(
        normal(rename(clause.body, {old: new for new, old in enumerate(order)}), len(columns)),
        tuple(_project(exception, columns, arity) for exception in clause.exceptions),
    )


def _add_if_new(prover: Prover, relation: Relation) -> int | None:
    """Unless it never varies, or one that is known and no dearer has the same facts."""
    knowledge = prover.knowledge
    assert relation.bits is not None
    if (relation.bits == knowledge.examples).all() or any(
        other.bits is not None
        and other.kind != "target"
        and sum(other.charges.values()) <= sum(relation.charges.values()) + 1
        and np.array_equal(other.bits, relation.bits)
        and np.array_equal(other.facts, relation.facts)
        for other in knowledge.relations
    ):
        return None
    return knowledge.add(relation)
