"""Decides a game of `cells.py` by playing an easier one, made stricter only where it must be.

Most of a lost position has no part in the loss, and a search would try that part in every order.
So at first no card is watched, and any may be light. If even that game is lost, so is the real one.
If it is won, the line shows a liberty that it took: that one is withdrawn, and the search begins
again. A line that takes none is a real win.
"""

from stinger.engine.position import Position
from stinger.solver.best_first import BestFirst
from stinger.solver.effort import Budget, Job
from stinger.solver.scorpion.cells import Cells, Leeway
from stinger.solver.scorpion.masks import BIT, KING_BITS
from stinger.solver.scorpion.pruning import EVERY_RULE
from stinger.solver.steps import TO_CELL, TO_EMPTY, Step


class Tightening:
    """Used like a `BestFirst`. It is won only by a real line, if there is no reserve."""

    def __init__(self, position: Position, budget: Budget, light: int) -> None:
        self._position, self._budget = position, budget
        self.has_tightened = False
        self._begin(Leeway(light, watched=0))

    def _begin(self, leeway: Leeway) -> None:
        self._space = Cells(self._position, EVERY_RULE, leeway)
        self._leeway = leeway._replace(light=leeway.light & self._space.movers)
        self._search = BestFirst(self._space, self._budget, effort=5)

    @property
    def won(self) -> bool:
        return self._search.won

    @property
    def exhausted(self) -> bool:
        return self._search.exhausted

    @property
    def can_go_on(self) -> bool:
        return self._search.can_go_on

    def winning_line(self) -> Job[list[Step]]:
        return self._search.winning_line()

    def run(self, positions: int) -> Job[None]:
        stop = self._budget.spent + positions
        while True:
            yield from self._search.run(stop - self._budget.spent)
            if not self._search.won:
                return
            steps = yield from self._search.winning_line()
            stricter = _stricter(self._leeway, self._space, steps)
            if stricter == self._leeway:
                return
            self._begin(stricter)
            self.has_tightened = True
            yield self._budget.spent


def _stricter(leeway: Leeway, space: Cells, steps: list[Step]) -> Leeway:
    """Without one liberty that the line takes. Of those tried, the last one served best."""
    light, watched = leeway
    lies_on, placed = space.began_on[:], 0
    left_behind, under_parent, carried = 0, 0, 0
    for card, target in steps:
        if target == TO_CELL:
            left_behind = BIT[card - 1] & light & placed or left_behind
        elif target < TO_CELL:
            below, above = target, 0
            while below and below != card and not above & BIT[below]:  # It may lie in a ring.
                below, above = lies_on[below], above | BIT[below]
            if below == card:
                under_parent, carried = BIT[card], above
        placed = placed & ~BIT[card] if target == TO_CELL else placed | BIT[card]
        lies_on[card] = 0 if target in (TO_CELL, TO_EMPTY) else target
    if left_behind:
        return Leeway(light & ~left_behind, watched)
    if under_parent:
        return Leeway(light & ~(under_parent | carried), watched | under_parent)
    return Leeway(light & ~KING_BITS, watched)
