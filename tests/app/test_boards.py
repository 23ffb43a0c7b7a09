"""Playing, undoing and keeping games."""

import json
import re
from urllib.parse import quote

import pytest

from stinger import deal
from stinger.engine.position import hidden_cards
from stinger.engine.rules import GAMES
from stinger.keep.catalogue import graded_deals
from stinger.play import dealer
from tests.positions import ONE_MOVE_LEFT, position, random_game

DEAL_ONE = "?game=scorpion-head&deal=1"


@pytest.mark.parametrize("game", GAMES)
def test_undo_restores_each_view_and_no_view_names_a_hidden_card(device, game):
    positions, moves = random_game(game, 7, 30)
    tab = device.open(f"?game={game}&deal=7")
    views = []
    for before, move in zip(positions, moves, strict=False):
        views.append(tab.table)
        assert not any(f'"{card}"' in json.dumps(tab.view) for card in hidden_cards(before))
        tab.play(move)
    end = tab.table
    for view in reversed(views):
        tab.do("undo")
        assert tab.table == view
    assert "undo" not in tab.can
    tab = tab.reload()
    for _ in moves:
        tab.do("redo")
    assert tab.table == end


def test_a_cards_id_says_nothing_of_what_it_is(device):
    def ids(number):
        places = device.open(f"?game=wasp&deal={number}").table["places"]
        return [[card["id"] for card in place["cards"]] for place in places]

    assert ids(1) == ids(2)


def test_taps(device):
    tab = device.open(DEAL_ONE)
    assert tab.tap("9C")["say"] == "9 of clubs onto the 10 of clubs, pile 6."
    assert tab.tap("JD")["error"] == "The J♦ has no move now. It goes on the Q♦."
    assert tab.tap("6S")["pick_up"] == "6S"
    assert tab.set(tap_to_cell=True).tap("6S")["say"] == "6 of spades to a cell, cell A."
    tab.do("tap", card="8S", board="a board that has gone")
    assert tab.at == ("1", 2)


def test_turned_cards_runs_and_the_win_are_announced(device):
    tab = device.open(DEAL_ONE).play("3Da", "JHb", "7Sc")
    assert tab.said[-1].endswith("Turned up the 4 of clubs in pile 4.")
    tab = device.open(f"#position={quote(str(ONE_MOVE_LEFT))}").play("AS1")
    assert tab.said[-1].endswith("spades is finished. The game is won, in 0:00 and 1 move.")


def test_finish(device):
    ending = position("dragon", "KS QS", "KH", foundations="KC KD QH JS")
    tab = device.open(f"#position={quote(str(ending))}")
    assert "finish" in tab.can
    tab.do("finish")
    assert (tab.table["won"], tab.table["moves"]) == (True, 3)


def test_restart_can_be_undone_and_redone(device):
    tab = device.open(DEAL_ONE).play("9C6", "6Sa")
    tab.do("restart")
    assert tab.at == ("1", 0)
    tab.do("undo", moves_only=True)
    assert tab.at == ("1", 0)
    tab = tab.reload()
    tab.do("undo")
    assert tab.at == ("1", 2)
    tab.do("redo")
    assert tab.at == ("1", 0)


@pytest.mark.parametrize("address", ["", DEAL_ONE])
@pytest.mark.parametrize("presses", [1, 3])
def test_new_deal_can_be_undone_however_often_it_was_pressed(device, address, presses):
    tab = device.open(address).start_playing()
    before = tab.at
    for _ in range(presses):
        tab.do("new_deal")
    new = tab.at
    tab.do("undo")
    assert tab.at == before
    assert tab.figures()["Played"] == "0"
    tab.do("redo")
    assert tab.at == new != before


def test_undo_stops_at_the_game_before(device):
    tab = device.open()
    first = tab.at
    for request in ("new_deal", "undo", "undo", "undo"):
        tab.do(request)
    assert tab.at == first


