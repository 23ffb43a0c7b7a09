"""Proves losses where cards leave singly and only Kings fill, by forgetting what is built where.

A card can hop between its two parents, the twins, so in this easier game a card is only loose
(where it began), built, or home. Twins have room while more of them are uncovered than cards are
built on them, and a card needs room on its parents to be built, or on itself and its twin to go
home. The reserve is free from the start and covers nothing, and a card is kept from a parent that
lies on it only if they began that way. Every real move is a move here too, or changes nothing.

A move has a purpose if it turns a card up or sends one home. Any other only takes up one place and
offers another, so it can wait until after the first purpose unless that needs it. Hence each step
of the search is one purpose, with only the moves that make room for it, found by working backwards.
"""

from collections.abc import Iterator

from stinger.engine.cards import KING
from stinger.engine.position import Position
from stinger.solver.scorpion.board import DOWN, FACE_UP, KINGS, PILES, game_of, pack, reserve_of
from stinger.solver.scorpion.masks import BIT, KING_BITS, cards_in, mask_of
from stinger.solver.steps import CARDS, GAP, Steps

# Masks of the cards that are loose, home, and covered by a loose card.
State = tuple[int, int, int]
# Masks of some twins, and of the cards that build on them. No twins stand for the empty piles.
_Room = tuple[int, int]

_ACES = KING_BITS >> KING - 1
_FACE_DOWN = 3  # What counts against a position, beside one for each card that is not home.


class Twins:
    """The positions of the easier game. A win here may not be a real one, so no way is kept."""

    def __init__(self, position: Position) -> None:
        game = game_of(position.rules)
        self._began_on, self._began_under = [0] * DOWN, [0] * DOWN
        loose, covered = mask_of(reserve_of(position)), 0
        self._down = self._turners = self._bottoms = 0
        for as_dealt in pack(position).split(GAP)[1:]:
            pile = as_dealt.translate(FACE_UP)
            self._down |= mask_of(card - DOWN for card in as_dealt if card > DOWN)
            self._bottoms |= mask_of(pile[:1]) & ~KING_BITS
            for under, card in zip(as_dealt, pile[1:], strict=False):
                if under not in game.parents[card]:
                    self._turners |= BIT[card] if under > DOWN else 0
                    self._began_on[card], self._began_under[FACE_UP[under]] = FACE_UP[under], card
                    loose, covered = loose | BIT[card], covered | BIT[FACE_UP[under]]
        home = mask_of(card for card in CARDS if card % 16 <= position.foundations[card >> 4])
        self.start = loose | self._bottoms, home, covered

        self._to_build: dict[int, _Room] = dict.fromkeys(KINGS, (0, KING_BITS))
        self._to_leave: dict[int, _Room] = {card: (BIT[card], 0) for card in CARDS}
        for card in CARDS:
            for child in game.children[card]:
                room = mask_of(game.parents[child]), mask_of(game.children[card])
                self._to_build[child] = self._to_leave[card] = room
        self._needed_by = [mask_of(cards) for cards in game.needed_by]

    def is_dead(self, state: State) -> bool:  # noqa: ARG002
        return False  # What the dead-end test would cut off has next to no steps anyway.

    def judge(self, state: State) -> tuple[int, bytes]:
        _, home, covered = state
        score = len(CARDS) - home.bit_count() + _FACE_DOWN * (covered & self._down).bit_count()
        return score, cards_in(~(home | covered))

    def successors(self, state: State) -> Iterator[tuple[State, Steps]]:
        loose, home, covered = state
        hidden = covered & self._down
        fixed = hidden | loose & self._turners  # These do not move just to make room.
        for card in cards_in(loose & self._turners & ~hidden):
            for after in self._built(state, card, fixed):
                yield self._settled(after), ()
        for card in cards_in((home << 1 | _ACES) & ~(home | hidden)):
            still, uncovered = fixed | BIT[card - 1], [state]
            if covered & BIT[card]:
                above = self._began_under[card]
                uncovered = [] if still & BIT[above] else self._built(state, above, still)
            for before in uncovered:
                for ready in self._with_room(before, self._to_leave[card], 0, still):
                    yield self._settled(self._sent_home(ready, card)), ()

    def _is_spent(self, home: int, card: int) -> bool:
        return not self._needed_by[card] & ~home

    def _settled(self, state: State) -> State:
        """Each card goes home that is spent, or that is built and so can come straight back."""
        loose, home, covered = state
        for card in cards_in((home << 1 | _ACES) & ~(home | covered)):
            harmless = not loose & BIT[card] or self._is_spent(home, card)
            if harmless and self._has_room(state, self._to_leave[card]):
                return self._settled(self._sent_home(state, card))
        return state

    def _sent_home(self, state: State, card: int) -> State:
        loose, home, covered = state
        return loose & ~BIT[card], home | BIT[card], covered & ~BIT[self._began_on[card]]

    def _has_room(self, state: State, room: _Room) -> bool:
        (loose, home, covered), (twins, children) = state, room
        built = (children & ~(loose | home)).bit_count()
        if twins:
            return built < (twins & ~(home | covered)).bit_count()
        return built < PILES - (loose & self._bottoms).bit_count()

    def _built(self, state: State, card: int, fixed: int) -> list[State]:
        """Each way to build a card that is loose or home, without moving a fixed one."""
        bit, above = BIT[card], card + 1
        if not state[1] & BIT[above]:
            clear = [state]
        elif fixed & BIT[above]:
            return []
        else:
            clear = self._built(state, above, fixed | bit)
        uncover = ~BIT[self._began_on[card]]
        return [
            (loose & ~bit, home & ~bit, covered & uncover)
            for before in clear
            for loose, home, covered in self._with_room(
                before, self._to_build[card], card, fixed | bit
            )
        ]

    def _with_room(self, state: State, room: _Room, mover: int, fixed: int) -> list[State]:
        """Each way to have room for the mover, or if that is zero, for a twin to leave.

        Room that is there already is taken as it is, with one exception: a rival may have to use it
        first, for a chain of moves that ends in making room again.
        """
        (loose, home, covered), (twins, children) = state, room
        helpers = twins & home if twins else loose & self._bottoms
        for twin in cards_in(twins & covered):
            helpers |= BIT[self._began_under[twin]]
        ready = self._has_room(state, room)
        if twins and loose & BIT[mover]:
            uncovered = twins & ~(home | covered)
            carried, in_the_way, above = 0, 0, self._began_under[mover]
            while loose & BIT[above]:
                carried |= BIT[above]
                if uncovered & BIT[above]:
                    in_the_way = carried
                above = self._began_under[above]
            if not uncovered & ~carried:
                ready, helpers = False, helpers | in_the_way
        rivals = children & (loose | home) & ~fixed
        ways = [state] if ready else []
        if ready and not rivals:
            return ways
        for helper in cards_in(helpers & ~fixed):
            if loose & BIT[helper] or not self._is_spent(home, helper):
                for after in self._built(state, helper, fixed):
                    if not ready or rivals & ~(after[0] | after[1]):
                        ways += self._with_room(after, room, mover, fixed)
        return ways
