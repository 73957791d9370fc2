"""Which predicates of a program depend on which."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from iggp.logic.terms import Predicate, Rule, predicate


class Dependencies:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = tuple(rules)
        self._uses: dict[Predicate, set[Predicate]] = defaultdict(set)
        self._users: dict[Predicate, set[Predicate]] = defaultdict(set)
        self._below: dict[Predicate, set[Predicate]] = {}
        for rule in self.rules:
            for literal in rule.body:
                self._uses[predicate(rule.head)].add(predicate(literal.atom))
                self._users[predicate(literal.atom)].add(predicate(rule.head))

    def needed_by(self, *predicates: Predicate) -> set[Predicate]:
        """These predicates and all that they depend on."""
        return _reach(self._uses, predicates)

    def depending_on(self, *predicates: Predicate) -> set[Predicate]:
        """These predicates and all that depend on them."""
        return _reach(self._users, predicates)

    def rules_for(self, *predicates: Predicate) -> list[Rule]:
        needed = self.needed_by(*predicates)
        return [rule for rule in self.rules if predicate(rule.head) in needed]

    def recursive(self, rule: Rule) -> list[int]:
        """The places of the body literals that depend on the rule's head predicate."""
        found = []
        for place, literal in enumerate(rule.body):
            used = predicate(literal.atom)
            if used not in self._below:
                self._below[used] = self.needed_by(used)
            if predicate(rule.head) in self._below[used]:
                found.append(place)
        return found

    def negating_themselves(self) -> list[Rule]:
        """The rules that keep the program from being stratified by predicate."""
        return [
            rule
            for rule in self.rules
            if any(not rule.body[place].positive for place in self.recursive(rule))
        ]


def _reach(edges: Mapping[Predicate, set[Predicate]], start: Iterable[Predicate]) -> set[Predicate]:
    seen = set(start)
    todo = list(seen)
    while todo:
        new = edges.get(todo.pop(), set()) - seen
        seen |= new
        todo += new
    return seen
