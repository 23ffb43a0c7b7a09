"""The commands that give a fair player's advice, and review a game."""

import json
from dataclasses import asdict

import click

import stinger
from stinger.cli.options import file_argument, game_option, moves_argument, with_progress
from stinger.coach.comparing import compare
from stinger.coach.puzzles import shipped
from stinger.coach.review import Review, look_over
from stinger.coach.spot import Spot
from stinger.engine.links import puzzle_link
from stinger.engine.moves import as_written, play, replay
from stinger.engine.notation import read_line, read_moves, read_partly_seen, read_position
from stinger.engine.rules import find_game
from stinger.fair.player import Plan
from stinger.solver.effort import finish
from stinger.words.comparing import difference_in_one_sentence
from stinger.words.review import tell_review


def _percent(chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


@click.command()
@file_argument
@game_option
@click.option("--stock-seen", is_flag=True, help="The player has been through the stock already.")
@click.option("--move", help="Give the best plan that starts with this move, and how it compares.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each position.")
def advise(
    text: str, game: str | None, move: str | None, *, stock_seen: bool, as_json: bool
) -> None:
    """Give the chance of winning, and a plan, for each position in FILE, without peeking.

    The plan ends with the first move that shows an unseen card, or with the win. Face-down cards,
    the reserve and the stock play no part in it, and may be written as ??. FILE may be - for
    standard input.

    \b
    Example:
      stinger deal chinese 617 | stinger advise -
    """
    for one in with_progress(read_partly_seen(text, game), "Planning"):
        seen = stock_seen and one.names_stock and bool(one.position.rules.draws)
        if move is None:
            plan, beside = stinger.advise(one.position, stock_seen=seen), dict[str, str | None]()
        else:
            plan, beside = _with_move(Spot(one.position, seen), move)
        line = [str(move) for move in plan.line]
        if as_json:
            click.echo(json.dumps({"line": line, "chance": plan.chance, **beside}))
        else:
            words = [_percent(plan.chance), *line, *([f"# {beside['why']}"] if beside else [])]
            click.echo(" ".join(words).encode())


def _with_move(spot: Spot, written: str) -> tuple[Plan, dict[str, str | None]]:
    line = read_line([written], spot.position)
    play(spot.position, line[0])  # Refuses an illegal move.
    found = finish(compare(spot, (as_written(spot.position, line[0]),)))
    principle = found.breach.fault.principle if found.breach and found.breach.is_taught else None
    return found.own, {"principle": principle, "why": difference_in_one_sentence(found)}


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
    start = read_position(text, game)
    moves = read_moves(" ".join(line), start)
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
    coach = {"won": found.coach.won, "line": list(map(str, found.coach.line))}
    return {**asdict(found), "moments": moments, "coach": coach}


@click.command()
@click.argument("game")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each puzzle.")
def puzzles(game: str, *, as_json: bool) -> None:
    """List a game's puzzles: the id, rating and principle of each, and its link.

    With --json, also its position, its right line and the tempting one that is worse.
    """
    game_id = find_game(game).id
    for one in shipped(game_id):
        lines = {"line": one.line.split(), "tempting": one.tempting.split()}
        plain = f"{one.id} {one.rating:4} {one.principle:14} {puzzle_link(game_id, one.id)}"
        click.echo(json.dumps(asdict(one) | lines) if as_json else plain)
