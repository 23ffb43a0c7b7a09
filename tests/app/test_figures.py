"""What counts in the statistics, the daily and its streak, and the players."""

from datetime import UTC, date, datetime, timedelta

import pytest

from stinger.deal_lists import daily_deal
from tests.browser import text_of

DEAL_ONE = "?game=scorpion-head&deal=1"


def figures(tab, *names):
    return [tab.figures()[name] for name in names]


def streaks(tab):
    return tab.calendar()["streak"], tab.calendar()["longest_streak"]


def daily(tab, day=""):
    tab.do("open_daily", day=day)
    return tab


def day_of(tab, number):
    return tab.calendar()["days"][number - 1]


def test_what_counts(device):
    tab = device.open()
    tab.do("new_deal")  # Left before any move.
    tab.start_playing()
    device.wait(seconds=75)
    fewest = tab.win().table["moves"]
    tab.do("undo")
    tab.do("redo")
    assert figures(tab, "played", "won", "best_time", "fewest_moves") == [1, 1, 75, fewest]

    tab.do("new_deal")
    tab.do("hint")
    tab.start_playing().do("restart")
    tab.win()
    assert figures(tab, "won", "won_without_help", "streak", "best_time") == [2, 1, 2, 75]

    tab.do("new_deal")
    tab.start_playing().do("new_deal")
    assert figures(tab, "played", "streak", "longest_streak") == [3, 0, 2]
    assert sum(grade["played"] for grade in tab.do("statistics")["by_grade"]) == 3
    assert tab.figures("wasp")["played"] == 0


def test_only_giving_up_is_a_loss(device):
    tab = device.open().name("Ann").win()
    tab.do("new_deal")
    tab.start_playing().do("open_deal", number="617")
    daily(tab.start_playing()).start_playing()
    daily(tab, "2026-06-09").do("choose_game", game="wasp")
    tab = device.open(DEAL_ONE).play("9C6")
    assert figures(tab, "played", "streak") == [1, 1]
    waiting = tab.unfinished()
    assert [one["kind"] for one in waiting] == ["link", "daily", "link", "own"]
    tab.do("give_up", play=waiting[2]["id"])
    tab.do("new_deal")
    assert figures(tab, "played", "won", "streak") == [3, 1, 0]
    assert tab.unfinished() == [waiting[1], waiting[3]]


def test_a_deal_proved_unwinnable_is_no_loss(device):
    tab = device.open("?game=scorpion&deal=1").play("deal")
    tab.do("new_deal")
    assert (tab.figures()["played"], tab.recent()[0]["state"]) == (0, "unwinnable")


def test_a_link_with_moves_counts_for_nothing(device):
    line = device.open(DEAL_ONE).line()
    tab = device.open(f"{DEAL_ONE}&moves={line[0]}").play(*line[1:])
    assert figures(tab, "played", "best_time", "streak") == [0, None, 0]


def test_one_move_by_show_me_forfeits_bests_and_streaks(device):
    tab = daily(device.open().name("Ann"))
    tab.do("show_me")
    tab.do("show_step")
    tab.do("dismiss")
    tab.do("restart")
    tab.win()
    assert figures(tab, "won", "won_without_help", "best_time", "streak") == [1, 0, None, 0]
    assert (streaks(tab), day_of(tab, 10)["state"]) == ((0, 0), "shown")
    assert (tab.view["win"]["feats"], tab.view["win"]["share"]) == ([], None)


@pytest.mark.parametrize(("request_", "kind"), [("hint", "hints"), ("judge", "verdicts")])
def test_help_on_an_unplayed_daily_is_kept_as_what_it_was(device, request_, kind):
    tab = daily(device.open().name("Ann"))
    tab.do(request_)
    daily(tab, "2026-06-09")
    device.wait(hours=3)
    tab = daily(device.open()).win()
    assert tab.view["win"]["help"] == {kind: 1}
    assert (day_of(tab, 10)["state"], day_of(tab, 10)["about"]) == ("won", "Won with help")


def test_reviewing_a_play_that_was_given_up_is_help_if_it_is_then_won(device):
    tab = device.open().start_playing(2)
    left = tab.table["play"]
    tab.do("new_deal")
    other = tab.table
    tab.do("review", play=left)
    for request in ("new_deal", "hint", "restart", "undo"):
        tab.ask(request)
    tab.do("dismiss")
    assert (tab.table, tab.stored.help.taken) == (other, {})
    tab.do("take_up", play=left)
    assert tab.figures()["played"] == 0
    assert tab.win().view["win"]["help"] == {"reviews": 1}


def test_the_coachs_settings_are_the_players_own(device):
    ann = device.open().name("Ann").start_playing()
    bo = device.open()
    bo.do("add_player", name="Bo")
    bo.set(light=True, theme="dark")
    ann.win()
    assert (ann.view["win"]["help"], ann.view["settings"]["theme"]) == ({}, "dark")


def test_a_recent_play_can_be_replayed_or_continued(device):
    tab = device.open().start_playing()
    number = tab.table["deal"]
    tab.do("new_deal")
    play = tab.recent()[0]["id"]
    tab.do("replay", play=play)
    assert tab.at == (number, 0)
    tab.do("take_up", play=play)
    assert tab.at == (number, 1)
    assert figures(tab.win(), "played", "won") == [1, 1]


