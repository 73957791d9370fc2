"""ILASP's hypothesis space for one lesson, as a list of rules with their lengths.

ILASP grounds every rule in every example, and manages a few thousand. Mode declarations for even
tic-tac-toe give more, most of them with literals that join nothing. A list can stop anywhere.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice, product

from iggp.learners.base import Program
from iggp.learners.outside.bias import Bias, Places
from iggp.learners.outside.lesson import Lesson
from iggp.learners.outside.shapes import CONSTANT, Arguments, Form, Shape, forms, shapes
from iggp.learners.outside.vocabulary import Relation
from iggp.learners.predictions import predict
from iggp.logic.terms import (
    DISTINCT,
    Atom,
    Literal,
    Rule,
    Var,
    bound_by,
    predicate,
    program_text,
    rule_text,
)
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace

_GUESSED = 300  # the most values of the head variables that only their types bind
_TRIED = 200  # positives on which a rule is tried
_USEFUL = "useful__"


class Space:
    def __init__(self, bias: Bias, lesson: Lesson, constants: int) -> None:
        """A literal gets its `constants` most common combinations of constants."""
        self.bias, self.lesson, self.constants = bias, lesson, constants
        self.head = bias.targets[lesson.target]
        self.forms = forms(bias)
        self._common, self._facts = cache(self._find_common), cache(self._count_facts)

    def lines(self, limit: int, deadline: float) -> list[str]:
        """The simplest rules that derive a positive. No other can be in an optimal hypothesis."""
        every = islice(shapes(self.bias, self.head, self.forms, deadline), 10 * limit)
        candidates = islice((rule for shape in every for rule in self._rules(shape)), 10 * limit)
        found: list[Rule] = []
        while len(found) < limit and (batch := list(islice(candidates, limit))):
            found += self._useful(batch)
        return list(map(self._line, found[:limit]))

    def _rules(self, shape: Shape) -> Iterator[Rule]:
        bodies = [list(self._literals(self.forms[form], of)) for form, of in shape.body]
        for head, body in product(self._atoms(self.head, shape.head, True), product(*bodies)):
            rule = Rule(head, body + self._partners(head, body))
            if len(set(body)) == len(body) and self.bias.size(self.head, _free(rule)) <= _GUESSED:
                yield rule

    def _partners(self, head: Atom, body: tuple[Literal, ...]) -> tuple[Literal, ...]:
        """A task may list `distinct` as a static. Written as `!=` it binds nothing, so types do."""
        if DISTINCT not in self.bias.statics:
            return ()
        bound = {*head[1:], *bound_by(body)}
        guards = (
            Literal((f"type_{name}", term))
            for literal in body
            if predicate(literal.atom) == DISTINCT
            for name, term in zip(self.bias.statics[DISTINCT].types, literal.atom[1:], strict=True)
            if isinstance(term, Var) and term not in bound
        )
        return tuple(dict.fromkeys(guards))

    def _useful(self, rules: list[Rule]) -> list[Rule]:
        """Each positive becomes a fact of its own state, and rule `i` a rule for `_USEFUL(i)`."""
        lesson, key = self.lesson, (_USEFUL, 1)
        positives = lesson.positives[:_TRIED]
        states = AtomSets.of((atom, *lesson.facts[example]) for example, atom in positives)
        tests = (Rule((_USEFUL, str(i)), (Literal(r.head), *r.body)) for i, r in enumerate(rules))
        numbers = AtomSpace({key: (tuple(map(str, range(len(rules)))),)})
        schema = replace(self.bias.schema, targets=(key,))
        derived = predict(Program(program_text(tests)), schema, numbers, states).atoms
        return [rules[int(atom[1])] for atom in derived.atoms]

    def _line(self, rule: Rule) -> str:
        """Types make the rule safe, and do not count towards its length."""
        guards = (Literal((f"type_{self.head.types[at]}", rule.head[at + 1])) for at in _free(rule))
        return f"{len(rule.body) + 1} ~ {rule_text(Rule(rule.head, (*rule.body, *guards)))}\n"

    def _literals(self, form: Form, arguments: Arguments) -> Iterator[Literal]:
        for relation in form.relations:
            for atom in self._atoms(relation, arguments, not form.test):
                yield Literal(atom, not form.test)
        if not form.relations:
            members = self.bias.members[form.kinds[0]]
            few = members if len(members) <= self.constants else []
            for values in product(few, repeat=arguments.count(CONSTANT)):
                yield Literal(_filled(DISTINCT[0], arguments, values))

    def _atoms(self, relation: Relation, arguments: Arguments, holds: bool) -> list[Atom]:
        places = tuple(at for at, argument in enumerate(arguments) if argument == CONSTANT)
        choices = self._common(relation, places, holds)
        return [_filled(relation.predicate[0], arguments, values) for values in choices]

    def _find_common(self, relation: Relation, places: Places, holds: bool) -> list[Atom]:
        """From the positives for an atom that is to hold in them, else from all the lesson."""
        if relation == self.head:
            atoms = Counter(atom for _, atom in self.lesson.positives)
        elif relation.fluent:
            atoms = self._facts(holds)
        else:
            atoms = Counter(self.bias.static_facts[relation.predicate])
        counts: Counter[Atom] = Counter()
        for atom, times in atoms.items():
            if predicate(atom) == relation.predicate:
                counts[tuple(atom[at + 1] for at in places)] += times
        if not relation.fluent and len(counts) > self.constants:
            return []  # nothing tells which of them matter
        return [values for values, _ in counts.most_common(self.constants)]

    def _count_facts(self, by_positive: bool) -> Counter[Atom]:
        lesson, counts = self.lesson, Counter[Atom]()
        examples = (example for example, _ in lesson.positives) if by_positive else lesson.facts
        for example, times in Counter(iter(examples)).items():
            counts.update(dict.fromkeys(lesson.facts[example], times))
        return counts


def _filled(name: str, arguments: Arguments, constants: Iterable[object]) -> Atom:
    values = iter(constants)
    return (name, *(next(values) if a == CONSTANT else Var(f"V{a}") for a in arguments))


def _free(rule: Rule) -> Places:
    bound = bound_by(rule.body)
    return tuple(at for at, v in enumerate(rule.head[1:]) if isinstance(v, Var) and v not in bound)
