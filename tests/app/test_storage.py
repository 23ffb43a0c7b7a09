"""What is stored opens for ever, and what cannot be read is left alone."""

import json
from dataclasses import replace

import pytest

from stinger.keep.store import Store
from stinger.keep.texts import Texts
from tests.app.samples import BROWSER_1, FORMAT_1, FORMAT_2, STORED_1, STORED_2
from tests.browser import other_device


def opened(stored, exported, *, imported):
    tab = other_device(() if imported else stored).open()
    if imported:
        assert tab.take(exported)["skipped"] == []
    assert not tab.told_of("set_aside")
    return tab


def waiting(tab):
    return sorted((one["game"], one["moves"]) for one in tab.unfinished())


@pytest.mark.parametrize("imported", [False, True])
def test_format_1_opens_whole(imported):
    tab = opened(STORED_1, FORMAT_1, imported=imported)
    assert [one["name"] for one in tab.players()] == ["Bo", "Zoë"]
    assert (tab.view["controls"]["player"], tab.view["settings"]["theme"]) == ("Zoë", "dark")
    assert (tab.at, tab.view["status"]["clock"]) == (("1", 2), [{"seconds": 42}])
    assert {"undo", "redo"} <= tab.can
    figures = tab.figures()
    assert (figures["played"], figures["won"], figures["won_without_help"]) == (3, 2, 1)
    assert tab.calendar()["streak"] == 1
    tab.do("back_to_my_game")
    assert tab.at == ("100336", 0)


@pytest.mark.parametrize("imported", [False, True])
def test_format_2_opens_whole(imported):
    tab = opened(STORED_2, FORMAT_2, imported=imported)
    assert [one["name"] for one in tab.players()] == ["Bo", "Zoë"]
    settings = tab.view["settings"]
    assert (settings["felt"], settings["nudge_first"]) == ("wine", True)
    assert (tab.at, tab.view["status"]["clock"]) == (("1", 2), [{"seconds": 42}])
    assert (tab.stored.lines, tab.stored.help.taken) == (("9C6 3Da", "9C6 6Sa 8Sb"), {"hints": 1})
    assert (tab.figures()["played"], tab.figures()["won"], tab.calendar()["streak"]) == (2, 1, 1)
    assert waiting(tab) == [("klondike", 3), ("scorpion-head", 2)]


def test_format_1s_paused_results_replaced_boards_and_detours():
    device = other_device(BROWSER_1["stored"])
    tab = device.open()
    assert tab.at == ("3", 5)
    assert tab.do("list_players")["set_aside"]
    assert waiting(tab) == [("scorpion-head", 1), ("scorpion-head", 3), ("wasp", 5)]
    assert tab.figures("scorpion-head")["played"] == 1
    assert [tab.view["settings"][name] for name in ("grade", "nudge_first")] == ["hard", True]
    tab.do("choose_game", game="scorpion-head")
    assert [len(tried["line"].split()) for tried in tab.do("lines_tried")] == [4]
    assert BROWSER_1["stored"].items() <= device.storage.items()


@pytest.mark.parametrize("still_open", [False, True])
def test_what_an_old_tab_writes_after_the_update_is_taken_in(still_open):
    device = other_device(BROWSER_1["stored"])
    tab = device.open().set(felt="blue", four_colours=False)
    device.storage |= BROWSER_1["written_later"]
    tab = tab if still_open else tab.reload()
    assert (tab.figures("dragon")["won"], tab.at) == (1, ("3", 7))
    assert ("dragon", 0) in waiting(tab)
    settings = [tab.view["settings"][name] for name in ("theme", "felt", "four_colours")]
    assert (tab.view["controls"]["player"], settings) == ("Annie", ["dark", "blue", False])


def test_an_old_tabs_clock_takes_back_nothing_done_since():
    device = other_device(BROWSER_1["stored"])
    tab = device.open().start_playing(3)
    tab.do("new_deal")
    key = next(key for key in device.storage if key.startswith("board/") and key.endswith("~"))
    device.storage[key] = json.dumps({**json.loads(device.storage[key]), "saved": 2 * 10**12})
    (left,) = tab.recent()
    assert (left["state"], left["moves"]) == ("lost", 8)


def test_a_file_that_format_1_exported_and_could_not_import():
    damaged = next(key for key in BROWSER_1["stored"] if key.endswith("wasp/link"))
    file = json.loads(BROWSER_1["exported"])
    file["records"][damaged] = json.loads(file["set_aside"].pop(damaged))
    done = other_device().open().take(json.dumps(file))
    assert (done["skipped"], done["unfinished"], done["ended"]) == ([damaged], 2, 1)


EVERYTHING = {**STORED_1, **STORED_2}


@pytest.mark.parametrize("key", EVERYTHING, ids=lambda key: key[:12])
def test_an_unreadable_record_is_reported_and_kept(key):
    text = EVERYTHING[key][:-3]
    device = other_device({**(STORED_1 if key in STORED_1 else STORED_2), key: text})
    tab = device.open("?game=scorpion-head&deal=2", thinks=False)
    tab.export()
    assert len(tab.told_of("set_aside")) == 1
    tab.set(theme="light").play("5Sa").do("new_deal")
    tab.do("undo")
    again = tab.reload()
    assert not again.told_of("set_aside")
    assert (again.at, again.view["settings"]["theme"]) == (("2", 1), "light")
    assert text in device.storage.values()
    assert list(json.loads(again.export())["set_aside"].values()) == [text]


