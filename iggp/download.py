"""Fetching a pinned file."""

import urllib.request
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from shutil import copyfileobj

from iggp.errors import InputError
from iggp.files import atomic


def download(url: str, path: Path, genuine: Callable[[Path], bool], advice: str) -> Path:
    """`path` is replaced only by a file that passes the check."""
    with atomic(path) as scratch:
        try:
            with urllib.request.urlopen(url, timeout=60) as response, scratch.open("wb") as out:
                copyfileobj(response, out)
        except (OSError, HTTPException) as error:
            raise InputError(f"cannot download {url}: {error}; {advice}") from None
        if not genuine(scratch):
            raise InputError(f"{url} did not give the pinned file: its checksum differs")
    return path
