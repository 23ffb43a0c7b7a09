"""What is stored, field by field. docs/storage.md describes the format; it is a promise."""

import re
from datetime import date
from typing import Any, NamedTuple

from stinger.engine.errors import StingerError
from stinger.engine.rules import GAMES

FORMAT = 1
MAX_NAME_LENGTH = 40

CASUAL, DAILY, LINK = KINDS = ("casual", "daily", "link")
REPLACED = "replaced"
WON, SHOWN, UNWINNABLE, LEFT, PAUSED = OUTCOMES = ("won", "shown", "unwinnable", "left", "paused")

Json = dict[str, Any]


class RecordError(StingerError):
    """A stored or imported record that this release cannot read."""


class Save(NamedTuple):
    """One game: a deal, its moves and a cursor. With an outcome, it is also the game's result."""

    id: str
    game: str
    kind: str
    began: str  # The local date.
    saved: int  # Milliseconds since 1970.
    deal: str = ""
    position: str = ""  # In place of a deal number.
    day: str = ""  # Which daily it is.
    proved: bool = False
    given: str = ""  # The moves that came with its link.
    moves: str = ""
    cursor: int = 0
    clock: int = 0  # Milliseconds.
    played: bool = False
    hints: int = 0
    undos: int = 0
    rewinds: int = 0
    light: bool = False
    show_me: bool = False
    outcome: str = ""

    @property
    def helped(self) -> bool:
        return bool(self.hints or self.rewinds or self.light or self.show_me)

    @property
    def practice(self) -> bool:
        """Whether someone else chose where it starts, so that it can set no record."""
        return bool(self.given or self.position)

    @property
    def unfinished(self) -> bool:
        return self.played and self.outcome not in (WON, SHOWN)

    def sound(self) -> bool:
        return (
            self.game in GAMES
            and self.kind in KINDS
            and (not self.outcome or self.outcome in OUTCOMES)
            and bool(self.deal) != bool(self.position)
            and _ID.fullmatch(self.id) is not None
            and _is_date(self.began)
            and (_is_date(self.day) if self.kind == DAILY else not self.day)
            and min(self.cursor, self.clock, self.hints, self.undos, self.rewinds, self.saved) >= 0
            and max(self.cursor, self.clock, self.saved) < 2**46
        )


class Desk(NamedTuple):
    """Which of a player's boards of one game is on the table, and the way back from a new one."""

    shown: str = CASUAL
    swap_from: str = ""  # The id of the board on which Undo or Redo leads to another.
    swap_cursor: int = 0
    swap_to: str = CASUAL
    swap_replaced: bool = False  # Whether the replaced board returns to its slot too.
    swap_is_redo: bool = False

    def sound(self) -> bool:
        return self.shown in KINDS and self.swap_to in KINDS


class Dealt(NamedTuple):
    """Which listed deals a player has had: for each grade, a bit per index, in hexadecimal."""

    easy: str = "0"
    medium: str = "0"
    hard: str = "0"

    def sound(self) -> bool:
        return all(re.fullmatch("[0-9a-f]+", bits) for bits in self)


class Player(NamedTuple):
    name: str = ""  # A guest has none.
    game: str = next(iter(GAMES))
    aliases: str = ""  # The ids that this player has on other devices.

    def sound(self) -> bool:
        return self.game in GAMES and len(self.name) <= MAX_NAME_LENGTH


class Device(NamedTuple):
    player: str = ""
    exported: int = 0
    reported: int = 0  # How many unreadable records the player has been told of.
    welcomed: str = ""  # The games whose rules have been shown.

    def sound(self) -> bool:
        return not self.player or _ID.fullmatch(self.player) is not None


class Settings(NamedTuple):
    winnable: bool = True
    grade: str = "any"
    theme: str = "auto"
    speed: str = "normal"
    four_colours: bool = False
    large_indexes: bool = False
    left_handed: bool = False
    hide_counters: bool = False
    tap_to_cell: bool = False
    tap_picks_up: bool = False
    mark_movable: bool = False
    nudge_first: bool = False
    light: bool = False

    def sound(self) -> bool:
        return (
            self.grade in ("any", *Dealt._fields)
            and self.theme in ("auto", "light", "dark", "contrast")
            and self.speed in ("slow", "normal", "fast", "off")
        )


Record = Save | Desk | Dealt | Player | Device | Settings

_ID = re.compile("[0-9a-f]{1,32}")
_GAME = "|".join(GAMES)
# The first word of a key says what is stored under it; the second, if any, is the player's id.
_SHELVES: dict[str, tuple[type[Record], str]] = {
    "board": (Save, f"/{_ID.pattern}/({_GAME})/({'|'.join(KINDS)}|{REPLACED})"),
    "result": (Save, f"/{_ID.pattern}/[0-9a-z-]+"),
    "desk": (Desk, f"/{_ID.pattern}/({_GAME})"),
    "dealt": (Dealt, f"/{_ID.pattern}/({_GAME})"),
    "player": (Player, f"/{_ID.pattern}"),
    "device": (Device, ""),
    "settings": (Settings, ""),
}
_TYPES = {kind: tuple(kind.__annotations__.values()) for kind, _ in _SHELVES.values()}


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def to_json(record: Record) -> Json:
    return {"format": FORMAT, **record._asdict()}


def from_json(key: str, data: object) -> Record:
    """The record stored under a key. Raises RecordError, with the cause, if it is not one."""
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise RecordError("it is damaged")
    if data["format"] > FORMAT:
        raise RecordError("it comes from a newer version of Stinger")
    shelf = key.partition("/")[0]
    if shelf not in _SHELVES or not re.fullmatch(_SHELVES[shelf][1], key[len(shelf) :]):
        raise RecordError("it is of no kind that Stinger stores")
    kind = _SHELVES[shelf][0]
    values = tuple(map(data.get, kind._fields))
    if data["format"] != FORMAT or tuple(map(type, values)) != _TYPES[kind]:
        raise RecordError("it is damaged")
    record = kind._make(values)
    if not record.sound() or (isinstance(record, Save) and not _belongs(record, key)):
        raise RecordError("it is damaged")
    return record


def _belongs(save: Save, key: str) -> bool:
    if key.startswith("result/"):
        return bool(save.outcome)
    return key.endswith((f"/{save.game}/{save.kind}", f"/{save.game}/{REPLACED}"))
