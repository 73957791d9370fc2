"""The one translation from GDL to ASP, which every engine starts from.

Names that it adds start with `_`, as no encoded symbol does.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from iggp.gdl.demand import LARGE, on_demand
from iggp.gdl.game import Game
from iggp.gdl.keywords import DOES, INIT, NEXT, TARGET_RELATIONS, TRUE, VIEW
from iggp.gdl.projection import Projector
from iggp.gdl.sizes import Sizes
from iggp.logic.dependencies import Dependencies
from iggp.logic.terms import (
    Atom,
    Literal,
    Predicate,
    Rule,
    Var,
    predicate,
    program_text,
    variables,
)

# `_fired(N)` holds in a state where the body of the game's rule number N does; `_moved(N)` is the
# same for the rules behind `next`, given the joint move.
FIRED: Predicate = ("_fired", 1)
MOVED: Predicate = ("_moved", 1)


def large_relations(game: Game, sizes: Sizes) -> set[Predicate]:
    """The helper relations that are derived on demand only."""
    kept = {INIT, *TARGET_RELATIONS, *game.program.unstratified()}
    derived = dict.fromkeys(predicate(rule.head) for rule in game.rules if rule.body)
    return {key for key in derived if key not in kept and sizes.rows(key) > LARGE}


def watched_rules(game: Game, *targets: Predicate) -> list[int]:
    """The numbers of the rules that a learner of these targets has to find."""
    hidden = game.program.needed_by(*targets) & (game.dynamic | set(TARGET_RELATIONS))
    return [i for i, rule in enumerate(game.rules) if rule.body and predicate(rule.head) in hidden]


@dataclass(frozen=True)
class Translation:
    game: Game
    watch: bool = False  # also derive which rules fire
    demand: bool = True  # derive the large relations on demand only
    # Whether a large relation's rule fires depends on `demand`. So it is watched only where the
    # choice of `demand` is the same on every machine.
    watch_large: bool = False

    @cached_property
    def sizes(self) -> Sizes:
        return Sizes(self.game)

    @cached_property
    def suspects(self) -> list[Rule]:
        """Valid only if no ground atom depends on its own negation."""
        return self.game.program.negating_themselves()

    @cached_property
    def roots(self) -> set[Predicate]:
        negated = {
            predicate(rule.body[place].atom)
            for rule in self.suspects
            for place in self.game.program.recursive(rule)
        }
        return {INIT, *TARGET_RELATIONS, *negated}

    @cached_property
    def large(self) -> set[Predicate]:
        needed = self.game.program.needed_by(*self.roots)
        return large_relations(self.game, self.sizes) & needed

    def watched(self, *targets: Predicate) -> list[int]:
        """Those of `watched_rules` whose firing is reported."""
        rules, unwatched = self.game.rules, set() if self.watch_large else self.large
        numbers = watched_rules(self.game, *(targets or TARGET_RELATIONS))
        return [number for number in numbers if predicate(rules[number].head) not in unwatched]

    @cached_property
    def program(self) -> Dependencies:
        game = self.game
        needed = game.program.needed_by(*self.roots)
        # The rewrite keeps `statement`, so here it carries each rule's number through.
        numbered = enumerate(game.rules, 1)
        rules = [replace(r, statement=i) for i, r in numbered if predicate(r.head) in needed]
        rules = on_demand(rules, self.large if self.demand else (), self.sizes)
        return Dependencies(self._watching(rules) if self.watch else rules)

    def _watching(self, rules: Sequence[Rule]) -> Iterator[Rule]:
        program = Dependencies(rules)
        sides = [
            (flag, program.needed_by(*targets), set(self.watched(*targets)))
            for flag, targets in ((FIRED, VIEW), (MOVED, [NEXT]))
        ]
        for place, rule in enumerate(rules):
            number = rule.statement - 1
            flags = [f for f, used, of in sides if number in of and predicate(rule.head) in used]
            if not flags:
                yield rule
                continue
            # Through an atom of its own, so that the body is ground only once.
            own: Atom = (f"_rule{place}", *dict.fromkeys(variables(rule.head)))
            self.sizes.define(own, self.sizes.join(rule.body).projected(own[1:]))
            yield replace(rule, head=own)
            for head in (rule.head, *((flag[0], str(number)) for flag in flags)):
                yield replace(rule, head=head, body=(Literal(own),))

    @cached_property
    def projected(self) -> list[Rule]:
        projector = Projector(self.sizes)
        # A split loosens a rule's context, which could close a cycle through negation.
        fragile = self.program.unstratified()
        for rule in self.program.rules:
            if predicate(rule.head) in fragile and self.program.recursive(rule):
                projector.rules.append(rule)
            else:
                projector.add(rule)
        return projector.rules

    def largest_rule(self) -> Rule:
        rules = self.game.program.rules_for(*self.roots)
        return max(rules, key=lambda rule: self.sizes.join(rule.body).rows)

    def relaxed(self) -> str:
        """The whole game at once: any fluent that can arise and any legal move may hold."""
        choices = "{true(F)} :- init(F). {true(F)} :- next(F). {does(R,M)} :- legal(R,M).\n"
        return (
            program_text(self.projected) + choices + show({*self.roots, TRUE, DOES, FIRED, MOVED})
        )


def show(relations: Iterable[Predicate]) -> str:
    return "#show.\n" + "".join(f"#show {name}/{arity}.\n" for name, arity in sorted(relations))


def batched(rules: Collection[Rule]) -> Iterator[Rule]:
    """The rules for many states at once: what varies is `_at_NAME`, with the state's number last.

    The numbers are those of `_state/1`.
    """
    varying = Dependencies(rules).depending_on(TRUE, DOES, FIRED, MOVED, *TARGET_RELATIONS)
    state = Var("_State")

    def mark(atom: Atom) -> Atom:
        return (f"_at_{atom[0]}", *atom[1:], state) if predicate(atom) in varying else atom

    for rule in rules:
        body = [Literal(mark(literal.atom), literal.positive) for literal in rule.body]
        bound = any(lit.positive and predicate(lit.atom) in varying for lit in rule.body)
        if predicate(rule.head) in varying and not bound:
            body.append(Literal(("_state", state)))
        yield replace(rule, head=mark(rule.head), body=tuple(body))
