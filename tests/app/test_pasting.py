"""What is typed or pasted in Open a deal."""

import re

import pytest

from stinger import deal, play_moves
from tests.engine.test_other_layouts import digits, screen


@pytest.mark.parametrize(
    ("typed", "game", "number"),
    [
        ("617", "scorpion-head", "617"),
        ("Wasp 617", "wasp", "617"),
        (" wasp,  deal #1,024 ", "wasp", "1024"),
        ("Wasp. Deal 617", "wasp", "617"),
        ("WASP617", "wasp", "617"),
        ("Wasp ms617", "wasp", "ms617"),
        ("Chinese Solitaire 5", "chinese", "5"),
        ("Scorpion 5", "scorpion", "5"),
        ("Klondike 3", "klondike", "3"),
        ("Klondike 3,617", "klondike", "3617"),
        ("klondike-3 617", "klondike-3", "617"),
        ("Klondike, draw three 617", "klondike-3", "617"),
        ("Klondike, draw 3 #617", "klondike-3", "617"),
        ("FreeCell Game #11982", "freecell", "11982"),
        ("freecell ms146692", "freecell", "146692"),
        ("https://example.org/cards/?game=wasp&deal=617", "wasp", "617"),
        ("Try it (https://example.org/?lang=de&game=yukon&deal=9).", "yukon", "9"),
    ],
)
def test_a_deal_as_it_is_typed(device, typed, game, number):
    for request, field in (("open_deal", "number"), ("open_position", "text")):
        tab = device.open("?game=scorpion-head&deal=1")
        tab.do(request, **{field: typed})
        assert (tab.position, tab.at) == (deal(game, number), (number, 0))


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("Chinese Solitaire", "chinese"),
        ("klondike-3", "klondike-3"),
        ("Klondike, draw 3", "klondike-3"),
        ("example.org/?game=wasp", "wasp"),
    ],
)
def test_a_game_alone_is_opened(device, typed, game):
    tab = device.open()
    tab.do("open_deal", number=typed)
    assert tab.table["game"] == game


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("", "NoDealNumber"),
        ("  ", "NoDealNumber"),
        ("12x", "NotADealNumber"),
        ("Wasp 0", "DealBelowOne"),
        ("Pyramid 617", "UnknownGame"),
        ("?game=wasp&deal=1&moves=draw", "IllegalAt"),
    ],
)
def test_what_cannot_be_opened_says_why_and_changes_nothing(device, typed, kind):
    tab = device.open().start_playing()
    before = tab.at
    assert (tab.refusal("open_deal", number=typed), tab.at) == (kind, before)


def test_our_own_link_opens_with_its_moves(device):
    there = device.open("?game=freecell&deal=ms617#moves=8a,8b,8c,87,a2")
    assert there.position == play_moves(deal("freecell", 617), "QHa", "2Sb", "JSc", "TC7", "QH2")
    tab = device.open("?game=wasp")
    tab.do("open_deal", number="https://example.org/" + there.view["links"]["position"]["link"])
    assert (tab.position, tab.at) == (there.position, ("617", 5))


def test_a_link_to_a_daily_asks_for_a_name_first(device):
    tab = device.open()
    asked = tab.do("open_deal", number="?game=wasp&daily=2026-01-02")
    assert (asked["game"], asked["day"]) == ("wasp", "2026-01-02")


def test_rows_of_eight_open_freecell_whatever_is_on_the_table(device):
    tab = device.open("?game=yukon")
    tab.do("open_position", text=screen(deal("freecell", 617)))
    assert tab.position == deal("freecell", 617)


@pytest.mark.parametrize(
    ("request_name", "field", "text", "games"),
    [
        ("open_position", "text", re.sub(r"Game.*\n", "", str(deal("yukon", 1))), "yukon russian"),
        ("open_deal", "number", digits(deal("klondike", 1)), "klondike klondike-3"),
    ],
    ids=["yukon", "digits"],
)
def test_each_game_that_a_layout_fits_is_offered(device, request_name, field, text, games):
    tab = device.open("?game=dragon&deal=5")
    choices = tab.do(request_name, **{field: text})["choices"]
    assert tab.at == ("5", 0)
    for choice, game in zip(choices, games.split(), strict=True):
        tab.do("open_position", **choice["asks"])
        assert tab.position == deal(game, 1)
