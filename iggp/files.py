"""Reading users' files, writing ours atomically, and finding those that ship with the package."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from iggp.errors import InputError

StrPath = str | os.PathLike[str]


def shipped(folder: str) -> Path:
    """`games` or `systems`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return (package / "shipped" if (package / "shipped").is_dir() else package.parent) / folder


def read_text(path: StrPath, max_bytes: int) -> str:
    """A user's UTF-8 text file, without byte-order mark and with plain line ends."""
    try:
        if Path(path).stat().st_size > max_bytes:
            raise InputError(f"{path}: larger than the limit of {max_bytes // 2**20} MB")
        return Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None


@contextmanager
def atomic(path: StrPath) -> Iterator[Path]:
    """Yield a scratch path that replaces `path`, durably, only if the block succeeds."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield scratch
        with scratch.open("rb") as written:
            os.fsync(written.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: StrPath, text: str) -> None:
    with atomic(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")
