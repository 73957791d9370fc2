"""The outside systems, and whether they can run here."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from iggp.errors import InputError
from iggp.learners.aleph import Aleph
from iggp.learners.ilasp import Ilasp
from iggp.learners.metagol import Metagol
from iggp.learners.outside.system import System
from iggp.learners.popper import Popper
from iggp.learners.registry import learner_names, load_learner

SYSTEMS: Mapping[str, type[System]] = {
    "aleph": Aleph,
    "metagol": Metagol,
    "ilasp": Ilasp,
    "popper": Popper,
}


@dataclass(frozen=True)
class Availability:
    name: str
    version: str = ""
    problem: str = ""  # why it cannot run, and what to do about it
    terms: str = ""  # of an outside system
    path: Path | None = None


def list_systems() -> list[Availability]:
    """Every learner that `evaluate` knows by name."""
    return [_availability(name) for name in learner_names()]


def install_system(name: str) -> Path:
    """Download Aleph or Metagol from its makers, at a pinned commit, and return its path."""
    if name.lower() not in SYSTEMS:
        raise InputError(f"no outside system is called {name!r}; there are {', '.join(SYSTEMS)}")
    return SYSTEMS[name.lower()].source.install()


def _availability(name: str) -> Availability:
    source = SYSTEMS[name].source if name in SYSTEMS else None
    terms = source.terms if source else ""
    try:
        learner = load_learner(name)
        version = learner.version(learner.defaults)
    except InputError as error:
        return Availability(name, problem=str(error), terms=terms)
    return Availability(name, version, terms=terms, path=source.locate({}) if source else None)
