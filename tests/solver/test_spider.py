"""Spider's solver, against the engine's own moves."""

import pytest

from stinger import Verdict, deal, play_moves, solve
from stinger.coach.standstill import find_stuck
from stinger.fair.casual import CasualPlayer
from stinger.solver.effort import finish
from tests.positions import SPIDERS
from tests.solver.every_move import is_winnable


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
    for here in map(late_position, range(1, 25)):
        solution, stuck = (
            solve(here, 2_000, shorten=False),
            finish(find_stuck(here, stock_seen=False)),
        )
        if solution.verdict is Verdict.WINNABLE:
            assert play_moves(here, *solution.line).won
            assert not stuck
        elif solution.verdict is Verdict.UNWINNABLE:
            winnable = is_winnable(here, 150)
            assert not winnable, str(here)
            losses += winnable is False
    assert losses >= 2
