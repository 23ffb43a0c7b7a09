"""The events of a move are claims, checked here against where the cards lie."""

import pytest

from stinger import play_moves, read_move
from stinger.engine import events
from stinger.engine.cards import Card
from stinger.engine.position import STOCK, WASTE, hidden_cards, place_of, places
from stinger.engine.rules import GAMES
from stinger.words.table import tell_event
from tests.positions import ONE_MOVE_LEFT, random_game


@pytest.mark.parametrize("game", GAMES)
def test_every_event_is_true_and_every_card_that_shows_is_told(game):
    positions, moves = random_game(game, 617, 120)
    for before, move, after in zip(positions, moves, positions[1:], strict=False):
        lie, told = dict(places(after)), set()
        for event in events.what_happened(before, move, after):
            match event:
                case events.Moved(card, to, onto, source):
                    assert source == (place_of(before, card) if before.rules.has_twins else "")
                    left = card not in lie[to] and after.foundations != before.foundations
                    assert left or (None, *lie[to])[lie[to].index(card)] == onto
                case events.WentHome(card):
                    assert after.foundations[card.suit] == card.rank
                case events.Drew(cards, left):
                    assert (lie[WASTE][-len(cards) :], len(lie[STOCK])) == (cards, left)
                    told.update(cards)
                case events.TurnedWasteOver():
                    assert before.waste
                    assert not after.waste
                case events.DealtReserve(cards):
                    assert [place_of(after, card) for card in cards] == ["1", "2", "3"]
                    told.update(cards)
                case events.DealtRow(cards, rows):
                    assert (tuple(pile[-1] for pile in after.piles), 10 * rows) == (
                        cards,
                        len(after.stock),
                    )
                    told.update(cards)
                case events.TurnedUp(card, pile):
                    assert lie[pile][-1] == card
                    told.add(card)
            named = {part for part in tell_event(event).parts if isinstance(part, Card)}
            assert not named.intersection(hidden_cards(after))
        assert told == set(hidden_cards(before)) - set(hidden_cards(after))
        undone = tell_event(events.taken_back(before, move))
        assert not set(undone.parts).intersection(hidden_cards(before))


def test_the_last_move_finishes_a_run_and_wins():
    move = read_move("AS1")
    happened = events.what_happened(ONE_MOVE_LEFT, move, play_moves(ONE_MOVE_LEFT, move))
    assert happened[1:] == [events.RunFinished(move.card.suit), events.Won()]
