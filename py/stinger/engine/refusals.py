"""Why a move or a tap is refused. An IllegalMoveError carries one of these as its `fact`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from stinger.engine.cards import Card

if TYPE_CHECKING:
    from stinger.engine.moves import Move
    from stinger.engine.rules import Rules


@dataclass(frozen=True)
class AlreadyWon:
    pass


@dataclass(frozen=True)
class GameHasNo:
    rules: "Rules"
    part: Literal["cells", "reserve", "stock"]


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
    move: "Move"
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
    | ReserveDealt
    | NothingToDraw
    | FaceDown
    | RunStaysHome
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
