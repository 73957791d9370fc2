"""An engine for one state at a time, in terms instead of arrays."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from iggp.errors import InputError
from iggp.files import StrPath
from iggp.gdl.game import Game
from iggp.gdl.kif import GdlError, kif
from iggp.logic.terms import Atom, order
from iggp.simulate.choose import make_engine
from iggp.simulate.ground import GroundEngine
from iggp.simulate.rows import Rows

State = frozenset[str]  # fluents in KIF


@dataclass(frozen=True)
class Position:
    state: State
    legal: dict[str, list[str]]
    goal: dict[str, list[str]]
    terminal: bool


class Reasoner:
    """For exploring and testing a game. Fluents, roles and moves are KIF strings.

    >>> game = Reasoner("tictactoe")
    >>> len(game.position(game.initial).legal[game.roles[0]])
    9
    """

    def __init__(self, game: StrPath | Game, engine: str = "auto") -> None:
        self._engine = make_engine(game, engine)
        self._ids: dict[tuple[str, ...], int] = {}
        self._names: list[tuple[str, ...]] = []
        self.roles = [kif(role) for role in self._engine.game.roles]
        self.initial = self._states(self._engine.initial)[0]

    def position(self, state: Iterable[str]) -> Position:
        return self.positions([frozenset(state)])[0]

    def successor(self, state: Iterable[str], does: Mapping[str, str]) -> State:
        """The moves are not checked for being legal."""
        return self.successors([frozenset(state)], [does])[0]

    def positions(self, states: Sequence[State]) -> list[Position]:
        """`position` for many states, which is far faster than one by one."""
        view = self._engine.view(self._rows(states))
        names, atoms = self._named(), self._engine.vocabulary.atoms
        positions = []
        for row, state in enumerate(states):
            legal = [[names[i][1] for i in moves[row]] for moves in view.legal]
            goals = [names[i] for i in sorted(view.goals[row], key=lambda i: order(atoms[i]))]
            goal = {role: [value for of, value in goals if of == role] for role in self.roles}
            by_role = dict(zip(self.roles, legal, strict=True))
            positions.append(Position(state, by_role, goal, bool(view.terminal[row])))
        return positions

    def successors(self, states: Sequence[State], does: Sequence[Mapping[str, str]]) -> list[State]:
        moves = [[self._id("does", role, joint[role]) for role in self.roles] for joint in does]
        matrix = np.array(moves, np.int32).reshape(len(does), len(self.roles))
        return self._states(self._engine.advance(self._rows(states), matrix)[0])

    def _rows(self, states: Sequence[State]) -> Rows:
        return Rows.of([[self._id("true", fluent) for fluent in state] for state in states])

    def _states(self, rows: Rows) -> list[State]:
        names = self._named()
        return [frozenset(names[i][0] for i in ids) for ids in rows]

    def _named(self) -> list[tuple[str, ...]]:
        new = self._engine.vocabulary.atoms[len(self._names) :]
        self._names += [tuple(map(kif, atom[1:])) for atom in new]
        return self._names

    def _id(self, *written: str) -> int:
        if written not in self._ids:
            engine = self._engine
            try:
                atom: Atom = (written[0], *map(engine.game.parser.ground_term, written[1:]))
            except GdlError as error:
                raise InputError(f"{written[-1]}: {error}") from None
            if isinstance(engine, GroundEngine) and atom not in engine.vocabulary.ids:
                raise InputError(f"{kif(atom)} can never hold in {engine.game.name}")
            self._ids[written] = engine.vocabulary.add(atom)
        return self._ids[written]
