"""The people who share a device. A player is a name here, and a guest is one without."""

import random
import unicodedata
from typing import Any

from stinger.engine.errors import StingerError, quoted
from stinger.play.records import MAX_NAME_LENGTH, Device, Json, Player, Save
from stinger.play.store import Store

GUEST = "Guest"


def new_id(chance: random.Random) -> str:
    return f"{chance.getrandbits(64):016x}"


def device(store: Store) -> Device:
    return store.get("device", Device) or Device()


def player_record(store: Store, player: str) -> Player:
    return store.get(f"player/{player}", Player) or Player()


def players(store: Store) -> dict[str, Player]:
    return {player: player_record(store, player) for player in store.player_ids()}


def read_name(typed: str) -> str:
    """A name as it is kept: any script, single spaces, nothing that cannot be shown."""
    spaced = " ".join(unicodedata.normalize("NFC", typed[:1000]).split())
    name = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs")).strip()
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise StingerError("Please type a name.")
    if len(name) > MAX_NAME_LENGTH:
        raise StingerError(f"A name can have up to {MAX_NAME_LENGTH} characters.")
    return name


def named(store: Store, name: str) -> str | None:
    """The id of the player with this name, in any letter case."""
    wanted = name.casefold()
    return next((key for key, one in players(store).items() if one.name.casefold() == wanted), None)


def give_name(store: Store, player: str, typed: str) -> None:
    name = read_name(typed)
    if named(store, name) not in (None, player):
        raise StingerError(f"There is already a player called {quoted(name)} on this device.")
    store.put(f"player/{player}", player_record(store, player)._replace(name=name))


def last_player(store: Store, chance: random.Random) -> str:
    """Who played last; failing that anyone; failing that a new guest."""
    known = store.player_ids()
    if device(store).player in known:
        return device(store).player
    return known[0] if known else new_id(chance)


def note_device(store: Store, **changes: Any) -> None:
    store.put("device", device(store)._replace(**changes))


def note_welcomed(store: Store, game: str) -> None:
    note_device(store, welcomed=" ".join(sorted({game, *device(store).welcomed.split()})))


def is_unused_guest(store: Store, player: str) -> bool:
    saves = [*store.shelf(f"board/{player}", Save), *store.shelf(f"result/{player}", Save)]
    return not player_record(store, player).name and not any(save.played for save in saves)


def players_view(store: Store, playing: str) -> list[Json]:
    everyone = sorted(players(store).items(), key=lambda item: item[1].name.casefold())
    return [
        {"id": key, "name": one.name or GUEST, "guest": not one.name, "playing": key == playing}
        for key, one in everyone
    ]
