"""The worker's copy of the browser's storage: records by key, and the writes still to be made."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import TypeVar

from stinger.play.records import Record, RecordError, from_json, to_json

R = TypeVar("R", bound=Record)

# A record that cannot be read stays where it is, for a release that can read it. What would have
# overwritten it goes under the same key with this mark added.
DETOUR = "~"


def _shelf(key: str) -> str:
    """A key's first two words, such as all of one player's results."""
    return "/".join(key.split("/", 2)[:2]).rstrip(DETOUR)


class Store:
    def __init__(self) -> None:
        self._shelves: defaultdict[str, dict[str, Record]] = defaultdict(dict)
        self._writes: dict[str, str | None] = {}
        self._revisions: Counter[str] = Counter()
        self.set_aside: dict[str, str] = {}

    def learn(self, texts: Mapping[str, str | None]) -> None:
        """Take in what the browser has stored, or what another tab changed; None is a removal."""
        for key, text in texts.items():
            self._forget(key)
            if text is None:
                continue
            try:
                self._shelves[_shelf(key)][key] = from_json(key.rstrip(DETOUR), json.loads(text))
            except (RecordError, ValueError, RecursionError):
                self.set_aside[key] = text

    def get(self, key: str, kind: type[R]) -> R | None:
        record = self._shelves[_shelf(key)].get(self._usable(key))
        return record if isinstance(record, kind) else None

    def put(self, key: str, record: Record) -> None:
        key = self._usable(key)
        shelf = _shelf(key)
        if self._shelves[shelf].get(key) != record:
            self._shelves[shelf][key] = record
            self._revisions[shelf] += 1
            self._writes[key] = json.dumps(to_json(record), separators=(",", ":"))

    def put_aside(self, key: str) -> None:
        """Set aside a record that looked sound, but whose moves turned out not to play."""
        key = self._usable(key)
        text = json.dumps(to_json(self._shelves[_shelf(key)][key]), separators=(",", ":"))
        self._forget(key)
        self.set_aside[key] = text

    def remove_player(self, player: str) -> None:
        shelves = [shelf for name, shelf in self._shelves.items() if name.endswith(f"/{player}")]
        aside = [key for key in self.set_aside if _shelf(key).endswith(f"/{player}")]
        for key in [*(key for shelf in shelves for key in shelf), *aside]:
            self._forget(key)
            self._writes[key] = None

    def shelf(self, name: str, kind: type[R]) -> list[R]:
        return [record for record in self._shelves[name].values() if isinstance(record, kind)]

    def size(self, shelf: str) -> int:
        return len(self._shelves[shelf])

    def revision(self, shelf: str) -> int:
        """A number that changes whenever the shelf does."""
        return self._revisions[shelf]

    def player_ids(self) -> list[str]:
        shelves = [name for name, shelf in self._shelves.items() if shelf]
        # A player whose own record is unreadable still has games.
        names = dict.fromkeys([*shelves, *map(_shelf, self.set_aside)])
        ids = [name.removeprefix("player/") for name in names if name.startswith("player/")]
        return [player for player in ids if player and not player.strip("0123456789abcdef")]

    def everything(self) -> dict[str, Record]:
        return {
            plain: record
            for shelf in self._shelves.values()
            for key, record in shelf.items()
            if self._usable(plain := key.rstrip(DETOUR)) == key
        }

    def take_writes(self) -> dict[str, str | None]:
        writes, self._writes = self._writes, {}
        return writes

    def _usable(self, key: str) -> str:
        while key in self.set_aside:
            key += DETOUR
        return key

    def _forget(self, key: str) -> None:
        shelf = _shelf(key)
        self._shelves[shelf].pop(key, None)
        self._revisions[shelf] += 1
        self.set_aside.pop(key, None)
