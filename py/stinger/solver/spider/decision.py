"""Deciding a position of Spider: ever wider searches for a win, and between them one for proof."""

from stinger.engine.moves import Line, play
from stinger.engine.position import Position
from stinger.engine.rules import SPIDER, Rules
from stinger.solver.effort import Budget, Job
from stinger.solver.spider.piles import Pile, Piles
from stinger.solver.spider.proof import Exhaustion
from stinger.solver.spider.shifts import as_move, coded, way_to
from stinger.solver.spider.tidying import Node, Tidying, first_node
from stinger.solver.spider.worth import shipped_worth
from stinger.solver.verdict import Verdict, winnable

_MOVE_COST = 6
_FIRST_EFFORT, _GROWTH = 60, 1.6  # Layouts expanded between two deals.
_CARRIED = 16  # One layout in so many is carried over a deal.
_LAST_ROW = 2  # After it, the search is this many times as long.
_SLICE = 12


def solves(rules: Rules) -> bool:
    return (rules.piles, rules.stock, rules.cells) == (SPIDER.piles, SPIDER.stock, 0)


def decide(position: Position, budget: Budget, *, shorten: bool) -> Job[tuple[Verdict, Line]]:  # noqa: ARG001
    """Lines need no shortening, since the search counts each move against a layout."""
    if position.won:
        return Verdict.WINNABLE, ()
    stock = coded(position.stock)
    table = shipped_worth(position.rules.id).piles(0)
    proof = Exhaustion(table, first_node(_piles(table, position)), stock)
    effort = _FIRST_EFFORT
    while budget.spent < budget.limit:
        before = budget.spent
        if won := (yield from _row_by_row(position, budget, effort)):
            return (yield from _played(position, won))
        # Each row still to come multiplies the layouts, and so makes a proof less likely.
        share = effort >> 2 * (len(stock) // len(position.piles))
        stop = min(budget.limit, max(budget.spent + share, before + 1))
        while budget.spent < stop and proof.can_go_on:
            budget.spent += proof.run(min(_SLICE, stop - budget.spent))
            yield budget.spent
        if proof.cleared:
            return (yield from _played(position, proof.cleared))
        if not proof.can_go_on:
            return Verdict.UNWINNABLE, ()
        effort = int(effort * _GROWTH)
    return Verdict.UNKNOWN, ()


def _piles(table: Piles, position: Position) -> list[Pile]:
    return [table.pile(coded(position.piles[n]), down) for n, down in enumerate(position.face_down)]


def _row_by_row(position: Position, budget: Budget, effort: int) -> Job[Node | None]:
    """Tidy, deal on the best layouts, and tidy again."""
    worth, stock, width = (
        shipped_worth(position.rules.id),
        coded(position.stock),
        len(position.piles),
    )
    table = worth.piles(len(stock) // width)
    starts = [first_node(_piles(table, position))]
    while True:
        search = Tidying(table, _MOVE_COST, can_deal=bool(stock))
        for start in starts:
            search.add(start)
        stop = min(budget.limit, budget.spent + (effort if stock else _LAST_ROW * effort))
        while budget.spent < stop and search.can_go_on:
            budget.spent += search.run(min(_SLICE, stop - budget.spent))
            yield budget.spent
        if not stock or budget.spent >= budget.limit:
            return None if stock else search.cleared
        row, stock = stock[:width], stock[width:]
        table = worth.piles(len(stock) // width)
        ready = yield from search.ready_to_deal(effort // _CARRIED)
        starts = [first_node(table.dealt(node.piles, row), node) for node in ready]


def _played(start: Position, won: Node) -> Job[tuple[Verdict, Line]]:
    line, position = tuple([as_move(shift) for shift in way_to(won)]), start
    for count, move in enumerate(line, 1):
        position = play(position, move)
        if count % 20 == 0:
            yield count
    return winnable(start, line, position)
