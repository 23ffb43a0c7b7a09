"""How long reviews take, and whether the moves that they blame really are worse.

Each game is a casual player's, without Undo, on a listed Medium deal.
"""

import random
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import NamedTuple

import click

from bench.tables import print_heading, print_row
from stinger.coach.review import look_over
from stinger.coach.review.findings import Harm
from stinger.coach.review.reviewer import Reviewer
from stinger.coach.spot import Spot
from stinger.deal_lists import graded_deals
from stinger.engine.moves import DRAW, Line, legal_moves, play, replay
from stinger.engine.position import Position
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.fair.casual import CasualPlayer
from stinger.fair.player import QUICK, plans
from stinger.solver import Verdict, solve
from stinger.solver.effort import finish

FRESH_SEEDS = 1_000
# A pair of plans is played out until one leads by this many wins, or this often.
LEAD, MOST_RESHUFFLES = 5, 150

# The seconds from the request until the whole graph is drawn, and until the review is done.
IN_THE_PAGE = """async () => {
  const panel = document.getElementById("review");
  const drawn = () => !panel.hidden && panel.querySelector("[class=curve][d]");
  const times = [until(drawn), until(() => drawn() && panel.querySelector("progress").hidden)];
  (await python()).ask("review");
  return (await Promise.all(times)).map((milliseconds) => milliseconds / 1000);
}"""


class Game(NamedTuple):
    name: str
    number: str
    line: Line

    @property
    def start(self) -> Position:
        return deal(self.name, self.number)


def casual_games(names: Sequence[str], skip: int) -> Iterator[Game]:
    """One of each game in turn, without end."""
    for index in count(skip):
        for name in names:
            number = graded_deals(name, "medium")[index]
            player = CasualPlayer(GAMES[name], undos=0)
            yield Game(name, number, player.attempt(deal(name, number), number).line)


def spread(values: Sequence[float]) -> str:
    ninetieth = quantiles(values, n=10, method="inclusive")[-1]
    return f"{median(values):.1f}, {ninetieth:.1f}, {max(values):.1f}"


def timed(game: Game, others: Sequence[Line] = ()) -> tuple[float, float, float]:
    """Seconds until the first whole graph and until the end, and the longest slice in ms."""
    reviewer, graph, longest = Reviewer(game.start, game.line, others), 0.0, 0.0
    began = last = time.process_time()
    for _ in reviewer.work():
        now = time.process_time()
        if not graph and reviewer.findings.graphs.get(game.line):
            graph = now - began
        longest, last = max(longest, now - last), now
    return graph, last - began, 1000 * longest


def strayings(game: Game, lines: int) -> Iterator[Line]:
    """Lines that leave the game's for a few moves at random."""
    dice, positions = random.Random(1), replay(game.start, game.line)
    for _ in range(lines):
        line = game.line[: dice.randrange(len(game.line))]
        position = positions[len(line)]
        for _ in range(5):
            if legal := legal_moves(position):
                line += (dice.choice(legal),)
                position = play(position, line[-1])
        yield line


def wins_after(spot: Spot, line: Line) -> bool:
    spot = spot.along(spot.plan_in(line))[-1]
    if solve(spot.position, 300, shorten=False).verdict is Verdict.UNWINNABLE:
        return False
    while len(spot.unseen) > 1:
        if not (found := finish(plans(spot.seen, QUICK))) or not found[0].line:
            return False
        spot = spot.along(spot.plan_in(found[0].line))[-1]
    return solve(spot.position, 5_000, shorten=False).verdict is Verdict.WINNABLE


def played_out(harm: Harm) -> tuple[int, int, int]:
    """The wins after the better plan and after the move, and in how many games each."""
    better = worse = games = 0
    while abs(better - worse) < LEAD and games < MOST_RESHUFFLES:
        sample = harm.spot.reshuffled(FRESH_SEEDS + games)
        better += wins_after(sample, harm.better)
        worse += wins_after(sample, (harm.move,))
        games += 1
    return better, worse, games


