"""The people who share a device. A player is a name here, and a guest is one without."""

import random
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from stinger.engine.errors import StingerError
from stinger.keep.learning import Learning
from stinger.keep.names import plain_name, visible_name
from stinger.keep.plays import fingerprint
from stinger.keep.record_kinds import Device, Player
from stinger.keep.refusals import NameTaken, NameTooLong, NoName
from stinger.keep.store import Store

MAX_NAME_LENGTH = 40


class Listed(NamedTuple):
    """`number` tells apart players who have one name, or none: the second is 2."""

    id: str
    name: str
    number: int


def new_id(dice: random.Random) -> str:
    return f"{dice.getrandbits(64):016x}"


def player_record(store: Store, player: str) -> Player:
    return store.get(f"player/{player}", Player)


def name_of(store: Store, player: str) -> str:
    return visible_name(player_record(store, player).name)[:MAX_NAME_LENGTH]


def listed(store: Store) -> list[Listed]:
    names = {player: name_of(store, player) for player in store.player_ids()}
    so_far: Counter[str] = Counter()
    everyone = []
    for player, name in sorted(names.items(), key=lambda item: plain_name(item[1])):
        so_far[plain_name(name)] += 1
        everyone.append(Listed(player, name, so_far[plain_name(name)]))
    return everyone


def entry(store: Store, player: str) -> Listed:
    return next(one for one in listed(store) if one.id == player)


def named(store: Store, name: str) -> list[str]:
    """The players with this name, however it is typed. No two guests are taken for one person."""
    return [one.id for one in listed(store) if name and plain_name(one.name) == plain_name(name)]


def give_name(store: Store, player: str, typed: str) -> None:
    name = visible_name(typed)
    if not name:
        raise StingerError(NoName())
    if len(name) > MAX_NAME_LENGTH:
        raise StingerError(NameTooLong(MAX_NAME_LENGTH))
    if (bearers := named(store, name)) and player not in bearers:
        raise StingerError(NameTaken(name))
    record = player_record(store, player)
    first = record.first_name or name_of(store, player) or name
    store.put(f"player/{player}", replace(record, name=name, first_name=first))


def last_player(store: Store, dice: random.Random) -> str:
    """Who was last chosen; failing that anyone; failing that a new guest."""
    known, last = store.player_ids(), store.get("device", Device).player
    if last in known:
        return last
    player = known[0] if known else new_id(dice)
    choose(store, player)
    return player


def choose(store: Store, player: str) -> None:
    store.put(f"player/{player}", player_record(store, player))
    store.put("device", replace(store.get("device", Device), player=player))


def has_played(store: Store, player: str) -> bool:
    plays = store.plays.headlines(player).values()
    return any(play.state != "unplayed" for play in plays) or bool(store.plays.unreadable(player))


def has_anything_to_lose(store: Store, player: str) -> bool:
    learnt = (one for name, one in store.records.items() if name.startswith(f"learning/{player}/"))
    return has_played(store, player) or any(one != Learning() for one in learnt)


def is_unused_guest(store: Store, player: str) -> bool:
    return not (name_of(store, player) or has_anything_to_lose(store, player))


def ids_of(store: Store, player: str) -> set[str]:
    """Here, and on other devices."""
    return {player, *player_record(store, player).aliases}


def heir(store: Store, player: str) -> str:
    """Who has a player's plays: they themselves, whoever they were joined to, or nobody."""
    found = store.get("device", Device).gone.get(fingerprint(player), player)
    return found if found in store.player_ids() else ""


def retire(store: Store, player: str, successor: str = "") -> None:
    """Close an id for good, so that no tab which is still open on it can bring it back."""
    device = store.get("device", Device)
    gone = {one: successor if to == player else to for one, to in device.gone.items()}
    store.put("device", replace(device, gone={**gone, fingerprint(player): successor}))


def delete(store: Store, player: str) -> None:
    device = store.get("device", Device)
    deleted = {*device.deleted, *map(fingerprint, ids_of(store, player))}
    store.put("device", replace(device, deleted=tuple(sorted(deleted))))
    retire(store, player)
    store.remove_player(player)
