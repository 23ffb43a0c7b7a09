from functools import cache
from random import Random

import pytest

import stinger
from stinger.deal_lists import graded_deals
from stinger.engine.moves import DRAW, legal_moves, replay
from stinger.engine.notation import read_move
from stinger.engine.position import hidden_cards
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.fair import player
from stinger.fair.casual import CasualPlayer
from stinger.fair.features import feature_count, features
from stinger.fair.ideas import Ideas
from stinger.fair.layout import TALON, hide_under, lay_out, line_of
from stinger.fair.network import FOLDER, SCALE, read_weights, shipped_network
from stinger.fair.player import QUICK, Plan, advise, chance_after, plans
from stinger.fair.seen import imagined, seen, seen_in_game
from stinger.solver.effort import finish
from tests.positions import (
    GOING_ROUND,
    HIDING,
    ONE_MOVE_LEFT,
    WITH_A_NETWORK,
    position,
    random_game,
    run,
)

every_game = pytest.mark.parametrize("game", HIDING)
EFFORT = 40


@cache
def fair_game(game, number, effort=EFFORT):
    """The game so far at each decision, with the plans that were found there, and its end."""
    history, decisions = [deal(game, number)], []
    while found := finish(plans(seen_in_game(history), effort)):
        decisions.append((tuple(history), found))
        history += replay(history[-1], found[0].line)[1:]
    return decisions, history[-1]


def decisions_of(game):
    return [one for number in (1, 2, 3) for one in fair_game(game, number)[0]]


def reshuffled(here, dice, *, stock_seen):
    unseen = [*hidden_cards(here)]
    unseen = [card for card in unseen if card not in here.stock]
    unseen += [] if stock_seen else here.stock
    swaps = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    piles = tuple(map(swapped, here.piles))
    return here._replace(piles=piles, reserve=swapped(here.reserve), stock=swapped(here.stock))


