"""What this process may use."""

import os


def cores() -> int:
    """A cluster job or container often has fewer than the machine."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
