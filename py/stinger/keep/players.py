"""The people who share a device. A player is a name here, and a guest is one without."""

import random
import unicodedata
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from stinger.engine.errors import StingerError
from stinger.keep.record_kinds import Device, Player
from stinger.keep.refusals import NameTaken, NameTooLong, NoName
from stinger.keep.store import Store

MAX_NAME_LENGTH = 40
# Letters and symbols that draw nothing: Hangul fillers, a blank Braille cell and so on.
_BLANK = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"


class Listed(NamedTuple):
    """`number` tells apart players who have one name, or none: the second is 2."""

    id: str
    name: str
    number: int


def new_id(dice: random.Random) -> str:
    return f"{dice.getrandbits(64):016x}"


def player_record(store: Store, player: str) -> Player:
    return store.get(f"player/{player}", Player)


def visible_name(text: str) -> str:
    """Any script, single spaces, nothing that cannot be shown; "" if nothing of it can be seen."""
    spaced = " ".join(unicodedata.normalize("NFC", text[:1000]).split())
    name = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs")).strip()
    seen = any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK for c in name)
    return name if seen else ""


def name_of(store: Store, player: str) -> str:
    return visible_name(player_record(store, player).name)[:MAX_NAME_LENGTH]


def listed(store: Store) -> list[Listed]:
    names = {player: name_of(store, player) for player in store.player_ids()}
    so_far: Counter[str] = Counter()
    everyone = []
    for player, name in sorted(names.items(), key=lambda item: item[1].casefold()):
        so_far[name.casefold()] += 1
        everyone.append(Listed(player, name, so_far[name.casefold()]))
    return everyone


def entry(store: Store, player: str) -> Listed:
    return next(one for one in listed(store) if one.id == player)


def named(store: Store, name: str) -> list[str]:
    """The players with this name, in any letter case. No two guests are taken for one person."""
    return [one.id for one in listed(store) if name and one.name.casefold() == name.casefold()]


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


def is_unused_guest(store: Store, player: str) -> bool:
    plays = store.plays.headlines(player).values()
    return not name_of(store, player) and all(play.state == "unplayed" for play in plays)
