"""Why a move or a tap is refused. An IllegalMoveError carries one of these as its `fact`."""

from dataclasses import dataclass
from typing import Literal

from stinger.engine.cards import Card
from stinger.engine.rules import Rules


@dataclass(frozen=True)
class AlreadyWon:
    pass


@dataclass(frozen=True)
class GameHasNo:
    rules: Rules
    part: Literal["cells", "reserve", "stock"]


@dataclass(frozen=True)
class NoSuchPlace:
    """A pile or a cell beyond the game's last."""

    rules: Rules
    place: str


@dataclass(frozen=True)
class NotThere:
    """The place that a move names has no such card face up."""


@dataclass(frozen=True)
class WhichTwin:
    card: Card


@dataclass(frozen=True)
class ReserveDealt:
    pass


@dataclass(frozen=True)
class NothingToDraw:
    pass


@dataclass(frozen=True)
class FaceDown:
    """Names no card, so that it cannot give one away."""


@dataclass(frozen=True)
class RunStaysHome:
    pass


@dataclass(frozen=True)
class CardStaysHome:
    rules: Rules


@dataclass(frozen=True)
class NotARun:
    """Among the cards to be moved, `card` lies on `beneath` and does not build on it."""

    card: Card
    beneath: Card


@dataclass(frozen=True)
class RunTooLong:
    """`most` can move through these cells and piles. The pile that they go to is not counted."""

    cards: int
    most: int
    free_cells: int
    empty_piles: int
    to_empty_pile: bool


@dataclass(frozen=True)
class OnlyRunsLeave:
    pass


@dataclass(frozen=True)
class AlreadyThere:
    card: Card


@dataclass(frozen=True)
class Covered:
    """Only the top card could make this move, and `by` lies directly on `card`."""

    card: Card
    by: Card


@dataclass(frozen=True)
class FoundationNeeds:
    card: Card


@dataclass(frozen=True)
class CellToCell:
    pass


@dataclass(frozen=True)
class CellFull:
    pass


@dataclass(frozen=True)
class OnlyKingFills:
    pass


@dataclass(frozen=True)
class NothingOnAce:
    pass


@dataclass(frozen=True)
class DoesNotFit:
    """`card` builds on `parents` (a King has none), and `top` is not one of them."""

    card: Card
    parents: tuple[Card, ...]
    top: Card


@dataclass(frozen=True)
class TakesNoCards:
    """The reserve, the stock or the waste."""

    place: str


@dataclass(frozen=True)
class IllegalAt:
    """The move of a line, counted from 1, that is not legal."""

    number: int
    move: str
    why: "MoveRefusal"


@dataclass(frozen=True)
class NoPileTakes:
    """A tapped card builds on `parents` (a King has none), and no other pile shows one."""

    card: Card
    parents: tuple[Card, ...]


@dataclass(frozen=True)
class AlreadyBuilt:
    """A tapped card lies on the only card that it builds on."""

    card: Card
    parent: Card


@dataclass(frozen=True)
class TapLeavesItHome:
    pass


MoveRefusal = (
    AlreadyWon
    | GameHasNo
    | NoSuchPlace
    | NotThere
    | WhichTwin
    | ReserveDealt
    | NothingToDraw
    | FaceDown
    | RunStaysHome
    | CardStaysHome
    | NotARun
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
