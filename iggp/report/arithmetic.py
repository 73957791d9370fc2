"""Counting and order, as a GDL author writes them: plain rules over tables of facts."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import prod

from clingo import parse_term

from iggp.errors import InputError
from iggp.logic.asp_text import AspProgram, words
from iggp.logic.symbols import numbered
from iggp.logic.terms import Literal, Rule, Term, Var, bound_by, predicate, text, variables
from iggp.tasks.task import Schema

MAX_TABLE = 1_000  # tuples to count, or terms to order; either grounds to its square
# No variable of a hypothesis has an underscore once it is read.
_I, _J, _M, _N = (Var(f"{name}_") for name in "IJMN")


class Arithmetic:
    """Gives the literals for one hypothesis, and at the end the rules that they need."""

    def __init__(self, schema: Schema, program: AspProgram) -> None:
        self._schema, self._program, self._rules = schema, program, list[Rule]()
        heads = words(" ".join(rule.head.text for rule in program.rules))
        self._taken = {*heads, *program.read, *(name for name, _ in schema.types.signatures)}
        self._below, self._step, self._integer, self._one_more = map(
            self._fresh, ("below", "just_below", "integer", "one_more")
        )
        self._most = 0  # the highest count

    def less(self, left: Term, right: Term, *, positive: bool = True) -> Literal:
        return Literal((self._below, left, right), positive)

    def between(self, low: Term, value: Term, high: Term) -> list[Literal]:
        integers = [Literal((self._integer, term)) for term in (low, value, high)]
        bounds = self.less(value, low, positive=False), self.less(high, value, positive=False)
        return [*integers, *bounds]

    def count(
        self,
        total: Term,
        counted: Sequence[Var],
        condition: Sequence[Literal],
        group: Sequence[Term],
        context: Sequence[Literal],
    ) -> Literal:
        """Walks through every tuple that the types allow, and adds one for each that holds.

        There is a count for each value of `group`, whose variables `context` binds.
        """
        domains = [self._domain(variable, condition) for variable in counted]
        if (size := prod(map(len, domains))) > MAX_TABLE:
            raise InputError(f"a count over {size:,} tuples; the limit is {MAX_TABLE:,}")
        self._most = max(self._most, size)
        holds, slot, tally = map(self._fresh, ("counted", "slot", "tally"))
        start = Literal((tally, "0", *group, "0"))
        here = Literal((slot, _I, _J, *counted)), Literal((tally, _I, *group, _M))
        atom, more = (holds, *group, *counted), Literal((self._one_more, _M, _N))
        self._rules += [
            Rule(start.atom, tuple(context) if group else ()),
            Rule((tally, _J, *group, _N), (*here, Literal(atom), more)),
            Rule((tally, _J, *group, _M), (*here, Literal(atom, False))),
            Rule(atom, (*(context if {*group} - bound_by(condition) else ()), *condition)),
            *(Rule((slot, str(i), str(i + 1), *of)) for i, of in enumerate(product(*domains))),
        ]
        return Literal((tally, str(size), *group, total))

    def completed(self, hypothesis: Sequence[Rule]) -> list[Rule]:
        rules = [*hypothesis, *self._rules]
        rules += [Rule((self._one_more, str(i), str(i + 1))) for i in range(self._most)]
        used = {literal.atom[0] for rule in rules for literal in rule.body}
        if self._below not in used:
            return rules
        terms = self._terms(rules)
        if self._integer in used:
            numbers = [int(term) for term in terms if isinstance(term, str) and term.isdigit()]
            span = range(min(numbers, default=0), max(numbers, default=-1) + 1)[: MAX_TABLE + 1]
            terms.update(map(str, span))
            rules += [Rule((self._integer, str(number))) for number in span]
        if len(terms) > MAX_TABLE:
            raise InputError(f"an order over more than {MAX_TABLE:,} terms")
        ordered = sorted(terms, key=lambda term: parse_term(text(term)))
        step = Literal((self._step, _I, _J))
        return [
            *rules,
            Rule((self._below, _I, _J), (step,)),
            Rule((self._below, _I, _N), (step, self.less(_J, _N))),
            *(Rule((self._step, *pair)) for pair in pairwise(ordered)),
        ]

    def _terms(self, rules: Sequence[Rule]) -> set[Term]:
        """All that a variable can stand for."""
        terms = {term for members in self._schema.types.members.values() for term in members}
        for term in (term for rule in rules for atom in rule.atoms for term in atom[1:]):
            if not any(variables(term)):
                terms.add(term)
            elif isinstance(term, tuple):
                raise InputError(f"an order beside the term {text(term)}")
        return terms

    def _domain(self, variable: Var, condition: Sequence[Literal]) -> Sequence[Term]:
        types, given = self._schema.types, {*self._schema.inputs, *self._schema.static_predicates}
        for literal in condition:
            key, arguments = predicate(literal.atom), literal.atom[1:]
            typed = key in given and not self._program.defines(key)
            if literal.binds and typed and variable in arguments:
                return types.domains(key)[arguments.index(variable)]
        raise InputError(f"a count of {variable.name}, which no given predicate binds")

    def _fresh(self, stem: str) -> str:
        self._taken.add(name := next(name for name in numbered(stem) if name not in self._taken))
        return name
