"""From Prolog clauses in an export's names back to the task's own.

The clauses are rewritten as nested tokens, so any Prolog that the scorer runs passes through.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from iggp.learners.base import Program
from iggp.learners.outside.vocabulary import DIFFERENT, EQUAL, EXAMPLE, Vocabulary
from iggp.logic.ground import MAX_DEPTH
from iggp.logic.query import Unreadable
from iggp.logic.terms import text

_TOKEN = re.compile(
    r"""(?P<blank>(?:\s|%[^\n]*|/\*.*?\*/)+) | (?P<end>\.(?=\s|%|$)) | (?P<call>[a-z]\w*\()
    | 0'(?:\\.|.) | '(?:\\.|[^'\\])*' | "(?:\\.|[^"\\])*" | \w+ | [-+*/\\^<>=~:.?@#&$]+ | .""",
    re.DOTALL | re.VERBOSE,
)
_VARIABLE = re.compile(r"\b[A-Z_]\w*")
_EXAMPLE = re.compile(r"ex__\d+")
_TRUE = re.compile(r"(?<= :- )true, |, true(?=, |$)| :- true$")
_CLOSING = {"(": ")", "[": "]", "{": "}"}


@dataclass(frozen=True)
class _Group:
    opening: str  # a bracket, after the functor if there is one
    arguments: list[list["_Group | str"]]


_Tokens = list[_Group | str]


def read_prolog(source: str, vocabulary: Vocabulary) -> Program:
    """Clauses that name a training example, such as Aleph's uncovered positives, are dropped."""
    translator = _Translator(vocabulary)
    clauses = [
        translator.clause(clause)
        for clause in _clauses(source)
        if not any(map(_EXAMPLE.fullmatch, _words(clause)))
    ]
    return Program("".join(f"{clause}.\n" for clause in clauses), "prolog")


class _Translator:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.relations = {of.name: of for of in (*vocabulary.targets.values(), *vocabulary.given)}
        self.negations = {of.negation: of for of in vocabulary.given}
        self.constants = {name: text(member) for (_, member), name in vocabulary.constants.items()}
        self.differences = vocabulary.differences
        self.examples: set[str] = set()
        self.fresh = count()

    def clause(self, tokens: _Tokens) -> str:
        self.examples = set()
        source = _TRUE.sub("", self._text(tokens, top=True))
        if len(self.examples - {"_"}) > 1:
            raise Unreadable(f"a clause reads the facts of another example: {source[:200]}")
        found = [match[0] for match in _TOKEN.finditer(source)]
        uses = Counter(found)
        return "".join("_" if uses[t] == 1 and _VARIABLE.fullmatch(t) else t for t in found)

    def _text(self, tokens: _Tokens, *, top: bool = False) -> str:
        source = ""
        for token in tokens:
            part = self._part(token, conjunct=top and source.endswith((", ", " :- ")))
            if part in (",", ":-"):
                source = source.rstrip() + (", " if part == "," else " :- ")
            elif part != " " or not source.endswith(" "):
                source += part
        return source.strip()

    def _part(self, token: _Group | str, *, conjunct: bool) -> str:
        if isinstance(token, str):
            name, call = token, self._call(token, [])
            plain = token
        else:
            arguments = [self._text(argument) for argument in token.arguments]
            name, call = token.opening[:-1], self._call(token.opening[:-1], arguments)
            plain = f"{token.opening}{','.join(arguments)}{_CLOSING[token.opening[-1]]}"
        if call is None:
            return plain
        return call if conjunct or name in self.relations else f"({call})"

    def _call(self, name: str, arguments: list[str]) -> str | None:
        """The goal in the task's names, if it is one of the export's."""
        if name in self.constants and len(arguments) == 1:
            return f"{arguments[0]} = {self.constants[name]}"
        if name == EXAMPLE and len(arguments) == 1:
            return "true"
        if name == EQUAL and len(arguments) == 2:
            return " = ".join(arguments)
        if name == DIFFERENT and len(arguments) == 2:
            return text(("distinct", *arguments))
        if name in self.differences and len(arguments) == 2:
            return self._test("distinct", (self.differences[name],) * 2, arguments)
        relation = self.relations.get(name) or self.negations.get(name)
        if not relation or len(arguments) != relation.arity:
            return None
        self.examples.update(arguments[: relation.fluent])
        own, arguments = relation.predicate[0], arguments[relation.fluent :]
        if name in self.relations:
            return text((own, *arguments))
        return self._test(f"\\+ {own}", relation.types, arguments)

    def _test(self, opening: str, types: tuple[str, ...], arguments: list[str]) -> str:
        """In an export a test can also give its variables values, so here their types must."""
        named = [f"Any_{next(self.fresh)}" if of == "_" else of for of in arguments]
        typed = zip(types, named, strict=True)
        guards = [f"type_{name}({of})" for name, of in typed if _VARIABLE.search(of)]
        return ", ".join([*guards, text((opening, *named))])


def _clauses(source: str) -> Iterator[_Tokens]:
    stack = [_Group("", [[]])]
    for found in _TOKEN.finditer(source):
        token, top = found[0], stack[-1]
        if found["end"] and len(stack) == 1:
            yield top.arguments.pop()
            top.arguments.append([])
        elif (found["call"] or token in _CLOSING) and len(stack) <= MAX_DEPTH:
            stack.append(_Group(token, [[]]))
            top.arguments[-1].append(stack[-1])
        elif len(stack) > 1 and token == _CLOSING[top.opening[-1]]:
            stack.pop()
        elif len(stack) > 1 and token == ",":
            top.arguments.append([])
        elif found["end"] or found["call"] or token in "()[]{}":
            line = source.count("\n", 0, found.start()) + 1
            raise Unreadable(f"line {line}: brackets do not match, or nest too deeply")
        else:
            top.arguments[-1].append(" " if found["blank"] else token)
    if any(token != " " for token in stack[0].arguments[0]):
        raise Unreadable("its last clause does not end with a full stop")


def _words(tokens: _Tokens) -> Iterator[str]:
    for token in tokens:
        if isinstance(token, str):
            yield token
        else:
            for argument in token.arguments:
                yield from _words(argument)
