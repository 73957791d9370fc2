"""A novelty search in the manner of Go-Explore.

It remembers the way to the first examples of each rule, to the shallowest state with each fluent
and goal, and to the deepest states. It goes back to one of them, undoes a few moves, and plays on.
"""

from dataclasses import dataclass

import numpy as np

from iggp.simulate.engine import Engine, View
from iggp.simulate.jit import Bools, Ids, Longs, Words, jit
from iggp.simulate.playout import Chooser, at_random, mix, play, streams
from iggp.simulate.rows import Rows
from iggp.simulate.traces import Traces, ranges

ENOUGH = 12  # different examples of a rule: two each for validate and test
_ROUNDS = 40
_PATIENCE = 4  # rounds in a row that may find nothing new
_BITS = 20
_FAR = 2**31 - 1


def example_hashes(engine: Engine, traces: Traces) -> tuple[Words, Words]:
    """For each row the hash of its state, and of its state and joint move."""
    keys = engine.vocabulary.keys
    states = traces.states.sums(keys)
    return states, states + Rows.of_matrix(np.maximum(traces.does, 0)).sums(keys)


@dataclass
class _Features:
    """For one kind of feature: how often each was seen, and its shallowest row in the archive."""

    seen: Longs
    depth: Longs
    row: Longs

    def grown(self, size: int) -> "_Features":
        more = (0, size - len(self.seen))
        depth = np.pad(self.depth, more, constant_values=_FAR)
        return _Features(np.pad(self.seen, more), depth, np.pad(self.row, more, constant_values=-1))


class NoveltySearch:
    def __init__(self, engine: Engine, wanted: set[int], max_steps: int, seed: int) -> None:
        self.kept: list[Traces] = []
        self._engine, self._wanted, self._max_steps, self._seed = engine, wanted, max_steps, seed
        self._archive: list[Traces] = []
        self._round = 0
        rules = len(engine.game.rules)
        self._examples = np.zeros((rules, ENOUGH), np.uint64)  # the first different ones of a rule
        self._found = np.zeros(rules, np.int64)
        self._where = np.full((rules, ENOUGH), -1, np.int64)  # their rows in the archive
        self._features = _Features(*np.zeros((3, 0), np.int64))

    def missing(self, enough: int) -> list[int]:
        return [rule for rule in sorted(self._wanted) if self._found[rule] < enough]

    def run(self, lanes: int, steps: int, states: int) -> None:
        """Play rounds of `lanes` playouts until this many steps or states are spent."""
        idle = 0
        for _ in range(_ROUNDS):
            if min(steps, states) <= 0 or idle == _PATIENCE or not self.missing(ENOUGH):
                break
            self._round += 1
            archive = Traces.stack(self._archive)
            self._archive = [archive]
            sources = streams(f"explore{self._round}", self._seed, np.arange(lanes))
            rows, guided = self._starting_rows(archive, sources)
            choose = at_random(self._engine, sources, self._max_steps - 1 - archive.depths[rows])
            choose = _with_detours(choose, archive, rows, guided, sources)
            tails = play(self._engine, archive.states.take(rows), choose)
            steps, states = steps - int(tails.lengths.max()), states - len(tails.states)
            idle = 0 if self.observe(tails, heads=rows) else idle + 1

    def _starting_rows(self, archive: Traces, sources: Words) -> tuple[Longs, Bools]:
        """Equal shares before rare fluents and goals, before the deepest ends, and before the
        examples of rare rules. Half of the last are flagged to take a detour."""
        features, depths = self._features, archive.depths
        rare = self._where[self.missing(ENOUGH)].ravel()
        rare = rare[rare >= 0]
        seen = np.flatnonzero(features.seen)
        seen = seen[np.lexsort((self._engine.vocabulary.keys[seen], features.seen[seen]))]
        ends = archive.starts + archive.lengths - 1
        ranked = [features.row[seen], ends[np.argsort(-depths[ends], kind="stable")]]
        pools = [pool for pool in (*ranked, rare) if len(pool)]
        which, far, farther = (_fraction(sources, draw) for draw in (1, 2, 3))
        rows, guided = np.empty(len(sources), np.int64), np.zeros(len(sources), np.bool_)
        for turn, pool in enumerate(pools):
            lanes = slice(turn, None, len(pools))
            place = which[lanes] if pool is rare else which[lanes] ** 3 >> 2 * _BITS
            rows[lanes] = pool[place * len(pool) >> _BITS]
            guided[turn :: 2 * len(pools)] = pool is rare
        # Without a guide mostly a few moves are undone, and at times all of them.
        back = np.where(guided, far, far * far * farther >> 2 * _BITS)
        rows -= np.minimum(depths[rows], (back * (depths[rows] + 1) >> _BITS) + far % 2)
        return rows, guided

    def observe(self, traces: Traces, *, heads: Longs | None = None, keep: bool = True) -> bool:
        """Archive the traces that show something new, and return whether there were any.

        With `heads`, each trace continues from that row of the archive.
        """
        archive = self._archive[0] if heads is not None else None
        lead = np.zeros(len(traces), np.int64) if archive is None else archive.depths[heads]
        depths = traces.depths + lead[traces.owners]
        features = self._features = self._features.grown(len(self._engine.vocabulary.atoms))
        new_row = np.full(len(features.seen), -1, np.int64)
        for rows in (traces.states, traces.view.goals):
            _shallowest(rows.offsets, rows.ids, depths, features.seen, features.depth, new_row)
        new_example = np.full(self._where.shape, -1, np.int64)
        hashes = example_hashes(self._engine, traces)
        for rows, of_rows in zip((traces.view.fired, traces.moved), hashes, strict=True):
            _different(rows.offsets, rows.ids, of_rows, self._examples, self._found, new_example)

        owners = traces.owners
        firing = np.unique(owners[new_example[new_example >= 0]])
        longest = np.argsort(-(traces.lengths + lead), kind="stable")[:4]
        novel = np.union1d(firing, owners[new_row[new_row >= 0]])
        chosen = np.union1d(novel, longest)
        whole = traces.take(chosen)
        if archive is not None and heads is not None:
            whole = _joined(archive, heads[chosen], whole)
        # Where each chosen trace's own first row will be in the archive.
        start = np.zeros(len(traces), np.int64)
        start[chosen] = (
            sum(len(part.states) for part in self._archive) + whole.starts + lead[chosen]
        )
        place = start[owners] + traces.depths
        features.row[new_row >= 0] = place[new_row[new_row >= 0]]
        self._where[new_example >= 0] = place[new_example[new_example >= 0]]
        self._archive.append(whole)
        if keep and len(firing):
            self.kept.append(whole.take(np.searchsorted(chosen, firing)))
        return len(novel) > 0


