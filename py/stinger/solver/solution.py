"""From a position to a verdict, by the solver of its game's family."""

from dataclasses import dataclass
from importlib import import_module
from typing import Protocol

from stinger.engine.errors import StingerError
from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.engine.rules import Family, Rules
from stinger.solver.effort import Budget, Job, finish
from stinger.solver.verdict import Verdict

DEFAULT_BUDGET = 100_000

# The module that decides each family's games. It is loaded when it is first wanted.
_DECIDERS = {
    Family.SCORPION: "stinger.solver.scorpion.decision",
    Family.KLONDIKE: "stinger.solver.klondike.decision",
    Family.FREECELL: "stinger.solver.freecell.decision",
    Family.SPIDER: "stinger.solver.spider.decision",
}


class _Decider(Protocol):
    def solves(self, rules: Rules) -> bool:
        """Whether its arguments cover these rules."""

    def decide(
        self, position: Position, budget: Budget, *, shorten: bool
    ) -> Job[tuple[Verdict, Line]]: ...


@dataclass(frozen=True)
class Solution:
    """`line` wins, if the verdict is winnable. `positions` is how many were expanded."""

    verdict: Verdict
    line: Line = ()
    positions: int = 0


def solve(position: Position, budget: int = DEFAULT_BUDGET, *, shorten: bool = True) -> Solution:
    """Decide a position, expanding at most `budget` positions. Sees the face-down cards."""
    return finish(search(position, budget, shorten=shorten))


def search(
    position: Position, budget: int = DEFAULT_BUDGET, *, shorten: bool = True
) -> Job[Solution]:
    """`solve` in slices of a millisecond or two. Yields the positions expanded so far."""
    if budget < 0:
        raise StingerError(f"The budget counts positions, so it cannot be {budget}.")
    decider: _Decider = import_module(_DECIDERS[position.rules.family])
    if not decider.solves(position.rules):
        raise StingerError(f"No solver knows a game with the rules of {position.rules.name}.")
    account = Budget(budget)
    return _reported(decider.decide(position, account, shorten=shorten), account)


def _reported(job: Job[tuple[Verdict, Line]], budget: Budget) -> Job[Solution]:
    try:
        while True:
            next(job)
            yield budget.spent
    except StopIteration as end:
        verdict, line = end.value
    return Solution(verdict, line, budget.spent)
