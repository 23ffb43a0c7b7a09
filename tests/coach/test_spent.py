import pytest

from stinger import Verdict, play_moves, solve
from stinger.coach.spent import spent_moves
from stinger.engine.moves import HOME, replay
from stinger.engine.notation import read_move
from stinger.engine.rules import GAMES, Leave
from tests.coach.games import SCALE, game_played
from tests.positions import position, run

SINGLY = [game for game, rules in GAMES.items() if rules.cards_leave is Leave.SINGLY]
HOME_BUT_SPADES = {"foundations": "KC KD KH"}


def sent(start, *moves):
    line = tuple(map(read_move, moves))
    return [str(move) for move in spent_moves(replay(start, line), line)]


@pytest.mark.parametrize("game", SINGLY)
def test_sending_cards_home_never_loses_a_game(game):
    tried = 0
    for number in range(1, 20 * SCALE + 1):
        positions, _ = game_played(game, number)
        # The last chances of a thoughtless game are the ones that are most nearly lost.
        chances = [(one, line) for one in positions if (line := spent_moves([one], ()))]
        for before, line in chances[-3:]:
            assert {move.to for move in line} == {HOME}
            tried += 1
            if solve(play_moves(before, *line), 200, shorten=False).verdict is Verdict.UNWINNABLE:
                assert solve(before, 200, shorten=False).verdict is not Verdict.WINNABLE, before
    assert tried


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


def test_a_two_waits_for_an_ace_that_may_have_to_carry_cards_to_it():
    start = position(
        "yukon", "AH 3H", "2S", run("H", low="4") + " 2H", run("S", low="3"), foundations="KC KD AS"
    )
    assert sent(start) == []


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
