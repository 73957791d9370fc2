"""Lines on boards, found from the shape of the given relations and never from their names."""

from collections.abc import Iterator
from itertools import combinations, permutations

import numpy as np

from iggp.learners.sleuth.bits import Ints
from iggp.learners.sleuth.clauses import Body, Clause, Lit, constant
from iggp.learners.sleuth.invention import invent
from iggp.learners.sleuth.knowledge import Knowledge
from iggp.learners.sleuth.library import successors
from iggp.learners.sleuth.prover import Prover

MAX_SIDE = 20  # of a board
MAX_LINES = 48
MAX_VIEWS = 8
USE_BITS = 6.0


def add_lines(prover: Prover) -> None:
    """For each fluent that may be a board, also as seen through a static map: k in a row."""
    knowledge = prover.knowledge
    boards = [
        number
        for number, relation in enumerate(knowledge.relations)
        if relation.kind == "given" and relation.bits is not None and knowledge.density[number] > 3
    ]
    for types, body in [view for board in boards for view in _views(knowledge, board)][:MAX_VIEWS]:
        name = "_by_".join(knowledge.relations[lit.relation].name for lit in body)
        if (view := invent(prover, name, types, [Clause(body)], USE_BITS)) is not None:
            boards.append(view)
    lines = [line for board in boards for line in _lines(knowledge, board)]
    for name, types, bodies in lines[:MAX_LINES]:
        invent(prover, name, types, [*map(Clause, bodies)], USE_BITS)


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
            images = len(np.unique(static.facts[:, rest], axis=0))
            if (
                (len(key) == len(rest) and images == len(static.facts))
                or len(rest) > 2
                or images < 2
            ):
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
    orders: dict[int, int] = {}
    for axis in axes:
        for link in successors(knowledge):
            successor = knowledge.relations[link.relation]
            if _within(relation.domains[axis], successor.facts.ravel()):
                orders.setdefault(axis, link.relation)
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