@click.group()
def main() -> None:
    pass


deals_option = click.option("--deals", default=5, help="Of each game.")
skip_option = click.option("--skip", default=30, help="Listed deals to pass over first.")


@main.command()
@deals_option
@skip_option
def speed(deals: int, skip: int) -> None:
    """CPU time on CPython, of usual games and of the worst."""
    games = list(islice(casual_games(list(GAMES), skip), deals * len(GAMES)))
    print_heading("reviewed", "s to the graph", "s to the end", "ms in the longest slice")
    columns = zip(*map(timed, games), strict=True)
    print_row([f"{len(games)} games: median, p90, worst", *map(spread, columns)])
    longest = max(games, key=lambda game: len(game.line))
    worst: dict[str, tuple[Game, list[Line]]] = {
        f"Klondike 2, {n:,} draws": (Game("klondike", "2", (DRAW,) * n), [])
        for n in (400, 2000, 5000)
    }
    worst["The longest game, with 300 lines taken back"] = longest, list(strayings(longest, 300))
    for name, (game, others) in worst.items():
        print_row([name, *(f"{figure:.1f}" for figure in timed(game, others))])


@main.command()
@deals_option
@skip_option
def page(deals: int, skip: int) -> None:
    """The time that a player waits, in Chromium. Run it on an otherwise idle machine."""
    from playwright.sync_api import sync_playwright

    from bench.table import new_table
    from e2e.chromium import launch
    from e2e.hosting import Host, build

    times = []
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Host(build(Path(folder))) as host,
    ):
        browser = launch(playwright)
        for game in islice(casual_games(list(GAMES), skip), deals * len(GAMES)):
            # A new player each time, or the game before would be looked over meanwhile.
            table = new_table(browser, host.url)
            moves = ",".join(map(str, game.line[:-1]))
            table.visit(f"?game={game.name}&deal={game.number}#moves={moves}")
            times.append(table.page.evaluate(IN_THE_PAGE))
            table.page.context.close()
    print_heading("reviewed", "s to the graph", "s to the end")
    print_row([f"{len(times)} games: median, p90, worst", *map(spread, zip(*times, strict=True))])


@main.command()
@click.argument("names", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--most", default=100, help="Unproved mistakes to play out.")
@click.option("--skip", default=200, help="Listed deals to pass over first.")
def mistakes(names: Sequence[str], most: int, skip: int) -> None:
    """The fair player plays on from each unproved or likely mistake, and from the better plan.

    It uses other reshuffles than the review did, searches further, and plays every game to its
    end. After the mistake it finds its own way on. A tie counts against the review.
    """
    names = names or [name for name, rules in GAMES.items() if rules.hides_cards]
    games, rows, blames = casual_games(names, skip), list[tuple[float, ...]](), Counter[str]()
    print_heading("game", "move", "as told", "won after each", "reshuffles")
    while len(rows) < most:
        game = next(games)
        findings = look_over(game.start, game.line)
        blames[findings.blame or "none"] += 1
        for moment in findings.clear_errors:
            if not (harm := moment.harm).proof:
                better, worse, tries = played_out(harm)
                rows.append(
                    (better > worse, harm.before, harm.after, better / tries, worse / tries)
                )
                told, won = f"{harm.before:.0%} → {harm.after:.0%}", f"{better}, {worse}"
                print_row(
                    [f"{game.name} {game.number}", str(moment.index + 1), told, won, str(tries)]
                )
    worse_ones, *means = zip(*rows, strict=True)
    click.echo(f"\n{blames.total()} reviews, whose blame for a loss was {dict(blames)}")
    click.echo(f"{sum(worse_ones)} of {len(rows)} unproved mistakes were worse when played out")
    click.echo("As told {:.0%} → {:.0%}, played out {:.0%} → {:.0%}".format(*map(fmean, means)))


if __name__ == "__main__":
    main()
