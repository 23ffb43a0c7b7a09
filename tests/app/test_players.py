"""Who is who: the question on import, joining, undoing, and deleting."""

import json
from dataclasses import replace

import pytest

from stinger.keep.receipts import MOST_RECEIPTS
from stinger.keep.store import Store
from tests.app.samples import FORMAT_1, FORMAT_2, STORED_2
from tests.browser import other_device, text_of


def labels(tab):
    return [one["label"] for one in tab.players()]


def waiting(tab):
    return sorted(one["moves"] for one in tab.unfinished())


def question(tab, file):
    reply = tab.send("import_backup", text=file)
    assert not reply["writes"]
    return reply["answer"]["question"]


def undo(tab):
    receipt = tab.do("list_players")["undoable"]["receipt"]
    return " ".join(map(text_of, tab.do("undo_change", receipt=receipt)))


def opened(browser, address=""):
    tab = browser.open(address, thinks=False)
    tab.active = False
    return tab


@pytest.fixture
def strangers(device):
    """Both are Player 1. One is two moves into a deal; the other won one, and is five into one."""
    here = opened(device, "?deal=1").name("Player 1").start_playing(2)
    there = opened(other_device(), "?game=wasp&deal=2").name("Player 1").set(nudge_first=True).win()
    there.browser.wait(days=3)
    there.do("open_deal", number="3")
    return here, there.start_playing(5)


def test_the_question_shows_what_each_has_played_and_the_answer_is_remembered(strangers):
    here, there = strangers
    asked = question(here, there.export())
    about, (candidate,) = asked["about"], asked["candidates"]
    assert [(one["games"], one["wins"]) for one in (about, candidate)] == [(2, 1), (1, 0)]
    assert (about["span"][1] - about["span"][0]) // 86_400_000 == 3
    assert text_of(about["about"][-1]) == "Most played: Wasp."
    here.take(there.export(), "")
    here.take(there.start_playing().export())
    there.take(here.export())
    assert labels(here) == labels(there) == ["Player 1", "Player 1 (2)"]
    assert (waiting(here), waiting(there)) == ([2], [6])


def test_a_shared_play_needs_no_question_but_a_shared_daily_does(strangers):
    here, there = strangers
    assert here.take(here.export().replace(here.player, "abc"))["players"] == 0
    for tab in strangers:
        tab.do("open_daily", game="wasp", day="2026-06-01")
        tab.start_playing()
    assert question(here, there.export())


@pytest.mark.parametrize("file", [FORMAT_1, FORMAT_2], ids=["1", "2"])
def test_a_fresh_device_asks_nothing_and_can_be_made_fresh_again(file):
    tab = opened(other_device())
    tab.take(file)
    assert (labels(tab), tab.view["controls"]["several_players"]) == (["Bo", "Zoë"], True)
    undo(tab := tab.reload())
    assert (labels(tab), tab.view["controls"]["several_players"]) == (["Guest"], False)
    assert (waiting(tab), tab.view["settings"]["felt"]) == ([], "green")
    assert tab.take(file)["players"] == 2


def test_two_players_whom_an_earlier_release_made_of_one_guest_stay_apart_until_joined():
    file = json.loads(FORMAT_2)
    file["records"]["player/8ad070bbbb463f00"]["aliases"] = ["b09aa59be148d482"]
    tab = opened(other_device())
    tab.take(json.dumps(file))
    assert tab.send("import_backup", text=json.dumps(file))["writes"] == {}
    tab.do("join_players", player=tab.player, other=tab.players()[0]["id"])
    tab.take(json.dumps(file))
    assert (labels(tab), waiting(tab)) == (["Zoë"], [2, 2, 3])


def test_undoing_an_import_puts_back_all_that_was_stored(strangers):
    here, there = strangers
    for tab in strangers:
        tab.do("open_daily", game="wasp", day="2026-06-01")
    here.start_playing(1)
    other_tab = opened(here.browser)
    other_tab.do("tick")
    before = json.loads(here.export())["records"]
    here.take(there.win().export(), here.player)
    assert (here.figures("wasp")["won"], here.view["settings"]["nudge_first"]) == (2, True)
    assert other_tab.figures("wasp")["won"] == 2
    here = here.reload()
    assert undo(here) == "The import is undone."
    other_tab.do("tick")
    assert here.table["moves"] == other_tab.table["moves"] == 1
    after = json.loads(here.export())["records"]
    del before["device"], after["device"], after[f"player/{here.player}"]["mistaken_for"]
    for records in (before, after):  # The clock has run while the page was reloaded.
        del records[f"play/{here.player}/{here.table['play']}"]["spent"]
    assert after == before


