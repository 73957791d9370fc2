"""ILASP: learning from answer sets, on a few examples and a small bias at a time."""

import os
import re
import shlex
import shutil
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import ClassVar

from iggp.errors import InputError
from iggp.learners.base import Program
from iggp.learners.outside import background, process, sources
from iggp.learners.outside.space import Space
from iggp.learners.outside.system import COUNT, Answer, Round, System
from iggp.learners.outside.vocabulary import Vocabulary
from iggp.logic.terms import text

# At each level, the candidate rules and the combinations of constants for one literal.
_LEVELS = ((100, 4), (400, 4), (1_600, 6), (6_400, 10), (25_000, 20))
_FEW = 36  # examples; beyond these, 2i gains more by picking among them than it loses by restarting
_TIMING = re.compile(r"^(Pre-processing|Solve time|Total) *:.*", re.MULTILINE)
_SCRATCH = re.compile(r"/tmp/ilasp_\w+")


class Ilasp(System):
    source = sources.ILASP
    language = "asp"
    defaults: ClassVar = {
        "path": "",
        "positives": "8",
        "negatives": "100",
        "algorithm": "",  # 2 or 2i in ILASP 3, and 4 in ILASP 4
        "clingo": "clingo",
        "rules": "",  # by level
    }
    patterns: ClassVar = {"algorithm": "2|2i|3|4", "rules": COUNT}
    levels = len(_LEVELS)
    _release = ""

    def identify(self, options: Mapping[str, str]) -> str:
        release = self._find_release(options)
        if not release.startswith("3"):
            return release
        clingo = shutil.which(options["clingo"]) or options["clingo"]
        advice = "ILASP 3 needs a clingo with Lua, such as that of Debian's gringo package"
        about = process.ask([clingo, "--version"], f"{advice}; name it with --set clingo=PATH")
        if "with Lua" not in about:
            raise InputError(f"{advice}, and {clingo} has none; name it with --set clingo=PATH")
        return f"{release}, {about.splitlines()[0].replace(' version', '')}"

    def write(self, of: Round) -> None:
        bias, lesson, (limit, constants) = of.bias, of.lesson, _LEVELS[of.level]
        fact = cache(lambda atom: f"{text(atom)}.")
        contexts = {example: " ".join(map(fact, of)) for example, of in lesson.facts.items()}
        excluded = defaultdict(list)
        for example, atom in lesson.negatives:
            excluded[example].append(text(atom))
        rules = Space(bias, lesson, constants).lines(int(of.options["rules"] or limit), of.deadline)
        # Every example gets its own copy of the background, so a round has no more than it needs.
        named = set(re.findall(r"\w+", "".join(rules)))
        statics = [atom for atom in bias.schema.statics if of.exported or atom[0] in named]
        guarded = [name for name in bias.schema.types.members if f"type_{name}" in named]
        # A positive may be left uncovered at a cost above that of any rule, so that a bias that
        # is too small still gives a partial hypothesis.
        cost = max((int(rule.split()[0]) for rule in rules), default=0) + 1
        statements = [
            *map(text, statics),
            *background.type_facts(bias, [*bias.targets[lesson.target].types, *guarded]),
            f"#max_penalty({cost * (len(lesson.positives) + 1)})",
            *(
                f"#pos(p{i}@{cost},{{{text(atom)}}},{{}},{{{contexts[example]}}})"
                for i, (example, atom) in enumerate(lesson.positives)
            ),
            *(
                f"#pos(n{example},{{}},{{{','.join(atoms)}}},{{{contexts[example]}}})"
                for example, atoms in excluded.items()
            ),
        ]
        content = f"% {lesson.summary}\n{background.lines(statements)}{''.join(rules)}"
        (of.folder / "task.las").write_text(content, encoding="utf-8")

    def solve(self, of: Round, seconds: float) -> Answer:
        old = self._find_release(of.options).startswith("3")
        few = len(of.lesson.facts) + len(of.lesson.positives) <= _FEW
        algorithm = of.options["algorithm"] or ("4" if not old else "2" if few else "2i")
        command = [str(self.source.locate(of.options)), f"--version={algorithm}", "-q"]
        if old:
            clingo = os.path.abspath(shutil.which(of.options["clingo"]) or of.options["clingo"])
            command += ["--clingo5", "--clingo", f"{shlex.quote(clingo)} --opt-strategy=usc"]
        ended = process.run([*command, "task.las"], of.folder, seconds)
        # ILASP 3 ignores TMPDIR. Its solver's command line names the files that it would leave.
        for name in _SCRATCH.findall(" ".join(ended.stopped)):
            Path(name).unlink(missing_ok=True)
        if ended.code is None:
            return Answer("", finished=False)
        if ended.code and "UNSATISFIABLE" not in ended.output:
            raise ended.failure("ILASP")
        return Answer(ended.output)

    def read(self, text: str, vocabulary: Vocabulary) -> Program:
        """The names are the task's already, so this only takes the rules from ILASP's output."""
        lines = _TIMING.sub("", text).splitlines()
        kept = [line for line in lines if line.strip() not in ("", "UNSATISFIABLE")]
        return Program("".join(f"{line}\n" for line in kept if not line.startswith("%%")), "asp")

    def _find_release(self, options: Mapping[str, str]) -> str:
        if not self._release:
            path = self.source.locate(options)
            usage = process.ask([str(path)], f"{path} does not start", check=False)
            found = re.search(r"ILASP\D{0,20}(\d+(?:\.\d+)+)", usage)
            if not found and "ILASP" not in usage:
                raise InputError(f"{path} does not start as ILASP: {usage[:200]}")
            self._release = found[1] if found else self.source.describe(path)
        return self._release
