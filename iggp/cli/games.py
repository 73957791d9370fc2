"""Commands on games: games, check, play and replay."""

import json
import sys

import click

from iggp.cli import options
from iggp.errors import InputError


@click.command("games")
def list_games() -> None:
    """List the bundled games."""
    from tabulate import tabulate

    from iggp.gdl.catalogue import games

    rows = [(g.name, g.family, g.roles, g.rules, " ".join(g.features)) for g in games()]
    click.echo(tabulate(rows, ("game", "family", "roles", "rules", "features")))


@click.command("check")
@click.argument("games", metavar="GAME...", nargs=-1, required=True)
@options.max_steps
@options.seed
@click.option("--strict", is_flag=True, help="Exit with 1 if there is a warning.")
def check_games(games: tuple[str, ...], max_steps: int, seed: int, strict: bool) -> None:
    """Is it valid, playable GDL? GAME is a bundled name or a path."""
    from iggp.simulate.check import check

    code = 0
    for game in games:
        try:
            result = check(game, max_steps=max_steps, seed=seed)
        except InputError as error:
            click.echo(f"iggp: {error}", err=True)
            code = 2
            continue
        for warning in result.warnings:
            line = f":{warning.line}" if warning.line else ""
            click.echo(f"{result.game.path}{line}: warning: {warning.message}")
            if warning.state is not None:
                click.echo(f"  state: {' '.join(warning.state) or '(empty)'}")
        count = len(result.warnings)
        click.echo(
            f"{result.game.name}: valid, {count or 'no'} warning{'s' * (count != 1)} "
            f"({result.traces:,} traces, {result.states:,} states)"
        )
        code = max(code, strict and count > 0)
    sys.exit(int(code))


@click.command("play")
@click.argument("game")
@click.option("--traces", default=1, help="How many playouts.")
@options.max_steps
@options.seed
@click.option("--out", metavar="FILE", help="Write the traces here instead of printing them.")
@click.option("--json", "as_json", is_flag=True, help="Print counts and times instead.")
@click.option("--show", is_flag=True, help="Draw each state instead.")
@options.engine
def play_game(
    game: str,
    traces: int,
    max_steps: int,
    seed: int,
    out: str | None,
    as_json: bool,
    show: bool,
    engine: str,
) -> None:
    """Play a game at random and print the traces."""
    from dataclasses import asdict

    from iggp.simulate.play import play

    if as_json and show:
        raise InputError("--json and --show both print to stdout; choose one")
    played = play(
        game,
        traces=traces,
        max_steps=max_steps,
        seed=seed,
        out=out or (None if as_json or show else sys.stdout),
        show=sys.stdout if show else None,
        engine=engine,
    )
    if as_json:
        click.echo(json.dumps(asdict(played)))
    elif out:
        click.echo(f"wrote {played.traces:,} traces, {played.states:,} states, to {out}", err=True)


@click.command("replay")
@click.argument("game")
@click.argument("traces")
@options.engine
def replay_traces(game: str, traces: str, engine: str) -> None:
    """Recompute recorded traces. Exits with 1 on any difference."""
    from iggp.simulate.replay import replay

    result = replay(game, traces, engine=engine)
    for difference in result.differences:
        click.echo(difference)
    count, wrong = len(result.traces), len(result.differences)
    click.echo(f"{count - wrong} of {count} traces agree with the rules")
    sys.exit(1 if wrong else 0)
