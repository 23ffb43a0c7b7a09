"""Links, typed deals and the ways back from them."""

from urllib.parse import quote

import pytest

from stinger import StingerError, deal
from stinger.keep.links import read_link
from tests.positions import ONE_MOVE_LEFT

DEAL_ONE = "?game=scorpion-head&deal=1"


@pytest.mark.parametrize(
    "address",
    [
        "?game=scorpion-head&deal=1&moves=9C6,6Sa",
        "#game=Scorpion+Head&deal=001&moves=9c6%206sA",
        "?GAME=scorpion_head&utm_source=mail&deal=#1&moves=9♣6,6Sa,",
        f"?position={quote(str(deal('scorpion-head', 1)))}#moves=9C6,6Sa",
    ],
)
def test_links_and_reloading_them(device, address):
    tab = device.open(address)
    assert tab.table["moves"] == 2
    assert device.open(tab.view["links"]["position"]["link"]).table["places"] == tab.table["places"]
    tab = device.open(address).play("8Sb")
    assert tab.reload().table["moves"] == device.open(address).table["moves"] == 3


def test_reloading_a_link_keeps_an_undo_and_a_win(device):
    tab = device.open(f"{DEAL_ONE}&moves=9C6")
    tab.do("undo")
    assert tab.reload().at == ("1", 0)
    assert tab.win().reload().table["won"]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?game=golf", "UnknownGameError"),
        ("?game=wasp&deal=0", "DealNumberError"),
        ("?game=wasp&deal=1&moves=zz", "MalformedMoveError"),
        ("?game=wasp&deal=1&moves=deal,deal", "IllegalMoveError"),
        ("?game=wasp&moves=deal", "MovesWithoutStart"),
        ("?game=wasp&deal=1#deal=2", "GivenTwice"),
        ("?game=wasp&deal=1&daily=2026-01-01", "TwoStarts"),
        ("?game=wasp&position=Game:+wasp", "PositionError"),
        (f"?game=wasp&position={quote(str(ONE_MOVE_LEFT))}", "PositionOfOtherGame"),
        ("?game=wasp&deal=1#moves=" + "KS1," * 5001, "MalformedMoveError"),
        ("?position=" + "x" * 300_000, "LinkTooLong"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_link_says_why_and_offers_a_game(device, address, cause):
    with pytest.raises(StingerError) as refused:
        read_link(address)
    assert cause in (refused.typename, type(refused.value.fact).__name__)
    tab = device.open(address)
    assert tab.told_of("bad_link")
    assert tab.table["game"] == ("wasp" if "wasp" in address else "scorpion-head")
    assert tab.view["address"]["url"] is None
    tab.do("leave_link")
    assert tab.view["address"]["url"] == f"?game={tab.table['game']}"


def test_a_typed_deal_only_pauses_the_play_before(device):
    tab = device.open().start_playing()
    before = tab.at
    assert tab.refusal("open_deal", number="0")
    tab.do("open_deal", number="#1,024")
    assert tab.at == ("1024", 0)
    tab.do("back_to_my_game")
    assert (tab.at, tab.figures()["played"]) == (before, 0)


def test_a_position_pasted_again_starts_from_itself_and_keeps_the_moves_made(device):
    tab, text = device.open(), str(deal("scorpion-head", 1))
    tab.do("open_position", text=text)
    tab.play("9C6", "6Sa").do("open_position", text=text)
    assert (str(tab.position), tab.stored.lines) == (text, ("9C6 6Sa",))


@pytest.mark.parametrize("moves", [0, 2])
def test_back_to_my_game_returns_to_the_very_play(device, moves):
    mine = device.open("?game=wasp").start_playing(moves).table
    tab = device.open("?game=chinese&deal=617").reload()
    tab.do("back_to_my_game")
    assert tab.table == mine
    assert "back_to_my_game" not in tab.can


def test_the_way_back_outlasts_a_new_deal_that_is_undone(device):
    mine = device.open().start_playing().table
    tab = device.open(DEAL_ONE)
    for request in ("new_deal", "undo", "back_to_my_game"):
        tab.do(request)
    assert tab.table == mine


def test_each_way_in_leads_back_in_turn(device):
    tab = device.open().name("Ann").start_playing()
    stops = [tab.at]
    tab.do("open_daily")
    stops.append(tab.start_playing().at)
    tab.do("open_daily", day="2026-06-01")  # Only looked at.
    tab = device.open(DEAL_ONE).play("9C6")
    assert [tab.do("back_to_my_game") or tab.at for _ in stops] == stops[::-1]


def test_a_link_to_a_game_opens_the_play_last_on_its_table(device):
    device.open(DEAL_ONE).play("9C6").do("choose_game", game="chinese")
    assert device.open().table["game"] == "chinese"
    assert device.open("?game=scorpion-head").at == ("1", 1)


def test_the_browsers_back_never_changes_who_is_playing(device):
    tab = device.open().name("Ann").start_playing()
    anns = tab.view["address"]
    tab.do("add_player", name="Bo")
    bo = tab.player
    tab.do("start", address=anns["url"], player=bo, play=anns["play"])
    assert (tab.player, tab.table["moves"]) == (bo, 0)
    assert device.open(anns["url"], player=bo, play=anns["play"]).player == bo


def test_playing_in_one_tab_does_not_change_who_is_playing_in_the_next(device):
    anns = device.open().name("Ann")
    device.open().do("add_player", name="Bo")
    anns.start_playing()
    assert (device.open().view["controls"]["player"], anns.reload().player) == ("Bo", anns.player)
