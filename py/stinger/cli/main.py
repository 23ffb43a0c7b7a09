"""The `stinger` command: its subcommands, and one plain line for whatever is refused."""

import sys
from typing import NoReturn

import click

from stinger import __version__
from stinger.cli import coaching, deals, positions
from stinger.cli.serve import serve
from stinger.cli.site import site
from stinger.cli.survey import INTERRUPTED, OUT_OF_MEMORY, survey
from stinger.engine.errors import StingerError
from stinger.engine.misreadings import GameNotNamed

BAD_INPUT = 2


@click.group(
    commands=[
        serve,
        site,
        positions.deal,
        positions.moves,
        positions.play,
        positions.solve,
        coaching.advise,
        coaching.review,
        coaching.puzzles,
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
    """Solitaire, from Scorpion to Klondike: play it in a browser, or study it here.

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
    except StingerError as error:
        _refuse(f"{error} Or give --game." if isinstance(error.fact, GameNotNamed) else str(error))
    except OSError as error:
        _refuse(str(error))
    except click.Abort:
        sys.exit(INTERRUPTED)
    except MemoryError:
        pass  # Leaving this block frees what the search holds, which makes room for the message.
    _refuse(OUT_OF_MEMORY)
