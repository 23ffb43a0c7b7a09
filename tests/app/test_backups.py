"""Export and import."""

import json

import pytest

from stinger import StingerError, deal, solve
from stinger.keep.backup import read_backup
from stinger.keep.record_kinds import Device
from stinger.keep.refusals import BadFile
from tests.app.samples import FORMAT_1, FORMAT_2
from tests.browser import other_device, text_of


def counts(done):
    return [done[name] for name in ("players", "ended", "unfinished", "updated")]


def names(tab):
    return [one["label"] for one in tab.players()]


@pytest.fixture
def pair(device):
    """One player with one play, at move 3, on two devices."""
    here, there = device.open("?deal=1").start_playing(3), other_device().open()
    assert counts(there.take(here.export())) == [1, 0, 1, 0]
    assert (there.at, there.player, len(there.players())) == (("1", 3), here.player, 1)
    return here, there


@pytest.mark.parametrize("clock_is_ahead", [False, True])
def test_the_longer_copy_stands_whatever_the_clocks_say(pair, clock_is_ahead):
    here, there = pair
    there.browser.wait(days=30 * clock_is_ahead)
    there.do("undo")
    there.do("redo")
    stale = there.export()
    assert counts(there.take(here.start_playing(22).export())) == [0, 0, 0, 1]
    here.take(stale)
    assert here.at == there.at == ("1", 25)


def test_copies_that_part_keep_both_lines(pair):
    here, there = pair
    lines = {here.start_playing(2).stored.line, there.play("6Sd").stored.line}
    files = here.export(), there.export()
    here.take(files[1])
    there.take(files[0])
    assert here.stored == there.stored
    assert (set(here.stored.lines), here.at) == (lines, ("1", 5))


def test_a_file_with_no_new_move_leaves_the_table_alone(pair):
    here, _ = pair
    file = here.export()
    here.do("undo")
    assert (counts(here.take(file)), here.at) == ([0] * 4, ("1", 2))


@pytest.mark.parametrize(("moves_since", "losses"), [(0, 1), (2, 0)])
def test_giving_up_on_one_device_does_not_end_a_play_that_went_on_elsewhere(
    pair, moves_since, losses
):
    here, there = pair
    here.do("new_deal")
    there.start_playing(moves_since).take(here.export())
    here.take(there.export())
    assert here.figures()["played"] == there.figures()["played"] == losses


def test_one_daily_played_on_two_devices_is_one_play(device):
    here, there = device.open().name("Ann"), other_device().open().name("ANN")
    for tab in (here, there):
        tab.do("open_daily")
    here.start_playing(2).take(there.win().export(), here.player)
    assert (here.figures()["played"], here.calendar()["streak"], here.unfinished()) == (1, 1, [])


def test_importing_merges_and_importing_again_changes_nothing():
    device = other_device()
    tab = device.open("?deal=2").name("ZOË").play("5Sa")
    tab.active = False
    assert counts(tab.take(FORMAT_1, tab.player)) == [1, 3, 2, 0]
    assert (tab.at, tab.figures()["won"], names(tab)) == (("2", 1), 2, ["Bo", "ZOË"])
    files, before = (FORMAT_1, tab.export()), dict(device.storage)
    assert [counts(tab.take(file)) for file in files] == [[0] * 4] * 2
    assert device.storage == before


def test_two_guests_stay_two_people(device):
    here, there = device.open().win(), other_device().open().start_playing()
    mine = here.player
    here.take(there.export(), "")
    there.take(here.export())
    assert (here.player, here.figures()["won"], there.figures()["won"]) == (mine, 1, 0)
    assert len(set(names(here))) == len(there.players()) == 2


def test_a_guest_named_on_two_devices_is_still_one_player(pair):
    here, there = pair
    here.name("Ann").win()
    summary = there.name("Annie").take(here.export())["summary"]
    assert text_of(summary[-1]) == "Ann in the file is Annie here."
    here.take(there.export())
    assert (names(here), names(there)) == (["Ann"], ["Annie"])
    assert here.figures()["won"] == there.figures()["won"] == 1


def test_an_import_leaves_a_won_board_on_the_table(device):
    here, there = device.open("?game=klondike&deal=2").play("draw"), other_device().open()
    there.take(here.export())
    won = here.win().at
    there.play(*["draw"] * won[1])
    assert (counts(here.take(there.export())), here.at) == ([0, 0, 0, 1], won)
    assert here.view["win"]
    assert here.reload().at == won


def test_nor_does_it_take_one_from_a_guest_who_has_only_followed_a_link(pair):
    here, _ = pair
    line = ",".join(map(str, solve(deal("wasp", 2)).line))
    tab = other_device(seed=2).open(f"?game=wasp&deal=2#moves={line}")
    assert tab.take(here.export())["players"] == 1
    assert tab.position.won


def test_importing_again_changes_no_setting(device):
    file = device.open().set(light=True, felt="blue").start_playing().export()
    tab = other_device().open()
    tab.take(file)
    assert (tab.view["settings"]["light"], tab.view["settings"]["felt"]) == (True, "blue")
    tab.set(light=False, felt="green").active = False
    tab.do("tick")
    assert tab.send("import_backup", text=file)["writes"] == {}


def test_a_backup_counts_only_once_it_has_left_the_page(device):
    tab = device.open()
    tab.export()
    assert not device.store().get("device", Device).exported
    tab.do("note_export")
    assert device.store().get("device", Device).exported


def test_a_play_of_an_unknown_game_goes_in_and_out_untouched():
    file = json.loads(FORMAT_2)
    play = {"id": "5", "game": "canfield", "deal": "7", "line": "r>3", "reserve": [13]}
    file["records"]["play/b09aa59be148d482/5"] = play
    tab = other_device(seed=2).open().name("Zoë").start_playing()
    done = tab.take(json.dumps(file), tab.player)
    assert (done["skipped"], len(tab.browser.store().plays.unreadable(tab.player))) == ([], 1)
    elsewhere = other_device().open()
    for text in (tab.reload().export(), tab.export(), json.dumps(file, indent=1)):
        elsewhere.take(text)
    ((key, text),) = json.loads(elsewhere.export())["set_aside"].items()
    assert (key.split("/")[2:4], json.loads(text)) == ([tab.player, "5"], play)


def test_an_invisible_name_is_no_name():
    tab = other_device().open()
    tab.take(FORMAT_1.replace('"Bo"', '"\\u3164\\u200b"'))
    assert [one["name"] for one in tab.players()] == ["", "Zoë"]


def test_a_file_saved_again_by_an_editor():
    text = json.dumps(json.loads(FORMAT_1), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert counts(other_device().open().take("\ufeff" + text)) == [2, 3, 2, 0]


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("", "empty"),
        ("name,score", "foreign"),
        ('{"records": {}}', "foreign"),
        ("[" * 100_000, "foreign"),
        (FORMAT_1[:-200], "damaged"),
        (FORMAT_1.replace('"format": 1', '"format": 3', 1), "newer"),
    ],
    ids=range(6),
)
def test_a_wrong_file_is_refused_and_changes_nothing(device, text, flaw):
    with pytest.raises(StingerError) as refused:
        read_backup(text)
    assert refused.value.fact == BadFile(flaw)
    reply = device.open().ask("import_backup", text=text)
    assert (reply["refusal"]["kind"], reply["writes"]) == ("BadFile", {})


def test_a_huge_file_is_refused_unread(device):
    assert device.open().refusal("check_backup", size=100_000_001) == "FileTooLarge"
