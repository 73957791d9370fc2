"""Working on several games at once, each in a forked process."""

import multiprocessing
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import TypeVar

from iggp.errors import InputError

Job = TypeVar("Job")
Done = TypeVar("Done")


def in_parallel(work: Callable[[Job], Done], jobs: Sequence[Job], workers: int) -> Iterator[Done]:
    """The results, as they come. Raises `InputError` if a worker is killed."""
    workers = min(workers, len(jobs))
    if workers < 2 or multiprocessing.current_process().daemon:  # which may start no pool
        yield from map(work, jobs)
        return
    # Forked, so that a script needs no `if __name__` guard.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _end_with_parent)
    try:
        # One job a worker: a queued one cannot be cancelled, and Ctrl-C would have to wait for it.
        futures = (pool.submit(work, job) for job in jobs)
        running = set(islice(futures, workers))
        while running:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
            running.update(islice(futures, len(done)))
    except BrokenProcessPool:
        message = "a worker was killed, perhaps for lack of memory; try fewer --jobs"
        raise InputError(message) from None
    finally:
        pool.shutdown()


def _end_with_parent() -> None:
    """A pool's worker would wait for work for ever once the command has been killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
