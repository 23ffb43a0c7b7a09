import random

import pytest

from stinger import Verdict, play_moves, solve
from stinger.coach.spent import spent_moves
from stinger.engine.cards import DECK
from stinger.engine.moves import HOME, replay
from stinger.engine.notation import read_move
from stinger.engine.position import Position
from stinger.engine.rules import GAMES, Leave
from tests.coach.games import SCALE, moments
from tests.positions import position, run

SINGLY = [game for game, rules in GAMES.items() if rules.cards_leave is Leave.SINGLY]
HOME_BUT_SPADES = {"foundations": "KC KD KH"}


def sent(start, *moves):
    line = tuple(map(read_move, moves))
    return [str(move) for move in spent_moves(replay(start, line), line)]


def crowded(rules, dice):
    """Cards strewn at random, some already home: such a position is often only just winnable."""
    low = dice.choice([0, 0, 2, 4, 6])
    home = tuple(low + dice.randrange(3) for _ in range(4))
    cards = [card for card in DECK if card.rank > home[card.suit]]
    dice.shuffle(cards)
    talon = [cards.pop() for _ in range(dice.randrange(len(cards) // 2) if rules.draws else 0)]
    piles = tuple(tuple(cards[index::7]) for index in range(7))
    down = tuple(len(pile) - 1 if rules.draws else dice.randrange(len(pile)) for pile in piles)
    cut = dice.randint(0, len(talon))
    stock, waste = tuple(talon[cut:]), tuple(talon[:cut])
    return Position(rules, piles, down, foundations=home, stock=stock, waste=waste)


def is_proved_lost(start):
    return solve(start, 60, shorten=False).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize("game", SINGLY)
def test_sending_cards_home_never_loses_a_game(game):
    dice = random.Random(game)
    starts = [crowded(GAMES[game], dice) for _ in range(100 * SCALE)]
    starts += [start for start, _ in moments(game, games=16, every=5)]
    sendings = [(start, line) for start in starts if (line := spent_moves([start], ()))]
    assert len(sendings) > 20
    for start, line in sendings:
        assert {move.to for move in line} == {HOME}
        if is_proved_lost(play_moves(start, *line)):
            assert solve(start, 200, shorten=False).verdict is not Verdict.WINNABLE, start


# The A♠ needs the 2♦, to carry off the cards that lie on it.
TWO_NEEDED = position(
    "yukon",
    "<9S> TC KD",
    "<7D> <2H> <TH> JH 8D",
    "<4S> <9D> <6D> <6C> <QH> <5S> <3S> <5D> <7H> <JC> <9C> TD",
    "<JD> <5H> <3C> <4D> <4C> <QD> 7S 2D",
    "<6S> <JS> AS KC QS KH 7C",
    "<5C> <8H> <KS> <2S> 2C 4H 9H",
    "<TS> <8C> <3D> <QC> 8S 3H 6H",
    foundations="AC AD AH",
)
# Nothing can need the 3♥ to build on, but without it the draws fall on other cards.
DRAWS_SHIFTED = position(
    "klondike-3",
    "<8D> <8H> <5H> <7D> <8S> JD",
    "<7S> <4H> <TH> QD",
    "<JC> <4S> <6D> <JH> <TS> 6S",
    "<KH> <TD> <9D> <KS> 3S",
    "<KC> <6H> <5S> 9C",
    "<KD> <9S> <9H> <QS> <5C> 6C",
    foundations="4C 3D 2H 2S",
    stock="QH JS 7C 4D TC 8C",
    waste="7H 5D QC 3H",
)


@pytest.mark.parametrize(("start", "tempting"), [(TWO_NEEDED, "2Df"), (DRAWS_SHIFTED, "3Hf")])
def test_a_card_stays_that_the_usual_rule_would_lose_the_game_with(start, tempting):
    assert solve(start).verdict is Verdict.WINNABLE
    assert solve(play_moves(start, tempting)).verdict is Verdict.UNWINNABLE
    assert tempting not in sent(start)


def test_cards_go_one_after_another():
    assert sent(position("dragon", run("S", low="4"), "3S AS", "2S", **HOME_BUT_SPADES))[:4] == [
        "ASf",
        "2Sf",
        "3Sf",
        "4Sf",
    ]


def test_a_card_that_was_taken_back_stays_until_the_player_sends_it_home():
    start = position("dragon", run("S", low="3"), foundations="KC KD KH 2S")
    assert sent(start, "2S1") == []
    assert sent(start, "2S1", "2S2") == []
    assert sent(start, "2S1", "2Sf")[0] == "3Sf"


def test_nothing_goes_before_the_reserve_is_dealt_or_where_cards_leave_as_runs():
    waiting = position("chinese", run("S", low="5"), "AS", reserve="2S 3S 4S", **HOME_BUT_SPADES)
    assert sent(waiting) == []
    assert sent(position("scorpion", run("S", low="2"), "AS", **HOME_BUT_SPADES)) == []


def test_a_card_leaves_the_waste_only_if_that_shifts_no_draw():
    def talon(game, stock, waste):
        return position(game, stock=stock, waste=waste, **HOME_BUT_SPADES)

    assert sent(talon("klondike", run("S", low="3"), "2S AS")) == ["ASf", "2Sf"]
    assert sent(talon("klondike-3", run("S", low="3"), "2S AS")) == []
    assert len(sent(talon("klondike-3", "", run("S")))) == 13
