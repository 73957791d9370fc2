from functools import cache
from itertools import product

import pytest

from iggp.simulate.reasoner import Reasoner


class Driver(Reasoner):
    def joint_moves(self, position):
        choices = [] if position.terminal else product(*position.legal.values())
        return [dict(zip(self.roles, moves, strict=True)) for moves in choices]

    def children(self, states):
        """A successor for each state and joint move, with repeats."""
        pairs = [(p.state, j) for p in self.positions(list(states)) for j in self.joint_moves(p)]
        return self.successors([state for state, _ in pairs], [joint for _, joint in pairs])

    def reachable(self):
        seen = frontier = {self.initial}
        while frontier:
            frontier = set(self.children(frontier)) - seen
            seen = seen | frontier
        return seen

    def after(self, *moves, start=None):
        """The position after these legal moves.

        A move is a tuple with one for each role, or a string where only one role can make it
        and the others have no choice.
        """
        position = self.position(self.initial if start is None else start)
        for move in moves:
            fitting = [
                joint
                for joint in self.joint_moves(position)
                if move == tuple(joint.values()) or move in joint.values()
            ]
            assert len(fitting) == 1, f"{move} in {position}"
            position = self.position(self.successor(position.state, fitting[0]))
        return position


@pytest.fixture(scope="session")
def driver():
    return cache(Driver)
