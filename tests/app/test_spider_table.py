"""Spider as the page is told of it, and plays it."""

from urllib.parse import quote

import pytest

from stinger import deal, play_moves
from tests.browser import text_of
from tests.positions import random_game, spider

TWINS = spider("9H 8S 7S", "7S", "8H", "8S", "7H 5S 7H", stock=20)


@pytest.fixture
def tab(device):
    return device.open(f"#position={quote(str(TWINS))}", thinks=False)


def place(tab, name):
    return next(one for one in tab.table["places"] if one["id"] == name)


def test_a_tap_moves_the_very_twin_and_marks_it(tab):
    [tapped] = place(tab, "2")["cards"]
    assert tapped["twin_name"] == "7 of spades in pile 2"
    tab.tap("7S", "2")
    assert tab.position == play_moves(TWINS, "7S2-4")
    assert place(tab, "4")["cards"][-1]["id"] == tapped["id"] == tab.table["last"]
    tab.do("undo")
    assert text_of(tab.events[-1]["sentence"]) == "Took back the move of the 7S from pile 2."


def test_a_buried_twin_never_stands_for_the_one_above_it(tab):
    buried = {**tab.touch("7H"), "card_id": place(tab, "5")["cards"][0]["id"]}
    assert tab.refusal("tap", **buried) == tab.refusal("drop", **buried, place="3") == "NotARun"


def test_only_cards_that_lift_together_are_drawn_as_one(tab):
    cards = place(tab, "1")["cards"]
    assert [card["lifts"] for card in cards] == [False, True, True]
    assert [card["ordered"] for card in cards] == [False, False, True]


def test_no_card_is_dropped_on_a_foundation(tab):
    assert tab.refusal("drop", **tab.touch("7S", "2"), place="f3") == "OnlyRunsLeave"


def test_a_refused_row_names_the_empty_piles(tab):
    assert tab.refusal("deal") == "PileEmpty"
    assert place(tab, "stock")["press"]["in_the_way"] == ["6", "7", "8"]


def test_the_stock_counts_its_rows(device):
    tab = device.open("?game=spider&deal=1", thinks=False).play("deal")
    stock = place(tab, "stock")
    assert (stock["press"]["label"], stock["caption"], stock["shows"]) == ("Deal a row", "4", 4)
    assert text_of(stock["reading"]) == "Stock: 4 rows left."
    assert text_of(tab.view["status"]["score"]) == "Score 499"
    assert not place(tab.play(*["deal"] * 4), "stock")["press"]["possible"]


def test_a_link_and_a_reload_keep_the_moves(device):
    positions, moves = random_game("spider-2", 4, 40)
    tab = device.open("?game=spider-2&deal=4", thinks=False).play(*moves)
    assert tab.reload().table == tab.table
    assert (
        device.open(tab.view["links"]["position"]["link"], thinks=False).position == positions[-1]
    )


def test_a_link_may_leave_out_a_pile_that_is_plain(device):
    tab = device.open("?game=spider-2&deal=1&moves=7H1,deal", thinks=False)
    assert tab.position == play_moves(deal("spider-2", 1), "7H6-1", "deal")


def test_a_pasted_layout_opens_as_its_own_game(device):
    tab = device.open(thinks=False)
    tab.send("open_position", text=str(deal("spider-1", 9)).partition("\n")[2])
    assert tab.position == deal("spider-1", 9)
