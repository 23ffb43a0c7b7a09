"""How often each game can be won: the table in docs/solver.md, and the counts in the help."""

import json

import click

from bench.tables import print_heading, print_row
from stinger.builder.help_pages import WINNABILITY
from stinger.cli.survey import solve_deals, summarise
from stinger.engine.rules import GAMES
from stinger.solver import DEFAULT_BUDGET, Verdict

FIRST_DEAL = 20_001
# Nearly every deal of FreeCell can be won: bench/freecell.py counts those that cannot.
DEALS = {game: 2_000 for game in GAMES if game != "freecell"}
DEALS |= {"scorpion-head": 10_000, "spider-2": 1_000, "spider": 400}


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(DEALS)))
@click.option("--jobs", default=2)
def main(games: tuple[str, ...], jobs: int) -> None:
    print_heading("game", "deals", *Verdict, "share winnable", "95% interval")
    for game_id in games or DEALS:
        numbers = range(FIRST_DEAL, FIRST_DEAL + DEALS[game_id])
        summary = summarise(list(solve_deals(game_id, numbers, DEFAULT_BUDGET, jobs)))
        counts = {key: summary[key] for key in ("deals", *Verdict)}
        # An unknown deal may be either, so it widens the interval.
        low, high = summary["intervals"]["winnable"][0], 1 - summary["intervals"]["unwinnable"][0]
        shares = f"{summary['winnable'] / len(numbers):.1%}", f"{low:.1%} to {high:.1%}"
        print_row([GAMES[game_id].name, *(f"{n:,}" for n in counts.values()), *shares])
        every = json.loads(WINNABILITY.read_bytes()) | {game_id: counts}
        WINNABILITY.write_text(json.dumps(every, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