def test_undoing_an_import_keeps_what_was_played_since_and_asks_again(strangers):
    here, there = strangers
    here.take(there.export(), here.player)
    here.set(light=True).start_playing().do("take_up", play=there.table["play"])
    here.start_playing(2).do("open_deal", number="3")
    assert undo(here.start_playing(4).name("Ann")).endswith("played them since: 1.")
    assert (waiting(here), here.figures("wasp")["won"], labels(here)) == ([3, 11], 0, ["Ann"])
    assert (here.view["settings"]["light"], here.view["settings"]["nudge_first"]) == (True, False)
    there.active = False
    assert question(here, there.export())
    assert question(there, here.export())


def test_a_loss_since_the_import_stands_when_it_is_undone(device):
    here, there = opened(device, "?deal=1").start_playing(2), opened(other_device())
    there.take(here.export())
    here.take(there.start_playing(3).export())
    here.do("new_deal")
    undo(here)
    assert [(one["state"], one["moves"]) for one in here.recent()] == [("lost", 2)]


def test_only_the_latest_is_undone_and_only_once(strangers):
    here, there = strangers
    here.take(there.export(), here.player)
    first = here.do("list_players")["undoable"]["receipt"]
    for _ in range(MOST_RECEIPTS):
        here.take(there.start_playing().export())
    assert here.refusal("undo_change", receipt=first) == "PlayersChanged"
    here.take(there.export())
    for _ in range(MOST_RECEIPTS):
        undo(here)
    assert (waiting(here), here.do("list_players")["undoable"]) == ([2, 5], None)


def test_a_join_takes_another_tab_along_and_can_be_undone(strangers):
    here, there = strangers
    here.take(there.name("Bo").export(), "")
    bos_tab = here.browser.open(thinks=False, player=there.player)
    here.browser.storage[f"2/past/{there.player}/5/0"] = newer = '{"id":"5","game":"canfield"}'
    here.do("join_players", player=here.player, other=there.player)
    assert (labels(here), waiting(here), here.figures("wasp")["won"]) == (["Player 1"], [2, 5], 1)
    assert (bos_tab.start_playing().player, bos_tab.at) == (here.player, ("3", 6))
    assert here.take(there.export())["players"] == 0
    undo(here := here.reload())
    assert (labels(here), waiting(here)) == (["Bo", "Player 1"], [2])
    assert not here.browser.store().plays.unreadable(here.player)
    here.do("switch_player", player=here.players()[0]["id"])
    assert (here.at, here.figures()["won"]) == (("3", 6), 1)
    assert list(json.loads(here.export())["set_aside"].values()) == [newer]


@pytest.mark.parametrize("joined", [False, True])
def test_a_tab_that_writes_late_does_not_bring_a_player_back(device, joined):
    tab = opened(device, "?deal=1").start_playing(2)
    guest, late = tab.player, replace(tab.stored, id="5")
    tab.do("add_player", name="Bo")
    if joined:
        tab.do("join_players", player=tab.player, other=guest)
    else:
        tab.do("delete_player", player=guest)
    store = Store()
    store.plays.put(guest, late, on_table=True)
    device.storage |= store.texts.take_writes()
    assert (labels(tab), waiting(tab)) == (["Bo"], [2, 2] * joined)
    assert not any(guest in key for key in device.storage)
    assert tab.refusal("rename_player", player=guest, name="Ann") == "PlayersChanged"


def test_an_old_backup_brings_back_a_deleted_player_only_when_asked_to():
    tab = opened(other_device())
    tab.take(FORMAT_2)
    bo = tab.players()[0]["id"]
    tab.do("delete_player", player=bo)
    assert bo not in str(tab.browser.storage)
    done = tab.take(FORMAT_2)
    assert (labels(tab), [one["id"] for one in done["left_out"]]) == (["Zoë"], [bo])
    assert tab.do("import_backup", text=FORMAT_2, answers={bo: ""})["unfinished"] == 1
    assert (tab.take(FORMAT_2)["left_out"], labels(tab)) == ([], ["Bo", "Zoë"])
    for one in tab.players():
        tab.do("delete_player", player=one["id"])
    assert tab.take(FORMAT_2)["players"] == 2


def test_names_already_stored_are_shown_and_compared_as_new_ones_are():
    stored = {
        key: text.replace('"Bo"', '"\\u202ezo\\u200be\\u0308"') for key, text in STORED_2.items()
    }
    tab = opened(other_device(stored))
    assert labels(tab) == ["zoë", "Zoë (2)"]
    assert tab.refusal("add_player", name="ZOË\u200d") == "NameTaken"
    assert tab.name("דנה").view["controls"]["player"] == "\u2068דנה\u2069"
