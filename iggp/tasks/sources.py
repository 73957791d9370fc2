"""Where an import's files come from: a folder, an archive, or the pinned download."""

import hashlib
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from platformdirs import user_cache_path

from iggp.download import download
from iggp.errors import InputError
from iggp.files import StrPath
from iggp.tasks.dat import MAX_BYTES

COMMIT = "5dd6858bd1643ba0efbb2414d16b291617b62fc4"
URL = f"https://github.com/andrewcropper/iggp/archive/{COMMIT}.tar.gz"
# GitHub does not promise that an archive's bytes stay the same, so the files are what is pinned.
DIGEST = "16a70175b5584bd1ccd422c85989e3053f1da5364b358d5d1702c8753994ce07"
_PINNED = re.compile(r"(?:^|/)(data/\w+/\w+_(?:train|validate|test)\.dat|types/\w+\.typ)$")


def read_files(source: StrPath, wanted: Callable[[str], bool]) -> Iterator[tuple[str, bytes]]:
    """The name and content of each wanted file. Archives are read, never unpacked."""
    source = Path(source)

    def take(name: str, size: int) -> bool:
        if wanted(name) and size > MAX_BYTES:
            raise InputError(f"{name}: larger than the limit of {MAX_BYTES // 2**20} MB")
        return wanted(name)

    try:
        if source.is_dir():
            for path in sorted(source.rglob("*")):
                if path.is_file() and take(path.as_posix(), path.stat().st_size):
                    yield path.as_posix(), path.read_bytes()
        elif zipfile.is_zipfile(source):
            with zipfile.ZipFile(source) as archive:
                for entry in archive.infolist():
                    if take(entry.filename, entry.file_size):
                        yield entry.filename, archive.read(entry)
        else:
            with tarfile.open(source) as tar:
                for member in tar:
                    wanted_file = member.isfile() and take(member.name, member.size)
                    if wanted_file and (content := tar.extractfile(member)):
                        yield member.name, content.read()
    except OSError as error:
        raise InputError(f"{source}: {error.strerror or error}") from None
    except (tarfile.TarError, zipfile.BadZipFile, lzma.LZMAError, zlib.error, EOFError):
        raise InputError(f"{source}: not a folder or a whole tar or zip archive") from None


def blob_ids(source: StrPath) -> dict[str, str]:
    """The git id of each task file, and of the type file of each game that has tasks."""
    ids = {}
    for name, data in read_files(source, lambda name: bool(_PINNED.search(name))):
        ids[_PINNED.findall(name)[0]] = hashlib.sha1(b"blob %d\0%b" % (len(data), data)).hexdigest()
    return {
        name: blob
        for name, blob in ids.items()
        if name.endswith(".dat") or f"data/test/{Path(name).stem}_next_test.dat" in ids
    }


def digest(ids: dict[str, str]) -> str:
    return hashlib.sha256(
        "".join(f"{ids[name]} {name}\n" for name in sorted(ids)).encode()
    ).hexdigest()


def published_archive() -> Path:
    """The published dataset's archive, from the user's cache once it has been verified."""
    path = user_cache_path("iggp") / f"published-{COMMIT}.tar.gz"
    if path.exists() and _is_published(path):
        return path
    return download(URL, path, _is_published, "pass a copy as SOURCE")


def _is_published(path: Path) -> bool:
    try:
        return digest(blob_ids(path)) == DIGEST
    except InputError:
        return False
