"""The commands that give a fair player's advice, and review a game."""

import json

import click

import stinger
from stinger.cli.options import file_argument, game_option, with_progress
from stinger.engine.notation import read_partly_seen


def _percent(chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


@click.command()
@file_argument
@game_option
@click.option("--stock-seen", is_flag=True, help="The player has been through the stock already.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each position.")
def advise(text: str, game: str | None, *, stock_seen: bool, as_json: bool) -> None:
    """Give the chance of winning, and a plan, for each position in FILE, without peeking.

    The plan ends with the first move that shows an unseen card, or with the win. Face-down cards,
    the reserve and the stock play no part in it, and may be written as ??. FILE may be - for
    standard input.

    \b
    Example:
      stinger deal chinese 617 | stinger advise -
    """
    for one in with_progress(read_partly_seen(text, game), "Planning"):
        plan = stinger.advise(one.position, stock_seen=stock_seen and one.names_stock)
        line = [str(move) for move in plan.line]
        answer = {"line": line, "chance": plan.chance}
        click.echo(json.dumps(answer) if as_json else " ".join([_percent(plan.chance), *line]))
