"""The positions and moves of Scorpion Head, the game with cells.

A card is where it began, or placed (on its parent; a King, at the bottom of a pile), or in a cell.
So a position is three masks of cards: those placed, those in cells, and those still covered by the
card that began on them. A suit that has left counts as placed, with the bit below its Ace set too.

Moves come in chains, in which each builds on, or sends to a cell, the card that the one before
uncovered. Only a chain that comes to a purpose leads to a position that is stored and tried.
"""

from enum import Enum, auto

from stinger.engine.cards import ACE, KING
from stinger.engine.position import Position
from stinger.engine.rules import PILES
from stinger.solver.best_first import WON
from stinger.solver.board import (
    ASIDE,
    CARDS,
    DOWN,
    FACE_UP,
    FIRST_CELL,
    GAP,
    KINGS,
    RANK,
    TO_CELL,
    TO_EMPTY,
    Steps,
    pack,
)
from stinger.solver.masks import ALL, BIT, KING_BITS, SUIT_BITS, cards_in, mask_of
from stinger.solver.pruning import Pruning

# What counts against a position: a card that has still to move, more if it began above its own
# parent and less if it is a King; a face-down card; and, above all, a full cell.
LOOSE, ABOVE_PARENT, LOOSE_KING, FACE_DOWN, FULL_CELL = 1, 2, -2, 1, 9

_FIELD = 2**64 - 1
_GONE = KING_BITS >> KING
_ACES, _NOT_KINGS = _GONE << 1, ALL & ~KING_BITS
_UP_TO_QUEEN = tuple((SUIT_BITS[card >> 4] & _NOT_KINGS) >> card << card for card in range(DOWN))
_PLACE = tuple(((card, TO_EMPTY if card in KINGS else card + 1),) for card in range(DOWN))
_TO_CELL = tuple(((card, TO_CELL),) for card in range(DOWN))
_IN_CELL = bytes(value | ASIDE for value in range(256))


class Style(Enum):
    """Which moves count as a purpose, and so end a chain.

    COMPLETE: every move to a pile, and a move to a cell that turns up a card or lets a run leave.
    This is the rule LATE_CELLS: until the card beneath is wanted, a card may as well wait on top
    of its pile as in a cell, where it goes along with any move and is in the way of none.

    PROVER: a move that turns up a card, empties a cell, joins the run of a King whose suit is all
    face up, or lets a run leave; and one that uncovers a parent lying above its own child, or moves
    such a free parent off. It plays an easier game, in which a card is kept from a parent that lies
    on it only if they began that way. There, a move without a purpose can change places with any
    next move but one that uses the card it uncovered. So what comes before the first purpose of a
    winning line can be put off until after it, all but one chain; and so on to the end.

    SCOUT: the same purposes in the real game. The order of moves matters there, so it can miss a
    win, and proves nothing.
    """

    COMPLETE = auto()
    PROVER = auto()
    SCOUT = auto()


