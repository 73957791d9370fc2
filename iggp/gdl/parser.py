"""From KIF forms to rules whose bodies are plain conjunctions."""

import re
from functools import lru_cache
from itertools import product
from math import prod

from lark import Token

from iggp.gdl.kif import Form, GdlError, read_forms
from iggp.logic.symbols import decode, encode
from iggp.logic.terms import Atom, Literal, Rule, Term, Var, variables

MAX_BRANCHES = 10_000
MAX_LITERALS = 1_000
_CONNECTIVES = ("<=", "not", "or", "and")
_KEYWORDS = "role init base input true does next legal goal terminal distinct sees"
_PROLOG = re.compile(r"^%|^/\*|:-|,|\.$")

Node = Token | Form


class Parser:
    """Letter case does not matter: each symbol keeps the spelling that this parser saw first."""

    def __init__(self) -> None:
        self._spellings = {word: word for word in _KEYWORDS.split()}

    def rules(self, source: str) -> list[Rule]:
        forms = read_forms(source)
        rules = [rule for number, form in enumerate(forms) for rule in self._rules(form, number)]
        used = {atom[0] for rule in rules if rule.body for atom in rule.atoms} | {"terminal"}
        for form in forms:
            if isinstance(form, Token) and self._symbol(form, functor=True) not in used:
                raise GdlError(form.line, f"stray text `{form}`; a comment starts with `;`")
        return rules

    def ground_term(self, source: str) -> Term:
        """One term, such as a move of a trace."""
        forms = read_forms(source)
        if len(forms) != 1 or any(variables(term := self._term(forms[0]))):
            raise GdlError(None, f"not a ground term: {source[:80]!r}")
        return term

    def spelling(self, symbol: str) -> str:
        return self._spellings.get(symbol.lower(), symbol)

    def _rules(self, form: Node, statement: int) -> list[Rule]:
        line = form.line or 0
        if _operator(form) != "<=":
            return [Rule(self._atom(form), (), line, statement)]
        assert isinstance(form, Form)
        if len(form.items) < 2:
            raise GdlError(line, "a rule needs a head")
        head = self._atom(form.items[1])
        bodies = self._all(form.items[2:], True, line)
        if max(map(len, bodies), default=0) > MAX_LITERALS:
            raise GdlError(line, f"the rule has more than the limit of {MAX_LITERALS} literals")
        return [Rule(head, tuple(dict.fromkeys(body)), line, statement) for body in bodies]

    def _branches(self, node: Node, positive: bool) -> list[list[Literal]]:
        """The disjunctive normal form of the formula, or of its negation."""
        operator = _operator(node)
        if isinstance(node, Token) or operator not in ("not", "or", "and"):
            return [[Literal(self._atom(node), positive)]]
        parts = node.items[1:]
        if operator == "not":
            if len(parts) != 1:
                raise GdlError(node.line, "`not` takes one argument")
            return self._branches(parts[0], not positive)
        if (operator == "and") == positive:
            return self._all(parts, positive, node.line)
        return [branch for part in parts for branch in self._branches(part, positive)]

    def _all(self, parts: list[Node], positive: bool, line: int) -> list[list[Literal]]:
        choices = [self._branches(part, positive) for part in parts]
        if prod(map(len, choices)) > MAX_BRANCHES:
            raise GdlError(line, f"`or` gives more than the limit of {MAX_BRANCHES:,} branches")
        return [[literal for part in choice for literal in part] for choice in product(*choices)]

    def _atom(self, node: Node) -> Atom:
        operator = _operator(node)
        if operator == "<=":
            raise GdlError(node.line, "a rule inside a rule; is a `)` missing above?")
        if operator in _CONNECTIVES:
            raise GdlError(node.line, f"`{operator}` cannot stand here")
        items = node.items if isinstance(node, Form) else [node]
        if not items or isinstance(items[0], Form) or items[0].startswith("?"):
            raise GdlError(node.line, "expected the name of a relation or function")
        return (self._symbol(items[0], functor=True), *map(self._term, items[1:]))

    def _term(self, node: Node) -> Term:
        if isinstance(node, Token):
            return _variable(node) if node.startswith("?") else self._symbol(node)
        first = node.items[0] if node.items else node
        if isinstance(first, Token) and not first.startswith("?") and first != "<=":
            if len(node.items) == 1:
                return self._symbol(first)
            return (self._symbol(first, functor=True), *map(self._term, node.items[1:]))
        return self._atom(node)  # raises

    def _symbol(self, token: Token, *, functor: bool = False) -> str:
        spelling = self._spellings.get(token.lower())
        if spelling is None:
            if _PROLOG.search(token):
                raise GdlError(token.line, f"`{token}` looks like Prolog, which is not GDL")
            if not token.isprintable():
                raise GdlError(token.line, f"{str(token)[:40]!r} holds an invisible character")
            spelling = self._spellings[token.lower()] = str(token)
        return encode(spelling, functor=functor)


def _operator(node: Node) -> str | None:
    if isinstance(node, Form) and node.items and isinstance(node.items[0], Token):
        return node.items[0].lower()
    return None


def _variable(token: Token) -> Var:
    """`?row` is `Row`; a name that needs encoding, such as `?n++`, starts with `S__`."""
    return Var(encode(token[1:].lower(), functor=True).capitalize())


def folded(term: Term) -> Term:
    """The term in lower case, for orders and keys that must not depend on spelling."""
    if isinstance(term, tuple):
        return tuple([_lower(part) if isinstance(part, str) else folded(part) for part in term])
    return _lower(term) if isinstance(term, str) else term


@lru_cache(maxsize=1 << 16)
def _lower(symbol: str) -> str:
    return encode(decode(symbol).lower())
