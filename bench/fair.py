"""The figures in docs/fair.md: how often the fair player wins, its odds, and its speed."""

import json
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median, quantiles
from typing import NamedTuple

import click

from bench.fair_plot import PLOT, plot
from bench.tables import print_heading, print_row
from stinger.builder.help_pages import STRENGTH
from stinger.engine.moves import replay
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.fair.casual import CasualPlayer
from stinger.fair.player import QUICK, THOROUGH, plans
from stinger.fair.seen import Seen, seen_in_game
from stinger.solver.effort import finish

FIRST_DEAL = 30_001
DEALS = 1_000
CASUAL_TRIES = 2
FIFTHS = range(5)


class Played(NamedTuple):
    won: bool
    moves: int
    chances: list[float]  # Of each plan that was a guess. What is proved would flatter the odds.


class Fifth(NamedTuple):
    """The plans whose chance was in one fifth of the scale."""

    plans: int
    said: float
    won: float
    error: float  # The standard error of `won` less `said`.


def play_out(game_id: str, number: int) -> Played:
    """The fair player is given only what it has seen, and the engine plays its moves."""
    history, chances = [deal(game_id, number)], []
    while found := finish(plans(view := seen_in_game(history))):
        if view.unseen > 1:
            chances.append(found[0].chance)
        history += replay(history[-1], found[0].line)[1:]
    return Played(history[-1].won, len(history) - 1, chances)


def fifth_of(games: Sequence[Played], fifth: int) -> Fifth:
    said = [[chance for chance in game.chances if int(5 * chance) == fifth] for game in games]
    count = sum(map(len, said))
    if not count:
        return Fifth(0, 0, 0, 0)
    mean = sum(map(sum, said)) / count
    won = sum(game.won * len(own) for game, own in zip(games, said, strict=True)) / count
    # The plans of one game share its result, so it is games that count as trials.
    misses = (
        sum(game.won - chance - (won - mean) for chance in own)
        for game, own in zip(games, said, strict=True)
    )
    error = sum(miss**2 for miss in misses) ** 0.5 / count
    return Fifth(count, round(mean, 4), round(won, 4), round(error, 4))


def measure(game_id: str, numbers: range) -> dict[str, object]:
    games = [play_out(game_id, number) for number in numbers]
    casual = CasualPlayer(GAMES[game_id], undos=0)
    casual_wins = [casual.wins(deal(game_id, number), CASUAL_TRIES, number) for number in numbers]
    return {
        "deals": len(games),
        "won": sum(game.won for game in games),
        "casual": round(fmean(casual_wins) / CASUAL_TRIES, 4),
        "moves": round(median([game.moves for game in games if game.won] or [0])),
        "fifths": [fifth_of(games, fifth) for fifth in FIFTHS],
    }


@click.group(help=__doc__)
def main() -> None:
    pass


games_argument = click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))


@main.command()
@games_argument
@click.option("--deals", default=DEALS, help="With any other number, no file is rewritten.")
def strength(games: tuple[str, ...], deals: int) -> None:
    """Also rewrites the plot, and the counts that the help pages quote."""
    numbers = range(FIRST_DEAL, FIRST_DEAL + deals)
    measured = json.loads(STRENGTH.read_bytes()) if deals == DEALS else {}
    measured |= {game_id: measure(game_id, numbers) for game_id in games or GAMES}
    fifths = {game: [Fifth(*one) for one in row["fifths"]] for game, row in measured.items()}
    print_heading("game", "casual player", "fair player", "times as often", "moves to win")
    for game_id, row in measured.items():
        share = row["won"] / row["deals"]
        times = f"{share / row['casual']:.1f}" if row["casual"] else ""
        shares = f"{row['casual']:.1%}", f"{share:.1%}"
        print_row([GAMES[game_id].name, *shares, times, str(row["moves"])])
    print_heading("game", *(f"{20 * fifth} to {20 * fifth + 20}%" for fifth in FIFTHS))
    for game_id, own in fifths.items():
        cells = (f"{100 * x.said:.0f} → {100 * x.won:.0f} ± {100 * x.error:.0f}" for x in own)
        print_row([GAMES[game_id].name, *cells])
    if deals == DEALS:
        lines = (f'  "{game_id}": {json.dumps(row)}' for game_id, row in measured.items())
        STRENGTH.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
        points = {
            GAMES[game_id].name: [(one.said, one.won, one.error) for one in own if one.plans]
            for game_id, own in fifths.items()
        }
        PLOT.write_text("\n".join(plot(points)), encoding="utf-8")


def timed_decisions(game_id: str, number: int) -> Iterator[tuple[Seen, list[float]]]:
    """Each view of one game, with the milliseconds between the pauses of its search."""
    history = [deal(game_id, number)]
    while not history[-1].won:
        view = seen_in_game(history)
        work, clock = plans(view, THOROUGH), [time.process_time()]
        try:
            while True:
                next(work)
                clock.append(time.process_time())
        except StopIteration as end:
            found = end.value
        yield view, [1000 * (to - at) for at, to in pairwise([*clock, time.process_time()])]
        if not found:
            return
        history += replay(history[-1], found[0].line)[1:]


def quick_look(view: Seen) -> float:
    began = time.process_time()
    finish(plans(view, QUICK))
    return 1000 * (time.process_time() - began)


@main.command()
@games_argument
@click.option("--deals", default=10)
def speed(games: tuple[str, ...], deals: int) -> None:
    """CPU times, in milliseconds."""
    print_heading(
        "game", "decisions", "a decision: median, p90", "a quick one: p90", "between pauses: p99"
    )
    for game_id in games or GAMES:
        numbers = range(FIRST_DEAL, FIRST_DEAL + deals)
        decisions = [one for number in numbers for one in timed_decisions(game_id, number)]
        times = [sum(slices) for _, slices in decisions]
        quick = [quick_look(view) for view, _ in decisions]
        between = [one for _, slices in decisions for one in slices]
        print_row(
            [
                GAMES[game_id].name,
                str(len(times)),
                f"{median(times):.0f}, {quantiles(times, n=10)[-1]:.0f}",
                f"{quantiles(quick, n=10)[-1]:.0f}",
                f"{quantiles(between, n=100)[-1]:.0f}",
            ]
        )


if __name__ == "__main__":
    main()
