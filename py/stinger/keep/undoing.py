"""Undoing an import or a join, by its receipt. Whatever has been played since is kept."""

import random
from contextlib import suppress
from dataclasses import replace

from stinger.keep import players
from stinger.keep.belongings import (
    OWNER,
    Belongings,
    add_records,
    add_unreadable,
    admit,
    plays_of,
    unreadable_of,
)
from stinger.keep.fields import DamagedError, Json, Record, read_record, write_record
from stinger.keep.plays import Play, fingerprint
from stinger.keep.receipts import Gain, Joined, Receipt, progress
from stinger.keep.record_kinds import Device
from stinger.keep.store import Store, kind_of
from stinger.keep.texts import parse

# The fields whose parts change one by one.
_COLLECTIONS = ("settings", "by_id", "last", "answers", "read")


def undo(store: Store, key: str, receipt: Receipt, dice: random.Random) -> int:
    """Gives how many of the plays that it brought or changed stay, for being played on since."""
    gains = [(heir, one) for one in receipt.gains if (heir := players.heir(store, one.player))]
    store.plays.fetch(
        (player, play_id)
        for player, gain in gains
        for play_id in (*gain.added, *(play.id for play in gain.plays_before))
    )
    device = store.get("device", Device)
    store.put("device", replace(device, undos=device.undos + 1))
    kept = 0
    for player, gain in gains:
        if receipt.joined:
            _part(store, player, gain, receipt.joined, players.new_id(dice))
        kept += _take_back(store, player, gain)
    if receipt.settings:
        _revert(store, "settings", "", receipt.settings)
    store.texts.remove(key)
    return kept


def _part(store: Store, player: str, gain: Gain, joined: Joined, new_id: str) -> None:
    """The joined player comes back, with their plays as they now stand."""
    found = {
        name: _record(name.replace(OWNER, new_id), text) for name, text in joined.records.items()
    }
    theirs = Belongings(joined.player, {name: one for name, one in found.items() if one}, [], {})
    admit(store, new_id, theirs)
    add_records(store, new_id, theirs)
    for former in sorted(theirs.ids):
        if store.is_gone(former) and players.heir(store, former) == player:
            players.retire(store, former, new_id)
    moved = plays_of(store, player, gain.added)
    for play in (*moved, *joined.plays):
        store.plays.put(new_id, play, on_table=False)
    unreadable = unreadable_of(store, player).values()
    add_unreadable(
        store, new_id, (one for one in unreadable if fingerprint(one.text) in gain.unreadable)
    )
    for play in moved:
        store.plays.remove(player, play.id)


def _take_back(store: Store, player: str, gain: Gain) -> int:
    kept = 0
    for play in plays_of(store, player, gain.added):
        if progress(play) == gain.added[play.id]:
            store.plays.remove(player, play.id)
        else:
            kept += 1
    for before, after in zip(gain.plays_before, gain.plays_after, strict=False):
        now = store.plays.get(player, before.id)
        if now and progress(now) == progress(after):
            store.plays.put(player, _restored(before, after, now), on_table=False)
        elif now:
            kept += 1
    for key, one in unreadable_of(store, player).items():
        if fingerprint(one.text) in gain.unreadable:
            store.texts.remove(key)

    for name, after_text in gain.records_after.items():
        if not (gain.is_new and name == f"player/{OWNER}"):
            before_text = gain.records_before.get(name, "")
            _revert(store, name.replace(OWNER, player), before_text, after_text)
    if not gain.is_new:
        record = players.player_record(store, player)
        aliases = tuple(one for one in record.aliases if one not in gain.aliases)
        mistaken = tuple(sorted({*record.mistaken_for, *gain.aliases}))
        store.put(f"player/{player}", replace(record, aliases=aliases, mistaken_for=mistaken))
    elif not players.has_anything_to_lose(store, player):
        players.retire(store, player)
        store.remove_player(player)
    return kept


def _restored(before: Play, after: Play, now: Play) -> Play:
    """As it was, but that help taken since was taken, and giving it up since stands."""
    play = replace(before, spent=before.spent + max(now.spent - after.spent, 0))
    if now.help != after.help:
        play = replace(play, help=now.help)
    if now.turns != after.turns and before.played:
        play = replace(play, turns=now.turns, given_up_at=now.given_up_at)
    return play


def _record(name: str, text: str) -> Record | None:
    with suppress(DamagedError):
        return read_record(kind, parse(text)) if (kind := kind_of(name)) else None
    return None


def _revert(store: Store, name: str, before_text: str, after_text: str) -> None:
    before, after, now = (
        _record(name, before_text),
        _record(name, after_text),
        store.records.get(name),
    )
    if not (after and now):
        return
    if now == after and not before:
        store.remove(name)
    else:
        was = write_record(before) if before else {}
        fields = _reverted(was, write_record(after), write_record(now))
        store.put(name, read_record(type(now), fields))


def _reverted(before: Json, after: Json, now: Json) -> Json:
    """Each field as it was before, unless it has been changed since."""
    fields = {}
    for name in {**before, **now}:
        was, became, value = before.get(name), after.get(name), now.get(name)
        if value == became:
            value = was
        elif name in _COLLECTIONS and isinstance(value, dict):
            value = _reverted(was or {}, became or {}, value)
        elif name in _COLLECTIONS and isinstance(value, list):
            value = [one for one in value if one in (was or ()) or one not in (became or ())]
        if value is not None:
            fields[name] = value
    return fields
