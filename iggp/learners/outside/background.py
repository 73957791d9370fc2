"""A lesson's background knowledge as Prolog text, grouped by predicate as Prolog wants it."""

from collections.abc import Iterable
from functools import cache

from iggp.learners.outside.bias import Bias
from iggp.learners.outside.lesson import Case, Lesson
from iggp.learners.outside.vocabulary import DIFFERENT, EQUAL, Relation, example_name
from iggp.logic.terms import Atom, predicate, text


def lines(statements: Iterable[str]) -> str:
    return ".\n".join([*statements, ""])


def atoms(bias: Bias, lesson: Lesson, cases: Iterable[Case]) -> list[str]:
    return [bias.targets[lesson.target].fact(*case) for case in cases]


def facts(bias: Bias, lesson: Lesson) -> dict[Relation, list[str]]:
    """Of each predicate that has any in this lesson."""
    groups: dict[Relation, list[str]] = {relation: [] for relation in bias.body}

    @cache
    def around_example(atom: Atom) -> tuple[list[str], str, str]:
        relation = bias.inputs[predicate(atom)]
        return groups[relation], *relation.call(" ", atom[1:]).partition(" ")[::2]

    for example, state in lesson.facts.items():
        name = example_name(example)
        for group, before, after in map(around_example, state):
            group.append(f"{before}{name}{after}")
    for key, relation in bias.statics.items():
        groups[relation] = [relation.fact(0, atom) for atom in bias.static_facts[key]]
    return {relation: group for relation, group in groups.items() if group}


def type_facts(bias: Bias, names: Iterable[str]) -> list[str]:
    members = bias.schema.types.members
    return [f"type_{name}({text(of)})" for name in dict.fromkeys(names) for of in members[name]]


def program(bias: Bias, lesson: Lesson, negated: Iterable[Relation]) -> str:
    """The facts, and rules for equality and negation, which Aleph and Metagol lack."""
    statements = [f":- dynamic({relation.name}/{relation.arity})" for relation in bias.body]
    statements += [f"{EQUAL}(A,A)", f"{DIFFERENT}(A,B) :- ground(A-B), A \\== B"]
    types: list[str] = []
    for relation in negated:
        names = [f"A{at}" for at in range(len(relation.types))]
        guards = "".join(f"type_{t}({v}), " for t, v in zip(relation.types, names, strict=True))
        head, call = relation.call("E", names, negated=True), relation.call("E", names)
        statements.append(f"{head} :- {guards}\\+ {call}")
        types += relation.types
    statements += type_facts(bias, types)
    return lines(statements) + "".join(map(lines, facts(bias, lesson).values()))
