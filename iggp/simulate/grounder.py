"""Grounding within limits. clingo cannot be interrupted while it grounds, so a child does it."""

import subprocess
import sys
import tempfile
from pathlib import Path

MAX_CPU_SECONDS = 20
MAX_MEMORY = 3 * 2**30
_CHILD = Path(__file__).with_name("grounder_child.py")


def ground(program: str, max_bytes: int) -> bytes | None:
    """The ground program in clingo's aspif format, or None if it passes a limit."""
    limits = map(str, (max_bytes, MAX_CPU_SECONDS, MAX_MEMORY))
    with tempfile.TemporaryFile() as aspif:
        done = subprocess.run(
            [sys.executable, "-P", _CHILD, *limits],
            input=program.encode(),
            stdout=aspif,
            stderr=subprocess.PIPE,
        )
        if done.returncode == 1:
            raise RuntimeError(f"clingo failed: {done.stderr.decode()}")
        aspif.seek(0)
        return aspif.read() if done.returncode == 0 else None
