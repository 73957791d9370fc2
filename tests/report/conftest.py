import csv
import json
from dataclasses import asdict
from itertools import count

import pytest

from iggp.harness.run import COLUMNS, Manifest, Settings, escape, hypothesis_path
from iggp.harness.scoring import Score
from iggp.tasks.generate import generate
from iggp.tasks.truth import true_program


@pytest.fixture
def make_run(tmp_path):
    """Store a run. `rows` gives each task (tp, p, tn, n), and perhaps a dict of other columns."""
    numbers = count()

    def make(learner, rows, *, missing=(), version="", dataset=None, programs=None, **settings):
        folder = tmp_path / f"run{next(numbers)}"
        folder.mkdir()
        tasks = {n: dataset.hashes[n] if dataset else n + version for n in [*rows, *missing]}
        chosen = Settings(learner, **{"source": learner} | settings)
        place = str(dataset.folder) if dataset else "nowhere"
        command = f"iggp eval x --data {place} --out {folder}"
        manifest = Manifest(1, chosen, tasks, place, command, {"iggp": "1"}, {"cpu": "some"})
        (folder / "run.json").write_text(json.dumps(asdict(manifest)))
        with (folder / "results.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, COLUMNS, restval=0)
            writer.writeheader()
            for name, (tp, p, tn, n, *more) in rows.items():
                score, (game, target) = Score(tp, p, tn, n, 10, 0), name.split("/")
                row = {"learner": learner, "game": game, "target": target, "status": "finished"}
                row |= {"tp": tp, "p": p, "tn": tn, "n": n, "perfect": score.perfect}
                row |= {"balanced_accuracy": score.balanced_accuracy, "constant": False}
                row |= {"examples": 10, "exact_examples": 10 * score.perfect, "literals": ""}
                row |= {"message": "", "train_examples": settings.get("train_size", 500)}
                row |= dict(*more)
                writer.writerow({k: escape(v) if isinstance(v, str) else v for k, v in row.items()})
        for name, program in (programs or {}).items():
            (path := hypothesis_path(folder, name, ".lp")).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(program)
        return folder

    return make


@pytest.fixture(scope="session")
def tictactoe(tmp_path_factory):
    return generate("tictactoe", tmp_path_factory.mktemp("data"), traces=30, policy="random")


@pytest.fixture
def learned(make_run, tictactoe):
    """A run that calls every task perfect, with the true rules but for these targets."""

    def make(dataset=tictactoe, **programs):
        texts = {
            name: programs.get(name.split("/")[1], true_program(dataset, name))
            for name in dataset.names
        }
        texts = {name: text for name, text in texts.items() if text is not None}
        rows = dict.fromkeys(dataset.names, (1, 1, 1, 1))
        return make_run("mine", rows, dataset=dataset, programs=texts)

    return make
