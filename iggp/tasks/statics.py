"""The facts of a game that hold in every state."""

from iggp.gdl.game import Game
from iggp.gdl.keywords import BASE, INIT, TARGET_RELATIONS
from iggp.gdl.sizes import Sizes
from iggp.logic.terms import Atom, Predicate, predicate
from iggp.simulate.ground import evaluate

MAX_BYTES = 24 * 2**20  # of ground program: about half a million facts


def statics(game: Game) -> tuple[list[Atom], list[Predicate]]:
    """The facts, not yet flattened, and the relations left out because they have too many."""
    wanted = {predicate(rule.head) for rule in game.rules} - game.dynamic
    wanted -= {INIT, BASE, *TARGET_RELATIONS}
    sizes, given = Sizes(game), set(wanted)
    while given:
        rules = game.program.rules_for(*given)
        if (facts := evaluate(game, rules, given, MAX_BYTES)) is not None:
            return facts, sorted(wanted - given)
        derived = sorted({predicate(rule.head) for rule in rules if rule.body})
        if not derived:
            raise game.fault(None, f"its facts pass the limit of {MAX_BYTES // 2**20} MB")
        largest = max(map(sizes.rows, derived))
        given -= game.program.depending_on(*(r for r in derived if sizes.rows(r) >= largest / 10))
    return [], sorted(wanted)
