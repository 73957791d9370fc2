"""Unflattening a hypothesis into GDL rules that derive what scoring derives from it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from iggp.gdl.game import Game
from iggp.gdl.keywords import INPUT
from iggp.logic.symbols import numbered
from iggp.logic.terms import (
    DISTINCT,
    Atom,
    Literal,
    Predicate,
    Rule,
    Term,
    Var,
    bound_by,
    order,
    predicate,
    variables,
)
from iggp.report.learned_rules import ANONYMOUS
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.flatten import Flattener
from iggp.tasks.task import Schema
from iggp.tasks.typ import FLATTENED

# Where a task's atoms form no product, the game lists them as facts. Past this many, only each
# argument's type is guarded.
MAX_LISTED = 10_000


class Shared:
    """What the game's hypotheses share: one space of names, and the facts."""

    def __init__(self, game: Game, schemas: Sequence[Schema]) -> None:
        self.flattener = Flattener(game)
        self._facts = {self.static(atom) for schema in schemas for atom in schema.statics}
        self._taken = {atom[0].lower() for atom in self._facts}
        self._tables: dict[tuple[str, tuple[Atom, ...]], str] = {}

    def static(self, atom: Atom) -> Atom:
        nested = self.flattener.nested(atom)
        return nested if predicate(nested) == INPUT else atom

    def fresh(self, stem: str) -> str:
        stem = stem.strip("_'").replace("'", "_")
        name = next(name for name in numbered(stem) if name.lower() not in self._taken)
        self._taken.add(name.lower())
        return name

    def table(self, stem: str, rows: Iterable[Atom]) -> str:
        """The name of a relation that holds for just these arguments."""
        if (key := (stem, tuple(rows))) not in self._tables:
            self._tables[key] = self.fresh(stem)
            self._facts.update((self._tables[key], *row) for row in key[1])
        return self._tables[key]

    def facts(self, rules: Iterable[Rule]) -> list[Atom]:
        used = {predicate(literal.atom) for rule in rules for literal in rule.body} - {DISTINCT}
        return sorted((fact for fact in self._facts if predicate(fact) in used), key=order)


