"""What the coach says in FreeCell, checked through the engine alone."""

import random
from collections import Counter
from itertools import islice
from statistics import median
from typing import get_args

from stinger import Verdict, deal, legal_moves, play_moves, solve
from stinger.coach import aims
from stinger.coach.hints import Guide
from stinger.coach.jams import find_jam
from stinger.coach.knowledge import Knowledge
from stinger.coach.spot import Spot
from stinger.engine.cards import Card
from stinger.solver.effort import finish
from stinger.words.knots import MOST_STEPS, tell_knot
from stinger.words.plans import tell_step
from tests.coach.games import SCALE, pile_of
from tests.solver.test_freecell import late_positions


def is_home(position, card):
    return card.rank <= position.foundations[card.suit]


def aim_holds(aim, here, plan):
    """It is not so yet, and is so by the end of the plan."""
    along = [play_moves(here, *plan[: count + 1]) for count in range(len(plan))]
    match aim:
        case aims.FreesCard(card):
            return card in pile_of(here, card)[:-1] and is_home(along[-1], card)
        case aims.ClearsPile(pile):
            return here.piles[int(pile) - 1] and not along[-1].piles[int(pile) - 1]
        case aims.ClearsCell(card):
            return card in here.cells and card not in along[-1].cells
        case aims.ClearsCells():
            return any(here.cells) and not any(along[-1].cells)
        case aims.Joins(card, parent):
            return any(pile_of(one, card)[-1:] and _lies_on(one, card, parent) for one in along)
        case aims.NothingNeedsIt():
            return plan[0].to == "f" and solve(along[0], shorten=False).verdict is Verdict.WINNABLE
    return False


def _lies_on(position, card, parent):
    pile = pile_of(position, card)
    return pile[: pile.index(card)][-1:] == (parent,)


def test_hints_win_by_short_plans_whose_aims_come_true_whichever_cell_is_used():
    said, lengths = Counter(), []
    for number in range(1, 8 * SCALE + 1):
        guide, history, dice = Guide(Knowledge()), [deal("freecell", number)], random.Random(number)
        while not (here := history[-1]).won:
            hint = finish(guide.winning_hint(history, (), 100_000))
            assert "to win" not in " ".join(map(str, tell_step(Spot(here), hint.plan, hint.aim)))
            if hint.aim:
                assert aim_holds(hint.aim, here, hint.plan), (hint, str(here))
            said[type(hint.aim)] += 1
            lengths += [sum(move.to != "f" for move in hint.plan)] * (hint.move.to != "f")
            move = hint.move
            if move.to in "abcd":
                move = dice.choice(
                    [m for m in legal_moves(here) if m.card == move.card and m.to in "abcd"]
                )
            assert play_moves(here, move) not in history
            history.append(play_moves(here, move))
    assert said.keys() >= set(get_args(aims.Aim)) - {aims.ClearsCells}
    assert median(lengths) <= 3
    assert max(lengths) <= 2 * aims.MOST_CHOICES


def reachable(start):
    met, waiting = {}, [start]
    while waiting and len(met) < 1_500:
        here = waiting.pop()
        if (key := (frozenset(here.piles), frozenset(here.cells))) not in met:
            met[key] = here
            waiting += [play_moves(here, move) for move in legal_moves(here)]
    return [] if waiting else list(met.values())


def test_what_is_called_jammed_never_moves_however_one_plays():
    checked = 0
    for start in islice(late_positions(), 40 * SCALE):
        if solve(start, shorten=False).verdict is Verdict.WINNABLE or not (
            ends := reachable(start)
        ):
            continue
        jam, checked = finish(find_jam(start)), checked + 1
        assert 0 < len(tell_knot(jam)) <= MOST_STEPS
        for stopped in jam.stopped:
            assert not any(is_home(one, stopped.card) for one in ends)
            below = Card(stopped.card.rank - 1, stopped.card.suit)
            assert any(is_home(one, below) for one in ends)
            if stopped.under:
                pile = pile_of(start, stopped.card)
                assert stopped.under in pile[pile.index(stopped.card) + 1 :]
                assert stopped.under in [fixed.card for fixed in jam.fixed]
        for fixed in jam.fixed:
            assert fixed.in_cell == (fixed.card in start.cells)
            assert not any(m.card == fixed.card for one in ends for m in legal_moves(one))
    assert checked >= 8


def test_a_position_that_can_be_won_has_no_jam():
    start = deal("freecell", 1)
    assert finish(find_jam(play_moves(start, *solve(start).line[:-6]))) is None
