"""Engines that have clingo ground and solve the rules anew for the states they are given."""

from collections.abc import Iterator

import clingo
import numpy as np

from iggp.gdl.asp import FIRED, MOVED, Translation, batched, show
from iggp.gdl.keywords import INIT, NEXT, VIEW
from iggp.logic.batch import OPTIONS, cut, models
from iggp.logic.ground import parse_atom
from iggp.logic.symbols import decode
from iggp.logic.terms import Atom, Predicate, Rule, predicate, program_text, text
from iggp.simulate.engine import Engine, View, move_order
from iggp.simulate.ground import evaluate
from iggp.simulate.jit import Ids
from iggp.simulate.rows import Rows

MAX_STATE_BYTES = 16 * 2**20  # of the ground program for one state
_BATCH_ATOMS = 500_000
_INPUT = {"next": "true", "legal": "does"}


class BatchEngine(Engine):
    """For games too large to ground whole. States differ in an added last argument."""

    name = "batch"
    max_batch = 256

    def __init__(self, translation: Translation) -> None:
        super().__init__(translation)
        start = self._bounded(translation.program.rules_for(INIT), INIT)
        self.initial = Rows.of([[self.vocabulary.add(("true", atom[1])) for atom in start]])
        # What runs in this process cannot be stopped, so a child tries the first state.
        facts = [Rule(atom) for atom in self.vocabulary.atoms]
        self._bounded([*translation.program.rules, *facts], NEXT)
        self._view = self._program(*VIEW, FIRED)
        self._advance = self._program(NEXT, MOVED)
        self._batch = dict.fromkeys((self._view, self._advance), 1)
        self._read: dict[str, tuple[str, int]] = {}
        self._facts: list[str] = []
        self._order: dict[int, str] = {}

    def view(self, states: Rows) -> View:
        roles = {role: place for place, role in enumerate(self.game.roles)}
        legal: list[list[list[int]]] = [[] for _ in roles]
        found = list(self._solve(self._view, list(states)))
        for derived in found:
            for moves in legal:
                moves.append([])
            for move in sorted(derived.get("legal", ()), key=self._order.__getitem__):
                if (role := self.vocabulary.atoms[move][1]) in roles:
                    legal[roles[role]][-1].append(move)
        terminal = np.array(["terminal" in derived for derived in found], np.bool_)
        return View(
            tuple(map(Rows.of, legal)), _rows(found, "goal"), terminal, _rows(found, FIRED[0])
        )

    def advance(self, states: Rows, does: Ids) -> tuple[Rows, Rows]:
        inputs = [state + moves for state, moves in zip(states, does.tolist(), strict=True)]
        found = list(self._solve(self._advance, inputs))
        return _rows(found, "next"), _rows(found, MOVED[0])

    def _bounded(self, rules: list[Rule], relation: Predicate) -> list[Atom]:
        atoms = evaluate(self.game, rules, {relation, *self.translation.roots}, MAX_STATE_BYTES)
        if atoms is None:
            worst = self.translation.largest_rule()
            raise self.game.fault(
                worst.line,
                f"the game is too large to run: one state takes over {MAX_STATE_BYTES // 2**20} MB"
                f" of ground rules, and this rule for `{decode(worst.head[0])}` is the largest",
            )
        return [atom for atom in atoms if predicate(atom) == relation]

    def _program(self, *relations: Predicate) -> str:
        rules = self.translation.program.rules_for(*relations)
        shown = [(f"_at_{name}", arity + 1) for name, arity in relations]
        return program_text(batched(rules)) + show(shown)

    def _solve(self, program: str, inputs: list[list[int]]) -> Iterator[dict[str, list[int]]]:
        """For each input, the ids of the derived atoms by relation."""
        new = self.vocabulary.atoms[len(self._facts) :]
        self._facts += [f"_at_{text(atom)[:-1]},@)." for atom in new]
        while inputs:
            batch, inputs = inputs[: self._batch[program]], inputs[self._batch[program] :]
            control = clingo.Control(OPTIONS)
            control.add(f"{program}_state(0..{len(batch) - 1}).")
            for state, ids in enumerate(batch):
                control.add("".join([self._facts[i] for i in ids]).replace("@", str(state)))
            control.ground([("base", [])])
            if len(solved := models(control)) != 1:
                line = self.translation.suspects[0].line
                raise self.game.fault(line, "an atom depends on its own negation")
            fitting = len(batch) * _BATCH_ATOMS // len(control.symbolic_atoms)
            self._batch[program] = max(1, min(self.max_batch, fitting))
            found: list[dict[str, list[int]]] = [{} for _ in batch]
            for opening, state_text in zip(*cut(solved[0], "_at_"), strict=True):
                relation, number = self._read.get(opening) or self._meaning(opening)
                found[int(state_text)].setdefault(relation, []).append(number)
            yield from found

    def _meaning(self, opening: str) -> tuple[str, int]:
        """The relation and id of an atom that was cut before its state, as in `legal(x,noop,`."""
        relation = opening.partition("(")[0]
        if relation in (FIRED[0], MOVED[0]):
            number = int(opening[len(relation) + 1 : -1])
        elif relation == "terminal":
            number = 0
        else:
            atom = (_INPUT.get(relation, relation), *parse_atom(f"{opening[:-1]})")[1:])
            number = self.vocabulary.add(atom)
            if relation == "legal":
                self._order[number] = move_order(atom)
        self._read[opening] = relation, number
        return relation, number


class ReferenceEngine(BatchEngine):
    """One state at a time: slow, plain, and what the other engines are tested against."""

    name = "reference"
    max_batch = 1


def _rows(found: list[dict[str, list[int]]], relation: str) -> Rows:
    return Rows.of([derived.get(relation, []) for derived in found])
