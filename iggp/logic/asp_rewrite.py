"""From a hypothesis to the program that clingo grounds for it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from iggp.logic.asp_text import (
    RESERVED,
    STRING,
    AspProgram,
    AspRule,
    Part,
    read_part,
    split,
    variables,
)
from iggp.logic.query import Query
from iggp.logic.terms import DISTINCT, Predicate, predicate, text

WILDCARD = f"{RESERVED}any"
TAGGED = f"{RESERVED}in_"  # leads a predicate whose added last argument is the example's number
EXAMPLE = f"{RESERVED}example"
_E = f"V{RESERVED}example"


def call(name: str, arguments: Iterable[str]) -> str:
    return text((name, *arguments))


def complete(program: AspProgram, query: Query) -> tuple[list[AspRule], list[str]]:
    """Give `distinct` and unbound head variables their meaning. Returns rules and added facts."""
    rules = list(program.rules)
    if "distinct" in program.read and not program.defines(DISTINCT):
        facts_too = DISTINCT in map(predicate, query.statics)
        rules = [_inequalities(rule, facts_too) for rule in rules]
    guards: dict[tuple[Predicate, int | None], str] = {}
    rules = [
        _bind_head(rule, query, rule.head.name not in program.read, guards)
        if rule.head.binds and rule.head.predicate in query.targets
        else rule
        for rule in rules
    ]
    facts = []
    for (target, position), name in guards.items():
        if position is None:
            facts += [f"{text((name, *atom[1:]))}." for atom in query.listed[target]]
        elif target in query.domains:
            facts += [f"{name}({text(value)})." for value in query.domains[target][position]]
    return rules, facts


def _inequalities(rule: AspRule, facts_too: bool) -> AspRule:
    """Two published games list facts of `distinct`. They serve where it has to bind a variable."""
    if not any("distinct" in part.text for part in rule.body):
        return rule
    others = tuple(part for part in rule.body if part.predicate != DISTINCT)
    bound = _bound(replace(rule, body=others))
    body = (
        part
        if facts_too and part.binds and not bound.issuperset(variables(part.text))
        else _inequality(part)
        for part in rule.body
    )
    return replace(rule, body=tuple(body))


def _inequality(part: Part) -> Part:
    source = part.text
    calls = re.finditer(rf"{STRING}|(?<![\w'(-])distinct\(", source)
    for found in reversed([found for found in calls if found[0] == "distinct("]):
        sides = split(source[found.end() :], ",")
        before = re.sub(STRING, "", source[: found.start()])
        if len(sides) == 2 and before.count("(") == before.count(")"):  # an atom, not a term
            rest = source[found.end() + len(",".join(sides)) + 1 :]
            source = f"{source[: found.start()]}{sides[0]} != {sides[1]}{rest}"
    return part if source == part.text else Part(source)


def _bind_head(
    rule: AspRule, query: Query, wildcards: bool, guards: dict[tuple[Predicate, int | None], str]
) -> AspRule:
    """Draw each head argument with an unbound variable from the task's atoms.

    Where nothing else mentions the variable or reads the target, one wildcard stands for all the
    values, of which there can be too many to ground.
    """
    fresh = (f"V{RESERVED}{i}" for i in count())
    head = read_part(
        re.sub(rf"({STRING})|(?<![\w'])_(?![\w'])", lambda m: m[1] or next(fresh), rule.head.text)
    )
    target, arguments, bound = head.predicate, list(head.arguments), _bound(rule)
    unbound = [i for i, argument in enumerate(arguments) if set(variables(argument)) - bound]
    if not unbound:
        return rule
    mentions = variables(" ".join(part.text for part in (head, *rule.body)))
    body = list(rule.body)
    for position in [None] if target in query.listed and not wildcards else unbound:
        if position is not None and wildcards and mentions.count(arguments[position]) == 1:
            arguments[position] = WILDCARD
        else:
            name = guards.setdefault((target, position), f"{RESERVED}domain{len(guards)}")
            guarded = arguments if position is None else [arguments[position]]
            body.append(read_part(call(name, guarded)))
    return AspRule(read_part(call(head.name, arguments)), tuple(body), rule.line)


def _bound(rule: AspRule) -> set[str]:
    bound = {name for part in rule.body if part.binds for name in variables(part.text)}
    equations = [
        sides for part in rule.body if not part.name and len(sides := split(part.text, " = ")) == 2
    ]
    for _ in equations:
        for left, right in equations:
            for one, other in (left, right), (right, left):
                if variables(one) == [one] and (bound.issuperset(variables(other)) or "{" in other):
                    bound.add(one)
    return bound


def varying(rules: Iterable[AspRule], seeds: Iterable[Predicate]) -> set[Predicate]:
    """The seeds, and the predicates that depend on them."""
    users = defaultdict(set)
    for rule in rules:
        for part in rule.body:
            if part.name and rule.head.name:
                users[part.predicate].add(rule.head.predicate)
    found = set(seeds)
    frontier = list(found)
    while frontier:
        new = users[frontier.pop()] - found
        found |= new
        frontier += new
    return found


def rule_line(rule: AspRule, tagged: set[Predicate]) -> str:
    """The rule on one line, with the example as a further argument of the `tagged` predicates."""
    parts = (rule.head, *rule.body)
    head, *body = (
        part.sign + call(TAGGED + part.name, (*part.arguments, _E))
        if part.predicate in tagged
        else part.text
        for part in parts
    )
    if any(part.predicate in tagged for part in parts) and not any(
        part.binds and part.predicate in tagged for part in rule.body
    ):
        body.append(f"{EXAMPLE}({_E})")
    return f"{head} :- {'; '.join(body)}." if body else f"{head}."
