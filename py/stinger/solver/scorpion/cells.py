"""The positions and moves of the games that build in suit, with cells or none, where runs leave.

A card is where it began, or placed (on its parent; a King, at the bottom of a pile), or in a cell.
So a position is three masks of cards: those placed, those in cells, and those still covered by the
card that began on them. A suit that has left counts as placed, with the bit below its Ace set too.

Moves come in chains, in which each builds on, or sends to a cell, the card that the one before
uncovered. Only a chain that comes to a purpose leads to a position that is stored and tried. A move
has a purpose if it turns up a card, empties a cell, joins the run of a King whose suit is all face
up, or lets a run leave; if it uncovers a parent lying above its own child, or moves such a free
parent off; or if it places a card that is light or watched (see `Leeway`).

Any other move can change places with the next, unless that uses the card it uncovered. So what
comes before the first purpose of a winning line can be put off until after it, all but one chain;
and so on to the end. For a move to a cell this is the rule LATE_CELLS: until the card beneath is
wanted, a card may as well wait on top of its pile, where it goes along with any move and is in no
one's way.

A reserve is free from the start and covers nothing. That only makes the game easier, so a loss is
still a proof, but a win is not.
"""

from functools import lru_cache
from typing import NamedTuple

from stinger.engine.cards import ACE, KING
from stinger.engine.position import Position
from stinger.solver.best_first import WON
from stinger.solver.scorpion.board import ASIDE, DOWN, FACE_UP, KINGS, PILES, pack, reserve_of
from stinger.solver.scorpion.masks import ALL, BIT, KING_BITS, SUIT_BITS, cards_in, mask_of
from stinger.solver.scorpion.pruning import Pruning
from stinger.solver.steps import GAP, RANK, TO_CELL, TO_EMPTY, Steps, code

_IN_RESERVE = 16  # What the cards of the reserve lie on. It has no rank, so it is no card.
_FIELD = 2**64 - 1
_GONE = KING_BITS >> KING
_ACES, _NOT_KINGS = _GONE << 1, ALL & ~KING_BITS
_UP_TO_QUEEN = tuple((SUIT_BITS[card >> 4] & _NOT_KINGS) >> card << card for card in range(DOWN))
_PLACE = tuple(((card, TO_EMPTY if card in KINGS else card + 1),) for card in range(DOWN))
_TO_CELL = tuple(((card, TO_CELL),) for card in range(DOWN))


@lru_cache(maxsize=4096)
def _in_cells(celled: int) -> bytes:
    return bytes(ASIDE + card for card in cards_in(celled))


class Leeway(NamedTuple):
    """How much easier than the real game this one is. Every real move can be matched in it.

    A light card takes up no room once it is placed: its parent counts as free and can go to a cell
    without it, and a King leaves its pile empty. Placing it can do no harm, so that is done at
    once.

    A watched card cannot move onto a parent that lies on it, as in the real game. Any other is held
    back only if they began that way and nothing between has moved. No card is light and watched.
    """

    light: int = 0
    watched: int = ALL


class Weights(NamedTuple):
    """What counts against a position, beside one for each card that has still to move."""

    full_cell: int = 9
    face_down: int = 1
    above_parent: int = 2  # More for such a card if it began above its own parent,
    loose_king: int = -2  # and less if it is a King.


