"""Grounding within limits. clingo cannot be interrupted while it grounds, so a child does it."""

import resource
import subprocess
import sys
import tempfile
from contextlib import suppress

MAX_CPU_SECONDS = 20
MAX_MEMORY = 3 * 2**30


def ground(program: str, max_bytes: int) -> bytes | None:
    """The ground program in clingo's aspif format, or None if it passes a limit."""
    with tempfile.TemporaryFile() as aspif:
        done = subprocess.run(
            [sys.executable, "-P", __file__, str(max_bytes)],
            input=program.encode(),
            stdout=aspif,
            stderr=subprocess.PIPE,
        )
        if done.returncode == 1:
            raise RuntimeError(f"clingo failed: {done.stderr.decode()}")
        aspif.seek(0)
        return aspif.read() if done.returncode == 0 else None


def _child(max_bytes: int) -> None:
    import signal

    import clingo

    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # Python ignores it, and clingo would go on
    for kind, limit in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_FSIZE, max_bytes),
        (resource.RLIMIT_CPU, MAX_CPU_SECONDS),
        (resource.RLIMIT_DATA, MAX_MEMORY),
    ):
        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(kind, (limit, limit))
    try:
        control = clingo.Control(["--warn=none"])
        control.register_backend(clingo.BackendType.Aspif, "/dev/stdout", replace=True)
        control.add(sys.stdin.read())
        control.ground([("base", [])])
        control.solve()  # with `replace`, this only ends the file
    except MemoryError:
        sys.exit(2)


if __name__ == "__main__":
    _child(int(sys.argv[1]))
