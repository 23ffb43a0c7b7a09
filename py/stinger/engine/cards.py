"""The 52 cards, and their written, printed and spoken names."""

from typing import NamedTuple

ACE, KING = 1, 13
CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = range(4)

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_SIGNS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")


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
    def name(self) -> str:
        """As it is read aloud: Queen of hearts."""
        return f"{RANK_NAMES[self.rank - 1]} of {SUIT_NAMES[self.suit]}"


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
