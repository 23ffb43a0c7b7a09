"""The cards, and how each is written and printed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

ACE, KING = 1, 13
CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = range(4)

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_SIGNS = "♣♦♥♠"


class Card(NamedTuple):
    """A rank from 1 (Ace) to 13 (King), and a suit from 0 to 3 in the order C D H S."""

    rank: int
    suit: int

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    @property
    def red(self) -> bool:
        return self.suit in (DIAMONDS, HEARTS)

    @property
    def label(self) -> str:
        """As it stands in a sentence: 10♥."""
        return RANK_LETTERS[self.rank - 1].replace("T", "10") + SUIT_SIGNS[self.suit]

    @property
    def face(self) -> "Card":
        """What it has in common with its twins."""
        return Card(self.rank, self.suit)


class Twin(Card):
    """A further copy of a card. It looks the same but equals no other, so none is mixed up."""

    def __new__(cls, rank: int, suit: int, copy: int) -> "Twin":
        return tuple.__new__(cls, (rank, suit, copy))

    __repr__ = tuple.__repr__


def told_apart(faces: Iterable[Card]) -> Iterator[Card]:
    """The cards, with a twin for each that has come before."""
    met: dict[Card, int] = {}
    for face in faces:
        met[face] = copy = met.get(face, -1) + 1
        yield Twin(face.rank, face.suit, copy) if copy else face


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
