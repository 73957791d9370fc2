"""The fork server: it keeps a learner warm, and runs each step in a child under limits.

It has one thread, so that forking is safe, and a session of its own, so that it outlives a
killed harness for long enough to end its children and remove their files.
"""

import os
import pickle
import shutil
import signal
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from pathlib import Path

from iggp.harness import processes
from iggp.harness.child import Channel, Failure, run_child
from iggp.harness.status import Status

LOG_BYTES = 256 * 1024  # the first half and the last half are kept
IDLE_SECONDS = 300  # on a cluster, nobody is left to close the server if the harness dies
_STOPS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)


@dataclass(frozen=True)
class Limits:
    seconds: float
    memory_bytes: int
    setup_seconds: float  # until the step starts its clock


@dataclass(frozen=True)
class Ending:
    failure: Failure | None
    value: bytes | None  # the last that the step sent, pickled
    seconds: float
    cpu_seconds: float
    memory_bytes: int
    log: str


class _Log:
    def __init__(self) -> None:
        self.kept, self.dropped = bytearray(), 0

    def read(self, pipe: int) -> bool:
        """Whether the pipe is still open."""
        data = os.read(pipe, 1 << 16)
        self.kept += data
        if (excess := len(self.kept) - LOG_BYTES) > 0:
            del self.kept[LOG_BYTES // 2 : LOG_BYTES // 2 + excess]
            self.dropped += excess
        return bool(data)

    def text(self) -> str:
        gap = f"\n[{self.dropped} bytes left out]\n".encode() if self.dropped else b""
        half = LOG_BYTES // 2
        return (self.kept[:half] + gap + self.kept[half:]).decode(errors="replace")


class _Supervisor:
    def __init__(self, harness: Connection, folder: Path, warm: object) -> None:
        self.harness, self.folder, self.warm = harness, folder, warm
        self.signals, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
        for number in (signal.SIGCHLD, *_STOPS):
            signal.signal(number, lambda *_: None)
        processes.adopt_orphans()

    def serve(self) -> None:
        while ready := self._wait([], IDLE_SECONDS):
            if self.harness in ready:
                self.harness.send(self._run(*self.harness.recv()))

    def _wait(self, pipes: list[int], seconds: float) -> list[object]:
        ready: list[object] = [*wait([self.harness, self.signals, *pipes], seconds)]
        if self.signals in ready and set(os.read(self.signals, 1 << 16)) & set(_STOPS):
            raise EOFError
        return ready

    def _run(self, step: bytes, limits: Limits) -> Ending:
        (output, output_end), (clock, clock_end) = os.pipe(), os.pipe()
        pid = os.fork()
        if not pid:
            os.setpgid(0, 0)
            processes.die_with_parent()
            signal.set_wakeup_fd(-1)
            for number in (signal.SIGCHLD, *_STOPS):
                signal.signal(number, signal.SIG_DFL)
            self.harness.close()
            run_child(step, self.warm, Channel(self.folder, clock_end), output_end)
        os.close(output_end)
        watch = _Watch(pid, limits)
        try:
            pipes = [output, clock]
            while watch.running():
                ready = self._wait(pipes, watch.patience())
                if self.harness in ready:  # it sends nothing during a step, so it is gone
                    raise EOFError
                if output in ready and not watch.log.read(output):
                    pipes.remove(output)
                if clock in ready:
                    watch.start_clock(float(os.read(clock, 64)))
                    pipes.remove(clock)
        finally:
            watch.end()
        while wait([output], 0) and watch.log.read(output):
            pass
        for pipe in output, clock, clock_end:
            os.close(pipe)
        return watch.ending(self._take("failure"), self._take("value"))

    def _take(self, name: str) -> bytes | None:
        with suppress(FileNotFoundError):
            data = (self.folder / name).read_bytes()
            (self.folder / name).unlink()
            return data
        return None


class _Watch:
    """The clock and the meters of one child."""

    def __init__(self, pid: int, limits: Limits) -> None:
        self.pid, self.limits, self.log = pid, limits, _Log()
        self.started = self.now = time.monotonic()
        self.allowed = limits.setup_seconds
        self.next_look = self.started + 0.1
        self.failure: Failure | None = None
        self.exit_code = self.memory = 0
        self.cpu_seconds = 0.0

    def start_clock(self, at: float) -> None:
        self.started, self.allowed = at, self.limits.seconds

    def patience(self) -> float:
        return max(0.0, min(self.next_look, self.started + self.allowed) - time.monotonic())

    def running(self) -> bool:
        self.now = time.monotonic()
        with suppress(ChildProcessError):
            while (reaped := os.wait4(-1, os.WNOHANG))[0]:
                self._count(reaped[2])
                if reaped[0] == self.pid:
                    self.exit_code = os.waitstatus_to_exitcode(reaped[1])
                    return False
        if self.now >= self.next_look:
            self.memory = max(self.memory, processes.tree_memory(self.limits.memory_bytes))
            # Looking costs more where there are many processes. Spend at most 5% of a core on it.
            self.next_look = self.now + min(1.0, max(0.1, 20 * (time.monotonic() - self.now)))
        if self.now - self.started >= self.allowed:
            self.failure = Failure(Status.TIMEOUT, f"passed the limit of {self.allowed:g} s")
        return not self.failure and self.memory <= self.limits.memory_bytes

    def end(self) -> None:
        for usage in processes.end_tree(self.pid):
            self._count(usage)

    def _count(self, usage: processes.Usage) -> None:
        self.cpu_seconds += usage.ru_utime + usage.ru_stime
        self.memory = max(self.memory, processes.peak_bytes(usage))

    def ending(self, reported: bytes | None, value: bytes | None) -> Ending:
        failure = self.failure
        if self.memory > self.limits.memory_bytes:
            limit = self.limits.memory_bytes / 2**30
            failure = Failure(Status.OUT_OF_MEMORY, f"passed the limit of {limit:.3g} GB")
        elif reported and not failure:
            failure = pickle.loads(reported)
        elif self.exit_code:
            code = self.exit_code
            cause = f"exit code {code}" if code > 0 else f"signal {-code}"
            failure = Failure(Status.CRASH, f"ended with {cause}", exited=True)
        seconds = max(0.0, self.now - self.started)
        return Ending(failure, value, seconds, self.cpu_seconds, self.memory, self.log.text())


def main(socket: int, folder: Path) -> None:
    harness = Connection(socket)
    os.set_inheritable(socket, False)
    try:
        with suppress(EOFError, ConnectionError):
            warm_up = harness.recv_bytes()
            try:
                warm = pickle.loads(warm_up)()
            except Exception as error:
                harness.send(f"{type(error).__name__}: {error}")
                return
            sys.stdout.flush()
            supervisor = _Supervisor(harness, folder, warm)
            harness.send(None)
            supervisor.serve()
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)  # tearing the interpreter down would only keep the harness waiting
