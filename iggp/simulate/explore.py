"""Finding traces that fire the rules which random play misses.

First a novelty search; what stays out of its reach goes to a beam search.
Every bound is a count, so no result depends on the machine.
"""

from iggp.simulate.beam import beam_search
from iggp.simulate.choose import SMALL_GROUND_BYTES
from iggp.simulate.engine import Engine
from iggp.simulate.ground import GroundEngine
from iggp.simulate.novelty import NoveltySearch
from iggp.simulate.playout import scripted_traces
from iggp.simulate.traces import Traces

_LANES = 512
_BEAMS = 3
_MAX_STATES = 300_000
_WORK = 800_000_000  # bytes of ground program times steps


def rare_traces(engine: Engine, played: Traces, max_steps: int, seed: int) -> list[Traces]:
    small = engine if isinstance(engine, GroundEngine) else None
    # Whether a large game grounds in time depends on the machine, so all get the same treatment.
    small = small if small and small.ground_bytes <= SMALL_GROUND_BYTES else None
    wanted = set(engine.translation.watched())
    search = NoveltySearch(
        engine, wanted & small.rule_atoms.keys() if small else wanted, max_steps, seed
    )
    search.observe(played, keep=False)
    if not small:
        search.run(min(_LANES, len(played) // 8 + 1), 2 * max_steps, len(played.states))
        return search.kept
    steps = _WORK // small.weight
    search.run(_LANES, steps, _MAX_STATES)
    tried: set[int] = set()
    for _ in range(_BEAMS if steps >= _BEAMS * 3 * max_steps else 1):
        if untried := [rule for rule in search.missing(1) if rule not in tried]:
            # Rules that differ only in a constant follow each other and fail alike: skip ahead.
            tried.add(rule := untried[len(tried) * len(untried) // _BEAMS])
            script = beam_search(small, rule, max_steps, seed)
            search.observe(scripted_traces(engine, [script], keep_legal=False))
    if tried:  # for more examples of what was just found
        search.run(_LANES, steps // 4, _MAX_STATES // 4)
    return search.kept
