import random

import pytest

import stinger
from stinger import Verdict, deal, legal_moves, solve
from stinger.coach import hints
from stinger.coach.hints import Footing, Guide
from stinger.coach.knots import seen_knot
from stinger.coach.knowledge import Knowledge
from stinger.coach.spot import Spot
from stinger.deal_lists import graded_deals
from stinger.engine.moves import play, replay
from stinger.engine.position import has_seen_stock
from stinger.engine.rules import GAMES
from stinger.fair.player import advise
from stinger.solver.effort import finish
from stinger.words.plans import tell_step
from tests.coach.games import SCALE, moments, names_only_seen_cards, reshuffled
from tests.positions import GOING_ROUND, HIDING

BUDGET = 2_000


def winning_hint(guide, history):
    return finish(guide.winning_hint(history, (), BUDGET))


def follow(guide, history):
    """Play hints to the win, checking each, and give their footings."""
    met, footings = set(), set()
    while not (position := history[-1]).won:
        stock_seen, hint = has_seen_stock(history), winning_hint(guide, history)
        assert (position, stock_seen) not in met
        met.add((position, stock_seen))
        spot = Spot(position, stock_seen)
        assert names_only_seen_cards(tell_step(spot, hint.plan, hint.aim), spot)
        footings.add(hint.footing)
        history.append(play(position, hint.move))
    return footings


@pytest.mark.parametrize("game", GAMES)
def test_hints_win_without_circling_whatever_was_tried_and_undone(game):
    for number in graded_deals(game, "easy")[:SCALE]:
        dice, guide, history = random.Random(number), Guide(Knowledge()), [deal(game, number)]
        for _ in range(12):
            if hint := winning_hint(guide, history):
                stray = dice.random() < 0.4
                move = dice.choice(legal_moves(history[-1])) if stray else hint.move
                history.append(play(history[-1], move))
            if not hint or dice.random() < 0.2:
                history.pop()
        while not winning_hint(guide, history):
            history.pop()
        assert Footing.NO_PROMISE not in follow(guide, history)


@pytest.mark.parametrize("game", HIDING)
def test_a_hint_admits_to_a_peek_unless_it_is_the_fair_players_own_choice(game):
    for number in graded_deals(game, "hard")[: 2 * SCALE]:
        start = deal(game, number)
        hint = winning_hint(Guide(Knowledge()), [start])
        assert solve(replay(start, hint.plan)[-1], shorten=False).verdict is Verdict.WINNABLE
        if hint.footing is not Footing.FOUND_BY_PEEK:
            assert (hint.footing is Footing.FAIR) == (hint.plan == advise(start).line)


def test_the_solvers_line_serves_when_no_fair_plan_does(monkeypatch):
    monkeypatch.setattr(hints, "MOST_PLANS", 0)
    footings = follow(Guide(Knowledge()), [deal("wasp", graded_deals("wasp", "easy")[0])])
    assert footings == {Footing.FOUND_BY_PEEK, Footing.FAIR}  # Fair once every card is known.


@pytest.mark.parametrize("game", HIDING)
def test_a_hint_that_does_not_peek_is_the_same_however_the_unseen_cards_lie(game):
    for position, _ in moments(game, games=1, every=60):
        other = reshuffled(position, False, random.Random(game))
        one, two = (finish(Guide(Knowledge()).fair_hint([start])) for start in (position, other))
        assert one == two
        assert one is None or (one.footing is Footing.NO_PROMISE and 0 <= one.chance <= 1)


def test_no_move_is_hinted_that_only_goes_round():
    guide = Guide(Knowledge())
    assert winning_hint(guide, [GOING_ROUND]) is None
    assert finish(guide.fair_hint([GOING_ROUND])) is None


def test_advice_gives_no_chance_where_the_cards_seen_prove_a_loss_as_a_hint_does():
    knotted = [one for one, _ in moments("scorpion", games=16, every=3) if seen_knot(one)]
    hopeful = [one for one in knotted if advise(one).line and advise(one).chance > 0][:3]
    assert hopeful
    for position in hopeful:
        plan, hint = stinger.advise(position), finish(Guide(Knowledge()).fair_hint([position]))
        assert (plan.line, plan.chance) == (hint.plan, hint.chance) == (advise(position).line, 0)
