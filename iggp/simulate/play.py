"""Random play as a command: timed, and written to a file if wanted."""

import time
from contextlib import ExitStack
from dataclasses import dataclass
from os import PathLike
from typing import TextIO

from iggp.errors import require_positive
from iggp.files import StrPath, atomic
from iggp.gdl.game import Game


@dataclass(frozen=True)
class Played:
    traces: int
    states: int
    load_seconds: float  # importing Numba and clingo, once for a process
    setup_seconds: float  # reading the game, grounding it and building the engine
    play_seconds: float  # without writing
    engine: str


def play(
    game: StrPath | Game,
    *,
    traces: int = 1,
    max_steps: int = 100,
    seed: int = 0,
    out: StrPath | TextIO | None = None,
    show: TextIO | None = None,
    engine: str = "auto",
) -> Played:
    """Play uniformly at random. `out` gets the trace file, and `show` a drawing of each state."""
    require_positive({"--traces": traces, "--max-steps": max_steps})
    started = time.perf_counter()
    # Imported here, so that loading is timed.
    from iggp.simulate.choose import make_engine
    from iggp.simulate.playout import random_traces
    from iggp.simulate.records import steps_of, trace_lines
    from iggp.simulate.rows import Rows

    Rows.of([[]]).take([0])  # Numba loads most of itself at the first call
    load, started = time.perf_counter() - started, time.perf_counter()
    made = make_engine(game, engine)
    setup, playing, states = time.perf_counter() - started, 0.0, 0
    with ExitStack() as stack:
        if isinstance(out, str | PathLike):
            out = stack.enter_context(stack.enter_context(atomic(out)).open("w", encoding="utf-8"))
        started = time.perf_counter()
        for chunk in random_traces(made, traces, max_steps, seed, keep_legal=bool(out or show)):
            playing += time.perf_counter() - started
            states += len(chunk.states)
            if out:
                out.writelines(trace_lines(made, chunk))
            for steps in steps_of(made, chunk) if show else ():
                from iggp.simulate.draw import draw_trace

                print(*draw_trace(made.game, steps), sep="\n", file=show)
            started = time.perf_counter()
    return Played(traces, states, load, setup, playing, made.name)
