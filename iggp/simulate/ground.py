"""The fast engine: the game is ground once, and its rules run on bits."""

from collections import defaultdict

import numpy as np

from iggp.gdl.asp import FIRED, MOVED, Translation, show
from iggp.gdl.game import Game
from iggp.gdl.kif import kif
from iggp.logic.ground import parse_atom
from iggp.logic.terms import Atom, Predicate, Rule, Var, predicate, program_text
from iggp.simulate.aspif import GroundProgram
from iggp.simulate.circuit import Circuit
from iggp.simulate.engine import Engine, View, move_order
from iggp.simulate.grounder import ground
from iggp.simulate.jit import Ids
from iggp.simulate.rows import Rows

_ONE_EMPTY = Rows.of([[]])


class GroundEngine(Engine):
    name = "ground"

    def __init__(self, translation: Translation, aspif: bytes) -> None:
        super().__init__(translation)
        program = self.program = GroundProgram.read(aspif)
        _check_stratified(self.game, program)
        self.ground_bytes = program.size
        # Search budgets follow this, rounded so that clingo's numbering of atoms cannot move them.
        self.weight = 1 << program.size.bit_length()
        # By the relation's name and then by the text of its arguments.
        shown: dict[str, dict[str, int]] = defaultdict(dict)
        for name, atom in program.shown.items():
            relation, _, arguments = name.partition("(")
            shown[relation][arguments] = atom
        fluents, moves, goals = (
            {rest: self.vocabulary.add(_atom(name, rest)) for rest in shown[name]}
            for name in ("true", "does", "goal")
        )
        inputs = self.inputs = np.full(len(self.vocabulary.atoms), -1, np.int32)
        inputs[: len(fluents) + len(moves)] = [*shown["true"].values(), *shown["does"].values()]

        def outputs(relation: str, ids: dict[str, int]) -> dict[int, int]:
            return {i: shown[relation][rest] for rest, i in ids.items() if rest in shown[relation]}

        def rules(flag: Predicate) -> dict[int, int]:
            return {int(rest[:-1]): atom for rest, atom in shown[flag[0]].items()}

        atoms, legal = self.vocabulary.atoms, outputs("legal", moves)
        ordered = sorted(legal, key=lambda i: move_order(atoms[i]))
        by_role = [{i: legal[i] for i in ordered if atoms[i][1] == r} for r in self.game.roles]
        rest = [outputs("goal", goals), outputs("terminal", {"": 0}), rules(FIRED)]
        self._view = Circuit(program, inputs, [*by_role, *rest])
        self._advance = Circuit(program, inputs, [outputs("next", fluents), rules(MOVED)])
        self.initial = _constant(program, outputs("init", fluents))
        self.rule_atoms = rules(MOVED) | rules(FIRED)  # other rules can never fire

    def view(self, states: Rows) -> View:
        nothing = Rows(np.zeros(len(states) + 1, np.int64), _ONE_EMPTY.ids)
        *legal, goals, terminal, fired = self._view.run(states, nothing)
        return View(tuple(legal), goals, terminal.sizes > 0, fired)

    def advance(self, states: Rows, does: Ids) -> tuple[Rows, Rows]:
        successors, fired = self._advance.run(states, Rows.of_matrix(does))
        return successors, fired


def evaluate(
    game: Game, rules: list[Rule], relations: set[Predicate], max_bytes: int
) -> list[Atom] | None:
    """The atoms of these relations that follow from rules without inputs, if within the limits."""
    aspif = ground(program_text(rules) + show(relations), max_bytes)
    if aspif is None:
        return None
    program = GroundProgram.read(aspif)
    _check_stratified(game, program)
    names = list(program.shown)
    holding = _constant(program, dict(enumerate(program.shown.values())))
    return [parse_atom(names[i]) for i in holding[0]]


def _atom(relation: str, rest: str) -> Atom:
    """As `parse_atom`, but quick for the usual `role,move(1,2))`: there can be a million."""
    outer, opened, inner = rest[:-2].partition("(")
    if not opened or "(" in inner or ")" in inner or not rest.endswith("))"):
        return parse_atom(f"{relation}({rest}")
    *first, function = outer.split(",")
    return (relation, *first, (function, *inner.split(",")))


def _constant(program: GroundProgram, outputs: dict[int, int]) -> Rows:
    return Circuit(program, _ONE_EMPTY.ids, [outputs]).run(_ONE_EMPTY, _ONE_EMPTY)[0]


def _check_stratified(game: Game, program: GroundProgram) -> None:
    suspects = game.program.negating_themselves()
    if not suspects or not (cyclic := program.negating_themselves()).any():
        return
    bodies = program.first_literal[program.first_rule]
    head = int(np.argmax(cyclic))
    atoms, starts = program.components(np.array([head], np.int32))
    negated = np.intersect1d(
        -program.literals[bodies[head] : bodies[head + 1]], atoms[starts[-2] :]
    )
    for atom in (parse_atom(name) for name, i in program.shown.items() if i in negated):
        for rule in suspects:
            if any(not lit.positive and _matches(lit.atom, atom) for lit in rule.body):
                raise game.fault(rule.line, f"{kif(atom)} depends on its own negation")
    raise game.fault(suspects[0].line, "an atom depends on its own negation")


def _matches(pattern: Atom, atom: Atom) -> bool:
    return predicate(pattern) == predicate(atom) and all(
        isinstance(mine, Var | tuple) or mine == theirs
        for mine, theirs in zip(pattern, atom, strict=True)
    )
