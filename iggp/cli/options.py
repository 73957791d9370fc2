"""Options that several commands share."""

import click

max_steps = click.option("--max-steps", default=100, help="Most states in a trace.")
seed = click.option("--seed", default=0, help="The same seed gives the same result.")
engine = click.option(
    "--engine",
    type=click.Choice(["auto", "ground", "batch", "reference"]),
    default="auto",
    help="All give the same answers.",
)
