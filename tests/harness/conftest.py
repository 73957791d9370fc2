import os
import time
from itertools import product

import psutil
import pytest

from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.dataset import write_game
from iggp.tasks.task import SPLITS, Examples, Schema, Task, Types


def counter_task(game, target="next", top=5):
    """A counter that goes up by one. With `terminal`, a task without any positive."""
    numbers = tuple(map(str, range(top + 1)))
    asked = ("next_value", 1) if target == "next" else ("terminal", 0)
    signatures = {("true_value", 1): ("int",), ("succ", 2): ("int", "int")}
    types = Types({"int": numbers}, (), signatures | {asked: ("int",) * asked[1]})
    statics = tuple(("succ", str(i), str(i + 1)) for i in range(top))
    schema = Schema(game, target, types, (asked,), (("true_value", 1),), statics)
    examples = Examples(
        AtomSpace({asked: types.domains(asked)}),
        AtomSets.of([[("true_value", a)] for _, a, _ in statics]),
        AtomSets.of([[("next_value", b)] if target == "next" else [] for _, _, b in statics]),
    )
    return Task(schema, dict.fromkeys(SPLITS, examples))


@pytest.fixture(scope="session")
def counters(tmp_path_factory):
    """Make a dataset with the same game under each of the names."""

    def make(*games, targets=("next",), top=5):
        folder = tmp_path_factory.mktemp("data")
        for game in games:
            write_game(folder, [counter_task(game, target, top) for target in targets], {})
        return folder

    return make


@pytest.fixture(scope="session")
def board():
    """A schema, and examples whose facts and labels are arbitrary but fixed."""
    import random

    members = {
        "role": ("o", "x"),
        "pos": ("1", "2", "3"),
        "move": ("noop", ("go", "1"), ("go", "2")),
    }
    signatures = {
        ("legal", 2): ("role", "move"),
        ("legal_mark", 3): ("role", "pos", "pos"),
        ("legal_wait", 0): (),
        ("true_cell", 2): ("pos", "role"),
        ("true_turn", 1): ("role",),
        ("true_last", 1): ("move",),
        ("succ", 2): ("pos", "pos"),
    }
    types = Types(members, (), signatures)
    targets, inputs = tuple(signatures)[:3], tuple(signatures)[3:6]
    statics = (("succ", "1", "2"), ("succ", "2", "3"))
    space = AtomSpace({target: types.domains(target) for target in targets})
    fluents = [atom for of in inputs for atom in product([of[0]], *types.domains(of))]
    chance = random.Random(0).random
    facts, positives = (
        AtomSets.of([[atom for atom in atoms if chance() < 0.4] for _ in range(21)])
        for atoms in (fluents, list(space))
    )
    return Schema("board", "legal", types, targets, inputs, statics), Examples(
        space, facts, positives
    )


@pytest.fixture(scope="session")
def swipl(program):
    return program("swipl")


class Sandbox:
    """An environment whose processes and temporary files can be told from all others."""

    def __init__(self, folder):
        self.notes, self.tmp = folder / "notes", folder / "tmp"
        self.notes.mkdir()
        self.tmp.mkdir()
        self.env = os.environ | {"NOTES": str(self.notes), "TMPDIR": str(self.tmp)}

    def processes(self):
        return [
            process
            for process in psutil.process_iter(["environ", "name"])
            if (process.info["environ"] or {}).get("NOTES") == str(self.notes)
        ]

    def is_clean(self):
        return not self.processes() and not list(self.tmp.iterdir())

    @staticmethod
    def wait_for(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)


@pytest.fixture
def sandbox(tmp_path):
    sandbox = Sandbox(tmp_path)
    yield sandbox
    for process in sandbox.processes():
        process.kill()
