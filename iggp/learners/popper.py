"""Popper: learning from failures. It runs on its own Python and SWI-Prolog."""

import os
import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import permutations, product
from pathlib import Path
from typing import ClassVar

from iggp.errors import InputError
from iggp.learners.base import Program
from iggp.learners.outside import background, process, sources
from iggp.learners.outside.system import COUNT, Answer, Round, System
from iggp.learners.outside.translate import read_prolog
from iggp.learners.outside.vocabulary import DIFFERENT, EXAMPLE, Vocabulary, example_name
from iggp.logic.terms import Term, text


@dataclass(frozen=True)
class _Level:
    max_body: int
    extra_variables: int  # beyond those of the head
    constants: int  # of one kind
    negated_atoms: int  # negation for the fluents with at most so many atoms
    static_arity: int  # Popper grounds every order of every predicate's variables


_LEVELS = (
    _Level(max_body=4, extra_variables=2, constants=4, negated_atoms=0, static_arity=3),
    _Level(max_body=6, extra_variables=3, constants=10, negated_atoms=30, static_arity=5),
)
_MAX_VARS = 6  # Popper's default; with wide predicates, one more can triple its time to start
_MAX_PAIRS = 12  # inequality for the kinds with at most so many members
_STAMP = re.compile(r"^\d+\.\ds ", re.MULTILINE)
_BLOCK = re.compile(
    r"^(?:New best hypothesis:|\*+ SOLUTION \*+)\n(.*)\n((?:.*:-.*\n)*)\*{20}", re.MULTILINE
)


@dataclass(frozen=True)
class _Table:
    """A body predicate. Popper also reads bk.pl as ASP, so it can hold nothing but facts."""

    name: str
    kinds: tuple[str, ...]
    facts: list[str]
    offered: bool = True


class Popper(System):
    source = sources.POPPER
    defaults: ClassVar = {
        "path": "",
        "python": "",
        "positives": "150",
        "negatives": "1000",
        "max_body": "",  # by level
        "max_vars": "",
        "noisy": "false",
    }
    patterns: ClassVar = {"max_body": COUNT, "max_vars": COUNT, "noisy": "true|false"}
    levels = len(_LEVELS)
    patience = 0.4
    warm_seconds = 4.0

    def identify(self, options: Mapping[str, str]) -> str:
        python, env = self._interpreter(options)
        script = (
            "import importlib.metadata as m, janus_swi as j;"
            "v = j.query_once('current_prolog_flag(version, V)')['V'];"
            "print(f\"{m.version('popper')}, SWI-Prolog {v // 10000}.{v // 100 % 100}.{v % 100}\")"
        )
        return process.ask([python, "-P", "-c", script], f"Popper does not start on {python}", env)

    def write(self, of: Round) -> None:
        bias, lesson, level = of.bias, of.lesson, _LEVELS[of.level]
        head = bias.targets[lesson.target]
        tables = [table for table in _tables(of, level) if table.offered or of.exported]
        offered = [table for table in tables if table.offered]
        most = max(head.arity, min(head.arity + level.extra_variables, _MAX_VARS + of.level))
        declarations = [
            f"max_vars({of.options['max_vars'] or most})",
            f"max_body({of.options['max_body'] or level.max_body})",
            "non_datalog",  # a head variable need not be in the body
            f"head_pred({head.name},{head.arity})",
            _type(head.name, ("ex", *head.kinds)),
            *(f"body_pred({table.name},{len(table.kinds)})" for table in offered),
            *(_type(table.name, table.kinds) for table in offered),
            ":- clause(C), #count{V : var_type(C,V,ex)} != 1",  # a rule reads one example
        ]
        examples = [f"pos({atom})" for atom in background.atoms(bias, lesson, lesson.positives)]
        examples += [f"neg({atom})" for atom in background.atoms(bias, lesson, lesson.negatives)]
        files = {
            "bias.pl": background.lines(declarations),
            "bk.pl": "".join(background.lines(table.facts) for table in tables),
            "exs.pl": f"% {lesson.summary}\n{background.lines(examples)}",
        }
        for name, content in files.items():
            (of.folder / name).write_text(content, encoding="utf-8")

    def solve(self, of: Round, seconds: float) -> Answer:
        python, env = self._interpreter(of.options)
        # Popper's clock leaves out its start, and at its limit it still has to combine its rules.
        limit = max(0.1, 0.9 * seconds - 1)
        command = [python, "-P", str(self.source.locate(of.options)), ".", f"--timeout={limit:.1f}"]
        command += ["--noisy"] * (of.options["noisy"] == "true")
        started, fitted = time.monotonic(), list[float]()

        def enough(output: str) -> bool:
            """Proving a solution the smallest can take for ever: allow as long again, and stop."""
            now = time.monotonic() - started
            if not fitted and any(" fn:0 " in score for score, _ in _blocks(output)):
                fitted.append(now)
            return bool(fitted) and now > 2 * fitted[0]

        ended = process.run(command, of.folder, seconds, env=env, enough=enough)
        blocks = _blocks(ended.output)
        answered = blocks or "NO SOLUTION" in ended.output or ended.code is None
        if ended.code or not answered:
            raise ended.failure("Popper")
        finished = bool(fitted) or (ended.code == 0 and "TIMEOUT OF" not in ended.output)
        return Answer(blocks[-1][1] if blocks else "", finished)

    def read(self, text: str, vocabulary: Vocabulary) -> Program:
        """Plain rules, or the last complete hypothesis in Popper's output."""
        if blocks := _blocks(text):
            text = blocks[-1][1]
        return read_prolog("" if "NO SOLUTION" in text else text, vocabulary)

    def _interpreter(self, options: Mapping[str, str]) -> tuple[str, dict[str, str]]:
        folder = self.source.locate(options).parent
        named = options["python"] or os.environ.get("IGGP_POPPER_PYTHON")
        python = Path(named or folder / ".venv/bin/python").expanduser().absolute()
        if not python.is_file():
            raise InputError(
                f"Popper's Python is not at {python}: run `uv sync` in {folder}, "
                "or set IGGP_POPPER_PYTHON"
            )
        # With another SWI-Prolog than its own first on PATH, Popper aborts.
        path = os.pathsep.join([str(python.parent), os.environ.get("PATH", "")])
        return str(python), {**os.environ, "PATH": path}


