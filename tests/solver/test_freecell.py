"""FreeCell's solver, against the engine's own moves and against other programs' verdicts."""

from itertools import islice

import pytest

from stinger import Verdict, deal, play_moves, read_position, solve
from stinger.engine.rules import FREECELL
from stinger.fair.casual import CasualPlayer
from stinger.solver.freecell.cost import shipped_costs
from stinger.solver.freecell.lines import referee_of
from tests.positions import random_game
from tests.solver.every_move import is_winnable


def late_positions():
    """Just before the casual player gives up, or wins."""
    for number in range(1, 1_000):
        start = deal("freecell", number)
        line = CasualPlayer(FREECELL, undos=0).attempt(start, number).line
        yield play_moves(start, *line[: -1 - number % 7])


def test_it_agrees_with_a_search_that_leaves_nothing_out():
    verdicts = []
    for here in islice(late_positions(), 50):
        if (winnable := is_winnable(here, 600)) is not None:
            verdicts.append(verdict := solve(here).verdict)
            assert verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE), str(here)
    assert min(map(verdicts.count, (Verdict.WINNABLE, Verdict.UNWINNABLE))) >= 8


def test_it_agrees_with_the_reference_verdicts(reference):
    for row in reference("freecell-verdicts"):
        solution = solve(here := read_position(row["position"]))
        assert solution.verdict == row["verdict"], row["position"]
        assert play_moves(here, *solution.line).won == (row["verdict"] == "winnable")


@pytest.mark.parametrize("number", [146692, 781948])
def test_a_deal_that_is_known_to_be_lost_is_proved_so(number):
    assert solve(deal("freecell", number)).verdict is Verdict.UNWINNABLE


# 20202 needs a scout, and 98714 is lost by sending home every card that can go.
@pytest.mark.parametrize("number", [1, 617, 20202, 98714])
def test_a_deal_is_won(number):
    start = deal("freecell", number)
    assert play_moves(start, *solve(start).line).won


def test_a_move_is_priced_as_the_board_that_it_leads_to():
    costs = shipped_costs(FREECELL.cells)
    played = (here for number in range(1, 9) for here in random_game("freecell", number, 30)[0])
    for here in (*played, *islice(late_positions(), 20)):
        referee = referee_of(here)
        for cost, step in costs.of_moves(referee.start):
            assert cost == costs.of(referee.after(referee.start, step))
