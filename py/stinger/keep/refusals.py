"""Why a name, a link, a day or a file is refused. words/keeping.py says each in a sentence."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from stinger.engine.rules import Rules


@dataclass(frozen=True)
class NoName:
    pass


@dataclass(frozen=True)
class NameTooLong:
    limit: int


@dataclass(frozen=True)
class NameTaken:
    name: str


@dataclass(frozen=True)
class LinkTooLong:
    limit: int


@dataclass(frozen=True)
class GivenTwice:
    parameter: str


@dataclass(frozen=True)
class TwoStarts:
    one: str
    other: str


@dataclass(frozen=True)
class MovesWithoutStart:
    pass


@dataclass(frozen=True)
class PositionOfOtherGame:
    named: Rules
    found: Rules


@dataclass(frozen=True)
class DayNotBegun:
    day: date


@dataclass(frozen=True)
class FileTooLarge:
    megabytes: int


@dataclass(frozen=True)
class BadFile:
    flaw: Literal["empty", "foreign", "damaged", "newer"]


@dataclass(frozen=True)
class PlayersChanged:
    """Another tab has deleted, joined, imported or undone since the question was put."""


@dataclass(frozen=True)
class PlayGone:
    """It was deleted in another tab, or cannot be read."""


@dataclass(frozen=True)
class NoSuchPuzzle:
    pass


@dataclass(frozen=True)
class NotFetched:
    """Some of a game's data has not been downloaded, and cannot be now."""


Refusal = (
    NoName
    | NameTooLong
    | NameTaken
    | LinkTooLong
    | GivenTwice
    | TwoStarts
    | MovesWithoutStart
    | PositionOfOtherGame
    | DayNotBegun
    | FileTooLarge
    | BadFile
    | PlayersChanged
    | PlayGone
    | NoSuchPuzzle
    | NotFetched
)
