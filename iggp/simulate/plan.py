"""Bounded planning in clingo: the moves, of all roles together, that make a rule fire."""

from collections.abc import Sequence

import clingo

from iggp.gdl.asp import stamped
from iggp.logic.ground import parse_atom
from iggp.logic.terms import Term, program_text
from iggp.simulate.ground import GroundEngine
from iggp.simulate.playout import JointMove

_MAX_BYTES = 3 * 2**20  # of ground program over all steps
_CONFLICTS = 1_000  # for all plans of a game

_STEP = """
_at_true(F,_t) :- _at_next(F,_t-1), _on(_t).
{ _on(_t) } :- _on(_t-1), _moves(_t-1).
_moves(_t) :- _on(_t), not _at_terminal(_t), not _stuck(_t).
_can(R,_t) :- _at_legal(R,M,_t).
_stuck(_t) :- _role(R), not _can(R,_t).
1 { _at_does(R,M,_t) : _at_legal(R,M,_t) } 1 :- _role(R), _moves(_t).
_hit(N,_t) :- _at__fired(N,_t), _on(_t).
_hit(N,_t) :- _at__moved(N,_t), _moves(_t), _t < _last.
_hit(N,_t) :- _hit(N,_t-1).
#external _horizon(_t).
_done(_t) :- _hit(N,_t), _wanted(N).
:- _horizon(_t), not _done(_t).
"""


class Planner:
    """The game unrolled step by step, as far as the size limit allows."""

    def __init__(self, engine: GroundEngine, max_steps: int) -> None:
        self._engine, self._max_steps = engine, max_steps
        self._limit = min(max_steps, _MAX_BYTES // engine.weight)
        self._steps = 0
        self._conflicts = _CONFLICTS
        self._control: clingo.Control | None = None
        self._rules: list[int] = []

    def plan(self, rules: Sequence[int]) -> list[JointMove] | None:
        """Moves that fire one of these rules, which may only get fewer from call to call."""
        if self._limit < 2:
            return None
        control = self._control = self._control or self._unrolled(rules)
        for rule in self._rules:
            control.assign_external(_atom("_wanted", rule), rule in rules)
        while self._conflicts > 0:
            if self._steps and (moves := self._solve(control)) is not None:
                return moves
            if self._steps == self._limit:
                break
            steps = min(self._limit, max(8, 3 * self._steps // 2))
            control.ground([("step", [clingo.Number(t)]) for t in range(self._steps, steps)])
            if self._steps:
                control.release_external(_atom("_horizon", self._steps - 1))
            control.assign_external(_atom("_horizon", steps - 1), True)
            self._steps = steps
        return None

    def _unrolled(self, rules: Sequence[int]) -> clingo.Control:
        self._rules = list(rules)
        static, dynamic = stamped(self._engine.translation.projected, "_t")
        control = clingo.Control(["--warn=none", f"--const=_last={self._max_steps - 1}"])
        control.add(
            program_text(static)
            + "".join(f"_role({role})." for role in self._engine.game.roles)
            + "".join(f"#external _wanted({rule})." for rule in rules)
            + "_on(0). _at_true(F,0) :- init(F). #show _at_does/3."
        )
        control.add("step", ["_t"], program_text(dynamic) + _STEP)
        control.ground([("base", [])])
        return control

    def _solve(self, control: clingo.Control) -> list[JointMove] | None:
        # One horizon that is too short can be very hard to refute: leave some for the longer ones.
        share = self._conflicts if self._steps == self._limit else self._conflicts // 4 + 1
        control.configuration.solve.solve_limit = str(share)  # type: ignore[union-attr]
        with control.solve(yield_=True) as handle:
            symbols = next((list(model.symbols(shown=True)) for model in handle), None)
        self._conflicts -= 10 + int(control.statistics["solving"]["solvers"]["conflicts"])
        if symbols is None:
            return None
        moves: dict[int, dict[Term, Term]] = {}
        for _, role, move, step in (parse_atom(str(symbol)[len("_at_") :]) for symbol in symbols):
            moves.setdefault(int(step), {})[role] = move
        roles = self._engine.game.roles
        steps = sorted(moves)[: self._max_steps - 1]
        return [[moves[step][role] for role in roles] for step in steps]


def _atom(name: str, number: int) -> clingo.Symbol:
    return clingo.Function(name, [clingo.Number(number)])
