"""Recomputing recorded traces."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from iggp.files import StrPath
from iggp.gdl.game import Game
from iggp.gdl.kif import kif
from iggp.logic.terms import Term
from iggp.simulate.choose import make_engine
from iggp.simulate.engine import Engine
from iggp.simulate.playout import scripted_traces
from iggp.simulate.records import Step, read_traces, steps_of
from iggp.simulate.traces import Traces


@dataclass(frozen=True)
class Replay:
    traces: Traces  # as the rules give them
    differences: list[str]  # the first of each trace that has any


def replay(game: StrPath | Game, traces: StrPath, *, engine: str = "auto") -> Replay:
    """Play the moves of a trace file and compare all that it recorded with what the rules give."""
    return replay_on(make_engine(game, engine), traces)


def replay_on(engine: Engine, path: StrPath) -> Replay:
    recorded = read_traces(engine.game, path)
    scripts = [[step.does for step in steps if step.does] for steps in recorded.values()]
    traces = scripted_traces(engine, scripts)
    differences = []
    for (line, theirs), ours in zip(recorded.items(), steps_of(engine, traces), strict=True):
        found = (
            f"{path}:{line}: step {number}: {difference}"
            for number, pair in enumerate(zip(theirs, ours, strict=False), 1)
            for difference in _differences(engine.game, *pair)
        )
        if first := next(found, None):
            differences.append(first)
    return Replay(traces, differences)


def _differences(game: Game, recorded: Step, derived: Step) -> Iterator[str]:
    if recorded.state not in (None, derived.state):
        yield from _compare("the state", recorded.state or (), derived.state or ())
    if recorded.terminal is not None and recorded.terminal != derived.terminal:
        yield f"by the rules the state is {'' if derived.terminal else 'not '}terminal"
    for what, theirs, ours in (
        ("legal", recorded.legal, derived.legal),
        ("goal", recorded.goal, derived.goal),
    ):
        for role, one, other in zip(game.roles, theirs or (), ours or (), strict=False):
            if one != other:
                yield from _compare(f"{what} of {kif(role)}", one, other)
    if recorded.does and derived.terminal:
        yield "a move is made in a final state"
    for role, move, legal in zip(
        game.roles, recorded.does or (), derived.legal or (), strict=False
    ):
        if move not in legal:
            yield f"{kif(move)} is not legal for {kif(role)}"


def _compare(what: str, recorded: Iterable[Term], derived: Iterable[Term]) -> Iterator[str]:
    theirs, ours = set(recorded), set(derived)
    sides = (("only in the file", theirs - ours), ("only by the rules", ours - theirs))
    parts = [f"{side}: {' '.join(sorted(map(kif, terms))[:5])}" for side, terms in sides if terms]
    if parts:
        yield f"{what} differs; {'; '.join(parts)}"
