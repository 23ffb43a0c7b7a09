"""Spider's plans as the engine's lines, and the chance that any line leaves."""

from stinger.engine.moves import DEAL, Line
from stinger.fair.network import shipped_network
from stinger.fair.seen import Seen
from stinger.fair.spider.detours import without_detours
from stinger.fair.spider.planner import Ending, best_layouts, ending, endings
from stinger.fair.spider.weighing import Scales, Weighed
from stinger.solver.effort import Job
from stinger.solver.spider.piles import Pile, Piles
from stinger.solver.spider.shifts import as_move, coded, shift_of, shifted, way_to
from stinger.solver.spider.tidying import first_node
from stinger.solver.spider.worth import shipped_worth

LAYOUTS_AN_EXPANSION = 4  # Effort counts layouts judged, as in the other games.


def plans(view: Seen, effort: int) -> Job[list[tuple[Line, float]]]:
    """Each with its chance, the best first."""
    table, piles = _laid_out(view)
    runs_done, layouts = _runs_done(view), effort // LAYOUTS_AN_EXPANSION
    found = yield from endings(table, piles, runs_done, layouts, can_deal=bool(view.new_stock))
    if not (found or view.unseen):
        found = yield from best_layouts(table, piles, runs_done, layouts)
    lines: dict[Line, float] = {}
    for one in _scales(view).best_first(found, _deals_left(view), runs_done):
        if line := _line(table, piles, one.end):
            lines.setdefault(line, _chance(view, one))
    return list(lines.items())


def chance_after(view: Seen, line: Line) -> float:
    table, piles = _laid_out(view)
    for move in line:
        if move != DEAL:
            piles = shifted(table, piles, shift_of(piles, move))
    end = ending(table, first_node(piles), _runs_done(view), deals=line[-1:] == (DEAL,))
    return _chance(view, _scales(view).weigh(end, _deals_left(view), _runs_done(view)))


def _scales(view: Seen) -> Scales:
    return Scales(shipped_worth(view.rules.id), shipped_network(view.rules.id))


def _deals_left(view: Seen) -> int:
    return view.new_stock // view.rules.piles


def _runs_done(view: Seen) -> int:
    return len([rank for rank in view.foundations if rank])


def _laid_out(view: Seen) -> tuple[Piles, list[Pile]]:
    table = shipped_worth(view.rules.id).piles(_deals_left(view))
    piles = zip(view.face_down, view.face_up, strict=True)
    return table, [table.pile(bytes(down) + coded(up), down) for down, up in piles]


def _line(table: Piles, piles: list[Pile], end: Ending) -> Line:
    """A stride may go on past the move that turns a card, but a plan ends there."""
    line: Line = ()
    for shift in without_detours(table, piles, way_to(end.node)):
        line, piles = (*line, as_move(shift)), shifted(table, piles, shift)
        if any(pile.turned for pile in piles):
            return line
    return (*line, DEAL) if end.deals else line


def _chance(view: Seen, plan: Weighed) -> float:
    return shipped_network(view.rules.id).chance(plan.worth, view.unseen)
