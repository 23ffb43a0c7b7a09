"""The five games, each one row of data."""

from dataclasses import dataclass
from enum import Enum, auto

from stinger.engine.cards import KING, Card
from stinger.engine.errors import UnknownGameError, quoted

PILES = 7


class Build(Enum):
    IN_SUIT = auto()
    ALTERNATING_COLOUR = auto()


class Fill(Enum):
    KING = auto()
    ANY_CARD = auto()


class Leave(Enum):
    AS_RUNS = auto()
    SINGLY = auto()


# Compared by identity, which keeps the hash of a position cheap.
@dataclass(frozen=True, eq=False)
class Rules:
    name: str
    face_down: tuple[int, ...]
    builds: Build
    empty_pile_takes: Fill
    cards_leave: Leave
    cells: int = 0
    reserve: int = 0

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-")

    def builds_on(self, card: Card, parent: Card) -> bool:
        if parent.rank != card.rank + 1:
            return False
        return card.suit == parent.suit if self.builds is Build.IN_SUIT else card.red != parent.red

    def fills_empty_pile(self, card: Card) -> bool:
        return self.empty_pile_takes is Fill.ANY_CARD or card.rank == KING

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # A position that was copied, or sent to another process, still equals its original.
        return find_game, (self.id,)


SCORPION_HEAD = Rules(
    name="Scorpion Head",
    face_down=(0, 0, 0, 4, 4, 4, 4),
    builds=Build.IN_SUIT,
    empty_pile_takes=Fill.KING,
    cards_leave=Leave.AS_RUNS,
    cells=4,
)
CHINESE = Rules(
    name="Chinese",
    face_down=(0, 0, 0, 3, 4, 5, 6),
    builds=Build.ALTERNATING_COLOUR,
    empty_pile_takes=Fill.KING,
    cards_leave=Leave.SINGLY,
    reserve=3,
)
SCORPION = Rules(
    name="Scorpion",
    face_down=(3, 3, 3, 3, 0, 0, 0),
    builds=Build.IN_SUIT,
    empty_pile_takes=Fill.KING,
    cards_leave=Leave.AS_RUNS,
    reserve=3,
)
WASP = Rules(
    name="Wasp",
    face_down=(3, 3, 3, 3, 0, 0, 0),
    builds=Build.IN_SUIT,
    empty_pile_takes=Fill.ANY_CARD,
    cards_leave=Leave.AS_RUNS,
    reserve=3,
)
DRAGON = Rules(
    name="Dragon",
    face_down=(0, 1, 2, 3, 4, 5, 6),
    builds=Build.IN_SUIT,
    empty_pile_takes=Fill.ANY_CARD,
    cards_leave=Leave.SINGLY,
)

GAMES = {rules.id: rules for rules in (SCORPION_HEAD, CHINESE, SCORPION, WASP, DRAGON)}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text[:100].lower()))


def find_game(name: str) -> Rules:
    """The game with this id or display name, however it is spaced or capitalised."""
    for rules in GAMES.values():
        if _letters(name) == _letters(rules.id):
            return rules
    raise UnknownGameError(
        f"There is no game called {quoted(name)}. The games are {', '.join(GAMES)}."
    )
