"""A search for a win that makes no move without a purpose, in the games where cards leave singly.

A purpose is to turn a card up, to send one home, or to deal. Each step is one purpose, with the
moves that clear the way for it, found by working backwards. So the search is spared the many ways
of shuffling the face-up cards. It tries only the plainest ways, so it can miss a win, and proves
nothing.
"""

from collections.abc import Iterator

from stinger.engine.cards import KING, SUITS
from stinger.solver.scorpion.board import (
    ASIDE,
    DOWN,
    FIRST_CELL,
    dealt,
    shifted,
    taken_back,
    top_removed,
    with_home,
)
from stinger.solver.scorpion.masks import BIT
from stinger.solver.scorpion.tableau import Tableau, Way
from stinger.solver.steps import BYTE, DEAL_STEP, GAP, RANK, TO_EMPTY, TO_HOME, Steps


class Scout(Tableau):
    """The positions of `Tableau`, in longer strides."""

    loose = 0  # Cards are built only as they are needed, so that is no sign of progress.

    def _ways(self, board: bytes) -> Iterator[Way]:
        for pile in board.split(GAP)[1:]:
            if pile and pile[0] > DOWN:
                turner = next(card for card in pile if card < DOWN)
                for way in self._placed(board, (), turner, BIT[turner]):
                    yield self._settled(*way)
        for suit in SUITS:
            card = board[suit] - ASIDE + 1
            if (at := board.find(card)) < 0:
                continue
            busy = BIT[card] | BIT[card - 1]
            above = board[at + 1]
            for ready, steps in self._moved(board, (), above, busy) if above else [(board, ())]:
                if (at := ready.find(BYTE[card] + GAP)) >= 0:
                    sent = with_home(top_removed(ready, at), card)
                    yield self._settled(sent, (*steps, (card, TO_HOME)))
        if board[FIRST_CELL]:
            yield self._settled(dealt(board, self._reserve), (DEAL_STEP,))

    def _settled(self, board: bytes, steps: Steps) -> Way:
        """Each card goes home that is spent, or that lies on a parent and so can come back."""
        for suit in SUITS:
            card = board[suit] - ASIDE + 1
            at = board.find(BYTE[card] + GAP)
            if at >= 0 and (
                board[at - 1] in self._game.parents[card] or self._is_spent(board, card)
            ):
                sent = with_home(top_removed(board, at), card)
                return self._settled(sent, (*steps, (card, TO_HOME)))
        return board, steps

    def _moved(self, board: bytes, steps: Steps, card: int, busy: int) -> list[Way]:
        """Each way to move a card aside, or back from home, without turning one up."""
        if busy & BIT[card]:
            return []
        if (at := board.find(card)) >= 0:
            return (
                [] if board[at - 1] > DOWN else self._placed(board, steps, card, busy | BIT[card])
            )
        top = board[card >> 4] - ASIDE
        if top < card or self._is_spent(board, card):
            return []
        busy |= BIT[card]
        clear = [(board, steps)] if top == card else self._moved(board, steps, card + 1, busy)
        return [way for before in clear for way in self._placed(*before, card, busy)]

    def _placed(self, board: bytes, steps: Steps, card: int, busy: int) -> list[Way]:
        if way := self._straight(board, steps, card):
            return [way]
        return [
            way
            for helper in self._helpers(board, card)
            for before in self._moved(board, steps, helper, busy)
            for way in self._placed(*before, card, busy | BIT[helper])
        ]

    def _straight(self, board: bytes, steps: Steps, card: int) -> Way | None:
        """The card on the first place that takes it as things stand."""
        at = board.find(card)
        own_end = board.find(0, at) if at >= 0 else 0
        for parent in self._game.parents[card] or GAP:
            to = board.find(BYTE[parent] + GAP) + 1
            if to and to != own_end:
                after = shifted(board, at, to) if at >= 0 else taken_back(board, card, to)
                return after, (*steps, (card, parent or TO_EMPTY))
        return None

    def _helpers(self, board: bytes, card: int) -> bytes:
        """The cards whose move would bring a place for this one nearer."""
        if card & RANK == KING:
            bottoms = (pile[0] for pile in board.split(GAP)[1:] if pile)
            return bytes(bottom for bottom in bottoms if bottom < DOWN and bottom & RANK != KING)
        helpers = b""
        for parent in self._game.parents[card]:
            at = board.find(parent)
            if at < 0:
                helpers += BYTE[parent]
            elif board[at + 1]:
                helpers += BYTE[board[at + 1]]
            else:  # It is free, so it lies on the card.
                helpers += board[board.find(card) + 1 : at + 1]
        return helpers
