"""What the types and the training split say about how each predicate can be used in a rule."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

import numpy as np

from iggp.learners.outside.lesson import Lesson
from iggp.learners.outside.vocabulary import Relation, Vocabulary
from iggp.logic.terms import Atom, Predicate, Term, predicate, text
from iggp.tasks.task import Examples, Schema

Places = tuple[int, ...]  # argument positions, from 0
_MEASURED = 1000  # facts of a predicate from which its fan-out is estimated
_MAX_INPUTS = 5


class Bias(Vocabulary):
    def __init__(self, schema: Schema, train: Examples) -> None:
        super().__init__(schema)
        self._facts = train.facts
        self._fan_outs: dict[tuple[Relation, Places], float] = {}

    @cached_property
    def body(self) -> list[Relation]:
        """The predicates that have facts, fluents first."""
        seen = set(map(predicate, self._facts.atoms))
        return [of for of in self.given if not of.fluent or of.predicate in seen]

    @cached_property
    def static_facts(self) -> dict[Predicate, list[Atom]]:
        groups = defaultdict(list)
        for atom in self.schema.statics:
            groups[predicate(atom)].append(atom)
        return groups

    def size(self, relation: Relation, places: Places | None = None) -> int:
        """How many well-typed values these arguments, or all, can take together."""
        types = relation.types if places is None else [relation.types[at] for at in places]
        return math.prod(len(self.schema.types.members[name]) for name in types)

    def constant_places(self, relation: Relation) -> list[Places]:
        """Where a rule may have constants: nowhere, at names such as marks and roles, or last."""
        members = self.schema.types.members
        every = tuple(range(len(relation.types)))
        names = tuple(
            at for at in every if not all(text(m).isdigit() for m in members[relation.types[at]])
        )
        choices = [(), *((at,) for at in names), every[-1:], names]
        return list(dict.fromkeys([*choices, every] if relation.fluent else choices))

    def fan_out(self, relation: Relation, inputs: Places) -> float:
        """The mean number of answers to a call that has these arguments bound and succeeds."""
        if (relation, inputs) not in self._fan_outs:
            rows = self._rows[relation]
            calls = {(example, *(atom[at + 1] for at in inputs)) for example, atom in rows}
            self._fan_outs[relation, inputs] = len(rows) / len(calls)
        return self._fan_outs[relation, inputs]

    def input_places(self, relation: Relation, constants: Places, limit: float) -> Iterator[Places]:
        """The least sets of other arguments to bind for a call to have at most `limit` answers."""
        free = [at for at in range(len(relation.types)) if at not in constants]
        found: list[Places] = []
        for size in range(min(len(free), _MAX_INPUTS) + 1):
            for inputs in combinations(free, size):
                wider = any(set(least) <= set(inputs) for least in found)
                if not wider and self.fan_out(relation, inputs) <= limit:
                    found.append(inputs)
                    yield inputs

    def frequent(self, lesson: Lesson) -> dict[tuple[Predicate, int], list[tuple[Term, float]]]:
        """For each argument of the target and the fluents, its values in the positive examples.

        The most common come first, each with the share of the positives in which it occurs.
        """
        counts: dict[tuple[Predicate, int], Counter[Term]] = defaultdict(Counter)
        for example, positive in lesson.positives[:_MEASURED]:
            atoms = (positive, *lesson.facts[example])
            uses = ((predicate(a), at, value) for a in atoms for at, value in enumerate(a[1:]))
            for key, at, value in dict.fromkeys(uses):
                counts[key, at][value] += 1
        total = min(len(lesson.positives), _MEASURED)
        return {key: [(v, n / total) for v, n in of.most_common()] for key, of in counts.items()}

    @cached_property
    def _rows(self) -> dict[Relation, list[tuple[int, Atom]]]:
        rows = {self.statics[key]: [(0, a) for a in of] for key, of in self.static_facts.items()}
        facts, examples = self._facts, self._facts.rows
        for key, relation in self.inputs.items():
            own = np.array([predicate(atom) == key for atom in facts.atoms], np.bool_)
            at = np.flatnonzero(own[facts.ids])[:_MEASURED]
            atoms = [facts.atoms[i] for i in facts.ids[at].tolist()]
            rows[relation] = list(zip(examples[at].tolist(), atoms, strict=True))
        return rows
