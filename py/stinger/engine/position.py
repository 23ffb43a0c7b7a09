"""Where every card lies, and what happens by itself after a move."""

from collections.abc import Iterator
from typing import NamedTuple

from stinger.engine.cards import ACE, DECK, KING, SUIT_LETTERS, SUITS, Card
from stinger.engine.rules import Leave, Rules

Pile = tuple[Card, ...]

# Places go by the names that moves and the page use for them.
PILE_NAMES = tuple("1234567")
CELL_NAMES = tuple("abcd")
FOUNDATION_NAMES = tuple(f"f{letter}" for letter in SUIT_LETTERS)
RESERVE = "reserve"

_RUNS = tuple(tuple(card for card in reversed(DECK) if card.suit == suit) for suit in SUITS)


class Position(NamedTuple):
    """An immutable layout. Piles are bottom first; a foundation is the rank of its top card."""

    rules: Rules
    piles: tuple[Pile, ...]
    face_down: tuple[int, ...]
    cells: tuple[Card | None, ...] = ()
    reserve: Pile = ()
    foundations: tuple[int, ...] = (0, 0, 0, 0)

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    def __str__(self) -> str:
        lines = [f"Game: {self.rules.id}"]
        if any(self.foundations):
            lines.append(" ".join(["Foundations:", *map(str, foundation_tops(self))]))
        if self.cells:
            lines.append(" ".join(["Cells:", *(str(card or "-") for card in self.cells)]))
        if self.reserve:
            lines.append(" ".join(["Reserve:", *map(str, self.reserve)]))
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
    for suit, rank in enumerate(position.foundations):
        yield FOUNDATION_NAMES[suit], DECK[suit * KING : suit * KING + rank]


def place_of(position: Position, card: Card) -> str:
    return next(name for name, cards in places(position) if card in cards)


def hidden_cards(position: Position) -> list[Card]:
    """The cards that a player cannot see: those face down in piles, then the reserve."""
    piles = zip(position.piles, position.face_down, strict=True)
    return [*(card for pile, down in piles for card in pile[:down]), *position.reserve]


def settle(position: Position) -> Position:
    """Turn up face-down cards left on top, and send finished runs to their foundations."""
    piles, face_down = list(position.piles), list(position.face_down)
    foundations = list(position.foundations)
    runs_leave = position.rules.cards_leave is Leave.AS_RUNS
    for index, down in enumerate(position.face_down):
        pile = piles[index]
        while runs_leave and len(pile) - down >= KING and _ends_in_run(pile):
            foundations[pile[-1].suit] = KING
            piles[index] = pile = pile[:-KING]
        if down and down >= len(pile):
            face_down[index] = max(len(pile) - 1, 0)
    return position._replace(
        piles=tuple(piles), face_down=tuple(face_down), foundations=tuple(foundations)
    )


def _ends_in_run(pile: Pile) -> bool:
    return pile[-1].rank == ACE and pile[-KING:] == _RUNS[pile[-1].suit]
