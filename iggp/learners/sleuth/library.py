"""Relations invented before the search, from the shape of the given ones and never their names."""

from collections.abc import Iterator
from itertools import combinations, permutations

import numpy as np

from iggp.learners.sleuth.bits import Ints
from iggp.learners.sleuth.clauses import Body, Clause, Lit, constant
from iggp.learners.sleuth.invention import invent
from iggp.learners.sleuth.knowledge import Knowledge, Relation
from iggp.learners.sleuth.prover import Prover
from iggp.learners.sleuth.refine import Step

MAX_ORDERED = 260  # constants in a chain that gets a transitive closure
MAX_SIDE = 20  # of a board
MAX_LINES = 48
MAX_VIEWS = 8


def steps(knowledge: Knowledge) -> list[Step]:
    """Each given binary static relation that is one-to-one, both ways, the shortest first."""
    found = []
    for number, relation in enumerate(knowledge.relations):
        given = relation.kind == "given" and relation.bits is None
        if given and relation.widths == [len(relation.facts)] * 2 and len(relation.facts) > 1:
            for source in (0, 1):
                image = np.full(len(knowledge.constants), -1, np.int32)
                image[relation.facts[:, source]] = relation.facts[:, 1 - source]
                if not any(np.array_equal(image, other.image) for other in found):
                    found.append(Step(number, source, image))
    return sorted(found, key=lambda step: len(knowledge.relations[step.relation].facts))


def add_chains(knowledge: Knowledge) -> None:
    """For each successor relation, its powers and its transitive closure."""
    for step in _successors(knowledge):
        relation = knowledge.relations[step.relation]
        starts = ends = relation.facts[:, 0]
        pairs = []
        while len(starts) and len(pairs) < MAX_ORDERED:
            ends = step.image[ends]
            starts, ends = starts[ends >= 0], ends[ends >= 0]
            pairs.append(np.stack([starts, ends], axis=1))
        if len(starts):  # a cycle, or too long to order
            pairs = pairs[: min(len(relation.facts) - 1, 10)]
        for power, facts in enumerate(pairs[1 : 10 if len(relation.facts) > 40 else 5], 2):
            path = [0, *range(2, power + 1), 1]
            body = tuple(Lit(step.relation, True, (path[k], path[k + 1])) for k in range(power))
            name, bits = f"{relation.name}_{power}_times", 2 + np.log2(power)
            knowledge.add(
                Relation(name, relation.types, facts, None, "invented", (Clause(body),), bits)
            )
        if not len(starts) and len(pairs) > 2:
            itself = len(knowledge.relations)
            base = (Lit(step.relation, True, (0, 1)),)
            recursive = Lit(step.relation, True, (0, 2)), Lit(itself, True, (2, 1))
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


def add_lines(prover: Prover) -> None:
    """For each fluent that may be a board, also as seen through a static map: k in a row."""
    knowledge = prover.knowledge
    boards = [
        number
        for number, relation in enumerate(knowledge.relations)
        if relation.kind == "given" and relation.bits is not None and knowledge.density[number] > 3
    ]
    for types, body in [view for board in boards for view in _views(knowledge, board)][:MAX_VIEWS]:
        name = f"{knowledge.relations[body[0].relation].name}_by_{knowledge.relations[body[1].relation].name}"
        if (view := invent(prover, name, types, [Clause(body)], 6)) is not None:
            boards.append(view)
    lines = [line for board in boards for line in _lines(knowledge, board)]
    for name, types, bodies in lines[:MAX_LINES]:
        invent(prover, name, types, [*map(Clause, bodies)], 6)


def _successors(knowledge: Knowledge) -> list[Step]:
    return [
        step
        for step in steps(knowledge)
        if step.source == 0 and (step.image[step.image[step.image >= 0]] >= 0).mean() >= 0.5
    ]


def _within(inner: Ints, outer: Ints) -> bool:
    return bool(np.isin(inner, outer).all())


