"""Solving for many states at once, where each atom has its state's number as a last argument."""

import re
from collections.abc import Sequence

import clingo

OPTIONS = ("--models=2", "--warn=none")  # two models are enough to know that there are too many


def models(control: clingo.Control) -> list[Sequence[clingo.Symbol]]:
    with control.solve(yield_=True) as handle:
        return [model.symbols(shown=True) for model in handle]


def cut(symbols: Sequence[clingo.Symbol], tag: str) -> tuple[list[str], list[str]]:
    """Each atom's text between `tag` and its state, as in `cell(1,f(x),`, and each one's state.

    The model is printed as one term: asking clingo about each symbol is ten times slower.
    """
    printed = str(clingo.Function("model", [*symbols, clingo.Function(tag)]))
    pieces = re.split(rf"(\d+)\),{tag}", printed[len(f"model({tag}") :])
    return pieces[:-1:2], pieces[1::2]
