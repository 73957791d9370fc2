"""From a game and its traces to its four tasks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from iggp.errors import InputError
from iggp.gdl.flow import UTILITY
from iggp.gdl.game import Game
from iggp.gdl.keywords import DOES, GOAL, LEGAL, NEXT, TERMINAL, TRUE
from iggp.logic.terms import Atom, Predicate, order, predicate, text
from iggp.simulate.engine import Engine, key
from iggp.simulate.jit import Longs
from iggp.simulate.novelty import example_hashes
from iggp.simulate.playout import mix
from iggp.simulate.rows import Rows
from iggp.simulate.traces import Traces
from iggp.tasks import sampling
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.flatten import Flattener
from iggp.tasks.inference import infer_types
from iggp.tasks.options import Options
from iggp.tasks.statics import statics
from iggp.tasks.task import SPLITS, Examples, Schema, Task, Types
from iggp.tasks.typ import completed, parse_types

RELATIONS = {relation[0]: relation for relation in (GOAL, LEGAL, NEXT, TERMINAL)}


@dataclass(frozen=True)
class Built:
    task: Task
    fired: list[int]  # the rules that fire in its training examples


class Builder:
    def __init__(self, game: Game, typ: tuple[str, str] | None = None) -> None:
        """`typ` is the text and path of a type file that replaces the inferred types."""
        self._game, self._flattener = game, Flattener(game)
        self._typ_path = typ and typ[1]
        facts, self.hidden_statics = statics(game)
        self._statics = tuple(sorted(map(self._flattener.atom, facts), key=order))
        self._types = self._declared(*typ) if typ else infer_types(game, self._flattener, facts)

    def _declared(self, source: str, path: str) -> Types:
        spelled = re.sub(r"\w+", lambda word: self._game.parser.spelling(word[0]), source)
        return completed(parse_types(spelled, path), [("terminal",), *self._statics])

    def tasks(self, engine: Engine, traces: Traces, options: Options) -> Iterator[Built]:
        salt = np.uint64(key(("examples", str(options.seed))))
        states, transitions = (mix(hashes ^ salt) for hashes in example_hashes(engine, traces))
        moving = np.flatnonzero(traces.does[:, 0] >= 0)
        of_states = sampling.distinct(states)

        @cache
        def vocabulary(*relations: str) -> list[Atom]:
            """Each atom under the name that it has in facts, or in positives."""
            names = dict(zip(("true", "does", "goal"), relations, strict=True))
            flat = self._flattener.atom
            return [flat((names[atom[0]], *atom[1:])) for atom in engine.vocabulary.atoms]

        for target, relation in RELATIONS.items():
            schema = self._schema(relation)
            if relation == GOAL and not self._game.values[UTILITY]:
                continue  # a game without goals has no atoms to ask about
            rows = moving[sampling.distinct(transitions[moving])] if target == "next" else of_states
            features = _features(engine, traces, relation, rows)
            kept = sampling.capped(features, options.max_examples)
            rows, features = rows[kept], features.take(kept)
            by_move = target == "next" and options.split_by == "example"
            parts = sampling.split(features, (transitions if by_move else states)[rows])
            space = AtomSpace({of: self._types.domains(of) for of in schema.targets})
            splits = {}
            for part, name in enumerate(SPLITS):
                chosen = rows[parts == part]
                facts = [traces.states.take(chosen)]
                facts += [Rows.of_matrix(traces.does[chosen])] if target == "next" else []
                holding = _positives(engine, traces, relation, chosen)
                atoms = (
                    [("terminal",)] if target == "terminal" else vocabulary("next", "legal", "goal")
                )
                splits[name] = self._checked(
                    schema,
                    space,
                    _sets(vocabulary("true", "does", "goal"), facts),
                    _sets(atoms, holding),
                )
            fired = np.unique(features.take(np.flatnonzero(parts == sampling.TRAIN)).ids)
            yield Built(Task(schema, splits), fired[fired < len(self._game.rules)].tolist())

    def _schema(self, relation: Predicate) -> Schema:
        def flattened(*outers: Predicate) -> tuple[Predicate, ...]:
            nested = self._flattener.nested
            keys = self._types.signatures
            return tuple(k for k in keys if predicate(nested((k[0], *"x" * k[1]))) in outers)

        inputs = flattened(TRUE, DOES) if relation == NEXT else flattened(TRUE)
        name, targets = self._game.name, flattened(relation)
        return Schema(name, relation[0], self._types, targets, inputs, self._statics)

    def _checked(
        self, schema: Schema, space: AtomSpace, facts: AtomSets, positives: AtomSets
    ) -> Examples:
        if schema.target == "goal":
            positives = positives.only([atom[1] in self._game.roles for atom in positives.atoms])
        given = AtomSpace({of: self._types.domains(of) for of in schema.inputs})
        for allowed, sets in ((given, facts), (space, positives)):
            for atom in sets.atoms:
                if atom not in allowed:
                    assert self._typ_path, f"inferred types must cover {text(atom)}"
                    raise InputError(f"{self._typ_path}: {text(atom)} holds but is not well typed")
        return Examples(space, facts, positives)


def _features(engine: Engine, traces: Traces, relation: Predicate, rows: Longs) -> Rows:
    """What makes each example special: the rules it fires and, numbered after them, its outcome."""
    rules = len(engine.game.rules)
    fired = (traces.moved if relation == NEXT else traces.view.fired).take(rows)
    relevant = np.zeros(rules, np.bool_)
    relevant[engine.translation.watched(relation)] = True
    fired = fired.where(relevant[fired.ids])
    if relation == GOAL:
        goals = traces.view.goals.take(rows)
        # Numbered by key, as the vocabulary's own numbers differ between engines.
        keys = engine.vocabulary.keys[goals.ids]
        ranks = np.unique(keys, return_inverse=True)[1].astype(np.int32)
        return fired.beside(Rows(goals.offsets, rules + ranks))
    ends = traces.view.terminal[rows] & (relation == TERMINAL)
    return fired.beside(Rows.of_matrix(rules + ends[:, None].astype(np.int32)))


def _positives(engine: Engine, traces: Traces, relation: Predicate, rows: Longs) -> list[Rows]:
    if relation == NEXT:
        return [traces.states.take(rows + 1)]
    if relation == LEGAL:
        return list(engine.view(traces.states.take(rows)).legal)
    if relation == GOAL:
        return [traces.view.goals.take(rows)]
    ends = traces.view.terminal[rows]
    return [Rows.of_sizes(ends, np.zeros(ends.sum(), np.int32))]


def _sets(atoms: list[Atom], parts: list[Rows]) -> AtomSets:
    owners = np.concatenate([part.owners for part in parts])
    return AtomSets.of_pairs(atoms, len(parts[0]), owners, np.concatenate([p.ids for p in parts]))
