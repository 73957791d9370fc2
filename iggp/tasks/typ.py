"""The `.typ` format of the published dataset.

x, o, b :: mark.                     constants of a type
mark :> content.                     every mark is a content
cell :: pos -> pos -> mark -> prop.  a function
true, next :: prop -> bool.          relations
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from iggp.errors import InputError
from iggp.logic.ground import parse_atom
from iggp.logic.symbols import PREFIX, decode
from iggp.logic.terms import Atom, Predicate, Term, order, predicate, text
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.task import Types

MAX_BYTES = 64 * 2**20
# The relations whose last argument, a fluent or a move, is flattened into their name.
FLATTENED = (("true", 1), ("next", 1), ("does", 2), ("legal", 2), ("input", 2))
_TYPE = re.compile(r"\w+", re.ASCII)


def flat_name(relation: str, function: str) -> str:
    """`true_cell` for `(true (cell ...))`. After the prefix, a capital needs no encoding."""
    written = decode(function)
    plain = _TYPE.fullmatch(written) and not written.startswith(PREFIX)
    return f"{relation}_{written if plain else function}"


def parse_types(source: str, path: str) -> Types:
    members: dict[str, set[Term]] = defaultdict(set)
    subtypes: set[tuple[str, str]] = set()
    declared: dict[tuple[str, int, str], tuple[str, ...]] = {}  # by name, arity and result
    line = 1
    for statement in re.split(r"\.(?!\w)", re.sub(r"%.*", "", source)):
        start = line + statement.count("\n", 0, len(statement) - len(statement.lstrip()))
        line += statement.count("\n")
        try:
            if ":>" in statement:
                narrow, wide = _type_names(statement, ":>", 2)
                subtypes.add((narrow, wide))
            elif statement.strip():
                _declare(statement, members, declared)
        except ValueError as error:
            raise InputError(f"{path}:{start}: {error}") from None
    if not declared:
        raise InputError(f"{path}: declares no relation")
    below = {wide: [n for n, w in subtypes if w == wide] for _, wide in subtypes}
    try:
        for wide in TopologicalSorter(below).static_order():
            members[wide].update(*(members[narrow] for narrow in below.get(wide, ())))
    except CycleError as error:
        raise InputError(f"{path}: subtypes form a cycle: {' :> '.join(error.args[1])}") from None
    signatures = {
        key: of for key, of in _flatten(declared).items() if all(members.get(t) for t in of)
    }
    values = {name: tuple(sorted(of, key=order)) for name, of in sorted(members.items()) if of}
    return Types(values, tuple(sorted(p for p in subtypes if p[0] in values)), signatures)


def _type_names(source: str, separator: str, count: int | None = None) -> list[str]:
    names = [name.strip().lower() for name in source.split(separator)]
    if not all(map(_TYPE.fullmatch, names)) or count not in (None, len(names)):
        raise ValueError(f"cannot read {' '.join(source.split())[:80]!r}; is a full stop missing?")
    return names


def _declare(
    statement: str,
    members: dict[str, set[Term]],
    declared: dict[tuple[str, int, str], tuple[str, ...]],
) -> None:
    names, found, signature = statement.partition("::")
    if not found:
        raise ValueError(f"expected `::` or `:>` in {' '.join(statement.split())[:80]!r}")
    chain = _type_names(signature, "->")
    of, result = tuple(chain[:-1]), chain[-1]
    try:
        terms = parse_atom(f"names({names})")[1:]
    except ValueError:
        raise ValueError(f"expected names and commas in {' '.join(names.split())[:80]!r}") from None
    for term in terms:
        if not of and result != "bool":
            members[result].add(term)
        elif declared.setdefault((text(term), len(of), result), of) != of:
            raise ValueError(f"{text(term)} has two different signatures")


def _flatten(
    declared: dict[tuple[str, int, str], tuple[str, ...]],
) -> dict[Predicate, tuple[str, ...]]:
    relations = {(name, n): of for (name, n, result), of in declared.items() if result == "bool"}
    for outer in FLATTENED:
        if outer in relations:
            *first, last = relations[outer]
            for (name, arity, result), of in declared.items():
                if result == last:
                    relations[flat_name(outer[0], name), len(first) + arity] = (*first, *of)
    return dict(sorted(relations.items()))


def types_text(types: Types) -> str:
    """With flattened signatures, which `parse_types` reads back as the same types."""
    lines = []
    for name, values in types.members.items():
        inherited = {
            v for narrow, wide in types.subtypes if wide == name for v in types.members[narrow]
        }
        if own := [text(value) for value in values if value not in inherited]:
            lines.append(f"{', '.join(own)} :: {name}.")
    lines += [f"{narrow} :> {wide}." for narrow, wide in types.subtypes]
    for (name, _), of in types.signatures.items():
        lines.append(f"{name} :: {' -> '.join((*of, 'bool'))}.")
    return "\n".join(lines) + "\n"


def completed(types: Types, atoms: Iterable[Atom]) -> Types:
    """Give each predicate that the type file forgot the narrowest types that fit its atoms."""
    members, signatures = dict(types.members), dict(types.signatures)
    forgotten = AtomSpace.of(atom for atom in atoms if predicate(atom) not in signatures)
    for key, domains in forgotten.domains.items():
        signature = []
        for place, values in enumerate(domains, 1):
            fitting = [(len(of), name) for name, of in members.items() if set(values).issubset(of)]
            signature.append(min(fitting)[1] if fitting else f"{key[0]}_{key[1]}_{place}")
            members.setdefault(signature[-1], values)
        signatures[key] = tuple(signature)
    return Types(dict(sorted(members.items())), types.subtypes, dict(sorted(signatures.items())))
