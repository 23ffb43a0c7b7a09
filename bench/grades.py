"""Do the grades and weekdays hold on seeds that played no part in choosing the deals?

Run as `python -m bench.grades`. It fails unless, in every game, Easy is won at least three times as
often as Hard (1.5, in one-suit Spider) with Medium between, and each weekday is won less often
than the day before.
"""

from collections.abc import Sequence
from datetime import timedelta
from itertools import pairwise

import click

from bench.tables import print_heading, print_row
from stinger.builder.grades import WEEKDAY_WINS, casual_wins, weekday
from stinger.deal_lists import DAILIES, FIRST_DAILY, GRADES, daily_deal, graded_deals
from stinger.engine.rules import GAMES


def win_rate(game_id: str, numbers: Sequence[str], games: int, seed: str) -> float:
    wins = sum(casual_wins(game_id, number, games, f"fresh {seed}") for number in numbers)
    return wins / (games * len(numbers))


def dailies_on(name: str, game_id: str) -> list[str]:
    days = (FIRST_DAILY + timedelta(days) for days in range(DAILIES))
    return [*dict.fromkeys(daily_deal(game_id, day) for day in days if weekday(day) == name)]


def falls(rates: list[float]) -> bool:
    return all(easier > harder for easier, harder in pairwise(rates))


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--games", type=click.IntRange(min=1), default=2, help="Games for each deal.")
@click.option("--seed", default="1", help="Any text. Each gives other games.")
def main(names: tuple[str, ...], games: int, seed: str) -> None:
    faults, chosen = [], {name: GAMES[name] for name in names or GAMES}
    print_heading("game", *map(str.title, GRADES), "Easy ÷ Hard")
    for game_id, rules in chosen.items():
        rates = [win_rate(game_id, graded_deals(game_id, grade), games, seed) for grade in GRADES]
        easy, _, hard = rates
        ratio = f"{easy / hard:.1f}" if hard else "-"
        print_row([rules.name, *(f"{rate:.1%}" for rate in rates), ratio])
        if not falls(rates) or easy < (1.5 if game_id == "spider-1" else 3) * hard:
            faults.append(f"The grades of {rules.name} do not hold.")

    print_heading("game", *(name[:3] for name in WEEKDAY_WINS))
    for game_id, rules in chosen.items():
        rates = [win_rate(game_id, dailies_on(day, game_id), games, seed) for day in WEEKDAY_WINS]
        print_row([rules.name, *(f"{rate:.0%}" for rate in rates)])
        if not falls(rates):
            faults.append(f"The week of {rules.name} does not get harder every day.")
    if faults:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
