import random
from itertools import permutations

import pytest

from stinger import deal, play_moves
from stinger.engine.cards import DECK
from stinger.engine.moves import DRAW, replay
from stinger.engine.notation import read_card
from stinger.engine.position import has_seen_stock, unseen_cards
from stinger.engine.rules import GAMES, Leave
from stinger.engine.shortcuts import finishing_line, tap_move
from tests.positions import CHINESE_ENDING, ONE_MOVE_LEFT, position, random_game, run


@pytest.mark.parametrize(
    ("start", "card", "to_cell", "move"),
    [
        (CHINESE_ENDING, "QS", False, "QSf"),
        (CHINESE_ENDING, "KH", False, "None"),
        (position("chinese", "QS KS", foundations="KC KD KH JS"), "KS", False, "KS2"),
        (CHINESE_ENDING, "QH", False, "None"),
        (position("wasp", "", "AS", run("S", low="2"), foundations="KC KD KH"), "AS", False, "AS3"),
        (deal("scorpion-head", 1), "9C", True, "9C6"),
        (deal("scorpion-head", 1), "6S", False, "None"),
        (deal("scorpion-head", 1), "6S", True, "6Sa"),
        (play_moves(deal("klondike", 1), "draw", "draw"), "AC", False, "ACf"),
        (play_moves(deal("klondike-3", 1), "draw"), "AC", False, "None"),
    ],
)
def test_a_tap(start, card, to_cell, move):
    assert str(tap_move(start, read_card(card), to_cell=to_cell)) == move


def spades(game, *piles, **rows):
    return position(game, *piles, foundations="KC KD KH 9S", **rows)


@pytest.mark.parametrize(
    ("start", "stock_seen", "offered"),
    [
        (CHINESE_ENDING, False, True),
        (ONE_MOVE_LEFT, False, False),
        (spades("dragon", "TS KS QS JS"), False, False),
        (spades("dragon", "", "<KS> QS JS TS"), False, True),
        (spades("dragon", "", "", "<KS> <QS> JS TS"), False, False),
        (spades("klondike", stock="KS TS QS JS"), False, True),
        (spades("klondike", "", "<JS> TS", stock="KS QS"), False, False),
        (spades("klondike", "", "<JS> TS", stock="KS QS"), True, True),
        (spades("klondike-3", stock="QS JS TS KS"), False, False),
        (spades("klondike-3", stock="QS JS TS KS"), True, True),
        (spades("klondike-3", stock="TS JS QS KS"), True, False),
    ],
)
def test_finish(start, stock_seen, offered):
    line = finishing_line(start, stock_seen=stock_seen)
    assert (bool(line), play_moves(start, *line).won) == (offered, offered)


def ending(rules, dice):
    """The last few cards, scattered over the piles and the stock."""
    suits = dice.choices(range(4), k=dice.randint(2, 5))
    ranks = [13 - suits.count(suit) for suit in range(4)]
    left = [card for card in DECK if card.rank > ranks[card.suit]]
    dice.shuffle(left)
    on_pile = dice.randint(0, len(left)) if rules.draws else len(left)
    down = max(on_pile - 1, 0) if rules.draws else dice.randrange(on_pile)
    return deal(rules.id, 1)._replace(
        piles=((),) * 6 + (tuple(left[:on_pile]),),
        face_down=(0,) * 6 + (down,),
        reserve=(),
        stock=tuple(left[on_pile:]),
        foundations=tuple(ranks),
    )


@pytest.mark.parametrize("game", [g for g in GAMES if GAMES[g].cards_leave is Leave.SINGLY])
def test_whether_finish_is_offered_never_depends_on_an_unseen_card(game):
    dice, offered = random.Random(game), set()
    for _ in range(60):
        here, stock_seen = ending(GAMES[game], dice), dice.random() < 0.5
        unseen, answers = unseen_cards(here, stock_seen=stock_seen), set()
        for order in permutations(unseen):
            swap = dict(zip(unseen, order, strict=True))
            other = here._replace(
                piles=tuple(tuple(swap.get(card, card) for card in pile) for pile in here.piles),
                stock=tuple(swap.get(card, card) for card in here.stock),
            )
            answers.add(play_moves(other, *finishing_line(other, stock_seen=stock_seen)).won)
        assert len(answers) == 1
        offered |= answers
    assert offered == {True, False}


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].draws])
def test_the_stock_is_seen_just_when_its_cards_have_been_on_the_waste(game):
    history = random_game(game, 3, 200)[0]
    history += replay(history[-1], [DRAW] * 25)
    shown = set()
    for count, here in enumerate(history, 1):
        shown |= set(here.waste)
        seen = has_seen_stock(history[:count])
        assert all((card in shown) == seen for card in here.stock)
    assert seen
