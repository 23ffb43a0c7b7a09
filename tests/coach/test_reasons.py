import random
from collections import Counter

import pytest

from stinger.coach import reasons
from stinger.coach.explaining import point_of
from stinger.coach.reasons import End, goal_of, reason_for
from stinger.coach.spot import Spot
from stinger.engine.cards import KING, Card
from stinger.engine.moves import DEAL, HOME, Move, legal_moves, replay, with_very_cards
from stinger.engine.notation import read_move
from stinger.engine.position import has_seen_stock, unseen_cards
from stinger.words.moves import move_label
from stinger.words.plans import tell_step
from tests.coach.games import SCALE, game_played, names_only_seen_cards, pile_of, reshuffled
from tests.positions import HIDING, ONE_MOVE_LEFT, position, run


def plans_played(game):
    """From each position of some games, the moves up to the next that showed a card or won."""
    for number in range(1, 8 * SCALE + 1):
        positions, moves = game_played(game, number)
        seen = [has_seen_stock(positions[: index + 1]) for index in range(len(positions))]
        unseen = [len(unseen_cards(p, stock_seen=s)) for p, s in zip(positions, seen, strict=True)]
        start = 0
        for end in range(1, len(positions)):
            if unseen[end] < unseen[start] or positions[end].won:
                for index in range(start, end):
                    yield positions[index], moves[index:end], seen[index]
                start = end


def top(position, pile):
    return (position.piles[int(pile) - 1][-1:] or [None])[0] if pile.isdigit() else pile


def holds(reason, start, plan):
    positions, plan = replay(start, plan), with_very_cards(start, plan)
    after, later = positions[1], list(zip(positions[1:], plan[1:], strict=False))
    left = pile_of(start, plan[0].card)
    under = left[: left.index(plan[0].card)] if left else ()

    def is_used(card):
        return any(top(at, move.to) == card or move == Move(card, HOME) for at, move in later)

    match reason:
        case reasons.FinishesRun(suit):
            homes = zip(start.rules.foundations, start.foundations, after.foundations, strict=True)
            return (suit, 0, KING) in homes
        case reasons.Uncovers(card, None):
            return under[-1] == card and Move(card, HOME) in plan
        case reasons.Uncovers(card, other):
            built = any(move.card == other and top(at, move.to) == card for at, move in later)
            return under[-1] == card and built
        case reasons.DigsTowards(card):
            return card in under[:-1] and is_used(card)
        case reasons.EmptiesPile(card):
            name = str(start.piles.index(left) + 1)
            filled = any(
                (move.card, move.to) == (card, name) and not top(at, name) for at, move in later
            )
            return not top(after, name) and filled and start.rules.fills_empty_pile(card)
        case reasons.FreesCell(card):
            parked = [move.card for move in plan if move.to in "abcd"]
            return all(start.cells) and not all(after.cells) and parked[0] == card
        case reasons.MakesPlace(card):
            place = top(after, plan[0].to)
            built = any(move.card == card and top(at, move.to) == place for at, move in later)
            before = [with_very_cards(start, (move,))[0] for move in legal_moves(start)]
            had_it = any(m.card == card and top(start, m.to) == place for m in before)
            return built and not had_it
        case reasons.LetsHome(card):
            follows = card == Card(plan[0].card.rank + 1, plan[0].card.suit)
            return follows and plan[0].to == HOME and Move(card, HOME) in plan
        case reasons.Releases(card):
            could_move = {with_very_cards(start, (one,))[0].card for one in legal_moves(start)}
            return card in under and card not in could_move and card in {m.card for m in plan}
        case reasons.GoesFirst(card):
            return any(m.card == card and top(at, m.to) == plan[0].card for at, m in later)


def places_opened(start, move, unseen):
    """How many more of the unseen cards fit on a top card that has been seen."""
    fit = [
        sum(
            any(
                p and p[-1] not in unseen and p[-1].face in at.rules.parents(card) for p in at.piles
            )
            for card in unseen
        )
        for at in replay(start, (move,))
    ]
    return fit[1] - fit[0]


def is_reached(goal, start, plan):
    *_, before, end = replay(start, plan)
    match goal.end:
        case End.TURNS_CARD:
            index = int(goal.pile) - 1
            turned = end.face_down[index] == start.face_down[index] - 1
            return turned and goal.card == start.piles[index][start.face_down[index]]
        case End.DEALS:
            return plan[-1] == DEAL
        case End.DRAWS_NEW_CARD:
            return len(end.waste) > len(before.waste)
        case End.WINS:
            return end.won


@pytest.mark.parametrize("game", HIDING)
def test_every_goal_and_reason_is_true_and_names_no_unseen_card(game):
    dice, kinds = random.Random(game), Counter()
    for start, plan, stock_seen in plans_played(game):
        goal, reason = goal_of(start, plan, stock_seen=stock_seen), reason_for(start, plan)
        kinds[type(reason)] += 1
        assert goal.moves == len(plan)
        assert is_reached(goal, start, plan), (start, plan)
        assert reason is None or holds(reason, start, plan), (start, plan, reason)
        assert reason_for(reshuffled(start, stock_seen, dice), plan) == reason
        spot = Spot(start, stock_seen)
        if isinstance(point := point_of(spot, plan), reasons.OpensPlace):
            assert point.count == places_opened(start, plan[0], spot.unseen) > 0
        told = [move_label(start, plan[0]), *tell_step(spot, plan)]
        assert names_only_seen_cards(told, spot)
    assert len(kinds) > 2


def test_a_finished_run_is_a_reason_but_the_last_is_the_win():
    two_left = position(
        "scorpion", run("S", low="2"), "AS", run("H", low="2"), "AH", foundations="KC KD"
    )
    plan = tuple(map(read_move, ["AS1", "AH3"]))
    assert reason_for(two_left, plan) == reasons.FinishesRun(suit=3)
    assert goal_of(two_left, plan) == reasons.Goal(End.WINS, 2, Card(KING, 3))
    assert goal_of(two_left, plan[:1]) is None
    assert reason_for(ONE_MOVE_LEFT, plan[:1]) is None
