"""How much the solver decides, how quickly, and in how much memory.

Run as `python -m bench.solver`. Times are processor time, and include shortening the line.
"""

import multiprocessing
import resource
import sys

import click

from bench.tables import print_heading, print_row
from stinger.cli.survey import Result, read_deals, solve_deal, solve_deals, summarise
from stinger.engine.rules import GAMES
from stinger.solver import DEFAULT_BUDGET, Verdict


def peak_megabytes() -> float:
    bytes_in_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_in_unit / 1e6


def weigh(game_id: str, budget: int, number: int) -> tuple[Result, float]:
    """One search, and what it adds to the peak memory of its process."""
    before = peak_megabytes()
    return solve_deal(game_id, budget, number), peak_megabytes() - before


def print_costs(game_id: str, number: int, budgets: list[int]) -> None:
    cells = [GAMES[game_id].name, str(number)]
    for budget in budgets:
        with multiprocessing.Pool(1) as fresh:  # A process never forgets its peak.
            result, megabytes = fresh.apply(weigh, (game_id, budget, number))
        cells += [f"{result.positions:,}", f"{result.seconds:.1f} s", f"{megabytes:.0f} MB"]
    print_row(cells)


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--ten-times/--no-ten-times", default=True, help="Also try a larger budget.")
@click.option("--deals", default="1-1000", help="Which deals, as FIRST-LAST.")
@click.option("--jobs", type=click.IntRange(min=1), default=1, help="How many cores to use.")
def main(games: tuple[str, ...], deals: str, jobs: int, ten_times: bool) -> None:
    hardest = {}
    print_heading("game", *Verdict, "positions: median, p90", "ms: median, p90", "in all", "moves")
    for game_id in games or GAMES:
        results = list(solve_deals(game_id, read_deals(deals), DEFAULT_BUDGET, jobs))
        hardest[game_id] = max(results, key=lambda result: (result.positions, -result.number))
        summary = summarise(results)
        positions, seconds = summary["positions"], summary["seconds"]
        print_row(
            [
                GAMES[game_id].name,
                *(str(summary[verdict]) for verdict in Verdict),
                f"{positions['median']:,}, {positions['p90']:,}",
                f"{1000 * seconds['median']:.0f}, {1000 * seconds['p90']:.0f}",
                f"{summary['total_seconds']:.0f} s",
                str(summary["moves"].get("median", "-")),
            ]
        )

    budgets = [DEFAULT_BUDGET, *[10 * DEFAULT_BUDGET] * ten_times]
    larger = ("at ten times", "time", "memory") * ten_times
    print_heading("game", "deal", "positions", "time", "memory", *larger)
    for game_id, result in hardest.items():
        print_costs(game_id, result.number, budgets)


if __name__ == "__main__":
    main()
