"""From a position of FreeCell to a verdict and a line."""

from random import Random

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.engine.rules import Build, Fill, Leave, Rules
from stinger.solver.effort import Budget, Job
from stinger.solver.freecell.cost import Costs, shipped_costs
from stinger.solver.freecell.lines import line_of, referee_of
from stinger.solver.freecell.moves import FreeCellReferee
from stinger.solver.freecell.search import Search
from stinger.solver.shortening import shortened, without_loops
from stinger.solver.steps import Step
from stinger.solver.verdict import Verdict, winnable

# A long search may be drowning in near copies of one hopeless position. So after this many
# positions, scouts with these seeds get a turn. The second wave follows the longest known proof.
_WAVES = (3_000, range(20)), (76_000, range(20, 50))
_SCOUT_BUDGET, _SCOUT_TOLL = 400, 200


def solves(rules: Rules) -> bool:
    return (
        rules.builds is Build.ALTERNATING_COLOUR
        and rules.empty_pile_takes is Fill.ANY_CARD
        and rules.cards_leave is Leave.SINGLY
        and not (rules.hides_cards or rules.has_twins)
    )


def decide(position: Position, budget: Budget, *, shorten: bool) -> Job[tuple[Verdict, Line]]:
    referee, costs = referee_of(position), shipped_costs(position.rules.cells)
    search = Search(referee, costs)
    steps, waves = None, [*_WAVES]
    for spent in search.run(budget):
        yield spent
        if waves and spent >= waves[0][0]:
            steps = yield from _scouted(referee, costs, budget, waves.pop(0)[1])
            if steps is not None:
                break
    else:
        steps = search.line
    if steps is None:
        return Verdict.UNWINNABLE if search.exhausted else Verdict.UNKNOWN, ()
    if shorten:
        steps = without_loops(referee, (yield from shortened(referee, steps)))
    return winnable(position, *(yield from line_of(position, steps)))


def _scouted(
    referee: FreeCellReferee, costs: Costs, budget: Budget, seeds: range
) -> Job[list[Step] | None]:
    """Short searches, each off on a whim of its own. They may find a win, but prove nothing."""
    for seed in seeds:
        scout = Search(referee, costs, _SCOUT_TOLL, Random(seed))
        allowance = Budget(min(_SCOUT_BUDGET, budget.limit - budget.spent))
        yield from scout.run(allowance)
        budget.spent += allowance.spent
        if scout.line is not None:
            return scout.line
    return None
