"""Where every card lies, and what happens by itself after a move."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import islice
from typing import Literal, NamedTuple, TypeVar

from stinger.engine.cards import ACE, DECK, KING, SUIT_LETTERS, Card, told_apart
from stinger.engine.rules import Leave, Rules

T = TypeVar("T")
Pile = tuple[Card, ...]
PlaceKind = Literal["pile", "cell", "reserve", "stock", "waste", "foundation"]

# Places go by the names that moves and the page use for them.
CELL_NAMES = tuple("abcd")
FOUNDATION_NAMES = tuple(f"f{letter}" for letter in SUIT_LETTERS)
RESERVE, STOCK, WASTE = "reserve", "stock", "waste"


class Place(NamedTuple):
    """Its `spot` is where it stands among those of its kind, counted from 0 at the left."""

    name: str
    kind: PlaceKind
    spot: int


@cache
def places_of(rules: Rules) -> dict[str, Place]:
    """Every place that the game has, by name."""
    numbered = [f"f{number}" for number in range(1, len(rules.suits) + 1)]
    kinds: dict[PlaceKind, Iterable[str]] = {
        "pile": rules.pile_names,
        "cell": CELL_NAMES[: rules.cells],
        "reserve": [RESERVE] if rules.reserve else [],
        "stock": [STOCK] if rules.stock else [],
        "waste": [WASTE] if rules.draws else [],
        "foundation": numbered if rules.has_twins else FOUNDATION_NAMES,
    }
    return {name: Place(name, kind, n) for kind in kinds for n, name in enumerate(kinds[kind])}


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
        return sum(self.foundations) == KING * len(self.foundations)

    def __str__(self) -> str:
        lines = [f"Game: {self.rules.id}"]
        if any(self.foundations):
            lines.append(" ".join(["Foundations:", *map(str, foundation_tops(self))]))
        if self.cells:
            lines.append(" ".join(["Cells:", *(str(card or "-") for card in self.cells)]))
        aside = {"Reserve:": self.reserve, "Stock:": self.stock, "Waste:": self.waste}
        lines += [" ".join([label, *map(str, cards)]) for label, cards in aside.items() if cards]
        for name, pile, down in zip(self.rules.pile_names, self.piles, self.face_down, strict=True):
            cards = [f"<{card}>" if depth < down else str(card) for depth, card in enumerate(pile)]
            lines.append(" ".join([f"{name}:", *cards]))
        return "\n".join(lines)


class TwinPosition(Position):
    """One with twins. Which of them lies where is no part of a position: it equals its text."""

    @cached_property
    def _text(self) -> str:
        return str(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TwinPosition) and self._text == other._text

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._text)


def with_twins_apart(position: Position) -> Position:
    """A position that was just dealt, read or made up, with each card unequal to all the others."""
    if not position.rules.has_twins:
        return position
    rules, piles, face_down, cells, reserve, foundations, stock, waste = position
    apart = told_apart(
        card.face for cards in (*piles, cells, reserve, stock, waste) for card in cards if card
    )
    piles = tuple(tuple(islice(apart, len(pile))) for pile in piles)
    cells = tuple(card and next(apart) for card in cells)
    reserve, stock, waste = (tuple(islice(apart, len(cards))) for cards in (reserve, stock, waste))
    return TwinPosition(rules, piles, face_down, cells, reserve, foundations, stock, waste)


def foundation_tops(position: Position) -> list[Card]:
    homes = zip(position.foundations, position.rules.foundations, strict=True)
    return [Card(rank, suit) for rank, suit in homes if rank]


def foundation_for(position: Position, suit: int, rank: int) -> int:
    """The spot of the first foundation of this suit that has come up to just this rank."""
    return [*zip(position.rules.foundations, position.foundations, strict=True)].index((suit, rank))


def places(position: Position) -> Iterator[tuple[str, Pile]]:
    """Every place that the game has, by name, with its cards bottom first."""
    return zip(places_of(position.rules), _contents(position), strict=True)


def _contents(position: Position) -> Iterator[Pile]:
    rules = position.rules
    yield from position.piles
    for card in position.cells:
        yield (card,) if card else ()
    if rules.reserve:
        yield position.reserve
    if rules.stock:
        yield position.stock[::-1]
    if rules.draws:
        yield position.waste
    if rules.has_twins:
        yield from _twins_at_home(position)
    else:
        for suit, rank in enumerate(position.foundations):
            yield DECK[suit * KING : suit * KING + rank]


def _twins_at_home(position: Position) -> Iterator[Pile]:
    """The foundations hold whichever twins are nowhere else."""
    aside = position.cells, position.reserve, position.stock, position.waste
    in_play = {card for cards in (*position.piles, *aside) for card in cards}
    home = [card for card in position.rules.deck if card not in in_play]
    for top, suit in zip(position.foundations, position.rules.foundations, strict=True):
        run = (Card(rank, suit) for rank in range(ACE, top + 1))
        yield tuple(home.pop([card.face for card in home].index(face)) for face in run)


def cards_at(position: Position, place: str) -> Pile:
    """Bottom first."""
    return next(cards for name, cards in places(position) if name == place)


def place_of(position: Position, card: Card) -> str:
    return next(name for name, cards in places(position) if card in cards)


def rows_left(position: Position) -> int:
    """How often a stock that is dealt in rows can still be dealt."""
    return len(position.stock) // position.rules.piles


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
            spot = foundation_for(position, pile[-1].suit, 0)
            foundations = replaced(position.foundations, spot, KING)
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
    if pile[-1].rank != ACE:
        return False
    return all(pile[-rank].face == (rank, pile[-1].suit) for rank in range(ACE, KING + 1))
