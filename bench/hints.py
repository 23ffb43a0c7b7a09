"""What hints rest on, and how long they take: python -m bench.hints [--deals N] [GAME...]

Each listed deal is played to the win by hints alone. The times are of hints that begin a plan
while cards are still unseen: the rest of a plan costs nothing, and the end of a game very little.
"""

import time
from collections import Counter
from statistics import median, quantiles

import click

from bench.tables import print_heading, print_row
from stinger.coach.hints import Footing, Guide
from stinger.coach.knowledge import Knowledge
from stinger.deal_lists import GRADES, graded_deals
from stinger.engine.moves import replay
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.fair.seen import seen_in_game
from stinger.solver import DEFAULT_BUDGET
from stinger.solver.effort import finish


def play_by_hints(game: str, number: str) -> tuple[Counter[Footing], list[float]]:
    """How many hints had each footing, and the milliseconds of each first hint."""
    guide, history = Guide(Knowledge()), [deal(game, number)]
    footings, times = Counter[Footing](), []
    while not history[-1].won:
        began = time.process_time()
        hint = finish(guide.winning_hint(history, (), DEFAULT_BUDGET))
        if seen_in_game(history).unseen > 1:
            times.append(1000 * (time.process_time() - began))
        if hint is None:
            raise click.ClickException(f"No hint in {game} {number}, after {len(history)} moves.")
        footings[hint.footing] += len(hint.plan)
        history += replay(history[-1], hint.plan)[1:]
    return footings, times


def row(game: str, deals: int, skip: int) -> list[str]:
    numbers = [n for grade in GRADES for n in graded_deals(game, grade)[skip : skip + deals]]
    played = [play_by_hints(game, number) for number in numbers]
    total = sum((footings for footings, _ in played), Counter[Footing]())
    times = [one for _, times in played for one in times]
    return [
        GAMES[game].name,
        str(len(played)),
        f"{total.total():,}",
        f"{total[Footing.CHOSEN_BY_PEEK] / total.total():.1%}",
        f"{total[Footing.FOUND_BY_PEEK] / total.total():.1%}",
        f"{median(times):.0f}, {quantiles(times, n=10)[-1]:.0f}",
    ]


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--deals", default=10, help="From each grade.")
@click.option("--skip", default=0, help="Of each grade's list, before those.")
def main(games: tuple[str, ...], deals: int, skip: int) -> None:
    print_heading(
        "game", "deals", "hints", "chosen by a peek", "found by a peek", "ms: median, p90"
    )
    for game in games or GAMES:
        print_row(row(game, deals, skip))


if __name__ == "__main__":
    main()
