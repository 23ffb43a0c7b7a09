"""FreeCell's figures in the docs: the solver beside fc-solve, the lost deals, and the ease."""

import multiprocessing
import re
import time
from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean, median, quantiles
from subprocess import DEVNULL, check_output

import click

from bench.solver import weigh
from bench.tables import print_heading, print_row
from stinger.builder.careless import careless_game
from stinger.engine.position import Position
from stinger.engine.rules import FREECELL
from stinger.engine.shuffle import deal
from stinger.fair.freecell import Player, ease
from stinger.solver import DEFAULT_BUDGET, Verdict, solve
from stinger.solver.effort import finish

# Debian's freecell-solver-bin, with its best preset, and moving runs as one as we do.
FC_SOLVE = "fc-solve -l lg -m -snx"
LOST_IN_A_MILLION = 11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948
FIRST_EASE_DEAL = 40_001


def by_fc_solve(position: Position) -> tuple[int, float, int]:
    """Its positions, seconds and moves. The time includes starting the program."""
    board = "".join(" ".join(map(str, pile)) + "\n" for pile in position.piles)
    began = time.perf_counter()
    printed = check_output(FC_SOLVE.split(), input=board, text=True, stderr=DEVNULL)
    seconds = time.perf_counter() - began
    line, _, counts = printed.partition("This game is solveable")
    (checked,) = re.findall(r"states checked is (\d+)", counts)
    return int(checked), seconds, len(re.findall(r"\b[1-8a-d][1-8a-dh](?:v\w+)?\b", line))


def by_ours(position: Position) -> tuple[int, float, int]:
    began = time.perf_counter()
    solution = solve(position)
    return solution.positions, time.perf_counter() - began, len(solution.line)


def summary(results: Sequence[tuple[int, float, int]]) -> list[str]:
    positions, seconds, moves = zip(*results, strict=True)
    spread = f"{median(positions):.0f}, {quantiles(positions, n=10)[-1]:.0f}"
    return [spread, f"{1000 * fmean(seconds):.1f}", f"{median(moves):.0f}"]


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
def speed() -> None:
    """The lost deals of the first million, and then deals 1 to 1,000 by both solvers in turn."""
    print_heading("deal", "verdict", "positions", "time", "memory")
    for number in LOST_IN_A_MILLION:
        with multiprocessing.Pool(1) as fresh:
            found, megabytes = fresh.apply(weigh, (FREECELL.id, DEFAULT_BUDGET, number))
        costs = f"{found.positions:,}", f"{found.seconds:.1f} s", f"{megabytes:.0f} MB"
        print_row([str(number), found.verdict, *costs])
    deals = [deal(FREECELL.id, number) for number in range(1, 1_001)]
    theirs, ours = zip(*((by_fc_solve(one), by_ours(one)) for one in deals), strict=True)
    print_heading("solver", "positions: median, p90", "ms a deal", "moves, with those home")
    print_row([f"`{FC_SOLVE}`", *summary(theirs)])
    print_row(["Ours", *summary(ours)])


@main.command()
def verdicts() -> None:
    """Microsoft's first 32,000 deals."""
    counts = Counter[Verdict]()
    for number in range(1, 32_001):
        verdict = solve(deal(FREECELL.id, number), shorten=False).verdict
        counts[verdict] += 1
        if verdict is not Verdict.WINNABLE:
            click.echo(f"{number} is {verdict}")
    click.echo(", ".join(f"{counts[verdict]:,} {verdict}" for verdict in Verdict))


@main.command("ease")
def ease_comes_true() -> None:
    """The ease of careless positions, and how often the short-sighted player then wins."""
    fifths: list[list[tuple[float, bool]]] = [[] for _ in range(5)]
    for number in range(FIRST_EASE_DEAL, FIRST_EASE_DEAL + 3_000):
        position = careless_game(FREECELL.id, number)[-1]
        said = finish(ease(position))
        fifths[min(int(5 * said), 4)].append((said, Player(position).wins(Random(-number))))
    print_heading("positions", "ease", "won")
    for fifth in fifths:
        print_row([f"{len(fifth):,}", *(f"{fmean(one):.0%}" for one in zip(*fifth, strict=True))])


if __name__ == "__main__":
    main()
