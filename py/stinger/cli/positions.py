"""The commands that deal, list, play and solve positions."""

import json
import re
import sys
import time

import click

from stinger.cli.options import (
    budget_option,
    file_argument,
    game_option,
    is_terminal,
    moves_argument,
    with_progress,
)
from stinger.cli.serve import PORT
from stinger.engine import shuffle
from stinger.engine.errors import StingerError, quoted
from stinger.engine.links import link_to
from stinger.engine.moves import legal_moves, replay
from stinger.engine.notation import read_moves, read_position, read_positions
from stinger.engine.rules import GAMES
from stinger.solver import solve as solve_position

LOCAL_SITE = f"http://127.0.0.1:{PORT}/"


# Unknown options are let through so that "-5" is refused as a deal number, not as an option.
@click.command(
    epilog=f"Games: {', '.join(GAMES)}.", context_settings={"ignore_unknown_options": True}
)
@click.argument("game")
@click.argument("number")
def deal(game: str, number: str) -> None:
    """Print the starting position of a numbered deal.

    NUMBER gives the same cards as in PySolFC: up to 20 digits, or ms1 to ms8589934591. In FreeCell,
    a number up to 8589934591 is Microsoft's deal, with or without ms.

    \b
    Example:
      stinger deal scorpion-head 1
    """
    click.echo(shuffle.deal(game, number))


@click.command()
@file_argument
@game_option
def moves(text: str, game: str | None) -> None:
    """List the legal moves of each position in FILE, one line for each.

    FILE is position text, as `stinger deal` prints it, or - for standard input.

    \b
    Example:
      stinger deal wasp 617 | stinger moves -
    """
    for position in read_positions(text, game):
        click.echo(" ".join(sorted(map(str, legal_moves(position)))))


@click.command()
@file_argument
@moves_argument
@game_option
def play(text: str, line: tuple[str, ...], game: str | None) -> None:
    """Print the position in FILE after some moves.

    \b
    FILE may be - for standard input. A move is one of:
      7H3   the 7 of hearts, with all that is on it, to pile 3
      7Ha   to cell a, b, c or d
      AHf   to its foundation
      7H4-10  in Spider, the 7 of hearts in pile 4 to pile 10
      deal  deal the reserve, or a row in Spider
      draw  draw from the stock, or turn the waste over
      38    in FreeCell, from pile 3 to pile 8; also 3a, a5, and 5h for home

    \b
    Example:
      stinger deal scorpion-head 1 | stinger play - 8C1 6D5
    """
    start = read_position(text, game)
    click.echo(replay(start, read_moves(" ".join(line), start))[-1])


def _site_address(typed: str) -> str:
    """The address that a link follows, from one as it is copied from a browser."""
    address = re.split("[?#]", typed.strip())[0]
    if not (re.fullmatch(r"(?i)https?://[^/\s]+\S*", address) and address.isprintable()):
        raise StingerError(f"{quoted(typed)} is not a site's address. Start it with https://.")
    return address if address.endswith(("/", ".html")) else f"{address}/"


@click.command()
@file_argument
@game_option
@budget_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each position.")
@click.option("--link", "with_link", is_flag=True, help="Print links even into a pipe or a file.")
@click.option(
    "--site",
    metavar="URL",
    help=f"Print links to this site, not to that of `stinger serve`, {LOCAL_SITE}",
)
def solve(
    text: str, game: str | None, budget: int, site: str | None, *, as_json: bool, with_link: bool
) -> None:
    """Say whether each position in FILE can be won, and how.

    The verdict is winnable (followed by a line that wins), unwinnable (proved) or unknown (the
    budget ran out). The solver sees face-down cards. FILE may be - for standard input.

    On a terminal, a line that wins is followed by a link that replays it in the browser.

    \b
    Example:
      stinger deal chinese 617 | stinger solve -
    """
    address = LOCAL_SITE if site is None else _site_address(site)
    # Scripts rely on one line for each position, so they get a link only by asking.
    with_link = with_link or site is not None or is_terminal(sys.stdout)
    for position in with_progress(read_positions(text, game), "Solving"):
        began = time.perf_counter()
        solution = solve_position(position, budget)
        line = [str(move) for move in solution.line]
        link = address + link_to(position.rules.id, position=str(position), moves=solution.line)
        answer = {
            "verdict": solution.verdict,
            "line": line,
            "positions": solution.positions,
            "seconds": round(time.perf_counter() - began, 4),
            "link": link if line else None,
        }
        click.echo(json.dumps(answer) if as_json else " ".join([solution.verdict, *line]))
        if line and with_link and not as_json:
            click.echo(link)