def _views(knowledge: Knowledge, board: int) -> Iterator[tuple[list[int], Body]]:
    """The fluent with a run of its columns replaced by what a static relation maps them to."""
    fluent = knowledge.relations[board]
    arity = len(fluent.types)
    for number, static in enumerate(knowledge.relations):
        width = len(static.types)
        if static.kind != "given" or static.bits is not None or width < 2 or arity < 2:
            continue
        keys = [list(range(k)) for k in range(1, width)] + [[1]] * (width == 2)
        for key in keys:
            rest = [column for column in range(width) if column not in key]
            merges = len(np.unique(static.facts[:, rest], axis=0)) < len(static.facts)
            if (len(key) == len(rest) and not merges) or len(rest) > 2:
                continue
            if len(np.unique(static.facts[:, key], axis=0)) < len(static.facts):
                continue
            for start in range(arity - len(key) + 1):
                run = range(start, start + len(key))
                if all(
                    knowledge.join_bits[fluent.types[f], static.types[s]] < np.inf
                    and np.isin(fluent.domains[f], static.domains[s]).mean() > 0.6
                    for f, s in zip(run, key, strict=True)
                ):
                    size = arity - len(key) + len(rest)
                    hidden = range(size, size + len(key))
                    shown = range(start, start + len(rest))
                    names = dict(zip(key + rest, [*hidden, *shown], strict=True))
                    types = [*fluent.types[:start], *(static.types[c] for c in rest)]
                    yield (
                        [*types, *fluent.types[run.stop :]],
                        (
                            Lit(board, True, (*range(start), *hidden, *range(shown.stop, size))),
                            Lit(number, True, tuple(names[column] for column in range(width))),
                        ),
                    )


def _lines(knowledge: Knowledge, board: int) -> Iterator[tuple[str, list[int], list[Body]]]:
    relation = knowledge.relations[board]
    axes = [column for column, width in enumerate(relation.widths) if 3 <= width <= MAX_SIDE]
    orders = {}
    for axis in axes:
        for step in _successors(knowledge):
            successor = knowledge.relations[step.relation]
            if _within(relation.domains[axis], successor.facts.ravel()):
                orders.setdefault(axis, step.relation)
    for x, y in combinations(axes, 2):
        rest = [column for column in range(len(relation.types)) if column not in (x, y)]
        types = [relation.types[column] for column in rest]

        def cell(a: int, b: int, x: int = x, y: int = y, rest: list[int] = rest) -> Lit:
            args = {x: a, y: b} | {column: variable for variable, column in enumerate(rest)}
            return Lit(board, True, tuple(args[column] for column in sorted(args)))

        if x in orders and y in orders:
            for length in range(2, min(max(relation.widths[x], relation.widths[y]), 5) + 1):
                xs = range(len(rest), len(rest) + length)
                ys = range(xs.stop, xs.stop + length)
                across, up = (
                    tuple(Lit(orders[axis], True, (v, v + 1)) for v in path[:-1])
                    for axis, path in ((x, xs), (y, ys))
                )
                bodies = [
                    (*(cell(a, ys[0]) for a in xs), *across),
                    (*(cell(xs[0], b) for b in ys), *up),
                    (*map(cell, xs, ys), *across, *up),
                    (*map(cell, xs, reversed(ys)), *across, *up),
                ]
                yield f"line_of_{length}", types, bodies[: 2 if length == 2 else 4]
        elif relation.widths[x] <= 4 and np.array_equal(relation.domains[x], relation.domains[y]):
            # Nothing orders the coordinates, so each way to mirror them may give the diagonal.
            side = [constant(value) for value in relation.domains[x].tolist()]
            for mirror in permutations(side):
                image = dict(zip(side, mirror, strict=True))
                if all(image[image[a]] == a for a in side) and sum(image[a] == a for a in side) < 2:
                    bodies = [
                        tuple(cell(a, len(rest)) for a in side),
                        tuple(cell(len(rest), b) for b in side),
                        tuple(map(cell, side, side)),
                        tuple(map(cell, side, mirror)),
                    ]
                    yield "line", types, bodies
