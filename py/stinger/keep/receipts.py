"""What each of the last imports and joins changed, kept so that it can be undone."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated

from stinger.keep import players
from stinger.keep.belongings import Belongings, add_records, add_unreadable, combined, records_of
from stinger.keep.fields import DamagedError, Id, Record, read_record
from stinger.keep.plays import Play, fingerprint
from stinger.keep.store import TAKEN, Store
from stinger.keep.texts import parse, to_text

_PREFIX = f"{TAKEN}undo/"
MOST_RECEIPTS = 5


@dataclass(frozen=True, kw_only=True)
class Gain(Record):
    """What one player gained. Records are texts, named as in Belongings."""

    player: Id
    is_new: bool = False
    games: int = 0  # How many of the plays below have a move in them.
    aliases: tuple[Id, ...] = ()
    records_before: dict[str, str] = field(default_factory=dict)
    records_after: dict[str, str] = field(default_factory=dict)
    added: dict[str, str] = field(default_factory=dict)  # By a play's id, its `progress` then.
    plays_before: tuple[Play, ...] = ()
    plays_after: tuple[Play, ...] = ()
    unreadable: tuple[str, ...] = ()  # The fingerprints of their texts.


@dataclass(frozen=True, kw_only=True)
class Joined(Record):
    """The player who was joined to another, but for the plays that only they had."""

    player: Id
    records: dict[str, str] = field(default_factory=dict)
    plays: tuple[Play, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Receipt(Record):
    day: Annotated[str, date.fromisoformat]
    gains: tuple[Gain, ...] = ()
    settings: str = ""  # The device's, if they came with it.
    joined: Joined | None = None  # None for an import.


def progress(play: Play) -> str:
    """Changes with a new move or a win, and not by looking at a play."""
    return fingerprint(f"{play.lines} {play.win and play.win.at}", 8)


def texts_of(records: dict[str, Record]) -> dict[str, str]:
    return {name: to_text(record) for name, record in records.items()}


class Receiver:
    """Gives a player what another has, and keeps count for the receipt."""

    def __init__(self, store: Store, player: str) -> None:
        self._store, self.player = store, player
        self.is_new = player not in store.player_ids()
        self._ids, self._records = players.ids_of(store, player), records_of(store, player)
        self.plays: dict[str, tuple[Play | None, Play]] = {}  # Each as it was, and as it is.
        self.unreadable: list[str] = []

    def take_play(self, theirs: Play) -> None:
        """Raises DamagedError."""
        ours = self._store.plays.get(self.player, theirs.id)
        if (play := combined(ours, theirs)) != ours:
            self._store.plays.put(self.player, play, on_table=False)
            self.plays[play.id] = self.plays.get(play.id, (ours,))[0], play

    def take_the_rest(self, theirs: Belongings) -> None:
        add_records(self._store, self.player, theirs)
        new = add_unreadable(self._store, self.player, theirs.unreadable.values())
        self.unreadable += [fingerprint(one.text) for one in new]

    def gain(self) -> Gain | None:
        before, now = self._records, records_of(self._store, self.player)
        after = {name: record for name, record in now.items() if record != before.get(name)}
        if not (after or self.plays or self.unreadable):
            return None
        return Gain(
            player=self.player,
            is_new=self.is_new,
            games=sum(play.played for _, play in self.plays.values()),
            aliases=tuple(sorted(players.ids_of(self._store, self.player) - self._ids)),
            records_before=texts_of({name: before[name] for name in after if name in before}),
            records_after=texts_of(after),
            added={play.id: progress(play) for was, play in self.plays.values() if not was},
            plays_before=tuple(was for was, _ in self.plays.values() if was),
            plays_after=tuple(play for was, play in self.plays.values() if was),
            unreadable=tuple(self.unreadable),
        )


def _keys(store: Store) -> list[str]:
    """The latest last."""
    return sorted(key for key in store.texts.by_key if key.startswith(_PREFIX))


def _write(store: Store, receipt: Receipt, turn: str) -> None:
    """A key's text never changes, since other tabs are told only of the archive's keys."""
    text = to_text(receipt)
    store.texts.write(f"{_PREFIX}{turn}-{fingerprint(text)}", text)


def _turn(key: str) -> str:
    return key.removeprefix(_PREFIX).partition("-")[0]


def _read(text: str) -> Receipt | None:
    with suppress(DamagedError):
        return read_record(Receipt, parse(text))
    return None


def keep(store: Store, receipt: Receipt) -> None:
    keys = _keys(store)
    last = max((int(turn) for turn in map(_turn, keys) if turn.isdecimal()), default=0)
    _write(store, receipt, f"{last + 1:09}")
    for key in keys[: 1 - MOST_RECEIPTS]:
        store.texts.remove(key)


def latest(store: Store) -> tuple[str, Receipt] | None:
    """With its key."""
    for key, text in store.texts.read(_keys(store)[-1:]).items():
        if receipt := _read(text):
            return key, receipt
    return None


def forget(store: Store, player: str) -> None:
    """Leave nothing of a player in any receipt."""
    for key, text in store.texts.read(_keys(store)).items():
        if receipt := _read(text):
            gains = tuple(one for one in receipt.gains if players.heir(store, one.player) != player)
            if gains == receipt.gains:
                continue
            if gains:
                _write(store, replace(receipt, gains=gains), _turn(key))
        store.texts.remove(key)
