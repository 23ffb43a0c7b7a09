"""Where every card lies, and what happens by itself after a move."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from stinger.engine.cards import ACE, DECK, KING, SUIT_LETTERS, SUITS, Card
from stinger.engine.rules import Leave, Rules

T = TypeVar("T")
Pile = tuple[Card, ...]

# Places go by the names that moves and the page use for them.
PILE_NAMES = tuple("1234567")
CELL_NAMES = tuple("abcd")
FOUNDATION_NAMES = tuple(f"f{letter}" for letter in SUIT_LETTERS)
RESERVE, STOCK, WASTE = "reserve", "stock", "waste"

_RUNS = tuple(tuple(card for card in reversed(DECK) if card.suit == suit) for suit in SUITS)


class Position(NamedTuple):
    """An immutable layout. A foundation is the rank of its top card.

    Piles and the waste are bottom first. The stock starts with the next card to be drawn.
    """

    rules: Rules
    piles: tuple[Pile, ...]
    face_down: tuple[int, ...]
    cells: tuple[Card | None, ...] = ()
    reserve: Pile = ()
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    stock: Pile = ()
    waste: Pile = ()

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    def __str__(self) -> str:
        lines = [f"Game: {self.rules.id}"]
        if any(self.foundations):
            lines.append(" ".join(["Foundations:", *map(str, foundation_tops(self))]))
        if self.cells:
            lines.append(" ".join(["Cells:", *(str(card or "-") for card in self.cells)]))
        aside = {"Reserve:": self.reserve, "Stock:": self.stock, "Waste:": self.waste}
        lines += [" ".join([label, *map(str, cards)]) for label, cards in aside.items() if cards]
        for name, pile, down in zip(PILE_NAMES, self.piles, self.face_down, strict=True):
            cards = [f"<{card}>" if depth < down else str(card) for depth, card in enumerate(pile)]
            lines.append(" ".join([f"{name}:", *cards]))
        return "\n".join(lines)


def foundation_tops(position: Position) -> list[Card]:
    return [Card(rank, suit) for suit, rank in enumerate(position.foundations) if rank]


def places(position: Position) -> Iterator[tuple[str, Pile]]:
    """Every place that the game has, by name, with its cards bottom first."""
    yield from zip(PILE_NAMES, position.piles, strict=True)
    for name, card in zip(CELL_NAMES, position.cells, strict=False):
        yield name, (card,) if card else ()
    if position.rules.reserve:
        yield RESERVE, position.reserve
    if position.rules.draws:
        yield STOCK, position.stock[::-1]
        yield WASTE, position.waste
    for suit, rank in enumerate(position.foundations):
        yield FOUNDATION_NAMES[suit], DECK[suit * KING : suit * KING + rank]


def place_of(position: Position, card: Card) -> str:
    return place_holding(position, card)[0]


def place_holding(position: Position, card: Card) -> tuple[str, Pile]:
    """The name of the card's place, and all the cards there."""
    return next(place for place in places(position) if card in place[1])


def hidden_cards(position: Position) -> list[Card]:
    """The cards that a player cannot see: those face down in piles, then the reserve and stock."""
    return unseen_cards(position, stock_seen=False)


def unseen_cards(position: Position, *, stock_seen: bool) -> list[Card]:
    """The hidden cards that a player who remembers everything cannot place."""
    piles = zip(position.piles, position.face_down, strict=True)
    face_down = [card for pile, down in piles for card in pile[:down]]
    return [*face_down, *position.reserve, *(() if stock_seen else position.stock)]


def has_seen_stock(history: Iterable[Position]) -> bool:
    """Whether the stock's cards have been on the waste, in these positions of one game.

    It is all of them or none: the stock holds only new cards until it first runs out.
    """
    return any(not position.stock for position in history)


def settle(position: Position) -> Position:
    """Turn up face-down cards left on top, and send finished runs to their foundations."""
    runs_leave = position.rules.cards_leave is Leave.AS_RUNS
    for index, down in enumerate(position.face_down):
        pile = position.piles[index]
        while runs_leave and len(pile) - down >= KING and _ends_in_run(pile):
            foundations = replaced(position.foundations, pile[-1].suit, KING)
            pile = pile[:-KING]
            piles = replaced(position.piles, index, pile)
            position = position._replace(piles=piles, foundations=foundations)
        if down and down >= len(pile):
            face_down = replaced(position.face_down, index, max(len(pile) - 1, 0))
            position = position._replace(face_down=face_down)
    return position


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _ends_in_run(pile: Pile) -> bool:
    return pile[-1].rank == ACE and pile[-KING:] == _RUNS[pile[-1].suit]
