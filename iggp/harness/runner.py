"""Running jobs on this machine, each on a fork server that is free."""

import pickle
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from iggp.errors import InputError
from iggp.harness import steps
from iggp.harness.job import Job, Outcome, lost, run_job
from iggp.harness.server import Server, ServerLost
from iggp.harness.settings import Settings
from iggp.learners.base import Learner

PROBE_SECONDS = 30.0


class Runner:
    """Several threads may use it at once."""

    def __init__(self, pickled_learner: bytes, settings: Settings) -> None:
        self._pickled, self._settings = pickled_learner, settings
        self._learner: Learner | None = pickle.loads(pickled_learner)
        self._recovers = getattr(type(self._learner), "recover", None) is not Learner.recover
        self._free: list[Server] = []
        self._lock, self._check_lock = threading.Lock(), threading.Lock()
        self._version: str | None = None

    def check(self, abandoned: Callable[[], bool]) -> str:
        """The learner's version here. Raises `InputError` unless it is installed and works."""
        with self._check_lock:
            if self._version is None:
                learner = self._learner
                version = learner.version(self._settings.options) if learner else ""
                if learner and learner.probed:
                    self._probe(abandoned)
                self._version = version
            return self._version

    def _probe(self, abandoned: Callable[[], bool]) -> None:
        """Some systems, when badly set up, answer with an empty program and exit code 0."""
        from iggp.learners.probe import known_task

        task = known_task()
        settings = replace(self._settings, timeout=PROBE_SECONDS, timeout_per_predicate=None)
        job = Job(settings, task.schema, task.splits["train"], task.splits["test"])
        outcome = self.run(job, abandoned)
        if not outcome.result.perfect:
            how = f"{outcome.result.status} {outcome.result.message}".strip()
            tail = "".join(f"\n  {line[:200]}" for line in outcome.log.splitlines()[-10:])
            raise InputError(
                f"{settings.learner} does not solve a task of known answer ({how}); check its"
                f" set-up and options{f'. Its log ends:{tail}' if tail else ''}"
            )

    def run(self, job: Job, abandoned: Callable[[], bool]) -> Outcome:
        for _ in range(2):  # a server that was killed once is not the learner's fault
            server = self._take()
            try:
                outcome = run_job(job, server, abandoned, self._recovers)
                server.clean()
            except BaseException as error:
                server.close()
                if not isinstance(error, ServerLost):
                    raise
            else:
                with self._lock:
                    self._free.append(server)
                return outcome
        return lost(job)

    def _take(self) -> Server:
        with self._lock:
            while self._free:
                if (server := self._free.pop()).alive:
                    return server
                server.close()
        return Server(partial(steps.warm_up, self._pickled))

    def close(self) -> None:
        with self._lock:
            while self._free:
                self._free.pop().close()
