"""Sets of cards as masks of bits. A card's parent in its suit is the next bit up."""

from collections.abc import Iterable

from stinger.solver.scorpion.board import DOWN, KINGS, RUNS
from stinger.solver.steps import BYTE, CARDS

BIT = tuple(1 << card for card in range(DOWN))


def mask_of(cards: Iterable[int]) -> int:
    return sum(BIT[card] for card in cards)


ALL, KING_BITS = mask_of(CARDS), mask_of(KINGS)
SUIT_BITS = _CLUBS, _DIAMONDS, _HEARTS, _SPADES = tuple(map(mask_of, RUNS))


class _Listings(dict[int, bytes]):
    """Filled as needed. Its keys hold one suit each, so there are never more than 4 * 2**13."""

    def __missing__(self, mask: int) -> bytes:
        last = mask.bit_length() - 1
        self[mask] = self[mask ^ BIT[last]] + BYTE[last]
        return self[mask]


_LISTED = _Listings({0: b""})


def cards_in(mask: int) -> bytes:
    return (
        _LISTED[mask & _CLUBS]
        + _LISTED[mask & _DIAMONDS]
        + _LISTED[mask & _HEARTS]
        + _LISTED[mask & _SPADES]
    )
