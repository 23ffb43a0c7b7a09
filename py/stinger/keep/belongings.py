"""All that one player has, here or in a file, and how it is added to what another has."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from stinger.keep import players
from stinger.keep.fields import DamagedError, Record
from stinger.keep.learning import Learning
from stinger.keep.names import visible_name
from stinger.keep.open_play import open_play
from stinger.keep.plays import Play, merged, placed_as
from stinger.keep.puzzles import Puzzles
from stinger.keep.record_kinds import Dealt, Player, PlayerSettings
from stinger.keep.store import Store
from stinger.keep.texts import parse

# Stands for the player's id in a record's name.
OWNER = "*"


class Unreadable(NamedTuple):
    """A play that is kept for a release that can read it."""

    id: str
    text: str


class Belongings(NamedTuple):
    id: str
    records: dict[str, Record]  # By name, with OWNER in it.
    plays: list[Play]
    unreadable: dict[str, Unreadable]  # By key.

    @property
    def player(self) -> Player:
        record = self.records.get(f"player/{OWNER}")
        return record if isinstance(record, Player) else Player()

    @property
    def name(self) -> str:
        return visible_name(self.player.name)[: players.MAX_NAME_LENGTH]

    @property
    def ids(self) -> set[str]:
        return {self.id, *self.player.aliases}

    @property
    def is_unused_guest(self) -> bool:
        played = any(play.state != "unplayed" for play in self.plays)
        learnt = any(name.startswith("learning/") for name in self.records)
        return not (played or learnt or self.name or self.unreadable)


def records_of(store: Store, player: str) -> dict[str, Record]:
    named = ((name.split("/"), record) for name, record in store.records.items())
    return {
        "/".join([kind, OWNER, *rest[1:]]): record
        for (kind, *rest), record in named
        if rest[:1] == [player]
    }


def unreadable_of(store: Store, player: str) -> dict[str, Unreadable]:
    ids = store.plays.unreadable(player)
    return {key: Unreadable(ids[key], text) for key, text in store.texts.read(sorted(ids)).items()}


def plays_of(store: Store, player: str, ids: Iterable[str]) -> list[Play]:
    ids = list(ids)
    store.plays.fetch((player, one) for one in ids)
    return [play for one in ids if (play := store.plays.get(player, one))]


def belongings_of(store: Store, player: str, most_plays: int | None = None) -> Belongings:
    plays = plays_of(store, player, list(store.plays.headlines(player))[:most_plays])
    return Belongings(player, records_of(store, player), plays, unreadable_of(store, player))


def add_records(store: Store, player: str, theirs: Belongings) -> None:
    for name, record in theirs.records.items():
        here = name.replace(OWNER, player)
        match record:
            case Player():
                pass
            case Dealt():
                store.put(here, store.get(here, Dealt).merged(record))
            case Puzzles():
                store.put(here, store.get(here, Puzzles).merged(record))
            case Learning():
                store.put(here, store.get(here, Learning).merged(record))
            case _ if here not in store.records:
                store.put(here, record)


def recognise(store: Store, player: str, theirs: Belongings) -> None:
    """Note that these are one person. A guest takes the name; settings are taken only once."""
    us, them = players.player_record(store, player), theirs.player
    known = players.ids_of(store, player)
    others = (one for one in store.player_ids() if one != player)
    unclaimed = theirs.ids.difference(*(players.ids_of(store, one) for one in others))
    if theirs.name and not players.name_of(store, player):
        us = replace(us, name=theirs.name, first_name=them.first_name)
    if known.isdisjoint(theirs.ids) and us.settings == PlayerSettings():
        us = replace(us, settings=them.settings)
    aliases = tuple(sorted((known | unclaimed) - {player}))
    mistaken = tuple(sorted({*us.mistaken_for, *them.mistaken_for}))
    store.put(f"player/{player}", replace(us, aliases=aliases, mistaken_for=mistaken))


def admit(store: Store, player: str, theirs: Belongings) -> None:
    """Make them a new player here, under this id."""
    aliases = tuple(sorted(theirs.ids - {player}))
    store.put(f"player/{player}", replace(theirs.player, name=theirs.name, aliases=aliases))


def add_unreadable(store: Store, player: str, plays: Iterable[Unreadable]) -> list[Unreadable]:
    """Gives those that the player did not have."""
    had = {(one.id, _tidied(one.text)) for one in unreadable_of(store, player).values()}
    new = [one for one in dict.fromkeys(plays) if (one.id, _tidied(one.text)) not in had]
    for one in new:
        store.plays.put_unreadable(player, *one)
    return new


def _tidied(text: str) -> str:
    """The same, however its JSON is spaced."""
    with suppress(DamagedError):
        return repr(parse(text))
    return text


def combined(ours: Play | None, theirs: Play) -> Play:
    """Our copy of a play with what theirs adds. Raises DamagedError if theirs cannot be played."""
    if ours == theirs:
        return theirs
    if ours or theirs.state == "unfinished":  # Playing out every ended one would be slow.
        open_play(theirs)
    if not ours:
        return theirs
    if (ours.game, ours.deal, ours.position) != (theirs.game, theirs.deal, theirs.position):
        raise DamagedError
    play = merged(ours, theirs)
    nothing_new = play.lines == ours.lines and play.win == ours.win
    if nothing_new or (ours.win and open_play(ours).position.won):
        return replace(placed_as(play, ours), hinted=ours.hinted)
    return play
