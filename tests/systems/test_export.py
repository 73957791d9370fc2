import re

import clingo
import pytest

from iggp.errors import InputError
from iggp.learners import formats
from iggp.tasks import dat
from iggp.tasks.dataset import Dataset
from iggp.tasks.generate import generate
from iggp.tasks.published import import_dataset


def contents(folder):
    return {str(p.relative_to(folder)): p.read_text() for p in folder.rglob("*") if p.is_file()}


def test_a_generated_game_survives_export_and_import(tmp_path, iggp):
    original = generate(["tictactoe", "fizzbuzz"], tmp_path / "data", traces=10, jobs=1)
    iggp("export", original.folder, "--format", "dat", "--out", tmp_path / "out")
    again = import_dataset(tmp_path / "out", tmp_path / "again")
    assert again.hashes == original.hashes
    assert again.headers["tictactoe"].rules == original.headers["tictactoe"].rules


def test_published_games_survive_export_and_import(published, tmp_path):
    names = formats.export(published, "dat", tmp_path / "out", tasks=["gt_attrition", "tron"])
    again = import_dataset(tmp_path / "out", tmp_path / "again")
    assert len(names) == 8 and again.hashes == {name: published.hashes[name] for name in names}


def test_ilasps_rules_are_safe_where_distinct_is_a_static(published, tmp_path):
    formats.export(published, "ilasp", tmp_path, tasks=["tron/goal"])
    task = (tmp_path / "tron/goal/goal_2/task.las").read_text()
    rules = re.findall(r"(?m)^\d+ ~ (.*)", task)
    assert any(re.search(r"V\d != V\d.*type_agent\(V2\)", rule) for rule in rules)
    control = clingo.Control(["--warn=none"])
    control.add("\n".join(rules))
    control.ground([("base", [])])  # raises on an unsafe rule


@pytest.mark.parametrize(
    ("format", "files"),
    [
        ("aleph", {"task.b", "task.f", "task.n", "run.pl"}),
        ("metagol", {"task.pl", "metarules.pl", "run.pl"}),
        ("ilasp", {"task.las"}),
        ("popper", {"bias.pl", "bk.pl", "exs.pl"}),
    ],
)
def test_each_predicate_gets_the_native_files_of_the_training_split(format, files, data, tmp_path):
    formats.export(data, format, tmp_path / "out")
    found = contents(tmp_path / "out")
    folders = [f"awkward/legal/legal_{of}" for of in ("2", "never_1", "step_1", "wait_0")]
    assert set(found) == {
        f"{d}/{f}" for d in [*folders, "counter/next/next_count_1"] for f in files
    }
    counter = "".join(text for name, text in found.items() if name.startswith("counter"))
    assert "8 of 8 positives and 96 of 96 negatives" in counter
    state = "true_count({})." if format == "ilasp" else "e_true_count(ex__{0},{0})."
    assert [n for n in range(13) if state.format(n) in counter] == list(range(8))


def test_negatives_are_sampled_by_the_seed(data, tmp_path, iggp):
    def negatives(out, seed):
        options = ("--tasks", "counter", "--negatives", 10, "--seed", seed)
        iggp("export", data, "--format", "aleph", "--out", tmp_path / out, *options)
        return (tmp_path / out / "counter/next/next_count_1/task.n").read_text().splitlines()

    first = negatives("a", 1)
    assert len(first) == 10 and first == negatives("b", 1) != negatives("c", 2)


def test_a_failed_export_changes_nothing(data, tmp_path, monkeypatch):
    out = tmp_path / "out"
    (out / "types").mkdir(parents=True)
    (out / "types/awkward.typ").write_text("mine")
    monkeypatch.setattr(dat, "MAX_LISTED_ATOMS", 12)
    with pytest.raises(InputError, match="leave it out"):
        formats.export(data, "dat", out)
    monkeypatch.undo()
    (out / "data").write_text("a file where a folder is needed")
    with pytest.raises(InputError, match="in the way"):
        formats.export(Dataset(data), "dat", out)
    assert sorted(path.name for path in out.iterdir()) == ["data", "types"]
    assert (out / "types/awkward.typ").read_text() == "mine"


def test_an_export_keeps_the_users_other_files(data, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    formats.export(data, "dat", tmp_path, tasks=["counter"])
    assert contents(tmp_path)["notes.txt"] == "mine"
