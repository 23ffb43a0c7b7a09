"""What a player meets before a game: the welcome, the list of games and the page of dailies."""

import json
from datetime import date

import pytest

from stinger.builder.first_views import first_views
from stinger.deal_lists import graded_deals
from stinger.engine.rules import GAMES
from stinger.keep import dealer
from tests.browser import other_device, text_of


def welcome(tab):
    return tab.view["lesson"] and tab.view["lesson"]["welcome"]


def groups(tab):
    return {group["title"]: [game["id"] for game in group["games"]] for group in tab.do("games")}


def test_a_first_visit_is_welcomed_until_a_move_is_made(device):
    tab = device.open().reload()
    doors = [(door["name"], door["game"]) for door in welcome(tab)["doors"]]
    assert doors == [("Solitaire", "klondike"), ("Spider", "spider-1"), ("FreeCell", "freecell")]
    assert not welcome(tab.start_playing())
    tab.do("undo")
    assert not welcome(tab)


@pytest.mark.parametrize("link", ["?game=wasp", "?game=scorpion-head&deal=1", "?learn=1"])
def test_whoever_follows_a_link_has_chosen_already(device, link):
    assert not welcome(device.open(link))


def test_a_game_chosen_before_python_came_keeps_the_deal_that_was_shown(device):
    shown = json.loads(first_views())["deals"]["klondike"]["table"]
    tab = device.open()
    tab.do("choose_game", game="klondike", play="abc", first_deal=shown["deal"])
    assert tab.table == {**shown, "play": "abc"}
    tab.do("choose_game", game="scorpion-head")
    assert not welcome(tab)


def test_no_lesson_is_offered_in_a_game_whose_wins_were_imported(device):
    backup = other_device().open("?game=wasp").name("Ann").win().export()
    tab = device.open("?game=wasp")
    assert tab.view["lesson"]
    tab.take(backup)
    tab.do("new_deal")
    assert (tab.table["game"], tab.view["lesson"]) == ("wasp", None)


def test_the_players_own_games_lead_the_list_and_spider_is_one_entry(device):
    tab = device.open()
    assert groups(tab)["The classics"] == ["klondike", "klondike-3", "spider-1", "freecell"]
    assert "Your games" not in groups(tab)
    for game, move in (("spider-2", "deal"), ("klondike", "draw")):
        tab.do("choose_game", game=game)
        tab.play(move)
    assert next(iter(groups(tab).items())) == ("Your games", ["klondike", "spider-2"])
    entries = [game for group in tab.do("games") for game in group["games"]]
    offered = [one["id"] for game in entries for one in game["variants"] or [game]]
    assert sorted(offered) == sorted(GAMES)
    dailies = [(one["game"], one["own"]) for one in tab.do("dailies")["games"]]
    assert dailies[:3] == [("klondike", True), ("spider-2", True), ("klondike-3", False)]


def test_todays_daily_can_be_shared_once_it_is_won_from_any_table(device):
    tab = device.open("?game=wasp").name("Ann")
    tab.do("open_daily")
    assert tab.do("dailies")["share"] is None
    shared = tab.win().view["win"]["share"]
    tab.do("choose_game", game="yukon")
    assert tab.reload().do("dailies", game="wasp")["share"] == shared
    device.wait(days=1)
    assert tab.do("dailies", game="wasp")["share"] is None


def test_every_day_has_a_hard_deal_which_is_the_same_for_everyone(device):
    tab, other = device.open("?game=wasp"), other_device().open()
    assert tab.do("dailies")["hard_deal"] == {"won": False}
    for one in (tab, other):
        one.do("open_hard_deal", game="wasp")
    assert (tab.at, tab.stored.grade) == (other.at, "hard")
    assert tab.win().do("dailies")["hard_deal"] == {"won": True}
    for _ in range(7):
        device.wait(days=1)
        page = tab.do("dailies")
        assert page["hard_deal"] == (None if page["grade"] == "Hard" else {"won": False})


@pytest.mark.parametrize("game", ["wasp", "spider"])
def test_a_days_hard_deal_stays_when_the_list_grows(monkeypatch, game):
    day = date(2035, 5, 5)
    before, longer = dealer.hard_deal_of(game, day), (*graded_deals(game, "hard"), "1")
    monkeypatch.setattr(dealer, "graded_deals", lambda *_: longer)
    assert dealer.hard_deal_of(game, day) == before


def test_a_restarted_game_is_listed_with_what_was_played(device):
    tab = device.open().start_playing(3)
    device.wait(seconds=5)
    tab.do("restart")
    tab.do("choose_game", game="wasp")
    (waiting,) = tab.reload().unfinished()
    assert list(map(text_of, waiting["details"])) == ["Restarted after 3 moves", "5"]


def test_a_win_shows_its_score_and_only_a_third_suggests_a_backup(device):
    tab, suggested = device.open("?game=klondike", thinks=False), []
    for _ in range(3):
        tab.do("new_deal")
        tab.play("draw").do("new_deal")
        win = tab.win().view["win"]
        assert text_of(tab.view["status"]["score"]) == f"Score {win['score']}"
        suggested.append(win["suggest_export"])
    assert suggested == [False, False, True]
