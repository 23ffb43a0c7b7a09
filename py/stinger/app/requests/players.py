"""Who is playing, and backups. Nothing else changes who is playing."""

from dataclasses import replace
from typing import TypedDict

from stinger.app.registry import request
from stinger.app.requests.opening import seat
from stinger.app.tab import Tab
from stinger.keep import backup, players
from stinger.keep.record_kinds import Device
from stinger.words import keeping
from stinger.words.sentence import Sentence


class PlayerEntry(TypedDict):
    id: str
    name: str  # "" for a guest.
    label: str
    playing: bool


class Players(TypedDict):
    list: list[PlayerEntry]
    set_aside: Sentence | None


class File(TypedDict):
    name: str
    text: str


class Imported(TypedDict):
    players: int
    ended: int
    unfinished: int
    updated: int
    skipped: list[str]
    summary: list[Sentence]


@request
def list_players(tab: Tab) -> Players:
    session = tab.session
    unreadable = len(session.store.texts.unreadable)
    return {
        "list": [
            {
                "id": one.id,
                "name": one.name,
                "label": keeping.player_label(one),
                "playing": one.id == session.player,
            }
            for one in players.listed(session.store)
        ],
        "set_aside": keeping.set_aside(unreadable) if unreadable else None,
    }


@request
def switch_player(tab: Tab, player: str) -> None:
    if player in tab.session.store.player_ids():
        seat(tab, player)
        players.choose(tab.session.store, player)


@request
def add_player(tab: Tab, name: str) -> None:
    player = players.new_id(tab.session.dice)
    players.give_name(tab.session.store, player, name)
    switch_player(tab, player)


@request
def rename_player(tab: Tab, player: str, name: str) -> None:
    players.give_name(tab.session.store, player, name)


@request
def delete_player(tab: Tab, player: str) -> None:
    session = tab.session
    session.store.remove_player(player)
    if player == session.player:
        seat(tab, players.last_player(session.store, session.dice))


@request
def export_backup(tab: Tab) -> File:
    store, (now, today) = tab.session.store, tab.session.moment
    text = backup.export(store)
    store.put("device", replace(store.get("device", Device), exported=now))
    return {"name": f"stinger-{today}.json", "text": text}


@request
def check_backup(_tab: Tab, size: int) -> None:
    """Asked before the file is read, so that a huge one is refused at once."""
    backup.check_size(size)


@request
def import_backup(tab: Tab, text: str) -> Imported:
    session, store = tab.session, tab.session.store
    newcomer = players.is_unused_guest(store, session.player)
    done = backup.merge(store, backup.read_backup(text))
    if newcomer and done.last_player and players.is_unused_guest(store, session.player):
        # Nobody has played here yet: this is the file's owner, on a new device.
        guest = session.player
        seat(tab, done.last_player)
        players.choose(store, done.last_player)
        if guest != done.last_player:
            store.remove_player(guest)
    session.follow()
    return {
        "players": done.players,
        "ended": done.ended,
        "unfinished": done.unfinished,
        "updated": done.updated,
        "skipped": done.skipped,
        "summary": keeping.import_summary(done),
    }
