"""The backup file: everything written to one, and one read again."""

import json
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from stinger.engine.errors import StingerError
from stinger.engine.rules import GAMES
from stinger.keep import format1
from stinger.keep.belongings import Belongings, belongings_of
from stinger.keep.fields import DamagedError, Json, Record, read_record, write_record
from stinger.keep.plays import Play
from stinger.keep.record_kinds import Device
from stinger.keep.refusals import BadFile, FileTooLarge
from stinger.keep.store import Store, kind_of
from stinger.keep.texts import FORMAT, OURS, parse

MAX_BACKUP_SIZE = 100_000_000
_MARK = "stinger-backup"


class Backup(NamedTuple):
    players: dict[str, Belongings]  # By their ids in the file.
    last_player: str
    settings: Record | None  # The device's.
    skipped: list[str]


def export(store: Store) -> str:
    names = [(one, play) for one in store.player_ids() for play in store.plays.headlines(one)]
    store.plays.fetch(names)
    store.texts.read(store.texts.unreadable)
    records = {name: write_record(record) for name, record in sorted(store.records.items())}
    for player, play_id in names:
        if play := store.plays.get(player, play_id):
            records[f"play/{player}/{play_id}"] = write_record(play)
    set_aside = store.texts.read(sorted(store.texts.unreadable))
    backup = {"kind": _MARK, "format": FORMAT, "records": records, "set_aside": set_aside}
    return json.dumps(backup, separators=(",", ":"))


def check_size(size: int) -> None:
    if size > MAX_BACKUP_SIZE:
        raise StingerError(FileTooLarge(MAX_BACKUP_SIZE // 10**6))


def read_backup(text: str) -> Backup:
    """A record that cannot be read is skipped and named; it does not spoil the file."""
    version, records, set_aside = _contents(text)
    # What one release set aside, another may be able to read.
    texts = {key: text for key, text in set_aside.items() if isinstance(text, str)}
    plays = defaultdict[str, list[Play]](list)
    for name, data in records.items():
        if version == 1:
            texts[name] = json.dumps(data)
        elif name.startswith("play/") and (play := _sound_play(data)):
            plays[name.split("/")[1]].append(play)
        else:
            texts[OURS + name] = json.dumps(data, separators=(",", ":"))
    found = Store()
    found.learn(texts)
    found.plays.settle()
    format1.take_in(found)

    players, skipped = {}, set(found.texts.unreadable)
    for owner in sorted({*found.player_ids(), *plays}):
        if not kind_of(f"player/{owner}"):
            skipped |= {f"play/{owner}/{play.id}" for play in plays[owner]}
            continue
        theirs = belongings_of(found, owner)
        newer = {key: one for key, one in theirs.unreadable.items() if _is_newer(one.text)}
        players[owner] = theirs._replace(plays=plays[owner] + theirs.plays, unreadable=newer)
        skipped -= newer.keys()
    return Backup(
        players,
        found.get("device", Device).player,
        found.records.get("settings"),
        sorted(key.removeprefix(OURS) for key in skipped),
    )


def _contents(text: str) -> tuple[int, Json, Json]:
    check_size(len(text))
    if not text.strip():
        raise StingerError(BadFile("empty"))
    try:
        backup = parse(text.lstrip("\ufeff"))
    except DamagedError:
        raise StingerError(BadFile("damaged" if _MARK in text else "foreign")) from None
    if not isinstance(backup, dict) or backup.get("kind") != _MARK:
        raise StingerError(BadFile("foreign"))
    version, records, set_aside = map(backup.get, ("format", "records", "set_aside"))
    if type(version) is not int or version < 1 or not isinstance(records, dict):
        raise StingerError(BadFile("damaged"))
    if version > FORMAT:
        raise StingerError(BadFile("newer"))
    return version, records, set_aside if isinstance(set_aside, dict) else {}


def _sound_play(data: object) -> Play | None:
    with suppress(DamagedError):
        return read_record(Play, data)
    return None


def _is_newer(text: str) -> bool:
    """Whether it is a play of a game that this release does not know."""
    with suppress(DamagedError):
        data = parse(text)
        game = data.get("game") if isinstance(data, dict) else None
        return isinstance(game, str) and game not in GAMES
    return False
