"""Commands on reports: report and verify."""

import sys
from typing import Any

import click

from iggp.cli import options

_data = click.option("--data", metavar="DATA", help="The dataset, if it has moved since the run.")
_tasks = click.option(
    "--tasks", multiple=True, metavar="GLOB", help="Only these, such as '*/next'."
)


@click.command("report")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True)
@click.option(
    "--format",
    type=click.Choice(["table", "markdown", "csv", "latex", "html"]),
    help="[default: by the ending of --out, or else table]",
)
@click.option("--out", metavar="FILE", help="Write the report here instead of printing it.")
@click.option(
    "--table",
    "tables",
    multiple=True,
    metavar="NAME",
    help="summary (the default), metrics, statuses, games, paired, disagreements, tasks or runs.",
)
@click.option("--compare", nargs=2, metavar="A B", help="Test one learner against another.")
@click.option("--paper", is_flag=True, help="Add the paper's figures as a reference.")
@_tasks
@click.option("--common", is_flag=True, help="Only the tasks that every run has scored.")
@click.option("--plots", metavar="DIR", help="Also write the plots to this folder.")
@click.option("--plot-format", type=click.Choice(["png", "pdf", "svg"]), default="png")
@_data
def report_runs(
    runs: tuple[str, ...],
    format: str | None,
    out: str | None,
    tasks: tuple[str, ...],
    common: bool,
    plots: str | None,
    plot_format: str,
    **shown: Any,
) -> None:
    """Tables, plots or a page from any number of runs."""
    from pathlib import Path

    from iggp.files import write_text
    from iggp.report.frames import Report
    from iggp.report.render import render_report

    endings = {".md": "markdown", ".csv": "csv", ".tex": "latex", ".html": "html"}
    format = format or endings.get(Path(out or "").suffix.lower(), "table")
    report = Report(runs, tasks=tasks, common=common)
    text = render_report(report, format, **shown)
    if plots:
        from iggp.report.plots import write_plots

        for path in write_plots(report, plots, plot_format, compare=shown["compare"]):
            click.echo(f"wrote {path}", err=True)
    if out:
        write_text(out, text)
    else:
        click.echo(text, nl=False)


@click.command("verify")
@click.argument("run")
@_data
@_tasks
@click.option("--traces", default=2000, help="Fresh random playouts of each game.")
@options.max_steps
@click.option("--max-examples", default=20_000, help="Most examples to try a hypothesis on.")
@click.option("--policy", metavar="NAME", default="explore", help="As for `generate`.")
@options.seed
@click.option("--jobs", type=int, metavar="N", help="Games at once.  [default: one a core]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def verify_run(run: str, as_json: bool, **settings: Any) -> None:
    """Try a run's perfect hypotheses on fresh play. Exits with 1 on a counterexample."""
    import json
    from dataclasses import asdict

    from iggp.report.verify import verify

    found = verify(run, progress=True, **settings)
    totals = {"surviving": found.surviving, "recovered": found.recovered}
    click.echo(json.dumps(totals | asdict(found)) if as_json else str(found))
    sys.exit(1 if found.broken or any(game.difference for game in found.games) else 0)