class Cells:
    """A state is the three masks in one number."""

    def __init__(self, position: Position, pruning: Pruning, style: Style) -> None:
        self._style, self._cells = style, position.rules.cells
        self._clear_cells = Pruning.CLEAR_CELLS in pruning
        self._late_cells = Pruning.LATE_CELLS in pruning
        self._began_on = [0] * DOWN  # Zero for the bottom of a pile, and for a cell.
        placed = covered = self._down = self._bottoms = self._above_parent = 0
        aside, *piles, _ = pack(position).split(GAP)
        for as_dealt in piles:
            pile = as_dealt.translate(FACE_UP)
            self._down |= mask_of(card - DOWN for card in as_dealt if card > DOWN)
            for depth, card in enumerate(pile):
                self._began_on[card] = pile[depth - 1] if depth else 0
                if (as_dealt[depth - 1] == card + 1) if depth else (card in KINGS):
                    placed |= BIT[card]
                elif depth:
                    covered |= BIT[pile[depth - 1]]
                    self._above_parent |= BIT[card] if card + 1 in pile[:depth] else 0
                else:
                    self._bottoms |= BIT[card]
        for suit, rank in enumerate(position.foundations):
            placed |= SUIT_BITS[suit] | BIT[16 * suit] if rank else 0
        celled = mask_of(card - ASIDE for card in aside[FIRST_CELL:])
        self.start = covered << 128 | celled << 64 | placed
        self._movers = ALL & ~placed
        self._turners = mask_of(card for card in CARDS if BIT[self._began_on[card]] & self._down)
        self._uncover = [~BIT[card] for card in self._began_on]
        # The prover forgets what a card lies on once it has moved.
        real = style is not Style.PROVER
        self._lands_on = [card + 1 if real and card not in KINGS else 0 for card in range(DOWN)]

    def is_dead(self, state: int) -> bool:  # noqa: ARG002
        return False  # A test was as slow as the positions that it saved.

    def judge(self, state: int) -> tuple[int, bytes]:
        placed, celled, covered = state & _FIELD, state >> 64 & _FIELD, state >> 128
        if placed & _GONE == _GONE:
            return WON, b""
        loose = ALL & ~(placed | celled)
        score = (
            100  # Keeps it above that of a win.
            + LOOSE * loose.bit_count()
            + ABOVE_PARENT * (loose & self._above_parent).bit_count()
            + LOOSE_KING * (loose & KING_BITS).bit_count()
            + FACE_DOWN * (covered & self._down).bit_count()
            + FULL_CELL * celled.bit_count()
        )
        tops = cards_in(~(covered | celled | placed << 1))
        return score, tops + cards_in(celled).translate(_IN_CELL)

    def _has_empty_pile(self, placed: int, celled: int) -> bool:
        kings = placed & KING_BITS & ~(placed << KING)
        return (kings | self._bottoms & ~(placed | celled)).bit_count() < PILES

    def _settled(self, placed: int, celled: int, covered: int, steps: Steps) -> tuple[int, Steps]:
        """Finished runs leave, and by CLEAR_CELLS each card that can leave its cell does.

        That loses nothing, because the card can go straight back.
        """
        while True:
            if celled and self._clear_cells:
                ready = celled & _NOT_KINGS & ~((covered | celled) >> 1)
                if not ready and celled & KING_BITS and self._has_empty_pile(placed, celled):
                    ready = celled & KING_BITS
                if ready:
                    card = ready.bit_length() - 1
                    placed, celled = placed | BIT[card], celled ^ BIT[card]
                    steps += _PLACE[card]
                    continue
            # Adding one to twelve placed cards of a suit carries into the bit of its King.
            whole = ((placed & _NOT_KINGS) + _ACES) & KING_BITS
            if not whole or not (whole := whole & ~(placed << KING | covered << KING - ACE)):
                return covered << 128 | celled << 64 | placed, steps
            king = whole.bit_length() - 1
            placed |= BIT[king] | BIT[king - KING]
            covered &= self._uncover[king]

    def successors(self, state: int) -> list[tuple[int, Steps]]:
        # Closures over locals, since nearly all of this game's time is spent here.
        began_on, lands_on, uncover = self._began_on, self._lands_on, self._uncover
        settled, down, cells = self._settled, self._down, self._cells
        complete, clear_cells = self._style is Style.COMPLETE, self._clear_cells
        cell_purposes = self._turners if self._late_cells else ALL
        ways = []

        def place(card: int, placed: int, celled: int, covered: int, steps: Steps) -> None:
            bit, run = BIT[card], _UP_TO_QUEEN[card]
            placed, covered, steps = placed | bit, covered & uncover[card], steps + _PLACE[card]
            if bit & (purposes | celled) or (
                run and placed & run == run and not covered & down & SUIT_BITS[card >> 4]
            ):
                ways.append(settled(placed, celled & ~bit, covered, steps))
            else:
                lies_on[card] = lands_on[card]
                use(began_on[card], placed, celled, covered, steps)
                lies_on[card] = began_on[card]

        def fill(placed: int, celled: int, covered: int, steps: Steps, other_than: int = 0) -> None:
            for king in KINGS:
                if king != other_than and not BIT[king] & (placed | covered & down):
                    place(king, placed, celled, covered, steps)

        def use(top: int, placed: int, celled: int, covered: int, steps: Steps) -> None:
            """Go on from a card that is free, or from an empty pile if `top` is zero."""
            if not top:
                return fill(placed, celled, covered, steps)
            child = top - 1
            if not child & RANK:
                if placed & _UP_TO_QUEEN[top] == _UP_TO_QUEEN[top]:
                    return ways.append(settled(placed, celled, covered, steps))
            elif celled & BIT[child]:
                place(child, placed, celled, covered, steps)
                if clear_cells:
                    return None
            elif not covered & down & BIT[child]:
                below = lies_on[top]
                while below and below != child:
                    below = lies_on[below]
                if not below:
                    place(child, placed, celled, covered, steps)
                elif steps and not complete:
                    ways.append(settled(placed, celled, covered, steps))
            # A card that was placed goes to a cell only to get at what is beneath.
            while celled.bit_count() < cells:
                bit = BIT[top]
                celled, steps = celled | bit, steps + _TO_CELL[top]
                if not placed & bit:
                    covered &= uncover[top]
                    if bit & cell_purposes:
                        return ways.append(settled(placed, celled, covered, steps))
                    return use(began_on[top], placed, celled, covered, steps)
                placed ^= bit
                if cell_purposes == ALL and not clear_cells:
                    return ways.append(settled(placed, celled, covered, steps))
                if top & RANK == KING:
                    return fill(placed, celled, covered, steps, other_than=top)
                top += 1
            return None

        placed, celled, covered = state & _FIELD, state >> 64 & _FIELD, state >> 128
        tops, lies_on = cards_in(~(covered | celled | placed << 1)), began_on[:]
        for card in cards_in(placed & self._movers):
            lies_on[card] = lands_on[card]
        purposes = ALL if complete else self._turners | _in_the_way(tops, lies_on)
        for top in tops:
            use(top, placed, celled, covered, ())
        if self._has_empty_pile(placed, celled):
            fill(placed, celled, covered, ())
        return ways


def _in_the_way(tops: bytes, lies_on: list[int]) -> int:
    """The cards whose move would take a top card off the pile that holds its child."""
    cards = 0
    for top in tops:
        below = lies_on[top]
        while below and below != top - 1:
            below = lies_on[below]
        card = top
        while below and card != below:
            cards |= BIT[card]
            card = lies_on[card]
    return cards
