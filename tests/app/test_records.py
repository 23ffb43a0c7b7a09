"""Players, statistics and the daily."""

from datetime import UTC, date, datetime, timedelta

import pytest

from stinger.keep.catalogue import daily_deal

DEAL_ONE = "?game=scorpion-head&deal=1"


def figures(tab, *names):
    return [tab.figures()[name] for name in names]


def streak(tab):
    return tab.do("calendar")["calendar"]["streak"]


def test_what_counts(device):
    tab = device.open()
    tab.do("new_deal")  # Left before any move.
    device.wait(seconds=5)
    tab.start_playing()
    device.wait(seconds=75)
    fewest = tab.win().table["moves"]
    tab.do("undo")
    tab.do("redo")
    assert figures(tab, "Played", "Won", "Best time", "Fewest moves") == [
        "1",
        "1",
        "1:15",
        str(fewest),
    ]

    tab.do("new_deal")
    tab.play(tab.hint())
    tab.do("restart")
    tab.win()
    assert figures(tab, "Won", "Won without help", "Streak") == ["2", "1", "2"]

    tab.do("new_deal")
    tab.start_playing().do("new_deal")
    assert figures(tab, "Played", "Win rate", "Streak", "Longest streak") == ["3", "67%", "0", "2"]
    assert tab.figures("wasp")["Played"] == "0"


def test_new_deal_gives_up_the_game_on_the_table_and_no_other(device):
    casual = device.open().start_playing().at
    tab = device.open(DEAL_ONE).play("9C6")
    tab.do("new_deal")
    assert figures(tab, "Played", "Won") == ["1", "0"]
    assert {one["title"] for one in tab.recent()} == {
        "Not won · Deal 1",
        f"Unfinished · Deal {casual[0]}",
    }
    tab.do("undo")
    assert tab.win().view["win"]["next"] == ["Back to my game", "casual"]
    tab.do("casual")
    assert (tab.at, figures(tab, "Played", "Won")) == (casual, ["1", "1"])


def test_help_taken_after_a_restart_stays_when_the_restart_is_undone(device):
    tab = device.open().start_playing()
    tab.do("restart")
    tab.hint()
    tab.do("undo")
    assert figures(tab.win(), "Won", "Won without help") == ["1", "0"]


def test_a_link_with_moves_counts_for_nothing(device):
    line = device.open(DEAL_ONE).line()
    tab = device.open(f"{DEAL_ONE}&moves={line[0]}").play(*line[1:])
    assert figures(tab, "Played", "Best time", "Streak") == ["0", "–", "0"]


def test_a_game_finished_by_show_me_sets_no_record_or_streak(device):
    tab = device.open().name("Ann")
    tab.do("daily")
    tab.do("show_me")
    while not tab.table["won"]:
        tab.do("show_step", by_itself=True)
    tab.do("undo")
    tab.do("redo")
    assert figures(tab, "Won", "Won without help", "Best time", "Streak") == ["1", "0", "–", "0"]
    assert tab.view["controls"]["daily_due"]


def test_a_recent_game_can_be_replayed_or_continued(device):
    tab = device.open().start_playing()
    number = tab.table["deal"]
    tab.do("new_deal")
    result = tab.recent()[0]["id"]
    tab.do("replay", result=result)
    assert tab.at == (number, 0)
    tab.do("take_up", result=result)
    assert tab.at == (number, 1)
    assert figures(tab.win(), "Played", "Won") == ["1", "1"]


def test_the_daily_asks_for_a_name_once_and_the_guests_record_goes_with_it(device):
    device.open().win()
    tab = device.open("?game=scorpion-head&daily=2026-06-09")
    assert tab.started["ask_name"]
    assert "type a name" in tab.ask("name_for_daily", name=" \u200b ")["error"]
    tab.do("name_for_daily", name="  Zoë   李 ")
    assert tab.at == (daily_deal("scorpion-head", date(2026, 6, 9)), 0)
    assert (tab.view["controls"]["player"], tab.figures()["Won"]) == ("Zoë 李", "1")
    assert "ask_name" not in tab.do("daily")


