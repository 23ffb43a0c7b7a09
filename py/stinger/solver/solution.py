"""From a position to a verdict: which search or proof is tried when."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import StrEnum

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.solver.best_first import BestFirst
from stinger.solver.board import Step, game_of
from stinger.solver.cells import Cells, Style
from stinger.solver.effort import Budget, Task, finish
from stinger.solver.lines import moves_of, shortened, without_loops
from stinger.solver.loans import lacks_empty_piles
from stinger.solver.pairs import kings_never_meet
from stinger.solver.pruning import EVERY_RULE
from stinger.solver.tableau import Tableau

DEFAULT_BUDGET = 100_000

# Nearly every win is found within this many positions. Only then is a proof of loss worth trying.
_FIRST_TRY = 1_500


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
    return finish(_solution(position, Budget(budget), shorten))


def search(
    position: Position, budget: int = DEFAULT_BUDGET, *, shorten: bool = True
) -> Generator[int, None, Solution]:
    """`solve` in slices of a millisecond or two. Yields the positions expanded so far."""
    account = Budget(budget)
    work = _solution(position, account, shorten)
    try:
        while True:
            next(work)
            yield account.spent
    except StopIteration as end:
        solution: Solution = end.value
        return solution


def _solution(position: Position, budget: Budget, shorten: bool) -> Task[Solution]:
    decide = _decide_with_cells if position.rules.cells else _decide
    verdict, steps = yield from decide(position, budget)
    yield
    won = verdict is Verdict.WINNABLE
    if won and shorten:
        steps = yield from shortened(position, steps)
    line, end = yield from moves_of(position, without_loops(position, steps))
    if end.won != won:
        raise AssertionError(f"The solver and the engine disagree about a win from\n{position}")
    return Solution(verdict, line if won else (), budget.spent, () if won else line)


def _verdict(*, won: bool, lost: bool) -> Verdict:
    return Verdict.WINNABLE if won else Verdict.UNWINNABLE if lost else Verdict.UNKNOWN


def _decide(position: Position, budget: Budget) -> Task[tuple[Verdict, list[Step]]]:
    game, lost = game_of(position.rules), False
    main = BestFirst(Tableau(position, EVERY_RULE), budget)
    yield from main.run(_FIRST_TRY)
    if not main.won and not main.exhausted and budget.spent < budget.limit:
        if game.any_fills:
            lost = yield from lacks_empty_piles(position, budget)
        elif game.singly:
            lost = yield from kings_never_meet(position)
    if not lost:
        yield from main.run()
    return _verdict(won=main.won, lost=lost or main.exhausted), (yield from main.best_line())


def _decide_with_cells(position: Position, budget: Budget) -> Task[tuple[Verdict, list[Step]]]:
    # The scout skips too much to prove anything, and a win by the prover may not be a real one.
    main = BestFirst(Cells(position, EVERY_RULE, Style.SCOUT), budget)
    yield from main.run(_FIRST_TRY)
    lost = not main.won and (yield from _prove_with_cells(position, budget))
    if not lost:
        yield from main.run()
    steps = yield from main.best_line()
    if not lost and main.exhausted:
        main = BestFirst(Cells(position, EVERY_RULE, Style.COMPLETE), budget)
        yield from main.run()
        lost = main.exhausted
        if main.won:
            steps = yield from main.best_line()
    return _verdict(won=main.won, lost=lost), steps


def _prove_with_cells(position: Position, budget: Budget) -> Task[bool]:
    prover = BestFirst(Cells(position, EVERY_RULE, Style.PROVER), budget)
    yield from prover.run()
    return prover.exhausted
