"""Advancing many playouts in step."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from iggp.logic.terms import Term
from iggp.simulate.engine import Engine, View, key
from iggp.simulate.jit import Ids, Longs, Words
from iggp.simulate.rows import Rows
from iggp.simulate.traces import Traces

CHUNK = 2048  # playouts at once: enough to hide Python's share, few enough to stay in cache

# Given the playouts' numbers, the step and their view: a joint move each, with -1 to stop.
Chooser = Callable[[Longs, int, View], Ids]
JointMove = Sequence[Term]  # in the order of the game's roles


def mix(values: Words) -> Words:
    """SplitMix64: each input gives an output that passes for random."""
    values = values + np.uint64(0x9E3779B97F4A7C15)
    values = (values ^ values >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ values >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return values ^ values >> np.uint64(31)


def streams(purpose: str, seed: int, numbers: Longs) -> Words:
    """An independent source of randomness for each number."""
    return mix(mix(numbers.astype(np.uint64)) ^ np.uint64(key((purpose, str(seed)))))


def play(engine: Engine, states: Rows, choose: Chooser, *, keep_legal: bool = False) -> Traces:
    """Play from each of these states until `choose` stops it."""
    count = len(states)
    alive = np.arange(count, dtype=np.int64)
    steps: list[Traces] = []
    owners = []
    while len(alive):
        view = engine.view(states)
        does = choose(alive, len(steps), view)
        going = does[:, 0] >= 0
        rows = np.flatnonzero(going)
        moving = states if len(rows) == len(alive) else states.take(rows)
        successors, moved = engine.advance(moving, does[rows])
        moved = Rows(moved.offsets[np.concatenate([[0], np.cumsum(going)])], moved.ids)
        view = view if keep_legal else replace(view, legal=())
        steps.append(Traces(alive[:0], states.narrowed(), view, does, moved))
        owners.append(alive)
        states, alive = successors, alive[rows]
    owner = np.concatenate(owners)
    lengths = np.bincount(owner, minlength=count)
    depth = np.repeat(np.arange(len(owners)), [len(alive) for alive in owners])
    order = np.empty(len(owner), np.int64)
    order[(np.cumsum(lengths) - lengths)[owner] + depth] = np.arange(len(owner))
    by_step = Traces.stack(steps)
    steps.clear()  # so that two copies exist at a time, not three
    return by_step.of_rows(order, lengths)


def at_random(engine: Engine, sources: Words, max_moves: Longs) -> Chooser:
    """Each role picks uniformly by (source, step, role) among its moves in canonical order."""
    roles = np.array([key(role) for role in engine.game.roles], np.uint64)

    def choose(alive: Longs, step: int, view: View) -> Ids:
        sizes = [moves.sizes for moves in view.legal]
        going = ~view.terminal & (step < max_moves[alive]) & (np.minimum.reduce(sizes) > 0)
        rows = np.flatnonzero(going)
        draws = mix(sources[alive[rows]] + mix(roles + np.uint64(step))[:, None]) >> np.uint64(32)
        does = np.full((len(alive), len(roles)), -1, np.int32)
        for role, moves in enumerate(view.legal):
            picks = draws[role] * sizes[role][rows].astype(np.uint64) >> np.uint64(32)
            does[rows, role] = moves.ids[moves.offsets[rows] + picks.astype(np.int64)]
        return does

    return choose


def random_traces(
    engine: Engine, count: int, max_steps: int, seed: int, *, keep_legal: bool = False
) -> Iterator[Traces]:
    """Uniform random play from the initial state, in chunks. Trace `i` depends on `i` alone."""
    for first in range(0, count, CHUNK):
        numbers = np.arange(first, min(first + CHUNK, count), dtype=np.int64)
        max_moves = np.full(len(numbers), max_steps - 1, np.int64)
        choose = at_random(engine, streams("trace", seed, numbers), max_moves)
        yield play(engine, engine.initial.take(0 * numbers), choose, keep_legal=keep_legal)


def scripted_traces(
    engine: Engine, scripts: Sequence[Sequence[JointMove]], *, keep_legal: bool = True
) -> Traces:
    """Play these joint moves. A trace stops early at a final state or before an illegal move."""
    roles, ids = engine.game.roles, engine.vocabulary.ids

    def choose(alive: Longs, step: int, view: View) -> Ids:
        does = np.full((len(alive), len(roles)), -1, np.int32)
        for row, script in enumerate(scripts[i] for i in alive.tolist()):
            if step < len(script) and not view.terminal[row]:
                moves = [
                    ids.get(("does", *pair), -1) for pair in zip(roles, script[step], strict=True)
                ]
                if all(move in legal[row] for move, legal in zip(moves, view.legal, strict=True)):
                    does[row] = moves
        return does

    return play(engine, engine.initial.take([0] * len(scripts)), choose, keep_legal=keep_legal)
