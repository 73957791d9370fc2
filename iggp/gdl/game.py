"""A checked game, and where games come from."""

import hashlib
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from iggp.errors import InputError
from iggp.files import StrPath, read_text, shipped
from iggp.gdl.flow import AGENT, Place, Value, flow
from iggp.gdl.keywords import DOES, ROLE, TRUE
from iggp.gdl.kif import GdlError
from iggp.gdl.parser import Parser
from iggp.gdl.validate import validate
from iggp.logic.dependencies import Dependencies
from iggp.logic.terms import Predicate, Rule, order, predicate

MAX_BYTES = 8 * 2**20


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    path: str  # for messages
    source: str = field(repr=False)
    program: Dependencies = field(repr=False)
    parser: Parser = field(repr=False)  # reads further terms in the game's own spelling

    @property
    def rules(self) -> tuple[Rule, ...]:
        return self.program.rules

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.source.encode()).hexdigest()

    @cached_property
    def dynamic(self) -> set[Predicate]:
        """The relations that depend on the state or the move."""
        return self.program.depending_on(TRUE, DOES)

    @cached_property
    def values(self) -> dict[Place, set[Value]]:
        return flow(self.rules)

    @cached_property
    def roles(self) -> tuple[str, ...]:
        """As declared or, in a game without `role`, whoever the rules give moves."""
        declared = [rule for rule in self.rules if predicate(rule.head) == ROLE]
        for rule in declared:
            if rule.body or not isinstance(rule.head[1], str):
                raise self.fault(rule.line, "a role is declared by a fact with a constant")
        roles = [rule.head[1] for rule in declared] or sorted(
            (value for value in self.values[AGENT] if isinstance(value, str)), key=order
        )
        if not roles:
            raise self.fault(None, "not a game: it has no role")
        return tuple(dict.fromkeys(roles))

    def fault(self, line: int | None, cause: str) -> InputError:
        return _fault(self.path, line, cause)


def _fault(path: str, line: int | None, cause: object) -> InputError:
    return InputError(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")


def parse_game(source: str, name: str = "game", path: str | None = None) -> Game:
    """Read GDL text. Raises `InputError` with the line and cause if it is not valid."""
    parser = Parser()
    try:
        program = Dependencies(parser.rules(source))
        validate(program)
    except GdlError as error:
        raise _fault(path or name, error.line, error) from None
    game = Game(name, path or name, source, program, parser)
    _ = game.roles  # so that a fault in them shows here
    return game


def bundled_games() -> dict[str, Path]:
    paths = (path for path in shipped("games").iterdir() if path.suffix.lower() in (".gdl", ".kif"))
    return {path.stem: path for path in sorted(paths)}


def find_game(game: StrPath) -> Path:
    """The file at this path, or else the bundled game of this name."""
    if Path(game).is_file():
        return Path(game)
    bundled = {name.lower(): path for name, path in bundled_games().items()}
    if str(game).lower() in bundled:
        return bundled[str(game).lower()]
    close = get_close_matches(str(game).lower(), bundled, 1)
    hint = f"did you mean {close[0]}?" if close else "`iggp games` lists them"
    raise InputError(f"{game}: neither a file nor a bundled game; {hint}")


def load_game(game: StrPath | Game) -> Game:
    """Read and check a game, given by bundled name or path."""
    if isinstance(game, Game):
        return game
    path = find_game(game)
    return parse_game(read_text(path, MAX_BYTES), path.stem, str(path))
