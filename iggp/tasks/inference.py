"""Types from the rules alone.

Each argument of a fluent, move or goal has the values that flow into it (`iggp.gdl.flow`), and
arguments with equal values share a type. Arguments that the rules join by a variable are a family.
Within a family, types are subtypes by inclusion, under one that holds all the family's values.
An argument of a static relation takes the narrowest type of its family that holds its values.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import count, product
from math import prod

from iggp.gdl.flow import AGENT, FLUENT, MOVE, UTILITY, Place, occurrences, places_of
from iggp.gdl.game import Game
from iggp.gdl.keywords import GOAL, INPUT, LEGAL, TERMINAL
from iggp.gdl.kif import kif
from iggp.logic.symbols import decode
from iggp.logic.terms import DISTINCT, Atom, Predicate, Term, Var, order, predicate
from iggp.tasks.flatten import Flattener
from iggp.tasks.task import Types
from iggp.tasks.typ import FLATTENED, flat_name

MAX_MEMBERS = 200_000

Values = frozenset[Term]
_NAMES = {AGENT: "agent", MOVE: "action", FLUENT: "prop", UTILITY: "score"}


def infer_types(game: Game, flattener: Flattener, statics: Collection[Atom]) -> Types:
    """`statics` are not yet flattened."""
    places = _dynamic_signatures(game, flattener)
    values = {place: _members(game, place) for signature in places.values() for place in signature}
    places = {key: of for key, of in places.items() if all(values[place] for place in of)}
    values = {place: of for place, of in values.items() if of}

    columns: dict[Place, set[Term]] = defaultdict(set)
    for atom in statics:
        if predicate(atom) != INPUT:
            for position, term in enumerate(atom[1:], 1):
                columns[Place(predicate(atom), position)].add(term)
    for atom in {predicate(atom): atom for atom in statics if predicate(atom) != INPUT}.values():
        of = [Place(predicate(atom), position) for position in range(1, len(atom))]
        places[predicate(flattener.atom(atom))] = of

    named: dict[Values, Place] = {}  # each type, with the place that it is named after
    for place in sorted(values, key=lambda place: (place not in _NAMES, place != AGENT, place)):
        named.setdefault(values[place], place)
    inclusions: set[tuple[Values, Values]] = set()
    for family in _families(game, [*values, *sorted(columns)]):
        own = {values[place] for place in family if place in values}
        whole = frozenset().union(*own, *(columns[place] for place in family if place in columns))
        if not own and not all(kif(value).isdigit() for value in whole):
            whole = min((of for of in named if whole <= of), key=len, default=whole)
        named.setdefault(whole, max(family, key=lambda place: len(columns.get(place, ()))))
        ranked = [of for of in named if of in own or of == whole]
        inclusions.update((one, other) for one, other in product(ranked, ranked) if one < other)
        for place in family:
            if place in columns:
                values[place] = min((of for of in ranked if columns[place] <= of), key=len)

    names = _names(game, named, columns)
    direct = [
        (names[narrow], names[wide])
        for narrow, wide in inclusions
        if not any((narrow, of) in inclusions and (of, wide) in inclusions for of in named)
    ]
    return Types(
        dict(sorted((name, tuple(sorted(of, key=order))) for of, name in names.items())),
        tuple(sorted(direct)),
        {key: tuple(names[values[place]] for place in of) for key, of in sorted(places.items())},
    )


def _dynamic_signatures(game: Game, flattener: Flattener) -> dict[Predicate, list[Place]]:
    places = {GOAL: [AGENT, UTILITY], TERMINAL: []}
    for relation in FLATTENED:
        first = [AGENT] * (relation[1] - 1)
        places[relation] = [*first, places_of(relation)[-1]]
        for function in flattener.functions(relation):
            key = flat_name(relation[0], function[0]), len(first) + function[1]
            places[key] = [*first, *places_of(function, function=True)]
    return places


def _members(game: Game, place: Place, within: tuple[Predicate, ...] = ()) -> Values:
    members: set[Term] = {value for value in game.values[place] if isinstance(value, str)}
    for function in sorted(value for value in game.values[place] if isinstance(value, tuple)):
        if place in (FLUENT, MOVE):
            break  # these are flattened instead
        inner = places_of(function, function=True) if function not in within else []
        domains = [_members(game, of, (*within, function)) for of in inner]
        if not inner or prod(map(len, domains)) > MAX_MEMBERS:
            raise game.fault(
                None,
                f"terms built with `{decode(function[0])}` nest in themselves or number over "
                f"{MAX_MEMBERS:,}, so no type can be inferred; put a .typ file beside the game",
            )
        members.update(product([function[0]], *domains))
    return frozenset(members)


def _families(game: Game, places: Iterable[Place]) -> list[list[Place]]:
    parent: dict[object, object] = {}

    def root(node: object) -> object:
        while (above := parent.get(node, node)) != node:
            parent[node] = parent.get(above, above)
            node = parent[node]
        return node

    def join(one: object, other: object) -> None:
        parent[root(one)] = root(other)

    for relation in (LEGAL, GOAL, INPUT, ("role", 1)):
        join(Place(relation, 1), AGENT)
    for number, rule in enumerate(game.rules):
        for atom in rule.atoms if rule.body else ():
            if predicate(atom) != DISTINCT:
                for place, term in occurrences(atom):
                    if isinstance(term, Var):
                        join((number, term), place)
            elif isinstance(atom[1], Var) and isinstance(atom[2], Var):
                join((number, atom[1]), (number, atom[2]))
    families = defaultdict(list)
    for place in places:
        families[root(place)].append(place)
    return list(families.values())


def _names(
    game: Game, named: dict[Values, Place], columns: dict[Place, set[Term]]
) -> dict[Values, str]:
    """After a one-place relation with just these values, or else after an argument."""
    unary = {frozenset(columns[p]): p for p in sorted(columns, reverse=True) if p.owner[1] == 1}
    relations = {atom[0].lower() for rule in game.rules for atom in rule.atoms}
    taken = {
        "bool",
        *(name.removeprefix("type_") for name in relations if name.startswith("type_")),
    }
    names = {}
    for values, place in named.items():
        place = place if place in _NAMES else unary.get(values, place)
        (owner, arity), position, _ = place
        stem = "".join(c if c.isascii() and c.isalnum() else "_" for c in decode(owner).lower())
        stem = _NAMES.get(place) or (stem if arity == 1 else f"{stem}_{position}")
        stem = stem if stem[0].isalpha() else f"t{stem}"
        candidates = (f"{stem}{i}" if i > 1 else stem for i in count(1))
        names[values] = next(name for name in candidates if name not in taken)
        taken.add(names[values])
    return names
