"""Finding a learner by name. Its module is imported only then."""

import sys
from difflib import get_close_matches
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from iggp.errors import InputError
from iggp.learners.base import Learner

DEFAULT = "sleuth"
ENTRY_POINTS = "iggp.learners"
BUILT_IN = {
    "true": "iggp.learners.baselines:AlwaysTrue",
    "empty": "iggp.learners.baselines:Empty",
    "inertia": "iggp.learners.baselines:Inertia",
    "mean": "iggp.learners.baselines:Mean",
    "knn1": "iggp.learners.baselines:Knn1",
    "knn5": "iggp.learners.baselines:Knn5",
    "sleuth": "iggp.learners.sleuth:Sleuth",
    "aleph": "iggp.learners.aleph:Aleph",
    "metagol": "iggp.learners.metagol:Metagol",
    "ilasp": "iggp.learners.ilasp:Ilasp",
    "popper": "iggp.learners.popper:Popper",
}


def learner_names() -> list[str]:
    """The built-in learners, then those that installed packages add."""
    return list(BUILT_IN | _plugins())


def load_learner(name: str) -> Learner:
    """`name` is one of `learner_names()`, `module:Class` or `file.py:Class`."""
    place = name if ":" in name else BUILT_IN.get(name) or _plugins().get(name)
    if place is None:
        names = learner_names()
        close = get_close_matches(name.lower(), names, 1)
        hint = f"did you mean {close[0]}?" if close else f"there are {', '.join(names)}"
        if Path(name).is_file():
            hint = f"name a class as {name}:Class, or run a script with --command"
        raise InputError(f"no learner is called {name!r}; {hint}")
    module, _, attribute = place.rpartition(":")
    try:
        learner = getattr(_import(module) if ":" in name else import_module(module), attribute)()
    except Exception as error:  # whatever the user's module raises
        raise InputError(f"cannot load {place}: {type(error).__name__}: {error}") from None
    if not isinstance(learner, Learner):
        raise InputError(f"{place} is not a subclass of iggp.Learner")
    return learner


def _import(name: str) -> ModuleType:
    """A user's module, by a name under which a fork server can import it too."""
    file = Path(name).resolve(strict=True) if name.endswith(".py") else None
    if (folder := str(file.parent if file else Path.cwd())) not in sys.path:
        sys.path.append(folder)
    module = import_module(file.stem if file else name)
    if file and Path(getattr(module, "__file__", None) or "").resolve() != file:
        raise ImportError(f"another module is called {file.stem}; rename the file")
    return module


def _plugins() -> dict[str, str]:
    return {point.name: point.value for point in entry_points(group=ENTRY_POINTS)}
