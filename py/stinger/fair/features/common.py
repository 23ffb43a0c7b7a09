"""The facts that matter with seven piles: the shape of the piles, and how far the game has come."""

from typing import Final

from stinger.fair.layout import PILES, RANKS, UNSEEN, Layout
from stinger.fair.network import NOTHING

MOST_DOWN: Final = 6
_LENGTHS: Final = bytes([0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6] + [7] * UNSEEN)

# Each kind of fact has a block of numbers, which starts where the one before it ends.
_PILE: Final = 0  # Face-down cards × face-up cards, or a new card alone, or a new card on others.
_FACE_DOWN: Final = _PILE + (MOST_DOWN + 1) * 10  # In all piles together.
_HOME: Final = _FACE_DOWN + 22  # Cards at home, in fours.
_UNDER_RESERVE: Final = _HOME + 14  # A pile that the reserve will cover: empty, open or not.
_RESERVE: Final = _UNDER_RESERVE + 3  # It is still to come × face-down cards, in threes.
_INVERSION: Final = _RESERVE + 8  # A card on a lower one of its suit: how soon that is due × built.
END: Final = _INVERSION + 4 * 2

# A list of facts starts with three places for each card. Facts keep their places from one layout to
# the next as far as they can, since the network works only on the places that changed.
SECOND: Final = UNSEEN
THIRD: Final = 2 * UNSEEN
_BLANK: Final = [NOTHING] * (3 * UNSEEN)


def common_features(layout: Layout) -> list[int]:
    facts, face_down = _BLANK.copy(), 0
    for place in range(PILES):
        pile, down = layout.up[place], len(layout.down[place])
        face_down += down
        size = len(pile)
        shape = _LENGTHS[size]
        if size and pile[size - 1] == UNSEEN:
            shape = 8 if size == 1 else 9
        facts.append(_PILE + min(down, MOST_DOWN) * 10 + shape)
        if place < len(layout.reserve):
            facts.append(_UNDER_RESERVE + (0 if not size else 1 if not down else 2))
    face_down = min(face_down, 21)
    facts.append(_FACE_DOWN + face_down)
    facts.append(_HOME + layout.at_home // 4)
    if layout.reserve:
        facts.append(_RESERVE + (face_down + 2) // 3)
    return facts


def note_inversions(facts: list[int], layout: Layout, pile: bytes) -> None:
    """Cards that must move to another pile before a card under them can go home."""
    lowest = [RANKS, RANKS, RANKS, RANKS, RANKS]
    under_rank = 0
    for depth in range(len(pile)):
        card = pile[depth]
        suit, rank = card // RANKS, card % RANKS
        if rank < lowest[suit]:
            lowest[suit] = rank
        else:
            wait = (lowest[suit] - layout.foundations[suit] + 1) // 2
            built = 1 if under_rank == rank + 1 else 0
            facts[THIRD + card] = _INVERSION + min(wait, 3) * 2 + built
        under_rank = rank
