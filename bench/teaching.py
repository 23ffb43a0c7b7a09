"""The figures in docs/teaching.md on principles, and on how much the coach explains."""

import json
from collections import Counter
from random import Random
from statistics import fmean

import click

from bench.tables import print_heading, print_row
from stinger.builder.help_pages import STRENGTH
from stinger.builder.teaching.simple_player import SimplePlayer
from stinger.coach.explaining import passed_over, point_of
from stinger.coach.families import coaching_of
from stinger.coach.hints import Guide
from stinger.coach.knowledge import Knowledge
from stinger.coach.principles.catalogue import taught
from stinger.coach.reasons import fetched
from stinger.coach.review.reviewer import Reviewer
from stinger.coach.spot import Spot
from stinger.coach.standstill import leads_nowhere
from stinger.deal_lists import graded_deals
from stinger.engine.moves import HOME, legal_moves
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.fair.casual import CasualPlayer
from stinger.solver import DEFAULT_BUDGET
from stinger.solver.effort import finish

FIRST_DEAL = 91_001
LEADING = ("scorpion-head", "chinese", "klondike", "klondike-3", "spider-2", "freecell")
_games = click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@_games
@click.option("--deals", default=1_000)
def principles(games: tuple[str, ...], deals: int) -> None:
    """How often the simple player wins shuffled deals, without them and with them."""
    print_heading("game", "without", "with", "a third of the way from casual to fair")
    strength = json.loads(STRENGTH.read_bytes())
    for game in games or LEADING:
        starts = [deal(game, FIRST_DEAL + n) for n in range(deals)]
        players = SimplePlayer({}), SimplePlayer({one.id: one.weight for one in taught(game)})
        wins = (
            fmean(x.progress(one, Random(n)) == 1 for n, one in enumerate(starts)) for x in players
        )
        row = strength.get(game)
        target = f"{(2 * row['casual'] + row['won'] / row['deals']) / 3:.1%}" if row else ""
        print_row([GAMES[game].name, *(f"{one:.1%}" for one in wins), target])


def _hinted(game: str, number: str) -> Counter[str]:
    """Of the card moves on the way to a win, but for the safe ones and the forced."""
    guide, spots, counts = Guide(Knowledge()), [Spot(deal(game, number))], Counter[str]()
    while not (spot := spots[-1]).position.won:
        hint = finish(guide.winning_hint([one.position for one in spots], (), DEFAULT_BUDGET))
        if hint is None:
            raise click.ClickException(f"No hint in {game} {number}.")
        move, plan = hint.move, hint.plan
        is_safe = move.card in coaching_of(spot.position.rules).spent_cards(spot.position)
        is_forced = len({one.card for one in legal_moves(spot.position) if one.card}) == 1
        if move.card and not ((is_safe and move.to == HOME) or is_forced):
            has_aim = bool(hint.aim or plan[1:] or fetched(spot.position, plan))
            has_reason = bool(point_of(spot, plan) or finish(passed_over(spot, plan)))
            counts.update(moves=1, reason=has_reason, either=has_reason or has_aim)
        spots.append(spot.after(move))
    return counts


def _reviewed(game: str, number: str) -> Counter[str]:
    start = deal(game, number)
    won, line = CasualPlayer(start.rules, undos=0).attempt(start, number)
    findings, counts = finish(Reviewer(start, line).work()), Counter[str]()
    for moment in findings.clear_errors:
        counts.update(mistakes=1, named=bool(moment.breach and moment.breach.is_taught))
    turn, spots = findings.turns[line], Spot(start).along(line)
    if not won and turn.lost <= len(line):
        spot = spots[(turn.lost + len(line)) // 2]
        why = coaching_of(start.rules).why_lost(spot.position, stock_seen=spot.stock_seen)
        stuck = leads_nowhere(spot.position, stock_seen=spot.stock_seen)
        counts.update(lost=1, explained=bool(turn.certain or finish(why) or finish(stuck)))
    return counts


@main.command()
@_games
@click.option("--deals", default=20, help="Casual games to review. A quarter as many are hinted.")
def explaining(games: tuple[str, ...], deals: int) -> None:
    print_heading(
        "game", "hints with a reason", "or an aim", "mistakes with a principle", "Why? names a card"
    )
    for game in games or LEADING:
        numbers = graded_deals(game, "medium")[-deals:]
        counts = sum((_hinted(game, one) for one in numbers[: deals // 4]), Counter[str]())
        counts += sum((_reviewed(game, one) for one in numbers), Counter[str]())
        shares = (
            ("reason", "moves"),
            ("either", "moves"),
            ("named", "mistakes"),
            ("explained", "lost"),
        )
        print_row([GAMES[game].name, *(f"{counts[x]} of {counts[y]}" for x, y in shares)])


if __name__ == "__main__":
    main()
