"""Which values can reach each argument place, found from the rules without evaluating them.

A head variable takes the values of the places it is drawn from. They are united, never
intersected, so the result covers every derivable atom and shows none of a rule's conditions.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from iggp.gdl.keywords import BASE, DOES, GOAL, INIT, INPUT, LEGAL, NEXT, ROLE, TRUE
from iggp.logic.terms import Atom, Predicate, Rule, Term, Var, predicate


class Place(NamedTuple):
    """An argument of a relation or function."""

    owner: Predicate
    position: int  # from 1
    function: bool = False


Value = str | Predicate  # a constant, or a function that stands for all terms built with it

FLUENT, AGENT, MOVE, UTILITY = Place(TRUE, 1), Place(DOES, 1), Place(DOES, 2), Place(GOAL, 2)
_SAME = {
    **{Place(relation, 1): FLUENT for relation in (NEXT, INIT, BASE)},
    **{Place(relation, 2): MOVE for relation in (LEGAL, INPUT)},
}


def places_of(relation: Predicate, *, function: bool = False) -> list[Place]:
    places = [Place(relation, i, function) for i in range(1, relation[1] + 1)]
    return [_SAME.get(place, place) for place in places]


def occurrences(atom: Atom, *, function: bool = False) -> Iterator[tuple[Place, Term]]:
    """Every subterm of the atom with the place it stands in."""
    for place, term in zip(places_of(predicate(atom), function=function), atom[1:], strict=True):
        yield place, term
        if isinstance(term, tuple):
            yield from occurrences(term, function=True)


def sources(rule: Rule) -> dict[Var, list[Place]]:
    """The places in positive literals where each variable of the rule stands."""
    found = defaultdict(list)
    for literal in rule.body:
        for place, term in occurrences(literal.atom) if literal.binds else ():
            if isinstance(term, Var):
                found[term].append(place)
    return found


def flow(rules: Iterable[Rule]) -> dict[Place, set[Value]]:
    values: dict[Place, set[Value]] = defaultdict(set)
    feeds: dict[Place, set[Place]] = defaultdict(set)
    has_roles = False
    for rule in rules:
        has_roles |= predicate(rule.head) == ROLE
        drawn = sources(rule)
        for place, term in occurrences(rule.head):
            if isinstance(term, Var):
                for source in _drawn_from(drawn[term]):
                    feeds[source].add(place)
            else:
                values[place].add(term if isinstance(term, str) else predicate(term))
    feeds[Place(ROLE if has_roles else LEGAL, 1)].add(AGENT)
    todo = list(values)
    while todo:
        source = todo.pop()
        for place in feeds[source]:
            if not values[source] <= values[place]:
                values[place] |= values[source]
                todo.append(place)
    return values


def _drawn_from(places: list[Place]) -> list[Place]:
    """A variable that stands in a fluent or move is drawn from there, and from one-place relations.

    Wider relations such as `succ` then only relate it to others. Following them too would make
    board cells of all the step counts. A variable that stands for a role is just that.
    """
    if roles := [place for place in places if place in (AGENT, Place(ROLE, 1))]:
        return roles
    if any(place.function or place in (FLUENT, MOVE) for place in places):
        return [place for place in places if place.function or place.owner[1] == 1 or place == MOVE]
    return places
