import pytest

from stinger import deal
from stinger.engine.moves import replay
from stinger.engine.notation import read_moves
from stinger.engine.score import score_of
from tests.positions import position

ROWS = {"foundations": "KC KD 9H 9S", "stock": "TH JS QH KH", "waste": "TS"}
ONE = position("klondike", "KS", "<QS> JH", **ROWS)
THREE = position("klondike-3", "KS", "<QS> JH", **ROWS)


def score(start, moves):
    return score_of(replay(start, moves), moves)


@pytest.mark.parametrize(
    ("start", "moves", "points"),
    [
        (ONE, "", 0),
        (ONE, "TSf", 10),
        (ONE, "TS2", 5),
        (ONE, "TS2 TSf", 15),
        (ONE, "KS3", 0),
        (ONE, "TSf draw THf JHf", 35),
        (ONE, "TSf draw THf TS2", 5),
        (ONE, "KC3 TSf", 10),
        (ONE, "TSf draw draw draw draw", 10),
        (ONE, "TSf draw draw draw draw draw", 0),
        (THREE, "TS2 TSf draw QH1 JS1 THf draw" + " draw draw" * 2, 35),
        (THREE, "TS2 TSf draw QH1 JS1 THf draw" + " draw draw" * 3, 15),
    ],
)
def test_the_score(start, moves, points):
    assert score(start, read_moves(moves)) == points


def test_turning_the_waste_over_costs_100_in_draw_one():
    start = position(
        "klondike", foundations="KC KD KH", stock="AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"
    )
    eleven_home = " ".join(f"draw {rank}Sf" for rank in "A23456789TJ")
    assert score(start, read_moves(f"{eleven_home} draw draw draw")) == 10


def test_a_game_without_a_stock_keeps_no_score():
    assert score(deal("yukon", 1), ()) is None
