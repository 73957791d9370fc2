"""Fetching a pinned file."""

import sys
import urllib.request
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path

from iggp.errors import InputError
from iggp.files import atomic


def download(
    url: str, path: Path, genuine: Callable[[Path], bool], advice: str, max_bytes: int = sys.maxsize
) -> Path:
    """`path` is replaced only by a file whose first `max_bytes` pass the check."""
    with atomic(path) as scratch:
        try:
            with urllib.request.urlopen(url, timeout=60) as response, scratch.open("wb") as out:
                while chunk := response.read(min(2**20, max_bytes - out.tell())):
                    out.write(chunk)
        except (OSError, HTTPException) as error:
            raise InputError(f"cannot download {url}: {error}; {advice}") from None
        if not genuine(scratch):
            raise InputError(f"{url} did not give the pinned file: its checksum differs")
    return path
