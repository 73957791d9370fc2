"""Which of a game's rules have fired."""

from collections.abc import Iterable
from dataclasses import dataclass

from iggp.gdl.asp import Translation
from iggp.logic.terms import Rule


@dataclass(frozen=True)
class Coverage:
    """Of the rules that a learner has to find, as written: one with `or` fires by any branch."""

    rules: int
    unfired: list[Rule]


def coverage(translation: Translation, fired: Iterable[int]) -> Coverage:
    game = translation.game
    written: dict[int, Rule] = {}
    for number in translation.watched():
        written.setdefault(game.rules[number].statement, game.rules[number])
    hit = {game.rules[number].statement for number in fired}
    return Coverage(len(written), [rule for rule in written.values() if rule.statement not in hit])
