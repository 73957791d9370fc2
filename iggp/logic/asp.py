"""What an ASP program derives in each example, by clingo.

Examples share no atom once each varying predicate has the example as an argument. So many are
ground at once, and together they have exactly one model just when each of them has.
"""

import re
from collections.abc import Iterator, Sequence

import clingo
import numpy as np
from numpy.typing import NDArray

from iggp.logic import batch
from iggp.logic.asp_rewrite import EXAMPLE, TAGGED, WILDCARD, call, complete, rule_line, varying
from iggp.logic.asp_text import RESERVED, AspProgram, split
from iggp.logic.ground import parse_atom
from iggp.logic.query import ANY, Derived, Query, Unreadable
from iggp.logic.terms import Atom, predicate, text

BATCH_ATOMS = 300_000  # ground atoms to aim for in one batch: about 100 MB
_BYTE = f"{RESERVED}byte_"
_BITS = f"{RESERVED}bit(M,B) :- M = 1..255, B = 0..7, M & 2**B != 0."


def derive(program: AspProgram, query: Query, *, batched: bool = True) -> Iterator[Derived]:
    """A program with aggregates, choices or `#const` is run one example at a time."""
    if program.rules and not any(map(program.defines, query.targets)):
        raise query.no_target()
    batched = batched and not program.constants and all(rule.plain for rule in program.rules)
    grounder = _Grounder(program, query, batched)
    start, size, budget = 0, 8 if batched else 1, 0
    while start < len(query.holds):
        derived, atoms = grounder.run(start, min(size, len(query.holds) - start))
        yield derived
        start += size
        if batched:
            # Large statics are in every batch, and must not keep the batches small.
            budget = budget or max(BATCH_ATOMS, 2 * atoms)
            size = max(1, min(16 * size, size * budget // max(atoms, 1)))


class _Grounder:
    def __init__(self, program: AspProgram, query: Query, batched: bool) -> None:
        self.query, self.batched = query, batched
        self.rules, lines = complete(program, query)
        read = program.read
        self.columns = [i for i, atom in enumerate(query.facts) if atom[0] in read]
        facts = [query.facts[i] for i in self.columns]
        inputs = sorted(set(map(predicate, facts)))
        tagged = varying(self.rules, [*inputs, *query.targets]) if batched else set()
        for atom in query.statics:
            if atom[0] in read and predicate(atom) in tagged:
                lines.append(f"{text((TAGGED + atom[0], *atom[1:], 'E'))} :- {EXAMPLE}(E).")
            elif atom[0] in read:
                lines.append(f"{text(atom)}.")
        lines += [*program.constants, "#show."]
        for name, arity in query.targets:
            of = [f"X{i}" for i in range(arity)]
            shown = f"{call(TAGGED + name, [*of, '0'])} : {call(name, of)}"
            lines.append(f"#show {f'{TAGGED}{name}/{arity + 1}' if batched else shown}.")
        if batched:
            # Parsing a fact costs far more than deriving one, so one fact covers eight examples.
            self.facts = [text((_BYTE + atom[0], *atom[1:], "%d", "%d")) + "." for atom in facts]
            lines += [_BITS] if inputs else []
            for name, arity in inputs:
                of = [f"X{i}" for i in range(arity)]
                head, byte = call(TAGGED + name, [*of, "8*W+B"]), call(_BYTE + name, [*of, *"WM"])
                lines.append(f"{head} :- {byte}, {RESERVED}bit(M,B).")
        else:
            self.facts = [f"{text(atom)}." for atom in facts]
        self.text = "\n".join([*(rule_line(rule, tagged) for rule in self.rules), *lines])

    def run(self, start: int, size: int) -> tuple[Derived, int]:
        """What these examples derive, and how many ground atoms that took."""
        messages: list[str] = []
        control = clingo.Control(batch.OPTIONS, logger=lambda _, message: messages.append(message))
        try:
            control.add(self.text)
            control.add(self._facts(self.query.holds[start : start + size, self.columns]))
            control.ground([("base", [])])
        except RuntimeError as error:
            raise self._explain(messages[0] if messages else str(error)) from None
        models = batch.models(control)
        if len(models) != 1:
            for example in range(start, start + size) if size > 1 else ():
                self.run(example, 1)
            found = "several" if models else "none"
            raise Unreadable(f"it must have exactly one model, but example {start} has {found}")
        return _read(size, models[0]), len(control.symbolic_atoms)

    def _facts(self, holds: NDArray[np.bool_]) -> str:
        if not self.batched:
            return "".join([self.facts[i] for i in np.flatnonzero(holds).tolist()])
        packed = np.packbits(holds, axis=0, bitorder="little")
        words, columns = np.nonzero(packed)
        entries = zip(
            columns.tolist(), words.tolist(), packed[words, columns].tolist(), strict=True
        )
        facts = "".join([self.facts[column] % (word, byte) for column, word, byte in entries])
        return f"{EXAMPLE}(0..{len(holds) - 1}).{facts}"

    def _explain(self, message: str) -> Unreadable:
        found = re.match(r"<block>:(\d+):\S+ error: (.*)", message)
        if not found or int(found[1]) > len(self.rules):
            return Unreadable(found[2] if found else message)
        unsafe = [name for name in re.findall(r"'(\S+)' is unsafe", message) if name[0] != "#"]
        names = ", ".join(name for name in unsafe if RESERVED not in name) or "_"
        cause = f"no positive literal binds {names}" if "unsafe" in found[2] else found[2]
        return Unreadable(f"line {self.rules[int(found[1]) - 1].line}: {cause}")


def _read(size: int, symbols: Sequence[clingo.Symbol]) -> Derived:
    openings, examples = batch.cut(symbols, TAGGED)
    index: dict[str, int] = {}
    ids = [index.setdefault(opening, len(index)) for opening in openings]
    rows = np.fromiter(map(int, examples), np.int64)
    return Derived(size, list(map(_atom, index)), rows, np.array(ids, np.int64))


def _atom(opening: str) -> Atom:
    """The atom whose text was cut before its example, as in `cell(1,f(x),`."""
    name, _, arguments = opening.partition("(")
    parts = split(arguments, ",") if "(" in arguments or '"' in arguments else arguments.split(",")
    return (name, *(_term(part) if "(" in part else _constant(part) for part in parts[:-1]))


def _constant(printed: str) -> str:
    return ANY if printed == WILDCARD else printed


def _term(printed: str) -> Atom | str:
    try:
        term = parse_atom(printed)
    except ValueError:
        return printed  # a tuple or a string: in no task's atoms
    return term if text(term) == printed else printed
