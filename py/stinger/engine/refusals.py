"""Why a move or a tap is refused. An IllegalMoveError carries one of these as its `fact`."""

from typing import Literal

from stinger.engine.cards import Card
from stinger.engine.facts import Fact
from stinger.engine.rules import Rules


class AlreadyWon(Fact):
    pass


class GameHasNo(Fact):
    rules: Rules
    part: Literal["cells", "reserve", "stock"]


class NoSuchPlace(Fact):
    """A pile or a cell beyond the game's last."""

    rules: Rules
    place: str


class NotThere(Fact):
    """The place that a move names has no such card face up."""


class WhichTwin(Fact):
    card: Card


class ReserveDealt(Fact):
    pass


class NothingToDraw(Fact):
    pass


class NoRowLeft(Fact):
    pass


class PileEmpty(Fact):
    """No row is dealt while a pile is empty. This is the leftmost that is."""

    pile: str


class DealtInRows(Fact):
    """The game has a stock, but no draw."""

    rules: Rules


class FaceDown(Fact):
    """Names no card, so that it cannot give one away."""


class RunStaysHome(Fact):
    pass


class CardStaysHome(Fact):
    rules: Rules


class NotARun(Fact):
    """Among the cards to be moved, `card` lies on `beneath` and does not build on it."""

    card: Card
    beneath: Card


class MixedSuits(Fact):
    """Among the cards to be moved, `card` is built on `beneath` but is of another suit."""

    card: Card
    beneath: Card


class RunTooLong(Fact):
    """`most` can move through these cells and piles. The pile that they go to is not counted."""

    cards: int
    most: int
    free_cells: int
    empty_piles: int
    to_empty_pile: bool


class OnlyRunsLeave(Fact):
    pass


class AlreadyThere(Fact):
    card: Card


class Covered(Fact):
    """Only the top card could make this move, and `by` lies directly on `card`."""

    card: Card
    by: Card


class FoundationNeeds(Fact):
    card: Card


class CellToCell(Fact):
    pass


class CellFull(Fact):
    pass


class OnlyKingFills(Fact):
    pass


class NothingOnAce(Fact):
    pass


class DoesNotFit(Fact):
    """`card` builds on `parents` (a King has none), and `top` is not one of them."""

    card: Card
    parents: tuple[Card, ...]
    top: Card


class TakesNoCards(Fact):
    """The reserve, the stock or the waste."""

    place: str


class IllegalAt(Fact):
    """The move of a line, counted from 1, that is not legal."""

    number: int
    move: str
    why: "MoveRefusal"


class NoPileTakes(Fact):
    """A tapped card builds on `parents` (a King has none), and no other pile shows one."""

    card: Card
    parents: tuple[Card, ...]


class AlreadyBuilt(Fact):
    """A tapped card lies on the only card that it builds on."""

    card: Card
    parent: Card


class TapLeavesItHome(Fact):
    pass


MoveRefusal = (
    AlreadyWon
    | GameHasNo
    | NoSuchPlace
    | NotThere
    | WhichTwin
    | ReserveDealt
    | NothingToDraw
    | NoRowLeft
    | PileEmpty
    | DealtInRows
    | FaceDown
    | RunStaysHome
    | CardStaysHome
    | NotARun
    | MixedSuits
    | RunTooLong
    | OnlyRunsLeave
    | AlreadyThere
    | Covered
    | FoundationNeeds
    | CellToCell
    | CellFull
    | OnlyKingFills
    | NothingOnAce
    | DoesNotFit
    | TakesNoCards
    | IllegalAt
    | NoPileTakes
    | AlreadyBuilt
    | TapLeavesItHome
)
