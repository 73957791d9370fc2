"""Trace files: a JSON object a line, with terms in KIF."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from iggp.errors import InputError
from iggp.files import StrPath, read_text
from iggp.gdl.game import Game
from iggp.gdl.kif import GdlError, kif
from iggp.logic.terms import Term, order
from iggp.simulate.engine import Engine
from iggp.simulate.playout import JointMove
from iggp.simulate.traces import Traces

MAX_BYTES = 2 * 2**30


@dataclass(frozen=True)
class Step:
    """One state of a trace. `legal`, `goal` and `does` have an entry for each role, in order.

    In a recorded match, what the file leaves out is None.
    """

    state: tuple[Term, ...] | None
    terminal: bool | None
    legal: tuple[tuple[Term, ...], ...] | None
    goal: tuple[tuple[Term, ...], ...] | None
    does: JointMove | None


def steps_of(engine: Engine, traces: Traces) -> Iterator[list[Step]]:
    """Each trace as terms. It must have kept its legal moves."""
    atoms, roles, view = engine.vocabulary.atoms, engine.game.roles, traces.view
    terms = [atom[-1] for atom in atoms]
    rank = list(map(order, terms))
    for start, length in zip(traces.starts.tolist(), traces.lengths.tolist(), strict=True):
        steps = []
        for row in range(start, start + length):
            goals = sorted(view.goals[row], key=rank.__getitem__)
            does = traces.does[row].tolist()
            steps.append(
                Step(
                    tuple(terms[i] for i in sorted(traces.states[row], key=rank.__getitem__)),
                    bool(view.terminal[row]),
                    tuple(tuple(terms[i] for i in moves[row]) for moves in view.legal),
                    tuple(tuple(terms[i] for i in goals if atoms[i][1] == r) for r in roles),
                    tuple(terms[i] for i in does) if does[0] >= 0 else None,
                )
            )
        yield steps


def trace_lines(engine: Engine, traces: Traces) -> Iterator[str]:
    written, roles = cache(kif), list(map(kif, engine.game.roles))

    def by_role(lists: tuple[tuple[Term, ...], ...] | None) -> dict[str, list[str]]:
        return {role: list(map(written, of)) for role, of in zip(roles, lists or (), strict=True)}

    for steps in steps_of(engine, traces):
        records = [
            {
                "state": list(map(written, step.state or ())),
                "terminal": step.terminal,
                "legal": by_role(step.legal),
                "goal": by_role(step.goal),
                "does": step.does and dict(zip(roles, map(written, step.does), strict=True)),
            }
            for step in steps
        ]
        yield json.dumps({"roles": roles, "steps": records}, separators=(",", ":")) + "\n"


def read_traces(game: Game, path: StrPath) -> dict[int, list[Step]]:
    """The traces of a file by line number. Only `does` is needed in a step."""
    term = cache(game.parser.ground_term)

    def terms(values: Any) -> tuple[Term, ...]:
        if not isinstance(values, list):
            raise ValueError(f"expected a list of terms, not {values!r}")
        return tuple(term(str(value)) for value in values)

    def by_role(record: dict[str, Any]) -> list[Any]:
        found = {term(role): value for role, value in record.items()}
        if found.keys() != set(game.roles):
            raise ValueError(f"the game's roles are {', '.join(map(kif, game.roles))}")
        return [found[role] for role in game.roles]

    def step(record: dict[str, Any]) -> Step:
        state, legal, goal, does = map(record.get, ("state", "legal", "goal", "does"))
        return Step(
            None if state is None else terms(state),
            record.get("terminal"),
            None if legal is None else tuple(map(terms, by_role(legal))),
            None if goal is None else tuple(map(terms, by_role(goal))),
            None if does is None else terms(by_role(does)),
        )

    traces = {}
    for number, line in enumerate(read_text(path, MAX_BYTES).split("\n"), 1):
        try:
            if line.strip():
                record = json.loads(line)
                by_role(dict.fromkeys(record.get("roles", map(kif, game.roles))))
                traces[number] = steps = list(map(step, record["steps"]))
                if not steps or any(step.does is None for step in steps[:-1]):
                    raise ValueError("it needs steps, and each but the last needs `does`")
        except json.JSONDecodeError as error:
            cause = f"{error.msg} at column {error.colno}"
            raise InputError(f"{path}:{number}: a line must be one JSON object: {cause}") from None
        except (AttributeError, KeyError, RecursionError, TypeError):
            raise InputError(f"{path}:{number}: not a trace with `roles` and `steps`") from None
        except (GdlError, ValueError) as error:
            raise InputError(f"{path}:{number}: not a trace of {game.name}: {error}") from None
    if not traces:
        raise InputError(f"{path}: holds no trace")
    return traces
