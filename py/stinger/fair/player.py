"""The fair player: its plans, and its chance of winning, from what has been seen alone."""

from dataclasses import dataclass
from typing import Final

from stinger.engine.moves import Line, replay
from stinger.engine.position import Position, unseen_cards
from stinger.engine.rules import Family
from stinger.fair import freecell, learned
from stinger.fair.seen import Seen, imagined, seen
from stinger.fair.spider import plans as spider
from stinger.solver import Verdict, search
from stinger.solver.effort import Job, finish

# Layouts judged for one decision.
THOROUGH: Final = 1_000
QUICK: Final = 250
# Positions for each unit of effort, once nothing is left to guess. Spider's cost far more.
_SOLVER_BUDGET, _SPIDER_BUDGET = 60, 6


@dataclass(frozen=True)
class Plan:
    """`line` ends with the first move that shows an unseen card, or with the win.

    With every card in view and no proof either way, it ends where the position looks best.
    `chance` is how often the fair player wins from there, before any new card is known.
    """

    line: Line
    chance: float


def advise(position: Position, *, stock_seen: bool = False) -> Plan:
    """The best plan. Its line is empty if there is no way to a new card or to the win."""
    return finish(best_plan(seen(position, stock_seen=stock_seen)))


def best_plan(view: Seen, effort: int = THOROUGH) -> Job[Plan]:
    """Compare only chances that were found with the same effort."""
    verdict, found = yield from _planned(view, effort)
    if found:
        return found[0]
    proved = {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0}
    return Plan((), proved.get(verdict, learned.LEAST_CHANCE))


def plans(view: Seen, effort: int = THOROUGH) -> Job[list[Plan]]:
    """Best first. Once one card or none is unseen, a win that the solver finds is the only plan."""
    return (yield from _planned(view, effort))[1]


def _budget(view: Seen, effort: int) -> int:
    return effort * (_SPIDER_BUDGET if view.rules.family is Family.SPIDER else _SOLVER_BUDGET)


def _planned(view: Seen, effort: int) -> Job[tuple[Verdict, list[Plan]]]:
    if view.unseen > 1:
        return Verdict.UNKNOWN, (yield from estimated_plans(view, effort))
    position = imagined(view)
    solution = yield from search(position, _budget(view, effort))
    if solution.verdict is Verdict.WINNABLE:
        line = _up_to_a_new_card(view, position, solution.line)
        return solution.verdict, [Plan(line, 1.0)] if line else []
    if solution.verdict is Verdict.UNKNOWN:
        return solution.verdict, (yield from estimated_plans(view, effort))
    found = (yield from estimated_plans(view, effort)) if view.unseen else []
    return solution.verdict, [Plan(plan.line, 0.0) for plan in found]


def estimated_plans(view: Seen, effort: int = THOROUGH) -> Job[list[Plan]]:
    """Best first, by their looks alone."""
    if view.rules.hides_cards:
        planner = spider if view.rules.family is Family.SPIDER else learned
        return [Plan(*one) for one in (yield from planner.plans(view, effort))]
    return [Plan(*one) for one in (yield from freecell.best_tries(imagined(view)))]


def chance_after(view: Seen, line: Line) -> Job[float]:
    """The chance that any legal line would have as a plan. Only its last move may show a card."""
    if view.unseen <= 1:
        end = replay(imagined(view), line)[-1]
        solution = yield from search(end, _budget(view, THOROUGH), shorten=False)
        if solution.verdict is not Verdict.UNKNOWN:
            return float(solution.verdict is Verdict.WINNABLE)
        if not view.rules.hides_cards:
            return (yield from freecell.ease(end))
    if view.rules.family is Family.SPIDER:
        return spider.chance_after(view, line)
    return learned.chance_after(view, line)


def _up_to_a_new_card(view: Seen, position: Position, line: Line) -> Line:
    for count, here in enumerate(replay(position, line) if view.unseen else ()):
        if not unseen_cards(here, stock_seen=not view.new_stock):
            return line[:count]
    return line
