"""Stored datasets: a folder with one zip file a game, each written atomically."""

import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from iggp.errors import InputError
from iggp.files import StrPath, atomic
from iggp.tasks import codec
from iggp.tasks.task import SPLITS, Examples, Schema, Task

FORMAT = 1
SUFFIX = ".iggp"


@dataclass(frozen=True)
class Header:
    """What a game's file says of itself."""

    format: int
    hashes: dict[str, str]  # the content hash of each target's task
    provenance: dict[str, Any]
    rules: str | None  # the game's GDL, where it is known


def game_path(folder: StrPath, game: str) -> Path:
    return Path(folder, game + SUFFIX)


def write_game(
    folder: StrPath,
    tasks: Sequence[Task],
    provenance: Mapping[str, Any],
    rules: str | None = None,
    extras: Mapping[str, bytes] | None = None,
) -> None:
    """Store the tasks of one game, replacing its earlier ones."""
    path, hashes = game_path(folder, tasks[0].schema.game), {}
    with atomic(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:

        def write(prefix: str, parts: Mapping[str, bytes]) -> None:
            for name, data in parts.items():
                archive.writestr(zipfile.ZipInfo(prefix + name), data, zipfile.ZIP_DEFLATED, 1)

        for task in tasks:
            parts = codec.encode_task(task)
            hashes[task.schema.target] = codec.content_hash(parts)
            write(f"{task.schema.target}/", parts)
        header = asdict(Header(FORMAT, hashes, dict(provenance), rules))
        write("", {**(extras or {}), "header.json": json.dumps(header, indent=1).encode()})


def read_header(path: Path) -> Header:
    with _reader(path) as read:
        data = json.loads(read("header.json"))
        if data["format"] > FORMAT:
            raise InputError(f"{path}: format {data['format']} needs a newer release of iggp")
        return Header(**data)


@contextmanager
def _reader(path: Path) -> Iterator[codec.Reader]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive.read
    except (
        OSError,
        EOFError,
        LookupError,
        RuntimeError,
        TypeError,
        ValueError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise InputError(f"{path}: damaged ({error}); generate or import it again") from None


class Dataset:
    """The tasks in a folder, named `GAME/TARGET` and read on demand."""

    def __init__(self, folder: StrPath) -> None:
        self.folder = Path(folder)
        paths = sorted(self.folder.glob(f"*{SUFFIX}"), key=lambda path: path.stem)
        if not paths:
            raise InputError(f"{folder}: no dataset here; `iggp generate` or `import` makes one")
        self.headers = {path.stem: read_header(path) for path in paths}
        self.hashes = {
            f"{game}/{target}": digest
            for game, header in self.headers.items()
            for target, digest in sorted(header.hashes.items())
        }

    @property
    def names(self) -> list[str]:
        return list(self.hashes)

    def select(self, patterns: Iterable[str] = ()) -> list[str]:
        """The tasks that match any glob, or all. A game's name stands for its four tasks."""
        chosen: set[str] = set()
        for pattern in [patterns] if isinstance(patterns, str) else patterns:
            found = [
                name
                for name in self.hashes
                if fnmatchcase(name, pattern) or fnmatchcase(name.split("/")[0], pattern)
            ]
            if not found:
                raise self._unknown(pattern)
            chosen.update(found)
        return [name for name in self.hashes if name in chosen or not chosen]

    def schema(self, name: str) -> Schema:
        with self._task_reader(name) as read:
            game, target = name.split("/")
            return codec.decode_schema(game, target, read)

    def examples(self, name: str, split: str) -> Examples:
        with self._task_reader(name) as read:
            return codec.decode_examples(split, read)

    def task(self, name: str) -> Task:
        return Task(self.schema(name), {split: self.examples(name, split) for split in SPLITS})

    @contextmanager
    def extras(self, game: str) -> Iterator[codec.Reader]:
        """Read what was stored beside a game's tasks, such as its traces."""
        with _reader(game_path(self.folder, game)) as read:
            yield read

    @contextmanager
    def _task_reader(self, name: str) -> Iterator[codec.Reader]:
        if name not in self.hashes:
            raise self._unknown(name)
        game, target = name.split("/")
        with _reader(game_path(self.folder, game)) as read:
            if json.loads(read("header.json"))["hashes"].get(target) != self.hashes[name]:
                raise InputError(f"{self.folder}: {name} was replaced while it was in use")
            yield lambda part: read(f"{target}/{part}")

    def _unknown(self, name: str) -> InputError:
        close = get_close_matches(name, self.hashes, 1)
        hint = f"did you mean {close[0]}?" if close else "`iggp show` lists them"
        return InputError(f"{self.folder}: no task matches {name!r}; {hint}")
