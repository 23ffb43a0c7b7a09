"""Exporting everything to one file, and merging such a file into what is here."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace

from stinger.engine.errors import StingerError
from stinger.keep import format1, players
from stinger.keep.fields import DamagedError, Json, read_record, write_record
from stinger.keep.open_play import open_play
from stinger.keep.plays import Play, fingerprint, merged, placed_as
from stinger.keep.puzzles import Puzzles
from stinger.keep.record_kinds import Dealt, Desk, Device, DeviceSettings, Player, PlayerSettings
from stinger.keep.refusals import BadFile, FileTooLarge
from stinger.keep.store import Store, kind_of
from stinger.keep.texts import FORMAT, OURS, parse

MAX_BACKUP_SIZE = 100_000_000
_MARK = "stinger-backup"


@dataclass
class Backup:
    """A file, read. `others` holds all but its plays."""

    others: Store
    plays: dict[str, list[Play]]  # By player.
    skipped: list[str]


@dataclass
class Imported:
    """Plays in which no move was made are in none of the counts."""

    players: int = 0
    ended: int = 0
    unfinished: int = 0
    updated: int = 0  # Plays that were here, to which the file added something.
    other_news: bool = False  # Settings, names, puzzles, or the deals that have been had.
    skipped: list[str] = field(default_factory=list)
    last_player: str | None = None  # Who played last on the other device, by their id here.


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
    others, plays, skipped = Store(), dict[str, list[Play]](), []
    texts: dict[str, str] = {}
    for name, data in records.items():
        if version == 1:
            texts[name] = json.dumps(data)
        elif not name.startswith("play/"):
            texts[OURS + name] = json.dumps(data)
        elif (play := _sound_play(data)) and kind_of(f"player/{(owner := name.split('/')[1])}"):
            plays.setdefault(owner, []).append(play)
        else:
            skipped.append(name)
    # What one release set aside, another may be able to read.
    others.learn({key: text for key, text in set_aside.items() if isinstance(text, str)} | texts)
    others.plays.settle()
    format1.take_in(others)
    for owner in others.plays.owners():
        found = (others.plays.get(owner, play) for play in list(others.plays.headlines(owner)))
        plays.setdefault(owner, []).extend(filter(None, found))
    skipped += [key.removeprefix(OURS) for key in others.texts.unreadable]
    return Backup(others, plays, skipped)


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


def merge(store: Store, backup: Backup) -> Imported:
    """Add what is new. Merging the same file again changes nothing."""
    ids = _ids_here(store, backup)
    store.plays.fetch((ids[one], play.id) for one, plays in backup.plays.items() for play in plays)
    known, before = store.player_ids(), dict(store.records)
    imported = Imported(players=len({*ids.values()} - {*known}), skipped=sorted(backup.skipped))
    for their_id, our_id in ids.items():
        _merge_player(store, our_id, their_id, players.player_record(backup.others, their_id))
        for play in backup.plays.get(their_id, ()):
            try:
                _merge_play(store, our_id, play, imported)
            except DamagedError:
                imported.skipped.append(f"play/{their_id}/{play.id}")
    _merge_the_rest(store, backup.others, ids)
    imported.other_news = store.records != before
    imported.last_player = ids.get(backup.others.get("device", Device).player)
    return imported


def _ids_here(store: Store, backup: Backup) -> dict[str, str]:
    """Each of the file's players is known by id, else by name, or else is new."""
    ours = {one: players.player_record(store, one) for one in store.player_ids()}
    everyone = sorted({*backup.others.player_ids(), *backup.plays})
    theirs = {one: players.player_record(backup.others, one) for one in everyone}
    ids: dict[str, str] = {}

    def match(their_id: str, candidates: list[str]) -> None:
        if their_id not in ids and (free := [one for one in candidates if one not in ids.values()]):
            ids[their_id] = free[0]

    for their_id, them in theirs.items():
        match(their_id, [one for one in ours if _is_same(one, ours[one], their_id, them)])
    for their_id, them in theirs.items():
        match(their_id, players.named(store, players.name_of(backup.others, their_id)))
        ids.setdefault(their_id, _other_id(their_id, them) if their_id in ours else their_id)
    return ids


def _other_id(player: str, record: Player) -> str:
    return fingerprint(f"{player} {record.first_name.casefold()}", 16)


def _is_same(our_id: str, us: Player, their_id: str, them: Player) -> bool:
    if {our_id, *us.aliases}.isdisjoint({their_id, *them.aliases}):
        return False
    # A guest who was copied to two devices, and given another name on each, is two people.
    names = [{one.name.casefold(), one.first_name.casefold()} for one in (us, them)]
    return not (us.first_name and them.first_name and names[0].isdisjoint(names[1]))


def _merge_player(store: Store, our_id: str, their_id: str, them: Player) -> None:
    us = store.records.get(f"player/{our_id}")
    if not isinstance(us, Player):
        us = them
    named = us if players.visible_name(us.name) else them
    store.put(
        f"player/{our_id}",
        replace(
            us,
            name=players.visible_name(named.name),
            first_name=named.first_name,
            aliases=tuple(sorted({*us.aliases, their_id, *them.aliases} - {our_id})),
            settings=them.settings if us.settings == PlayerSettings() else us.settings,
        ),
    )


def _merge_play(store: Store, player: str, theirs: Play, imported: Imported) -> None:
    ours = store.plays.get(player, theirs.id)
    if ours == theirs:
        return
    if ours or theirs.state == "unfinished":  # Playing out every ended one would be slow.
        open_play(theirs)
    if ours and (ours.game, ours.deal, ours.position) != (
        theirs.game,
        theirs.deal,
        theirs.position,
    ):
        raise DamagedError
    play = merged(ours, theirs) if ours else theirs
    if ours and play.lines == ours.lines and play.win == ours.win:
        play = placed_as(play, ours)  # No move is new, so the table stays as it is.
    if play == ours:
        return
    store.plays.put(player, play, on_table=False)
    if ours and ours.played:
        imported.updated += 1
    elif play.state == "unfinished":
        imported.unfinished += 1
    elif play.played:
        imported.ended += 1


def _merge_the_rest(store: Store, others: Store, ids: dict[str, str]) -> None:
    for name, theirs in others.records.items():
        kind, owner, rest = f"{name}//".split("/")[:3]
        if owner and owner not in ids:
            continue
        here = "/".join(filter(None, [kind, ids.get(owner), rest]))
        match theirs:
            case Dealt():
                store.put(here, store.get(here, Dealt).merged(theirs))
            case Puzzles():
                store.put(here, store.get(here, Puzzles).merged(theirs))
            case Desk() | DeviceSettings() if here not in store.records:
                store.put(here, theirs)
