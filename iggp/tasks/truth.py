"""A game's own rules as a hypothesis for one of its tasks."""

from functools import lru_cache

from iggp.errors import InputError
from iggp.gdl.asp import large_relations
from iggp.gdl.demand import on_demand
from iggp.gdl.game import Game, parse_game
from iggp.gdl.keywords import TARGET_RELATIONS
from iggp.gdl.sizes import Sizes
from iggp.logic.dependencies import Dependencies
from iggp.logic.terms import DISTINCT, predicate, program_text
from iggp.tasks.dataset import Dataset
from iggp.tasks.flatten import Flattener

_parse = lru_cache(maxsize=4)(parse_game)


def stored_game(dataset: Dataset, game: str) -> Game:
    """Raises `InputError` if the dataset does not hold the game's rules as valid GDL."""
    source = dataset.headers[game].rules
    if source is None:
        raise InputError(f"{dataset.folder}: the rules of {game} are not known")
    return _parse(source, game, f"the rules of {game} in {dataset.folder}")


def true_program(dataset: Dataset, task: str, *, as_written: bool = False) -> str:
    """The flattened rules behind the task's target, in ASP, less those of the given statics.

    Unless `as_written`, very large helpers are rewritten to be derived on demand.
    """
    schema = dataset.schema(task)
    game = stored_game(dataset, schema.game)
    flattener = Flattener(game)
    examples = {predicate(atom): atom for atom in schema.statics}.values()
    given = {predicate(flattener.nested(atom)) for atom in examples} - game.dynamic
    target = next(relation for relation in TARGET_RELATIONS if relation[0] == schema.target)
    hidden = (rule for rule in game.rules if predicate(rule.head) not in {*given, DISTINCT})
    rules = Dependencies(hidden).rules_for(target)
    if not as_written:
        sizes = Sizes(game)
        rules = on_demand(rules, large_relations(game, sizes) - given, sizes)
    return program_text(flattener.rules(rules))
