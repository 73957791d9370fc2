"""A state as text, with grids drawn as grids."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tabulate import tabulate

from iggp.gdl.flow import FLUENT, places_of
from iggp.gdl.game import Game
from iggp.gdl.kif import kif
from iggp.logic.terms import Atom, Predicate, Term, order, predicate
from iggp.simulate.records import Step

_MAX_SIDE = 32


def draw_trace(game: Game, steps: Sequence[Step]) -> Iterator[str]:
    grids = _grids(game, [fluent for step in steps for fluent in step.state or ()])
    for number, step in enumerate(steps, 1):
        yield f"step {number}"
        boards: dict[Predicate, list[Atom]] = defaultdict(list)
        others = []
        for fluent in step.state or ():
            if isinstance(fluent, tuple) and predicate(fluent) in grids:
                boards[predicate(fluent)].append(fluent)
            else:
                others.append(kif(fluent))
        for function, fluents in boards.items():
            yield from (f"  {line}" for line in _board(fluents, *grids[function]).splitlines())
        if others:
            yield f"  {' '.join(others)}"
        roles = list(map(kif, game.roles))
        if step.does:
            moves = (f"{role} {kif(move)}" for role, move in zip(roles, step.does, strict=True))
            yield f"  does: {', '.join(moves)}\n"
        else:
            goals = ("/".join(map(kif, values)) or "none" for values in step.goal or ())
            ending = "final" if step.terminal else "stopped before the end"
            yield f"  {ending}; goals: {', '.join(map(' '.join, zip(roles, goals, strict=True)))}\n"


def _grids(game: Game, fluents: list[Term]) -> dict[Predicate, tuple[int, list[Term], list[Term]]]:
    """For fluents with two neighbouring coordinates: the first one's place, and the two axes.

    Coordinates are numbers or single letters, and the first is drawn across.
    """
    grids = {}
    for function in (value for value in game.values[FLUENT] if isinstance(value, tuple)):
        own = [f for f in fluents if isinstance(f, tuple) and predicate(f) == function]
        axes = []
        for place in places_of(function, function=True):
            possible: set[Term] = {value for value in game.values[place] if isinstance(value, str)}
            values = possible if len(possible) <= _MAX_SIDE else {f[place.position] for f in own}
            fits = 1 < len(values) <= _MAX_SIDE and not values & set(game.roles)
            fits = fits and all(kif(v).isdigit() or len(kif(v)) == 1 for v in values)
            axes.append(sorted(values, key=order) if fits else [])
        pairs = [i for i in range(len(axes) - 1) if axes[i] and axes[i + 1]]
        if pairs and len(axes) <= 4:
            first = pairs[0]
            inside = all(
                f[first + 1] in axes[first] and f[first + 2] in axes[first + 1] for f in own
            )
            if inside:
                grids[function] = first + 1, axes[first], axes[first + 1]
    return grids


def _board(fluents: list[Atom], place: int, across: list[Term], down: list[Term]) -> str:
    cells = defaultdict(list)
    for fluent in fluents:
        content = " ".join(map(kif, (*fluent[1:place], *fluent[place + 2 :])))
        cells[fluent[place : place + 2]].append(content or "#")
    rows = [[kif(y), *("+".join(cells[x, y]) or "." for x in across)] for y in down]
    headers = [kif(fluents[0][0]), *map(kif, across)]
    return tabulate(rows, headers, tablefmt="plain", disable_numparse=True)
