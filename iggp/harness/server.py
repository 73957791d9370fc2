"""The harness's end of a fork server."""

import json
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe
from pathlib import Path
from typing import Any

from iggp.errors import InputError
from iggp.harness import processes
from iggp.harness.child import Step
from iggp.harness.supervisor import Ending, Limits

_START = """
import json, pathlib, sys
sys.path[:] = json.loads(sys.argv[1])
from iggp.harness.supervisor import main
main(int(sys.argv[2]), pathlib.Path(sys.argv[3]))
"""
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # a learner that walks a set must do the same in every server
    "PYTHONUNBUFFERED": "1",  # what a killed learner printed is in its log
    **{f"{name}_NUM_THREADS": "1" for name in ("OMP", "OPENBLAS", "MKL", "NUMBA")},
}


class Abandoned(Exception):
    """Nobody waits for this job any more."""


class ServerLost(ChildProcessError):
    """The fork server was killed."""


class Server:
    """Runs one step at a time. `warm_up` is called once in it, and each step gets the result."""

    def __init__(self, warm_up: Callable[[], object]) -> None:
        message = pickle.dumps(warm_up)
        self.folder = Path(tempfile.mkdtemp(prefix="iggp-"))
        self._connection, theirs = Pipe()
        path = json.dumps([os.path.abspath(entry) for entry in sys.path])
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, path, str(theirs.fileno()), self.folder],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=os.environ | _ENVIRONMENT,
                start_new_session=True,
            )
        self._warm_up: bytes | None = message
        self.clean()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    @property
    def workdir(self) -> Path:
        return self.folder / "work"

    def run(self, step: Step, limits: Limits, abandoned: Callable[[], bool]) -> Ending:
        try:
            if self._warm_up:
                self._connection.send_bytes(self._warm_up)
                self._warm_up = None
                if error := self._receive(abandoned):
                    raise InputError(f"the learner does not start: {error}")
            self._connection.send((pickle.dumps(step), limits))
            ending: Ending = self._receive(abandoned)
        except (EOFError, ConnectionError):
            raise ServerLost("the fork server was killed") from None
        return ending

    def _receive(self, abandoned: Callable[[], bool]) -> Any:
        while not self._connection.poll(0.1):
            if abandoned():
                raise Abandoned
        return self._connection.recv()

    def clean(self) -> None:
        """Remove what the last job wrote."""
        for folder in self.workdir, self.folder / "tmp":
            _remove(folder)
            folder.mkdir(parents=True)

    def close(self) -> None:
        self._connection.close()
        self._process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(30)
        if self._process.returncode != 0:
            processes.end_session(self._process.pid)
            self._process.wait()
        _remove(self.folder)


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():  # the learner left something read-only
        subprocess.run(["chmod", "-R", "u+rwX", folder])
        shutil.rmtree(folder)