def _fraction(sources: Words, draw: int) -> Longs:
    """Uniform, in units of 2**-_BITS: floating point may round differently on another machine."""
    return (mix(sources + np.uint64(draw)) >> np.uint64(64 - _BITS)).astype(np.int64)


def _with_detours(
    choose: Chooser, archive: Traces, rows: Longs, guided: Bools, sources: Words
) -> Chooser:
    """Guided playouts make a few random moves, in place of or before their archived ones, and then
    go on with those where they are legal. That gives a rare ending in many different states."""
    if not guided.any():
        return choose
    detour = 1 + _fraction(sources, 4) % 4
    first = rows - detour * (_fraction(sources, 5) % 2)
    last = (archive.starts + archive.lengths - 1)[archive.owners[rows]]

    def follow(alive: Longs, step: int, view: View) -> Ids:
        does = choose(alive, step, view)
        source = np.minimum(first[alive] + step, last[alive])
        on_track = guided[alive] & (step >= detour[alive]) & (does[:, 0] >= 0)
        for role, legal in enumerate(view.legal):
            wanted, owners = np.where(on_track, archive.does[source, role], -1), legal.owners
            allowed = owners[legal.ids == wanted[owners]]
            does[allowed, role] = wanted[allowed]
        return does

    return follow


def _joined(archive: Traces, heads: Longs, tails: Traces) -> Traces:
    """Each tail after the steps that led to its head."""
    depths = archive.depths[heads]
    before = archive.of_rows(ranges(heads - depths, depths), depths)
    starts = np.stack([before.starts, len(before.states) + tails.starts], axis=1)
    lengths = np.stack([depths, tails.lengths], axis=1)
    rows = ranges(starts.ravel(), lengths.ravel())
    return Traces.stack([before, tails]).of_rows(rows, depths + tails.lengths)


@jit
def _shallowest(
    offsets: Longs, ids: Ids, depths: Longs, seen: Longs, best: Longs, new: Longs
) -> None:
    for row in range(len(depths)):
        for feature in ids[offsets[row] : offsets[row + 1]]:
            seen[feature] += 1
            if depths[row] < best[feature]:
                best[feature], new[feature] = depths[row], row


@jit
def _different(
    offsets: Longs, ids: Ids, hashes: Words, known: Words, found: Longs, new: Longs
) -> None:
    """Note the first `ENOUGH` different examples of each rule."""
    for row in range(len(hashes)):
        for rule in ids[offsets[row] : offsets[row + 1]]:
            count = found[rule]
            fresh = count < ENOUGH
            for k in range(count if fresh else 0):
                fresh = fresh and known[rule, k] != hashes[row]
            if fresh:
                known[rule, count], new[rule, count] = hashes[row], row
                found[rule] += 1
