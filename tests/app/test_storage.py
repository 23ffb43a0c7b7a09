"""What is stored opens for ever, what cannot be read is left alone, and backups merge."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stinger import StingerError, deal, read_positions
from stinger.engine.notation import read_moves
from tests.browser import Browser, other_device

# Written by a released version. Never edit it; a new format gets a new sample.
FORMAT_1 = Path(__file__).with_name("format-1.json").read_text(encoding="utf-8")
STORED = {key: json.dumps(record) for key, record in json.loads(FORMAT_1)["records"].items()}


@pytest.mark.parametrize("imported", [False, True])
def test_format_1_opens_whole(imported):
    tab = other_device(() if imported else STORED).open()
    if imported:
        tab.do("import", text=FORMAT_1)
    assert "notice" not in tab.started
    assert [one["name"] for one in tab.do("players")["players"]["list"]] == ["Bo", "Zoë"]
    assert (tab.view["controls"]["player"], tab.view["settings"]["theme"]) == ("Zoë", "dark")
    assert (tab.at, tab.view["status"]["clock"]) == (("1", 2), "0:42")
    assert {"undo", "redo"} <= tab.can
    figures = tab.figures()
    assert (figures["Played"], figures["Won"], figures["Won without help"]) == ("3", "2", "1")
    assert tab.do("calendar")["calendar"]["streak"].startswith("Streak: 1 day")


@pytest.mark.parametrize("key", STORED, ids=lambda key: key.partition("/")[0])
@pytest.mark.parametrize("damage", ["cut", "newer"])
def test_an_unreadable_record_is_reported_and_left_untouched(key, damage):
    text = (
        STORED[key][:-9] if damage == "cut" else STORED[key].replace('"format": 1', '"format": 2')
    )
    device = other_device({**STORED, key: text})
    tab = device.open("?game=scorpion-head&deal=2")
    assert "1 saved record could not be read" in tab.started["notice"]
    tab.set(theme="light").play("5Sa").do("new_deal")
    tab.do("undo")
    again = tab.reload()
    assert "notice" not in again.started
    assert (again.at, again.view["settings"]["theme"]) == (("2", 1), "light")
    assert device.storage[key] == text == json.loads(again.export())["set_aside"][key]


def test_a_save_whose_moves_do_not_play_is_set_aside(device):
    device.open("?deal=1").play("9C6")
    key = next(key for key in device.storage if key.endswith("/link"))
    device.storage[key] = text = device.storage[key].replace("9C6", "9C7")
    tab = device.open("?deal=1")
    assert "could not be read" in tab.started["notice"]
    assert tab.play("6Sa").reload().at == ("1", 1)
    assert device.storage[key] == text


def test_importing_merges_and_importing_again_changes_nothing():
    device = other_device()
    tab = device.open("?deal=2").name("ZOË").play("5Sa")
    assert "1 new player" in tab.do("import", text=FORMAT_1)["summary"]
    assert (tab.at, tab.figures()["Won"]) == (("2", 1), "2")
    tab.active = False
    tab.do("tick")
    before = dict(device.storage)
    assert "already here" in tab.do("import", text=FORMAT_1)["summary"]
    assert "already here" in tab.do("import", text=tab.export())["summary"]
    assert {**device.storage, "device": ""} == {**before, "device": ""}
    waiting = next(one for one in tab.recent() if one["title"] == "Unfinished · Deal 1")
    tab.do("take_up", result=waiting["id"])
    assert tab.at == ("1", 2)


def test_a_game_goes_to_another_device_and_back(device):
    here = device.open().start_playing()
    away = other_device()
    away.now = device.now
    there = away.open()
    there.do("import", text=(old := here.export()))
    assert there.at == here.at
    here.do("import", text=there.start_playing().export())
    here.do("import", text=old)
    assert here.at == there.at


def test_a_file_saved_again_by_an_editor():
    text = "\ufeff" + json.dumps(json.loads(FORMAT_1), indent="\t", sort_keys=True).replace(
        "\n", "\r\n"
    )
    assert "2 new players" in other_device().open().do("import", text=text)["summary"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("name,score", "not a file that Stinger exported"),
        ('{"records": {}}', "not a file that Stinger exported"),
        ("[" * 100_000, "not a file that Stinger exported"),
        (FORMAT_1[:-200], "cut off"),
        (FORMAT_1.replace('"format": 1', '"format": 2', 1), "newer version"),
        (FORMAT_1.replace('"dark"', "7"), '"settings" cannot be read'),
        (FORMAT_1.replace('"9C6 6Sa 8Sb"', '"9C7"'), "is damaged"),
    ],
    ids=range(8),
)
def test_a_wrong_file_is_refused_and_changes_nothing(device, text, cause):
    tab = device.open()
    reply = tab.ask("import", text=text)
    assert cause in reply["error"]
    assert reply["writes"] == {}


def test_a_huge_file_is_refused_unread(device):
    assert "100 MB" in device.open().ask("check_import", size=100_000_001)["error"]


def mangled(text):
    """The text with a few stretches replaced, by noise or by its own parts."""
    index = st.integers(0, len(text))
    own = st.builds(lambda at, size: text[at : at + size], index, st.integers(0, 30))
    edits = st.lists(st.tuples(index, st.integers(0, 12), own | st.text(max_size=4)), max_size=3)

    def apply(edits):
        result = text
        for at, length, new in edits:
            result = result[:at] + new + result[at + length :]
        return result

    return edits.map(apply)


odd_values = st.one_of(
    st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=12), st.just([]),
    st.sampled_from(["", "daily", "won", "left", "9999-12-31", "0001-01-01", "wasp", "0", 10**30]),
)  # fmt: skip


@st.composite
def odd_records(draw):
    records = json.loads(FORMAT_1)["records"]
    record = records[draw(st.sampled_from(list(records)))]
    record[draw(st.sampled_from(list(record)))] = draw(odd_values)
    return records


def look_everywhere(tab):
    for request in (
        "undo",
        "undo",
        "undo",
        "redo",
        "calendar",
        "players",
        "export",
        "daily",
        "casual",
    ):
        tab.send(request)
    for game in tab.send("statistics")["statistics"]["recent"]:
        tab.send("replay", result=game["id"])
        tab.send("take_up", result=game["id"])
    assert "error" not in tab.send("new_deal")


@settings(max_examples=300)
@given(
    mangled(str(deal("wasp", 1))) | mangled(str(deal("scorpion-head", 1))), mangled("7H3,deal 10♥a")
)
def test_fuzzed_positions_and_moves_raise_only_our_errors(position, moves):
    with suppress(StingerError):
        for read in read_positions(position):
            assert read_positions(str(read)) == [read]
    with suppress(StingerError):
        read_moves(moves)


@settings(max_examples=200)
@given(mangled("?game=wasp&deal=ms1#moves=deal,%37H3") | mangled("?game=dragon&daily=2026-06-01"))
def test_fuzzed_links_always_give_a_game(address):
    assert Browser().open(address).table["places"]


@settings(max_examples=150)
@given(odd_records())
def test_fuzzed_saves_always_give_a_game(records):
    look_everywhere(other_device({key: json.dumps(one) for key, one in records.items()}).open())


@settings(max_examples=100)
@given(
    mangled(FORMAT_1)
    | odd_records().map(lambda records: json.dumps({**json.loads(FORMAT_1), "records": records}))
)
def test_fuzzed_imports_are_merged_or_refused_whole(text):
    tab = other_device().open()
    reply = tab.send("import", text=text)
    assert "summary" in reply or (reply["error"] and not reply["writes"])
    look_everywhere(tab)
