"""Plans for the games of seven piles, by a search that a learned network steers."""

from typing import Final

from stinger.engine.moves import Line
from stinger.fair.layout import Step, lay_out, line_of, step_of
from stinger.fair.network import shipped_network
from stinger.fair.planner import Found, Planner, worth_of
from stinger.fair.seen import Seen
from stinger.solver.effort import Job

MOST_PLANS: Final = 24
LEAST_CHANCE: Final = 0.001  # With no plan, and no proof that there is none.
# While it has no plan at all, the search judges this many times its effort, and then tries so many
# times that effort with every legal move.
_PERSISTENCE: Final = 2
LAST_RESORT: Final = 20


def plans(view: Seen, effort: int) -> Job[list[tuple[Line, float]]]:
    """Each with its chance, the best first."""
    network, start = shipped_network(view.rules.id), lay_out(view)
    planner = Planner(start, network)
    yield from planner.search(effort, effort * _PERSISTENCE)
    if view.unseen:
        yield from planner.try_everything(effort * LAST_RESORT)
    ends = planner.best_first() or ([] if view.unseen else planner.best_on_the_way())
    return [
        (line_of(start, end.steps), network.chance(end.worth, view.unseen)) for end in _varied(ends)
    ]


def chance_after(view: Seen, line: Line) -> float:
    layout, network = lay_out(view), shipped_network(view.rules.id)
    for move in line:
        layout = layout.after((step_of(layout, move),))
    return network.chance(worth_of(layout, network), view.unseen)


def _varied(ranked: list[Found]) -> list[Found]:
    """The best plans, with room kept for the best of each first move and each last."""
    leaders: dict[tuple[Step, Step], Found] = {}
    for end in ranked:
        leaders.setdefault((end.steps[0], end.steps[-1]), end)
    first_moves: dict[Step, Found] = {}
    for end in leaders.values():
        first_moves.setdefault(end.steps[0], end)
    kept = {*first_moves.values(), *list(leaders.values())[:MOST_PLANS]}
    return [end for end in ranked if end in kept]
