"""Static relations invented before the search: chains of successors, and parts of terms."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from iggp.learners.sleuth.bits import Ints
from iggp.learners.sleuth.clauses import Clause, Lit
from iggp.learners.sleuth.knowledge import Knowledge, Relation
from iggp.logic.terms import Atom, Predicate, Term, predicate

MAX_ORDERED = 260  # constants in a chain that gets a transitive closure


class Link(NamedTuple):
    """A one-to-one static relation, read from column `source` to the other."""

    relation: int
    source: int
    image: Ints  # by constant; -1 where there is none


def links(knowledge: Knowledge) -> list[Link]:
    """Each given binary static relation that is one-to-one, both ways, the shortest first."""
    found: list[Link] = []
    for number, relation in enumerate(knowledge.relations):
        given = relation.kind == "given" and relation.bits is None
        if given and relation.widths == [len(relation.facts)] * 2 and len(relation.facts) > 1:
            for source in (0, 1):
                image = np.full(len(knowledge.constants), -1, np.int32)
                image[relation.facts[:, source]] = relation.facts[:, 1 - source]
                if not any(np.array_equal(image, other.image) for other in found):
                    found.append(Link(number, source, image))
    return sorted(found, key=lambda link: len(knowledge.relations[link.relation].facts))


def add_chains(knowledge: Knowledge) -> None:
    """For each successor relation, its powers and its transitive closure."""
    for link in successors(knowledge):
        relation = knowledge.relations[link.relation]
        starts = ends = relation.facts[:, 0]
        pairs: list[Ints] = []
        while len(starts) and len(pairs) < MAX_ORDERED:
            ends = link.image[ends]
            starts, ends = starts[ends >= 0], ends[ends >= 0]
            pairs.append(np.stack([starts, ends], axis=1))
        if len(starts):  # a cycle, or too long to order
            pairs = pairs[: min(len(relation.facts) - 1, 10)]
        for power, facts in enumerate(pairs[1 : 10 if len(relation.facts) > 40 else 5], 2):
            path = [0, *range(2, power + 1), 1]
            body = tuple(Lit(link.relation, True, (path[k], path[k + 1])) for k in range(power))
            name, bits = f"{relation.name}_{power}_times", 2 + np.log2(power)
            knowledge.add(
                Relation(name, relation.types, facts, None, "invented", (Clause(body),), bits)
            )
        if not len(starts) and len(pairs) > 2:
            itself = len(knowledge.relations)
            base = (Lit(link.relation, True, (0, 1)),)
            recursive = Lit(link.relation, True, (0, 2)), Lit(itself, True, (2, 1))
            name, facts = f"{relation.name}_closure", np.concatenate(pairs)
            knowledge.add(
                Relation(
                    name,
                    relation.types,
                    facts,
                    None,
                    "invented",
                    (Clause(base), Clause(recursive)),
                    3,
                )
            )


def successors(knowledge: Knowledge) -> list[Link]:
    return [
        link
        for link in links(knowledge)
        if link.source == 0 and (link.image[link.image[link.image >= 0]] >= 0).mean() >= 0.5
    ]


def add_parts(knowledge: Knowledge) -> None:
    """For each functor in a type's compound terms, a relation from a term to its arguments."""
    members = [frozenset(of) for of in knowledge.schema.types.members.values()]

    def narrowest(terms: Iterable[Term]) -> int | None:
        wanted = set(terms)
        fitting = [sort for sort, of in enumerate(members) if wanted <= of]
        return min(fitting, key=lambda sort: len(members[sort]), default=None)

    used = {knowledge.sorts.type_names[sort] for r in knowledge.relations for sort in r.types}
    for whole, (name, terms) in enumerate(knowledge.schema.types.members.items()):
        by_functor: dict[Predicate, list[Atom]] = defaultdict(list)
        for term in terms if name in used else ():
            if isinstance(term, tuple):
                by_functor[predicate(term)].append(term)
        for (functor, arity), compounds in by_functor.items():
            sorts = {k: narrowest(term[k] for term in compounds) for k in range(1, arity + 1)}
            typed = {k: sort for k, sort in sorts.items() if sort is not None}
            rows = [(functor, term, *(term[k] for k in typed)) for term in compounds]
            pattern = f"{functor}({','.join(f'X{k}' for k in sorts)})"
            head = ",".join([pattern, *(f"X{k}" for k in typed)])
            knowledge.add(
                Relation(
                    f"{functor}_parts",
                    (whole, *typed.values()),
                    knowledge.encode(rows, 1 + len(typed)),
                    kind="invented",
                    template=f"{{0}}({head}) :- type_{name}({pattern}).",
                )
            )
