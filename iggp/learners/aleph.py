"""Aleph: inverse entailment under mode declarations."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from iggp.learners.outside import background, sources
from iggp.learners.outside.bias import Bias, Places
from iggp.learners.outside.prolog_system import PrologSystem
from iggp.learners.outside.system import COUNT, Round
from iggp.learners.outside.vocabulary import DIFFERENT, EQUAL, Relation


@dataclass(frozen=True)
class _Level:
    clauselength: int
    nodes: int
    i: int
    fan_out: int  # answers to a call that brings new variables; it bounds the bottom clause
    static_facts: int  # a larger table is left out, unless it maps one value to another
    negated_arity: int  # negation for predicates with fewer arguments


_LEVELS = (
    _Level(clauselength=5, nodes=1_000, i=1, fan_out=3, static_facts=10**9, negated_arity=0),
    _Level(clauselength=6, nodes=4_000, i=2, fan_out=2, static_facts=30, negated_arity=3),
    _Level(clauselength=7, nodes=10_000, i=2, fan_out=10, static_facts=200, negated_arity=4),
    _Level(clauselength=10, nodes=50_000, i=3, fan_out=100, static_facts=10**9, negated_arity=4),
)
_SETTINGS = {  # Aleph's own, with what they accept
    **dict.fromkeys(("clauselength", "nodes", "i", "minpos"), COUNT),
    "noise": r"\d{1,9}",
    "minacc": r"0\.\d+|1\.0",
    "search": "bf|df|heuristic|ibs|id",
    "evalfn": "coverage|compression|accuracy|laplace|auto_m|entropy|gini|wracc",
}


class Aleph(PrologSystem):
    source = sources.ALEPH
    defaults: ClassVar = {
        "path": "",
        "positives": "60",
        "negatives": "200",
        **dict.fromkeys(_SETTINGS, ""),  # by level, or else Aleph's default
    }
    patterns = _SETTINGS
    levels = len(_LEVELS)
    patience = 0.4

    def write(self, of: Round) -> None:
        bias, lesson, level = of.bias, of.lesson, _LEVELS[of.level]
        head = bias.targets[lesson.target]
        settings = {"clauselength": level.clauselength, "nodes": level.nodes, "i": level.i}
        # Breadth first never gets to the long clauses of the wider levels.
        search = {"verbosity": 0, "search": "bf" if of.level < 2 else "heuristic"}
        chosen = {key: of.options[key] for key in _SETTINGS if of.options[key]}
        negated = [
            relation
            for relation in bias.body
            if len(relation.types) + (not relation.fluent) < level.negated_arity
            and (relation.fluent or of.level > 1)
        ]
        modes = list(_modes(bias, level, negated))
        used = dict.fromkeys(key for key, _ in modes)
        declarations = [
            *(f"set({key},{value})" for key, value in {**search, **settings, **chosen}.items()),
            f"modeh(1,{_mode(head, tuple(range(len(head.types))), ())})",
            *(f"modeb(*,{mode})" for _, mode in modes),
            *(f"determination({head.name}/{head.arity},{key})" for key in used),
        ]
        # Equal constants in a seed become one variable, so seeds without any generalise further.
        positives = sorted(lesson.positives, key=lambda case: len(case[1]) - len(set(case[1])))
        files = {
            "task.b": f"% {lesson.summary}\n:- set_random(seed({lesson.seed})).\n"
            + background.lines(f":- {declaration}" for declaration in declarations)
            + background.program(bias, lesson, negated),
            "task.f": background.lines(background.atoms(bias, lesson, positives)),
            "task.n": background.lines(background.atoms(bias, lesson, lesson.negatives)),
        }
        for name, text in files.items():
            (of.folder / name).write_text(text, encoding="utf-8")
        self.copy("run.pl", of)


def _modes(bias: Bias, level: _Level, negated: list[Relation]) -> Iterator[tuple[str, str]]:
    """Each body mode, with its predicate. Only one `modeh` counts, so `eq` gives the constants."""
    for kind in bias.members:
        yield f"{EQUAL}/2", f"{EQUAL}(+{kind},#{kind})"
    for relation in bias.body:
        facts = 0 if relation.fluent else len(bias.static_facts[relation.predicate])
        if facts > level.static_facts and (relation.arity > 2 or bias.fan_out(relation, (0,)) > 1):
            continue
        for constants in bias.constant_places(relation) if relation.fluent else [()]:
            # A literal of constants alone brings no variable, so many of them do little harm.
            ground = len(constants) == len(relation.types)
            limit = level.fan_out * (4 if ground else 1)
            for inputs in bias.input_places(relation, constants, limit):
                yield f"{relation.name}/{relation.arity}", _mode(relation, inputs, constants)
    for relation in negated:
        for constants in bias.constant_places(relation) if relation.fluent else [()]:
            if bias.size(relation, constants) <= 4 * level.fan_out:
                inputs = tuple(range(len(relation.types)))
                mode = _mode(relation, inputs, constants, negated=True)
                yield f"{relation.negation}/{relation.arity}", mode
    for kind in bias.members if level.negated_arity else ():
        yield f"{DIFFERENT}/2", f"{DIFFERENT}(+{kind},+{kind})"


def _mode(relation: Relation, inputs: Places, constants: Places, *, negated: bool = False) -> str:
    marks = (
        "#" if at in constants else "+" if at in inputs else "-"
        for at in range(len(relation.kinds))
    )
    return relation.call("+ex", map(str.__add__, marks, relation.kinds), negated=negated)
