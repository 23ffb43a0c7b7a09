import random
from functools import cache

import pytest

from stinger import Verdict, deal, play_moves, solve
from stinger.coach.knots import Room, Snag, find_knot, seen_knot
from stinger.engine.cards import KING
from stinger.engine.position import hidden_cards, unseen_cards
from stinger.solver.effort import finish
from stinger.words.knots import MOST_STEPS, tell_knot
from tests.coach.games import SCALE, cards_named, moments, pile_of, reshuffled, wander
from tests.positions import GOING_ROUND, ONE_MOVE_LEFT, WITH_A_NETWORK


def knot_in(position, stock_seen=False):
    return finish(find_knot(position, stock_seen=stock_seen))


@cache
def knots(game):
    dealt = [(deal(game, number), False) for number in range(1, 30 * SCALE)]
    found = [(*one, knot_in(*one)) for one in (*dealt, *moments(game, games=16, every=40))]
    return [one for one in found if one[-1]]


def lies_under(position, card, cover):
    pile = pile_of(position, card)
    return cover in pile and pile.index(cover) == pile.index(card) + 1


def is_so(position, card, obstacle):
    wanted, holder, pile = (
        obstacle.wanted,
        next(iter(obstacle.held_by), None),
        pile_of(position, card),
    )
    builds = wanted and position.rules.builds_on(card, wanted)
    match obstacle.snag:
        case Snag.FACE_DOWN:
            return card in hidden_cards(position) and lies_under(position, card, holder)
        case Snag.PARENT_COVERED:
            return builds and lies_under(position, wanted, holder)
        case Snag.PARENT_ASIDE:
            return builds and not pile_of(position, wanted)
        case Snag.PARENT_ON_IT:
            return builds and pile.index(wanted) > pile.index(card)
        case Snag.ON_PARENT:
            return builds and lies_under(position, wanted, card)
        case Snag.COVERED | Snag.COVERED_FOR_CELL:
            return lies_under(position, card, holder)
        case Snag.LOWER_COVERED:
            return (
                wanted.suit == card.suit and wanted < card and lies_under(position, wanted, holder)
            )
        case Snag.RUN_UNFINISHED:
            return card.rank == KING
        case Snag.NO_ROOM:
            return all(position.cells if holder is Room.FREE_CELL else position.piles)


def assert_never_undone(position, knot, dice):
    stuck = {strand.card for strand in knot.strands}
    obstacles = [(strand.card, one) for strand in knot.strands for one in strand.obstacles]
    for before, move, after in wander(position, dice, 25):
        if move.card in stuck:  # One that is in no pile is only ever said not to come to one.
            assert pile_of(before, move.card) == pile_of(after, move.card) == (), position
        assert all(is_so(after, *one) for one in obstacles if one[1].snag is Snag.NO_ROOM), position


@pytest.mark.parametrize("game", WITH_A_NETWORK)
def test_all_that_a_knot_says_is_so_and_stays_so(game):
    assert knots(game)
    dice = random.Random(game)
    for position, _, knot in knots(game):
        stuck = {strand.card for strand in knot.strands}
        for strand in knot.strands:
            for obstacle in strand.obstacles:
                assert is_so(position, strand.card, obstacle), position
                assert stuck.union(Room).issuperset(obstacle.held_by), position
        assert_never_undone(position, knot, dice)
        assert solve(position, 100, shorten=False).verdict is not Verdict.WINNABLE, position


@pytest.mark.parametrize("game", WITH_A_NETWORK)
def test_a_knot_of_seen_cards_holds_however_the_rest_lie(game):
    dice = random.Random(game)
    for position, stock_seen, knot in knots(game):
        unseen = unseen_cards(position, stock_seen=stock_seen)
        assert knot.peeks == bool(set(unseen) & set(knot.cards)), position
        for _ in range(0 if knot.peeks or not unseen else 3):
            other = reshuffled(position, stock_seen, dice)
            assert seen_knot(other, stock_seen=stock_seen) == knot
            assert_never_undone(other, knot, dice)
            assert solve(other, 100, shorten=False).verdict is not Verdict.WINNABLE, other


@pytest.mark.parametrize("game", WITH_A_NETWORK)
def test_a_knot_is_told_in_a_few_short_steps_that_light_what_they_name(game):
    for *_, knot in knots(game):
        steps = tell_knot(knot)
        assert len(steps) <= MOST_STEPS
        for step in steps:
            assert 1 <= len(step.sentences) <= 3
            assert cards_named(step.sentences) <= set(step.cards) <= set(knot.cards)


def test_cards_that_wait_for_each_other():
    knot = knot_in(GOING_ROUND)
    assert {str(strand.card) for strand in knot.strands} <= {"AS", "2S", "3S"}
    assert not knot.peeks
    assert knot_in(ONE_MOVE_LEFT) is None


def test_a_parent_that_lies_on_its_child_is_no_cause_while_cards_between_them_can_move():
    assert knot_in(play_moves(deal("scorpion", 117905), "9C7")).peeks
