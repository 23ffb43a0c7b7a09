import random
from collections import Counter

import pytest

from stinger import legal_moves, play_moves
from stinger.coach.standstill import Stuck, find_stuck, leads_nowhere
from stinger.engine.moves import DRAW, play
from stinger.engine.rules import GAMES
from stinger.solver.effort import finish
from tests.coach.games import moments, reshuffled
from tests.positions import GOING_ROUND, ONE_MOVE_LEFT
from tests.positions import position as laid_out


def stuck(position, stock_seen=True):
    return finish(find_stuck(position, stock_seen=stock_seen))


def reachable(start, most=150):
    """Positions that moves lead to, nearest first, and whether those are all."""
    met, waiting = {start}, [start]
    for position in waiting:
        for move in legal_moves(position):
            if (after := play(position, move)) not in met:
                met.add(after)
                waiting.append(after)
        if len(waiting) > most:
            return waiting, False
    return waiting, True


def helps(start, other):
    return other.face_down != start.face_down or sum(other.foundations) > sum(start.foundations)


@pytest.mark.parametrize("game", GAMES)
def test_stuck_is_said_only_when_nothing_helps_and_without_a_peek(game):
    dice, said = random.Random(game), Counter()
    for position, stock_seen in moments(game, games=16, every=30):
        found = stuck(position, stock_seen)
        said[found] += 1
        assert stuck(reshuffled(position, stock_seen, dice), stock_seen) == found
        if found:
            assert not position.reserve
            assert stock_seen or not position.stock
            assert not any(helps(position, other) for other in reachable(position)[0]), position
            assert (found is Stuck.NO_MOVE) == (not legal_moves(position))
    assert 0 < said[None] < said.total()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_can_only_go_round_is_told_so(game):
    circling = 0
    for position, stock_seen in moments(game, games=16, every=1000):
        others, are_all = reachable(position)
        if position.won or not (are_all and stock_seen) or position.reserve:
            continue
        goes_on = any(helps(position, other) for other in others)
        if not goes_on and all(
            position in reachable(other)[0] for other in others[:4] + others[-4:]
        ):
            circling += 1
            assert stuck(position), position
    assert circling


@pytest.mark.parametrize("game", [game for game, rules in GAMES.items() if rules.draws])
def test_a_pass_is_fruitless_only_once_all_of_it_has_been_seen(game):
    position = next(one for one, seen in moments(game, 16, 1000) if one.waste and stuck(one, seen))
    while position.waste:
        position = play_moves(position, DRAW)
        assert stuck(position) is Stuck.FRUITLESS_PASS
    assert stuck(position, stock_seen=False) is None


def test_a_king_that_goes_between_empty_piles():
    assert stuck(GOING_ROUND) is Stuck.GOING_ROUND
    assert stuck(ONE_MOVE_LEFT) is None


def test_a_dead_end_among_many_take_backs_and_twins():
    piles = "KD", "KH QS JH TC 9D 8C 7H 6C", "<9H> <5S> 7D 6S", "JD TS", "KS QD JC TD 9C 8D 7S"
    piles += "KC QH JS TH", "<4C> <9S> <QC> 7C 6H 5C"
    dead_end = laid_out("klondike", *piles, foundations="3C 6D 5H 4S", waste="8H 8S")
    assert stuck(dead_end) is Stuck.FRUITLESS_PASS


def test_a_card_that_goes_home_only_after_a_run_has_hopped_to_its_twin():
    piles = "KC QD JC TD 9C 8H 7S 6D", "", "<QH> <KS> JH TC 9D 8S 7H 6S 5D 4S 3D 2S"
    piles += "KH QS JD TS 9H 8C 7D 6C 5H", "KD", "", "<AS> <4H> <QC> <9S> <8D> 6H 5S 4D"
    start = laid_out("klondike", *piles, foundations="5C 2D 3H", stock="7C 3S JS TH")
    line = "5C1", "4C4", "3D4", "3H3", "2S3", "3Df", "4Cf", "5Cf", "4Df"
    assert helps(start, play_moves(start, *line))
    assert not finish(leads_nowhere(start, stock_seen=True))
