"""The figures on accuracy in docs/teaching.md: whether it tells players apart, and nothing else."""

from collections.abc import Callable
from itertools import pairwise
from random import Random
from statistics import fmean

import click

from bench.tables import print_heading, print_row
from stinger.coach.accuracy import decisions, marks_of
from stinger.coach.review.judging import look_ahead
from stinger.coach.spot import Spot
from stinger.engine.moves import Line, legal_moves, play
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.fair.casual import CasualPlayer
from stinger.fair.freecell import PATIENCE, ease
from stinger.fair.player import THOROUGH, estimated_plans, plans
from stinger.solver.effort import finish

FAMILIES = ("scorpion-head", "klondike", "freecell", "spider-2")
FIRST_DEAL = 90_001
CARELESSNESS = (1.0, 0.5, 0.15)  # How often each player follows the casual one.
GAMES_TO_TELL = 8
_MOVES_IN_FULL_VIEW, _LONGEST_GAME = 6, 400

Chooser = Callable[[Spot], Line]


def _first_of(spot: Spot, line: Line) -> Line:
    return spot.plan_in(line) if spot.position.rules.hides_cards else line[:_MOVES_IN_FULL_VIEW]


def mixed(carelessness: float, dice: Random) -> Chooser:
    def choose(spot: Spot) -> Line:
        is_endgame = spot.position.rules.hides_cards and len(spot.unseen) <= 1
        if dice.random() < carelessness and not is_endgame:
            casual = CasualPlayer(spot.position.rules, undos=0)
            return _first_of(spot, casual.attempt(spot.position, dice.random().hex()).line)
        found = finish(plans(spot.seen, THOROUGH // 4))
        return _first_of(spot, found[0].line) if found else ()

    return choose


def second_opinion(spot: Spot) -> Line:
    """Of the three best plans, it takes the one that does best over the cards that may come up.

    In full view, where the judge is the solver, it plays out the short-sighted player's tries.
    """
    if not spot.position.rules.hides_cards:
        tries = [plan.line for plan in finish(estimated_plans(spot.seen))]
        ends = {x: finish(ease(spot.along(x)[-1].position, 24, PATIENCE // 4)) for x in tries}
        return max(ends, key=ends.__getitem__, default=())
    found = [plan.line for plan in finish(plans(spot.seen, THOROUGH))[:3]]
    if len(spot.unseen) <= 1 or len(found) < 2:
        return found[0] if found else ()
    return max(found, key=lambda line: finish(look_ahead(spot, line)))


def played(start: Spot, choose: Chooser) -> tuple[Line, bool]:
    spot, line = start, Line()
    while len(line) < _LONGEST_GAME and not spot.position.won and (plan := choose(spot)):
        spot, line = spot.along(plan)[-1], line + plan
    return line, spot.position.won


def stalled(start: Spot, line: Line) -> Line:
    """With a card moved there and back before each move, wherever one can be."""
    longer = Line()
    for spot, move in zip(start.along(line), line, strict=False):
        here = spot.position
        ways = ((x, play(here, x)) for x in legal_moves(here) if x.card)
        hops = ((x, y) for x, then in ways for y in legal_moves(then) if play(then, y) == here)
        longer += (*next(hops, ()), move)
    return longer


def accuracy(start: Spot, line: Line) -> float | None:
    return marks_of(finish(decisions(start, [line]))).accuracy


def scores(game: str, choose: Chooser, games: int) -> list[tuple[float, bool, Spot, Line]]:
    starts = (Spot(deal(game, FIRST_DEAL + n)) for n in range(games))
    lines = ((start, *played(start, choose)) for start in starts)
    rows = ((accuracy(start, line), won, start, line) for start, line, won in lines)
    return [(score, won, start, line) for score, won, start, line in rows if score is not None]


def in_order(players: list[list[float]], dice: Random, trials: int = 2_000) -> float:
    means = ([fmean(dice.choices(one, k=GAMES_TO_TELL)) for one in players] for _ in range(trials))
    return fmean(all(a < b for a, b in pairwise(each)) for each in means)


def _mean(values: list[float]) -> str:
    return f"{100 * fmean(values):.0f}" if values else "none"


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--deals", default=40)
def main(games: tuple[str, ...], deals: int) -> None:
    print_heading(
        "game",
        "three players",
        "put in order",
        "the middle one: won, lost",
        "not the judge",
        "stalling",
    )
    for game in games or FAMILIES:
        dice = Random(game)
        rows = [scores(game, mixed(one, dice), deals) for one in CARELESSNESS]
        players, middle = [[one[0] for one in row] for row in rows], rows[1]
        by_result = ([one[0] for one in middle if one[1] is won] for won in (True, False))
        gains = [(accuracy(x, stalled(x, line)) or 0) - was for was, _, x, line in middle[:10]]
        print_row(
            [
                GAMES[game].name,
                ", ".join(map(_mean, players)),
                f"{in_order(players, dice):.0%}",
                ", ".join(map(_mean, by_result)),
                _mean([one[0] for one in scores(game, second_opinion, deals // 4)]),
                f"{100 * fmean(gains):+.0f}",
            ]
        )


if __name__ == "__main__":
    main()
