"""What the bundled games are like, computed from their rules."""

import re
from dataclasses import dataclass

from iggp.gdl.asp import watched_rules
from iggp.gdl.flow import occurrences, places_of
from iggp.gdl.game import Game, bundled_games, load_game
from iggp.gdl.keywords import NEXT, TARGET_RELATIONS
from iggp.logic.terms import DISTINCT, Atom, Literal, predicate

HIGH_ARITY = 4
LONG_RULE = 7


@dataclass(frozen=True)
class GameInfo:
    name: str
    family: str  # from the comment `; Family: ...`
    roles: int
    rules: int  # that a learner has to find, as written
    features: tuple[str, ...]


def games() -> list[GameInfo]:
    """The bundled games."""
    return [describe(load_game(path)) for path in bundled_games().values()]


def describe(game: Game) -> GameInfo:
    rules = [game.rules[i] for i in watched_rules(game, *TARGET_RELATIONS)]
    body = [literal for rule in rules for literal in rule.body]
    numeric = {
        relation
        for relation in {predicate(literal.atom) for literal in body} - game.dynamic - {DISTINCT}
        if relation[1] > 1
        and all(
            isinstance(value, str) and value.isdigit()
            for place in places_of(relation)
            for value in game.values[place]
        )
    }
    features = {  # one relation between numbers is just a step counter
        "constants": any(isinstance(t, str) for lit in body for _, t in occurrences(lit.atom)),
        "high-arity": any(_arity(atom) >= HIGH_ARITY for rule in rules for atom in rule.atoms),
        "arithmetic": len(numeric) > 1 or any(arity > 2 for _, arity in numeric),
        "negation": any(not literal.positive for literal in body),
        "frame": any(
            predicate(rule.head) == NEXT and Literal(("true", rule.head[1])) in rule.body
            for rule in rules
        ),
        "helpers": any(predicate(rule.head) not in TARGET_RELATIONS for rule in rules),
        "recursion": any(
            game.program.recursive(rule) and predicate(rule.head) not in TARGET_RELATIONS
            for rule in rules
        ),
        "long-rules": any(len(rule.body) >= LONG_RULE for rule in rules),
    }
    family = re.search(r"^;+\s*family:(.*)", game.source, re.IGNORECASE | re.MULTILINE)
    return GameInfo(
        game.name,
        family[1].strip().lower() if family else "",
        len(game.roles),
        len({rule.statement for rule in rules}),
        tuple(name for name, present in features.items() if present),
    )


def _arity(atom: Atom) -> int:
    """After flattening."""
    return sum(not isinstance(term, tuple) for _, term in occurrences(atom))
