"""Learners for the tests. `Unruly` does what the game is called."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from iggp.learners.base import Learner, Program

RIGHT = Program("next_value(Y) :- true_value(X), succ(X,Y).")
HOG = "import time; held = b'x' * 110_000_000; time.sleep(60)"


class Unruly(Learner):
    def learn(self, problem):
        yield from globals()[problem.schema.game.rstrip("0123456789")](problem) or ()


class Silent(Learner):
    """Like a system that is badly set up."""

    probed = True

    def learn(self, problem):
        print("solver not found")
        yield Program("")


class Warm(Learner):
    defaults = {"colour": "red"}  # noqa: RUF012

    def warm_up(self):
        self.warmed_in = os.getpid()

    def prepare(self, problem):
        time.sleep(1.2)

    def learn(self, problem):
        print(self.warmed_in == os.getppid(), problem.options["colour"], problem.seconds)
        yield RIGHT


def note(problem):
    with (Path(os.environ["NOTES"]) / problem.schema.game).open("a") as file:
        print(os.getpid(), file=file)


def good(problem):
    note(problem)
    yield Program("next_value(0).")
    yield RIGHT


def gated(problem):
    """Waits, with a detached child, until the test opens the gate."""
    subprocess.Popen(["sleep", "100"], start_new_session=True)
    note(problem)
    while not (Path(os.environ["NOTES"]) / "gate").exists():
        time.sleep(0.02)
    yield RIGHT


def stubborn(problem):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    time.sleep(100)


def late(problem):
    yield RIGHT
    time.sleep(100)


def daemon(problem):
    if not os.fork():
        os.setsid()
        if not os.fork():
            time.sleep(100)
        os._exit(0)
    yield RIGHT


def hog(problem):
    subprocess.run([sys.executable, "-c", HOG.replace("110", "330")])


def hogs(problem):
    for child in [subprocess.Popen([sys.executable, "-c", HOG]) for _ in range(3)]:
        child.wait()


def flood(problem):
    print("first words")
    for _ in range(300):
        os.write(1, b"\xff\0x" * 30_000)
    print("last words")
    yield RIGHT


def garbage(problem):
    yield Program("=1+1 \N{SNOWMAN} \ud800")


def nothing(problem):
    pass


def raises(problem):
    raise ValueError("no such\nthing")


def segfault(problem):
    os.kill(os.getpid(), signal.SIGSEGV)


def exits(problem):
    yield RIGHT
    print("cannot go on", flush=True)
    os._exit(3)


def string(problem):
    yield RIGHT.text


def litter(problem):
    tempfile.mkstemp()
    (problem.workdir / "locked" / "inner").mkdir(parents=True)
    (problem.workdir / "locked").chmod(0o500)


def endless(problem):
    yield Program("n(0). n(X+1) :- n(X). next_value(X) :- n(X).")


def parricide(problem):
    subprocess.Popen(["sleep", "100"])
    os.kill(os.getppid(), signal.SIGKILL)
    time.sleep(100)
