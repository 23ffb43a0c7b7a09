import random
from collections import Counter

import pytest

from stinger import legal_moves, play_moves
from stinger.builder.teaching.simple_moves import ideas
from stinger.coach.explaining import passed_over
from stinger.coach.principles.breaches import breaches, mended
from stinger.coach.principles.catalogue import PRINCIPLES, taught
from stinger.coach.principles.table import table_of
from stinger.coach.spot import Spot
from stinger.engine.rules import GAMES
from stinger.fair.player import best_plan
from stinger.solver.effort import finish
from stinger.words.principles import tell_breach, tell_rule
from tests.coach.faults import OF_ABSENT_CARDS, breach_holds, fault_holds
from tests.coach.games import moments, names_only_seen_cards, wander
from tests.positions import HIDING


def spots(game, games=3, every=9):
    found = (Spot(*one) for one in moments(game, games, every))
    return [spot for spot in found if legal_moves(spot.position)]


def any_plan(spot, dice):
    return spot.plan_in(move for _, move, _ in wander(spot.position, dice, dice.randint(1, 4)))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_teaches_five_to_eight_principles_that_gain_the_most_valuable_first(game):
    gains = [one.gain for one in taught(game)]
    assert 5 <= len(gains) <= 8
    assert gains == sorted(gains, reverse=True)
    assert gains[-1] >= 0
    assert all(PRINCIPLES[one.id].applies(GAMES[game]) for one in taught(game))


def test_every_breach_is_so_and_is_the_same_however_the_hidden_cards_lie():
    found, dice = Counter(), random.Random(0)
    for game, rules in GAMES.items():
        weights = [(one.id, 1) for one in PRINCIPLES.values() if one.applies(rules)]
        for spot in spots(game) * 3:
            own, better = any_plan(spot, dice), any_plan(spot, dice)
            told = breaches(spot, own, better, weights)
            for breach in told:
                assert breach_holds(breach, spot, better), (str(spot.position), breach, better)
                found[breach.fault.principle] += 1
                if breach.fault.principle not in OF_ABSENT_CARDS:
                    assert names_only_seen_cards(tell_breach(rules, breach), spot)
            assert breaches(spot.reshuffled(1), own, better, weights) == told
            assert not breaches(spot, own, own, weights)
    assert found.keys() >= PRINCIPLES.keys() - {"finish-runs"}
    assert len({str(tell_rule(one)) for one in PRINCIPLES}) == len(PRINCIPLES)


def test_what_a_move_mends_was_so_before_it_and_is_not_after():
    found = Counter()
    for game in ("scorpion-head", "chinese", "yukon", "freecell"):
        for spot in spots(game, games=8, every=3):
            for move in legal_moves(spot.position):
                for fault in mended(spot, (move,)):
                    if fault.principle in ("next-place", "way-out", "no-knots", "kings"):
                        assert fault_holds(fault, spot, ())
                        assert not fault_holds(fault, spot, (move,)), (str(spot.position), move)
                        found[fault.principle] += 1
    assert found.total() > 50


@pytest.mark.parametrize("game", HIDING)
def test_what_is_said_of_a_move_that_a_hint_passes_over_is_so(game):
    for spot in spots(game, games=2, every=25):
        plan = finish(best_plan(spot.seen, 20)).line
        if len(spot.unseen) > 1 and plan and (other := finish(passed_over(spot, plan))):
            assert other.move not in plan
            if other.breach:
                assert other.breach.line[0] == other.move
                assert breach_holds(other.breach, spot, plan)
            else:
                assert other.move.card not in {move.card for move in plan}
                assert other.move in legal_moves(play_moves(spot.reshuffled(1).position, *plan))


@pytest.mark.parametrize("game", GAMES)
def test_the_simple_player_thinks_only_of_moves_that_the_engine_allows(game):
    def look(table):
        return sorted(zip(table.down, table.up, strict=True)), table.home, sorted(table.cells)

    checked = 0
    for spot in spots(game):
        unseen, start = set(spot.unseen), spot.position
        table = table_of(start, unseen, stock_seen=spot.stock_seen)
        ends = (play_moves(start, move) for move in legal_moves(start))
        allowed = [look(table_of(end, unseen, stock_seen=spot.stock_seen)) for end in ends]
        for idea in ideas(table):
            # The rest are several moves at once.
            if idea.talon == table.talon and len(idea.cells) <= len(table.cells) + 1:
                assert look(idea) in allowed, str(start)
                checked += 1
    assert checked > 10
