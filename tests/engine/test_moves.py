import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stinger import Move, deal, legal_moves, play_moves, read_position
from stinger.engine.cards import DECK, HEARTS, KING
from stinger.engine.moves import DEAL, DRAW, why_illegal
from stinger.engine.position import places
from stinger.engine.rules import GAMES
from tests.positions import CHINESE_ENDING, position, random_game, run

games = st.builds(
    random_game, st.sampled_from(list(GAMES)), st.integers(1, 10**9), st.integers(0, 80)
)


def every_move(rules):
    sources = rules.pile_names if rules.has_twins else [""]
    ways = [(to, source) for to in (*map(str, range(1, 11)), *"abcdf") for source in sources]
    return [DEAL, DRAW, *(Move(card, *way) for card in DECK for way in ways)]


@given(games)
def test_every_card_is_always_somewhere_and_text_round_trips(game):
    for reached in game[0][::5]:
        lying = [card for _, cards in places(reached) for card in cards]
        assert sorted(lying) == sorted(reached.rules.deck)
        assert read_position(str(reached)) == reached


@settings(max_examples=40)
@given(games)
def test_every_listed_move_plays_and_no_other_does(game):
    reached = game[0][-1]
    allowed = [move for move in every_move(reached.rules) if why_illegal(reached, move) is None]
    assert sorted(map(str, allowed)) == sorted(map(str, legal_moves(reached)))
    assert all(play_moves(reached, move) != reached for move in allowed)


@pytest.mark.parametrize("name", ["playouts", "classic-playouts", "freecell-spider-playouts"])
def test_every_reference_playout(reference, name):
    for row in reference(name):
        here = deal(row["game"], row["number"])
        for step in row["steps"]:
            # The reference program takes a card back from a foundation only in Klondike.
            moves = [
                m
                for m in legal_moves(here)
                if here.rules.stock or not m.card or m.card.rank > here.foundations[m.card.suit]
            ]
            assert sorted(map(str, moves)) == sorted(step["legal"])
            here = play_moves(here, step["play"]) if step.get("play") else here
        assert (f"{here}\n", here.won) == (row["end"], row["won"])


def test_a_run_leaves_when_its_ace_is_uncovered_and_may_uncover_another():
    start = position(
        "scorpion-head", f"{run('S')} {run('H')} AC", run("C", low="2"), foundations="KD"
    )
    after = play_moves(start, "ACa")
    assert after.foundations == (0, KING, KING, KING)
    assert after.piles[0] == ()


def test_the_reserve_can_finish_a_run_and_fills_empty_piles():
    start = position(
        "wasp",
        run("H", low="2"),
        "",
        "",
        run("S", low="3"),
        foundations="KC KD",
        reserve="AH 2S AS",
    )
    after = play_moves(start, "deal")
    assert after.foundations[HEARTS] == KING
    assert [list(map(str, pile)) for pile in after.piles[:3]] == [[], ["2S"], ["AS"]]


def test_a_run_with_a_face_down_king_stays():
    start = position("scorpion", f"<KS> {run('S', 'Q', '2')}", "AS", foundations="KC KD KH")
    assert len(play_moves(start, "AS1").piles[0]) == KING


def test_a_card_comes_back_from_its_foundation():
    after = play_moves(CHINESE_ENDING, "QH1", "JH2")
    assert after.foundations[HEARTS] == 10


@pytest.mark.parametrize(
    ("game", "draws", "stock", "waste"),
    [
        ("klondike", 1, "JS QS KS", "TS"),
        ("klondike", 5, "TS JS QS KS", ""),
        ("klondike-3", 1, "KS", "TS JS QS"),
        ("klondike-3", 2, "", "TS JS QS KS"),
        ("klondike-3", 3, "TS JS QS KS", ""),
    ],
)
def test_drawing(game, draws, stock, waste):
    start = position(game, foundations="KC KD KH 9S", stock="TS JS QS KS")
    after = position(game, foundations="KC KD KH 9S", stock=stock, waste=waste)
    assert play_moves(start, *[DRAW] * draws) == after


@pytest.mark.parametrize("game", GAMES)
def test_a_position_survives_pickling(game):
    assert pickle.loads(pickle.dumps(deal(game, 1))) == deal(game, 1)
