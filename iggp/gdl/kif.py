"""KIF, the S-expression syntax of GDL."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedToken

from iggp.logic.ground import MAX_DEPTH
from iggp.logic.symbols import decode
from iggp.logic.terms import Term, Var

_GRAMMAR = r"""
    start: _item*
    _item: SYMBOL | form
    form: OPEN _item* ")"
    OPEN: "("
    SYMBOL: /[^\s();]+/
    %ignore /(?:\s|;[^\n]*)+/
"""


class GdlError(Exception):
    """A fault at a line. The caller, who knows the file, turns it into an `InputError`."""

    def __init__(self, line: int | None, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@dataclass(frozen=True, slots=True)
class Form:
    """A parenthesised list."""

    items: "list[Token | Form]"
    line: int
    depth: int


class _Forms(Transformer[Token, Any]):
    def start(self, items: list[Token | Form]) -> list[Token | Form]:
        return items

    def form(self, children: list[Any]) -> Form:
        opening, *items = children
        depth = 1 + max((item.depth for item in items if isinstance(item, Form)), default=0)
        if depth > MAX_DEPTH:
            raise GdlError(opening.line, f"nested deeper than the limit of {MAX_DEPTH}")
        return Form(items, opening.line, depth)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", transformer=_Forms())


def read_forms(source: str) -> list[Token | Form]:
    try:
        forms: Any = _parser().parse(source)
    except UnexpectedToken as error:
        if error.token.type != "$END":
            raise GdlError(error.line, "unbalanced parentheses: this `)` closes nothing") from None
        stack = error.state.value_stack
        line = next(item.line for item in stack if isinstance(item, Token) and item == "(")
        raise GdlError(line, "unbalanced parentheses: this `(` is never closed") from None
    return list(forms)


def kif(term: Term) -> str:
    """The term as the game wrote it."""
    if isinstance(term, Var):
        return f"?{decode(term.name.lower())}"
    if isinstance(term, str):
        return decode(term)
    return decode(term[0]) if len(term) == 1 else f"({' '.join(map(kif, term))})"
