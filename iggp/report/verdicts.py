"""What `verify` found."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from iggp.report.formats import printable


class Outcome(StrEnum):
    SURVIVED = "survived"
    BROKEN = "broken"
    UNCHECKED = "unchecked"


@dataclass(frozen=True)
class Verdict:
    """On a perfect hypothesis. A broken one has the example that breaks it."""

    task: str
    outcome: Outcome
    examples: int = 0  # how many fresh ones it was tried on
    facts: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()  # hold, but are not derived
    extra: tuple[str, ...] = ()  # derived, but do not hold
    reason: str = ""  # why it is unchecked


@dataclass(frozen=True)
class Recovery:
    """On a game. One that survived was recovered whole."""

    game: str
    outcome: Outcome
    reason: str = ""  # why it was not replayed
    difference: str = ""  # the first in the replay


@dataclass(frozen=True)
class Verification:
    tasks: list[Verdict]
    games: list[Recovery]

    @property
    def broken(self) -> list[Verdict]:
        return [verdict for verdict in self.tasks if verdict.outcome == Outcome.BROKEN]

    @property
    def surviving(self) -> float | None:
        """The share, from 0 to 1, of the hypotheses that could be checked. None if none could."""
        survived, checked = _counts(self.tasks)
        return survived / checked if checked else None

    @property
    def recovered(self) -> list[str]:
        return [game.game for game in self.games if game.outcome == Outcome.SURVIVED]

    def __str__(self) -> str:
        return "\n".join(map(printable, self._lines()))

    def _lines(self) -> Iterator[str]:
        for verdict in self.broken:
            yield f"{verdict.task}: counterexample"
            yield f"  facts:           {' '.join(verdict.facts) or '(none)'}"
            for label, atoms in (
                ("not derived:", verdict.missed),
                ("wrongly derived:", verdict.extra),
            ):
                if atoms:
                    yield f"  {label:17}{' '.join(atoms)}"
        unchecked = defaultdict(list)
        for verdict in self.tasks:
            if verdict.outcome == Outcome.UNCHECKED:
                unchecked[f"not checked, as {verdict.reason}"].append(verdict.task)
        for game in self.games:
            if game.outcome == Outcome.UNCHECKED:
                unchecked[f"not replayed, as {game.reason}"].append(game.game)
            elif game.difference:
                yield f"{game.game}: its learned GDL differs in {game.difference}"
        for why, names in unchecked.items():
            yield f"{why}: {' '.join(names)}"
        survived, checked = _counts(self.tasks)
        share = f" ({100 * survived / checked:.1f}%)" if checked else ""
        yield f"perfect hypotheses that survive: {survived} of {checked}{share}{_rest(self.tasks)}"
        whole, judged = _counts(self.games)
        listed = f" ({', '.join(self.recovered)})" if whole else ""
        yield f"games recovered whole: {whole} of {judged}{listed}{_rest(self.games)}"


def _counts(found: Sequence[Verdict | Recovery]) -> tuple[int, int]:
    outcomes = [one.outcome for one in found if one.outcome != Outcome.UNCHECKED]
    return outcomes.count(Outcome.SURVIVED), len(outcomes)


def _rest(found: Sequence[Verdict | Recovery]) -> str:
    unchecked = len(found) - _counts(found)[1]
    return f"; {unchecked} more not checked" if unchecked else ""
