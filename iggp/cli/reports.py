"""Commands on reports: report and verify."""

from typing import Any

import click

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
def report_runs(
    runs: tuple[str, ...],
    format: str | None,
    out: str | None,
    tasks: tuple[str, ...],
    common: bool,
    **options: Any,
) -> None:
    """Tables, plots or a page from any number of runs."""
    from pathlib import Path

    from iggp.files import write_text
    from iggp.report.frames import Report
    from iggp.report.render import render_report

    endings = {".md": "markdown", ".csv": "csv", ".tex": "latex", ".html": "html"}
    format = format or endings.get(Path(out or "").suffix.lower(), "table")
    text = render_report(Report(runs, tasks=tasks, common=common), format, **options)
    if out:
        write_text(out, text)
    else:
        click.echo(text, nl=False)
