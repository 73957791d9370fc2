"""Magic sets: a very large helper relation is derived only for the arguments it is asked about.

Games are written for top-down provers, so some define relations with billions of atoms and
then look up a few. Bottom-up, each call `big(X,Y)` with `X` known becomes

    _asked0(X) :- what precedes the call.     _big0(X,Y) :- _asked0(X), the body of big.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from iggp.gdl.keywords import DOES, NEXT
from iggp.gdl.sizes import Sizes
from iggp.logic.dependencies import Dependencies
from iggp.logic.terms import Atom, Literal, Predicate, Rule, Var, predicate, variables

LARGE = 10_000  # estimated atoms
_MAX_COPIES = 2_000


def on_demand(rules: Sequence[Rule], large: Collection[Predicate], sizes: Sizes) -> list[Rule]:
    """Rules that derive the same atoms for all relations but the large ones."""
    program = Dependencies(rules)
    # Calls that share a copy can put it on a cycle through negation. Private copies rarely do.
    for private in (False, True) if large else ():
        rewrite = _Rewrite(program, large, sizes, private)
        if rewrite.run() and rewrite.is_stratified():
            return rewrite.rules
    return list(rules)


class _Rewrite:
    def __init__(
        self, program: Dependencies, large: Collection[Predicate], sizes: Sizes, private: bool
    ) -> None:
        self.rules: list[Rule] = []
        self._program, self._large, self._sizes, self._private = program, large, sizes, private
        self._definitions: dict[Predicate, list[Rule]] = defaultdict(list)
        for rule in program.rules:
            self._definitions[predicate(rule.head)].append(rule)
        self._copies: dict[tuple[Predicate, tuple[int, ...], int], int] = {}
        self._todo: list[tuple[Rule, Atom, list[Literal], int]] = []

    def run(self) -> bool:
        on_move = self._program.depending_on(DOES, NEXT)
        for rule in self._program.rules:
            if predicate(rule.head) not in self._large:
                # Separate contexts, so that what a state decides never depends on the move.
                self._todo.append((rule, rule.head, [], -1 - (predicate(rule.head) in on_move)))
        for item in self._todo:  # grows as calls are found
            if len(self._copies) > _MAX_COPIES:
                return False
            self._add(*item)
        return True

    def is_stratified(self) -> bool:
        return Dependencies(self.rules).unstratified() <= self._definitions.keys()

    def _add(self, rule: Rule, head: Atom, asked: list[Literal], context: int) -> None:
        recursive = {rule.body[place] for place in self._program.recursive(rule)}
        known = {variable for literal in asked for variable in variables(literal.atom)}
        prefix, body, waiting = list(asked), list(asked), list(rule.body)
        while waiting:
            literal = original = self._next(waiting, known)
            waiting.remove(literal)
            if predicate(literal.atom) in self._large:
                within = literal in recursive
                copy = self._call(literal.atom, known, prefix, context, within)
                literal = Literal(copy, literal.positive)
            body.append(literal)
            if original not in recursive and literal.binds:
                prefix.append(literal)
                known.update(variables(literal.atom))
        self.rules.append(replace(rule, head=head, body=tuple(body)))

    def _next(self, waiting: list[Literal], known: set[Var]) -> Literal:
        """The author's order, except that tests and calls that are still too wide come later."""
        binding = [literal for literal in waiting if literal.binds]
        for literal in binding:
            if predicate(literal.atom) not in self._large:
                return literal
            size = self._sizes.join([literal])
            if size.rows / size.projected(known & size.values.keys()).rows < LARGE:
                return literal
        return (binding or waiting)[0]

    def _call(
        self, atom: Atom, known: set[Var], prefix: list[Literal], context: int, recursive: bool
    ) -> Atom:
        bound = tuple(
            place
            for place, term in enumerate(atom)
            if place
            and known.issuperset(variables(term))
            and not (recursive and isinstance(term, tuple))  # the calls could nest without end
        )
        if self._private and not recursive:
            context = len(self._copies)
        key = (predicate(atom), bound, context)
        new = key not in self._copies
        number = self._copies.setdefault(key, len(self._copies))

        def question(of: Atom) -> Atom:
            return (f"_asked{number}", *(of[place] for place in bound))

        name = f"_copy{number}_{atom[0]}"
        self._sizes.alias(name, predicate(atom), range(1, len(atom)))
        self._sizes.alias(question(atom)[0], predicate(atom), bound)
        self.rules.append(Rule(question(atom), tuple(prefix) if bound else ()))
        for rule in self._definitions[predicate(atom)] if new else ():
            asked = [Literal(question(rule.head))]
            self._todo.append((rule, (name, *rule.head[1:]), asked, context))
        return (name, *atom[1:])
