"""A result is a fact: nothing changes, hides or invents one."""

import pytest

from tests.browser import other_device, text_of

WASP = "?game=wasp&deal=2"
NEVER_WINNABLE = "?game=scorpion&deal=1"


def told(tab):
    return " ".join(map(text_of, tab.view["win"]["lines"]))


def counts(tab, *names):
    return [tab.figures()[name] for name in names]


def watch_show_me(tab, moves=1000):
    tab.do("show_me")
    while moves and not tab.table["won"]:
        tab.do("show_step")
        moves -= 1


@pytest.mark.parametrize("press", ["new_deal", "restart"])
def test_redo_plays_a_move_before_it_presses_anything_again(device, press):
    tab = device.open(WASP).start_playing(10)
    for request in (*["undo"] * 4, press, "undo", "redo"):
        tab.do(request)
    assert (tab.at, tab.stored.state) == (("2", 7), "unfinished")


def test_on_a_later_visit_redo_gives_nothing_up(device):
    tab = device.open(WASP).start_playing(3)
    tab.do("new_deal")
    tab.do("undo")
    assert ("redo" in tab.can, "redo" in device.open().can) == (True, False)


@pytest.mark.parametrize("shown_moves", [1000, 5])
@pytest.mark.parametrize("way", ["replay", "open_deal"])
def test_what_show_me_showed_is_no_record_in_another_play_of_the_deal(device, way, shown_moves):
    tab = device.open("?game=wasp")
    watch_show_me(tab, shown_moves)
    shown = tab.stored
    tab.do(way, **{"play": shown.id} if way == "replay" else {"number": shown.deal})
    assert "No help" not in told(tab.win())
    assert counts(tab, "won", "streak", "best_time", "won_without_help") == [1, 0, None, 0]
    assert tab.view["win"]["feats"] == []


def test_a_deal_is_won_once_and_after_that_cannot_be_lost_either(device):
    figures = (tab := device.open(WASP).win()).figures()
    assert "won this one before" in told(device.open(WASP).win())
    device.open(WASP).start_playing().do("new_deal")
    assert tab.figures() == figures


def test_hints_in_a_game_that_was_given_up_are_help_in_its_replay(device):
    tab = device.open("?game=wasp").start_playing()
    tab.do("hint")
    tab.do("new_deal")
    tab.do("replay", play=tab.recent()[0]["id"])
    assert tab.win().view["win"]["help"] == {"earlier": 1}
    assert counts(tab, "played", "streak", "won_without_help") == [2, 1, 0]


def test_a_links_winning_line_is_nobodys_win(device):
    line = device.open(WASP).line()
    tab = device.open(f"{WASP}#moves={','.join(map(str, line))}")
    for request in ("undo", "undo", "redo", "redo"):
        tab.do(request)
    assert (tab.table["won"], tab.view["win"]["share"], told(tab)) == (True, None, "")
    assert (tab.recent(), tab.unfinished()) == ([], [])
    assert counts(device.open(WASP).win(), "streak", "best_time") == [0, None]


def test_a_link_to_ones_own_position_is_help_there_and_nowhere_else(device):
    mine = device.open(WASP).start_playing(4)
    linked = device.open(mine.view["links"]["position"]["link"]).win()
    assert told(linked) == "Help: [['moves that came with a link']]."
    assert told(mine.win()) == "No help."


def test_an_unwinnable_deal_is_excused_at_the_next_start(device):
    tab = device.open(NEVER_WINNABLE).play("deal")
    tab.send("new_deal")
    assert device.open(thinks=False).figures()["played"] == 1
    later = device.open()
    assert (later.figures()["played"], later.recent()[0]["state"]) == (0, "unwinnable")


def test_a_loss_is_searched_only_once(device):
    device.open("?game=wasp&deal=3").start_playing().send("new_deal")
    device.open()
    assert not device.open(thinks=False).app.tab.chores


@pytest.mark.parametrize("days", [365, -365])
def test_a_wrong_clock_does_not_reorder_results(device, days):
    tab = device.open("?game=wasp").win()
    tab.do("new_deal")
    device.wait(days=days)
    tab.start_playing().do("new_deal")
    device.wait(days=-days)
    for _ in range(3):
        tab.win().do("new_deal")
    assert counts(tab, "played", "streak") == [5, 3]
    assert tab.recent()[2]["details"][0] == [{"date": "2026-06-10"}]


def test_a_daily_begun_on_its_day_counts_wherever_it_is_won(device):
    first = device.open("?game=wasp").name("Ada")
    second = other_device(device.storage).open("?game=wasp")
    first.do("open_daily")
    first.start_playing()
    for browser in (device, second.browser):
        browser.wait(days=1)
    second.do("open_daily", day="2026-06-10")
    assert second.win().calendar()["streak"] == 0
    one, two = first.export(), second.export()
    first.take(two)
    second.take(one)
    assert (first.calendar()["streak"], second.calendar()["streak"]) == (1, 1)


def test_undo_and_redo_of_a_first_win_is_still_that_win(device):
    tab = device.open(WASP).win()
    win = tab.view["win"]
    tab.do("undo")
    device.wait(seconds=5)
    tab.do("redo")
    assert tab.view["win"] == win


def test_a_deal_that_was_only_looked_at_does_not_hide_the_game_in_progress(device):
    tab = device.open("?game=wasp").start_playing()
    mine = tab.at
    tab.do("open_deal", number="617")
    tab.do("choose_game", game="yukon")
    (wasp,) = (game for game in tab.do("games")[0]["games"] if game["id"] == "wasp")
    tab.do("choose_game", game="wasp")
    assert (tab.at, wasp["in_progress"]["id"]) == (mine, tab.table["play"])


def test_new_deal_on_a_side_trip_gives_up_nothing(device):
    tab = device.open("?game=wasp").start_playing()
    tab.do("learn_exercise")
    tab.do("new_deal")
    assert (tab.figures()["played"], len(tab.unfinished()), tab.view["lesson"]) == (0, 1, None)


@pytest.mark.parametrize(
    "trips", ["", "[", "7", "[7]", '[{"trip": "review", "subject": "0"}]', '[{"trip": "?"}]']
)
def test_tickets_that_lead_nowhere_leave_the_game_on_the_table(device, trips):
    tab = device.open(WASP).start_playing()
    assert device.open(WASP, play=tab.table["play"], trips=trips).table == tab.table
