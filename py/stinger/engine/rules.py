"""The games, each one row of data."""

from dataclasses import dataclass
from enum import Enum, auto

from stinger.engine.cards import DECK, KING, Card
from stinger.engine.errors import UnknownGameError
from stinger.engine.misreadings import UnknownGame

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


class Dealt(Enum):
    # Rows of seven from the left, until only the reserve is left.
    IN_ROWS = auto()
    # From the left: the face-down cards, four rows to all piles but the first, and one to all.
    STEPS_AND_ROWS = auto()
    # From the right: the face-down cards, and one row on them. The rest is the stock.
    STEPS_AND_STOCK = auto()


# Compared by identity, which keeps the hash of a position cheap.
@dataclass(frozen=True, eq=False)
class Rules:
    id: str
    name: str
    dealt: Dealt
    face_down: tuple[int, ...]
    builds: Build
    empty_pile_takes: Fill
    cards_leave: Leave
    cells: int = 0
    reserve: int = 0
    draws: int = 0  # Cards turned from the stock at a time; 0 where there is no stock.
    other_names: tuple[str, ...] = ()

    @property
    def piles_in_order(self) -> bool:
        """Whether every face-up card builds on the one beneath it: no deal or move spoils that."""
        return self.dealt is Dealt.STEPS_AND_STOCK

    def builds_on(self, card: Card, parent: Card) -> bool:
        if parent.rank != card.rank + 1:
            return False
        return card.suit == parent.suit if self.builds is Build.IN_SUIT else card.red != parent.red

    def parents(self, card: Card) -> tuple[Card, ...]:
        """The cards that this one builds on."""
        return tuple(parent for parent in DECK if self.builds_on(card, parent))

    def fills_empty_pile(self, card: Card) -> bool:
        return self.empty_pile_takes is Fill.ANY_CARD or card.rank == KING

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # A position that was copied, or sent to another process, still equals its original.
        return find_game, (self.id,)


SCORPION_HEAD = Rules(
    id="scorpion-head",
    name="Scorpion Head",
    dealt=Dealt.IN_ROWS,
    face_down=(0, 0, 0, 4, 4, 4, 4),
    builds=Build.IN_SUIT,
    empty_pile_takes=Fill.KING,
    cards_leave=Leave.AS_RUNS,
    cells=4,
)
CHINESE = Rules(
    id="chinese",
    name="Chinese",
    dealt=Dealt.IN_ROWS,
    face_down=(0, 0, 0, 3, 4, 5, 6),
    builds=Build.ALTERNATING_COLOUR,
    empty_pile_takes=Fill.KING,
    cards_leave=Leave.SINGLY,
    reserve=3,
    other_names=("Chinese Discipline",),
)
SCORPION = Rules(
    id="scorpion",
    name="Scorpion",
    dealt=Dealt.IN_ROWS,
    face_down=(3, 3, 3, 3, 0, 0, 0),
    builds=Build.IN_SUIT,
    empty_pile_takes=Fill.KING,
    cards_leave=Leave.AS_RUNS,
    reserve=3,
)
WASP = Rules(
    id="wasp",
    name="Wasp",
    dealt=Dealt.IN_ROWS,
    face_down=(3, 3, 3, 3, 0, 0, 0),
    builds=Build.IN_SUIT,
    empty_pile_takes=Fill.ANY_CARD,
    cards_leave=Leave.AS_RUNS,
    reserve=3,
)
DRAGON = Rules(
    id="dragon",
    name="Dragon",
    dealt=Dealt.IN_ROWS,
    face_down=(0, 1, 2, 3, 4, 5, 6),
    builds=Build.IN_SUIT,
    empty_pile_takes=Fill.ANY_CARD,
    cards_leave=Leave.SINGLY,
)
KLONDIKE = Rules(
    id="klondike",
    name="Klondike",
    dealt=Dealt.STEPS_AND_STOCK,
    face_down=(0, 1, 2, 3, 4, 5, 6),
    builds=Build.ALTERNATING_COLOUR,
    empty_pile_takes=Fill.KING,
    cards_leave=Leave.SINGLY,
    draws=1,
    other_names=(
        "Klondike, draw one",
        "Klondike, draw 1",
        "Klondike 1",
        "Classic Solitaire",
        "American Patience",
    ),
)
KLONDIKE_3 = Rules(
    id="klondike-3",
    name="Klondike, draw three",
    dealt=Dealt.STEPS_AND_STOCK,
    face_down=(0, 1, 2, 3, 4, 5, 6),
    builds=Build.ALTERNATING_COLOUR,
    empty_pile_takes=Fill.KING,
    cards_leave=Leave.SINGLY,
    draws=3,
    other_names=("Klondike by Threes", "Klondike, draw 3"),
)
YUKON = Rules(
    id="yukon",
    name="Yukon",
    dealt=Dealt.STEPS_AND_ROWS,
    face_down=(0, 1, 2, 3, 4, 5, 6),
    builds=Build.ALTERNATING_COLOUR,
    empty_pile_takes=Fill.KING,
    cards_leave=Leave.SINGLY,
)
RUSSIAN = Rules(
    id="russian",
    name="Russian",
    dealt=Dealt.STEPS_AND_ROWS,
    face_down=(0, 1, 2, 3, 4, 5, 6),
    builds=Build.IN_SUIT,
    empty_pile_takes=Fill.KING,
    cards_leave=Leave.SINGLY,
    other_names=("Russian Solitaire",),
)

_ROWS = (SCORPION_HEAD, CHINESE, SCORPION, WASP, DRAGON, KLONDIKE, KLONDIKE_3, YUKON, RUSSIAN)
GAMES = {rules.id: rules for rules in _ROWS}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text[:100].lower()))


_BY_NAME = {
    _letters(name): rules for rules in _ROWS for name in (rules.id, rules.name, *rules.other_names)
}


def find_game(name: str) -> Rules:
    """The game with this id or any of its names, however it is spaced or capitalised."""
    if rules := _BY_NAME.get(_letters(name)):
        return rules
    raise UnknownGameError(UnknownGame(name))
