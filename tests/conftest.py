import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

SHARED = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def missing():
    """Skip a test for want of something, or fail it in CI, which installs everything."""
    return pytest.fail if os.environ.get("IGGP_REQUIRE_ALL") else pytest.skip


@pytest.fixture(scope="session")
def program(missing):
    return lambda name: shutil.which(name) or missing(f"{name} is not installed")


@pytest.fixture(scope="session")
def shared(missing):
    """The folder of outside reference data."""
    if not SHARED.is_dir():
        missing("the reference data (../shared/data) is not here")
    return SHARED


@pytest.fixture(scope="session")
def published(shared, tmp_path_factory):
    """The imported published dataset. IGGP_TEST_PUBLISHED names an earlier import to reuse."""
    from iggp.tasks.dataset import Dataset
    from iggp.tasks.published import import_dataset

    if earlier := os.environ.get("IGGP_TEST_PUBLISHED"):
        return Dataset(earlier)
    return import_dataset(shared / "iggp-published.tar.xz", tmp_path_factory.mktemp("published"))


@pytest.fixture(scope="session")
def corpus(shared, tmp_path_factory):
    """A folder with a folder for each public game: its rules and reference traces."""
    folder = tmp_path_factory.mktemp("corpus")
    with tarfile.open(shared / "gdl-corpus.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder / "corpus"


@pytest.fixture(scope="session")
def iggp():
    """Run the real command. Asserts its exit code, and that it printed no traceback."""

    def run(*arguments, code=0, **options):
        command = [sys.executable, "-m", "iggp", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert done.returncode == code, done.stdout + done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
