"""How a learner's work on a task ended. This is apart from what it scored."""

from enum import StrEnum


class Status(StrEnum):
    FINISHED = "finished"
    NO_SOLUTION = "no_solution"
    TIMEOUT = "timeout"
    OUT_OF_MEMORY = "out_of_memory"
    CRASH = "crash"
    UNREADABLE = "unreadable"
