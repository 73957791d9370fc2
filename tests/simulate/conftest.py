import random

import pytest

from iggp import parse_game

VALUES = ["1", "2", "3", "B-c"]
VARIABLES = ["?x", "?y", "?z", "?w"]


def random_rules(seed):
    """A valid game as (head, body) pairs, with negation, `or`, recursion and nested terms."""
    rng = random.Random(seed)
    facts = ["(role a)", "(role b)", "(init flag)", "(legal a noop)", "(legal b noop)"]
    facts += [f"(n {value})" for value in VALUES]
    for pattern, count in (("(edge {} {})", 6), ("(init (cell {} {}))", 4), ("(init (on {}))", 1)):
        facts += [pattern.format(*rng.choices(VALUES, k=2)) for _ in range(count)]
    rules = [(fact, []) for fact in facts]

    def define(head, usable, positive_only=()):
        def fill(pattern, terms):
            return pattern.format(*rng.choices(terms, k=3))

        binders = rng.choices([*usable, *positive_only], k=rng.randint(1, 3))
        body = [fill(pattern, VARIABLES * 3 + VALUES) for pattern in binders]
        terms = [v for v in VARIABLES if any(v in literal for literal in body)] * 4 + VALUES
        for _ in range(rng.randint(0, 2)):
            one, other = (fill(rng.choice(usable), terms) for _ in range(2))
            tests = [f"(not {one})", f"(or {one} (not {other}))", fill("(distinct {} {})", terms)]
            body.append(rng.choice([*tests, f"(not (or {one} {other}))"]))
        rules.append((fill(head, terms), body))

    usable = ["(n {})", "(edge {} {})", "(true (cell {} {}))", "(true (on {}))", "(true flag)"]
    for helper in ("(p {} {})", "(q {})", "(r {} (f {} {}))", "(s {} {} {})"):
        for turn in range(3):
            define(helper, usable, [helper] * turn)
        usable = [*usable, helper]
    for head in ("(legal a (put {} {}))", "(legal b (take {}))", "(legal b {})", "(goal a {})") * 2:
        define(head, usable)
    rules.append(("terminal", ["(true (cell 1 1))", "(true (on 2))", "(q 3)"]))
    moves = ["(does a (put {} {}))", "(does b (take {}))", "(legal b (take {}))"]
    for head in ("(next (cell {} {}))", "(next (on {}))", "(next flag)") * 2:
        define(head, usable + moves * 2)
    rules.append(("(next ?f)", ["(true ?f)", "(does b ?m)", "(not (legal a ?m))"]))
    rules.append(("(next (cell ?x ?y))", ["(does a (put ?x ?y))"]))
    return rules


@pytest.fixture
def random_game():
    def make(seed, shuffle=False):
        rules, rng = random_rules(seed), random.Random(seed)
        if shuffle:
            roles, rest = rules[:2], rng.sample(rules[2:], len(rules) - 2)
            rules = [(head, rng.sample(body, len(body))) for head, body in roles + rest]
        lines = (f"(<= {head} {' '.join(body)})" if body else head for head, body in rules)
        return parse_game("\n".join(lines), f"random{seed}")

    return make
