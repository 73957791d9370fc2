"""Which predicates of a program depend on which."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from iggp.logic.terms import Predicate, Rule, predicate


class Dependencies:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = tuple(rules)
        self._uses: dict[Predicate, set[Predicate]] = defaultdict(set)
        self._users: dict[Predicate, set[Predicate]] = defaultdict(set)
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
        own = self._components.get(predicate(rule.head))
        used = (self._components[predicate(literal.atom)] for literal in rule.body)
        return [place for place, root in enumerate(used) if root == own]

    @cached_property
    def _components(self) -> dict[Predicate, Predicate]:
        """A representative of each predicate's strongly connected component, after Kosaraju."""
        finished: list[Predicate] = []
        seen: set[Predicate] = set()
        path: list[tuple[Predicate | None, Iterator[Predicate]]] = [(None, iter(self._uses))]
        while path:
            following = next((key for key in path[-1][1] if key not in seen), None)
            if following is not None:
                seen.add(following)
                path.append((following, iter(self._uses.get(following, ()))))
            elif done := path.pop()[0]:
                finished.append(done)
        roots: dict[Predicate, Predicate] = {}
        for root in reversed(finished):
            todo = [root]
            while todo:
                if (key := todo.pop()) not in roots:
                    roots[key] = root
                    todo += self._users.get(key, ())
        return roots

    def unstratified(self) -> set[Predicate]:
        """The predicates on a cycle through negation."""
        cyclic = {self._components[predicate(rule.head)] for rule in self.negating_themselves()}
        return {key for key, root in self._components.items() if root in cyclic}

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
