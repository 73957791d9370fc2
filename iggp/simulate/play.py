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
    setup_seconds: float  # loading the engine's code, reading the game and grounding it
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
    require_positive(traces=traces, max_steps=max_steps)
    started = time.perf_counter()
    # Imported here, so that set-up is timed whole.
    from iggp.simulate.choose import make_engine
    from iggp.simulate.draw import draw_trace
    from iggp.simulate.playout import random_traces
    from iggp.simulate.records import steps_of, trace_lines

    made = make_engine(game, engine)
    next(random_traces(made, 1, 1, seed))  # Numba loads compiled code at the first call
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
                print(*draw_trace(made.game, steps), sep="\n", file=show)
            started = time.perf_counter()
    return Played(traces, states, setup, playing, made.name)
