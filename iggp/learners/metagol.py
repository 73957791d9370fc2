"""Metagol: meta-interpretive learning under metarules."""

from itertools import count, islice
from typing import ClassVar

from iggp.learners.outside import background, sources
from iggp.learners.outside.prolog_system import PrologSystem
from iggp.learners.outside.shapes import CONSTANT, Arguments, Form, Shape, forms, shapes
from iggp.learners.outside.system import COUNT, Round
from iggp.learners.outside.vocabulary import DIFFERENT

_METARULES = (200, 1_500, 8_000, 40_000)  # at each level
_INFERENCES = 2_000  # for one call of Metagol, per metarule


class Metagol(PrologSystem):
    source = sources.METAGOL
    defaults: ClassVar = {
        "path": "",
        "positives": "100",
        "negatives": "300",
        "metarules": "",  # by level
        "max_clauses": "10",
        "cover": "true",
    }
    patterns: ClassVar = {"metarules": COUNT, "max_clauses": COUNT, "cover": "true|false"}
    levels = len(_METARULES)
    patience = 0.5

    def write(self, of: Round) -> None:
        bias, lesson = of.bias, of.lesson
        choices = forms(bias)
        negated = [relation for form in choices if form.test for relation in form.relations]
        limit = int(of.options["metarules"] or _METARULES[of.level])
        found = islice(shapes(bias, bias.targets[lesson.target], choices, of.deadline), limit)
        predicates = [f"{relation.name}/{relation.arity}" for relation in bias.body]
        predicates += [f"{relation.negation}/{relation.arity}" for relation in negated]
        statements = [
            ":- style_check(-singleton)",
            f"metagol:max_clauses({of.options['max_clauses']})",
            f"cover({of.options['cover']})",
            f"inferences({_INFERENCES * (limit + 500)})",
            *(f"body_pred({name})" for name in [*predicates, f"{DIFFERENT}/2"]),
            *(f"form({i},{name})" for i, form in enumerate(choices) for name in _names(form)),
            *(_metarule(f"m{i}", shape, choices) for i, shape in enumerate(found)),
            ":- include(metarules)",
            *(f"pos({atom})" for atom in background.atoms(bias, lesson, lesson.positives)),
            *(f"neg({atom})" for atom in background.atoms(bias, lesson, lesson.negatives)),
        ]
        (of.folder / "task.pl").write_text(
            f"% {lesson.summary}\n"
            + background.lines(statements)
            + background.program(bias, lesson, negated),
            encoding="utf-8",
        )
        self.copy("metarules.pl", of)
        self.copy("run.pl", of)


def _names(form: Form) -> list[str]:
    return [of.negation if form.test else of.name for of in form.relations] or [DIFFERENT]


def _metarule(name: str, shape: Shape, of: list[Form]) -> str:
    """In Metagol's syntax. A variable in the first list is learned as a predicate or constant."""
    learned, numbers = ["P"], count(1)

    def literal(symbol: str, fluent: bool, arguments: Arguments) -> str:
        names = [f"C{next(numbers)}" if a == CONSTANT else f"V{a}" for a in arguments]
        learned.extend(name for name in names if name[0] == "C")
        return f"[{','.join([symbol, *['E'] * fluent, *names])}]"

    head = literal("P", True, shape.head)
    body, guards = [], []
    for place, (form, arguments) in enumerate(shape.body):
        learned.append(f"Q{place}")
        body.append(literal(f"Q{place}", of[form].fluent, arguments))
        guards.append(f"form({form},Q{place})")
    rule = f"metarule({name},[{','.join(learned)}],{head},[{','.join(body)}])"
    return f"{rule} :- {', '.join(guards)}" if guards else rule
