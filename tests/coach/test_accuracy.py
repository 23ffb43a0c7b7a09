from statistics import fmean

import pytest

from stinger import advise, deal, play_moves
from stinger.coach.accuracy import decisions, marks_of
from stinger.coach.comparing import compare
from stinger.coach.own_game import coach_game
from stinger.coach.spot import Spot
from stinger.engine.moves import DRAW, legal_moves, replay
from stinger.solver.effort import finish
from tests.coach.review.games import KNOTTED, KNOTTED_DEAL, casual_game


def judged(start, *lines, **how):
    return finish(decisions(Spot(start), lines, **how))


@pytest.mark.parametrize("game", ["scorpion-head", "klondike", "freecell", "spider-2"])
def test_the_coachs_own_play_scores_above_a_casual_players(game):
    casual, own = [], []
    for index in range(2):
        start, line = casual_game(game, index)
        coach = finish(coach_game(Spot(start)))
        assert list(coach.positions) == list(replay(start, coach.line))
        assert len(coach.chances) == len(coach.positions)
        casual += [one.score for one in judged(start, line[:50]) if one.real]
        own += [one.score for one in judged(start, coach.line[:50]) if one.real]
    assert fmean(own) > fmean(casual)


def test_a_decision_is_judged_alike_however_the_hidden_cards_lie():
    start, line = casual_game("chinese", 0)
    plan = Spot(start).plan_in(line)
    (one,), (other,) = (judged(Spot(start).reshuffled(seed).position, plan) for seed in (1, 2))
    assert (one.chance, one.best, one.score) == (other.chance, other.best, other.score)


def test_helped_moves_and_second_attempts_earn_nothing_and_too_few_give_no_figure():
    start, line = casual_game("scorpion-head", 0)
    first, better = judged(start, line[:30]), advise(start).line
    assert len(first) > 2
    assert judged(start, line[:30], better) == first
    assert judged(start, line[:20], helped=lambda _: True) == []
    assert marks_of(first[:4]).accuracy is None


def test_going_round_the_stock_makes_no_more_decisions():
    start = deal("klondike", 2)
    once, often = (judged(start, (DRAW,) * count) for count in (25, 250))
    assert marks_of(often).accuracy == marks_of(once).accuracy
    assert len(often) == len(once)


def test_a_move_beside_the_coachs_has_its_own_odds_and_the_coachs_own_differs_in_nothing():
    spot = Spot(play_moves(deal("scorpion", KNOTTED_DEAL), *KNOTTED[:-1]))
    knot = finish(compare(spot, KNOTTED[-1:]))
    assert knot.own.chance == 0 < knot.best.chance
    assert knot.differs
    assert not finish(compare(spot, knot.best.line[:1])).differs
    for move in legal_moves(spot.position):
        one, other = (finish(compare(x, (move,), 30)) for x in (spot, spot.reshuffled(1)))
        assert (one.own, one.best) == (other.own, other.best)
