"""The child process in which Aleph and Metagol run: `swipl.py SYSTEM.pl DEADLINE`.

It calls the `run.pl` of the current folder. Without arguments it prints SWI-Prolog's version.
"""

import sys
import time


def _quoted(path: str) -> str:
    return (
        "'" + "".join(c if c.isascii() and c.isalnum() else f"\\x{ord(c):x}\\" for c in path) + "'"
    )


def main(arguments: list[str]) -> int:
    from pyswip import Prolog

    if not arguments:
        (flag,) = Prolog.query("current_prolog_flag(version_data, swi(A,B,C,_))")
        print("SWI-Prolog {A}.{B}.{C}".format(**flag))
        return 0
    system, deadline = arguments
    seconds = max(float(deadline) - time.time(), 0.01)
    goal = f"consult('run.pl'), run({_quoted(system)}, {seconds:.3f})"
    guarded = f"\\+ \\+ catch(({goal}), E, (print_message(error, E), fail)), flush_output"
    return 0 if list(Prolog.query(guarded, maxresult=1)) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