class Cells:
    """A state is the three masks in one number.

    A scout watches every card, but does not count placing one as a purpose. A move that it puts off
    may no longer be legal by then, so it can miss a win, and proves nothing.
    """

    def __init__(
        self,
        position: Position,
        pruning: Pruning,
        leeway: Leeway = Leeway(),  # noqa: B008
        *,
        scout: bool = False,
        weights: Weights = Weights(),  # noqa: B008
    ) -> None:
        self._cells, self._weights = position.rules.cells, weights
        self._clear_cells = Pruning.CLEAR_CELLS in pruning
        self.began_on = [0] * DOWN  # Zero for the bottom of a pile, and for a cell.
        self._between = [0] * DOWN  # The cards that began on this one, up to its parent.
        placed = covered = turners = self._down = self._bottoms = self._above_parent = 0
        _, *piles, _ = pack(position).split(GAP)
        for as_dealt in piles:
            pile = as_dealt.translate(FACE_UP)
            self._down |= mask_of(card - DOWN for card in as_dealt if card > DOWN)
            for depth, card in enumerate(pile):
                self.began_on[card] = pile[depth - 1] if depth else 0
                if pile.find(card + 1) > depth:
                    self._between[card] = mask_of(pile[depth + 1 : pile.find(card + 1) + 1])
                if (as_dealt[depth - 1] == card + 1) if depth else (card in KINGS):
                    placed |= BIT[card]
                elif depth:
                    covered |= BIT[pile[depth - 1]]
                    turners |= BIT[card] if as_dealt[depth - 1] > DOWN else 0
                    self._above_parent |= BIT[card] if card + 1 in pile[:depth] else 0
                else:
                    self._bottoms |= BIT[card]
        for card in reserve_of(position):
            self.began_on[card] = _IN_RESERVE
        for suit, rank in enumerate(position.foundations):
            placed |= SUIT_BITS[suit] | BIT[16 * suit] if rank else 0
        celled = mask_of(code(card) for card in position.cells if card)
        self.start = covered << 128 | celled << 64 | placed
        self.movers = ALL & ~placed
        self._light, self._watched = leeway.light & self.movers, leeway.watched
        self._purposes = turners | self._light | (0 if scout else self._watched)
        self._cell_purposes = turners if Pruning.LATE_CELLS in pruning else ALL
        self._between = [cards & self.movers for cards in self._between]
        self._uncover = [ALL & ~BIT[card] for card in self.began_on]
        weightless = self._light | KING_BITS
        self._lands_on = [0 if BIT[card] & weightless else card + 1 for card in range(DOWN)]

    def is_dead(self, state: int) -> bool:  # noqa: ARG002
        return False  # A test was as slow as the positions that it saved.

    def judge(self, state: int) -> tuple[int, bytes]:
        placed, celled, covered = state & _FIELD, state >> 64 & _FIELD, state >> 128
        if placed & _GONE == _GONE:
            return WON, b""
        full_cell, face_down, above_parent, loose_king = self._weights
        loose = ALL ^ (placed & ALL | celled)  # No complement: negative numbers are slow.
        score = (
            100  # Keeps it above that of a win.
            + loose.bit_count()
            + above_parent * (loose & self._above_parent).bit_count()
            + loose_king * (loose & KING_BITS).bit_count()
            + face_down * (covered & self._down).bit_count()
            + full_cell * celled.bit_count()
        )
        return score, cards_in(ALL ^ (covered | celled | placed << 1)) + _in_cells(celled)

    def _has_empty_pile(self, placed: int, celled: int) -> bool:
        kings = placed & KING_BITS & ~(placed << KING | self._light)
        return (kings | self._bottoms & ~(placed | celled)).bit_count() < PILES

    def _is_pinned(self, card: int, moved: int) -> bool:
        """Whether its parent began on it, and nothing between has moved."""
        return bool(self._between[card]) and not self._between[card] & moved

    def _light_card_to_place(self, placed: int, celled: int, covered: int) -> int:
        waiting = self._light & ~(placed | covered & self._down | (covered | celled) >> 1)
        for card in cards_in(waiting) if waiting else b"":
            if card in KINGS:
                if self._has_empty_pile(placed, celled):
                    return card
            elif not self._is_pinned(card, placed | celled):
                return card
        return 0

    def _settled(self, placed: int, celled: int, covered: int, steps: Steps) -> tuple[int, Steps]:
        """Finished runs leave, and by CLEAR_CELLS each card that can leave its cell does.

        That loses nothing, because the card can go straight back.
        """
        while True:
            if celled and self._clear_cells:
                ready = celled & _NOT_KINGS & (ALL ^ (covered | celled)) >> 1
                if not ready and celled & KING_BITS and self._has_empty_pile(placed, celled):
                    ready = celled & KING_BITS
                if ready:
                    card = ready.bit_length() - 1
                    placed, celled = placed | BIT[card], celled ^ BIT[card]
                    steps += _PLACE[card]
                    continue
            if self._light and (card := self._light_card_to_place(placed, celled, covered)):
                placed, celled = placed | BIT[card], celled & ~BIT[card]
                covered, steps = covered & self._uncover[card], steps + _PLACE[card]
                continue
            # Adding one to twelve placed cards of a suit carries into the bit of its King.
            whole = ((placed & _NOT_KINGS) + _ACES) & KING_BITS
            if not whole or not (whole := whole & ~(placed << KING | covered << KING - ACE)):
                return covered << 128 | celled << 64 | placed, steps
            king = whole.bit_length() - 1
            placed, celled = placed | BIT[king] | BIT[king - KING], celled & ~SUIT_BITS[king >> 4]
            covered &= self._uncover[king]

    def successors(self, state: int) -> list[tuple[int, Steps]]:
        # Closures over locals, since nearly all of this game's time is spent here.
        began_on, lands_on, uncover = self.began_on, self._lands_on, self._uncover
        settled, light, watched = self._settled, self._light, self._watched
        cells, cell_purposes, clear_cells = self._cells, self._cell_purposes, self._clear_cells
        ways = []

        def place(card: int, placed: int, celled: int, covered: int, steps: Steps) -> None:
            bit, run = BIT[card], _UP_TO_QUEEN[card]
            placed, covered, steps = placed | bit, covered & uncover[card], steps + _PLACE[card]
            if bit & celled:
                ways.append(settled(placed, celled ^ bit, covered, steps))
            elif bit & purposes or (
                placed & run == run and run and not hidden & SUIT_BITS[card >> 4]
            ):
                ways.append(settled(placed, celled, covered, steps))
            else:
                lies_on[card] = lands_on[card]
                use(began_on[card], placed, celled, covered, steps)
                lies_on[card] = began_on[card]

        def fill(placed: int, celled: int, covered: int, steps: Steps, other_than: int = 0) -> None:
            for king in KINGS:
                if king != other_than and not BIT[king] & (placed | hidden):
                    place(king, placed, celled, covered, steps)

        def use(top: int, placed: int, celled: int, covered: int, steps: Steps) -> None:
            """Go on from a card that is free, or from an empty pile if `top` is zero."""
            if not top & RANK:
                return None if top else fill(placed, celled, covered, steps)
            child = top - 1
            bit = BIT[child]
            if not child & RANK:
                if placed & _UP_TO_QUEEN[top] == _UP_TO_QUEEN[top]:
                    return ways.append(settled(placed, celled, covered, steps))
            elif celled & bit:
                place(child, placed, celled, covered, steps)
                if clear_cells:
                    return None
            elif not barred & bit:
                if watched & bit:
                    below = lies_on[top]
                    while below and below != child:
                        below = lies_on[below]
                else:
                    below = self._is_pinned(child, placed | celled)
                if not below:
                    place(child, placed, celled, covered, steps)
                    if light & bit:
                        return None
                elif steps:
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
                if light & bit:
                    return None
                placed ^= bit
                if cell_purposes == ALL and not clear_cells:
                    return ways.append(settled(placed, celled, covered, steps))
                if top & RANK == KING:
                    return fill(placed, celled, covered, steps, other_than=top)
                top += 1
            return None

        placed, celled, covered = state & _FIELD, state >> 64 & _FIELD, state >> 128
        hidden, left = covered & self._down, (placed & _GONE) * SUIT_BITS[0]
        barred = hidden | placed & light
        tops, lies_on = cards_in(~(covered | celled | left | (placed & ~light) << 1)), began_on[:]
        for card in cards_in(placed & self.movers):
            lies_on[card] = lands_on[card]
        purposes = self._purposes | self._in_the_way(tops, lies_on, placed | celled)
        for top in tops:
            use(top, placed, celled, covered, ())
        if self._has_empty_pile(placed, celled):
            fill(placed, celled, covered, ())
        # They refer to each other, and would keep the garbage collector busy.
        place = fill = use = None  # type: ignore[assignment]  # noqa: F811
        return ways

    def _in_the_way(self, tops: bytes, lies_on: list[int], moved: int) -> int:
        """The cards whose move would take a top card off the pile that holds its child."""
        cards, watched = 0, self._watched
        for top in tops:
            child = top - 1
            if watched & BIT[child]:
                below = lies_on[top]
                while below and below != child:
                    below = lies_on[below]
                card = top
                while below and card != below:
                    cards |= BIT[card]
                    card = lies_on[card]
            elif self._is_pinned(child, moved):
                cards |= self._between[child]
        return cards
