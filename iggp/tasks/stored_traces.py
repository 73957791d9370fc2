"""The traces kept with a generated dataset. Their moves are stored; the rules give the rest."""

import json
from collections.abc import Iterator

import numpy as np

from iggp.errors import InputError
from iggp.gdl.kif import kif
from iggp.simulate.choose import make_engine
from iggp.simulate.engine import Engine
from iggp.simulate.playout import CHUNK, scripted_traces
from iggp.simulate.records import trace_lines
from iggp.simulate.traces import Traces
from iggp.tasks.dataset import Dataset
from iggp.tasks.truth import stored_game


def encode_traces(engine: Engine, traces: Traces) -> dict[str, bytes]:
    does = traces.does[traces.does[:, 0] >= 0]
    used = np.flatnonzero(np.bincount(does.ravel()))
    written = [kif(atom[2]) for atom in engine.vocabulary.decode(used.tolist())]
    moves, numbers = np.unique(np.array(written, np.object_), return_inverse=True)
    return {
        "traces/moves.json": json.dumps(moves.tolist()).encode(),
        "traces/lengths": traces.lengths.astype("<i4").tobytes(),
        "traces/does": numbers[np.searchsorted(used, does)].astype("<i4").tobytes(),
    }


def stored_traces(dataset: Dataset, game: str) -> Iterator[str]:
    """The lines of a trace file with the traces that a game's tasks were made from."""
    if game not in dataset.headers or dataset.headers[game].provenance["origin"] != "generated":
        raise InputError(f"{dataset.folder}: has no generated game {game!r}, so no traces of it")
    engine = make_engine(stored_game(dataset, game))
    with dataset.extras(game) as read:
        moves = list(map(engine.game.parser.ground_term, json.loads(read("traces/moves.json"))))
        lengths = np.frombuffer(read("traces/lengths"), "<i4")
        does = np.frombuffer(read("traces/does"), "<i4").reshape(-1, len(engine.game.roles))
    scripts = np.split(np.fromiter(moves, np.object_)[does], np.cumsum(lengths - 1)[:-1])
    for first in range(0, len(scripts), CHUNK):
        chunk = [script.tolist() for script in scripts[first : first + CHUNK]]
        yield from trace_lines(engine, scripted_traces(engine, chunk))
