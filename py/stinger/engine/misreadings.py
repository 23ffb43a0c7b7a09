"""Why text is not a game, a deal number, a move or a position. Errors carry these as `fact`."""

from dataclasses import dataclass

from stinger.engine.cards import Card
from stinger.engine.refusals import GameHasNo, OnlyRunsLeave
from stinger.engine.rules import Rules, UnknownGame


@dataclass(frozen=True)
class NotADealNumber:
    text: str


@dataclass(frozen=True)
class DealBelowOne:
    pass


@dataclass(frozen=True)
class TooManyDigits:
    limit: int


@dataclass(frozen=True)
class PastLastDeal:
    last: str


@dataclass(frozen=True)
class NotAMove:
    text: str


@dataclass(frozen=True)
class TooManyMoves:
    limit: int


NameRefusal = (
    UnknownGame
    | NotADealNumber
    | DealBelowOne
    | TooManyDigits
    | PastLastDeal
    | NotAMove
    | TooManyMoves
)


@dataclass(frozen=True)
class PositionTooLong:
    limit: int


@dataclass(frozen=True)
class NoPosition:
    pass


@dataclass(frozen=True)
class SeveralPositions:
    count: int


@dataclass(frozen=True)
class GameNotNamed:
    """The text names no game, and is a position of each of these."""

    games: tuple[Rules, ...]


@dataclass(frozen=True)
class OnLine:
    """What is wrong with a line, counted from 1. `card` is as position text writes it."""

    line: int
    why: "PositionRefusal | UnknownGame | GameHasNo | OnlyRunsLeave"
    card: str = ""


@dataclass(frozen=True)
class UnknownLabel:
    text: str
    piles: int


@dataclass(frozen=True)
class AlreadyGiven:
    """The same label or card stands on an earlier line, or earlier on this one."""

    line: int


@dataclass(frozen=True)
class MissingPile:
    pile: str


@dataclass(frozen=True)
class UnpairedBracket:
    pass


@dataclass(frozen=True)
class NotACard:
    text: str


@dataclass(frozen=True)
class MissingCards:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class MiscountedUnseen:
    """There are `marks` of `??`, for `unnamed` cards."""

    marks: int
    unnamed: int


@dataclass(frozen=True)
class SeveralUnseen:
    pass


@dataclass(frozen=True)
class MustBeSeen:
    """A `??` or a face-down card stands where every card is face up."""


@dataclass(frozen=True)
class FaceDownOnFaceUp:
    pass


@dataclass(frozen=True)
class TooManyFaceDown:
    rules: Rules
    most: int


@dataclass(frozen=True)
class NoRoom:
    """The cells, or the stock and waste together, hold no more than `most`."""

    rules: Rules
    most: int


@dataclass(frozen=True)
class WrongReserve:
    size: int


@dataclass(frozen=True)
class SecondOfSuit:
    pass


@dataclass(frozen=True)
class OutOfOrder:
    rules: Rules


PositionRefusal = (
    PositionTooLong
    | NoPosition
    | SeveralPositions
    | GameNotNamed
    | OnLine
    | UnknownLabel
    | AlreadyGiven
    | MissingPile
    | UnpairedBracket
    | NotACard
    | MissingCards
    | MiscountedUnseen
    | SeveralUnseen
    | MustBeSeen
    | FaceDownOnFaceUp
    | TooManyFaceDown
    | NoRoom
    | WrongReserve
    | SecondOfSuit
    | OutOfOrder
)
