"""The script behind `grounder.ground`: ASP on stdin, aspif on stdout, which must be a file.

Its arguments are the limits on output bytes, CPU seconds and memory.
"""

import os
import resource
import signal
import sys
from contextlib import suppress

import clingo


def main() -> None:
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # Python ignores it, and clingo would go on
    kinds = resource.RLIMIT_CORE, resource.RLIMIT_FSIZE, resource.RLIMIT_CPU, resource.RLIMIT_DATA
    for kind, limit in zip(kinds, (0, *map(int, sys.argv[1:])), strict=True):
        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(kind, (limit, limit))
    try:
        control = clingo.Control(["--warn=none"])
        # Through the backend, as clingo's own output flushes every line and is ten times slower.
        control.register_backend(clingo.BackendType.Aspif, "/dev/stdout", replace=True)
        control.add(sys.stdin.read())
        control.ground([("base", [])])
        control.solve()  # with `replace`, this only ends the file
    except MemoryError:
        os._exit(2)


if __name__ == "__main__":
    main()
