"""A best-first search of FreeCell, which tries every position if it must.

Unlike the search of the other families it makes a board only when its turn comes, since a move can
be priced without that, and it counts the moves made, which keeps the line short.
"""

from heapq import heappop, heappush
from random import Random

from stinger.solver.effort import Budget, Job
from stinger.solver.freecell.cost import Costs
from stinger.solver.freecell.moves import FreeCellReferee
from stinger.solver.steps import TO_HOME, Step

TOLL = 285  # Added to a board's cost for each move made on the way to it, but for those home.
_WHIM = 1_200  # With dice, up to this is added to each move's cost.
_SLICE = 100  # Boards made and moves priced between yields: a millisecond or so.


class Search:
    """`line` is the steps that win, once they are found."""

    def __init__(
        self, referee: FreeCellReferee, costs: Costs, toll: int = TOLL, dice: Random | None = None
    ) -> None:
        self._referee, self._costs, self._toll, self._dice = referee, costs, toll, dice
        self._boards: list[bytes] = []
        self._came_by: dict[bytes, int] = {}
        self._tolls: list[int] = []
        self._waiting: dict[int, list[int]] = {}  # By priority, newest last.
        self._priorities: list[int] = []
        self.line: list[Step] | None = None
        self.exhausted = False

    def run(self, budget: Budget) -> Job[None]:
        referee, board, way, paid, work = self._referee, self._referee.start, -1, 0, 0
        while not referee.is_won(board):
            if board not in self._came_by:
                if budget.spent >= budget.limit:
                    return
                budget.spent += 1
                work += self._expand(board, way, paid)
            if not self._priorities:
                self.exhausted = True
                return
            way = self._take()
            parent, step = _unpacked(way)
            board = referee.after(self._boards[parent], step) or board
            paid = self._tolls[parent] + self._toll * (step[1] != TO_HOME)
            if (work := work + 1) >= _SLICE:
                work = 0
                yield budget.spent
        self.line = self._steps_by(way)

    def _take(self) -> int:
        ways = self._waiting[self._priorities[0]]
        if len(ways) == 1:
            del self._waiting[heappop(self._priorities)]
        return ways.pop()

    def _expand(self, board: bytes, way: int, paid: int) -> int:
        waiting, place = self._waiting, len(self._boards) << 16
        self._came_by[board] = way
        self._boards.append(board)
        self._tolls.append(paid)
        priced = self._costs.of_moves(board)
        if dice := self._dice:
            priced = [(cost + int(_WHIM * dice.random()), step) for cost, step in priced]
        for cost, (card, target) in priced:
            priority = cost + paid + (0 if target == TO_HOME else self._toll)
            if priority in waiting:
                waiting[priority].append(place | card << 8 | target)
            else:
                waiting[priority] = [place | card << 8 | target]
                heappush(self._priorities, priority)
        return len(priced)

    def _steps_by(self, way: int) -> list[Step]:
        steps = []
        while way >= 0:
            parent, step = _unpacked(way)
            steps.append(step)
            way = self._came_by[self._boards[parent]]
        return steps[::-1]


def _unpacked(way: int) -> tuple[int, Step]:
    """A way is one number, to save memory: the place of an expanded board, and a step."""
    return way >> 16, (way >> 8 & 0xFF, way & 0xFF)
