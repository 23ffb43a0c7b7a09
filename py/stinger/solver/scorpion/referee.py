"""Playing steps on a board, for shortening a line."""

from stinger.engine.position import Position
from stinger.solver.scorpion.board import (
    ASIDE,
    FIRST_CELL,
    UNDEALT,
    dealt,
    game_of,
    is_won,
    pack,
    reserve_of,
    runs_removed,
    shifted,
    taken_back,
    top_removed,
    with_home,
)
from stinger.solver.steps import BYTE, GAP, TO_EMPTY, TO_HOME, Step


class ScorpionReferee:
    patience = 12
    sends_home = False
    is_won = staticmethod(is_won)

    def __init__(self, position: Position) -> None:
        self._game, self._reserve = game_of(position.rules), reserve_of(position)
        self.start = pack(position)

    def after(self, board: bytes, step: Step) -> bytes | None:
        card, target = step
        if not card:
            after: bytes | None = dealt(board, self._reserve)
        elif board[card >> 4] >= ASIDE + card and (target == TO_HOME or not self._game.singly):
            return board
        elif target < TO_HOME:
            after = _built(board, card, target)
        elif target >= TO_EMPTY:
            after = _in_empty_pile(board, card, target - TO_EMPTY)
        else:
            after = self._put_aside(board, card, target)
        return runs_removed(after) if after and not self._game.singly else after

    def _put_aside(self, board: bytes, card: int, target: int) -> bytes | None:
        at = board.find(card)
        if at < 0 or board[at + 1]:
            return board if ASIDE + card in board else None
        if target == TO_HOME:
            is_next = board[card >> 4] == ASIDE + card - 1
            return with_home(top_removed(board, at), card) if is_next else None
        end = board.find(0)
        if end - FIRST_CELL == self._game.cells:
            return None
        cells = bytes(sorted([*board[FIRST_CELL:end], ASIDE + card]))
        return board[:FIRST_CELL] + cells + top_removed(board, at)[end:]


def _built(board: bytes, card: int, parent: int) -> bytes | None:
    to = board.find(parent) + 1
    if not to or board[to]:
        return board if to and board[to] == card else None
    return _brought(board, card, to)


def _in_empty_pile(board: bytes, card: int, first: int) -> bytes | None:
    if board[FIRST_CELL] != UNDEALT and GAP + BYTE[card] in board:
        return board
    before = -1
    for _ in range(first + 1):
        before = board.find(0, before + 1)
    to = board.find(GAP + GAP, before) + 1
    return _brought(board, card, to) if to else None


def _brought(board: bytes, card: int, to: int) -> bytes | None:
    """The card, from a pile, its foundation or a cell, put on the pile that ends at `to`."""
    if (at := board.find(card)) >= 0:
        return shifted(board, at, to) if board.find(0, at) != to else None
    at = board.find(ASIDE + card)
    if at >= FIRST_CELL:
        return board[:at] + board[at + 1 : to] + BYTE[card] + board[to:]
    return taken_back(board, card, to) if at >= 0 else None
