"""Commands for outside systems."""

import click


@click.group(invoke_without_command=True)
@click.pass_context
def systems(context: click.Context) -> None:
    """List the learners, their versions, and what is missing."""
    if context.invoked_subcommand:
        return
    from iggp.learners.outside import catalogue

    found = catalogue.list_systems()
    width = max(len(learner.name) for learner in found)
    for learner in found:
        state = f"missing  {learner.problem}" if learner.problem else f"ready    {learner.version}"
        click.echo(f"{learner.name:{width}}  {state}".rstrip())
        for label, value in ("path", learner.path), ("terms", learner.terms):
            if value:
                click.echo(f"{'':{width}}  {label + ':':9}{value}")


@systems.command("install")
@click.argument("name")
def _install(name: str) -> None:
    """Download aleph or metagol from its makers, and check its hash."""
    from iggp.learners.outside import catalogue

    click.echo(catalogue.install_system(name))
    source = catalogue.SYSTEMS[name.lower()].source
    click.echo(f"{source.name}'s terms: {source.terms}", err=True)


del _install  # every command of this module becomes a command of `iggp` itself


@click.command()
@click.argument("data")
@click.option(
    "--format",
    type=click.Choice(["dat", "aleph", "metagol", "ilasp", "popper", "gdl"]),
    required=True,
)
@click.option("--out", metavar="DIR", required=True, help="The folder to write to.")
@click.option("--tasks", metavar="GLOB", multiple=True, help="Only these tasks.")
@click.option("--run", metavar="RUN", help="For gdl: the run whose hypotheses become the rules.")
@click.option("--seed", default=0, help="For sampling negatives.")
@click.option(
    "--negatives",
    type=click.IntRange(1),
    default=20_000,
    help="The most negatives for one predicate; dat has them all.",
)
def export(
    data: str,
    format: str,
    out: str,
    tasks: tuple[str, ...],
    run: str | None,
    seed: int,
    negatives: int,
) -> None:
    """Write tasks in the published format or a system's own, or a run's rules as GDL games."""
    if (format == "gdl") != (run is not None):
        raise click.UsageError("--format gdl needs --run, and no other format takes it")
    if run is not None:
        from iggp.report.learned_game import export_gdl

        games = export_gdl(run, out, data=data, tasks=tasks)
        for game, why in games.skipped.items():
            click.echo(f"skipped {game}: {why}", err=True)
        count, unit = len(games.written), "game"
    else:
        from iggp.learners import formats

        names = formats.export(
            data, format, out, tasks=tasks, seed=seed, negatives=negatives, progress=True
        )
        count, unit = len(names), "task"
    click.echo(f"exported {count} {unit}{'s' * (count != 1)} to {out}", err=True)