def test_each_game_and_kind_keeps_its_own_board(device):
    tab = device.open().name("Ann").start_playing()
    casual = tab.at
    tab.do("daily")
    daily = tab.start_playing().at
    device.open(DEAL_ONE).play("9C6")
    tab.do("game", game="chinese")
    chinese = tab.start_playing().at
    assert device.open().at == chinese
    tab = device.open("?game=scorpion-head")
    assert tab.at == ("1", 1)
    tab.do("daily")
    assert tab.at == daily
    tab.do("casual")
    assert tab.at == casual


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_winnable_deals_have_the_grade_asked_for_and_never_repeat(device, monkeypatch, grade):
    monkeypatch.setattr(dealer, "graded_deals", lambda *which: graded_deals(*which)[:5])
    tab = device.open("?game=scorpion&deal=1").set(grade=grade)
    dealt, remarks = [], []
    for _ in range(17):
        tab = tab.reload()
        remarks.append(tab.do("new_deal")["toast"])
        dealt.append(tab.table["deal"])
    assert sorted(dealt[:5]) == sorted(graded_deals("scorpion", grade)[:5])
    assert [bool(remark) for remark in remarks] == [False] * 5 + [True] * 12
    assert len(set(dealt)) == 17
    assert tab.win().table["won"]


def test_with_winnable_off_a_deal_is_any_number(device):
    tab = device.open().set(winnable=False)
    tab.do("new_deal")
    assert re.fullmatch(r"[1-9]\d{0,8}", tab.table["deal"])
    assert not tab.save.proved


def test_the_clock_runs_only_in_play_and_in_view(device):
    def wait(seconds):
        device.wait(seconds=seconds)
        tab.do("tick")
        return tab.view["status"]["clock"]

    tab = device.open(DEAL_ONE)
    assert wait(30) == "0:00"
    tab.play("9C6")
    assert wait(65) == "1:05"
    tab.active = False
    assert (wait(1), wait(100)) == ("1:06", "1:06")
    tab = tab.reload()
    assert (wait(4), wait(3600)) == ("1:10", "1:10")
    tab.win()
    assert wait(20) == "1:10"


def test_the_rules_show_until_a_few_moves_are_made(device):
    tab = device.open(DEAL_ONE)
    assert len(tab.view["advice"]["lines"]) == 3
    assert tab.play("9C6", "6Sa", "8Sb").reload().advice == ""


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
        ("?game=spider", "no game called"),
        ("?game=wasp&deal=0", "no deal 0"),
        ("?game=wasp&deal=1&moves=zz", "not a move"),
        ("?game=wasp&deal=1&moves=deal,deal", "Move 2, deal, is not legal"),
        ("?game=wasp&moves=deal", "no deal number"),
        ("?game=wasp&deal=1#deal=2", "deal twice"),
        ("?game=wasp&deal=1&daily=2026-01-01", "both deal and daily"),
        ("?game=wasp&daily=2026-06-12", "not begun"),
        ("?game=wasp&daily=2025-12-31", "start on"),
        ("?game=wasp&position=Game:+wasp", "no pile 1"),
        pytest.param("?game=wasp&deal=1#moves=" + "KS1," * 5001, "5,000", id="many moves"),
        pytest.param("?position=" + "x" * 300_000, "too long", id="long"),
    ],
)
def test_a_bad_link_says_why_and_offers_a_game(device, address, cause):
    tab = device.open(address)
    assert cause in tab.started["bad_link"]
    assert tab.table["game"] == ("wasp" if "wasp" in address else "scorpion-head")


def test_a_typed_deal_and_a_pasted_position(device):
    tab = device.open().start_playing()
    before = tab.at
    assert "no deal 0" in tab.ask("open_deal", number="0")["error"]
    tab.do("open_deal", number="#1,024")
    assert tab.at == ("1024", 0)
    tab.do("undo")
    assert tab.at == before
    tab.do("open_position", text=str(ONE_MOVE_LEFT))
    assert (tab.table["game"], tab.verdict) == ("scorpion", "winnable")


def test_two_tabs_on_one_game_follow_each_other(device):
    one, two = device.open(DEAL_ONE).play("9C6"), device.open(DEAL_ONE)
    two.play("6Sa")
    device.wait(seconds=10)
    one.do("tick")
    two.do("tick")
    assert one.play("8Sb").at == ("1", 3)
    assert one.view["status"]["clock"] == "0:10"


def test_two_tabs_on_different_games_keep_both_results(device):
    one, two = device.open().start_playing(), device.open()
    two.do("new_deal")
    lines = one.line(), two.line()
    assert one.reload().at == one.at
    for turn in range(max(map(len, lines))):
        for tab, line in zip((one, two), lines, strict=True):
            tab.play(*line[turn : turn + 1])
    figures = device.open().figures()
    assert (figures["Played"], figures["Won"]) == ("2", "2")
