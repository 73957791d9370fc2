import os
import sys
from itertools import product

import pytest

from iggp.learners.probe import known_task
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.dataset import write_game
from iggp.tasks.task import SPLITS, Examples, Schema, Task, Types


@pytest.fixture(scope="session")
def awkward():
    """Compound moves, an encoded role, a subtype, no arguments, and names that Prolog owns."""
    roles, places = ("blue", "s__Red"), ("1", "2", "3")
    moves = (("go", "1"), ("go", "2"), "noop")
    members = {"role": roles, "move": moves, "pos": places, "int": ("0", *places, "4")}
    targets = {
        ("legal", 2): ("role", "move"),
        ("legal_never", 1): ("pos",),
        ("legal_step", 1): ("pos",),
        ("legal_wait", 0): (),
    }
    inputs = {
        ("true_at", 1): ("pos",),
        ("true_dark", 0): (),
        ("true_last", 1): ("move",),
        ("true_turn", 1): ("role",),
    }
    tables = {("between", 3): ("int",) * 3, ("number", 1): ("int",), ("succ", 2): ("int",) * 2}
    statics = (("between", "0", "2", "4"), ("number", "4"))
    statics += tuple(("succ", str(n), str(n + 1)) for n in range(4))
    types = Types(members, (("pos", "int"),), targets | inputs | tables)
    facts, positives = [], []
    for (turn, other), last, at, dark in product((roles, roles[::-1]), moves[:2], places, (0, 1)):
        facts.append([("true_turn", turn), ("true_last", last), ("true_at", at)])
        facts[-1] += [("true_dark",)] * dark
        positives.append([("legal", turn, last), ("legal", other, "noop")])
        positives[-1] += [("legal_wait",)] * dark + [("legal_step", str(int(at) + 1))] * (at < "3")
    space = AtomSpace({key: types.domains(key) for key in targets})
    examples = Examples(space, AtomSets.of(facts), AtomSets.of(positives))
    schema = Schema("awkward", "legal", types, tuple(targets), tuple(inputs), statics)
    return Task(schema, dict.fromkeys(SPLITS, examples))


@pytest.fixture(scope="session")
def data(awkward, tmp_path_factory):
    """A dataset with the tasks awkward/legal and counter/next."""
    folder = tmp_path_factory.mktemp("data")
    write_game(folder, [awkward], {}, "(role blue)\n")
    write_game(folder, [known_task()], {})
    return folder


@pytest.fixture(scope="session")
def need(missing, program):
    """Skip unless SWI-Prolog, or an outside system, is here. CI requires Prolog and Aleph."""

    def need(name):
        if name != "ilasp":
            program("swipl")
        variable = f"IGGP_{name.upper()}"
        if name != "swipl" and not os.environ.get(variable):
            stop = missing if name == "aleph" else pytest.skip
            stop(f"{variable} does not name a copy of the real system")
        return os.environ.get(variable)

    return need


@pytest.fixture
def script(tmp_path):
    """Make an executable that stands in for a system, from Python source."""

    def make(name, source):
        path = tmp_path / name
        path.write_text(f"#!{sys.executable}\nimport os, sys, time\n{source}\n")
        path.chmod(0o755)
        return path

    return make
