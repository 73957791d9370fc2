"""Starting a system for one round. The harness still limits the task as a whole."""

import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from iggp.errors import InputError

_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Exit:
    code: int | None  # None if it was stopped
    output: str  # stdout and stderr
    stopped: tuple[str, ...] = ()  # the command lines of the processes that were stopped

    def failure(self, system: str) -> RuntimeError:
        return RuntimeError(f"{system} failed with exit code {self.code}:\n{self.output[-2000:]}")


def run(
    command: Sequence[str],
    folder: Path,
    seconds: float,
    *,
    env: Mapping[str, str] | None = None,
    enough: Callable[[str], bool] | None = None,
) -> Exit:
    """Run until it ends, the time is up, or `enough` says so of the output so far."""
    log, deadline = folder / "output.txt", time.monotonic() + seconds

    def output() -> str:
        return log.read_text(encoding="utf-8", errors="replace")

    with log.open("wb") as out:
        child = subprocess.Popen(
            command, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=out, stderr=out
        )
    try:
        while time.monotonic() < deadline and not (enough and enough(output())):
            with suppress(subprocess.TimeoutExpired):
                return Exit(child.wait(_POLL_SECONDS), output())
    finally:
        stopped = _stop(psutil.Process(child.pid)) if child.returncode is None else []
        child.wait()
    return Exit(None, output(), tuple(stopped))


def _stop(process: psutil.Process) -> list[str]:
    """With SIGKILL, since ILASP has a handler that passes gentler signals on."""
    commands = []
    with suppress(psutil.Error):
        process.suspend()
        for child in process.children():
            commands += _stop(child)
        commands.append(" ".join(process.cmdline()))
    with suppress(psutil.Error):
        process.kill()
    return commands


def prolog_command(*arguments: object) -> list[str]:
    return [sys.executable, "-P", str(Path(__file__).with_name("swipl.py")), *map(str, arguments)]


def ask(
    command: Sequence[str],
    problem: str,
    env: Mapping[str, str] | None = None,
    *,
    check: bool = True,
) -> str:
    """The output of a short command. If that fails, raises `InputError` with `problem`."""
    try:
        done = subprocess.run(
            command, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=60
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(f"{problem} ({error})") from None
    output = (done.stdout + done.stderr).decode(errors="replace").strip()
    if done.returncode and check:
        cause = output.splitlines()[-1][:200] if output else f"exit code {done.returncode}"
        raise InputError(f"{problem} ({cause})")
    return output


def prolog_version() -> str:
    return ask(prolog_command(), "SWI-Prolog does not start; install it, e.g. swi-prolog-nox")
