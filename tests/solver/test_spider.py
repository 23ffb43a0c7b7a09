"""Spider's solver, against the engine's own moves."""

import random

import pytest

from stinger import Verdict, deal, legal_moves, play_moves, read_position, solve
from stinger.coach.standstill import find_stuck
from stinger.solver.effort import finish
from tests.coach.games import wander
from tests.positions import SPIDERS, run


def is_winnable(start, most=400):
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


def endgame(dice):
    """The last four runs, cut up and spread over all ten piles."""
    pieces = []
    for suit in "SHDC":
        cards = run(suit).split()
        cuts = [0, *sorted(dice.sample(range(1, 13), 4)), 13]
        pieces += [cards[cuts[n] : cuts[n + 1]] for n in range(5)]
    dice.shuffle(pieces)
    piles = (f"{n + 1}: {' '.join(pieces[n] + pieces[n + 10])}" for n in range(10))
    return read_position("\n".join(["Game: spider", "Foundations: KC KD KH KS", *piles]))


@pytest.mark.parametrize("game", SPIDERS)
def test_its_lines_win(game):
    solutions = [(start := deal(game, number), solve(start, 6_000)) for number in range(1, 5)]
    won = [play_moves(start, *found.line).won for start, found in solutions if found.line]
    assert won
    assert all(won)


def test_a_loss_and_stuck_are_said_only_where_a_search_that_leaves_nothing_out_agrees():
    dice, losses = random.Random(0), 0
    for _ in range(40):
        here = endgame(dice)
        here = play_moves(here, *(move for _, move, _ in wander(here, dice, dice.randrange(6))))
        solution, stuck = (
            solve(here, 2_000, shorten=False),
            finish(find_stuck(here, stock_seen=False)),
        )
        if solution.verdict is Verdict.WINNABLE:
            assert play_moves(here, *solution.line).won
            assert not stuck
        elif solution.verdict is Verdict.UNWINNABLE:
            winnable = is_winnable(here)
            assert not winnable, str(here)
            losses += winnable is False
    assert losses >= 3
