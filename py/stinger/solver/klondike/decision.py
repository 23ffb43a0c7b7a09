"""From a position of Klondike to a verdict and a line."""

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.engine.rules import Build, Fill, Leave, Rules
from stinger.solver.best_first import BestFirst
from stinger.solver.effort import Budget, Job
from stinger.solver.klondike.bits import PILES
from stinger.solver.klondike.easier import Lookout
from stinger.solver.klondike.frame import Frame
from stinger.solver.klondike.lines import moves_of, shortened
from stinger.solver.klondike.pruning import EVERY_SHORTCUT, Shortcut
from stinger.solver.klondike.space import Klondike
from stinger.solver.verdict import Verdict, winnable

# Most wins are found within this many positions. Only then is the easier game worth playing.
_FIRST_TRY = 500


def solves(rules: Rules) -> bool:
    return (
        rules.draws > 0
        and rules.piles == PILES
        and rules.piles_in_order
        and rules.builds is Build.ALTERNATING_COLOUR
        and rules.empty_pile_takes is Fill.KING
        and rules.cards_leave is Leave.SINGLY
        and not rules.cells
        and not rules.reserve
    )


def decide(
    position: Position, budget: Budget, *, shorten: bool, shortcuts: Shortcut = EVERY_SHORTCUT
) -> Job[tuple[Verdict, Line]]:
    frame = Frame(position)
    space = Klondike(frame, shortcuts)
    search = BestFirst(space, budget, effort=5)
    yield from search.run(_FIRST_TRY)
    if Shortcut.EASIER_GAME in shortcuts:
        space.lookout = Lookout(frame, budget)
    yield from search.run()
    if not search.won:
        return Verdict.UNWINNABLE if search.exhausted else Verdict.UNKNOWN, ()
    steps = yield from search.winning_line()
    if shorten:
        steps = yield from shortened(frame, steps)
    return winnable(position, *(yield from moves_of(position, steps)))
