"""Commands for outside systems."""

import click


@click.group(invoke_without_command=True)
@click.pass_context
def systems(context: click.Context) -> None:
    """List the learners, their versions, and what is missing."""
    if context.invoked_subcommand:
        return
    from iggp.learners.outside import catalogue

    found = catalogue.systems()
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
    "--format", type=click.Choice(["dat", "aleph", "metagol", "ilasp", "popper"]), required=True
)
@click.option("--out", metavar="DIR", required=True, help="The folder to write to.")
@click.option("--tasks", metavar="GLOB", multiple=True, help="Only these tasks.")
@click.option("--seed", default=0, help="For sampling negatives.")
@click.option(
    "--negatives",
    type=click.IntRange(1),
    default=20_000,
    help="The most negatives for one predicate; dat has them all.",
)
def export(
    data: str, format: str, out: str, tasks: tuple[str, ...], seed: int, negatives: int
) -> None:
    """Write tasks in the published format or a system's own."""
    from iggp.learners import formats

    names = formats.export(
        data, format, out, tasks=tasks, seed=seed, negatives=negatives, progress=True
    )
    click.echo(f"exported {len(names)} task{'s' * (len(names) != 1)} to {out}", err=True)
