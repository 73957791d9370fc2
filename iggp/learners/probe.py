"""A task of known answer. An outside system can fail silently, so it must solve this first."""

from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.task import Examples, Schema, Task, Types


def known_task() -> Task:
    """A counter: `next_count(Y) :- true_count(X), succ(X,Y).` Each split has values of its own."""
    numbers = tuple(map(str, range(13)))
    target, fluent = ("next_count", 1), ("true_count", 1)
    signatures = {target: ("int",), ("succ", 2): ("int", "int"), fluent: ("int",)}
    types = Types({"int": numbers}, (), signatures)
    statics = tuple(("succ", str(n), str(n + 1)) for n in range(12))

    def examples(counts: range) -> Examples:
        facts = AtomSets.of([("true_count", str(n))] for n in counts)
        positives = AtomSets.of([("next_count", str(n + 1))] for n in counts)
        return Examples(AtomSpace({target: (numbers,)}), facts, positives)

    splits = {"train": range(8), "validate": range(8, 10), "test": range(10, 12)}
    return Task(
        Schema("counter", "next", types, (target,), (fluent,), statics),
        {name: examples(counts) for name, counts in splits.items()},
    )