@pytest.mark.parametrize("archived", [False, True])
def test_a_play_whose_moves_do_not_play_is_set_aside(device, archived):
    tab = device.open("?deal=1").play("9C6")
    if archived:
        tab.do("choose_game", game="wasp")
    key = next(key for key, text in device.storage.items() if "9C6" in text)
    device.storage[key] = text = device.storage[key].replace("9C6", "9C7")
    tab = device.open("?deal=1")
    assert tab.told_of("set_aside")
    tab.play("6Sa").do("choose_game", game="dragon")
    file, elsewhere = tab.reload().export(), other_device().open()
    assert list(json.loads(file)["set_aside"].values()) == [text]
    assert (len(elsewhere.take(file)["skipped"]), waiting(elsewhere)) == (1, [("scorpion-head", 1)])


def two_games_of_wasp(device):
    """One is won and archived. The other is on the table, with a move undone."""
    device.open("?game=wasp&deal=1").win()
    tab = device.open("?game=wasp&deal=2").start_playing(3)
    tab.do("choose_game", game="yukon")
    tab.do("choose_game", game="wasp")
    tab.do("undo")
    return tab


def with_game_renamed(storage, old, new):
    return {key.replace(old, new): text.replace(old, new) for key, text in storage.items()}


def plays_of(game, storage):
    keys = (key for key in storage if key.startswith(("2/play/", "2/past/")))
    return {key: storage[key] for key in keys if f'"{game}"' in storage[key]}


def test_the_plays_of_an_unknown_game_stay_where_they_are_and_in_backups(device):
    two_games_of_wasp(device)
    older = other_device(with_game_renamed(device.storage, "wasp", "hornet"))
    newer_plays = plays_of("hornet", older.storage)
    tab = older.open().start_playing().set(felt="blue")
    tab.do("new_deal")
    older.wait(days=2)
    file = tab.reload().export()
    assert plays_of("hornet", older.storage) == newer_plays != {}

    updated = other_device(with_game_renamed(older.storage, "hornet", "wasp")).open("?game=wasp")
    assert (updated.at, updated.figures("wasp")["won"]) == (("2", 2), 1)
    elsewhere = other_device().open()
    assert elsewhere.take(file.replace("hornet", "wasp"))["skipped"] == []
    assert (waiting(elsewhere), elsewhere.figures("wasp")["won"]) == ([("wasp", 2)], 1)


def set_aside_as_an_older_tab_does(device, game):
    texts = Texts()
    texts.by_key = device.storage
    for key in plays_of(game, device.storage):
        texts.move_aside(key)


def test_what_an_older_tab_set_aside_is_taken_back(device):
    two_games_of_wasp(device)
    set_aside_as_an_older_tab_does(device, "wasp")
    tab = device.open("?game=wasp")
    assert (tab.at, tab.figures("wasp")["won"]) == (("2", 2), 1)
    assert not tab.told_of("set_aside")
    assert not [key for key in device.storage if "aside" in key]


def test_an_older_tab_that_is_still_open_costs_no_move_and_starts_no_tug_of_war(device):
    tab = two_games_of_wasp(device)
    for moves in (2, 3, 4):
        set_aside_as_an_older_tab_does(device, "wasp")
        device.storage["2/device"] = json.dumps({"player": tab.player, "reported": moves})
        tab.active = False
        tab.ask("tick")
        assert (tab.ask("tick")["writes"], tab.at) == ({}, ("2", moves))
        assert json.loads(device.storage["2/device"])["reported"] == moves
        tab.start_playing()
    assert (tab.reload().at, tab.figures("wasp")["won"]) == (("2", 5), 1)


@pytest.mark.parametrize("key", ["settings", "2/settings"])
def test_an_unknown_value_or_a_missing_field_spoils_nothing_beside_it(key):
    stored = {"theme": "sepia", "large_indexes": True, "confetti": 3}
    device = other_device({key: json.dumps(stored | ({"format": 1} if key == "settings" else {}))})
    tab = device.open().set(speed="fast")
    assert (tab.view["settings"]["theme"], tab.view["settings"]["large_indexes"]) == ("auto", True)
    assert json.loads(device.storage["2/settings"]) == {**stored, "speed": "fast"}
    assert "sepia" not in tab.set(theme="auto").export()


def test_a_plays_unknown_field_goes_with_it(device):
    device.open("?deal=1").play("9C6")
    key = next(key for key in device.storage if key.startswith("2/play/"))
    device.storage[key] = json.dumps({**json.loads(device.storage[key]), "stars": [5]})
    elsewhere = other_device().open()
    elsewhere.take(device.open().play("6Sa").export())
    assert elsewhere.stored.carried == {"stars": [5]}


def test_no_past_play_is_read_for_a_move_and_only_the_recent_for_the_statistics(device):
    tab = device.open("?deal=1").win()
    store = Store()
    for number in range(500):
        store.plays.put(tab.player, replace(tab.stored, id=f"{number:x}"), on_table=False)
    device.storage |= store.texts.take_writes()

    def read():
        texts = tab.app.tab.session.store.texts.by_key
        return sum(key.startswith("2/past/") and text is not None for key, text in texts.items())

    tab = device.open("?deal=2").play("5Sa")
    assert read() == 1  # The play that was last on the table.
    assert tab.figures()["won"] == 501
    assert read() <= 21
    assert sum(not key.startswith("2/past/") for key in device.storage) < 10


def test_deals_that_were_only_looked_at_are_forgotten(device):
    tab = device.open()
    for number in range(1, 20):
        tab.do("open_deal", number=str(number))
    tab.do("choose_game", game="wasp")
    device.wait(days=2)
    # The last of each game stays, and so does the one to go back to.
    assert len(device.open().browser.store().plays.headlines(tab.player)) == 3
