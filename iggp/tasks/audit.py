"""Statistics of a dataset, and the weaknesses that would flatter or mislead a learner."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from iggp.errors import InputError
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.dataset import Dataset
from iggp.tasks.task import SPLITS, Task


@dataclass(frozen=True)
class TaskAudit:
    task: str
    examples: tuple[int, ...]  # in train, validate and test
    atoms: int
    positive_share: float  # of the test labels
    empty_classes: tuple[str, ...]  # such as "test positives"
    constant: bool  # every test example has the same answer, which may be none
    shared_states: int  # that stand in more than one split


@dataclass(frozen=True)
class RuleAudit:
    game: str
    rules: int
    unfired_lines: list[int]  # of the rules that fire in no training example


def audit_tasks(dataset: Dataset, tasks: Iterable[str] = ()) -> Iterator[TaskAudit]:
    for name in dataset.select(tasks):
        yield _audit(dataset.task(name))


def _audit(task: Task) -> TaskAudit:
    test = task.splits["test"]
    empty = [
        f"{split} {kind}"
        for split in ("train", "test")
        for kind, count in (
            ("positives", task.splits[split].p),
            ("negatives", task.splits[split].n),
        )
        if not count
    ]
    states = np.concatenate([np.unique(_state_hashes(task.splits[s].facts)) for s in SPLITS])
    return TaskAudit(
        task.name,
        tuple(len(task.splits[split]) for split in SPLITS),
        test.atoms.count,
        test.p / max(1, test.p + test.n),
        tuple(empty),
        test.constant,
        int((np.unique(states, return_counts=True)[1] > 1).sum()),
    )


def _state_hashes(facts: AtomSets) -> NDArray[np.int64]:
    keys = [hash(repr(atom)) if atom[0].startswith("true") else 0 for atom in facts.atoms]
    sums = np.concatenate([[0], np.cumsum(np.array(keys, np.int64)[facts.ids])])
    return np.diff(sums[facts.offsets])


def audit_rules(dataset: Dataset, game: str) -> RuleAudit | None:
    """None if the game's rules are not known."""
    provenance = dataset.headers[game].provenance
    if "unfired_lines" in provenance:
        return RuleAudit(game, provenance["rules"], provenance["unfired_lines"])
    # Imported here, so that auditing a generated dataset does not load Numba.
    from iggp.simulate.choose import make_engine
    from iggp.simulate.coverage import coverage
    from iggp.tasks.firing import fired_in_training
    from iggp.tasks.truth import stored_game

    try:
        engine = make_engine(stored_game(dataset, game), watch=True)
    except InputError:
        return None
    covered = coverage(engine.translation, fired_in_training(engine, dataset))
    return RuleAudit(game, covered.rules, [rule.line for rule in covered.unfired])