def test_a_win_tells_its_feats_once(device):
    def win_in(seconds):
        tab = device.open(f"?game=scorpion-head&deal={next(deals)}").start_playing()
        device.wait(seconds=seconds)
        return tab.win()

    deals = iter([2, 3, 1])
    assert [len(win_in(seconds).view["win"]["feats"]) for seconds in (60, 90)] == [1, 0]
    tab = win_in(30)
    best, streak = tab.view["win"]["feats"]
    assert ({"seconds": 30} in best, 3 in streak) == (True, True)
    assert tab.view["win"]["solver_moves"] == len(device.open(DEAL_ONE).line())
    assert tab.view["win"]["share"]["link"] == DEAL_ONE
    assert tab.view["win"]["solver_moves"] == tab.reload().view["win"]["solver_moves"]
    tab.do("restart")
    assert tab.win().view["win"]["feats"] == []


def test_the_daily_asks_for_a_name_once_and_the_guests_figures_go_with_it(device):
    device.open().win()
    tab = device.open("?game=scorpion-head&daily=2026-06-09")
    wanted = tab.started["answer"]
    assert wanted.pop("suggestion")
    assert tab.refusal("name_for_daily", name=" \u200b ", **wanted) == "NoName"
    tab.do("name_for_daily", name="  Zoë   李 ", **wanted)
    assert tab.at == (daily_deal("scorpion-head", date(2026, 6, 9)), 0)
    assert (tab.view["controls"]["player"], tab.figures()["won"]) == ("Zoë 李", 1)
    assert tab.do("open_daily") is None


def test_the_streak(device):
    tab = device.open().name("Ann")
    for _ in range(2):
        assert tab.view["controls"]["daily_due"]
        assert not daily(tab).win().view["controls"]["daily_due"]
        device.wait(days=1)
        tab.do("tick")
    assert streaks(tab) == (2, 2)
    assert daily(tab, "2026-06-10").view["win"]["streak"] == 1  # Its own day's, not today's.
    device.wait(days=1)
    daily(tab, "2026-06-12").win()  # Yesterday's, too late to mend the streak.
    assert (streaks(tab), tab.calendar()["badge_won"]) == ((0, 2), 3)
    assert [(day["state"], day["open"]) for day in tab.calendar()["days"][9:14]] == [
        ("won", True), ("won", True), ("won_later", True), ("", True), ("", False),
    ]  # fmt: skip


@pytest.mark.parametrize("moves_before_midnight", [0, 1])
def test_a_play_begun_before_midnight_counts_for_its_day(device, moves_before_midnight):
    device.now = datetime(2026, 6, 10, 23, 59, tzinfo=UTC)
    tab = daily(device.open().name("Ann")).start_playing(moves_before_midnight)
    device.wait(minutes=2)
    assert tab.win().view["controls"]["daily_due"]
    shared = " ".join(map(text_of, tab.view["win"]["share"]["lines"]))
    assert "2026-06-10" in shared
    assert tab.table["deal"] not in str(tab.view["win"]["share"])
    assert streaks(tab) == (1, 1)


def test_a_daily_only_looked_at_on_its_day_is_won_later(device):
    tab = daily(device.open().name("Ann"))
    device.wait(days=3)
    tab.do("hint")
    assert (day_of(tab.win(), 10)["state"], streaks(tab)) == ("won_later", (0, 0))


def test_the_streak_survives_travel_west_over_the_date_line(device):
    device.zone = timedelta(hours=13)
    tab = daily(device.open().name("Ann")).win()
    assert tab.stored.day == "2026-06-11"
    device.zone = timedelta(hours=-10)
    assert streaks(tab)[0] == 1
    assert streaks(daily(tab).win())[0] == 2


def test_a_link_opens_a_day_once_it_has_begun_anywhere(device):
    device.now = datetime(2026, 6, 10, 9, 59, tzinfo=UTC)
    assert device.open("?daily=2026-06-11").told_of("bad_link")
    assert device.open("?daily=2025-12-31").told_of("bad_link")
    device.wait(minutes=1)
    assert not device.open("?daily=2026-06-11").told_of("bad_link")


def test_players_keep_their_own_plays_and_can_be_deleted(device):
    tab = device.open().name("Ann").win()
    ann, anns_play = tab.player, tab.at
    other_tab = device.open()
    tab.do("add_player", name="<b>Bo</b>")
    assert (tab.table["moves"], tab.figures()["won"]) == (0, 0)
    bo = tab.player
    tab.do("switch_player", player=ann)
    assert tab.at == anns_play
    tab.do("delete_player", player=ann)
    assert [one["name"] for one in tab.players()] == ["<b>Bo</b>"]
    other_tab.do("tick")
    assert other_tab.player == bo
    assert ann not in str(device.storage)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ANN", "NameTaken"),
        ("x" * 41, "NameTooLong"),
        *(
            (blank, "NoName")
            for blank in ("\n", "\u3164", "\u2800\u2800", "\u200d\ufe0f", "\uffa0")
        ),
    ],
)
def test_bad_names(device, name, cause):
    tab = device.open().name("Ann")
    assert tab.refusal("add_player", name=name) == cause
    assert len(tab.players()) == 1
