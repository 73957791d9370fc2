import hashlib
import os
import threading
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from iggp.download import download
from iggp.errors import InputError
from iggp.learners.outside.sources import METAGOL

CONTENT = b"% stands in for a system\n"


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """A machine on which no outside system is named or installed."""
    for name in [name for name in os.environ if name.startswith("IGGP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def source(bare, tmp_path):
    (tmp_path / "metagol.pl").write_bytes(CONTENT)
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/metagol.pl"
    yield replace(METAGOL, url=url, sha256=hashlib.sha256(CONTENT).hexdigest())
    server.shutdown()
    server.server_close()


def test_what_is_installed_is_found(source):
    with pytest.raises(InputError, match="iggp systems install metagol"):
        source.locate({})
    assert source.install() == source.locate({})
    assert source.locate({}).read_bytes() == CONTENT


def test_a_changed_or_missing_download_replaces_nothing(source, tmp_path):
    path = source.install()
    (tmp_path / "metagol.pl").write_text("changed")
    with pytest.raises(InputError, match="checksum"):
        source.install()
    (tmp_path / "metagol.pl").unlink()
    with pytest.raises(InputError, match="cannot download"):
        source.install()
    assert list(path.parent.iterdir()) == [path] and path.read_bytes() == CONTENT


def test_an_option_comes_before_the_environment(source, tmp_path, monkeypatch):
    source.install()
    monkeypatch.setenv("IGGP_METAGOL", str(tmp_path / "nowhere"))
    with pytest.raises(InputError, match="where IGGP_METAGOL points"):
        source.locate({})
    assert source.locate({"path": str(tmp_path)}) == tmp_path / "metagol.pl"


def test_missing_systems_are_listed_and_never_scored(bare, iggp, data, tmp_path):
    lines = iggp("systems").stdout.splitlines()
    assert any(line.split()[:2] == ["knn5", "ready"] for line in lines)
    at = next(i for i, line in enumerate(lines) if line.startswith("aleph"))
    assert "iggp systems install aleph" in lines[at] and "academic use" in lines[at + 1]
    done = iggp("eval", "aleph", "--data", data, "--out", tmp_path / "run", code=2)
    assert "not installed" in done.stderr and not (tmp_path / "run/results.csv").exists()


def test_popper_is_left_to_its_makers(bare, iggp):
    assert "logic-and-learning-lab" in iggp("systems", "install", "popper", code=2).stderr


def test_a_download_stops_at_its_limit(tmp_path):
    (large := tmp_path / "large").write_bytes(bytes(3 * 2**20))
    for limit, size in (2**20 + 5, 2**20 + 5), (2**22, 3 * 2**20):
        assert download(large.as_uri(), tmp_path / "got", bool, "", limit).stat().st_size == size
