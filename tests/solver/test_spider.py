"""Spider's solver, against the engine's own moves."""

import pytest

from stinger import Verdict, deal, legal_moves, play_moves, solve
from stinger.coach.standstill import find_stuck
from stinger.fair.casual import CasualPlayer
from stinger.solver.effort import finish
from tests.positions import SPIDERS


def is_winnable(start, most=150):
    """By every legal move. None if that takes too long."""
    met, waiting = set(), [start]
    while waiting and len(met) < most:
        here = waiting.pop()
        if here.won:
            return True
        piles = ([card.face for card in pile] for pile in here.piles)
        if (key := str(sorted(zip(piles, here.face_down, strict=True)))) not in met:
            met.add(key)
            waiting += [play_moves(here, move) for move in legal_moves(here)]
    return None if waiting else False


def late_position(number):
    """Just before the casual player gives up."""
    start = deal("spider", number)
    line = CasualPlayer(start.rules).attempt(start, number).line
    return play_moves(start, *line[: len(line) - number % 2 * 4])


@pytest.mark.parametrize("game", SPIDERS)
def test_its_lines_win(game):
    solutions = [(start := deal(game, number), solve(start, 6_000)) for number in range(1, 5)]
    won = [play_moves(start, *found.line).won for start, found in solutions if found.line]
    assert won
    assert all(won)


def test_a_loss_and_stuck_are_said_only_where_a_search_that_leaves_nothing_out_agrees():
    losses = 0
    for here in map(late_position, range(1, 13)):
        solution, stuck = (
            solve(here, 600, shorten=False),
            finish(find_stuck(here, stock_seen=False)),
        )
        if solution.verdict is Verdict.WINNABLE:
            assert play_moves(here, *solution.line).won
            assert not stuck
        elif solution.verdict is Verdict.UNWINNABLE:
            winnable = is_winnable(here)
            assert not winnable, str(here)
            losses += winnable is False
    assert losses
