"""What the coach does in its own way for each family of games. A family overrides a few answers.

What a game lacks is said in its rules: `hides_cards` and `has_knots`.
"""

from collections.abc import Hashable

from stinger.coach.jams import Jam, find_jam
from stinger.coach.knots import Knot, find_knot
from stinger.engine.cards import ACE, SUITS, Card
from stinger.engine.families.freecell import safe_cards
from stinger.engine.position import Position
from stinger.engine.rules import Family, Rules
from stinger.solver.effort import Job


class Coaching:
    """The usual answers, which are those of Scorpion and Yukon."""

    # An Ace may need a 2, to carry off the cards that lie on it.
    lowest_to_build = ACE
    # Whether Stuck waits for as long as there is a free cell or an empty pile to try.
    stuck_only_when_full = False
    # Whether proofs and play-outs cost so much that the coach makes do with little of either.
    is_long = False

    def why_lost(self, position: Position, *, stock_seen: bool) -> Job[Knot | Jam | None]:
        return find_knot(position, stock_seen=stock_seen)

    def spent_cards(self, position: Position) -> list[Card]:
        """The cards that can go home now, and that no way of winning can need again."""
        # Any card, even an Ace, may be needed to carry off what the reserve deals onto it.
        if not position.rules.cards_come_back or position.reserve:
            return []
        return [
            card
            for card in self._tops(position)
            if position.foundations[card.suit] == card.rank - 1 and self.is_spent(position, card)
        ]

    def _tops(self, position: Position) -> list[Card]:
        return [pile[-1] for pile in position.piles if pile]

    def is_spent(self, position: Position, card: Card) -> bool:
        """Whether all that builds on the card is home, and all that builds on those, and so on.

        One that is home could otherwise be wanted back on it, to take another.
        """
        parents, builds_on = [card], position.rules.builds_on
        for rank in range(card.rank - 1, self.lowest_to_build - 1, -1):
            children = [Card(rank, suit) for suit in SUITS]
            parents = [one for one in children if any(builds_on(one, on) for on in parents)]
            if any(position.foundations[one.suit] < rank for one in parents):
                return False
        return True

    def likeness(self, position: Position) -> Hashable:
        """The same for positions that have the same future, whichever pile or cell holds what."""
        return frozenset(position.piles), frozenset(position.cells), position.foundations


class Klondike(Coaching):
    lowest_to_build = ACE + 1  # Piles are always in order, so an Ace never lies under a card.

    def _tops(self, position: Position) -> list[Card]:
        # A card that leaves the waste shifts those still to be drawn, which matters in threes.
        shifts = position.rules.draws > 1 and position.stock
        return [*super()._tops(position), *(() if shifts else position.waste[-1:])]

    def likeness(self, position: Position) -> Hashable:
        """It does not matter which of two parents a run lies on: it can hop across while one is
        free, and while neither is, the first run to leave can leave either free.
        """
        in_piles = frozenset[Card]().union(*position.piles)
        lowest = frozenset(pile[0] for pile in position.piles if pile)
        # Drawing singly reaches every card from anywhere.
        drawn = len(position.waste) if position.rules.draws > 1 else 0
        return in_piles, lowest, position.foundations, drawn


class FreeCell(Coaching):
    stuck_only_when_full = True

    def why_lost(self, position: Position, *, stock_seen: bool) -> Job[Jam | None]:  # noqa: ARG002
        return find_jam(position)

    def spent_cards(self, position: Position) -> list[Card]:
        return safe_cards(position)


class Spider(Coaching):
    stuck_only_when_full = True
    is_long = True

    def why_lost(self, position: Position, *, stock_seen: bool) -> Job[None]:  # noqa: ARG002
        """With so many twins, no few cards are to blame."""
        yield 0

    def likeness(self, position: Position) -> Hashable:
        piles = zip(position.face_down, position.piles, strict=True)
        faces = [(down, *(card.face for card in pile)) for down, pile in piles]
        return tuple(faces if position.stock else sorted(faces))


_COACHING = {
    Family.SCORPION: Coaching(),
    Family.KLONDIKE: Klondike(),
    Family.FREECELL: FreeCell(),
    Family.SPIDER: Spider(),
}


def coaching_of(rules: Rules) -> Coaching:
    return _COACHING[rules.family]
