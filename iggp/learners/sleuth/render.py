"""Writes clauses as a stratified ASP program in the task's own names."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from string import ascii_uppercase

from iggp.learners.sleuth.clauses import ANY, EQUALS, Body, Clause, constant, rename, variables
from iggp.learners.sleuth.knowledge import Knowledge, Relation
from iggp.logic.terms import DISTINCT, Atom, Literal, Rule, Term, Var, program_text


class Writer:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.rules: list[Rule] = []
        self._helpers: list[Rule] = []
        self._aggregates: list[str] = []
        self._taken = {name for name, _ in knowledge.schema.types.signatures}
        self._names: dict[object, str] = {}

    def text(self) -> str:
        return program_text(dict.fromkeys(self.rules + self._helpers)) + "".join(self._aggregates)

    def define(self, head: Relation, clauses: Iterable[Clause]) -> None:
        name, columns = self._name(head), range(len(head.types))
        self.rules += [self._rule(name, columns, head.types, clause) for clause in clauses]

    def _name(self, relation: Relation) -> str:
        if relation.kind != "invented":
            return relation.name
        if relation not in self._names:
            name = self._names[relation] = self._unused(relation.name)
            if relation.template:
                parts = [self._name(self.knowledge.relations[part]) for part in relation.parts]
                self._aggregates.append(relation.template.format(name, *parts) + "\n")
            columns = range(len(relation.types))
            rules = [self._rule(name, columns, relation.types, c) for c in relation.definition]
            self._helpers += rules
        return self._names[relation]

    def _unused(self, stem: str) -> str:
        names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name

    def _exception(
        self, columns: tuple[int, ...], types: tuple[int, ...], clauses: tuple[Clause, ...]
    ) -> str:
        key = columns, types, clauses
        if key not in self._names:
            name = self._names[key] = self._unused("exception")
            rules = [self._rule(name, columns, types, clause) for clause in clauses]
            self._helpers += rules
        return self._names[key]

    def _rule(
        self, name: str, columns: Sequence[int], types: tuple[int, ...], clause: Clause
    ) -> Rule:
        """`columns` are the head variables that this rule's own head has."""
        body, solved = _solve_equalities(clause.body, len(types))
        atoms = [
            (
                DISTINCT[0] if r == EQUALS else self._name(self.knowledge.relations[r]),
                args,
                positive or r == EQUALS,
            )
            for r, positive, args in body
        ]
        groups = defaultdict(list)
        for exception in clause.exceptions:
            used = sorted(v for v in variables(exception.literals()) if v < len(types))
            groups[tuple(used)].append(exception)
        for shared, group in groups.items():
            args = tuple(solved.get(variable, variable) for variable in shared)
            atoms.append((self._exception(shared, types, tuple(group)), args, False))
        head = tuple(solved.get(variable, variable) for variable in columns)
        bound = variables(lit for lit in body if lit.binds)
        guards = [
            (f"type_{self.knowledge.sorts.type_names[types[variable]]}", (variable,), True)
            for variable in dict.fromkeys(head)
            if variable >= 0 and variable not in bound
        ]
        atoms = guards + atoms
        uses = Counter([*head, *(arg for _, args, _ in atoms for arg in args)])
        named = [arg for arg in uses if arg >= 0 and uses[arg] > 1]

        def term(arg: int) -> Term:
            if arg < ANY:
                return self.knowledge.constants[constant(arg)]
            if arg not in named:
                return Var("_")
            lap, letter = divmod(named.index(arg), len(ascii_uppercase))
            return Var(f"{ascii_uppercase[letter]}{lap or ''}")

        def atom(functor: str, args: tuple[int, ...]) -> Atom:
            return (functor, *map(term, args))

        return Rule(
            atom(name, head), tuple(Literal(atom(f, args), sign) for f, args, sign in atoms)
        )


def _solve_equalities(body: Body, arity: int) -> tuple[Body, dict[int, int]]:
    """The body without positive equalities, and what each head variable has become."""
    head = {variable: variable for variable in range(arity)}
    while equalities := [lit for lit in body if lit.relation == EQUALS and lit.positive]:
        new, old = sorted(equalities[0].args)
        names = {old: new} if old >= 0 else {}
        body = rename((lit for lit in body if lit != equalities[0]), names)
        head = {variable: names.get(arg, arg) for variable, arg in head.items()}
    return body, head
