"""Running jobs on Dask workers. Each uses the same fork servers and limits as a local run."""

import logging
import pickle
import threading
import uuid
import warnings
import zlib
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass
from typing import Any

from distributed import Client, KilledWorker, get_worker
from distributed.comm.addressing import get_address_host_port

from iggp import __version__
from iggp.errors import InputError
from iggp.harness.job import Job, Outcome
from iggp.harness.recorder import hardware
from iggp.harness.runner import Runner
from iggp.harness.settings import Settings

_runners: dict[str, Runner] = {}  # on a worker: one for each run that uses it
_lock = threading.Lock()


@dataclass(frozen=True)
class _Setup:
    token: str
    iggp_version: str
    pickled_learner: bytes
    settings: Settings


class ClusterPool:
    interruptions: tuple[type[Exception], ...] = (KilledWorker, CancelledError)

    def __init__(self, pickled_learner: bytes, settings: Settings, address: str) -> None:
        self._setup = _Setup(uuid.uuid4().hex, __version__, pickled_learner, settings)
        try:
            get_address_host_port(address)  # a Client would wait on a malformed one, and not close
            self._client = Client(address, set_as_default=False)
        except (OSError, TypeError, ValueError) as error:
            raise InputError(f"no Dask scheduler answers at {address}: {error}") from None
        self._executor = self._client.get_executor(pure=False)

    def check(self) -> tuple[str, dict[str, Any]]:
        if not self._client.nthreads():
            logging.getLogger("iggp").warning("waiting for a worker to join the cluster")
        found: tuple[str, dict[str, Any]] = self._executor.submit(_check, self._setup).result()
        return found[0], found[1] | {"cluster": True}

    def capacity(self) -> int:
        # More than can run, because an adaptive cluster grows only when jobs are waiting.
        return 64 + 2 * int(sum(self._client.nthreads().values()))

    def submit(self, job: Job) -> Future[Outcome]:
        packed = zlib.compress(pickle.dumps(job), 1)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            future: Future[Outcome] = self._executor.submit(_run, self._setup, packed)
        return future

    def close(self) -> None:
        try:
            if self._client.status == "running":
                self._executor.shutdown(wait=False)
                self._client.run(_forget, self._setup.token, on_error="ignore")
        finally:
            self._client.close()


def _runner(setup: _Setup) -> tuple[Runner, Callable[[], bool]]:
    """This worker's runner, and a test of whether the harness has given up the current job."""
    worker = get_worker()
    if setup.iggp_version != __version__:
        raise InputError(
            f"worker {worker.address} has iggp {__version__}, not {setup.iggp_version}"
        )
    with _lock:
        if setup.token not in _runners:
            try:
                _runners[setup.token] = Runner(setup.pickled_learner, setup.settings)
            except (ImportError, AttributeError) as error:
                raise InputError(f"worker {worker.address} lacks the learner: {error}") from None
    task = worker.state.tasks[worker.get_current_task()]
    return _runners[setup.token], lambda: task.state == "cancelled"


def _check(setup: _Setup) -> tuple[str, dict[str, Any]]:
    runner, abandoned = _runner(setup)
    return runner.check(abandoned), hardware()


def _run(setup: _Setup, packed: bytes) -> Outcome:
    runner, abandoned = _runner(setup)
    job: Job = pickle.loads(zlib.decompress(packed))
    here, wanted = runner.check(abandoned), job.settings.learner_version
    if here != wanted:
        raise InputError(f"workers differ: {job.settings.learner} is {here!r} and {wanted!r}")
    return runner.run(job, abandoned)


def _forget(token: str) -> None:
    if runner := _runners.pop(token, None):
        runner.close()
