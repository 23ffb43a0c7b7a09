"""What the solver has proved about the positions of one game, so that nothing is searched twice."""

from collections.abc import Sequence
from typing import NamedTuple

from stinger.engine.moves import Line, Move, legal_moves, play, replay
from stinger.engine.position import Position
from stinger.solver import Verdict, search
from stinger.solver.effort import Job


class Failure(NamedTuple):
    """A search that found no win."""

    verdict: Verdict
    budget: int


class Knowledge:
    def __init__(self) -> None:
        # For each winnable position, a move and how many are then left at most. That number falls
        # with every hint followed, so hints cannot circle, whichever searches they came from.
        self._steps: dict[Position, tuple[Move, int]] = {}
        self._failures: dict[Position, Failure] = {}

    def verdict(self, position: Position) -> Verdict | None:
        """None if it has not been searched."""
        if position.won or position in self._steps:
            return Verdict.WINNABLE
        return self._failures[position].verdict if position in self._failures else None

    def settled(self, position: Position, budget: int) -> bool:
        """Whether a search with this budget would tell nothing new."""
        verdict = self.verdict(position)
        if verdict is Verdict.UNKNOWN:
            return self._failures[position].budget >= budget
        return verdict is not None

    def winning_line(self, position: Position) -> Line:
        """Empty, unless the position is known to be winnable."""
        line = []
        while position in self._steps:
            line.append(self._steps[position][0])
            position = play(position, line[-1])
        return tuple(line)

    def decide(self, position: Position, budget: int) -> Job[Verdict]:
        if not self.settled(position, budget):
            solution = yield from search(position, budget)
            if solution.verdict is Verdict.WINNABLE:
                self.learn(position, solution.line)
            else:
                self._failures[position] = Failure(solution.verdict, budget)
        return self.verdict(position) or Verdict.UNKNOWN

    def decide_in_game(self, history: Sequence[Position], redo: Line, budget: int) -> Job[Verdict]:
        """Decide a game's latest position, helped by what is known of those before and after."""
        position = history[-1]
        if self.follows_a_loss(history):
            self.learn_loss(position)
        if (yield from self.decide(position, budget)) is Verdict.UNKNOWN:
            for line in [redo, *((move,) for move in legal_moves(position))]:
                self.learn(position, line)
        return self.verdict(position) or Verdict.UNKNOWN

    def follows_a_loss(self, history: Sequence[Position]) -> bool:
        return any(self.verdict(position) is Verdict.UNWINNABLE for position in history)

    def learn_loss(self, position: Position) -> None:
        self._failures[position] = Failure(Verdict.UNWINNABLE, 0)

    def learn(self, start: Position, line: Line) -> None:
        """Keep a line as far as it leads to a win, or to a position known to be winnable."""
        positions = replay(start, line)
        for index in reversed(range(len(line))):
            here, after = positions[index], positions[index + 1]
            if after.won or after in self._steps:
                left = 0 if after.won else self._steps[after][1] + 1
                if here not in self._steps or left < self._steps[here][1]:
                    self._steps[here] = line[index], left
