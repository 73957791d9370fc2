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


def test_recursion_is_restricted_as_the_standard_validator_reads_it(name):
    """Each variable argument of a recursive call is an argument of the head or of another call."""
    program = load_game(name).program
    for rule in program.rules:
        recursive = program.recursive(rule)
        others = [lit.atom for i, lit in enumerate(rule.body) if lit.binds and i not in recursive]
        allowed = {term for atom in (rule.head, *others) for term in atom[1:]}
        for place in recursive:
            unbound = [term for term in rule.body[place].atom[1:] if term not in allowed]
            assert not any(any(variables(term)) for term in unbound), f"line {rule.line}"
