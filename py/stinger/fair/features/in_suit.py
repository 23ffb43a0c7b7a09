"""The facts of games that build in suit, where each card has one parent and one child.

Moving a card to its parent uncovers another, whose child may then move, and so on. So the loose
cards fall into chains, and what counts is where each chain starts and what it ends in. A loose card
that is in no chain is in a ring, which only a cell or an empty pile can break.
"""

from typing import Final, final

from stinger.engine.rules import Leave
from stinger.fair.features import common
from stinger.fair.features.common import MOST_DOWN, SECOND, common_features, note_inversions
from stinger.fair.layout import PILES, RANKS, UNSEEN, Layout
from stinger.fair.network import NOTHING

_KING: Final = RANKS - 1
_NOWHERE: Final = UNSEEN  # Neither a place nor a card.
_CHILD: Final = bytes([card - 1 if card % RANKS else _NOWHERE for card in range(UNSEEN)])

# What a chain starts from,
_FROM_TOP: Final = 0
_FROM_UNSEEN: Final = 1
_FROM_KING: Final = 2
_FROM_CELL: Final = 3
_FROM_UNDER_NEW: Final = 4
# and what it ends in.
_TO_NOTHING: Final = 0
_TO_UNSEEN: Final = 1
_TO_CELL: Final = 2
_TO_TURN: Final = 3
_TO_EMPTY: Final = 4

_CARD: Final = common.END  # Rank × unseen, built, loose, at the foot, in a cell or on top.
_LOOSE: Final = _CARD + RANKS * 6  # Where its parent is × what it lies on × cards on it.
_IN_CELL: Final = _LOOSE + 7 * 3 * 5  # Where its parent is.
_ROOM: Final = _IN_CELL + 7  # Cells in use × empty piles.
_CHAIN: Final = _ROOM + 5 * 3  # Start × end × length.
_TANGLE: Final = _CHAIN + 5 * 5 * 4  # Start × end, of a chain with a link inside one pile.
_DIG: Final = _TANGLE + 5 * 5  # Start × face-down cards, of a chain that turns one.
_RING: Final = _DIG + 5 * (MOST_DOWN + 1)  # Fewest cards to lift to break it × length.
_SETTLED: Final = _RING + 6 * 3  # The length of a run from a King at the foot × covered.
_DUE: Final = _SETTLED + RANKS * 2  # The cards on the next one for a foundation, or unseen.
COUNT: Final = _DUE + 7


def features(layout: Layout) -> list[int]:
    return _Survey(layout).facts


