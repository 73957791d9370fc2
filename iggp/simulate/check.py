"""Playing a game to see whether it is well formed."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from iggp.errors import require_positive
from iggp.files import StrPath
from iggp.gdl.game import Game
from iggp.gdl.kif import kif
from iggp.logic.terms import order
from iggp.simulate.choose import make_engine
from iggp.simulate.coverage import coverage
from iggp.simulate.engine import Engine
from iggp.simulate.jit import Bools
from iggp.simulate.policies import explore, random
from iggp.simulate.traces import Traces

TRACES = 1000
LARGE_GAME_TRACES = 4


@dataclass(frozen=True)
class Finding:
    """Something that valid GDL allows and a good game avoids."""

    message: str
    line: int | None = None
    state: tuple[str, ...] | None = None  # one that shows it, as fluents in KIF


@dataclass(frozen=True)
class Check:
    game: Game
    engine: str
    traces: int
    states: int
    warnings: list[Finding]


def check(game: StrPath | Game, *, max_steps: int = 100, seed: int = 0) -> Check:
    """Play the game and report its flaws. Raises `InputError` if it is not valid GDL."""
    require_positive({"--max-steps": max_steps})
    engine = make_engine(game, watch=True)
    if engine.name == "ground":
        traces = explore(engine, TRACES, max_steps, seed)
    else:
        traces = random(engine, LARGE_GAME_TRACES, max_steps, seed)
    warnings = list(_flawed_states(engine, traces, max_steps))
    fired = np.union1d(traces.view.fired.ids, traces.moved.ids).tolist()
    for rule in coverage(engine.translation, fired).unfired:
        message = f"the rule for {kif(rule.head)} never fired in {len(traces)} traces"
        warnings.append(Finding(message, rule.line))
    return Check(engine.game, engine.name, len(traces), len(traces.states), warnings)


def _flawed_states(engine: Engine, traces: Traces, max_steps: int) -> Iterator[Finding]:
    ends = traces.states.take(traces.starts + traces.lengths - 1)
    view, atoms = engine.view(ends), engine.vocabulary.atoms

    def finding(flawed: Bools, message: str) -> Iterator[Finding]:
        if flawed.any():
            shortest = int(np.argmin(np.where(flawed, traces.lengths, max_steps + 1)))
            fluents = sorted((atoms[i][1] for i in ends[shortest]), key=order)
            count = f"{flawed.sum()} of {len(traces)} traces"
            yield Finding(f"{message} ({count})", state=tuple(map(kif, fluents)))

    stuck = np.zeros(len(traces), np.bool_)
    for role, moves in zip(engine.game.roles, view.legal, strict=True):
        name, cannot_move = kif(role), ~view.terminal & (moves.sizes == 0)
        stuck |= cannot_move
        own = np.array([atom[1] == role for atom in atoms], np.bool_)[view.goals.ids]
        goals = np.bincount(view.goals.owners[own], minlength=len(traces))
        yield from finding(cannot_move, f"{name} has no legal move in a state that is not final")
        yield from finding(view.terminal & (goals == 0), f"{name} has no goal in a final state")
        yield from finding(
            view.terminal & (goals > 1), f"{name} has several goals in a final state"
        )
    yield from finding(~view.terminal & ~stuck, f"the game has not ended after {max_steps} steps")
