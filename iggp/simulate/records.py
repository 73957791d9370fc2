"""Trace files: a JSON object a line, with terms in KIF."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from iggp.errors import InputError
from iggp.files import StrPath, read_text
from iggp.gdl.game import Game
from iggp.gdl.kif import GdlError, kif
from iggp.logic.terms import Term, order
from iggp.simulate.engine import Engine
from iggp.simulate.playout import JointMove
from iggp.simulate.rows import Rows
from iggp.simulate.traces import Traces

MAX_BYTES = 2 * 2**30


class Step(NamedTuple):
    """One state of a trace. `legal`, `goal` and `does` have an entry for each role, in order.

    In a recorded match, what the file leaves out is None.
    """

    state: tuple[Term, ...] | None
    terminal: bool | None
    legal: tuple[tuple[Term, ...], ...] | None
    goal: tuple[tuple[Term, ...], ...] | None
    does: JointMove | None


def steps_of(
    engine: Engine, traces: Traces, spell: Callable[[Term], Term] = lambda term: term
) -> Iterator[list[Step]]:
    """Each trace as terms. It must have kept its legal moves."""
    atoms, roles, view = engine.vocabulary.atoms, engine.game.roles, traces.view
    does = Rows.of_matrix(traces.does).where(traces.does.ravel() >= 0)
    ids = np.concatenate([rows.ids for rows in (traces.states, view.goals, does, *view.legal)])
    used = sorted(np.flatnonzero(np.bincount(ids)).tolist(), key=lambda i: order(atoms[i][-1]))
    ranked = np.array(used, np.int32)
    rank, terms = np.zeros(len(atoms), np.int64), np.empty(len(atoms), object)
    for place, i in enumerate(used):
        rank[i], terms[i] = place, spell(atoms[i][-1])

    def in_order(rows: Rows) -> Rows:
        return Rows(rows.offsets, ranked[np.sort(rows.owners << 32 | rank[rows.ids]) % 2**32])

    def spelt(rows: Rows, start: int, end: int) -> list[tuple[Term, ...]]:
        ends = rows.offsets[start : end + 1]
        flat = tuple(terms[rows.ids[ends[0] : ends[-1]]].tolist())
        return [flat[i:j] for i, j in pairwise((ends - ends[0]).tolist())]

    states, reached = in_order(traces.states), in_order(view.goals)
    goals = [
        reached.where(np.isin(reached.ids, [i for i in used if atoms[i][1] == role]))
        for role in roles
    ]
    for start, length in zip(traces.starts.tolist(), traces.lengths.tolist(), strict=True):
        span = start, start + length
        columns = (
            spelt(states, *span),
            view.terminal[start : start + length].tolist(),
            zip(*(spelt(rows, *span) for rows in view.legal), strict=True),
            zip(*(spelt(rows, *span) for rows in goals), strict=True),
            (move or None for move in spelt(does, *span)),
        )
        yield list(map(Step, *columns))


def trace_lines(engine: Engine, traces: Traces) -> Iterator[str]:
    roles = list(map(kif, engine.game.roles))

    def by_role(values: Sequence[object] | None) -> dict[str, object] | None:
        return None if values is None else dict(zip(roles, values, strict=True))

    for steps in steps_of(engine, traces, kif):
        records = [
            {
                "state": step.state,
                "terminal": step.terminal,
                "legal": by_role(step.legal),
                "goal": by_role(step.goal),
                "does": by_role(step.does),
            }
            for step in steps
        ]
        yield json.dumps({"roles": roles, "steps": records}, separators=(",", ":")) + "\n"


def read_traces(game: Game, path: StrPath) -> dict[int, list[Step]]:
    """The traces of a file by line number. Only `does` is needed in a step."""
    term, roles = cache(game.parser.ground_term), set(game.roles)

    def terms(values: Any) -> tuple[Term, ...]:
        if not isinstance(values, list):
            raise ValueError(f"expected a list of terms, not {values!r}")
        return tuple(map(term, map(str, values)))

    def by_role(record: dict[str, Any]) -> list[Any]:
        found = {term(role): value for role, value in record.items()}
        if found.keys() != roles:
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
