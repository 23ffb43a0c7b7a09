"""Exporting everything to one file, and merging such a file into what is here."""

import json
from typing import NamedTuple

from stinger.engine.errors import StingerError, quoted
from stinger.play import dealer, players, results, words
from stinger.play.board import open_board
from stinger.play.records import (
    FORMAT,
    PAUSED,
    REPLACED,
    Dealt,
    Desk,
    Device,
    Player,
    Record,
    RecordError,
    Save,
    from_json,
    to_json,
)
from stinger.play.store import Store

MAX_BACKUP_SIZE = 100_000_000
_MARK = "stinger-backup"


class BackupError(StingerError):
    """A file that cannot be imported."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"Nothing was imported: {cause}.")


class Merged(NamedTuple):
    summary: str
    last_player: str | None  # Who played last on the other device, by the id they have here.


def export(store: Store) -> str:
    records = {key: to_json(record) for key, record in sorted(store.everything().items())}
    backup = {"kind": _MARK, "format": FORMAT, "records": records, "set_aside": store.set_aside}
    return json.dumps(backup, separators=(",", ":"))


def set_aside_report(store: Store) -> str:
    if not store.set_aside:
        return ""
    return (
        f"{words.count(len(store.set_aside), 'saved record')} could not be read, being damaged or "
        "from a newer version. What cannot be read is set aside untouched; all else has opened."
    )


def check_size(size: int) -> None:
    if size > MAX_BACKUP_SIZE:
        raise BackupError(f"the file is larger than the limit of {MAX_BACKUP_SIZE // 10**6} MB")


def read_backup(text: str) -> dict[str, Record]:
    """Every record of a backup, all checked before any is used."""
    check_size(len(text))
    if not text.strip():
        raise BackupError("the file is empty")
    try:
        backup = json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        if _MARK in text:
            raise BackupError("the file is cut off or damaged") from None
        backup = None
    if not isinstance(backup, dict) or backup.get("kind") != _MARK:
        raise BackupError("this is not a file that Stinger exported")
    if isinstance(backup.get("format"), int) and backup["format"] > FORMAT:
        raise BackupError("the file comes from a newer version of Stinger")
    if backup.get("format") != FORMAT or not isinstance(backup.get("records"), dict):
        raise BackupError("the file is damaged")
    return {key: _read_record(key, data) for key, data in backup["records"].items()}


def _read_record(key: str, data: object) -> Record:
    try:
        record = from_json(key, data)
    except RecordError as error:
        raise BackupError(f"the record {quoted(key)} cannot be read, as {error}") from None
    if key.startswith("board/") and isinstance(record, Save):
        try:
            open_board(record)
        except RecordError:
            raise BackupError(f"the game in the record {quoted(key)} is damaged") from None
    return record


def merge(store: Store, records: dict[str, Record]) -> Merged:
    """Add what is new. Merging the same records again changes nothing."""
    before = store.everything()
    owners = dict.fromkeys(key.split("/")[1] for key in records if "/" in key)
    ids = {owner: _merge_player(store, owner, records.get(f"player/{owner}")) for owner in owners}
    # Results go first, so that a board is not revived when its game is known to be over.
    for key in sorted(records, key=lambda key: not key.startswith("result/")):
        shelf, *path = key.split("/")
        if shelf not in ("player", "device"):
            _merge_record(
                store, "/".join([shelf, *(ids[p] for p in path[:1]), *path[1:]]), records[key]
            )
    changed = [key for key, record in store.everything().items() if before.get(key) != record]
    games = {key.split("/")[2].split("-")[0] for key in changed if key.startswith("result/")}
    people = sum(key.startswith("player/") and key not in before for key in changed)
    boards = sum(key.startswith("board/") and not key.endswith(REPLACED) for key in changed)
    summary = (
        f"Imported {words.count(people, 'new player')}, {words.count(len(games), 'past game')} "
        f"and {words.count(boards, 'game')} in progress."
    )
    theirs = records.get("device")
    return Merged(
        summary if changed else "Everything in that file is already here.",
        ids.get(theirs.player) if isinstance(theirs, Device) else None,
    )


def _merge_player(store: Store, their_id: str, record: Record | None) -> str:
    """The id here of a player from another device: known by id, else by name, else new."""
    theirs = record if isinstance(record, Player) else Player()
    here = players.players(store)
    known = (key for key, one in here.items() if their_id in (key, *one.aliases.split()))
    our_id = next(known, None) or players.named(store, theirs.name) or their_id
    ours = here.get(our_id, theirs)
    aliases = {*ours.aliases.split(), their_id} - {our_id}
    name = ours.name or (theirs.name if players.named(store, theirs.name) is None else "")
    store.put(f"player/{our_id}", ours._replace(name=name, aliases=" ".join(sorted(aliases))))
    return our_id


def _merge_record(store: Store, key: str, theirs: Record) -> None:
    if isinstance(theirs, Dealt):
        store.put(key, dealer.merged(store.get(key, Dealt) or Dealt(), theirs))
    elif isinstance(theirs, Save) and key.startswith("board/") and not key.endswith(REPLACED):
        _merge_board(store, key, theirs)
    elif store.get(key, type(theirs)) is None:
        store.put(key, Desk(theirs.shown) if isinstance(theirs, Desk) else theirs)


def _merge_board(store: Store, key: str, theirs: Save) -> None:
    player, ours = key.split("/")[1], store.get(key, Save)
    if ours is None or ours.id == theirs.id:
        if ours is None or (theirs.played, theirs.saved) > (ours.played, ours.saved):
            store.put(key, theirs)
        return
    past = store.shelf(f"result/{player}", Save)
    if not theirs.unfinished or any(
        one.id == theirs.id and one.saved >= theirs.saved for one in past
    ):
        return
    if ours.unfinished:  # The game in progress here stays; theirs waits among the recent games.
        results.record(store, player, theirs, PAUSED)
    else:
        store.put(key, theirs)
