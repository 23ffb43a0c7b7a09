"""From a position of Klondike to a verdict and a line."""

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.engine.rules import Build, Fill, Leave, Rules
from stinger.solver.best_first import BestFirst
from stinger.solver.effort import Budget, Task
from stinger.solver.klondike.easier import Lookout
from stinger.solver.klondike.layout import Layout
from stinger.solver.klondike.lines import moves_of, shortened
from stinger.solver.klondike.pruning import EVERY_SHORTCUT, Shortcut
from stinger.solver.klondike.space import Klondike

# Most wins are found within this many positions. Only then is the easier game worth playing.
_FIRST_TRY = 500


def solves(rules: Rules) -> bool:
    return (
        rules.draws > 0
        and rules.piles_in_order
        and rules.builds is Build.ALTERNATING_COLOUR
        and rules.empty_pile_takes is Fill.KING
        and rules.cards_leave is Leave.SINGLY
        and not rules.cells
        and not rules.reserve
    )


def decide(
    position: Position, budget: Budget, *, shorten: bool, shortcuts: Shortcut = EVERY_SHORTCUT
) -> Task[tuple[bool, bool, Line]]:
    """Whether it is won, whether it is proved lost, and the winning line or else the closest."""
    layout = Layout(position)
    space = Klondike(layout, shortcuts)
    search = BestFirst(space, budget, effort=5)
    yield from search.run(_FIRST_TRY)
    if Shortcut.EASIER_GAME in shortcuts:
        space.lookout = Lookout(layout, budget)
    yield from search.run()
    steps = yield from search.best_line()
    if shorten:
        steps = yield from shortened(layout, steps)
    line, end = yield from moves_of(position, steps)
    if end.won != search.won:
        raise AssertionError(f"The solver and the engine disagree about a win from\n{position}")
    return search.won, search.exhausted, line
