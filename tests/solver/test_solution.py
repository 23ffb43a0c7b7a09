from itertools import accumulate, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stinger import IllegalMoveError, Verdict, deal, legal_moves, play_moves, read_position, solve
from stinger.deal_lists import graded_deals
from stinger.engine.moves import replay
from stinger.engine.rules import GAMES
from stinger.fair.casual import CasualPlayer
from stinger.solver import search
from stinger.solver.effort import finish
from stinger.solver.scorpion.board import pack
from stinger.solver.scorpion.pruning import NO_RULE
from stinger.solver.steps import GAP, moves_of
from tests.positions import GOING_ROUND, ONE_MOVE_LEFT, WITHOUT_TWINS, random_game
from tests.solver.midgames import SCORPIONS, midgames, space


def shape(position):
    """A position without the order of its cells, or of piles that the reserve will not cover."""
    aside, *piles = pack(position).split(GAP)
    fixed = len(position.reserve)
    return aside, *piles[:fixed], *sorted(piles[fixed:])


def check_moves(position):
    solver = space(position, NO_RULE)
    reached = {
        shape(finish(moves_of(position, list(steps)))[1])
        for _, steps in solver.successors(solver.start)
    }
    legal = {shape(play_moves(position, move)) for move in legal_moves(position)}
    assert reached - {shape(position)} == legal - {shape(position)}, str(position)


@settings(max_examples=150)
@given(st.sampled_from(SCORPIONS), st.integers(1, 10**6), st.integers(0, 40))
def test_the_solver_makes_the_engines_moves_and_no_others(game, number, length):
    check_moves(random_game(game, number, length)[0][-1])


@pytest.mark.parametrize("game", SCORPIONS)
def test_it_makes_the_engines_moves_late_in_a_game_too(game):
    for position in islice(midgames(game, "moves"), 12):
        line = solve(position, 500).line[:-1]
        for later in list(accumulate(line, play_moves, initial=position))[::3]:
            check_moves(later)


def assert_won(position):
    solution = solve(position)
    assert solution.verdict is Verdict.WINNABLE, str(position)
    assert play_moves(position, *solution.line).won


def test_every_trap_is_won(reference):
    for trap in reference("traps"):
        assert_won(read_position(trap["position"]))


def test_either_side_of_a_losing_move(reference):
    games = reference("lost-games")
    for game in games:
        assert_won(read_position(game["winnable"]))
    verdicts = [solve(read_position(game["unwinnable"])).verdict for game in games]
    assert Verdict.WINNABLE not in verdicts
    assert verdicts.count(Verdict.UNWINNABLE) >= 48


def test_three_verdicts():
    assert [str(move) for move in solve(ONE_MOVE_LEFT).line] == ["AS1"]
    assert solve(play_moves(ONE_MOVE_LEFT, "AS1")).verdict is Verdict.WINNABLE
    assert (solve(GOING_ROUND).verdict, solve(GOING_ROUND).line) == (Verdict.UNWINNABLE, ())
    assert solve(deal("scorpion-head", 1), 5).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("game", GAMES)
def test_a_small_budget_is_kept_to_and_never_changes_a_verdict(game):
    for position in islice(midgames(game, "budget"), 12):
        verdict = solve(position, 1400).verdict
        for budget in (1, 7, 60):
            solution = solve(position, budget)
            assert solution.positions <= budget
            assert solution.verdict in (verdict, Verdict.UNKNOWN)
            assert play_moves(position, *solution.line).won == (
                solution.verdict is Verdict.WINNABLE
            )


@pytest.mark.parametrize("game", GAMES)
def test_a_search_in_slices_gives_the_same_answer(game):
    position = next(midgames(game, "slices"))
    assert finish(search(position, 1000)) == solve(position, 1000)


def wins(position, line):
    try:
        return play_moves(position, *line).won
    except IllegalMoveError:
        return False


@pytest.mark.parametrize("game", ["scorpion-head", "chinese", "dragon"])
def test_a_line_has_no_loop_and_no_move_to_spare(game):
    saved = 0
    for number in range(1, 13):
        start = deal(game, number)
        line = solve(start, 1400).line
        shapes = list(map(shape, accumulate(line, play_moves, initial=start)))
        assert len(set(shapes)) == len(shapes)
        for index, position in enumerate(accumulate(line[:-1], play_moves, initial=start)):
            assert not wins(position, line[index + 1 :]), f"{line[index]} is spare in {number}"
        saved += len(solve(start, 1400, shorten=False).line) - len(line)
    assert saved > 0


@pytest.mark.parametrize("game", WITHOUT_TWINS)
def test_no_position_on_the_way_to_a_casual_players_win_is_called_lost(game):
    """Such a way is often narrow, and owes nothing to the solver."""
    wins = 0
    for number in graded_deals(game, "medium")[:10]:
        start = deal(game, number)
        won, line = CasualPlayer(start.rules).attempt(start, number)
        wins += won
        for here in replay(start, line)[::8] if won else ():
            assert solve(here, 1_000, shorten=False).verdict is not Verdict.UNWINNABLE, str(here)
    assert wins
