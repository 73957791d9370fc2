"""The `.dat` format of the published dataset: one split of one task.

Sections, separated by `---`, hold an atom a line: `atoms:`, `statics:`, and then `background:`
and `positives:` for each example.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

import numpy as np

from iggp.errors import InputError
from iggp.files import atomic
from iggp.logic.ground import parse_atom
from iggp.logic.terms import Atom, order, text
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.task import Examples, Schema

MAX_BYTES = 2**30
MAX_LISTED_ATOMS = 20_000_000
_SECTIONS = ("atoms:", "statics:", "background:", "positives:")
_ATOMS, _STATICS, _BACKGROUND, _POSITIVES, _ATOM, _BLANK = range(6)


def parse_dat(source: str, path: str) -> tuple[tuple[Atom, ...], Examples]:
    """The statics and the examples."""
    # Millions of lines, few of them different: read each once and do the rest on their numbers.
    numbers: dict[str, int] = defaultdict(count().__next__)
    lines = np.fromiter(map(numbers.__getitem__, source.split("\n")), np.int32)

    def fault(at: int | np.integer, cause: str) -> InputError:
        return InputError(f"{path}:{at + 1}: {cause}")

    atoms: list[Atom] = [()] * len(numbers)
    kind_of = np.full(len(numbers), _BLANK, np.int8)
    for number, line in enumerate(map(str.strip, numbers)):
        if line.endswith(":") and line.lower() in _SECTIONS:
            kind_of[number] = _SECTIONS.index(line.lower())
        elif line and line != "---":
            kind_of[number] = _ATOM
            try:
                atoms[number] = parse_atom(line)
            except ValueError as error:
                raise fault(np.argmax(lines == number), str(error)) from None

    kinds = kind_of[lines]
    headings, entries = np.flatnonzero(kinds < _ATOM), np.flatnonzero(kinds == _ATOM)
    expected = np.arange(len(headings) + 1)
    expected[2:] = _BACKGROUND + expected[2:] % 2
    if len(entries) and (not len(headings) or entries[0] < headings[0]):
        raise fault(entries[0], "expected `atoms:`")
    for wrong in np.flatnonzero(kinds[headings] != expected[:-1])[:1]:
        raise fault(headings[wrong], f"expected `{_SECTIONS[expected[wrong]]}`")
    if expected[-1] != _BACKGROUND:
        raise fault(len(lines) - 1, f"the file ends before `{_SECTIONS[expected[-1]]}`")

    section, ids = np.searchsorted(headings, entries) - 1, lines[entries]
    space = AtomSpace.of(atoms[i] for i in ids[section == _ATOMS].tolist())
    statics = sorted({atoms[i] for i in ids[section == _STATICS].tolist()}, key=order)
    facts, positives = (
        AtomSets.of_pairs(atoms, len(headings) // 2 - 1, section[mask] // 2 - 1, ids[mask])
        for mask in (expected[section] == _BACKGROUND, expected[section] == _POSITIVES)
    )
    for atom in positives.atoms:
        if atom not in space:
            at = np.argmax(lines == atoms.index(atom))
            raise fault(at, f"the positive {text(atom)} is not listed under `atoms:`")
    return tuple(statics), Examples(space, facts, positives)


def check_listable(schema: Schema, examples: Examples) -> None:
    if examples.atoms.count > MAX_LISTED_ATOMS:
        raise InputError(
            f"{schema.name} has {examples.atoms.count:,} atoms, and a .dat file lists at most "
            f"{MAX_LISTED_ATOMS:,}; leave it out with --tasks"
        )


def write_dat(path: Path, schema: Schema, examples: Examples) -> None:
    check_listable(schema, examples)
    with atomic(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as out:
        for heading, atoms in (("atoms", examples.atoms), ("statics", schema.statics)):
            out.write(f"{heading}:\n")
            out.writelines(_lines(atoms))
            out.write("\n---\n\n")
        blocks = (_blocks(examples.facts), _blocks(examples.positives))
        for facts, positives in zip(*blocks, strict=True):
            out.write(f"background:\n{facts}\n---\n\npositives:\n{positives}\n---\n\n")


def _lines(atoms: Iterable[Atom]) -> Iterator[str]:
    return (f"\t{text(atom, ', ')}{'()' if len(atom) == 1 else ''}\n" for atom in atoms)


def _blocks(sets: AtomSets) -> Iterator[str]:
    lines = list(_lines(sets.atoms))
    return ("".join(map(lines.__getitem__, ids)) for ids in sets.id_lists())
