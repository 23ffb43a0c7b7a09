"""A game that nobody has written code for: it is one row, in one of the families."""

from dataclasses import replace

import pytest

from stinger import IllegalMoveError, deal, play_moves, read_position, solve
from stinger.engine.refusals import WhichTwin
from stinger.engine.rules import FREECELL, GAMES


@pytest.fixture(autouse=True)
def _nine_piles_and_two_cells(monkeypatch):
    row = replace(FREECELL, id="nine-two", name="Nine and Two", face_down=(0,) * 9, cells=2)
    monkeypatch.setitem(GAMES, row.id, row)


def test_it_deals_prints_and_solves():
    start = deal("Nine and Two", 1)
    assert [len(pile) for pile in start.piles] == [6] * 7 + [5] * 2
    assert str(start).splitlines()[:2] == ["Game: nine-two", "Cells: - -"]
    assert read_position(str(start)) == start
    assert play_moves(start, *solve(start).line).won


def test_with_twins_a_move_names_where_its_card_comes_from(monkeypatch):
    row = replace(FREECELL, id="twins", name="Twins", suits=(0, 0, 1, 1))
    monkeypatch.setitem(GAMES, row.id, row)
    starts = (deal("twins", number) for number in range(1, 400))
    start = next(one for one in starts if one.piles[0][-1].face == one.piles[7][-1].face)
    card = start.piles[0][-1].face
    assert play_moves(start, f"{card}8-a").piles[7] == start.piles[7][:-1]
    with pytest.raises(IllegalMoveError) as raised:
        play_moves(start, f"{card}a")
    assert raised.value.fact.why == WhichTwin(card)


def test_it_shows_and_is_won_by_hints(device):
    tab = device.open(f"#position={deal('nine-two', 1)}")
    assert {place["id"] for place in tab.table["places"]} == {
        *"123456789ab",
        "fC",
        "fD",
        "fH",
        "fS",
    }
    while not tab.position.won:
        tab.do("hint")
        assert tab.view["coach"]["advice"]["kind"] == "hint"
        tab.do("play_hint")
    assert tab.view["win"]
