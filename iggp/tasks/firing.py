"""Which of a game's rules fire in the training examples of an imported dataset."""

import numpy as np

from iggp.gdl.asp import watched_rules
from iggp.gdl.keywords import NEXT, TARGET_RELATIONS
from iggp.simulate.engine import Engine
from iggp.simulate.ground import GroundEngine
from iggp.simulate.rows import Rows
from iggp.tasks.dataset import Dataset
from iggp.tasks.flatten import Flattener


def fired_in_training(engine: Engine, dataset: Dataset) -> set[int]:
    game, vocabulary, flattener = engine.game, engine.vocabulary, Flattener(engine.game)
    fired: set[int] = set()
    for relation in TARGET_RELATIONS:
        if relation[0] not in dataset.headers[game.name].hashes:
            continue
        facts = dataset.examples(f"{game.name}/{relation[0]}", "train").facts
        atoms = list(map(flattener.nested, facts.atoms))
        # A fact that the ground game lacks can never hold, so no rule reads it.
        closed = isinstance(engine, GroundEngine)
        numbers = [vocabulary.ids.get(a, -1) if closed else vocabulary.add(a) for a in atoms]
        ids = np.array(numbers, np.int32)[facts.ids]
        inputs = Rows(facts.offsets, ids).where(ids >= 0)
        no_more = np.zeros((len(facts), 0), np.int32)  # the moves are among the facts already
        found = (
            engine.advance(inputs, no_more)[1] if relation == NEXT else engine.view(inputs).fired
        )
        fired.update(set(np.unique(found.ids).tolist()) & set(watched_rules(game, relation)))
    return fired
