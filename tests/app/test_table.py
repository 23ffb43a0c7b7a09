"""Moves, Undo and Redo, new deals and the clock."""

import json
import re
from collections import Counter
from urllib.parse import quote

import pytest

from stinger.deal_lists import graded_deals
from stinger.engine.position import hidden_cards
from stinger.engine.rules import GAMES
from stinger.keep import dealer
from tests.positions import CHINESE_ENDING, ONE_MOVE_LEFT, position, random_game

DEAL_ONE = "?game=scorpion-head&deal=1"


def kinds(tab):
    found, tab.events = [event["kind"] for event in tab.events], []
    return found


def press(tab, *requests, **args):
    for request in requests:
        tab.send(request, **args)
    return tab.at


@pytest.mark.parametrize("game", GAMES)
def test_undo_restores_each_view_and_no_view_names_a_hidden_card(device, game):
    positions, moves = random_game(game, 7, 30)
    tab = device.open(f"?game={game}&deal=7").set(send_home=False)
    views = []
    for before, move in zip(positions, moves, strict=False):
        views.append(tab.table)
        text = json.dumps(tab.table)
        named = Counter(re.findall(r'\d, "card": "([2-9ATJQK][CDHS])"', text))
        assert set(re.findall(r'"([2-9ATJQK][CDHS])"', text)) <= set(named)
        assert named == Counter(map(str, set(before.rules.deck) - set(hidden_cards(before))))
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


@pytest.mark.parametrize("send_home", [False, True])
def test_a_refused_drop_gives_only_its_reason(device, send_home):
    tab = device.open("?game=freecell&deal=1").set(send_home=send_home)
    assert tab.refusal("drop", card="6S", place="2", play=tab.table["play"]) == "DoesNotFit"


def test_of_freecells_first_deals_only_the_lost_one_comes_with_a_warning(device):
    def warns(number):
        return bool(device.open(f"?game=freecell&deal={number}").view["coach"]["advice"])

    assert [warns(number) for number in (1, 11982, 32000, 32001)] == [False, True, False, True]


def test_a_cards_id_says_nothing_of_what_it_is(device):
    def ids(number):
        places = device.open(f"?game=wasp&deal={number}").table["places"]
        return [[card["id"] for card in place["cards"]] for place in places]

    assert ids(1) == ids(2)


def test_taps(device):
    tab = device.open(DEAL_ONE)
    tab.tap("9C")
    assert tab.tap("JD")["refusal"]["kind"] == "NoPileTakes"
    assert tab.tap("6S")["answer"]["pick_up"]
    tab.set(tap_to_cell=True).tap("6S")
    tab.do("tap", card="8S", play="one that has left the table")
    assert tab.stored.line == "9C6 6Sa"


def test_a_tap_on_a_lone_king_only_picks_it_up(device):
    tab = device.open(f"#position={quote(str(CHINESE_ENDING))}")
    assert (tab.tap("KH")["answer"]["pick_up"], tab.table["moves"]) == (True, 0)


def test_a_reply_lists_what_happened(device):
    tab = device.open(DEAL_ONE).play("3Da", "JHb", "7Sc")
    assert kinds(tab)[-2:] == ["moved", "turned_up"]
    tab.do("undo")
    assert kinds(tab) == ["took_back"]
    tab = device.open(f"#position={quote(str(ONE_MOVE_LEFT))}").play("AS1")
    assert kinds(tab) == ["moved", "run_finished", "won"]


def test_finish(device):
    ending = position("dragon", "KS QS", "KH", foundations="KC KD QH JS")
    tab = device.open(f"#position={quote(str(ending))}")
    assert "finish" in tab.can
    tab.do("finish")
    assert (tab.table["won"], tab.table["moves"]) == (True, 3)


def test_cards_sent_home_are_undone_with_the_move_that_caused_it(device):
    ending = position("dragon", "KS JH QS", "KH QH", foundations="KC KD TH JS")
    tab = device.open(f"#position={quote(str(ending))}").set(send_home=True).play("QSf")
    assert (tab.table["won"], tab.table["moves"]) == (True, 5)
    tab = tab.reload()
    assert [press(tab, request)[1] for request in ("undo", "redo")] == [0, 5]


def test_only_the_settings_that_a_game_can_use_are_offered(device):
    unused = {game: device.open(f"?game={game}").view["controls"]["unused"] for game in GAMES}
    assert [game for game in GAMES if "tap_to_cell" not in unused[game]] == ["scorpion-head"]
    assert [game for game in GAMES if "send_home" in unused[game]] == [
        "scorpion-head", "scorpion", "wasp", "spider-1", "spider-2", "spider",
    ]  # fmt: skip


def test_restart_then_new_deal_are_both_undone_and_redone(device):
    tab = device.open().start_playing(10)
    played, restarted, new = tab.at, press(tab, "restart"), press(tab, "new_deal")
    tab = tab.reload()
    assert [press(tab, "undo") for _ in range(2)] == [restarted, played]
    assert tab.figures()["played"] == 0
    assert [press(tab, "redo") for _ in range(3)] == [restarted, new, new]
    assert tab.figures()["played"] == 1


@pytest.mark.parametrize("address", ["", DEAL_ONE])
def test_new_deal_can_be_undone_as_often_as_it_was_pressed(device, address):
    tab = device.open(address).start_playing()
    stops = [tab.at, *(press(tab, "new_deal") for _ in range(4))]
    assert [press(tab, "undo") for _ in range(4)] == stops[-2::-1]
    assert [press(tab, "redo") for _ in range(4)] == stops[1:]


