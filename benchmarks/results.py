"""Keep runs in results/, and rebuild its summary from them. Neither needs a dataset.

python benchmarks/results.py                  rebuild results/README.md and results/plots/
python benchmarks/results.py keep RUN DEST    DEST is results/published/aleph, say
"""

import csv
import io
import json
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from PIL import Image

from iggp.errors import InputError
from iggp.files import write_text
from iggp.harness.run import Run
from iggp.report.formats import markdown_table, markdown_text
from iggp.report.frames import Report
from iggp.report.plots import figures, image
from iggp.report.tables import paper_section, sections

RESULTS = Path(__file__).parents[1] / "results"
INTRODUCTION = """\
# Results

`make results` writes this page from the runs in the folders beside it. Each has its settings
(`run.json`), a row a task (`results.csv`) and the programs it learned. `iggp report` reads them:
`iggp report results/published/* --table games`.
[Metrics](../docs/metrics.md) defines the figures."""
# For each folder: its heading, its introduction, and what sleuth's figures there are worth.
GROUPS = {
    "published": (
        "The published dataset",
        "sleuth was developed on these games, so its figures here may overstate what it does on"
        " new ones. An outside system's figures are those of"
        " [the system with its adapter](../docs/outside-systems.md). Tasks ran two at a time on"
        " two cores. ILASP and Popper ran on a slower machine than the rest: its"
        " [`import` and `verify`](../docs/performance.md#the-published-dataset) take 1.6 times as"
        " long. That lengthens their times, and may lower their scores on tasks that reach the"
        " limit.",
        "developed on these games",
    ),
    "bundled": (
        "The bundled games",
        "sleuth was developed on these games too.",
        "developed on these games",
    ),
    "held-out": (
        "Held-out games",
        "sleuth never saw [these public games](held-out-games.txt) while it was developed, and is"
        " unchanged since it first ran on them. `benchmarks/pick_held_out.py` chose them"
        " beforehand. Their tasks are from `iggp generate` with defaults, but with `--traces 30`"
        " for the slow `slaughter`.",
        "never saw these games",
    ),
}
PLOTS = {
    "time": "Tasks solved against time",
    "games": "Each game and target",
    "curves": "Learning curves",
}
_FOLDERS = re.compile(r"(?<![\w/.~)-])/(?:[\w.@+-]+/)+")


def keep(source: Path, destination: Path) -> None:
    """Copy a run without its logs and mistakes, and with each absolute path cut to its name."""
    run = Run(source)
    if destination.resolve().parent.name not in GROUPS:
        raise InputError(f"{destination}: keep a run in results/{'|'.join(GROUPS)}/LEARNER")
    if destination.exists():
        Run(destination)  # only a run may be replaced
    manifest, words = asdict(run.manifest), shlex.split(run.manifest.command)
    for place, flag in enumerate(words[:-1], 1):
        if flag == "--out" and Path(words[place]).is_absolute():
            words[place] = "/".join(["runs", *destination.resolve().parts[-2:]])
        elif flag == "--data":
            data = Path(words[place])
            manifest["dataset"] = words[place] = (
                f"data/{data.name}" if data.is_absolute() else str(data)
            )
    manifest["command"] = " ".join(word if word == "&&" else shlex.quote(word) for word in words)
    rows = io.StringIO()
    with (source / "results.csv").open(encoding="utf-8-sig", newline="") as lines:
        csv.writer(rows, lineterminator="\n").writerows(_portable(list(csv.reader(lines))))
    files = {
        "run.json": json.dumps(_portable(manifest), indent=1) + "\n",
        "results.csv": rows.getvalue(),
    }
    for path in source.glob("hypotheses/*/[!.]*"):
        comments = re.sub(r"(?m)^%.*", lambda line: _portable(line[0]), path.read_text("utf-8"))
        files[str(path.relative_to(source))] = comments
    destination.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".") as scratch:
        for name, text in files.items():
            write_text(Path(scratch, "new", name), text)
        if destination.exists():
            destination.rename(Path(scratch, "old"))
        Path(scratch, "new").rename(destination)


def _portable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _portable(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_portable, value))
    return _FOLDERS.sub("", value) if isinstance(value, str) else value


def rebuild(results: Path) -> None:
    plots: dict[str, bytes] = {}
    blocks = [INTRODUCTION, *(block for group in GROUPS for block in _group(results, group, plots))]
    shutil.rmtree(results / "plots", ignore_errors=True)
    for name, png in plots.items():
        (results / "plots").mkdir(exist_ok=True)
        small = Image.open(io.BytesIO(png)).convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
        small.save(results / name, optimize=True)
    write_text(results / "README.md", "\n\n".join(blocks) + "\n")


def _group(results: Path, group: str, plots: dict[str, bytes]) -> Iterator[str]:
    heading, caveat, mark = GROUPS[group]
    runs = [Run(path.parent) for path in sorted(results.glob(f"{group}/*/run.json"))]
    if not runs:
        return
    yield f"## {heading}"
    own = [run for run in runs if run.manifest.settings.source == "sleuth"]
    for run in own:
        settings = run.manifest.settings
        labelled = replace(settings, learner=f"{settings.learner} ({mark})")
        run.manifest = replace(run.manifest, settings=labelled)
    yield from [caveat] * bool(own)
    report = Report(runs)
    for section in sections(report, ["summary", "metrics", "statuses", "runs"], None, False):
        yield " ".join([f"**{section.title}.**", *map(markdown_text, section.notes)])
        yield from map(markdown_table, section.tables[:-1])
        of = section.task_set
        for name, figure in figures(report, of, None).items() if of and of.number == 1 else ():
            if name in PLOTS:
                plots[path := f"plots/{group}-{name}.png"] = image(figure)
                yield f"![{PLOTS[name]}]({path})"
        yield markdown_table(section.tables[-1])
    if group == "published":
        paper = paper_section()
        yield from [f"## {paper.title}", *map(markdown_text, paper.notes)]
        yield from map(markdown_table, paper.tables)


if __name__ == "__main__":
    try:
        match sys.argv[1:]:
            case []:
                rebuild(RESULTS)
            case ["keep", run, destination]:
                keep(Path(run), Path(destination))
            case _:
                raise InputError(__doc__)
    except (InputError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