@final
class _Survey:
    def __init__(self, layout: Layout) -> None:
        self.facts = common_features(layout)
        self._layout, self._up = layout, layout.up
        self._singly = layout.rules.cards_leave is Leave.SINGLY
        places = self._place = [_NOWHERE] * (UNSEEN + 1)
        depths = self._depth = [0] * (UNSEEN + 1)
        self._chained = [False] * UNSEEN
        self._loose: list[int] = []
        self._rare: list[int] = []  # Facts that come and go, and so are put last.
        for place, pile in enumerate(layout.up):
            for depth in range(len(pile)):
                card = pile[depth]
                places[card] = place
                depths[card] = depth
        empty = used = 0
        for place, pile in enumerate(layout.up):
            if place >= PILES:
                used += len(pile)
            else:
                self._note_pile(place, pile)
                empty += 0 if pile else 1
        self.facts.append(_ROOM + used * 3 + min(empty, 2))
        for suit in range(4):
            self._note_suit(suit)
        for card in self._loose:
            if not self._chained[card]:
                self._note_ring(card)
        self.facts.extend(self._rare)

    def _note_pile(self, place: int, pile: bytes) -> None:
        facts, size, down = self.facts, len(pile), len(self._layout.down[place])
        covered = size > 0 and pile[size - 1] == UNSEEN
        shown = size - 1 if covered else size
        if not shown:
            facts.extend((NOTHING, NOTHING, NOTHING))
            return
        settled = 1 if not down and pile[0] % RANKS == _KING else 0
        under = -1
        for depth in range(shown):
            card = pile[depth]
            rank = card % RANKS
            if under == card + 1 and rank != _KING:
                facts[card] = _CARD + rank * 6 + 1
                settled += 1 if settled == depth else 0
            elif depth or not settled:
                lies_on = 0 if depth else 1 if down else 2
                riders = size - 1 - depth if size - depth < 5 else 4
                facts[card] = _CARD + rank * 6 + (3 if lies_on == 2 else 2)
                state = self._parent_state(card)
                facts[SECOND + card] = _LOOSE + (state * 3 + lies_on) * 5 + riders
                self._loose.append(card)
                if rank == _KING:
                    self._rare.append(self._chain(_FROM_KING, card, _NOWHERE))
            under = card
        run = _SETTLED + (settled - 1) * 2 + (1 if size > settled else 0)
        facts.append(run if settled else NOTHING)
        facts.append(NOTHING if covered else _CARD + under % RANKS * 6 + 5)
        facts.append(self._chain(_FROM_UNDER_NEW if covered else _FROM_TOP, _CHILD[under], place))
        if self._singly:
            note_inversions(facts, self._layout, pile)

    def _note_suit(self, suit: int) -> None:
        """Its cards that are in no pile, and the next one to go home."""
        facts, places, home = self.facts, self._place, self._layout.foundations[suit]
        ace = suit * RANKS
        for card in range(ace + home, ace + RANKS):
            place = places[card]
            if place == _NOWHERE:
                facts[card] = _CARD + (card - ace) * 6
                facts[SECOND + card] = self._chain(_FROM_UNSEEN, _CHILD[card], _NOWHERE)
            elif place >= PILES:
                facts[card] = _CARD + (card - ace) * 6 + 4
                facts[SECOND + card] = _IN_CELL + self._parent_state(card)
                self._rare.append(self._chain(_FROM_CELL, _CHILD[card], _NOWHERE))
        if self._singly and home < RANKS:
            due = ace + home
            facts.append(_DUE + (6 if places[due] == _NOWHERE else min(self._riders(due), 5)))

    def _riders(self, card: int) -> int:
        return len(self._up[self._place[card]]) - 1 - self._depth[card]

    def _parent_state(self, card: int) -> int:
        """It has none; unseen; in a cell; under the card; over it; on top; or covered."""
        if card % RANKS == _KING:
            return 0
        place = self._place[card + 1]
        if place == _NOWHERE:
            return 1
        if place >= PILES:
            return 2
        if place == self._place[card]:
            return 3 if self._depth[card + 1] < self._depth[card] else 4
        return 6 if self._depth[card + 1] + 1 < len(self._up[place]) else 5

    def _chain(self, start: int, card: int, onto: int) -> int:
        """Follows the chain in which this card moves first, onto that pile, and gives its fact."""
        length, tangled, end = 0, False, _TO_NOTHING
        while card != _NOWHERE:
            place = self._place[card]
            if place == _NOWHERE:
                at_home = card % RANKS < self._layout.foundations[card // RANKS]
                end = _TO_NOTHING if at_home else _TO_UNSEEN
                break
            if place >= PILES:
                end = _TO_CELL
                break
            self._chained[card] = True
            length += 1
            tangled = tangled or place == onto
            onto, depth = place, self._depth[card]
            if not depth:
                down = min(len(self._layout.down[place]), MOST_DOWN)
                end = _TO_TURN if down else _TO_EMPTY
                if down:
                    self._rare.append(_DIG + start * (MOST_DOWN + 1) + down)
                break
            card = _CHILD[self._up[place][depth - 1]]
        if tangled:
            self._rare.append(_TANGLE + start * 5 + end)
        return _CHAIN + (start * 5 + end) * 4 + min(length, 3)

    def _note_ring(self, card: int) -> None:
        length, riders = 0, 5
        while not self._chained[card]:
            self._chained[card] = True
            length, riders = length + 1, min(riders, self._riders(card))
            card = _CHILD[self._up[self._place[card]][self._depth[card] - 1]]
        self._rare.append(_RING + riders * 3 + min(length - 2, 2))
