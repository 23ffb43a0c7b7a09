"""From a position of FreeCell to a verdict and a line."""

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.engine.rules import Build, Fill, Leave, Rules
from stinger.solver.effort import Budget, Job
from stinger.solver.freecell.cost import shipped_costs
from stinger.solver.freecell.lines import line_of, referee_of
from stinger.solver.freecell.search import Search
from stinger.solver.shortening import shortened, without_loops
from stinger.solver.verdict import Verdict, winnable


def solves(rules: Rules) -> bool:
    return (
        rules.builds is Build.ALTERNATING_COLOUR
        and rules.empty_pile_takes is Fill.ANY_CARD
        and rules.cards_leave is Leave.SINGLY
        and not (rules.hides_cards or rules.has_twins)
    )


def decide(position: Position, budget: Budget, *, shorten: bool) -> Job[tuple[Verdict, Line]]:
    referee = referee_of(position)
    search = Search(referee, shipped_costs(position.rules.cells))
    yield from search.run(budget)
    if (steps := search.line) is None:
        return Verdict.UNWINNABLE if search.exhausted else Verdict.UNKNOWN, ()
    if shorten:
        steps = without_loops(referee, (yield from shortened(referee, steps)))
    return winnable(position, *(yield from line_of(position, steps)))
