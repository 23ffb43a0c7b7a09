"""Best-first search that prefers positions which are new in kind.

A greedy search drowns in near copies of one hopeless position. So for each score this counts how
often each card has been free, and a position waits its turn by the count of its rarest free card.
"""

from collections.abc import Hashable, Iterable, Sequence
from heapq import heappop, heappush
from typing import Generic, Protocol, TypeVar

from stinger.solver.effort import Budget, Job
from stinger.solver.steps import Step, Steps

State = TypeVar("State", bound=Hashable)

WON = 0  # The score of a won position. Every other is higher.
_STALE = 10_000  # One step of staleness outweighs any score.
_STORED = 4  # Positions remembered for each one of the budget. This is what bounds memory.
_WITH_STEPS = 5000  # For any later position the steps are found again, to save storing them.
_SLICE = 120  # Units of work between yields: a millisecond or so.


class Space(Protocol[State]):
    """The positions of one game, from one start."""

    start: State

    def successors(self, state: State) -> Iterable[tuple[State, Steps]]:
        """Each position to try next, and the way there."""

    def judge(self, state: State) -> tuple[int, Sequence[int]]:
        """A score, the lower the better, and the cards that are free, as numbers below 256."""

    def is_dead(self, state: State) -> bool:
        """Whether the position is proved lost as it stands."""


class BestFirst(Generic[State]):
    """A search that can be run a part at a time."""

    def __init__(self, space: Space[State], budget: Budget, effort: int = 3) -> None:
        """Trying a position takes about as long as storing `effort` of them."""
        self._space, self._budget, self._effort = space, budget, effort
        self._most_stored = _STORED * budget.limit + 1000
        self._came_from = {space.start: space.start}
        self._steps_to: dict[State, Steps] = {}
        self._waiting = {0: [space.start]}  # By priority, newest last.
        self._priorities = [0]
        self._counts: dict[int, list[int]] = {}
        self._best, self._best_score = space.start, space.judge(space.start)[0]

    @property
    def won(self) -> bool:
        return self._best_score == WON

    @property
    def exhausted(self) -> bool:
        """Whether every position has been tried in vain."""
        return not self._priorities and not self.won

    @property
    def can_go_on(self) -> bool:
        within = (
            self._budget.spent < self._budget.limit and len(self._came_from) <= self._most_stored
        )
        return within and bool(self._priorities) and not self.won

    def run(self, positions: int | None = None) -> Job[None]:
        """Expand this many more positions, or all that the budget allows."""
        budget, space = self._budget, self._space
        stop = budget.limit if positions is None else min(budget.limit, budget.spent + positions)
        work = 0
        while self._priorities and self._best_score != WON:
            if budget.spent >= stop or len(self._came_from) > self._most_stored:
                return
            state = self._take()
            work += self._effort
            if not space.is_dead(state):
                budget.spent += 1
                work += self._expand(state)
            if work >= _SLICE:
                work = 0
                yield budget.spent

    def _take(self) -> State:
        states = self._waiting[self._priorities[0]]
        if len(states) == 1:
            del self._waiting[heappop(self._priorities)]
        return states.pop()

    def _expand(self, state: State) -> int:
        """Store the positions that come next, and say how many are new."""
        came_from, waiting, judge = self._came_from, self._waiting, self._space.judge
        stored = len(came_from)
        for child, steps in self._space.successors(state):
            if child in came_from:
                continue
            came_from[child] = state
            if stored < _WITH_STEPS:
                self._steps_to[child] = steps
            score, free = judge(child)
            if score < self._best_score:
                self._best, self._best_score = child, score
            counts = self._counts.get(score) or self._counts.setdefault(score, [0] * 256)
            least = 1 << 29
            for card in free:
                count = counts[card]
                counts[card] = count + 1
                if count < least:
                    least = count
            priority = _STALE * least.bit_length() + score
            if priority in waiting:
                waiting[priority].append(child)
            else:
                waiting[priority] = [child]
                heappush(self._priorities, priority)
        return len(came_from) - stored

    def winning_line(self) -> Job[list[Step]]:
        """The way to the win, once there is one."""
        backwards: list[Steps] = []
        state = self._best
        while (parent := self._came_from[state]) != state:
            if state in self._steps_to:
                backwards.append(self._steps_to[state])
            else:
                ways = self._space.successors(parent)
                backwards.append(next(steps for child, steps in ways if child == state))
                yield self._budget.spent
            state = parent
        return [step for steps in reversed(backwards) for step in steps]
