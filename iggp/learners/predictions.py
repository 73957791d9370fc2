"""What a hypothesis predicts, and where it is wrong."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from iggp.learners.base import Hypothesis, Prediction, Predictor, Program
from iggp.logic import asp, prolog
from iggp.logic.asp_text import read_asp
from iggp.logic.query import ANY, MAX_PROGRAM_BYTES, Derived, Query, Unreadable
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
            positives = examples.positives[example]
            covers = Cover(patterns)
            yield from (Mistake(example, atom, True) for atom in positives if atom not in covers)
            seen = set(positives)
            for pattern in patterns:
                for atom in instances(pattern, examples.atoms):
                    if atom not in seen:
                        seen.add(atom)
                        yield Mistake(example, atom, False)
        start += batch.size


class Cover:
    """The atoms that match any of some patterns."""

    def __init__(self, patterns: tuple[Atom, ...]) -> None:
        self._shapes: dict[tuple[bool, ...], set[Atom]] = defaultdict(set)
        for pattern in patterns:
            self._shapes[tuple(part == ANY for part in pattern)].add(pattern)

    def __contains__(self, atom: Atom) -> bool:
        return any(
            tuple(ANY if wild else part for wild, part in zip(shape, atom, strict=True)) in patterns
            for shape, patterns in self._shapes.items()
            if len(shape) == len(atom)
        )


def instances(pattern: Atom, atoms: AtomSpace) -> Iterator[Atom]:
    columns = zip(pattern[1:], atoms.domains[predicate(pattern)], strict=True)
    return product(pattern[:1], *(domain if part == ANY else [part] for part, domain in columns))


def derive(
    hypothesis: Hypothesis, schema: Schema, atoms: AtomSpace, facts: AtomSets
) -> tuple[int | None, Iterator[Derived]]:
    """A program's size in literals, and the predictions in batches.

    They hold only the task's atoms, and wildcards only where those atoms are a full product.
    """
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
    if len(program.text) > MAX_PROGRAM_BYTES:
        raise Unreadable(f"it is larger than the limit of {MAX_PROGRAM_BYTES // 2**20} MB")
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
    """Drop what lies outside the task's atoms, and spell out wildcards over listed ones."""
    groups = [_members(atom, atoms) for atom in batch.atoms]
    index: dict[Atom, int] = {}
    flat = np.array([index.setdefault(a, len(index)) for of in groups for a in of], np.int64)
    sizes = np.array(list(map(len, groups)), np.int64)
    repeats = sizes[batch.ids]
    shift: NDArray[np.int64] = np.cumsum(sizes)[batch.ids] - np.cumsum(repeats)
    ids = flat[np.repeat(shift, repeats) + np.arange(repeats.sum())]
    return Derived(batch.size, list(index), np.repeat(batch.rows, repeats), ids, batch.aborted)


def _members(pattern: Atom, atoms: AtomSpace) -> list[Atom]:
    target = predicate(pattern)
    if ANY not in pattern or target not in atoms.domains:
        return [pattern] if pattern in atoms else []
    if target in atoms.listed:
        cover = Cover((pattern,))
        return [atom for atom in atoms.listed[target] if atom in cover]
    first = next(instances(pattern, atoms), None)
    return [pattern] if first and first in atoms else []
