"""Why text is not a game, a deal number, a move or a position. Errors carry these as `fact`."""

from stinger.engine.cards import Card
from stinger.engine.facts import Fact
from stinger.engine.refusals import GameHasNo, OnlyRunsLeave
from stinger.engine.rules import Rules, UnknownGame


class NotADealNumber(Fact):
    text: str


class NoDealNumber(Fact):
    pass


class DealBelowOne(Fact):
    pass


class TooManyDigits(Fact):
    limit: int


class PastLastDeal(Fact):
    last: str


class NotAMove(Fact):
    text: str


class TooManyMoves(Fact):
    limit: int


NameRefusal = (
    UnknownGame
    | NotADealNumber
    | NoDealNumber
    | DealBelowOne
    | TooManyDigits
    | PastLastDeal
    | NotAMove
    | TooManyMoves
)


class PositionTooLong(Fact):
    limit: int


class NoPosition(Fact):
    pass


class SeveralPositions(Fact):
    count: int


class GameNotNamed(Fact):
    """The text names no game, and is a position of each of these."""

    games: tuple[Rules, ...]


class OnLine(Fact):
    """What is wrong with a line, counted from 1. `card` is as position text writes it."""

    line: int
    why: "PositionRefusal | UnknownGame | GameHasNo | OnlyRunsLeave"
    card: str = ""


class UnknownLabel(Fact):
    text: str
    piles: int


class AlreadyGiven(Fact):
    """The same label or card stands on an earlier line, or earlier on this one."""

    line: int


class MissingPile(Fact):
    pile: str


class ShortRow(Fact):
    """A row, as on a screen, does not show under which of the piles its cards lie."""

    piles: int


class MiscountedDigits(Fact):
    digits: int


class UnpairedBracket(Fact):
    pass


class NotACard(Fact):
    text: str


class MissingCards(Fact):
    cards: tuple[Card, ...]


class MiscountedUnseen(Fact):
    """There are `marks` of `??`, for `unnamed` cards."""

    marks: int
    unnamed: int


class SeveralUnseen(Fact):
    pass


class MustBeSeen(Fact):
    """A `??` or a face-down card stands where every card is face up."""


class FaceDownOnFaceUp(Fact):
    pass


class TooManyFaceDown(Fact):
    rules: Rules
    most: int


class NoRoom(Fact):
    """The cells, or the stock and waste together, hold no more than `most`."""

    rules: Rules
    most: int


class WrongReserve(Fact):
    size: int


class WrongStock(Fact):
    """It is not a whole number of rows."""

    row: int


class TooManyCopies(Fact):
    rules: Rules
    most: int


class SecondOfSuit(Fact):
    pass


class OutOfOrder(Fact):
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
    | ShortRow
    | MiscountedDigits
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
    | WrongStock
    | TooManyCopies
    | SecondOfSuit
    | OutOfOrder
)
