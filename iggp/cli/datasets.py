"""Commands on datasets: generate, import and show."""

import sys
from typing import Any

import click

from iggp.cli import options
from iggp.errors import InputError
from iggp.tasks.options import Options

_out = click.option("--out", metavar="DATA", required=True, help="The dataset's folder.")


@click.command("generate")
@click.argument("games", metavar="GAME...", nargs=-1)
@click.option("--all", "every_game", is_flag=True, help="Every bundled game.")
@_out
@click.option("--traces", default=Options.traces, help="Random playouts of each game.")
@options.max_steps
@options.seed
@click.option("--max-examples", default=Options.max_examples, help="Of a task, over all splits.")
@click.option(
    "--split-by",
    type=click.Choice(["state", "example"]),
    default=Options.split_by,
    help="`state` keeps all moves from one state in one split.",
)
@click.option(
    "--policy",
    metavar="NAME",
    default=Options.policy,
    help="`explore` adds traces that fire rare rules to those of `random`; or module:function.",
)
@click.option("--from-traces", metavar="FILE", help="Use these recorded matches instead.")
@click.option("--jobs", type=int, help="Games at once.  [default: the number of cores]")
def generate_tasks(games: tuple[str, ...], every_game: bool, out: str, **settings: Any) -> None:
    """Turn games into legal, next, goal and terminal tasks."""
    from glob import escape

    from iggp.gdl.game import bundled_games, find_game
    from iggp.tasks.audit import audit_tasks
    from iggp.tasks.generate import generate

    chosen = [*(bundled_games().values() if every_game else ()), *games]
    dataset = generate(chosen, out, progress=True, **settings)
    click.echo(f"{out}: {len(dataset.names)} tasks")
    named = [escape(find_game(game).stem) for game in games]
    for audit in audit_tasks(dataset, named) if named else ():
        if audit.empty_classes:
            click.echo(f"warning: {audit.task} has no {' or '.join(audit.empty_classes)}", err=True)


@click.command("import")
@click.argument("source", required=False)
@_out
def import_published(source: str | None, out: str) -> None:
    """Import the published dataset from a folder or archive, or else download it."""
    from iggp.tasks.published import import_dataset

    click.echo(f"{out}: {len(import_dataset(source, out, progress=True).names)} tasks")


@click.command("show")
@click.argument("data")
@click.argument("task", required=False)
@click.option("--split", type=click.Choice(["train", "validate", "test"]), default="train")
@click.option("--examples", type=click.IntRange(0), default=3, help="How many to print.")
@click.option("--atoms", type=click.IntRange(1), default=40, help="Most atoms printed in a list.")
@click.option("--checksums", "hashes", is_flag=True, help="Print each task's content hash instead.")
@click.option("--against", metavar="FILE", help="Compare with such hashes; 1 on a difference.")
@click.option("--traces", is_flag=True, help="Print the traces of the game named by TASK instead.")
def show_dataset(
    data: str, task: str | None, hashes: bool, against: str | None, traces: bool, **shown: Any
) -> None:
    """Statistics and audit of a dataset; BK, E+ and E- of a task (GAME/TARGET)."""
    from iggp.tasks.dataset import Dataset
    from iggp.tasks.show import checksums, compare_checksums, show

    if traces:
        from iggp.tasks.stored_traces import stored_traces

        if task is None:
            raise InputError("--traces needs the name of a game")
        sys.stdout.writelines(stored_traces(Dataset(data), task.split("/")[0]))
    elif against:
        same = compare_checksums(data, against)
        for name in (name for name in same if not same[name]):
            click.echo(f"{name} differs from its checksum")
        unlisted = len(Dataset(data).names) - len(same)
        click.echo(f"{sum(same.values())} tasks match {against}; {unlisted} are not in it")
        sys.exit(0 if all(same.values()) else 1)
    elif hashes:
        click.echo(checksums(data), nl=False)
    else:
        click.echo(show(data, task, **shown))
