"""Policies: how the traces behind a dataset are played."""

from collections.abc import Callable
from importlib import import_module
from typing import cast

from iggp.errors import InputError
from iggp.simulate.engine import Engine
from iggp.simulate.explore import rare_traces
from iggp.simulate.playout import random_traces
from iggp.simulate.traces import Traces

# (engine, traces, max_steps, seed) -> traces from the initial state. The same arguments must
# give the same traces.
Policy = Callable[[Engine, int, int, int], Traces]


def random(engine: Engine, traces: int, max_steps: int, seed: int) -> Traces:
    """The paper's uniform random play."""
    return Traces.stack(list(random_traces(engine, traces, max_steps, seed)))


def explore(engine: Engine, traces: int, max_steps: int, seed: int) -> Traces:
    """Random play, and then further traces that fire the rules it missed or rarely met."""
    played = random(engine, traces, max_steps, seed)
    return Traces.stack([played, *rare_traces(engine, played, max_steps, seed)])


POLICIES: dict[str, Policy] = {"explore": explore, "random": random}


def load_policy(name: str) -> Policy:
    """A built-in policy, or `module:function`."""
    if name in POLICIES:
        return POLICIES[name]
    module, _, function = name.partition(":")
    try:
        return cast(Policy, getattr(import_module(module), function))
    except (AttributeError, ImportError, TypeError, ValueError):
        known = ", ".join(POLICIES)
        raise InputError(f"no policy is called {name!r}; use {known} or module:function") from None
