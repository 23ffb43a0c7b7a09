"""What hints rest on: python -m bench.hints [--deals N] [GAME...]

Each listed deal is played to the win by hints alone.
"""

from collections import Counter
from statistics import median

import click

from bench.tables import print_heading, print_row
from stinger.coach.hints import Footing, Guide
from stinger.coach.knowledge import Knowledge
from stinger.deal_lists import GRADES, graded_deals
from stinger.engine.moves import replay
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.solver import DEFAULT_BUDGET
from stinger.solver.effort import finish


def play_by_hints(game: str, number: str) -> Counter[Footing]:
    """How many hints had each footing."""
    guide, history, footings = Guide(Knowledge()), [deal(game, number)], Counter[Footing]()
    while not history[-1].won:
        hint = finish(guide.winning_hint(history, (), DEFAULT_BUDGET))
        if hint is None:
            raise click.ClickException(f"No hint in {game} {number}, after {len(history)} moves.")
        footings[hint.footing] += len(hint.plan)
        history += replay(history[-1], hint.plan)[1:]
    return footings


def row(game: str, deals: int, skip: int) -> list[str]:
    numbers = [n for grade in GRADES for n in graded_deals(game, grade)[skip : skip + deals]]
    played = [play_by_hints(game, number) for number in numbers]
    total = sum(played, Counter[Footing]())
    return [
        GAMES[game].name,
        f"{median(one.total() for one in played):.0f}",
        f"{total[Footing.CHOSEN_BY_PEEK] / total.total():.1%}",
        f"{total[Footing.FOUND_BY_PEEK] / total.total():.1%}",
    ]


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--deals", default=10, help="From each grade.")
@click.option("--skip", default=0, help="Of each grade's list, before those.")
def main(games: tuple[str, ...], deals: int, skip: int) -> None:
    print_heading("game", "hints to a win", "chosen by a peek", "found by a peek")
    for game in games or GAMES:
        print_row(row(game, deals, skip))


if __name__ == "__main__":
    main()
