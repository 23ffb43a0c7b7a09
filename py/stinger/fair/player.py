"""The fair player: its plans, and its chance of winning, from what has been seen alone.

Its generators pause every millisecond or two, and yield a count of the work done so far.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Final

from stinger.engine.moves import Line, Move, replay
from stinger.engine.position import Position
from stinger.fair.layout import Step, lay_out, line_of, step_of
from stinger.fair.network import shipped_network
from stinger.fair.planner import Found, Planner, worth_of
from stinger.fair.seen import Seen, imagined, seen
from stinger.solver import Verdict, search
from stinger.solver.effort import finish

# Layouts judged for one decision.
THOROUGH: Final = 1_000
QUICK: Final = 250
MOST_PLANS: Final = 24
# While it has no plan at all, the search judges this many times its effort, and then tries so many
# times that effort with every legal move.
_PERSISTENCE: Final = 2
_LAST_RESORT: Final = 20
_SOLVER_BUDGET: Final = 60  # Positions for each unit of effort, once nothing is left to guess.


@dataclass(frozen=True)
class Plan:
    """`line` ends with the first move that shows an unseen card, or with the win.

    `chance` is how often the fair player wins from there, before that card is known.
    """

    line: Line
    chance: float


def advise(position: Position, *, stock_seen: bool = False) -> Plan:
    """The best plan. Its line is empty if there is no way to a new card or to the win."""
    found = finish(plans(seen(position, stock_seen=stock_seen)))
    return found[0] if found else Plan((), float(position.won))


def plans(view: Seen, effort: int = THOROUGH) -> Generator[int, None, list[Plan]]:
    """Best first. Once one card or none is unseen, a win that the solver finds is the only plan."""
    network, start = shipped_network(view.rules.id), lay_out(view)
    lost = False
    if view.unseen <= 1:
        solution = yield from search(imagined(view), effort * _SOLVER_BUDGET)
        if solution.verdict is Verdict.WINNABLE:
            return [Plan(_up_to_a_new_card(view, solution.line), 1.0)] if solution.line else []
        lost = solution.verdict is Verdict.UNWINNABLE
        if not view.unseen:
            return []
    planner = Planner(start, network)
    yield from planner.search(effort, effort * _PERSISTENCE)
    yield from planner.try_everything(effort * _LAST_RESORT)
    return [
        Plan(line_of(start, end.steps), 0.0 if lost else network.chance(end.worth, view.unseen))
        for end in _varied(planner.ends)
    ]


def chance(view: Seen, effort: int = THOROUGH) -> Generator[int, None, float]:
    """The chance of the best plan. Compare only chances that were found with the same effort."""
    found = yield from plans(view, effort)
    return found[0].chance if found else float(lay_out(view).won())


def chance_after(view: Seen, line: Line) -> Generator[int, None, float]:
    """The chance that any legal line would have as a plan. Only its last move may show a card."""
    if view.unseen <= 1:
        end = replay(imagined(view), line)[-1]
        solution = yield from search(end, THOROUGH * _SOLVER_BUDGET, shorten=False)
        if solution.verdict is not Verdict.UNKNOWN:
            return float(solution.verdict is Verdict.WINNABLE)
    layout, network = lay_out(view), shipped_network(view.rules.id)
    for move in line:
        layout = layout.after((step_of(layout, move),))
    return network.chance(worth_of(layout, network), view.unseen)


def _varied(ends: list[Found]) -> list[Found]:
    """The best plans, with room kept for the best of each first move and each last."""
    ranked = sorted(ends, key=lambda end: -end.merit)
    leaders: dict[tuple[Step, Step], Found] = {}
    for end in ranked:
        leaders.setdefault((end.steps[0], end.steps[-1]), end)
    first_moves: dict[Step, Found] = {}
    for end in leaders.values():
        first_moves.setdefault(end.steps[0], end)
    kept = {*first_moves.values(), *list(leaders.values())[:MOST_PLANS]}
    return [end for end in ranked if end in kept]


def _up_to_a_new_card(view: Seen, line: Line) -> Line:
    layout, played = lay_out(view), list[Move]()
    for move in line:
        layout = layout.after((step_of(layout, move),))
        played.append(move)
        if layout.shows_a_card:
            break
    return tuple(played)
