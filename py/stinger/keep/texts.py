"""The worker's copy of the browser's storage, as text, and the writes still to be made."""

import json
from collections.abc import Iterable

from stinger.keep.fields import DamagedError, Record, write_record
from stinger.keep.plays import fingerprint

FORMAT = 2
# Every key of this format starts so, which keeps it clear of a tab that runs another release.
OURS = f"{FORMAT}/"
ASIDE = f"{OURS}aside/"
# The keys that grow in number with every game belong in the archive, and the rest in localStorage.
FOR_ARCHIVE = "result/", f"{OURS}past/", f"{OURS}taken/result/", f"{OURS}taken/undo/"


class UnreadError(Exception):
    """These archived records are needed. The page reads them, and makes its request again.

    So whatever may raise this has to come before a request changes anything.
    """

    def __init__(self, keys: list[str]) -> None:
        self.keys = keys


def to_text(record: Record) -> str:
    return json.dumps(write_record(record), separators=(",", ":"), sort_keys=True)


def parse(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise DamagedError from None


class Texts:
    def __init__(self) -> None:
        # Of an archived record that has not been read, only the key is known.
        self.by_key: dict[str, str | None] = {}
        self.unreadable: set[str] = set()
        self._writes: dict[str, str | None] = {}

    def read(self, keys: Iterable[str]) -> dict[str, str]:
        texts = {key: self.by_key[key] for key in keys}
        if unread := [key for key, text in texts.items() if text is None]:
            raise UnreadError(unread)
        return {key: text or "" for key, text in texts.items()}

    def write(self, key: str, text: str) -> None:
        if key in self.unreadable:
            self.move_aside(key)
        if self.by_key.get(key) != text:
            self._writes.pop(key, None)  # The page writes them in this order.
            self.by_key[key] = self._writes[key] = text

    def remove(self, key: str) -> None:
        self.unreadable.discard(key)
        if key in self.by_key:
            del self.by_key[key]
            self._writes[key] = None

    def move_aside(self, key: str) -> None:
        """Keep what cannot be read under a key that nothing will want."""
        text = self.read([key])[key]
        aside = f"{ASIDE}{key.removeprefix(OURS)}/{fingerprint(text)}"
        if aside not in self.by_key:
            self.write(aside, text)
        self.unreadable.add(aside)
        self.remove(key)

    def take_writes(self) -> dict[str, str | None]:
        writes, self._writes = self._writes, {}
        return writes
