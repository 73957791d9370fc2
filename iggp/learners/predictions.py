"""What a hypothesis predicts, and where it is wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, product

import numpy as np

from iggp.learners.base import Hypothesis, Prediction, Predictor, Program
from iggp.logic import asp, prolog
from iggp.logic.asp_text import read_asp
from iggp.logic.query import ANY, Derived, Query, Unreadable, check_size
from iggp.logic.terms import Atom, predicate
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.task import Examples, Schema


@dataclass(frozen=True)
class Mistake:
    example: int
    atom: Atom
    holds: bool  # true for a missed positive, false for a wrongly derived atom


def predict(
    hypothesis: Hypothesis, schema: Schema, atoms: AtomSpace, facts: AtomSets
) -> Prediction:
    """Those of `atoms` that the hypothesis derives in each state. Raises `Unreadable`."""
    found: list[Atom] = []
    rows, ids, size = [np.zeros(0, np.int64)], [np.zeros(0, np.int64)], 0
    for batch in derive(hypothesis, schema, atoms, facts)[1]:
        rows.append(batch.rows + size)
        ids.append(batch.ids + len(found))
        found += batch.atoms
        size += batch.size
    return Prediction(AtomSets.of_pairs(found, size, np.concatenate(rows), np.concatenate(ids)))


def mistakes(hypothesis: Hypothesis, schema: Schema, examples: Examples) -> Iterator[Mistake]:
    """Example by example, missed positives first. There can be billions: take what you need."""
    start = 0
    for batch in derive(hypothesis, schema, examples.atoms, examples.facts)[1]:
        derived = AtomSets.of_pairs(batch.atoms, batch.size, batch.rows, batch.ids)
        for example, patterns in enumerate(derived, start):
            yield from mistakes_in(example, patterns, examples)
        start += batch.size


def mistakes_in(example: int, predicted: Sequence[Atom], examples: Examples) -> Iterator[Mistake]:
    positives = examples.positives[example]
    shapes, known = set(map(shape, predicted)), set(predicted)
    for atom in positives:
        if not any(blank(atom, wild) in known for wild in shapes):
            yield Mistake(example, atom, True)
    seen = set(positives)
    for pattern in predicted:
        for atom in instances(pattern, examples.atoms):
            if atom not in seen:
                seen.add(atom)
                yield Mistake(example, atom, False)


def shape(pattern: Atom) -> tuple[int, ...]:
    """The positions of its wildcards."""
    return tuple(i for i, part in enumerate(pattern) if part == ANY) if ANY in pattern else ()


def blank(atom: Atom, positions: tuple[int, ...]) -> Atom:
    """The pattern with wildcards at these positions that matches the atom."""
    return (
        tuple([ANY if i in positions else of for i, of in enumerate(atom)]) if positions else atom
    )


def instances(pattern: Atom, atoms: AtomSpace) -> Iterator[Atom]:
    """The task's atoms that a predicted one stands for."""
    wild = shape(pattern)
    if wild and predicate(pattern) in atoms.listed:
        return (atom for atom in atoms.listed[predicate(pattern)] if blank(atom, wild) == pattern)
    columns = zip(pattern[1:], atoms.domains[predicate(pattern)], strict=True)
    return product(pattern[:1], *(domain if part == ANY else [part] for part, domain in columns))


def derive(
    hypothesis: Hypothesis, schema: Schema, atoms: AtomSpace, facts: AtomSets
) -> tuple[int | None, Iterator[Derived]]:
    """A program's size in literals, and what it predicts of the task's atoms, in batches."""
    literals: int | None = None
    if isinstance(hypothesis, Predictor):
        sets = hypothesis.predict(facts).atoms
        if len(sets) != len(facts):
            raise Unreadable(f"it made {len(sets)} predictions for {len(facts)} states")
        batches = iter([Derived(len(sets), list(sets.atoms), sets.rows, sets.ids.astype(np.int64))])
    else:
        literals, batches = _run(hypothesis, _query(schema, atoms, facts))
    return literals, (_within(batch, atoms) for batch in batches)


def _run(program: Program, query: Query) -> tuple[int, Iterator[Derived]]:
    check_size(program.text)
    if program.language == "prolog":
        return prolog.derive(program.text, query)
    rules = read_asp(program.text)
    return rules.literals, asp.derive(rules, query)


def _query(schema: Schema, atoms: AtomSpace, facts: AtomSets) -> Query:
    targets = tuple(dict.fromkeys([*schema.targets, *atoms.domains]))
    own = {*schema.inputs, *schema.static_predicates, *map(predicate, facts.atoms)}
    types = {f"type_{name}": members for name, members in schema.types.members.items()}
    typed = [(name, of) for name in types if (name, 1) not in own for of in types[name]]
    given = frozenset([*own, *schema.types.signatures, *((name, 1) for name in types)])
    statics = (*schema.statics, *typed)
    return Query(targets, atoms.domains, atoms.listed, given, statics, facts.atoms, facts.matrix())


def _within(batch: Derived, atoms: AtomSpace) -> Derived:
    """Drop what lies outside the task's atoms."""
    inside = np.array([_is_inside(atom, atoms) for atom in batch.atoms], np.bool_)
    kept, renumber = inside[batch.ids], np.cumsum(inside) - 1
    patterns = list(compress(batch.atoms, inside))
    return Derived(batch.size, patterns, batch.rows[kept], renumber[batch.ids[kept]], batch.aborted)


def _is_inside(pattern: Atom, atoms: AtomSpace) -> bool:
    if ANY not in pattern:
        return pattern in atoms
    domains = atoms.domains.get(predicate(pattern))
    return domains is not None and all(
        part == ANY or part in domain for part, domain in zip(pattern[1:], domains, strict=True)
    )