def test_the_streak(device):
    tab = device.open().name("Ann")
    for _ in range(2):
        assert tab.view["controls"]["daily_due"]
        tab.do("daily")
        assert not tab.win().view["controls"]["daily_due"]
        device.wait(days=1)
        tab.do("tick")
    assert streak(tab) == "Streak: 2 days\nLongest: 2 days"
    device.wait(days=1)
    tab.do("daily", day="2026-06-12")  # Yesterday's, too late to mend the streak.
    tab.win()
    calendar = tab.do("calendar")["calendar"]
    assert calendar["streak"] == "Streak: 0 days\nLongest: 2 days"
    assert [(day["state"], day["open"]) for day in calendar["days"][9:14]] == [
        ("won", True), ("won", True), ("won later", True), ("", True), ("", False),
    ]  # fmt: skip


def test_a_game_begun_before_midnight_counts_for_its_day(device):
    device.now = datetime(2026, 6, 10, 23, 59, tzinfo=UTC)
    tab = device.open().name("Ann")
    tab.do("daily")
    before = tab.start_playing().at
    device.wait(minutes=2)
    tab.do("tick")
    assert tab.at == before
    assert tab.win().view["controls"]["daily_due"]
    share = tab.view["win"]["share"]
    assert "10 June 2026" in share["text"]
    assert before[0] not in str(share)
    assert streak(tab).startswith("Streak: 1 day")


def test_a_daily_only_looked_at_on_its_day_is_not_begun(device):
    tab = device.open().name("Ann")
    tab.do("daily")
    device.wait(days=1)
    assert streak(tab.reload().win()) == "Streak: 0 days\nLongest: 0 days"


def test_the_streak_survives_travel_west_over_the_date_line(device):
    device.zone = timedelta(hours=13)
    tab = device.open().name("Ann")
    tab.do("daily")
    assert tab.win().save.day == "2026-06-11"
    device.zone = timedelta(hours=-10)
    assert streak(tab).startswith("Streak: 1 day")
    tab.do("daily")
    assert streak(tab.win()).startswith("Streak: 2 days")


def test_a_link_opens_a_day_once_it_has_begun_anywhere(device):
    device.now = datetime(2026, 6, 10, 9, 59, tzinfo=UTC)
    assert "bad_link" in device.open("?daily=2026-06-11").started
    device.wait(minutes=1)
    assert "bad_link" not in device.open("?daily=2026-06-11").started


def test_todays_daily_waits_while_other_days_are_played(device):
    tab = device.open().name("Ann")
    tab.do("daily")
    today = tab.start_playing().at
    for day in ("2026-01-01", "2026-01-02"):
        tab.do("daily", day=day)
        tab.start_playing()
    tab.do("daily")
    assert tab.at == today


def test_players_keep_their_own_games_and_can_be_deleted(device):
    tab = device.open().name("Ann").win()
    ann, anns_game = tab.player, tab.at
    other_tab = device.open()
    tab.do("add_player", name="<b>Bo</b>")
    assert (tab.table["moves"], tab.figures()["Won"]) == (0, "0")
    bo = tab.player
    tab.do("switch_player", player=ann)
    assert tab.at == anns_game
    listed = tab.do("delete_player", player=ann)["players"]["list"]
    assert [one["name"] for one in listed] == ["<b>Bo</b>"]
    other_tab.do("tick")
    assert other_tab.player == bo
    assert ann not in str(device.storage)


@pytest.mark.parametrize(
    ("name", "cause"), [("ANN", "already"), ("x" * 41, "40"), ("\n", "type a name")]
)
def test_bad_names(device, name, cause):
    tab = device.open().name("Ann")
    assert cause in tab.ask("add_player", name=name)["error"]
    assert len(tab.do("players")["players"]["list"]) == 1
