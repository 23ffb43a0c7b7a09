"""The `stinger` command: its subcommands, and one plain line for whatever is refused."""

import sys
from typing import NoReturn

import click

from stinger import __version__
from stinger.cli import deals, positions
from stinger.cli.serve import serve
from stinger.cli.site import site
from stinger.cli.survey import survey
from stinger.engine.errors import StingerError

BAD_INPUT, INTERRUPTED = 2, 130


@click.group(
    commands=[
        serve,
        site,
        positions.deal,
        positions.moves,
        positions.play,
        positions.solve,
        survey,
        deals.daily,
        deals.make_deals,
        deals.prove_deals,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
    invoke_without_command=True,
)
@click.version_option(__version__, prog_name="stinger")
@click.pass_context
def stinger(context: click.Context) -> None:
    """Solitaire of the Scorpion family: play it in a browser, or study it here.

    Start with `stinger serve`. `stinger COMMAND --help` explains each command.
    """
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def _refuse(message: str) -> NoReturn:
    click.echo(f"stinger: {' '.join(message.split())}", err=True)
    sys.exit(BAD_INPUT)


def main() -> NoReturn:
    try:
        sys.exit(stinger.main(prog_name="stinger", standalone_mode=False))
    except click.ClickException as error:
        _refuse(error.format_message())
    except (StingerError, OSError) as error:
        _refuse(str(error))
    except click.Abort:
        sys.exit(INTERRUPTED)
