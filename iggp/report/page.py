"""The report as one HTML page that needs no other file."""

from base64 import b64encode
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from iggp.errors import InputError
from iggp.files import StrPath
from iggp.harness.run import Run
from iggp.report.entries import TaskSet, dataset_of
from iggp.report.frames import Report
from iggp.report.plots import figures, image
from iggp.report.tables import LAYOUTS, PAIRED, Pair, cautions, frame, names, paper_section
from iggp.tasks.dataset import Dataset
from iggp.tasks.truth import stored_game, true_program

MAX_PROGRAM = 20_000  # characters shown
MAX_LOG = 2_000
MAX_EXAMPLES = 3

_CAPTIONS = {
    "time": "Tasks solved against time",
    "pair": "Learner against learner, a point a task",
    "curves": "Learning curves, with the standard error over seeds",
    "games": "Each game and target",
}


def page(
    report: Report,
    wanted: list[str],
    compare: Pair | None,
    paper: bool,
    data: StrPath | Dataset | None,
) -> str:
    frames = {name: frame(report, name, compare) for name in wanted}
    if compare:
        report.pair(*compare)  # refuses unknown names
    if data is not None and not isinstance(data, Dataset):
        data = Dataset(data)
    frames = frames or {name: frame(report, name, None) for name in LAYOUTS if name not in PAIRED}
    parts = []
    for of in report.task_sets:
        pair = compare if compare and names(of).keys() >= set(compare) else report.leaders(of)
        paired = {name: frame(report, name, pair) for name in PAIRED if pair and not wanted}
        tables = {
            name: list(LAYOUTS[name](own, of))
            for name, rows in (frames | paired).items()
            if len(own := rows[rows.task_set == of.number])
        }
        drawn = figures(report, of, pair)
        images = [
            (name, caption, b64encode(image(drawn[name])).decode())
            for name, caption in _CAPTIONS.items()
            if name in drawn
        ]
        details = _details(of, data) if "tasks" in tables else None
        notes = list(cautions(report, of))
        parts.append(
            {
                "title": of.caption,
                "notes": notes,
                "tables": tables,
                "images": images,
                "details": details,
            }
        )
    templates = Environment(
        loader=PackageLoader("iggp.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    reference = paper_section() if paper else None
    return templates.get_template("page.html").render(parts=parts, reference=reference) + "\n"


def _details(of: TaskSet, data: Dataset | None) -> dict[str, Any]:
    """For each row of the task table, in its order."""
    runs = [run for entry in of.entries for run in entry.runs]
    rows = [
        {
            "task": result.name,
            "program": _cut(program.text) if (program := run.hypothesis(result.name)) else None,
            "message": result.message,
            "log": run.log(result.name)[-MAX_LOG:],
            "wrong": f"{result.examples - result.exact_examples} of {result.examples}",
            "mistakes": list(map(vars, run.mistakes(result.name)[:MAX_EXAMPLES])),
        }
        for run in runs
        for result in run.results
        if result.name in of.hashes
    ]
    return {"rows": rows, "rules": _rules(of, runs, data)}


def _rules(of: TaskSet, runs: list[Run], data: Dataset | None) -> dict[str, str]:
    """The true rules of each task, or a comment on why they are not known."""
    why = ""
    for source, run in [(data, runs[0])] * bool(data) + [(None, run) for run in runs]:
        try:
            dataset = dataset_of(run, source)
        except InputError as error:
            why = why or str(error)
        else:
            return {name: _true_rules(dataset, name) for name in of.hashes}
    return dict.fromkeys(of.hashes, f"% Not shown: {why}")


def _true_rules(dataset: Dataset, name: str) -> str:
    try:
        stored_game(dataset, name.split("/")[0])  # fails before any task is read
        return _cut(true_program(dataset, name, as_written=True))
    except InputError:
        return "% The dataset does not hold this game's rules as valid GDL."


def _cut(program: str) -> str:
    more = len(program) - MAX_PROGRAM
    return f"{program[:MAX_PROGRAM]}\n% and {more:,} more characters" if more > 0 else program
