"""Lines of steps: playing them, shortening them, and turning them into the engine's moves."""

from stinger.engine.moves import DEAL, HOME, Line, Move, play
from stinger.engine.position import CELL_NAMES, PILE_NAMES, Position
from stinger.solver.board import (
    ASIDE,
    BYTE,
    DEAL_STEP,
    FIRST_CELL,
    GAP,
    TO_CELL,
    TO_EMPTY,
    TO_HOME,
    UNDEALT,
    Step,
    card_of,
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
from stinger.solver.effort import Task

_PATIENCE = 12  # How many steps may wait to become legal, when one has been left out.


def moves_of(position: Position, steps: list[Step]) -> Task[tuple[Line, Position]]:
    """Play the steps through the engine, which raises an error at any that is not legal."""
    line = []
    for step in steps:
        line.append(_move(position, step))
        position = play(position, line[-1])
        if len(line) % 40 == 0:
            yield
    return tuple(line), position


def _move(position: Position, step: Step) -> Move:
    if step == DEAL_STEP:
        return DEAL
    card, target = card_of(step[0]), step[1]
    if target == TO_HOME:
        return Move(card, HOME)
    if target == TO_CELL:
        return Move(card, CELL_NAMES[position.cells.index(None)])
    if target >= TO_EMPTY:
        return Move(card, PILE_NAMES[position.piles.index((), target - TO_EMPTY)])
    tops = [pile[-1] if pile else None for pile in position.piles]
    return Move(card, PILE_NAMES[tops.index(card_of(target))])


def without_loops(position: Position, steps: list[Step]) -> list[Step]:
    """The same line, less each stretch that comes back to where it began."""
    line = _Replay(position, steps)
    last_seen = {board: index for index, board in enumerate(line.boards)}
    kept, index = [], last_seen[line.boards[0]]
    while index < len(line.steps):
        kept.append(line.steps[index])
        index = last_seen[line.boards[index + 1]]
    return kept


def shortened(position: Position, steps: list[Step]) -> Task[list[Step]]:
    """A winning line, less every step that it can do without.

    A step names a card and its target, but not where the card comes from. So when a trip to a cell
    or a hop between parents is left out, the card's next step takes it straight to where it goes.
    """
    line, length = _Replay(position, steps), len(steps) + 1
    while len(line.steps) < length:
        index = length = len(line.steps)
        moves_again = set()
        while (index := min(index, len(line.steps)) - 1) >= 0:
            card, target = line.steps[index]
            if card in moves_again or target >= TO_EMPTY:  # Any other step is plainly needed.
                line.try_without(index)
            moves_again.add(card)
            if line.work > 800:
                line.work = 0
                yield
    return line.steps


class _Replay:
    """A line, with the board before and after each step."""

    def __init__(self, position: Position, steps: list[Step]) -> None:
        self._game, self._reserve = game_of(position.rules), reserve_of(position)
        self.work = 0
        self._in_vain: dict[bytes, list[Step]] = {}  # Stretches whose first step proved needed.
        self.steps: list[Step] = []
        self.boards = [pack(position)]
        for step in steps:
            board = self._after(self.boards[-1], step)
            if board is None:
                raise AssertionError(f"The solver made an illegal move from\n{position}")
            if board is not self.boards[-1]:
                self.steps.append(step)
                self.boards.append(board)

    def try_without(self, index: int) -> None:
        """Leave a step out if the line still wins. A later step may wait until it is legal."""
        board = self.boards[index]
        if (tried := self._in_vain.get(board)) and tried == self.steps[index : index + len(tried)]:
            return
        steps, boards, waiting = [], [], []
        for end in range(index + 2, len(self.boards)):
            waiting.append(self.steps[end - 1])
            turn = len(waiting) - 1
            while turn < len(waiting):
                after = self._after(board, waiting[turn])
                if after is None:
                    turn += 1
                    continue
                step = waiting.pop(turn)
                if after is not board:
                    board, turn = after, 0
                    steps.append(step)
                    boards.append(board)
            if is_won(board) or board == self.boards[end]:
                stop = len(self.steps) if is_won(board) else end
                self.steps[index:stop], self.boards[index + 1 : stop + 1] = steps, boards
                return
            if len(waiting) > _PATIENCE:
                self._in_vain[self.boards[index]] = self.steps[index:end]
                return

    def _after(self, board: bytes, step: Step) -> bytes | None:
        """None if the step is not legal; the very same board if the card is already there."""
        self.work += 1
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
