"""The one way in which an outside system is driven.

Each target predicate is learned in rounds. A round shows the system a lesson under one level of
bias. Training atoms that its hypothesis gets wrong join the lesson, and the bias grows when it
cannot express the lesson. The hypothesis with the best training accuracy is kept.
"""

import inspect
import math
import re
import shutil
import time
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal

from iggp.errors import InputError
from iggp.files import shipped
from iggp.learners.base import Learner, Problem, Program, file_version
from iggp.learners.outside.bias import Bias
from iggp.learners.outside.lesson import Lesson, sample, varied
from iggp.learners.outside.review import covers, review
from iggp.learners.outside.sources import Source
from iggp.learners.outside.vocabulary import Vocabulary

COUNT = r"[1-9]\d{0,8}"
_LITERALS = re.compile(r"(?:, |; | :- |\n)(?!type_)")
_SHORTEST = 0.5  # seconds below which a system would hardly start
_ROUNDS_A_LEVEL = 3  # after these, a level is kept only while the error falls quickly


@dataclass(frozen=True)
class Round:
    bias: Bias
    lesson: Lesson
    level: int
    options: Mapping[str, str]
    folder: Path
    deadline: float = math.inf  # on the monotonic clock, for building the bias
    exported: bool = False  # for another learner, which may have a bias of its own


@dataclass(frozen=True)
class Answer:
    text: str  # in the system's language and the export's names
    finished: bool = True  # false if the time ran out


@dataclass
class _Course:
    """How far one predicate has come."""

    lesson: Lesson
    p: int  # of the whole task, whose score pools its predicates
    n: int
    loss: float  # what the best hypothesis takes from the task's balanced accuracy, doubled
    best: str = ""
    size: int = 0  # of the best, in literals
    level: int = 0
    rounds: int = 0  # at this level
    spent: float = 0
    needs: float = 0  # seconds in which the next round is known not to finish
    done: bool = False


