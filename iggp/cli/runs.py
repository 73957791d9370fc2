"""Commands on runs."""

import json
from collections import Counter
from typing import Any

import click

from iggp.errors import InputError

_data = click.option("--data", required=True, metavar="DATA", help="The dataset's folder.")
_memory = click.option("--memory", default=4.0, metavar="GB", help="Memory limit for a task.")


@click.command("eval")
@click.argument("learner", required=False)
@_data
@click.option("--out", required=True, metavar="RUN", help="The run's folder.")
@click.option("--tasks", multiple=True, metavar="GLOB", help="Only these, such as 'tic*/next'.")
@click.option("--timeout", type=float, metavar="S", help="Seconds to learn a task.  [default: 60]")
@click.option("--timeout-per-predicate", type=float, metavar="S", help="Or for each predicate.")
@_memory
@click.option("--jobs", type=int, metavar="N", help="Tasks at once.  [default: one a core]")
@click.option("--split", type=click.Choice(["test", "validate"]), default="test", help="To score.")
@click.option("--set", "pairs", multiple=True, metavar="KEY=VALUE", help="A learner's option.")
@click.option("--seed", default=0, help="For the learner and --train-size.")
@click.option("--train-size", type=int, metavar="N", help="Learn from this many examples.")
@click.option("--scoring-timeout", default=300.0, metavar="S", help="Seconds to score a task.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option("--command", metavar="TEXT", help="A learner as 'PROGRAM {task} {hypothesis}'.")
@click.option("--format", metavar="F", help="For --command: dat (default) or a system's name.")
@click.option("--name", metavar="TEXT", help="The learner's label in results.")
def evaluate(learner: str | None, pairs: tuple[str, ...], **arguments: Any) -> None:
    """Run a learner on a dataset and score it.

    LEARNER is a name from `iggp systems` (by default sleuth), truth, module:Class or
    file.py:Class. The same command resumes an interrupted run.
    """
    from iggp.harness import evaluate

    options = {}
    for pair in pairs:
        key, equals, options[key] = pair.partition("=")
        if not equals:
            raise InputError(f"--set takes KEY=VALUE, not {pair!r}")
    try:
        run = evaluate.evaluate(learner, options=options, progress=True, **arguments)
    except KeyboardInterrupt:
        click.echo("iggp: interrupted; the same command resumes the run", err=True)
        raise SystemExit(130) from None
    results = run.results
    accuracy = 100 * sum(result.balanced_accuracy for result in results) / len(results)
    solved = sum(result.perfect for result in results)
    statuses = Counter(result.status for result in results).most_common()
    click.echo(
        f"{run.manifest.settings.learner}: balanced accuracy {accuracy:.1f}%, perfectly solved"
        f" {solved} of {len(results)} ({100 * solved / len(results):.1f}%);"
        f" {', '.join(f'{count} {status}' for status, count in statuses)}"
    )
    failed = [result for result in results if result.status in ("crash", "unreadable")]
    for result in failed[:3]:
        click.echo(f"{result.name}: {result.status}: {result.message}", err=True)
    if failed and (run.folder / "logs").is_dir():
        click.echo(f"what the learner printed is in {run.folder / 'logs'}", err=True)


@click.command()
@click.argument("hypothesis")
@_data
@click.option("--task", required=True, metavar="GAME/TARGET", help="The task to score it on.")
@click.option("--split", type=click.Choice(["test", "validate", "train"]), default="test")
@click.option("--timeout", default=300.0, metavar="S", help="Seconds to score it.")
@_memory
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def score(as_json: bool, **arguments: Any) -> None:
    """Score one hypothesis: a file of ASP (.lp) or Prolog (.pl)."""
    from iggp.harness import evaluate
    from iggp.logic.terms import text

    got = evaluate.score(**arguments)
    if as_json:
        counts = {key: value for key, value in vars(got).items() if key != "mistakes"}
        figures = {"balanced_accuracy": got.balanced_accuracy, "perfect": got.perfect}
        click.echo(json.dumps(counts | figures))
        return
    verdict = "perfectly solved" if got.perfect else "not perfect"
    click.echo(f"balanced accuracy {100 * got.balanced_accuracy:.2f}%, {verdict}")
    click.echo(f"positives right   {got.tp} of {got.p}")
    click.echo(f"negatives right   {got.tn} of {got.n}")
    click.echo(f"examples right    {got.exact_examples} of {got.examples}")
    if got.aborted_queries:
        click.echo(f"queries aborted   {got.aborted_queries} (counted as false)")
    for mistake in got.mistakes[:3]:
        how = "misses" if mistake.holds else "wrongly derives"
        click.echo(f"in example {mistake.example} it {how} {text(mistake.atom)}")
