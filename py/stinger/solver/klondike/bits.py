"""Sets of cards as the bits of a number, and what can be asked of all the cards at once.

Each rank has four bits. Twins, the two cards of a rank and colour, lie side by side, and the
colours change places at each rank. So a card's two parents are always four bits up.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from stinger.engine.cards import DECK, DIAMONDS, SUITS, Card

PILES = 7  # In every game of the family.
RANK = 4  # A shift by this goes from a card to one of its parents.
ALL = (1 << len(DECK)) - 1
ACES = 0b1111
KINGS = ACES << len(DECK) - RANK
EMPTY_PILE = KINGS << RANK  # The parent of a King.
_FIRST_TWINS = ALL // 0b11
_LOW_PAIRS = ALL // ACES * 0b11


def _bit(card: Card) -> int:
    colour = (card.rank + card.red) % 2
    return 1 << RANK * (card.rank - 1) + 2 * colour + (card.suit > DIAMONDS)


BIT = {card: _bit(card) for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}


def bits(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


SUIT_SETS = tuple(bits(card for card in DECK if card.suit == suit) for suit in SUITS)
# For each card, the lower cards of its suit.
BEFORE = {bit: SUIT_SETS[card.suit] & bit - 1 for bit, card in CARD.items()}


def each(cards: int) -> Iterator[int]:
    """The cards of a set, from the lowest rank up."""
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def counted(cards: int) -> int:
    """In the two bits of each pair of twins, how many of them are in the set."""
    return cards - (cards >> 1 & _FIRST_TWINS)


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & _FIRST_TWINS) * 0b11


def _other_colour(cards: int) -> int:
    return (cards & _LOW_PAIRS) << 2 | cards >> 2 & _LOW_PAIRS


def next_in_suit(cards: int) -> int:
    return _other_colour(cards) << RANK & ALL


def places(built: int, fronts: int) -> int:
    """The cards with room on them or on their twin, and EMPTY_PILE if there is one.

    There is room when more of a pair lie face up in the piles than are built on the pair.
    """
    room = with_twins(counted(built | fronts) - (counted(built) << RANK & ALL))
    return room | EMPTY_PILE if (fronts | built & KINGS).bit_count() < PILES else room


@lru_cache(maxsize=4096)
def due_and_spare(home: int) -> tuple[int, int]:
    """The cards that the foundations take next, and the cards that nothing need be built on.

    A card is spare once both cards of the other colour two ranks down are home, and both of its own
    colour three ranks down. Its children are then home or due, and they are spare too.
    """
    pairs = _other_colour((home & home >> 1 & _FIRST_TWINS) * 0b11)
    spare = (pairs << 2 * RANK | 0xFF) & (pairs << 3 * RANK | 0xFFF)
    return (next_in_suit(home) | ACES) & ~home, spare
