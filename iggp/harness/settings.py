"""What an experiment is: its settings, their checks, and the command line that gives them."""

import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from iggp.errors import InputError, require_positive
from iggp.files import StrPath
from iggp.learners.base import Learner
from iggp.learners.registry import DEFAULT, load_learner

TRUTH = "truth"  # the game's own rules, which no learner may see


@dataclass(frozen=True)
class Settings:
    """Everything that can change a score. A run never mixes two."""

    learner: str  # its label in results
    learner_version: str = ""
    options: dict[str, str] = field(default_factory=dict)
    split: str = "test"
    seed: int = 0
    timeout: float | None = 60.0  # exactly one of the two time limits is set
    timeout_per_predicate: float | None = None
    memory_gb: float = 4.0
    train_size: int | None = None
    scoring_timeout: float = 300.0
    command: str | None = None
    format: str | None = None
    source: str = ""  # the name that loads the learner


_FLAGS = {
    "command": "--command",
    "format": "--format",
    "split": "--split",
    "seed": "--seed",
    "timeout": "--timeout",
    "timeout_per_predicate": "--timeout-per-predicate",
    "memory_gb": "--memory",
    "train_size": "--train-size",
    "scoring_timeout": "--scoring-timeout",
}


def choose(
    learner: str | Learner | None, command: str | None, format: str | None
) -> tuple[Learner | None, str]:
    """The learner, which is None for `truth`, and the name that loads it."""
    if command is not None:
        from iggp.learners.command import Command

        if learner is not None:
            raise InputError("give a learner or --command, not both")
        return Command(command, format or "dat"), "command"
    if format is not None:
        raise InputError("--format goes with --command")
    if isinstance(learner, Learner):
        return learner, f"{type(learner).__module__}:{type(learner).__qualname__}"
    if not isinstance(learner, str | None):
        raise InputError(f"a learner is a name or an instance of iggp.Learner, not {learner!r}")
    name = DEFAULT if learner is None else learner
    return (None if name == TRUTH else load_learner(name)), name


def default_name(learner: Learner | None, source: str) -> str:
    """A command is called after its script or program."""
    return getattr(learner, "name", "") if source == "command" else source.rpartition(":")[2]


def with_defaults(
    name: str, learner: Learner | None, options: Mapping[str, object]
) -> dict[str, str]:
    defaults = learner.defaults if learner else {}
    if unknown := sorted(options.keys() - defaults.keys()):
        known = f"it has {', '.join(defaults)}" if defaults else "it has none"
        raise InputError(f"{name} has no option {unknown[0]!r}; {known}")
    return {key: str(value) for key, value in {**defaults, **options}.items()}


def validate(settings: Settings) -> None:
    if settings.timeout is not None and settings.timeout_per_predicate is not None:
        raise InputError("give --timeout or --timeout-per-predicate, not both")
    keys = "timeout", "timeout_per_predicate", "memory_gb", "train_size", "scoring_timeout"
    require_positive({_FLAGS[key]: getattr(settings, key) for key in keys})
    if not 0 <= settings.seed < 2**32:
        raise InputError(f"--seed must be from 0 to {2**32 - 1}")
    if settings.split not in ("test", "validate"):
        raise InputError(f"--split must be test or validate, not {settings.split!r}")
    if not settings.learner.isprintable():
        raise InputError("--name must be one line of text")


def command_line(
    settings: Settings, learner: Learner | None, data: StrPath, out: StrPath, tasks: Iterable[str]
) -> str:
    words = ["iggp", "eval", *([] if settings.command else [settings.source])]
    words += ["--data", str(data), "--out", str(out)]
    words += [word for pattern in tasks for word in ("--tasks", pattern)]
    for key, flag in _FLAGS.items():
        if (value := getattr(settings, key)) not in (None, getattr(Settings, key)):
            words += [flag, f"{value:.12g}" if isinstance(value, float) else str(value)]
    for key, value in settings.options.items():
        if learner and value != str(learner.defaults[key]):
            words += ["--set", f"{key}={value}"]
    if settings.learner != default_name(learner, settings.source):
        words += ["--name", settings.learner]
    return shlex.join(words)
