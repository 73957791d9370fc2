"""A job: one learner on one task, from its training split to a row of results."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from iggp.errors import InputError
from iggp.harness import steps
from iggp.harness.child import Failure
from iggp.harness.run import Result, WrongExample
from iggp.harness.scoring import Score, score_nothing
from iggp.harness.server import Server
from iggp.harness.settings import Settings
from iggp.harness.status import Status
from iggp.harness.supervisor import Ending, Limits
from iggp.learners.base import Hypothesis, Problem, Program
from iggp.logic.terms import text
from iggp.tasks.task import Examples, Schema

MIN_SCORING_BYTES = 4 * 2**30  # a tight limit on the learner must not fail its hypothesis


@dataclass(frozen=True)
class Job:
    """It holds its data, so that a worker needs no shared file system."""

    settings: Settings
    schema: Schema
    train: Examples
    scored: Examples  # never sent to a process in which the learner runs
    program: Program | None = None  # score this, and learn nothing


@dataclass(frozen=True)
class Outcome:
    result: Result
    program: Program | None
    wrong: list[WrongExample]
    log: str


def run_job(job: Job, server: Server, abandoned: Callable[[], bool], recovers: bool) -> Outcome:
    settings = job.settings
    memory = int(settings.memory_gb * 2**30)
    around = scoring_limits(settings.scoring_timeout, memory)
    learned = Ending(None, pickle.dumps(job.program), 0.0, 0.0, 0, "")
    if job.program is None:
        per_predicate = settings.timeout_per_predicate
        seconds = settings.timeout or (per_predicate or 0) * max(1, len(job.schema.targets))
        problem = Problem(
            job.schema,
            job.train,
            seconds,
            per_predicate,
            memory,
            settings.seed,
            settings.options,
            server.workdir,
        )
        limits = Limits(seconds, memory, around.seconds)
        learned = server.run(partial(steps.learn, problem), limits, abandoned)
        if recovers and learned.failure and learned.failure.status != Status.UNREADABLE:
            later = server.run(partial(steps.recover, problem), around, abandoned)
            log = learned.log + later.log + (later.failure.message if later.failure else "")
            learned = replace(learned, value=later.value or learned.value, log=log)
    hypothesis = pickle.loads(learned.value) if learned.value else None
    scored = None
    if hypothesis is not None:
        scored = run_scoring(hypothesis, job.schema, job.scored, server, around, abandoned)
    return _outcome(job, learned, scored, hypothesis if isinstance(hypothesis, Program) else None)


def lost(job: Job) -> Outcome:
    failure = Failure(Status.CRASH, "the process that watched it was killed, twice")
    return _outcome(job, Ending(failure, None, 0.0, 0.0, 0, ""), None, None)


def scoring_limits(seconds: float, memory_bytes: int) -> Limits:
    return Limits(seconds, max(memory_bytes, MIN_SCORING_BYTES), seconds)


def run_scoring(
    hypothesis: Hypothesis,
    schema: Schema,
    examples: Examples,
    server: Server,
    limits: Limits,
    abandoned: Callable[[], bool],
) -> Ending:
    ending = server.run(partial(steps.score, hypothesis, schema, examples), limits, abandoned)
    if not ending.failure:
        return ending if ending.value else replace(ending, failure=_unscored("ended early"))
    if ending.failure.missing:  # a fault of this machine is never a score
        raise InputError(ending.failure.message)
    if ending.failure.status == Status.UNREADABLE:
        return ending
    return replace(ending, failure=_unscored(ending.failure.message))


def _unscored(cause: str) -> Failure:
    return Failure(Status.UNREADABLE, f"scoring failed: {cause}")


def _outcome(job: Job, learned: Ending, scored: Ending | None, program: Program | None) -> Outcome:
    failures = [ending.failure for ending in (learned, scored) if ending and ending.failure]
    status = failures[0].status if failures else Status.FINISHED if scored else Status.NO_SOLUTION
    counted = scored.value if scored and not scored.failure else None
    score: Score = pickle.loads(counted) if counted else score_nothing(job.scored)
    causes = [failure.message for failure in failures]
    if learned.failure and learned.failure.exited:
        causes[1:1] = learned.log.strip().splitlines()[-1:]
    message = " ".join("; ".join(causes).split())
    result = Result(
        learner=job.settings.learner,
        game=job.schema.game,
        target=job.schema.target,
        status=status,
        tp=score.tp,
        p=score.p,
        tn=score.tn,
        n=score.n,
        balanced_accuracy=score.balanced_accuracy,
        perfect=score.perfect and bool(counted or not failures),
        seconds=round(learned.seconds, 3),
        cpu_seconds=round(learned.cpu_seconds, 3),
        literals=score.literals,
        examples=score.examples,
        exact_examples=score.exact_examples,
        constant=job.scored.constant,
        train_examples=len(job.train),
        memory_mb=learned.memory_bytes // 2**20,
        aborted_queries=score.aborted_queries,
        scoring_seconds=round(scored.seconds, 3) if scored else 0.0,
        message="".join(filter(str.isprintable, message[:400])),
    )
    log = learned.log + (scored.log if scored else "")
    return Outcome(result, program, _wrong_examples(score, job.scored), log)


def _wrong_examples(score: Score, examples: Examples) -> list[WrongExample]:
    wrong: list[WrongExample] = []
    for mistake in score.mistakes:
        if not wrong or wrong[-1].example != mistake.example:
            facts = [text(fact) for fact in examples.facts[mistake.example]]
            wrong.append(WrongExample(mistake.example, facts, [], []))
        (wrong[-1].missed if mistake.holds else wrong[-1].extra).append(text(mistake.atom))
    return wrong


def subset(train: Examples, size: int | None, seed: int) -> Examples:
    """For one seed, a smaller subset lies within every larger one."""
    if size is None or size >= len(train):
        return train
    # RandomState, because numpy keeps its stream the same in every release.
    return train.take(np.sort(np.random.RandomState(seed).permutation(len(train))[:size]))