class Translator:
    """One hypothesis. What it defines gets a name of its own, as the others may use the same."""

    def __init__(self, shared: Shared, schema: Schema, atoms: AtomSpace, rules: list[Rule]) -> None:
        self._shared, self._schema, self._atoms, self._source = shared, schema, atoms, rules
        own = {*schema.inputs, *schema.static_predicates}
        self._types = {(f"type_{name}", 1): name for name in schema.types.members}
        self._types = {key: name for key, name in self._types.items() if key not in own}
        self._given = {*own, *self._types, DISTINCT}
        read = {predicate(literal.atom) for rule in rules for literal in rule.body}
        heads = dict.fromkeys(predicate(rule.head) for rule in rules)
        self._local = {key: self._fresh(key[0]) for key in heads if key in read}
        self._listed = {
            key: shared.table(f"atom_{key[0]}", (atom[1:] for atom in listed))
            for key, listed in atoms.listed.items()
            if len(listed) <= MAX_LISTED
        }
        self._constants: dict[Predicate, str] = {}
        self._helpers: list[Rule] = []

    def rules(self) -> list[Rule]:
        rules = [self._rule(rule) for rule in self._source]
        for key, name in self._local.items():
            atom = (key[0], *_arguments(key[1]))
            if key in self._atoms.domains:
                guards = self._guards(atom, range(key[1]))
                body = (Literal((name, *atom[1:])), *guards)
                rules.append(Rule(self._shared.flattener.nested(atom), body))
            elif key in self._given - {DISTINCT}:
                rules.append(Rule((name, *atom[1:]), (Literal(self._outside(atom)),)))
        return [rule for rule in rules if rule] + self._helpers

    def _rule(self, rule: Rule) -> Rule | None:
        """None for a rule that can derive nothing of use."""
        head, key = rule.head, predicate(rule.head)
        known = [x for x in rule.body if predicate(x.atom) in {*self._given, *self._local}]
        if any(literal.positive and literal not in known for literal in rule.body):
            return None
        guards: list[Literal] = []
        if key in self._local:
            bound = bound_by(known)
            free = [i for i, term in enumerate(head[1:]) if set(variables(term)) - bound]
            guards = self._guards(head, free) if free and key in self._atoms.domains else []
            head = (self._local[key], *head[1:])
        elif key in self._atoms.domains:
            # Scoring ignores atoms outside the task's, so the game must not derive them.
            domains = enumerate(zip(head[1:], self._atoms.domains[key], strict=True))
            guards = self._guards(head, [i for i, of in domains if not self._within(*of, known)])
            head = self._shared.flattener.nested(head)
        else:
            return None
        body = [*map(self._literal, known), *guards]
        return Rule(head, tuple(sorted(dict.fromkeys(body), key=lambda x: not x.binds)))

    def _within(self, term: Term, domain: Sequence[Term], body: Sequence[Literal]) -> bool:
        """Whether the types already keep the term in the domain."""
        types, allowed = self._schema.types, set(domain)
        for literal in body:
            key = predicate(literal.atom)
            if literal.binds and key not in self._local:
                names = [self._types[key]] if key in self._types else types.signatures.get(key, ())
                for argument, name in zip(literal.atom[1:], names, strict=False):
                    if argument == term and allowed.issuperset(types.members[name]):
                        return True
        return term in allowed

    def _guards(self, head: Atom, positions: Iterable[int]) -> list[Literal]:
        key, types = predicate(head), self._schema.types
        if key in self._listed:
            return [Literal((self._listed[key], *head[1:]))]
        names = types.signatures[key]
        return [
            Literal((self._type(names[i], self._atoms.domains[key][i]), head[i + 1]))
            for i in positions
        ]

    def _literal(self, literal: Literal) -> Literal:
        key, arguments = predicate(literal.atom), literal.atom[1:]
        atom = (self._local[key], *arguments) if key in self._local else self._outside(literal.atom)
        if ANONYMOUS in variables(atom):
            # `not p(X,_)` says that there is no such p, which in GDL takes a helper.
            named = dict.fromkeys(v for v in variables(atom) if v != ANONYMOUS)
            head = (self._fresh(f"some_{key[0]}"), *named)
            self._helpers.append(Rule(head, (Literal(_named(atom, count(1))),)))
            atom = head
        return Literal(atom, literal.positive)

    def _outside(self, atom: Atom) -> Atom:
        """A type, a static or an example's fact."""
        key, flattener, types = predicate(atom), self._shared.flattener, self._schema.types
        if key in self._types:
            return (self._type(self._types[key], types.members[self._types[key]]), atom[1])
        if key in FLATTENED and not isinstance(atom[-1], str) and flattener.functions(key):
            # Flattened, `does(R,M)` holds only for the moves that are constants.
            if key not in self._constants:
                self._constants[key], of = self._fresh(f"{key[0]}_constant"), _arguments(key[1])
                name = types.signatures[key][-1]
                body = (
                    Literal((key[0], *of)),
                    Literal((self._type(name, types.members[name]), of[-1])),
                )
                self._helpers.append(Rule((self._constants[key], *of), body))
            return (self._constants[key], *atom[1:])
        return flattener.nested(atom) if key in self._schema.inputs else self._shared.static(atom)

    def _type(self, name: str, members: Iterable[Term]) -> str:
        return self._shared.table(f"type_{name}", zip(members))

    def _fresh(self, stem: str) -> str:
        return self._shared.fresh(f"{stem}_for_{self._schema.target}")


def _arguments(arity: int) -> list[Var]:
    return [Var(f"X{i}") for i in range(1, arity + 1)]


def _named(term: Atom, numbers: Iterator[int]) -> Atom:
    """With a new variable for each `_`. No other variable's name has an underscore."""
    return tuple(
        Var(f"Any_{next(numbers)}")
        if part == ANONYMOUS
        else _named(part, numbers)
        if isinstance(part, tuple)
        else part
        for part in term
    )
