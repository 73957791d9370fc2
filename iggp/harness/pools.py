"""Where jobs run: in this machine's cores, or on a cluster (`iggp.harness.cluster`)."""

import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, Protocol

from iggp.harness.job import Job, Outcome
from iggp.harness.recorder import hardware
from iggp.harness.runner import Runner
from iggp.harness.settings import Settings
from iggp.machine import cores


class Pool(Protocol):
    interruptions: tuple[type[Exception], ...]  # lose a job, and are no fault of its learner

    def check(self) -> tuple[str, dict[str, Any]]:
        """The learner's version and the hardware, where the jobs will run."""

    def capacity(self) -> int:
        """How many jobs to have submitted at one time."""

    def submit(self, job: Job) -> Future[Outcome]: ...

    def close(self) -> None:
        """End the jobs that are still running."""


class LocalPool:
    interruptions: tuple[type[Exception], ...] = ()

    def __init__(self, pickled_learner: bytes, settings: Settings, jobs: int) -> None:
        self._runner, self._jobs = Runner(pickled_learner, settings), jobs
        self._threads = ThreadPoolExecutor(jobs)
        self._closed = threading.Event()

    def check(self) -> tuple[str, dict[str, Any]]:
        return self._runner.check(self._closed.is_set), hardware() | {"jobs": self._jobs}

    def capacity(self) -> int:
        return self._jobs

    def submit(self, job: Job) -> Future[Outcome]:
        return self._threads.submit(self._runner.run, job, self._closed.is_set)

    def close(self) -> None:
        self._closed.set()
        self._threads.shutdown(cancel_futures=True)
        self._runner.close()


def completed(pool: Pool, jobs: Iterable[Job]) -> Iterator[Future[Outcome]]:
    """Run the jobs, reading each from `jobs` only when there is nearly room for it."""
    pending: set[Future[Outcome]] = set()

    def until(room: bool) -> Iterator[Future[Outcome]]:
        while pending:
            full = not room or len(pending) >= pool.capacity()
            done = wait(pending, 5 if full else 0, FIRST_COMPLETED).done
            pending.difference_update(done)
            # Results before errors, so that an error loses none of them.
            yield from sorted(done, key=lambda f: f.cancelled() or f.exception() is not None)
            if not full:
                return

    for job in jobs:
        yield from until(room=True)
        pending.add(pool.submit(job))
    yield from until(room=False)


def default_jobs(memory_gb: float) -> int:
    """A job a core, as far as the memory allows each its limit."""
    return max(1, min(cores(), int(hardware()["memory_gb"] // memory_gb)))