def test_after_a_move_undo_stops_at_the_start_of_the_new_deal(device):
    tab = device.open().start_playing(3)
    number, _ = press(tab, "undo", "new_deal")
    tab.start_playing(5)
    assert press(tab, *["undo"] * 6) == (number, 0)
    assert "undo" not in tab.can
    assert press(tab, "redo") == (number, 1)


@pytest.mark.parametrize("pressed", ["new_deal", "restart"])
def test_a_held_key_stops_at_either_end(device, pressed):
    tab = device.open().start_playing(3)
    old, new = tab.at, press(tab, pressed)
    assert press(tab, "undo", "undo", held=True) == new
    press(tab, "undo")
    assert press(tab, *["undo"] * 5, held=True) == (old[0], 0)
    assert press(tab, *["redo"] * 5, held=True) == old
    assert press(tab, "redo") == new


def test_a_line_that_was_taken_back_can_be_returned_to(device):
    tab = device.open(DEAL_ONE).play("9C6", "6Sa", "8Sb")
    press(tab, "undo", "undo")
    tab = tab.play("3Da").reload()
    (tried,) = tab.do("lines_tried")
    tab.do("return_to_line", line=tried["line"])
    assert (tab.stored.line, tab.stored.other_lines) == ("9C6 6Sa 8Sb", ("9C6 3Da",))


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_winnable_deals_have_the_grade_asked_for_and_never_repeat(device, monkeypatch, grade):
    monkeypatch.setattr(dealer, "graded_deals", lambda *which: graded_deals(*which)[:5])
    tab = device.open("?game=scorpion&deal=1").set(grade=grade)
    dealt, remarks = [], []
    for _ in range(17):
        tab = tab.reload()
        dealt.append(press(tab, "new_deal")[0])
        remarks.append(bool(tab.told_of("other_grade")))
    assert sorted(dealt[:5]) == sorted(graded_deals("scorpion", grade)[:5])
    assert remarks == [False] * 5 + [True] * 12
    assert len(set(dealt)) == 17
    assert tab.win().table["won"]


def test_a_newcomers_deals_get_harder_gently_until_they_choose(device):
    def win_the_next():
        grade = press(tab, "new_deal") and tab.stored.grade
        tab.win()
        return grade

    tab = device.open("?game=wasp", thinks=False)
    assert [win_the_next() for _ in range(8)] == ["easy"] * 3 + ["medium"] * 5
    assert {press(tab, "new_deal") and tab.stored.grade for _ in range(20)} == {"medium", "hard"}
    tab.start_playing()
    assert {press(tab, "new_deal") and tab.stored.grade for _ in range(20)} == {"easy", "medium"}
    tab.do("choose_game", game="yukon")
    assert tab.stored.grade == "easy"
    for chosen, dealt in (("hard", "hard"), ("", "easy")):
        press(tab.set(grade=chosen), "new_deal")
        assert tab.stored.grade == dealt


def test_without_the_lists_a_new_deal_is_proved_on_the_spot(device, monkeypatch):
    def offline(*_):
        raise ConnectionError

    monkeypatch.setattr(dealer, "graded_deals", offline)
    monkeypatch.setattr("stinger.keep.opening.daily_deal", offline)
    tab = device.open("?game=wasp").name("Ann")
    assert tab.refusal("open_daily") == "NotFetched"
    assert tab.win().table["won"]


def test_with_winnable_off_a_deal_is_any_number(device):
    tab = device.open().set(winnable=False)
    tab.do("new_deal")
    assert re.fullmatch(r"[1-9]\d{0,8}", tab.table["deal"])
    assert not tab.stored.proved


def seconds_after(tab, seconds):
    tab.browser.wait(seconds=seconds)
    tab.send("tick")
    return tab.view["status"]["clock"][0]["seconds"]


def test_the_clock_runs_only_in_play_and_in_view(device):
    tab = device.open(DEAL_ONE)
    assert seconds_after(tab, 30) == 0
    assert seconds_after(tab.play("9C6"), 65) == 65
    tab.active = False
    assert (seconds_after(tab, 1), seconds_after(tab, 100)) == (66, 66)
    tab = tab.reload()
    assert (seconds_after(tab, 4), seconds_after(tab, 3600)) == (70, 70)
    assert seconds_after(tab.win(), 20) == 70


@pytest.mark.parametrize("way_back", ["undo", "return_to_line"])
def test_restart_sets_the_clock_back_only_for_a_fresh_line(device, way_back):
    tab = device.open(DEAL_ONE).play("9C6")
    seconds_after(tab, 60)
    press(tab, "restart")
    assert seconds_after(tab, 5) == 0
    press(tab, way_back, **({} if way_back == "undo" else {"line": "9C6"}))
    assert seconds_after(tab, 0) == 60


def test_two_tabs_on_one_play_follow_each_other(device):
    one, two = device.open(DEAL_ONE).play("9C6"), device.open(DEAL_ONE)
    two.play("6Sa")
    seconds_after(one, 10)
    seconds_after(two, 0)
    assert one.play("8Sb").at == ("1", 3)
    assert seconds_after(one, 0) == 10


def test_a_move_written_over_by_another_tab_at_the_same_moment_is_kept(device):
    one, two = device.open(DEAL_ONE), device.open(DEAL_ONE)
    before = dict(device.storage)
    one.play("9C6")
    device.storage = before
    two.play("6Sa")
    one.do("tick")
    assert one.stored.lines == ("6Sa", "9C6")
