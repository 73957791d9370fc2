"""What every engine offers: the rules applied to a batch of states."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from iggp.gdl.asp import Translation
from iggp.gdl.parser import folded
from iggp.logic.terms import Atom, Term, order, text
from iggp.simulate.jit import Bools, Ids, Words
from iggp.simulate.rows import Rows


def key(term: Term) -> int:
    """64 bits that stand for the term in every engine, on every machine and in any letter case."""
    return int.from_bytes(hashlib.blake2b(text(folded(term)).encode(), digest_size=8).digest())


def move_order(does: Atom) -> str:
    return order(folded(does[2]))


class Vocabulary:
    """Numbers for the atoms `true(F)`, `does(R,M)` and `goal(R,V)`. They differ between engines."""

    def __init__(self) -> None:
        self.atoms: list[Atom] = []
        self.ids: dict[Atom, int] = {}
        self._keys = np.zeros(0, np.uint64)

    def add(self, atom: Atom) -> int:
        if atom not in self.ids:
            self.ids[atom] = len(self.atoms)
            self.atoms.append(atom)
        return self.ids[atom]

    def decode(self, ids: Iterable[int]) -> list[Atom]:
        return [self.atoms[i] for i in ids]

    @property
    def keys(self) -> Words:
        if new := self.atoms[len(self._keys) :]:
            self._keys = np.append(self._keys, np.fromiter(map(key, new), np.uint64))
        return self._keys


@dataclass(frozen=True)
class View:
    """What each state of a batch decides."""

    legal: tuple[Rows, ...]  # for each role, its `does` atoms in canonical order
    goals: Rows
    terminal: Bools
    fired: Rows  # numbers of the game's rules, if the engine watches them

    @staticmethod
    def stack(parts: Sequence["View"]) -> "View":
        return View(
            tuple(map(Rows.stack, zip(*(part.legal for part in parts), strict=True))),
            Rows.stack([part.goals for part in parts]),
            np.concatenate([part.terminal for part in parts]),
            Rows.stack([part.fired for part in parts]),
        )

    def take(self, rows: ArrayLike) -> "View":
        legal = tuple(moves.take(rows) for moves in self.legal)
        terminal = self.terminal[np.asarray(rows, np.int64)]
        return View(legal, self.goals.take(rows), terminal, self.fired.take(rows))


class Engine(ABC):
    name: str
    initial: Rows  # one state

    def __init__(self, translation: Translation) -> None:
        self.translation = translation
        self.game = translation.game
        self.vocabulary = Vocabulary()

    @abstractmethod
    def view(self, states: Rows) -> View: ...

    @abstractmethod
    def advance(self, states: Rows, does: Ids) -> tuple[Rows, Rows]:
        """The successors under the joint moves, a row each, and the rules that fired for them."""
