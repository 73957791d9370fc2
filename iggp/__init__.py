"""A benchmark suite for inductive general game playing.

Each command of `iggp` is a function here. They load on first use, so that importing
the package, and `iggp --help`, cost nothing.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from iggp.errors import InputError as InputError

__version__ = "0.1.0"

if TYPE_CHECKING:
    from iggp.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # `from iggp import submodule` also asks here first: that must not load the whole API.
        if name.startswith("_") or find_spec(f"iggp.{name}"):
            raise AttributeError(f"module 'iggp' has no attribute {name!r}")
        return getattr(import_module("iggp.api"), name)