class System(Learner):
    probed = True
    source: ClassVar[Source]
    language: ClassVar[Literal["asp", "prolog"]] = "prolog"
    patterns: ClassVar[Mapping[str, str]] = {}  # what the value of each option must match
    levels: ClassVar[int]
    # The part of a predicate's remaining time that a level other than the last may use. Below 1
    # only for a system that has a partial hypothesis when it is stopped.
    patience: ClassVar[float] = 1.0
    warm_seconds: ClassVar[float] = 2.0  # which any level may use, if the predicate has them

    @abstractmethod
    def identify(self, options: Mapping[str, str]) -> str:
        """The version that is installed. Raises `InputError` if there is none."""

    @abstractmethod
    def write(self, of: Round) -> None:
        """Write the system's native files."""

    @abstractmethod
    def solve(self, of: Round, seconds: float) -> Answer:
        """Run the system on those files. Raises `RuntimeError` if it fails."""

    @abstractmethod
    def read(self, text: str, vocabulary: Vocabulary) -> Program:
        """A hypothesis in the task's own names. Raises `Unreadable`."""

    def version(self, options: Mapping[str, str]) -> str:
        options = {**self.defaults, **options}
        for key, pattern in {"positives": COUNT, "negatives": COUNT, **self.patterns}.items():
            if options[key] != self.defaults[key] and not re.fullmatch(pattern, options[key]):
                wanted = "be a whole number above 0" if pattern == COUNT else f"match {pattern}"
                raise InputError(f"--set {key}={options[key]}: the value must {wanted}")
        files = [*Path(__file__).parent.glob("*.py"), Path(inspect.getfile(type(self)))]
        files += (shipped("systems") / self.source.name.lower()).glob("*.pl")
        adapter = file_version(map(str, sorted(files, key=lambda file: file.name)))
        return f"{self.identify(options)}, adapter {adapter}"

    def learn(self, problem: Problem) -> Iterator[Program]:
        # The last hypothesis must be reviewed and handed in before the task's time is up.
        deadline = time.monotonic() + problem.seconds - min(0.5 + 0.02 * problem.seconds, 10)
        options = {**self.defaults, **problem.options}
        bias, train = Bias(problem.schema, problem.train), problem.train
        sizes = int(options["positives"]), int(options["negatives"])
        lessons = (sample(train, key, *sizes, problem.seed) for key in train.atoms.domains)
        courses = [
            _Course(of, train.p, train.n, of.train.p / train.p) for of in lessons if of.positives
        ]
        if not courses:
            yield Program("% The training split has no positive.\n", self.language)
        failure: RuntimeError | None = None
        while turn := _next_turn(courses, deadline, problem.seconds_per_predicate):
            course, seconds = turn
            started, best = time.monotonic(), course.best
            folder = problem.workdir / "round"
            of = Round(bias, course.lesson, course.level, options, folder, started + seconds / 3)
            try:
                self._teach(course, of, seconds, deadline)
            except RuntimeError as error:  # the other predicates may still be learned
                print(error, flush=True)
                failure, course.done = error, True
            course.spent += time.monotonic() - started
            if course.best != best:
                yield Program("".join(course.best for course in courses), self.language)
        if failure:
            raise failure
        if any(course.loss and not course.done for course in courses):
            raise TimeoutError

    def _teach(self, course: _Course, of: Round, seconds: float, deadline: float) -> None:
        """Run one round, and keep its hypothesis if it is the best."""
        started, lesson, schema = time.monotonic(), of.lesson, of.bias.schema
        shutil.rmtree(of.folder, ignore_errors=True)
        of.folder.mkdir(parents=True)
        self.write(of)
        allowed = max(self.patience * seconds, min(seconds, self.warm_seconds))
        allowed = seconds if of.level + 1 == self.levels else allowed
        answer = self.solve(of, started + allowed - time.monotonic())
        program = self.read(answer.text, of.bias)
        found = review(program, schema, lesson, deadline)
        heading = f"% {lesson.summary}, bias level {of.level}\n"
        print(
            f"{heading}{program.text}% {time.monotonic() - started:.1f} s"
            f"{'' if answer.finished else ' (stopped)'}; in training about "
            f"{found.false_negatives:.0f} missed and {found.false_positives:.0f} wrongly derived\n",
            flush=True,
        )
        loss = found.false_negatives / course.p + found.false_positives / max(course.n, 1)
        size = len(_LITERALS.findall(program.text))
        course.rounds += 1
        promising = course.rounds < _ROUNDS_A_LEVEL or loss < 0.7 * course.loss
        better = bool(size) and (loss, size) < (course.loss, course.size or size + 1)
        if better:
            course.best, course.loss, course.size = heading + program.text, loss, size

        complete = covers(program, schema, lesson)
        course.lesson = lesson.extended(
            varied(found.missed, (int(of.options["positives"]) + 1) // 2) if complete else (),
            varied(found.wrong, (int(of.options["negatives"]) + 3) // 4),
        )
        last, grown = of.level + 1 == self.levels, course.lesson != lesson
        course.needs = 0
        if grown and complete and (promising or (last and course.loss)):
            return  # the bias may do, given more examples
        if not course.loss:
            # Many rules may only list the cases, where a wider bias has one that says why.
            course.done = last or not (better and program.text.count("\n") > 2)
        elif not answer.finished and (last or self.patience == 1):
            course.needs = seconds
            return
        elif last:
            course.done = not grown
            return
        course.level, course.rounds = of.level + 1, 0


def _next_turn(
    courses: list[_Course], deadline: float, per_predicate: float | None
) -> tuple[_Course, float] | None:
    """The predicate that has had the least time, and its share of what is left.

    Time that one predicate does not use goes to the others, unless each has its own limit.
    """
    left = deadline - time.monotonic()
    waiting = sorted(
        (of for of in courses if not of.done), key=lambda of: (not of.loss, of.needs, of.spent)
    )
    for place, course in enumerate(waiting):
        if per_predicate is None:
            # One that ran out of time waits for the others, and then gets what they have left.
            rivals = [of for of in waiting[place:] if course.needs or not of.needs]
            even = (left + sum(of.spent for of in rivals)) / len(rivals) - course.spent
            share = left if course.needs else min(left, max(even, left / len(rivals), 1.0))
        else:
            share = min(left, per_predicate - course.spent)
        if share > max(_SHORTEST, 1.2 * course.needs):
            return course, share
    return None
