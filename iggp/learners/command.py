"""Any program as a learner: it reads a folder and writes a file."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path

from iggp.errors import InputError
from iggp.files import read_text
from iggp.learners import formats
from iggp.learners.base import Hypothesis, Learner, Problem, file_version
from iggp.logic.query import MAX_PROGRAM_BYTES, Unreadable

_SCRIPT = re.compile(r"[^{}=]+\.(?:py|sh|pl|lp|las|jar|js|rb|jl|r)", re.IGNORECASE)


class Command(Learner):
    """Runs without a shell. `{task}`, `{hypothesis}`, `{seconds}` and `{seed}` are filled in."""

    def __init__(self, command: str, format: str) -> None:
        try:
            self.words = shlex.split(command)
        except ValueError as error:
            raise InputError(f"--command: {error}") from None
        if "{hypothesis}" not in command:
            raise InputError("--command must name the file to write as {hypothesis}")
        if operators := {"<", ">", ">>", "|", "&&"}.intersection(self.words):
            raise InputError(f"--command runs no shell; for {min(operators)} use sh -c '...'")
        if format not in formats.FORMATS:
            raise InputError(f"no format is called {format!r}: {', '.join(formats.FORMATS)}")
        self.format = format
        # Also those in a word such as that of `sh -c '...'`.
        parts = (part for word in self.words for part in (word, *re.split(r"[\s'\";]+", word)))
        self.scripts = [
            p for p in dict.fromkeys(parts) if _SCRIPT.fullmatch(p) and os.path.isfile(p)
        ]

    @property
    def name(self) -> str:
        return Path([*self.scripts, self.words[0]][0]).stem

    def version(self, options: Mapping[str, str]) -> str:
        if not shutil.which(self.words[0]):
            raise InputError(f"--command: {self.words[0]} is not found, or is not executable")
        for script in self.words[1:2]:
            if _SCRIPT.fullmatch(script) and not os.path.isfile(script):
                raise InputError(f"--command: there is no {script} in {Path.cwd()}")
        # A program, or an interpreter and its script, whatever options stand between them.
        return file_version(dict.fromkeys([*self.words[:2], *self.scripts]))

    def prepare(self, problem: Problem) -> None:
        folder = problem.workdir / "task"
        formats.write_task(self.format, problem.schema, problem.train, folder, problem.seed)

    def learn(self, problem: Problem) -> Iterator[Hypothesis]:
        values = {
            "task": problem.workdir / "task",
            "hypothesis": problem.workdir / "hypothesis",
            "seconds": f"{problem.seconds:.12g}",
            "seed": problem.seed,
        }
        place = re.compile(rf"\{{({'|'.join(values)})\}}")
        words = [place.sub(lambda found: str(values[found[1]]), word) for word in self.words]
        if code := subprocess.run(words).returncode:
            cause = f"exit code {code}" if code > 0 else f"signal {-code}"
            raise ChildProcessError(f"{words[0]} ended with {cause}")
        if hypothesis := self.recover(problem):
            yield hypothesis

    def recover(self, problem: Problem) -> Hypothesis | None:
        path = problem.workdir / "hypothesis"
        if not path.exists():
            return None
        try:
            text = read_text(path, MAX_PROGRAM_BYTES)
            return formats.read_hypothesis(self.format, text, problem.schema)
        except InputError as error:
            raise Unreadable(str(error).removeprefix(f"{path}: ")) from None
