"""One step of a job, inside its own process."""

import os
import pickle
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from iggp.errors import InputError
from iggp.harness.status import Status
from iggp.logic.query import Unreadable


@dataclass(frozen=True)
class Channel:
    """How a step reports. Files are replaced whole, so a kill never leaves half a message."""

    folder: Path
    clock: int  # a pipe to the supervisor

    def start_clock(self) -> None:
        os.write(self.clock, repr(time.monotonic()).encode())

    def send(self, name: str, value: object) -> None:
        scratch = self.folder / "message.part"
        scratch.write_bytes(pickle.dumps(value))
        scratch.replace(self.folder / name)


Step = Callable[[Any, Channel], None]  # is given what the fork server keeps warm


@dataclass(frozen=True)
class Failure:
    status: Status
    message: str
    missing: bool = False  # an InputError: something that the step needs is not there
    exited: bool = False  # only how a process ended is known; its log may say why


def run_child(step: bytes, warm: object, channel: Channel, output: int) -> NoReturn:
    try:
        os.dup2(output, 1)
        os.dup2(output, 2)
        tempfile.tempdir = os.environ["TMPDIR"] = str(channel.folder / "tmp")
        pid, failure = os.getpid(), None
        try:
            pickle.loads(step)(warm, channel)
        except BaseException as error:
            failure = _failure(error)
        if os.getpid() == pid:  # and not a copy that the learner forked
            channel.send("failure", failure)
    finally:
        with suppress(Exception):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(0)


def _failure(error: BaseException) -> Failure | None:
    if isinstance(error, SystemExit) and not error.code:
        return None
    if isinstance(error, Unreadable):
        return Failure(Status.UNREADABLE, str(error))
    if isinstance(error, MemoryError):
        return Failure(Status.OUT_OF_MEMORY, f"out of memory {error}".strip())
    if isinstance(error, TimeoutError):
        return Failure(Status.TIMEOUT, "stopped itself at the time limit")
    if isinstance(error, InputError):
        return Failure(Status.CRASH, str(error), missing=True)
    if isinstance(error, ChildProcessError):
        return Failure(Status.CRASH, str(error), exited=True)
    traceback.print_exception(error)
    return Failure(Status.CRASH, f"{type(error).__name__}: {error}")
