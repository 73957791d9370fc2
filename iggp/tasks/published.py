"""Importing a dataset in the published layout: `data/SPLIT/*.dat`, `types/*.typ`, `games/`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from tqdm import tqdm

from iggp import __version__
from iggp.errors import InputError
from iggp.files import StrPath
from iggp.logic.terms import Atom, predicate
from iggp.tasks.dat import parse_dat
from iggp.tasks.dataset import Dataset, write_game
from iggp.tasks.sources import published_archive, read_files
from iggp.tasks.task import SPLITS, TARGETS, Examples, Schema, Task
from iggp.tasks.typ import completed, parse_types

_DAT = re.compile(rf"(?:^|/)([^/.][^/]*)_({'|'.join(TARGETS)})_({'|'.join(SPLITS)})\.dat$", re.I)
_TYP = re.compile(r"(?:^|/)([^/.][^/]*)\.typ$", re.I)
_RULES = re.compile(r"(?:^|/)games/([^/.][^/]*)\.(?:txt|pl|gdl|kif)$", re.I)


@dataclass
class _Files:
    """What the source holds for one game."""

    splits: dict[str, dict[str, Examples]] = field(default_factory=lambda: defaultdict(dict))
    statics: dict[str, tuple[Atom, ...]] = field(default_factory=dict)
    types: tuple[str, str] | None = None  # text and path
    rules: str | None = None


def import_dataset(source: StrPath | None, out: StrPath, *, progress: bool = False) -> Dataset:
    """Import a folder or archive, or without one download the published dataset.

    Nothing is written until every file has been read.
    """
    source = published_archive() if source is None else source
    games: dict[str, _Files] = defaultdict(_Files)
    files = read_files(source, lambda name: any(p.search(name) for p in (_DAT, _TYP, _RULES)))
    for name, data in tqdm(files, "reading", unit=" files", disable=None if progress else True):
        if found := _RULES.search(name):
            # Only comments of such files are ever not UTF-8, and the rules are optional.
            games[found[1]].rules = data.decode("utf-8-sig", "replace")
            continue
        try:
            content = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise InputError(f"{name}: not UTF-8 text; save it as UTF-8") from None
        if found := _TYP.search(name):
            games[found[1]].types = content, name
        elif found := _DAT.search(name):
            game, target, split = games[found[1]], found[2].lower(), found[3].lower()
            if split in game.splits[target]:
                raise InputError(f"{name}: the source has a second file of this name")
            statics, game.splits[target][split] = parse_dat(content, name)
            if game.statics.setdefault(target, statics) != statics:
                raise InputError(
                    f"{name}: its statics differ from those of the task's other splits"
                )
    tasks = {name: _tasks(name, game, source) for name, game in games.items() if game.splits}
    if not tasks:
        raise InputError(f"{source}: holds no files named GAME_TARGET_SPLIT.dat")
    for name, of_game in tasks.items():
        provenance = {"origin": "imported", "versions": {"iggp": __version__}}
        write_game(out, of_game, provenance, games[name].rules)
    return Dataset(out)


def _tasks(game: str, files: _Files, source: StrPath) -> list[Task]:
    if files.types is None:
        raise InputError(f"{source}: types/{game}.typ is missing")
    for target, splits in files.splits.items():
        for split in SPLITS:
            if split not in splits:
                raise InputError(f"{source}: data/{split}/{game}_{target}_{split}.dat is missing")
    types = completed(parse_types(*files.types), _visible_atoms(files))
    tasks = []
    for target, splits in sorted(files.splits.items()):
        statics = files.statics[target]
        targets = sorted({key for examples in splits.values() for key in examples.atoms.domains})
        given = ("true", "does") if target == "next" else ("true",)
        inputs = {key for key in types.signatures if key[0].split("_")[0] in given}
        inputs = inputs - set(map(predicate, statics))
        inputs |= set(map(predicate, splits["train"].facts.atoms))
        schema = Schema(game, target, types, tuple(targets), tuple(sorted(inputs)), statics)
        tasks.append(Task(schema, splits))
    return tasks


def _visible_atoms(files: _Files) -> Iterator[Atom]:
    """Those that a learner may see, so that types say nothing of the other splits' facts."""
    for target, splits in files.splits.items():
        yield from files.statics[target]
        yield from splits["train"].facts.atoms
        for examples in splits.values():
            yield from examples.atoms
