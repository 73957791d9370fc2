import random
import shutil
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from iggp import InputError, import_dataset
from iggp.tasks import sources
from iggp.tasks.dat import parse_dat
from iggp.tasks.typ import parse_types, types_text

DAT = """atoms:
\tnext_at(1)
\tnext_at(2)

---

statics:
\tsucc(1, 2)
\tdone()

---

background:
\ttrue_at(1)
\tdoes(r, go)

---

positives:
\tnext_at(2)

---

background:
\ttrue_at(2)

---

positives:

---
"""
TYP = """true, next :: prop -> bool.
does :: agent -> action -> bool.
at :: pos -> prop.
1, 2 :: pos. pos :> int. 3 :: int. r :: agent. go :: action.
"""


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    for split in ("train", "validate", "test"):
        (folder / "data" / split).mkdir(parents=True)
        (folder / "data" / split / f"my_walk_next_{split}.dat").write_text(DAT)
    (folder / "types").mkdir()
    (folder / "types" / "my_walk.typ").write_text(TYP)
    return folder


def test_a_folder_is_read_with_its_own_types(source, tmp_path):
    task = import_dataset(source, tmp_path / "data").task("my_walk/next")
    test = task.splits["test"]
    assert list(test.positives) == [(("next_at", "2"),), ()] and (test.p, test.n) == (1, 3)
    assert task.schema.statics == (("done",), ("succ", "1", "2"))
    assert task.schema.types.signatures["succ", 2] == ("pos", "pos")  # which the file forgot
    assert task.schema.inputs == (("does", 2), ("true_at", 1))


@pytest.mark.parametrize("kind", ["zip", "gztar", "saved"])
def test_archives_and_files_saved_on_windows_give_the_same_tasks(source, tmp_path, kind):
    expected = import_dataset(source, tmp_path / "a").hashes
    for path in source.rglob("*.*") if kind == "saved" else ():
        path.write_bytes(path.read_text().replace("\n", " \r\n\r\n").encode("utf-8-sig"))
    other = source if kind == "saved" else shutil.make_archive(tmp_path / "all", kind, source)
    assert import_dataset(other, tmp_path / "b").hashes == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (DAT.replace("true_at(2)", "true_at(2"), "test.dat:25: not a ground atom"),
        (DAT.replace("positives:\n\tnext_at(2)", "positives:\n\tnext_at(3)"), "test.dat:20: the"),
        (DAT[: DAT.rindex("positives")], "ends before `positives:`"),
        (DAT.replace("statics:", "positives:"), "test.dat:7: expected `statics:`"),
        (DAT.replace("done()", ""), "statics differ"),
        (None, "my_walk_next_test.dat is missing"),
    ],
)
def test_a_broken_source_writes_nothing(iggp, source, tmp_path, content, message):
    file = source / "data" / "test" / "my_walk_next_test.dat"
    file.write_text(content) if content else file.unlink()
    assert message in iggp("import", source, "--out", tmp_path / "data", code=2).stderr
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(("read", "clean"), [(parse_dat, DAT), (parse_types, TYP)])
def test_fuzzed_files_give_a_result_or_a_clear_error(read, clean):
    rng, outcomes = random.Random(0), set()
    pieces = [*"(),.\n\t:->é\0 0X", "---", "atoms:", "positives:", "::", ":>", "not"]
    for _ in range(1500):
        changed = list(clean)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(changed) + 1)
            changed[at : at + rng.randint(0, 6)] = rng.choices(pieces, k=rng.randint(0, 2))
        try:
            read("".join(changed), "file")
            outcomes.add("result")
        except InputError as error:
            outcomes.add(str(error)[:5])
    assert outcomes == {"result", "file:"}


def test_types_survive_being_written():
    types = parse_types(TYP + "f(1, a) :: int.", "file")
    assert parse_types(types_text(types), "file") == types


def test_the_download_is_verified_and_cached(source, tmp_path, monkeypatch):
    def publish():
        with tarfile.open(tmp_path / "repo.tar.gz", "w:gz") as archive:
            archive.add(source, "iggp-commit")

    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(sources, "user_cache_path", lambda name: tmp_path / "cache")
        monkeypatch.setattr(sources, "URL", f"http://127.0.0.1:{server.server_port}/repo.tar.gz")
        with pytest.raises(InputError, match="cannot download"):
            import_dataset(None, tmp_path / "data")
        publish()
        with pytest.raises(InputError, match="checksum differs"):
            import_dataset(None, tmp_path / "data")
        assert not list((tmp_path / "cache").iterdir())
        monkeypatch.setattr(sources, "DIGEST", sources.digest(sources.blob_ids(source)))
        assert import_dataset(None, tmp_path / "data").names == ["my_walk/next"]
        server.shutdown()
    assert import_dataset(None, tmp_path / "again").names == ["my_walk/next"]