@every_game
def test_a_reshuffle_of_the_unseen_cards_changes_no_advice(game):
    dice, decisions = Random(game), decisions_of(game)
    guesses = [history for history, _ in decisions if seen_in_game(history).unseen > 3]
    for turn, history in enumerate(guesses):
        here, stock_seen = history[-1], not seen_in_game(history).new_stock
        other = reshuffled(here, dice, stock_seen=stock_seen)
        assert seen(other, stock_seen=stock_seen) == seen(here, stock_seen=stock_seen)
        if turn in (0, len(guesses) // 2):
            assert other != here
            assert advise(other, stock_seen=stock_seen) == advise(here, stock_seen=stock_seen)


@every_game
def test_every_plan_is_legal_and_ends_with_its_first_new_card_or_the_win(game):
    for history, found in decisions_of(game):
        unseen = seen_in_game(history).unseen
        for plan in found[:6]:
            after = [*history, *replay(history[-1], plan.line)[1:]]
            assert seen_in_game(after[:-1]).unseen == unseen
            assert seen_in_game(after).unseen < unseen or after[-1].won


@every_game
def test_a_plan_has_the_chance_of_its_line_and_is_certain_only_by_proof(game):
    for history, found in decisions_of(game):
        view = seen_in_game(history)
        for plan in found[:2] if view.unseen > 1 else ():
            assert 0 < plan.chance < 1
            # Spider's plan is worth what its last stride is, which may go on past the new card.
            slack = 0.1 if view.rules.has_twins else 0
            assert abs(finish(chance_after(view, plan.line)) - plan.chance) <= slack


@pytest.mark.parametrize("game", ["scorpion-head", "chinese", "wasp", "klondike-3"])
def test_it_wins_more_than_the_casual_player(game):
    numbers, casual = range(1, 13), CasualPlayer(GAMES[game], undos=0)
    won = sum(fair_game(game, number, QUICK)[1].won for number in numbers)
    assert won > sum(casual.wins(deal(game, number), 5, number) for number in numbers) / 5


def test_with_every_card_in_view_the_advice_is_proved():
    won = replay(ONE_MOVE_LEFT, advise(ONE_MOVE_LEFT).line)[-1]
    assert won.won
    assert advise(ONE_MOVE_LEFT).chance == 1
    assert advise(won) == Plan((), 1.0)
    assert advise(GOING_ROUND) == Plan((), 0.0)


def test_with_no_way_to_a_new_card_there_is_no_plan():
    stuck = position("scorpion", f"<AS> <2S> {run('S', low='5')} 3S 4S", foundations="KC KD KH")
    blocked = position("scorpion", f"<KS> <QS> {run('S', high='J')}", foundations="KC KD KH")
    assert [str(move)[:2] for move in advise(stuck).line] == ["KS"]
    assert advise(blocked).line == ()
    assert 0 < advise(blocked).chance < 0.01, "By itself, it has no proof."
    assert stinger.advise(blocked) == Plan((), 0.0)


@pytest.mark.parametrize("game", ["yukon", "klondike", "freecell"])
def test_with_every_card_in_view_and_no_proof_there_is_a_plan_and_an_estimate(game, monkeypatch):
    start = deal(game, graded_deals(game, "easy")[0])
    here = next(one for one in replay(start, stinger.solve(start).line) if not any(one.face_down))
    monkeypatch.setattr(player, "_SOLVER_BUDGET", 0)
    plan = advise(here, stock_seen=True)
    assert replay(here, plan.line)[-1] != here
    assert 0 < plan.chance < 1


def test_spider_too_has_a_plan_with_every_card_in_view_and_no_proof(monkeypatch):
    here = stinger.play_moves(deal("spider-2", 1), *["deal"] * 5)._replace(face_down=(0,) * 10)
    monkeypatch.setattr(player, "_SPIDER_BUDGET", 0)
    plan = advise(here)
    assert replay(here, plan.line)[-1] != here
    assert 0 < plan.chance < 1


@pytest.mark.parametrize("game", ["klondike", "klondike-3"])
def test_no_plan_goes_right_through_the_stock_for_nothing(game):
    for history, found in decisions_of(game):
        along = replay(history[-1], found[0].line)
        assert len(set(along)) == len(along)


@pytest.mark.parametrize("game", WITH_A_NETWORK)
def test_an_imagined_position_looks_the_same_and_has_every_card(game):
    for here in random_game(game, 4, 40)[0]:
        guess = imagined(seen(here))
        assert seen(guess) == seen(here)
        assert sorted(hidden_cards(guess)) == sorted(hidden_cards(here))


@pytest.mark.parametrize("game", WITH_A_NETWORK)
def test_the_last_resort_has_every_legal_move_of_a_card(game):
    """So "no plan" is not for want of an idea. One free cell stands for them all."""
    ideas = Ideas(GAMES[game])
    for here in random_game(game, 5, 120)[0]:
        layout = hide_under(lay_out(seen(here)), here)
        steps = ideas.every_move(layout, layout.waste_top())
        spare = [name for name, card in zip("abcd", here.cells, strict=False) if not card][1:]
        legal = {
            move
            for move in legal_moves(here)
            if move.card
            and move.to not in spare
            and not (move.card in here.cells and move.to in "abcd")
        }
        assert {line_of(layout, one)[0] for one in steps} == legal


@pytest.mark.parametrize("game", ["klondike", "klondike-3"])
def test_the_draws_that_a_plan_is_charged_for_are_those_that_it_makes(game):
    for here in random_game(game, 6, 80)[0]:
        layout = lay_out(seen(here, stock_seen=True))
        for card in layout.in_reach():
            line = line_of(layout, [(card, TALON, 0)])
            assert layout.draws_to(card) == line.count(DRAW)


@pytest.mark.parametrize("game", WITH_A_NETWORK)
def test_the_packed_network_gives_what_its_weights_say(game):
    weights = read_weights(FOLDER / f"{game}.json")
    assert len(weights.rows) == feature_count(GAMES[game])
    for history, _ in decisions_of(game):
        facts = features(lay_out(seen_in_game(history)))
        rows = [weights.biases, *filter(None, (weights.rows[fact] for fact in facts if fact >= 0))]
        units = [max(0, sum(column)) for column in zip(*rows, strict=True)]
        total = sum(units[::2]) - sum(units[1::2]) + weights.offset
        assert shipped_network(game).worth(facts) == total / SCALE


def test_in_spider_no_card_makes_room_for_its_twin_where_that_could_go_straight_there():
    moves = ["JC1-9", "TH5-9", "4C7-8", "3S3-8", "2C6-8", "AS4-10", "9C5-9", "8D2-6", "7S1-6"]
    here = replay(deal("spider", 107506), map(read_move, moves))[-1]
    lines = [" ".join(map(str, plan.line)) for plan in finish(plans(seen(here), 1_000))]
    assert "9C9-1 AS2-8" in lines
    assert not any("AS10-8" in line and line.endswith("AS2-10") for line in lines)
