"""What is stored beside the plays, field by field. It is a promise: see docs/storage.md."""

import re
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from stinger.engine.rules import Family, Rules
from stinger.keep.fields import Id, Record

Bits = Annotated[str, re.compile("[0-9a-f]+").fullmatch]


@dataclass(frozen=True, kw_only=True)
class Device(Record):
    player: str = ""  # Who was last chosen in the list of players.
    exported: int = 0
    reported: int = 0  # How many unreadable records the player has been told of.
    welcomed: tuple[str, ...] = ()  # The games whose lesson has been offered.
    # Players who are here no more, by their ids' fingerprints, each with who has their plays now.
    gone: dict[str, str] = field(default_factory=dict)
    deleted: tuple[str, ...] = ()  # Fingerprints of the ids whom an import leaves out.
    undos: int = 0  # How many imports and joins have been undone, which other tabs watch.


@dataclass(frozen=True, kw_only=True)
class DeviceSettings(Record):
    """How the page looks and handles, which goes with the screen."""

    theme: Literal["auto", "light", "dark", "contrast"] = "auto"
    felt: Literal["green", "blue", "wine", "slate"] = "green"
    back: Literal["red", "blue", "black", "plum"] = "red"
    speed: Literal["slow", "normal", "fast", "off"] = "normal"
    four_colours: bool = False
    large_indexes: bool = False
    own_letters: bool = False  # On court cards, in a language that has them.
    left_handed: bool = False
    hide_counters: bool = False
    tap_to_cell: bool = False
    tap_picks_up: bool = False
    mark_movable: bool = False
    sounds: bool = False
    vibration: bool = False


@dataclass(frozen=True, kw_only=True)
class PlayerSettings(Record):
    """The deals and the coach, which go with the person."""

    winnable: bool = True
    grade: Literal["", "any", "easy", "medium", "hard"] = ""  # "" rises with the wins.
    light: bool = False
    nudge_first: bool = False
    fair_hints: bool = False  # "Hints don't peek".
    warn_mistakes: bool = False
    judging: bool = True  # Accuracy, the coach's game, habits, and puzzles from mistakes.
    send_home: bool = False
    send_home_freecell: bool = True


def setting_in(rules: Rules, name: str) -> str:
    """The field behind a switch. FreeCell's players expect cards to go home, and others do not."""
    own = name == "send_home" and rules.family is Family.FREECELL
    return "send_home_freecell" if own else name


@dataclass(frozen=True, kw_only=True)
class Player(Record):
    name: str = ""  # A guest has none.
    first_name: str = ""  # Tells apart two players who were once one guest.
    aliases: tuple[Id, ...] = ()  # The ids that this player has on other devices.
    mistaken_for: tuple[Id, ...] = ()  # Aliases that were undone, with whom a play may be shared.
    settings: PlayerSettings = PlayerSettings()


@dataclass(frozen=True, kw_only=True)
class Press(Record):
    """A press of New deal, or of Restart if it leads to the same play, and what it left."""

    before: Id
    after: Id
    line: str = ""
    cursor: int = 0
    spent_before: int = 0
    gave_up: bool = False


@dataclass(frozen=True, kw_only=True)
class Trail(Record):
    """The ways back from the play on the table."""

    done: tuple[Press, ...] = ()  # For Undo, the latest last.
    undone: tuple[Press, ...] = ()  # For Redo, the next last.
    paused: tuple[Id, ...] = ()  # For "Back to my game", the latest last.


@dataclass(frozen=True, kw_only=True)
class Desk(Record):
    """Where a player left off. It only points at plays."""

    table: str = ""
    last: dict[str, Id] = field(default_factory=dict)  # By game.
    trail: Trail = Trail()


@dataclass(frozen=True, kw_only=True)
class Dealt(Record):
    """Which listed deals a player has had: for each grade, a bit per index, in hexadecimal."""

    easy: Bits = "0"
    medium: Bits = "0"
    hard: Bits = "0"

    def merged(self, other: "Dealt") -> "Dealt":
        def either(ours: str, theirs: str) -> str:
            return f"{int(ours, 16) | int(theirs, 16):x}"

        return replace(
            self,
            easy=either(self.easy, other.easy),
            medium=either(self.medium, other.medium),
            hard=either(self.hard, other.hard),
        )
