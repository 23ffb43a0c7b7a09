"""Klondike with nothing kept that cannot matter: no twin is told from the other, and no draw made.

A run can hop from a card to its twin and back. When both twins are covered no hop is possible, but
then neither can go home, and the first run to leave makes the hop possible again. So it never
matters which twin a run lies on. And drawing can always be put off until its card is played.

What is left of a position is three things, packed into one number:

- the **unmoved** cards: those in the stock and waste, and the **dealt** ones, which are the
  face-down cards and the lowest face-up card of each pile, its **front**;
- the cards that are **home**. Every card that is neither unmoved nor home is **built**;
- how many cards are in the waste.
"""

from collections.abc import Mapping
from functools import lru_cache

from stinger.engine.cards import DECK
from stinger.engine.position import Position
from stinger.solver.klondike.bits import ALL, BIT, KINGS, bits

HOME_AT = len(DECK)
WASTE_AT = 2 * len(DECK)
CARDS = (1 << WASTE_AT) - 1  # All of a position but the size of its waste.

# A step is a card's bit and one of these.
TO_PILE, TO_HOME = 0, 1


class Frame:
    """What stays the same in every position that can follow from one."""

    def __init__(self, position: Position) -> None:
        self.beneath = {
            BIT[card]: BIT[pile[depth - 1]] if depth else 0
            for pile, down in zip(position.piles, position.face_down, strict=True)
            for depth, card in enumerate(pile[: down + 1])
        }
        self.dealt = sum(self.beneath)
        self.settled_kings = sum(card for card, under in self.beneath.items() if not under) & KINGS
        self.draws = position.rules.draws
        self.order = tuple(BIT[card] for card in position.waste + position.stock)
        self.stock = sum(self.order)
        home = bits(card for card in DECK if card.rank <= position.foundations[card.suit])
        self.start = self.dealt | self.stock | home << HOME_AT | len(position.waste) << WASTE_AT
        self._fronts: dict[int, int] = {}

    def fronts(self, unmoved: int) -> int:
        dealt = unmoved & self.dealt
        if dealt not in self._fronts:
            covered = sum(under for card, under in self.beneath.items() if card & dealt)
            self._fronts[dealt] = dealt ^ covered
        return self._fronts[dealt]

    def takes(self, stock: int, waste: int) -> Mapping[int, int]:
        """Each card that drawing can bring to the top, and the size of the waste without it."""
        return _takes(self.order, self.draws, stock, waste)

    def draws_to(self, card: int, stock: int, waste: int) -> tuple[int, int] | None:
        """The fewest draws that bring a card to the top, if any do, and the cards then under it."""
        cards, draws = [other for other in self.order if other & stock], self.draws
        size, wanted = len(cards), cards.index(card) + 1
        if wanted >= waste and (wanted == size or (wanted - waste) % draws == 0):
            return -((waste - wanted) // draws), wanted - 1
        if wanted % draws == 0:
            return -((waste - size) // draws) + 1 + wanted // draws, wanted - 1
        return None


@lru_cache(maxsize=4096)
def _takes(order: tuple[int, ...], draws: int, stock: int, waste: int) -> Mapping[int, int]:
    # A waste that a new pass would also come to offers what an empty one does, so it counts as 0.
    cards = [card for card in order if card & stock]
    depths = [*range(draws - 1, len(cards), draws)]
    if waste % draws:
        depths += range(waste - 1, len(cards), draws)
    takes = {cards[depth]: depth if depth % draws else 0 for depth in depths}
    return takes | dict.fromkeys(cards[-1:], 0)


def unpacked(state: int) -> tuple[int, int, int]:
    """The unmoved cards, the cards that are home, and the size of the waste."""
    return state & ALL, state >> HOME_AT & ALL, state >> WASTE_AT
