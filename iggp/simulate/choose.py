"""Choosing the engine for a game."""

from iggp.errors import InputError
from iggp.files import StrPath
from iggp.gdl.asp import Translation
from iggp.gdl.game import Game, load_game
from iggp.simulate.engine import Engine
from iggp.simulate.ground import GroundEngine
from iggp.simulate.grounder import ground
from iggp.simulate.solver import BatchEngine, ReferenceEngine

MAX_GROUND_BYTES = 128 * 2**20  # about five million ground rules
SMALL_GROUND_BYTES = 16 * 2**20
_HOPELESS = 1e9  # estimated ground rules; estimates can be far too high, so these get a short try


def make_engine(game: StrPath | Game, name: str = "auto", *, watch: bool = False) -> Engine:
    """`auto` is `ground` if the game grounds within the limits, and otherwise `batch`.

    With `watch` the engine also reports which rules fire.
    """
    translation = Translation(load_game(game), watch)
    if name in ("auto", "ground"):
        limit = SMALL_GROUND_BYTES if translation.estimate() > _HOPELESS else MAX_GROUND_BYTES
        if (aspif := ground(translation.relaxed(), limit)) is not None:
            return GroundEngine(translation, aspif)
        if name == "ground":
            raise translation.game.fault(None, "too large for the ground engine; use `batch`")
    if name not in ("auto", "batch", "reference"):
        raise InputError(f"no engine is called {name!r}; there are auto, ground, batch, reference")
    return (ReferenceEngine if name == "reference" else BatchEngine)(translation)
