"""Where the outside systems are found, and where they come from. iggp ships none of them."""

import hashlib
import os
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from iggp.download import download
from iggp.errors import InputError

_MAX_BYTES = 2**22


@dataclass(frozen=True)
class Source:
    name: str
    terms: str
    advice: str  # how to get it
    files: tuple[str, ...]  # where it is in a folder that the user names
    url: str = ""  # of a system that is one file, at a pinned commit
    sha256: str = ""
    program: str = ""  # its name on PATH

    @property
    def variable(self) -> str:
        return f"IGGP_{self.name.upper()}"

    @property
    def installed(self) -> Path:
        return user_data_path("iggp") / "systems" / f"{self.name.lower()}.pl"

    def locate(self, options: Mapping[str, str]) -> Path:
        """By `--set path=`, else the environment, else where it is installed."""
        if given := options.get("path") or os.environ.get(self.variable):
            path = Path(given).expanduser().absolute()
            for file in (path, *(path / name for name in self.files)):
                if file.is_file():
                    return file
            origin = "--set path" if options.get("path") else self.variable
            raise InputError(f"{self.name} is not at {given}, where {origin} points")
        if self.url and self.installed.is_file():
            return self.installed
        if self.program and (found := shutil.which(self.program)):
            return Path(found).absolute()
        raise InputError(f"{self.name} is not installed: {self.advice}")

    def describe(self, path: Path) -> str:
        """For systems without version numbers: the pinned commit, or else the file's hash."""
        digest = _sha256(path)
        if digest == self.sha256:
            return f"commit {self.url.split('/')[5][:7]}"
        return f"sha256 {digest[:12]}"

    def install(self) -> Path:
        if not self.url:
            raise InputError(f"iggp cannot install {self.name}: {self.advice}")
        advice = f"set {self.variable} to a copy"
        return download(
            self.url, self.installed, lambda of: _sha256(of) == self.sha256, advice, _MAX_BYTES
        )


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


ALEPH = Source(
    "Aleph",
    "free for academic use; ask Ashwin Srinivasan before commercial use",
    "run `iggp systems install aleph`, or set IGGP_ALEPH to aleph_orig.pl",
    ("prolog/aleph_orig.pl", "aleph_orig.pl", "aleph.pl"),
    "https://raw.githubusercontent.com/friguzzi/aleph/"
    "cc6ef273dc270a8a26a078ad6e90db1ba1fe31ef/prolog/aleph_orig.pl",
    "5807f4350c0148b06ba0389ebd18302b681ad335079a69b8d70f72301281b3de",
)
METAGOL = Source(
    "Metagol",
    "BSD 3-clause",
    "run `iggp systems install metagol`, or set IGGP_METAGOL to metagol.pl",
    ("metagol.pl",),
    "https://raw.githubusercontent.com/metagol/metagol/"
    "7b617992d30d3cee37a6f4bb8667f717a46cc6a3/metagol.pl",
    "f63da460581e7926c85c6e08267e1426b3190e374dae1325f7f7c2a1b6435e65",
)
ILASP = Source(
    "ILASP",
    "free for non-commercial research and teaching only",
    "get it from https://github.com/ilaspltd/ILASP-releases, and put it on PATH or in IGGP_ILASP",
    ("ILASP",),
    program="ILASP",
)
POPPER = Source(
    "Popper",
    "MIT",
    "follow https://github.com/logic-and-learning-lab/Popper, and set IGGP_POPPER to its folder",
    ("popper.py",),
)
