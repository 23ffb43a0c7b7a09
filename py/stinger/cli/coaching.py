"""The commands that give a fair player's advice, and review a game."""

import json
from dataclasses import asdict

import click

import stinger
from stinger.cli.options import file_argument, game_option, moves_argument, with_progress
from stinger.coach.review import Review, look_over
from stinger.engine.moves import replay
from stinger.engine.notation import read_moves, read_partly_seen, read_position
from stinger.words.review import tell_review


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


@click.command()
@file_argument
@moves_argument
@game_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def review(text: str, line: tuple[str, ...], game: str | None, *, as_json: bool) -> None:
    """Review the game that some moves play from the position in FILE.

    Says which move lost it, if one did, and whether that was a mistake or bad luck, and gives the
    key moments with a better move for each mistake. FILE may be - for standard input.

    \b
    Example:
      stinger deal scorpion 117905 | stinger review - 9C7
    """
    start, moves = read_position(text, game), read_moves(" ".join(line))
    if as_json:
        click.echo(json.dumps(_as_json(stinger.review(start, *moves))))
        return
    replay(start, moves)  # Refuses an illegal move, by its number.
    told = tell_review(look_over(start, moves), start)
    paragraphs = (click.wrap_text(" ".join(map(str, sentences))) for sentences in told)
    # As UTF-8, since a pipe on Windows would otherwise have no way to write ♥.
    click.echo("\n\n".join(paragraphs).encode())


def _as_json(found: Review) -> dict[str, object]:
    moments = [
        {**asdict(moment), "move": str(moment.move), "better": list(map(str, moment.better))}
        for moment in found.moments
    ]
    return {**asdict(found), "moments": moments}
