"""Everything that is stored, as records."""

import re
from collections.abc import Container, Iterable, Mapping

from stinger.keep.fields import ID, DamagedError, R, Record, read_record
from stinger.keep.learning import Learning
from stinger.keep.plays import fingerprint
from stinger.keep.puzzles import Puzzles
from stinger.keep.record_kinds import Dealt, Desk, Device, DeviceSettings, Player
from stinger.keep.stored_plays import PLAY_KEYS, StoredPlays
from stinger.keep.texts import OURS, Texts, parse, to_text

# Under these, a key of format 1 notes that its record has been taken in.
TAKEN = f"{OURS}taken/"

_KINDS: dict[str, type[Record]] = {
    "device": Device,
    "settings": DeviceSettings,
    f"player/{ID}": Player,
    f"desk/{ID}": Desk,
    f"dealt/{ID}/[0-9a-z-]+": Dealt,
    f"puzzles/{ID}": Puzzles,
    f"learning/{ID}/[0-9a-z-]+": Learning,
}


def kind_of(name: str) -> type[Record] | None:
    return next((kind for shape, kind in _KINDS.items() if re.fullmatch(shape, name)), None)


class Store:
    """A record's name is its key without the format's number."""

    def __init__(self) -> None:
        self.texts = Texts()
        self.plays = StoredPlays(self.texts)
        self.records: dict[str, Record] = {}
        self.older: set[str] = set()  # Keys of format 1 that have come or changed.

    def learn(self, texts: Mapping[str, str | None], archived: Iterable[str] = ()) -> None:
        """Take in what is stored, or what another tab changed: None is a removal."""
        for key in archived:
            if key not in self.texts.by_key:
                self.texts.by_key[key] = None
                self._notice(key)
        for key, text in texts.items():
            if text is None:
                self.texts.by_key.pop(key, None)
            elif self.texts.by_key.get(key) != text:
                self.texts.by_key[key] = text
            else:
                continue
            self.texts.unreadable.discard(key)
            self._notice(key)

    def _notice(self, key: str) -> None:
        if key.startswith(PLAY_KEYS):
            self.plays.notice(key)
        elif key.startswith(TAKEN):
            return
        elif key.startswith(OURS):
            self._read(key)
        else:
            self.older.add(key)

    def _read(self, key: str) -> None:
        name, text = key.removeprefix(OURS), self.texts.by_key.get(key)
        self.records.pop(name, None)
        if text is None:
            return
        try:
            if not (kind := kind_of(name)):
                raise DamagedError
            self.records[name] = read_record(kind, parse(text))
        except DamagedError:
            self.texts.unreadable.add(key)

    def get(self, name: str, kind: type[R]) -> R:
        """A record that is not there has its defaults."""
        record = self.records.get(name)
        return record if isinstance(record, kind) else kind()

    def put(self, name: str, record: Record) -> None:
        if self.records.get(name) != record:
            self.records[name] = record
            self.texts.write(OURS + name, to_text(record))

    def owners(self) -> set[str]:
        """Everyone of whom something is stored, whether they are still here or not."""
        named = (name.split("/") for name in self.records)
        return {*(parts[1] for parts in named if parts[1:]), *self.plays.owners()}

    def is_gone(self, player: str) -> bool:
        return fingerprint(player) in self.get("device", Device).gone

    def player_ids(self) -> list[str]:
        """A player whose own record is unreadable still has plays."""
        named = (name.partition("/") for name in self.records)
        found = {*(rest for kind, _, rest in named if kind == "player"), *self.plays.owners()}
        return sorted(one for one in found if not self.is_gone(one))

    def remove(self, name: str) -> None:
        if self.records.pop(name, None):
            self.texts.remove(OURS + name)

    def remove_player(self, player: str, *, spare: Container[str] = ()) -> None:
        """With all their keys, of any format, but those to `spare`."""
        for play_id in list(self.plays.headlines(player)):
            self.plays.remove(player, play_id)
        theirs = re.compile(rf"({OURS}(aside/|taken/)?)?[\w-]+/{re.escape(player)}~*(/|$)").match
        for key in [key for key in self.texts.by_key if theirs(key) and key not in spare]:
            self.texts.remove(key)
            self.records.pop(key.removeprefix(OURS), None)
