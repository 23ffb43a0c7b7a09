"""The positions and moves of the games without cells."""

from collections.abc import Iterator
from functools import cache

from stinger.engine.cards import SUITS
from stinger.engine.position import Position
from stinger.engine.rules import Rules
from stinger.solver.scorpion.board import (
    ASIDE,
    DOWN,
    FIRST_CELL,
    PILES,
    dealt,
    game_of,
    pack,
    reserve_of,
    runs_removed,
    shifted,
    taken_back,
    top_removed,
    with_home,
)
from stinger.solver.scorpion.dead_ends import is_dead_end
from stinger.solver.scorpion.pruning import Pruning
from stinger.solver.steps import BYTE, CARDS, DEAL_STEP, GAP, TO_EMPTY, TO_HOME, Steps

# What counts against a position: a card that is not on one it builds on (or a King that is not at
# the bottom), a face-down card, a card not yet home where they leave singly, and the reserve.
LOOSE, FACE_DOWN, NOT_HOME, RESERVE = 2, 3, 1, 6

Way = tuple[bytes, Steps]

_NOT_DOWN = bytes(range(DOWN)) + bytes(range(ASIDE, 256))
_FRAME = len(SUITS) + 1 + PILES  # The bytes of a board that are foundations and gaps.


@cache
def _kinds(rules: Rules) -> tuple[bytes, bytes]:
    """Tables for `bytes.translate`: the kind of each card, and the kind that belongs on it."""
    game = game_of(rules)
    kind, wanted = bytearray([254] * 256), bytearray([255] * 256)
    for card in CARDS:
        kind[card] = kind[card + DOWN] = min(game.parents[card], default=0)
        for child in game.children[card]:
            wanted[card] = wanted[card + DOWN] = min(game.parents[child])
    wanted[0] = 0  # Kings belong on the bottom.
    return bytes(kind), bytes(wanted)


class Tableau:
    """A state is a board, with the piles sorted where their order makes no difference."""

    loose = LOOSE

    def __init__(self, position: Position, pruning: Pruning) -> None:
        self._game, self._reserve = game_of(position.rules), reserve_of(position)
        self._kind, self._wanted = _kinds(position.rules)
        self._dead_ends = Pruning.DEAD_ENDS in pruning
        self._spent_cards = Pruning.SPENT_CARDS in pruning and self._game.singly
        self._late_parking = Pruning.LATE_PARKING in pruning and self._game.any_fills
        self.start = self._sorted(pack(position))

    def _sorted(self, board: bytes) -> bytes:
        """The piles that the reserve will cover keep their places."""
        parts = board.split(GAP)
        fixed = 1 + len(self._reserve) if board[FIRST_CELL] else 1
        parts[fixed:-1] = sorted(parts[fixed:-1])
        return GAP.join(parts)

    def is_dead(self, board: bytes) -> bool:
        return self._dead_ends and is_dead_end(self._game, board, self._reserve)

    def judge(self, board: bytes) -> tuple[int, list[int]]:
        tops = [pile[-1] for pile in board.split(GAP)[1:] if pile]
        # A zero byte in the difference is a card that lies where it belongs.
        kinds = int.from_bytes(board[1:].translate(self._kind))
        wanted = int.from_bytes(board[:-1].translate(self._wanted))
        in_place = (kinds ^ wanted).to_bytes(len(board) - 1).count(0)
        cards = len(board) - _FRAME
        score = self.loose * (cards - in_place) + FACE_DOWN * len(board.translate(None, _NOT_DOWN))
        score += NOT_HOME * cards if self._game.singly else cards > 0
        return score + RESERVE if board[FIRST_CELL] else score, tops

    def successors(self, board: bytes) -> Iterator[Way]:
        singly = self._game.singly
        for child, steps in self._ways(board):
            yield self._sorted(child if singly else runs_removed(child)), steps

    def _ways(self, board: bytes) -> Iterator[Way]:
        undealt = board[FIRST_CELL]
        if self._spent_cards and not undealt:
            for suit in SUITS:
                card = board[suit] - ASIDE + 1
                if (at := board.find(BYTE[card] + GAP)) >= 0 and self._is_spent(board, card):
                    yield with_home(top_removed(board, at), card), ((card, TO_HOME),)
                    return
        fixed = len(self._reserve) if undealt else 0
        end, spare = board.find(0), []
        for index in range(PILES):
            end = board.find(0, end + 1)
            if board[end - 1]:
                yield from self._using_top(board, end)
            elif index < fixed:
                yield from self._filling(board, end, TO_EMPTY + index)
            else:
                spare.append(end)
        if len(spare) == 1 and self._late_parking and not undealt:
            yield from self._parking(board, spare[0])
        elif spare:
            yield from self._filling(board, spare[0], TO_EMPTY + fixed)
        if undealt:
            yield dealt(board, self._reserve), (DEAL_STEP,)

    def _using_top(self, board: bytes, end: int) -> Iterator[Way]:
        """The moves that build on the top card of the pile ending here, or send it home."""
        top = board[end - 1]
        for card in self._game.children[top]:
            at = board.find(card)
            if at < 0:
                if self._can_come_back(board, card):
                    yield taken_back(board, card, end), ((card, top),)
            elif board.find(0, at) != end:
                yield shifted(board, at, end), ((card, top),)
        if self._game.singly and board[top >> 4] == ASIDE + top - 1:
            yield with_home(top_removed(board, end - 1), top), ((top, TO_HOME),)

    def _filling(self, board: bytes, end: int, target: int) -> Iterator[Way]:
        for card in self._game.fillers:
            at = board.find(card)
            if at < 0:
                if self._can_come_back(board, card):
                    yield taken_back(board, card, end), ((card, target),)
            elif board[at - 1] or board[FIRST_CELL]:  # A whole pile moves only for the reserve.
                yield shifted(board, at, end), ((card, target),)

    def _parking(self, board: bytes, end: int) -> Iterator[Way]:
        """LATE_PARKING: fill the last empty pile only together with a move that this allows.

        Once the reserve is dealt, the cards could as well wait where they are, and the pile stay
        empty, until the split matters. That is when it turns up a card or lets a run leave, when
        the card beneath is built on or goes home, or when a card beneath moves onto the part split
        off. Any other move can be made first, and leaves the same position in either order.
        """
        for parked, steps in self._filling(board, end, TO_EMPTY):
            card = steps[0][0]
            at = board.find(card)
            under = board[at - 1]
            if at < 0 or under > DOWN or (not self._game.singly and runs_removed(parked) != parked):
                yield parked, steps
                continue
            stump_end = parked.find(under) + 1
            for child, more in self._using_top(parked, stump_end):
                yield child, steps + more
            parked_end = parked.find(0, parked.find(card))
            top = parked[parked_end - 1]
            for child_card in self._game.children[top]:
                at = parked.find(child_card)
                if at >= 0 and parked.find(0, at) == stump_end:
                    yield shifted(parked, at, parked_end), (*steps, (child_card, top))

    def _can_come_back(self, board: bytes, card: int) -> bool:
        if not self._game.singly or board[card >> 4] != ASIDE + card:
            return False
        return not (self._spent_cards and not board[FIRST_CELL] and self._is_spent(board, card))

    def _is_spent(self, board: bytes, card: int) -> bool:
        """SPENT_CARDS: a card is of no more use when its children and theirs are all home.

        Then they are all spent too, and none has a reason to come back. So with the reserve dealt,
        nothing will lie on the card again: it is only in the way. It goes home, and stays there.
        """
        for other in self._game.needed_by[card]:  # noqa: SIM110
            if board[other >> 4] < ASIDE + other:
                return False
        return True
