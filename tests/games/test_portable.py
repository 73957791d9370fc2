"""Bundled games keep to the plain GDL that stricter reasoners need."""

from collections import defaultdict

import pytest

from iggp.gdl.game import bundled_games, load_game
from iggp.gdl.keywords import BASE, INPUT
from iggp.logic.terms import predicate, variables
from iggp.simulate.choose import make_engine
from iggp.simulate.ground import evaluate
from iggp.simulate.policies import random

pytestmark = pytest.mark.parametrize("name", bundled_games())


def test_base_and_input_cover_what_is_played(name):
    engine = make_engine(name)
    traces = random(engine, 100, 100, 0)
    rules = engine.game.program.rules_for(BASE, INPUT)
    declared = set(evaluate(engine.game, rules, {BASE, INPUT}, 2**24))
    ids = {*traces.states.ids.tolist(), *traces.does[traces.does >= 0].tolist()}
    keyword = {"true": "base", "does": "input"}
    played = {(keyword[atom[0]], *atom[1:]) for atom in engine.vocabulary.decode(ids)}
    assert played - declared == set()


def test_each_name_has_one_use(name):
    uses = defaultdict(set)
    for atom in (atom for rule in load_game(name).rules for atom in rule.atoms):
        uses[atom[0]].add(("relation", len(atom) - 1))
        terms = list(atom[1:])
        for term in terms:
            if isinstance(term, str):
                uses[term].add(("constant", 0))
            elif isinstance(term, tuple):
                uses[term[0]].add(("function", len(term) - 1))
                terms += term[1:]
    assert {symbol: kinds for symbol, kinds in uses.items() if len(kinds) > 1} == {}


def test_variables_are_bound_before_they_are_tested(name):
    for rule in load_game(name).rules:
        bound = set()
        for literal in rule.body:
            used = set(variables(literal.atom))
            assert literal.binds or used <= bound, f"line {rule.line}: {predicate(literal.atom)}"
            bound |= used
