"""Tasks in other systems' formats, and their hypotheses back in the task's names."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from iggp.errors import InputError
from iggp.files import StrPath, write_text
from iggp.learners.base import Program
from iggp.learners.outside.bias import Bias
from iggp.learners.outside.catalogue import SYSTEMS
from iggp.learners.outside.lesson import sample
from iggp.learners.outside.system import Round
from iggp.learners.outside.vocabulary import Vocabulary
from iggp.tasks.dat import write_dat
from iggp.tasks.dataset import Dataset
from iggp.tasks.task import Examples, Schema
from iggp.tasks.typ import types_text

FORMATS = ("dat", *SYSTEMS)
_LEVEL = 1  # the narrowest bias that has negation in all four systems
NEGATIVES = 20_000  # for one predicate; more are sampled


def write_task(
    format: str,
    schema: Schema,
    train: Examples,
    folder: StrPath,
    seed: int = 0,
    negatives: int = NEGATIVES,
) -> None:
    """Write a training split. Each of the four systems gets a folder for each target predicate."""
    _check(format)
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    if format == "dat":
        write_dat(folder / "train.dat", schema, train)
        write_text(folder / "types.typ", types_text(schema.types))
        return
    system, bias = SYSTEMS[format](), Bias(schema, train)
    for target in train.atoms.domains:
        lesson = sample(train, target, train.p, negatives, seed)
        place = folder / f"{target[0]}_{target[1]}"
        place.mkdir(exist_ok=True)
        system.write(Round(bias, lesson, _LEVEL, system.defaults, place, exported=True))


def read_hypothesis(format: str, text: str, schema: Schema) -> Program:
    """Raises `Unreadable`, an `InputError`."""
    _check(format)
    return Program(text) if format == "dat" else SYSTEMS[format]().read(text, Vocabulary(schema))


def export(
    data: StrPath | Dataset,
    format: str,
    out: StrPath,
    *,
    tasks: Iterable[str] = (),
    seed: int = 0,
    negatives: int = NEGATIVES,
    progress: bool = False,
) -> list[str]:
    """Export tasks, and return their names. Nothing in `out` changes until all are written.

    `dat` is the published layout, with all three splits. The other formats have the training
    split, in `out/GAME/TARGET/PREDICATE_ARITY/`.
    """
    _check(format)
    if negatives < 1:
        raise InputError("the number of negatives must be above 0")
    dataset = data if isinstance(data, Dataset) else Dataset(data)
    names, out = dataset.select(tasks), Path(out)
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: not a folder")
    beside = next(folder for folder in (out, *out.absolute().parents) if folder.exists())
    with tempfile.TemporaryDirectory(prefix=".iggp-export-", dir=beside) as scratch:
        for name in tqdm(names, "exporting", unit=" tasks", disable=None if progress else True):
            if format == "dat":
                _write_published(dataset, name, Path(scratch))
            else:
                schema, train = dataset.schema(name), dataset.examples(name, "train")
                write_task(format, schema, train, Path(scratch, name), seed, negatives)
        _move_in(Path(scratch), out)
    return names


def _write_published(dataset: Dataset, name: str, folder: Path) -> None:
    task = dataset.task(name)
    game, target = task.schema.game, task.schema.target
    for split, examples in task.splits.items():
        write_dat(folder / "data" / split / f"{game}_{target}_{split}.dat", task.schema, examples)
    write_text(folder / "types" / f"{game}.typ", types_text(task.schema.types))
    if (rules := dataset.headers[game].rules) is not None:
        write_text(folder / "games" / f"{game}.txt", rules)


def _move_in(scratch: Path, out: Path) -> None:
    """File by file, so that whatever else the user keeps in `out` stays."""
    files = [path.relative_to(scratch) for path in scratch.rglob("*") if path.is_file()]
    for file in files:
        blocked = [p for p in file.parents if (out / p).exists() and not (out / p).is_dir()]
        if blocked or (out / file).is_dir():
            raise InputError(f"{out / (*blocked, file)[0]}: in the way of the export")
    for file in files:
        (out / file).parent.mkdir(parents=True, exist_ok=True)
        (scratch / file).replace(out / file)


def _check(format: str) -> None:
    if format not in FORMATS:
        raise InputError(f"no format is called {format!r}; there are {', '.join(FORMATS)}")
