"""Taking out of a line the steps that it can do without."""

from typing import Protocol

from stinger.solver.effort import Job
from stinger.solver.steps import TO_EMPTY, Step

_SLICE = 800  # Steps tried between yields.


class Referee(Protocol):
    """Plays one family's steps from one start, on boards of its own."""

    start: bytes
    patience: int  # How many steps may wait to become legal, when one has been left out.
    sends_home: bool  # Whether cards go home with no step of their own.

    def after(self, board: bytes, step: Step) -> bytes | None:
        """None if the step is not legal; the very same board if the card is already there."""

    def is_won(self, board: bytes) -> bool: ...


def without_loops(referee: Referee, steps: list[Step]) -> list[Step]:
    """The same line, less each stretch that comes back to where it began."""
    line = _Replay(referee, steps)
    last_seen = {board: index for index, board in enumerate(line.boards)}
    kept, index = [], last_seen[line.boards[0]]
    while index < len(line.steps):
        kept.append(line.steps[index])
        index = last_seen[line.boards[index + 1]]
    return kept


def shortened(referee: Referee, steps: list[Step]) -> Job[list[Step]]:
    """A winning line, less every step that it can do without.

    A step names a card and its target, but not where the card comes from. So when a trip to a cell
    or a hop between parents is left out, the card's next step takes it straight to where it goes.
    """
    line, length = _Replay(referee, steps), len(steps) + 1
    while len(line.steps) < length:
        index = length = len(line.steps)
        moves_again = set()
        while (index := min(index, len(line.steps)) - 1) >= 0:
            card, target = line.steps[index]
            # Any other step is plainly needed.
            if card in moves_again or target >= TO_EMPTY or referee.sends_home:
                line.try_without(index)
            moves_again.add(card)
            if line.work > _SLICE:
                yield line.work
                line.work = 0
    return line.steps


class _Replay:
    """A line, with the board before and after each step."""

    def __init__(self, referee: Referee, steps: list[Step]) -> None:
        self._referee = referee
        self.work = len(steps)
        self._in_vain: dict[bytes, list[Step]] = {}  # Stretches whose first step proved needed.
        self.steps: list[Step] = []
        self.boards = [referee.start]
        for step in steps:
            board = referee.after(self.boards[-1], step)
            if board is None:
                raise AssertionError(f"The solver made an illegal step, {step}, in {steps}")
            if board is not self.boards[-1]:
                self.steps.append(step)
                self.boards.append(board)

    def try_without(self, index: int) -> None:
        """Leave a step out if the line still wins. A later step may wait until it is legal."""
        referee, board = self._referee, self.boards[index]
        if (tried := self._in_vain.get(board)) and tried == self.steps[index : index + len(tried)]:
            return
        steps, boards, waiting = [], [], []
        for end in range(index + 2, len(self.boards)):
            waiting.append(self.steps[end - 1])
            turn = len(waiting) - 1
            while turn < len(waiting):
                self.work += 1
                after = referee.after(board, waiting[turn])
                if after is None:
                    turn += 1
                    continue
                step = waiting.pop(turn)
                if after is not board:
                    board, turn = after, 0
                    steps.append(step)
                    boards.append(board)
            if (won := referee.is_won(board)) or board == self.boards[end]:
                stop = len(self.steps) if won else end
                self.steps[index:stop], self.boards[index + 1 : stop + 1] = steps, boards
                return
            if len(waiting) > referee.patience:
                self._in_vain[self.boards[index]] = self.steps[index:end]
                return
