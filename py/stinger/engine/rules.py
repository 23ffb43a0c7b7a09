"""The games, each one row of data in a family."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from stinger.engine.cards import (
    ACE,
    CLUBS,
    DECK,
    DIAMONDS,
    HEARTS,
    KING,
    SPADES,
    SUITS,
    Card,
    told_apart,
)
from stinger.engine.errors import UnknownGameError


class Family(Enum):
    """Games that are played alike. Each layer has a module for each, as `families/` is here."""

    SCORPION = auto()
    KLONDIKE = auto()
    FREECELL = auto()
    SPIDER = auto()


class Build(Enum):
    IN_SUIT = auto()
    ALTERNATING_COLOUR = auto()
    ANY_SUIT = auto()


class Fill(Enum):
    KING = auto()
    ANY_CARD = auto()


class Leave(Enum):
    AS_RUNS = auto()
    SINGLY = auto()


# Compared by identity, which keeps the hash of a position cheap.
@dataclass(frozen=True, eq=False)
class Rules:
    id: str
    name: str
    family: Family
    face_down: tuple[int, ...]  # For each pile.
    builds: Build = Build.ALTERNATING_COLOUR
    empty_pile_takes: Fill = Fill.KING
    cards_leave: Leave = Leave.SINGLY
    cells: int = 0
    reserve: int = 0
    stock: int = 0
    draws: int = 0  # Cards turned from the stock at a time.
    dealt_in_steps: bool = False  # The face-down cards come first, and not in full rows.
    suits: tuple[int, ...] = tuple(SUITS)  # The deck is a run from Ace to King of each.
    other_names: tuple[str, ...] = ()

    @property
    def piles(self) -> int:
        return len(self.face_down)

    @cached_property
    def pile_names(self) -> tuple[str, ...]:
        return tuple(str(index + 1) for index in range(self.piles))

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        ranks = range(ACE, KING + 1)
        return tuple(told_apart(Card(rank, suit) for suit in self.suits for rank in ranks))

    @cached_property
    def foundations(self) -> tuple[int, ...]:
        """The suit of each."""
        return tuple(sorted(self.suits))

    @cached_property
    def has_twins(self) -> bool:
        return len(set(self.suits)) < len(self.suits)

    @property
    def deals_rows(self) -> bool:
        return bool(self.stock) and not self.draws

    @property
    def hides_cards(self) -> bool:
        return any(self.face_down) or bool(self.reserve or self.stock)

    @property
    def has_knots(self) -> bool:
        """Whether a loss can be put down to a few cards that wait for each other."""
        return self.family in (Family.SCORPION, Family.KLONDIKE)

    @cached_property
    def cards_come_back(self) -> bool:
        return self.cards_leave is Leave.SINGLY and self.family is not Family.FREECELL

    @property
    def piles_in_order(self) -> bool:
        """Whether every face-up card builds on the one beneath it: no deal or move spoils that."""
        return self.family is Family.KLONDIKE

    def builds_on(self, card: Card, parent: Card) -> bool:
        if parent.rank != card.rank + 1:
            return False
        if self.builds is Build.IN_SUIT:
            return card.suit == parent.suit
        return card.red != parent.red or self.builds is Build.ANY_SUIT

    def parents(self, card: Card) -> tuple[Card, ...]:
        """The cards that this one builds on."""
        return tuple(
            parent for parent in DECK if parent.suit in self.suits and self.builds_on(card, parent)
        )

    def fills_empty_pile(self, card: Card) -> bool:
        return self.empty_pile_takes is Fill.ANY_CARD or card.rank == KING

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # A position that was copied, or sent to another process, still equals its original.
        return find_game, (self.id,)


_STEPS = (0, 1, 2, 3, 4, 5, 6)

SCORPION = Rules(
    "scorpion",
    "Scorpion",
    Family.SCORPION,
    face_down=(3, 3, 3, 3, 0, 0, 0),
    builds=Build.IN_SUIT,
    cards_leave=Leave.AS_RUNS,
    reserve=3,
)
SCORPION_HEAD = replace(
    SCORPION,
    id="scorpion-head",
    name="Scorpion Head",
    face_down=(0, 0, 0, 4, 4, 4, 4),
    cells=4,
    reserve=0,
)
WASP = replace(SCORPION, id="wasp", name="Wasp", empty_pile_takes=Fill.ANY_CARD)
CHINESE = Rules(
    "chinese",
    "Chinese",
    Family.SCORPION,
    face_down=(0, 0, 0, 3, 4, 5, 6),
    reserve=3,
    other_names=("Chinese Discipline", "Chinese Solitaire"),
)
DRAGON = Rules("dragon", "Dragon", Family.SCORPION, _STEPS, Build.IN_SUIT, Fill.ANY_CARD)
YUKON = Rules("yukon", "Yukon", Family.SCORPION, _STEPS, dealt_in_steps=True)
RUSSIAN = replace(
    YUKON, id="russian", name="Russian", builds=Build.IN_SUIT, other_names=("Russian Solitaire",)
)
KLONDIKE = Rules(
    "klondike",
    "Klondike",
    Family.KLONDIKE,
    _STEPS,
    stock=24,
    draws=1,
    other_names=(
        *("Klondike, draw one", "Klondike, draw 1", "Klondike 1"),
        *("Classic Solitaire", "American Patience"),
    ),
)
KLONDIKE_3 = replace(
    KLONDIKE,
    id="klondike-3",
    name="Klondike, draw three",
    draws=3,
    other_names=("Klondike by Threes", "Klondike, draw 3"),
)
FREECELL = Rules(
    "freecell", "FreeCell", Family.FREECELL, (0,) * 8, empty_pile_takes=Fill.ANY_CARD, cells=4
)
SPIDER = Rules(
    "spider",
    "Spider, four suits",
    Family.SPIDER,
    face_down=(5, 4, 4, 5, 4, 4, 5, 4, 4, 5),
    builds=Build.ANY_SUIT,
    empty_pile_takes=Fill.ANY_CARD,
    cards_leave=Leave.AS_RUNS,
    stock=50,
    suits=(CLUBS, SPADES, HEARTS, DIAMONDS) * 2,
    other_names=("Spider Solitaire", "Spider (4 suits)", "Spider 4"),
)
SPIDER_1 = replace(
    SPIDER,
    id="spider-1",
    name="Spider, one suit",
    suits=(SPADES,) * 8,
    other_names=("Spider (1 suit)",),
)
SPIDER_2 = replace(
    SPIDER,
    id="spider-2",
    name="Spider, two suits",
    suits=(SPADES, SPADES, HEARTS, HEARTS) * 2,
    other_names=("Spider (2 suits)",),
)

_ROWS = SCORPION_HEAD, CHINESE, SCORPION, WASP, DRAGON, KLONDIKE, KLONDIKE_3, YUKON, RUSSIAN
GAMES = {rules.id: rules for rules in (*_ROWS, FREECELL, SPIDER_1, SPIDER_2, SPIDER)}


@dataclass(frozen=True)
class UnknownGame:
    text: str


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text[:100].lower()))


def game_called(name: str) -> Rules | None:
    """The game with this id or any of its names, however it is spaced or capitalised."""
    if rules := GAMES.get(name.strip()):
        return rules
    for rules in GAMES.values():
        if _letters(name) in map(_letters, (rules.id, rules.name, *rules.other_names)):
            return rules
    return None


def find_game(name: str) -> Rules:
    if rules := game_called(name):
        return rules
    raise UnknownGameError(UnknownGame(name))
