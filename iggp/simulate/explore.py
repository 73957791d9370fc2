"""Finding traces that fire the rules which random play misses.

A novelty search in the manner of Go-Explore. It remembers the way to the first examples of each
rule, to the shallowest state with each fluent and goal, and to the deepest states. It goes back to
one of them, undoes a few moves, and plays on at random. What stays out of reach goes to a beam
search and then to the planner. Every bound is a count, so no result depends on the machine.
"""

from dataclasses import dataclass

import numpy as np

from iggp.simulate.beam import beam_search
from iggp.simulate.choose import SMALL_GROUND_BYTES
from iggp.simulate.engine import Engine
from iggp.simulate.ground import GroundEngine
from iggp.simulate.jit import Ids, Longs, Words, jit
from iggp.simulate.plan import Planner
from iggp.simulate.playout import JointMove, at_random, mix, play, scripted_traces, streams
from iggp.simulate.rows import Rows
from iggp.simulate.traces import Traces, ranges

ENOUGH = 12  # different examples of a rule: two each for validate and test
_LANES = 512
_ROUNDS = 40
_BEAMS = 3
_PATIENCE = 4  # rounds in a row that may find nothing new
_WORK = 800_000_000  # bytes of ground program times steps
_MAX_STATES = 300_000
_FAR = 2**31 - 1


def example_hashes(engine: Engine, traces: Traces) -> tuple[Words, Words]:
    """For each row the hash of its state, and of its state and joint move."""
    keys = engine.vocabulary.keys
    states = traces.states.sums(keys)
    return states, states + Rows.of_matrix(np.maximum(traces.does, 0)).sums(keys)


def rare_traces(engine: Engine, played: Traces, max_steps: int, seed: int) -> list[Traces]:
    small = engine if isinstance(engine, GroundEngine) else None
    # Whether a large game grounds in time depends on the machine, so all get the same treatment.
    small = small if small and small.ground_bytes <= SMALL_GROUND_BYTES else None
    wanted = set(engine.translation.watched())
    search = _Search(engine, wanted & small.rule_atoms.keys() if small else wanted, max_steps, seed)
    search.observe(played, keep=False)
    if not small:
        search.run(min(_LANES, len(played) // 8 + 1), 2 * max_steps, len(played.states))
        return search.kept
    steps = _WORK // small.weight
    search.run(_LANES, steps, _MAX_STATES)

    def follow(script: list[JointMove]) -> bool:
        return search.observe(scripted_traces(engine, [script], keep_legal=False))

    tried: set[int] = set()
    for _ in range(_BEAMS if steps >= _BEAMS * 3 * max_steps else 1):
        if untried := [rule for rule in search.missing(1) if rule not in tried]:
            # Rules that differ only in a constant follow each other and fail alike: skip ahead.
            tried.add(rule := untried[len(tried) * len(untried) // _BEAMS])
            follow(beam_search(small, rule, max_steps, seed))
    planner = Planner(small, max_steps)
    while (missing := search.missing(1)) and (script := planner.plan(missing)) is not None:
        if not follow(script):
            break
    if tried:
        search.run(_LANES, steps // 4, _MAX_STATES // 4)  # for more examples of what was just found
    return search.kept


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


class _Search:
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
            rows = self._starting_rows(archive, sources)
            depths = archive.depths[rows]
            choose = at_random(self._engine, sources, self._max_steps - 1 - depths)
            tails = play(self._engine, archive.states.take(rows), choose)
            steps, states = steps - int(tails.lengths.max()), states - len(tails.states)
            idle = 0 if self.observe(tails, heads=rows) else idle + 1

    def _starting_rows(self, archive: Traces, sources: Words) -> Longs:
        """A third each: near rare rules, near rare fluents and goals, and near the deepest ends."""
        features, depths = self._features, archive.depths
        rare = self._where[self.missing(ENOUGH)].ravel()
        seen = np.flatnonzero(features.seen)
        seen = seen[np.lexsort((self._engine.vocabulary.keys[seen], features.seen[seen]))]
        ends = archive.starts + archive.lengths - 1
        pools = [
            rare[rare >= 0],
            features.row[seen],
            ends[np.argsort(-depths[ends], kind="stable")],
        ]
        pools = [pool for pool in pools if len(pool)]
        # Integers only: floating point may round differently on another machine.
        one, two, three = (
            (mix(sources + np.uint64(i)) >> np.uint64(44)).astype(np.int64) for i in (1, 2, 3)
        )
        rows = np.empty(len(sources), np.int64)
        for turn, pool in enumerate(pools):
            lanes = slice(turn, None, len(pools))
            skew = one[lanes] if pool is pools[0] and len(pools) == 3 else one[lanes] ** 3 >> 40
            rows[lanes] = pool[skew * len(pool) >> 20]
        back = (two * two >> 20) * three >> 20  # mostly a few moves, at times all of them
        rows -= np.minimum(depths[rows], back * (depths[rows] + 1) // 2**20 + two % 2)
        return rows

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
