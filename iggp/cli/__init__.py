"""The `iggp` command: thin commands over the Python API.

Command modules import the API inside their functions, so that `--help` answers at once.
"""

import os
import sys

import click

from iggp import __version__
from iggp.cli import datasets, games, reports, runs, systems
from iggp.errors import InputError


@click.group(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__, prog_name="iggp")
def cli() -> None:
    """Inductive general game playing: games in, tasks out, learners scored."""


for module in (games, datasets, systems, runs, reports):
    for command in vars(module).values():
        if isinstance(command, click.Command):
            cli.add_command(command)


def main() -> None:
    # All work here is single-threaded, and starting a BLAS thread pool costs time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        cli(prog_name="iggp")
    except (InputError, OSError) as error:
        click.echo(f"iggp: {error}", err=True)
        sys.exit(2)
