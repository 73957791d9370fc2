"""Reading ground atoms from text: dataset files, type files and clingo's output."""

import re
from typing import Any

from iggp.logic.symbols import encode, is_encoded
from iggp.logic.terms import Atom

MAX_DEPTH = 100
_SYMBOL = r"[^\s(),]+"
_FLAT = re.compile(r"([a-z]\w*)\(((?:(?:[a-z]\w*|0|[1-9]\d{0,8})(?:, ?(?!\))|\)$))+)", re.ASCII)
_TOKEN = re.compile(rf"{_SYMBOL}|[(),]")


def parse_atom(source: str) -> Atom:
    """`cell(1, f(x))`, `terminal` or `terminal()`. Raises ValueError for anything else.

    Symbols that are not yet valid in ASP and Prolog are encoded.
    """
    flat = _FLAT.fullmatch(source)
    if flat and "not" not in source:
        return (flat[1], *flat[2][:-1].replace(" ", "").split(","))
    stack: list[list[Any]] = [[]]
    previous = ","
    for token in _TOKEN.findall(source):
        after_term = previous not in ("(", ",")
        if token == "(" and after_term and previous != ")" and len(stack) <= MAX_DEPTH:
            stack.append([_functor(stack[-1].pop())])
        elif token == ")" and previous != "," and len(stack) > 1:
            done = stack.pop()
            stack[-1].append(tuple(done) if len(done) > 1 else done[0])
        elif token not in ("(", ")", ",") and not after_term:
            stack[-1].append(constant(token))
        elif not (token == "," and after_term and len(stack) > 1):
            raise ValueError(f"not a ground atom: {source[:80]!r}")
        previous = token
    if len(stack) > 1 or not stack[0]:
        raise ValueError(f"not a ground atom: {source[:80]!r}")
    atom = stack[0][0]
    return atom if isinstance(atom, tuple) else (_functor(atom),)


def constant(token: str) -> str:
    return token if is_encoded(token) else encode(token)


def _functor(name: str) -> str:
    return encode(name, functor=True) if name.isdigit() else name
