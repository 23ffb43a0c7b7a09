"""Spider's plans, from the seen cards: some tidying, and then a card turned or a row dealt."""

from dataclasses import dataclass
from typing import Final

from stinger.solver.effort import Job
from stinger.solver.spider.features import (
    A_DEAL,
    A_MOVE,
    RUN_DONE,
    TABLE,
    for_empties,
    table_counts,
    weighed,
)
from stinger.solver.spider.piles import Pile, Piles
from stinger.solver.spider.tidying import Node, Tidying, first_node

_SLICE: Final = 16  # Layouts between yields.
_CLOSER_LOOKS: Final = 12  # At each kind of ending.
# Layouts more while it has found no card to turn: if it could deal, and if it could not.
_BEFORE_DEALING: Final = 20
_PERSISTENCE: Final = 200


@dataclass(frozen=True)
class Ending:
    node: Node
    deals: bool
    worth: int
    merit: int  # Less what its moves cost: one that is not yet made is a choice kept.


def _move_cost(weights: list[int]) -> int:
    return max(-weights[A_MOVE], 1)


def ending(table: Piles, node: Node, runs_done: int, *, deals: bool) -> Ending:
    """`runs_done` had left before the plan began."""
    piles, weights = node.piles, table.weights_at_deal if deals else table.weights
    worth = sum([pile.worth_at_deal for pile in piles]) + weights[A_DEAL] if deals else node.worth
    worth += for_empties(weights, node.empties) + runs_done * weights[RUN_DONE]
    counts = table_counts([pile.cards for pile in piles], [pile.down for pile in piles])
    worth += weighed(counts, weights, TABLE)
    return Ending(node, deals, worth, worth - _move_cost(weights) * node.moves)


def best_layouts(table: Piles, piles: list[Pile], runs_done: int, effort: int) -> Job[list[Ending]]:
    """For when no card is left to turn, and no win is found."""
    search = Tidying(table, _move_cost(table.weights_at_deal), can_deal=False)
    search.add(first_node(piles))
    while search.can_go_on and len(search.expanded) <= effort:
        yield search.run(_SLICE)
    best = sorted(search.expanded[1:], key=search.merit, reverse=True)[:_CLOSER_LOOKS]
    return [ending(table, node, runs_done, deals=False) for node in best]


def endings(
    table: Piles, piles: list[Pile], runs_done: int, effort: int, *, can_deal: bool
) -> Job[list[Ending]]:
    """The best first. A win is the only one."""
    for every_move in (False, True):
        search = Tidying(
            table, _move_cost(table.weights_at_deal), can_deal=can_deal, every_move=every_move
        )
        search.add(first_node(piles))
        while search.can_go_on:
            spent = len(search.expanded)
            more = 0 if search.turning else _BEFORE_DEALING if can_deal else effort + _PERSISTENCE
            if spent >= effort + more:
                break
            search.run(min(_SLICE, effort))
            yield spent
        if search.cleared:
            return [ending(table, search.cleared, runs_done, deals=False)]
        turning = sorted(search.turning, key=search.merit, reverse=True)[:_CLOSER_LOOKS]
        dealing = (yield from search.ready_to_deal(_CLOSER_LOOKS // 3)) if can_deal else []
        found = [ending(table, node, runs_done, deals=False) for node in turning]
        found += [ending(table, node, runs_done, deals=True) for node in dealing]
        if found:
            return sorted(found, key=lambda one: -one.merit)
    return []
