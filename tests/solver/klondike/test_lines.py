"""The lines are ones that a person would play. Only the engine is used to judge them."""

from dataclasses import replace
from functools import cache
from itertools import islice, pairwise

import pytest

from stinger import Move
from stinger.engine.moves import DRAW, HOME, replay
from stinger.engine.position import FOUNDATION_NAMES, place_of
from stinger.engine.rules import GAMES, Build, Fill
from stinger.engine.shuffle import deal
from stinger.solver import Verdict
from stinger.solver.effort import Budget, finish
from stinger.solver.klondike.decision import decide, solves
from tests.solver.klondike.unpruned import KLONDIKES, midgames

HARD_DEAL = "5008"  # In draw three.


def answer(position, limit=300, *, shorten=True):
    return finish(decide(position, Budget(limit), shorten=shorten))


@cache
def games_played(game):
    """For each start: whether it is won, its moves and its positions."""
    starts = [deal(game, str(number)) for number in range(1, 41)]
    starts += islice(midgames(game, "lines"), 80)
    answers = [(start, answer(start)) for start in starts]
    return [
        (verdict is Verdict.WINNABLE, line, replay(start, line))
        for start, (verdict, line) in answers
    ]


def card_beneath(position, card):
    """The face-up card that this one lies on in a pile, if any."""
    for pile, down in zip(position.piles, position.face_down, strict=True):
        if card in pile[down + 1 :]:
            return pile[pile.index(card) - 1]
    return None


@pytest.mark.parametrize("game", KLONDIKES)
def test_a_line_wins_just_when_it_is_said_to(game):
    assert {(won, positions[-1].won) for won, _, positions in games_played(game)} == {
        (True, True),
        (False, False),
    }


@pytest.mark.parametrize("game", KLONDIKES)
def test_no_pass_is_idle(game):
    for _, line, positions in games_played(game):
        assert len(set(positions)) == len(positions)
        shown = []  # The top of the waste, before each of the draws just made.
        for move, position in zip(line, positions, strict=False):
            if move == DRAW:
                shown += position.waste[-1:] or [None]
            elif shown:
                assert move.card == position.waste[-1], "The draws led to nothing."
                assert move.card not in shown, "The card was passed over."
                shown = []
        assert not shown


@pytest.mark.parametrize("game", KLONDIKES)
def test_a_hop_uncovers_a_card_that_then_goes_home(game):
    hops = 0
    for _, line, positions in games_played(game):
        for index, (move, position) in enumerate(zip(line, positions, strict=False)):
            if move.to in position.rules.pile_names:
                assert move.card.rank < 13 or move.card not in [p[0] for p in position.piles if p]
                if parent := card_beneath(position, move.card):
                    hops += 1
                    assert line[index + 1] == Move(parent, HOME)
    assert hops


@pytest.mark.parametrize("game", KLONDIKES)
def test_a_card_comes_back_only_to_be_built_on_or_to_free_another(game):
    returns = 0
    for won, line, positions in games_played(game):
        for index, (move, position) in enumerate(zip(line, positions, strict=False)):
            if won and move != DRAW and place_of(position, move.card) in FOUNDATION_NAMES:
                returns += 1
                if line[index - 1] == (move.card, HOME):  # Only to turn up the card beneath it.
                    assert positions[index - 1].face_down != position.face_down
                    continue
                rank, suit = move.card
                stay = positions[index + 1 : line.index(Move(move.card, HOME), index) + 1]
                assert any(
                    here.foundations[suit] < rank - 1
                    or any(move.card in pile[:-1] for pile in here.piles)
                    for here in stay
                )
    assert returns


@pytest.mark.parametrize("game", KLONDIKES)
def test_shortening_saves_a_tenth_of_the_moves(game):
    wins = [(line, positions[0]) for won, line, positions in games_played(game)[:40] if won]
    plain = [answer(start, shorten=False)[1] for _, start in wins]
    assert sum(len(line) for line, _ in wins) < 0.9 * sum(map(len, plain))
    assert all(len(line) <= len(other) for (line, _), other in zip(wins, plain, strict=True))


@pytest.mark.parametrize("limit", [1, 499, 501, 502, 900])
def test_a_search_keeps_to_its_budget_and_pauses_often(limit):
    budget, spent = Budget(limit), [0]
    spent += [budget.spent for _ in decide(deal("klondike-3", HARD_DEAL), budget, shorten=True)]
    assert budget.spent == limit
    assert max(after - before for before, after in pairwise([*spent, limit])) <= 200


def test_a_won_position_needs_no_move():
    _, _, positions = next(played for played in games_played("klondike") if played[0])
    assert answer(positions[-1]) == (Verdict.WINNABLE, ())


def test_only_rules_that_the_arguments_cover_are_taken_on():
    assert KLONDIKES == ["klondike", "klondike-3"]
    changes = {"builds": Build.IN_SUIT, "empty_pile_takes": Fill.ANY_CARD, "cells": 1, "draws": 0}
    for field, value in changes.items():
        assert not solves(replace(GAMES["klondike"], **{field: value}))