def _blocks(output: str) -> list[tuple[str, str]]:
    """The score line and the rules of each hypothesis that was printed to its end."""
    return _BLOCK.findall(_STAMP.sub("", output))


def _type(name: str, kinds: tuple[str, ...]) -> str:
    return f"type({name},({','.join(kinds)}{',' * (len(kinds) == 1)}))"


def _tables(of: Round, level: _Level) -> Iterator[_Table]:
    bias, lesson = of.bias, of.lesson
    head = bias.targets[lesson.target]
    kinds = dict.fromkeys(head.kinds)
    for relation, facts in background.facts(bias, lesson).items():
        signature = ("ex",) * relation.fluent + relation.kinds
        namesake = relation.kinds == head.kinds
        offered = relation.fluent or namesake or 0 < relation.arity <= level.static_arity
        yield _Table(relation.name, signature, facts, offered and relation.arity > 0)
        kinds |= dict.fromkeys(relation.kinds)
        if relation.fluent and bias.size(relation) <= level.negated_atoms:
            holds, domains = set(facts), bias.schema.types.domains(relation.predicate)
            calls = product(map(example_name, lesson.facts), product(*domains))
            absent = [f"not_{atom}" for c in calls if (atom := relation.call(*c)) not in holds]
            yield _Table(relation.negation, signature, absent, bool(absent))
    # Popper tests no rule without a body, so a predicate that always holds stands for none.
    yield _Table(EXAMPLE, ("ex",), [f"{EXAMPLE}({example_name(i)})" for i in lesson.facts])
    for kind in kinds:
        members = bias.members[kind]
        for member in _constants(of, kind, level.constants):
            name = bias.constants[kind, member]
            yield _Table(name, (kind,), [text((name, member))])
        name = f"{DIFFERENT}_{kind}"
        if level.negated_atoms and name in bias.differences and 1 < len(members) <= _MAX_PAIRS:
            yield _Table(name, (kind, kind), [text((name, *p)) for p in permutations(members, 2)])


def _constants(of: Round, kind: str, limit: int) -> list[Term]:
    """All members of a small kind. Of a large one, those most common in the positives."""
    bias = of.bias
    if len(bias.members[kind]) <= limit:
        return bias.members[kind]
    relations = {**bias.inputs, **bias.targets}
    shares = [
        (share, value)
        for (key, at), values in bias.frequent(of.lesson).items()
        if relations[key].kinds[at] == kind
        for value, share in values
        if (kind, value) in bias.constants
    ]
    return list(dict.fromkeys(v for _, v in sorted(shares, key=lambda of: -of[0])))[:limit]
