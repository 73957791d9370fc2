"""Choosing the engine for a game."""

from collections.abc import Iterator
from functools import cache

from iggp.errors import InputError
from iggp.files import StrPath
from iggp.gdl.asp import Translation
from iggp.gdl.game import Game, load_game
from iggp.simulate.engine import Engine
from iggp.simulate.ground import GroundEngine
from iggp.simulate.grounder import ground
from iggp.simulate.solver import BatchEngine, ReferenceEngine

MAX_GROUND_BYTES = 128 * 2**20  # about five million ground rules
SMALL_GROUND_BYTES = 12 * 2**20
_DOUBTFUL_GROUND_BYTES = 32 * 2**20  # for a game with a huge relation, which seldom grounds
_HUGE = 5e6  # estimated atoms


def make_engine(game: StrPath | Game, name: str = "auto", *, watch: bool = False) -> Engine:
    """`auto` is `ground` if the game grounds within the limits, and otherwise `batch`.

    With `watch` the engine also reports which rules fire.
    """
    game = load_game(game)
    if name not in ("auto", "ground", "batch", "reference"):
        raise InputError(f"no engine is called {name!r}; there are auto, ground, batch, reference")
    if name == "reference":
        return ReferenceEngine(Translation(game, watch))
    # Building it tries one state, which refuses a hopeless game sooner than a long grounding would.
    batch = cache(lambda: BatchEngine(Translation(game, watch)))
    for translation, limit in _attempts(game, watch) if name != "batch" else ():
        if limit == _DOUBTFUL_GROUND_BYTES:
            batch()
        if (aspif := ground(translation.relaxed(), limit)) is not None:
            return GroundEngine(translation, aspif)
    if name == "ground":
        raise game.fault(None, "too large for the ground engine; use `batch`")
    return batch()


def _attempts(game: Game, watch: bool) -> Iterator[tuple[Translation, int]]:
    """Deriving on demand shrinks some ground programs a hundredfold and doubles others."""
    plain = Translation(game, watch, demand=False, watch_large=True)
    if not plain.large:
        yield plain, MAX_GROUND_BYTES
        return
    yield plain, SMALL_GROUND_BYTES
    yield Translation(game, watch, demand=True, watch_large=True), SMALL_GROUND_BYTES
    doubtful = any(plain.sizes.rows(relation) > _HUGE for relation in plain.large)
    limit = _DOUBTFUL_GROUND_BYTES if doubtful else MAX_GROUND_BYTES
    yield Translation(game, watch, demand=False), limit
    yield Translation(game, watch, demand=True), limit
