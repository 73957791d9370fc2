"""The options that, with the game, decide a generated dataset."""

from dataclasses import dataclass

from iggp.errors import InputError, require_positive


@dataclass(frozen=True)
class Options:
    traces: int = 1000
    max_steps: int = 100
    seed: int = 0
    max_examples: int = 6000
    split_by: str = "state"
    policy: str = "explore"

    def __post_init__(self) -> None:
        require_positive({"--traces": self.traces, "--max-steps": self.max_steps}, most=10**6)
        require_positive({"--max-examples": self.max_examples})
        if self.split_by not in ("state", "example"):
            raise InputError(f"--split-by is state or example, not {self.split_by!r}")
