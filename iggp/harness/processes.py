"""Measuring and ending the processes below this one."""

import ctypes
import os
import resource
import signal
import sys
from contextlib import suppress

import psutil

Usage = resource.struct_rusage
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


def adopt_orphans() -> None:
    """Keep processes that detach themselves below this one, where they can be found (Linux)."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))


def die_with_parent() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))


def tree_memory(limit: int) -> int:
    """Resident bytes. Near the limit, shared pages are counted once, which is slower."""
    processes = psutil.Process().children(recursive=True)
    total = sum(_memory(process, exact=False) for process in processes)
    return sum(_memory(process, exact=True) for process in processes) if total > limit else total


def _memory(process: psutil.Process, exact: bool) -> int:
    try:
        info = process.memory_full_info() if exact else process.memory_info()
    except psutil.Error:
        return 0
    return int(getattr(info, "pss", info.rss))


def peak_bytes(usage: Usage) -> int:
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def end_tree(group: int) -> list[Usage]:
    """Kill and reap everything below this process. Returns what the reaped ones used."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
    usages = []
    with suppress(ChildProcessError):  # none is left
        while True:
            pid, _, usage = os.wait4(-1, os.WNOHANG)
            if not pid:
                for process in psutil.Process().children(recursive=True):
                    with suppress(psutil.Error):
                        process.kill()
                _, _, usage = os.wait4(-1, 0)
            usages.append(usage)
    return usages


def end_session(leader: int) -> None:
    """Kill what a fork server left behind when it was killed itself."""
    for pid in psutil.pids():
        with suppress(OSError):
            if os.getsid(pid) == leader:
                os.kill(pid, signal.SIGKILL)
