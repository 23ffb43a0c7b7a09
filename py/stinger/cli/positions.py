"""The commands that deal, list, play and solve positions."""

import json
import sys
import time
from typing import TextIO

import click
from rich.console import Console
from rich.progress import track

from stinger.cli.options import budget_option
from stinger.engine import shuffle
from stinger.engine.errors import StingerError
from stinger.engine.moves import legal_moves, replay
from stinger.engine.notation import read_moves, read_position, read_positions
from stinger.engine.rules import GAMES
from stinger.solver import solve as solve_position

MAX_FILE_LENGTH = 20_000_000

_file = click.argument("file", type=click.File(encoding="utf-8-sig"))


def _text_of(file: TextIO) -> str:
    try:
        text = file.read(MAX_FILE_LENGTH + 1)
    except UnicodeDecodeError:
        raise StingerError(f"{file.name} is not UTF-8 text. Save it as UTF-8.") from None
    if len(text) > MAX_FILE_LENGTH:
        raise StingerError(f"{file.name} is too long: the limit is {MAX_FILE_LENGTH:,} characters.")
    return text


# Unknown options are let through so that "-5" is refused as a deal number, not as an option.
@click.command(
    epilog=f"Games: {', '.join(GAMES)}.", context_settings={"ignore_unknown_options": True}
)
@click.argument("game")
@click.argument("number")
def deal(game: str, number: str) -> None:
    """Print the starting position of a numbered deal.

    NUMBER gives the same cards as in PySolFC: up to 20 digits, or ms1 to ms8589934591.

    \b
    Example:
      stinger deal scorpion-head 1
    """
    click.echo(shuffle.deal(game, number))


@click.command()
@_file
def moves(file: TextIO) -> None:
    """List the legal moves of each position in FILE, one line for each.

    FILE is position text, as `stinger deal` prints it, or - for standard input.

    \b
    Example:
      stinger deal wasp 617 | stinger moves -
    """
    for position in read_positions(_text_of(file)):
        click.echo(" ".join(sorted(map(str, legal_moves(position)))))


@click.command()
@_file
@click.argument("line", nargs=-1, metavar="MOVE...")
def play(file: TextIO, line: tuple[str, ...]) -> None:
    """Print the position in FILE after some moves.

    \b
    FILE may be - for standard input. A move is one of:
      7H3   the 7 of hearts, with all that is on it, to pile 3
      7Ha   to cell a, b, c or d
      AHf   to its foundation
      deal  deal the reserve

    \b
    Example:
      stinger deal scorpion-head 1 | stinger play - 8C1 6D5
    """
    click.echo(replay(read_position(_text_of(file)), read_moves(" ".join(line)))[-1])


@click.command()
@_file
@budget_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each position.")
def solve(file: TextIO, budget: int, *, as_json: bool) -> None:
    """Say whether each position in FILE can be won, and how.

    The verdict is winnable (followed by a line that wins), unwinnable (proved) or unknown (the
    budget ran out). The solver sees face-down cards. FILE may be - for standard input.

    \b
    Example:
      stinger deal chinese 617 | stinger solve -
    """
    positions = read_positions(_text_of(file))
    console = Console(stderr=True)
    # Answers that appear on the terminal show their own progress.
    quiet = not sys.stderr.isatty() or sys.stdout.isatty()
    for position in track(positions, "Solving", console=console, transient=True, disable=quiet):
        began = time.perf_counter()
        solution = solve_position(position, budget)
        line = [str(move) for move in solution.line]
        answer = {
            "verdict": solution.verdict,
            "line": line,
            "positions": solution.positions,
            "seconds": round(time.perf_counter() - began, 4),
        }
        click.echo(json.dumps(answer) if as_json else " ".join([solution.verdict, *line]))
