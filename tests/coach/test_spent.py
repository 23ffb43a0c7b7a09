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
    low = dice.choice([0, 0, 2, 4])
    home = tuple(low + dice.randrange(3) for _ in range(4))
    cards = [card for card in DECK if card.rank > home[card.suit]]
    dice.shuffle(cards)
    if rules.draws:
        piles = tuple(
            tuple(cards.pop() for _ in range(dice.randint(0, most) + 1)) for most in rules.face_down
        )
        down = tuple(len(pile) - 1 for pile in piles)
        cut = dice.randint(0, len(cards))
        return Position(rules, piles, down, (), (), home, tuple(cards[cut:]), tuple(cards[:cut]))
    piles = tuple(tuple(cards[index :: rules.piles]) for index in range(rules.piles))
    down = tuple(
        min(most, len(pile) - 1) for most, pile in zip(rules.face_down, piles, strict=True)
    )
    return Position(rules, piles, down, (None,) * rules.cells, foundations=home)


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


# A black Ace needs the 2♦, to carry off what lies on it.
TWO_NEEDED = position(
    "yukon",
    "4H TD 7D 3S JD KS 5H",
    "<9H> 4D KD JH AS AC 2S",
    "<3H> <8D> 3C TH 3D 6H 2D",
    "<8S> <5D> <QC> 8H 9C KC 2C",
    "<6C> <4C> <6S> <7C> TS 5C KH",
    "<JS> <8C> <QD> <TC> <7S> 9S 6D",
    "<JC> <9D> <QS> <4S> <7H> <5S> QH",
    foundations="AD 2H",
)
# Nothing can need the 5♥ to build on, but without it the draws fall on other cards.
DRAWS_SHIFTED = position(
    "klondike-3",
    "KD",
    "7S",
    "<6H> 7D",
    "6C",
    "<7H> <JD> <8D> <JS> 9C",
    "<QS> QH",
    "<KC> <KH> <KS> <8S> <8H> 9S",
    foundations="5C 6D 4H 6S",
    stock="JH JC TD QD TS TC",
    waste="9D QC 9H 7C 8C TH 5H",
)


@pytest.mark.parametrize(("start", "tempting"), [(TWO_NEEDED, "2Df"), (DRAWS_SHIFTED, "5Hf")])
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
