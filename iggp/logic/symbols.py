"""The reversible encoding of symbols that ASP or Prolog would read as something else.

`cell` and `12` stand for themselves. Others get the prefix `s__`, and each character that is not
an ASCII letter or digit becomes its code point in hex between underscores: `Red` is `s__Red`,
`007` is `s__007` and `a-b` is `s__a_2d_b`.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

PREFIX = "s__"
_NAME = re.compile(r"[a-z][A-Za-z0-9_]*")
_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")  # clingo's integers have 32 bits


@lru_cache(maxsize=1 << 16)
def encode(symbol: str, *, functor: bool = False) -> str:
    """`functor` is for the name of a relation or function, which cannot be a number."""
    if _NAME.fullmatch(symbol) and symbol != "not" and not symbol.startswith(PREFIX):
        return symbol
    if _NUMBER.fullmatch(symbol) and not functor:
        return symbol
    return PREFIX + re.sub(r"[^A-Za-z0-9]", lambda found: f"_{ord(found[0]):x}_", symbol)


def decode(name: str) -> str:
    if not name.startswith(PREFIX):
        return name
    escape = r"_(10[0-9a-f]{4}|[0-9a-f]{1,5})_"
    return re.sub(escape, lambda found: chr(int(found[1], 16)), name[len(PREFIX) :])


def is_encoded(name: str) -> bool:
    """Whether ASP and Prolog both read this as the constant it is."""
    return name != "not" and bool(_NAME.fullmatch(name) or _NUMBER.fullmatch(name))


def numbered(stem: str) -> Iterator[str]:
    """Names to try until one is free: `line`, `line_2`, `line_3` and so on."""
    return (f"{stem}_{number}" if number > 1 else stem for number in count(1))
