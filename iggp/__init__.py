"""A benchmark suite for inductive general game playing.

Each command of `iggp` is a function here. `__init__.pyi` lists them, and they load on first use,
so that importing the package, and `iggp --help`, cost nothing.
"""

import lazy_loader

__version__ = "0.1.0"
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
