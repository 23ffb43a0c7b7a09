"""From a position to a verdict, by the solver of its game's family."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import StrEnum

from stinger.engine.errors import StingerError
from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.solver import decision, klondike
from stinger.solver.effort import Budget, Task, finish

DEFAULT_BUDGET = 100_000


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solution:
    """`line` wins. Where there is none, `closest` leads to the best-looking position reached."""

    verdict: Verdict
    line: Line = ()
    positions: int = 0
    closest: Line = ()


def solve(position: Position, budget: int = DEFAULT_BUDGET, *, shorten: bool = True) -> Solution:
    """Decide a position, expanding at most `budget` positions. Sees the face-down cards."""
    return finish(search(position, budget, shorten=shorten))


def search(
    position: Position, budget: int = DEFAULT_BUDGET, *, shorten: bool = True
) -> Generator[int, None, Solution]:
    """`solve` in slices of a millisecond or two. Yields the positions expanded so far."""
    if budget < 0:
        raise StingerError(f"The budget counts positions, so it cannot be {budget}.")
    account = Budget(budget)
    for family in (decision, klondike):
        if family.solves(position.rules):
            return _reported(family.decide(position, account, shorten=shorten), account)
    raise StingerError(f"No solver knows a game with the rules of {position.rules.name}.")


def _reported(
    work: Task[tuple[bool, bool, Line]], budget: Budget
) -> Generator[int, None, Solution]:
    try:
        while True:
            next(work)
            yield budget.spent
    except StopIteration as end:
        won, lost, line = end.value
    if won:
        return Solution(Verdict.WINNABLE, line, budget.spent)
    return Solution(Verdict.UNWINNABLE if lost else Verdict.UNKNOWN, (), budget.spent, line)
