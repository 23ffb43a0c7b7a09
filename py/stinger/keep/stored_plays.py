"""Every player's plays.

One that is on a table is stored where a write is done at once. Every other is in the archive, under
a key that holds its headline. Two tabs may leave two copies of a play; they are merged on reading.
A copy that was set aside is one more copy, once it can be read.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import reduce

from stinger.keep.fields import DamagedError, read_record
from stinger.keep.headlines import Headline, headline_of, read_headline, write_headline
from stinger.keep.open_play import OpenPlay, open_play
from stinger.keep.plays import Play, fingerprint, merged, placed_as
from stinger.keep.texts import ASIDE, OURS, Texts, parse, to_text

AT_HAND, ARCHIVED = f"{OURS}play/", f"{OURS}past/"
PLAY_KEYS = AT_HAND, ARCHIVED, f"{ASIDE}play/", f"{ASIDE}past/"

_Name = tuple[str, str]  # A player's id, and a play's.


class StoredPlays:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self._copies: dict[_Name, list[str]] = {}
        self._headlines: defaultdict[str, dict[str, Headline]] = defaultdict(dict)
        self._plays: dict[_Name, Play] = {}
        self._unsettled: set[_Name] = set()
        self.revision = 0  # Changes whenever a play does.

    def notice(self, key: str) -> None:
        """A key has come or gone, or its text has changed."""
        player, play_id = name = _name_in(key)
        stored = key in self._texts.by_key
        copies = [other for other in self._copies.get(name, ()) if other != key] + [key] * stored
        self._copies[name] = copies
        in_use = self._plays.pop(name, None)
        self.revision += 1
        if copies == [key] and not in_use and (known := _headline_in(key)):
            self._headlines[player][play_id] = known
        else:
            self._unsettled.add(name)

    def settle(self) -> None:
        """Read the plays whose headlines no key tells, and read again any that was read before."""
        self._texts.read(key for name in self._unsettled for key in self._copies[name])
        for player, play_id in list(self._unsettled):
            self.get(player, play_id)
        self._unsettled.clear()

    def headlines(self, player: str) -> Mapping[str, Headline]:
        return self._headlines[player]

    def owners(self) -> list[str]:
        return [player for player, plays in self._headlines.items() if plays]

    def at_hand(self) -> list[_Name]:
        """The plays that have a copy outside the archive."""
        return [
            name
            for name in self._plays
            if not all(key.startswith(ARCHIVED) for key in self._copies[name])
        ]

    def unreadable(self, player: str) -> dict[str, str]:
        """The keys of a player's plays that are damaged or newer, each with its play's id."""
        names = {key: _name_in(key) for key in self._texts.unreadable if key.startswith(PLAY_KEYS)}
        return {key: play_id for key, (owner, play_id) in names.items() if owner == player}

    def put_unreadable(self, player: str, play_id: str, text: str) -> None:
        """Keep a play for a release that can read it."""
        key = f"{ARCHIVED}{player}/{play_id}/{fingerprint(text)}"
        if key not in self._texts.by_key:
            self._texts.write(key, text)
            self._texts.unreadable.add(key)

    def fetch(self, names: Iterable[_Name]) -> None:
        """Ask for several plays at once, rather than one by one as they are got."""
        self._texts.read(key for name in names for key in self._copies.get(name, ()))

    def get(self, player: str, play_id: str) -> Play | None:
        name = player, play_id
        if name not in self._plays:
            texts = self._texts.read(self._copies.get(name, ()))
            copies = {key: play for key in texts if (play := self._read(name, key, texts[key]))}
            if not copies:
                self._headlines[player].pop(play_id, None)
                return None
            play = reduce(merged, copies.values())
            if _key_at_hand(*name) in copies:
                play = placed_as(play, copies[_key_at_hand(*name)])
            elif any(key.startswith(ASIDE) for key in copies):
                play = placed_as(play, max(copies.values(), key=lambda copy: copy.changed))
            self._know(player, play)
        return self._plays[name]

    def open(self, player: str, play_id: str) -> OpenPlay | None:
        """None if there is no such play, or if its moves do not play: then it is set aside."""
        with suppress(DamagedError):
            play = self.get(player, play_id)
            return open_play(play) if play else None
        for key in self._copies[player, play_id]:
            self._texts.move_aside(key)
        self.remove(player, play_id)
        return None

    def put(self, player: str, play: Play, *, on_table: bool) -> None:
        name, text = (player, play.id), to_text(play)
        if on_table:
            key = _key_at_hand(*name)
        else:
            key = f"{ARCHIVED}{player}/{play.id}/{write_headline(play, text)}"
        self._texts.write(key, text)
        older = [other for other in self._copies.get(name, ()) if other != key]
        self._copies[name] = [key]
        for other in older:
            if on_table and other.startswith(ARCHIVED):  # In case this write is slow to be made.
                self._copies[name].append(other)
            else:
                self._texts.remove(other)
        self._know(player, play)

    def remove(self, player: str, play_id: str) -> None:
        for key in self._copies.pop((player, play_id), ()):
            self._texts.remove(key)
        self._plays.pop((player, play_id), None)
        self._headlines[player].pop(play_id, None)
        self.revision += 1

    def _know(self, player: str, play: Play) -> None:
        self._plays[player, play.id] = play
        self._headlines[player][play.id] = headline_of(play)
        self.revision += 1

    def _read(self, name: _Name, key: str, text: str) -> Play | None:
        with suppress(DamagedError):
            play = read_record(Play, parse(text))
            # Playing out thousands would be slow, so a lone archived copy waits until it is opened.
            if not key.startswith(ARCHIVED) or len(self._copies[name]) > 1:
                open_play(play)
            if play.id == name[1]:
                return play
        if _headline_in(key):  # It would count in the figures, and not open.
            self._texts.move_aside(key)
        else:
            self._texts.unreadable.add(key)
        self._copies[name].remove(key)
        return None


def _name_in(key: str) -> _Name:
    _, player, play_id = f"{key.removeprefix(ASIDE).removeprefix(OURS)}/".split("/")[:3]
    return player, play_id


def _headline_in(key: str) -> Headline | None:
    if not key.startswith(ARCHIVED):
        return None
    play_id, headline = f"{key}//".split("/", 5)[3:5]
    return read_headline(play_id, headline)


def _key_at_hand(player: str, play_id: str) -> str:
    return f"{AT_HAND}{player}/{play_id}"
