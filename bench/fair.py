"""The figures in docs/fair.md: how often the fair player wins, its odds, and its speed."""

import json
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median, quantiles
from typing import Any, NamedTuple

import click

from bench.fair_plot import PLOT, plot
from bench.tables import print_heading, print_row
from stinger.builder.careless import careless_game
from stinger.builder.help_pages import STRENGTH
from stinger.engine.moves import replay
from stinger.engine.position import Position
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.fair.casual import CasualPlayer
from stinger.fair.player import QUICK, THOROUGH, plans
from stinger.fair.seen import Seen, seen_in_game
from stinger.solver.effort import finish

# These have served nothing else. If they guide a change, move on to others.
FIRST_DEAL, FIRST_CARELESS_DEAL = 60_001, 62_001
DEALS, CARELESS_SHARE = 2_000, 0.25
FIFTHS = range(5)
HIDING = [game for game, rules in GAMES.items() if rules.hides_cards]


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


def play_out(history: list[Position]) -> Played:
    """The fair player is given only what it has seen, and the engine plays its moves."""
    chances = []
    while found := finish(plans(view := seen_in_game(history))):
        if view.unseen > 1:
            chances.append(found[0].chance)
        history += replay(history[-1], found[0].line)[1:]
        if not view.unseen:
            break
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


def measure(game_id: str, deals: int) -> dict[str, object]:
    numbers = range(FIRST_DEAL, FIRST_DEAL + deals)
    others = range(FIRST_CARELESS_DEAL, FIRST_CARELESS_DEAL + int(deals * CARELESS_SHARE))
    games = [play_out([deal(game_id, number)]) for number in numbers]
    taken_over = [play_out(careless_game(game_id, number)) for number in others]
    casual = CasualPlayer(GAMES[game_id], undos=0)
    return {
        "deals": len(games),
        "won": sum(game.won for game in games),
        "casual": round(fmean(casual.wins(deal(game_id, n), 1, n) for n in numbers), 4),
        "moves": round(median([game.moves for game in games if game.won] or [0])),
        "fifths": [fifth_of(games, fifth) for fifth in FIFTHS],
        "careless": [fifth_of(taken_over, fifth) for fifth in FIFTHS],
    }


@click.group(help=__doc__)
def main() -> None:
    pass


games_argument = click.argument("games", nargs=-1, type=click.Choice(HIDING))


@main.command()
@games_argument
@click.option("--deals", default=DEALS, help="With any other number, no file is rewritten.")
def strength(games: tuple[str, ...], deals: int) -> None:
    """Also rewrites the plot, and the counts that the help pages quote, as each game is done."""
    measured: dict[str, Any] = {}
    for game_id in games or HIDING:
        measured[game_id] = row = measure(game_id, deals)
        if deals == DEALS:
            save(json.loads(STRENGTH.read_bytes()) | {game_id: row})
    print_heading("game", "casual player", "fair player", "moves to win")
    for game_id, row in measured.items():
        shares = f"{row['casual']:.1%}", f"{row['won'] / row['deals']:.1%}"
        print_row([GAMES[game_id].name, *shares, str(row["moves"])])
    for kind in ("fifths", "careless"):
        print_heading("game", *(f"{20 * fifth} to {20 * fifth + 20}%" for fifth in FIFTHS))
        for game_id, row in measured.items():
            cells = (f"{100 * x:.0f} → {100 * y:.0f} ± {100 * z:.0f}" for _, x, y, z in row[kind])
            print_row([GAMES[game_id].name, *cells])


def save(measured: dict[str, Any]) -> None:
    lines = (f'  "{game_id}": {json.dumps(row)}' for game_id, row in measured.items())
    STRENGTH.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    points = {
        GAMES[game_id].name: [(x, y, error) for plans, x, y, error in row["fifths"] if plans]
        for game_id, row in measured.items()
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
        if not (found and view.unseen):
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
    for game_id in games or HIDING:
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
