"""Reading an ASP program.

clingo parses it, and prints each rule in one fixed form. Rules are then taken apart as text,
which is many times faster than walking clingo's syntax tree from Python.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from clingo import ast

from iggp.logic.query import Unreadable
from iggp.logic.terms import Predicate

RESERVED = "_iggp_"  # leads every name that scoring adds to a program
STRING = r'"(?:\\.|[^"\\])*"'
_NAME = r"[_']*[a-z][\w']*"
_WORDS = re.compile(rf"{STRING}|[\w']+")
_VARIABLE = re.compile(r"[_']*[A-Z]")
_ATOM = re.compile(rf"((?:not )*)({_NAME})(?:\((.*)\))?")
_MARKS = re.compile(rf"{STRING}|[(){{}},]|; | :- | = ")
_IGNORED = {"Comment", "Defined", "ShowSignature", "ShowTerm"}


@dataclass(frozen=True)
class Part:
    """A rule's head or one literal of its body. Only an ordinary atom has a `name`."""

    text: str
    name: str = ""
    arguments: tuple[str, ...] = ()
    sign: str = ""  # "", "not " or "not not "

    @property
    def predicate(self) -> Predicate:
        return self.name, len(self.arguments)

    @property
    def binds(self) -> bool:
        return bool(self.name) and not self.sign


@dataclass(frozen=True)
class AspRule:
    head: Part
    body: tuple[Part, ...]
    line: int

    @property
    def plain(self) -> bool:
        """Whether it has only ordinary atoms and comparisons, so that all its atoms are known."""
        return (self.head.binds or self.head.text == "#false") and all(
            part.name or (re.search("[<=>]", part.text) and not re.search("[{:]", part.text))
            for part in self.body
        )


@dataclass(frozen=True)
class AspProgram:
    rules: tuple[AspRule, ...]
    constants: tuple[str, ...]  # `#const` statements

    @property
    def literals(self) -> int:
        return sum((rule.head.text != "#false") + len(rule.body) for rule in self.rules)

    @cached_property
    def read(self) -> frozenset[str]:
        """Every word outside the ordinary heads: it covers the predicates that rules depend on."""
        parts = [rule.head for rule in self.rules if not rule.head.binds]
        parts += [part for rule in self.rules for part in rule.body]
        return frozenset(words(" ".join(part.text for part in parts)))

    def defines(self, predicate: Predicate) -> bool:
        return any(
            head.predicate == predicate if head.binds else predicate[0] in words(head.text)
            for head in (rule.head for rule in self.rules)
        )


def read_asp(source: str) -> AspProgram:
    rules: list[AspRule] = []
    constants = []
    for statement in _parse(source):
        kind = statement.ast_type.name
        if kind in _IGNORED or (kind == "Program" and str(statement) == "#program base."):
            continue
        line = statement.location.begin.line
        if kind == "Definition":
            constants.append(str(statement))
        elif kind == "Rule":
            rules += [_rule(str(unpooled), line) for unpooled in statement.unpool()]
        else:
            what = str(statement).split()[0].rstrip(".")
            raise Unreadable(f"line {line}: a hypothesis may not use {what}")
    return AspProgram(tuple(rules), tuple(constants))


def words(text: str) -> list[str]:
    return _WORDS.findall(text)


def variables(text: str) -> list[str]:
    """The named ones, with repeats."""
    return [word for word in words(text) if _VARIABLE.match(word)]


def split(text: str, separator: str) -> list[str]:
    """Split outside brackets and strings. A bracket that was never opened ends the text."""
    parts: list[str] = []
    start = depth = 0
    for mark in _MARKS.finditer(text):
        depth += (mark[0] in "({") - (mark[0] in ")}")
        if depth < 0:
            return [*parts, text[start : mark.start()]]
        if mark[0] == separator and not depth:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [*parts, text[start:]]


def read_part(text: str) -> Part:
    if found := _ATOM.fullmatch(text):
        sign, name, inside = found.groups()
        arguments = split(inside, ",") if inside else []
        if ",".join(arguments) == (inside or ""):  # not so in `f(X) = g(Y)`
            return Part(text, name, tuple(arguments), sign)
    return Part(text)


def _rule(text: str, line: int) -> AspRule:
    if RESERVED in text or "@" in re.sub(STRING, "", text):
        raise Unreadable(f"line {line}: a hypothesis may not use @ or names with {RESERVED}")
    head, *body = split(text[:-1], " :- ")
    literals = split(body[0], "; ") if body else []
    return AspRule(read_part(head), tuple(map(read_part, literals)), line)


def _parse(source: str) -> list[ast.AST]:
    # The parser itself would open an #include, stop at a NUL, and cut a character in half in
    # its message. Spoilt like this, each is harmless in a comment and a syntax error elsewhere.
    safe = source.replace("#include", "$include").replace("\0", "$")
    safe = safe.encode("ascii", "xmlcharrefreplace").decode()
    statements: list[ast.AST] = []
    messages: list[str] = []
    try:
        ast.parse_string(safe, statements.append, logger=lambda _, text: messages.append(text))
    except RuntimeError as error:
        found = re.match(r"<string>:(\d+):\S+ error: (.*)", "".join(messages))
        if not found:
            raise Unreadable(str(error)) from None
        lines = source.rstrip().split("\n")
        line = min(int(found[1]), len(lines))
        cause = "a hypothesis may not use #include" if "#include" in lines[line - 1] else found[2]
        raise Unreadable(f"line {line}: {cause[:200]}") from None
    return statements
