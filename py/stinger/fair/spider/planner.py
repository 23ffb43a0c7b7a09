"""Spider's plans, from the seen cards: some tidying, and then a card turned or a row dealt."""

from dataclasses import dataclass
from typing import Final

from stinger.solver.effort import Job
from stinger.solver.spider.features import (
    A_DEAL,
    RUN_DONE,
    TABLE,
    for_empties,
    table_counts,
    weighed,
)
from stinger.solver.spider.piles import Pile, Piles
from stinger.solver.spider.tidying import Node, Tidying, first_node

_MOVE_COST: Final = 3
_SLICE: Final = 16  # Layouts between yields.
_CLOSER_LOOKS: Final = 12  # At each kind of ending.
_PERSISTENCE: Final = 200  # Layouts more, while there is no plan at all.


@dataclass(frozen=True)
class Ending:
    node: Node
    deals: bool
    worth: int

    @property
    def merit(self) -> int:
        return self.worth - _MOVE_COST * self.node.moves


def ending(table: Piles, node: Node, runs_done: int, *, deals: bool) -> Ending:
    """`runs_done` had left before the plan began."""
    piles, weights = node.piles, table.weights_at_deal if deals else table.weights
    worth = sum([pile.worth_at_deal for pile in piles]) + weights[A_DEAL] if deals else node.worth
    worth += for_empties(weights, node.empties) + runs_done * weights[RUN_DONE]
    counts = table_counts([pile.cards for pile in piles], [pile.down for pile in piles])
    return Ending(node, deals, worth + weighed(counts, weights, TABLE))


def endings(
    table: Piles, piles: list[Pile], runs_done: int, effort: int, *, can_deal: bool
) -> Job[list[Ending]]:
    """The best first. A win is the only one."""
    for every_move in (False, True):
        search = Tidying(table, _MOVE_COST, can_deal=can_deal, every_move=every_move)
        search.add(first_node(piles))
        while search.can_go_on:
            spent = len(search.expanded)
            if spent >= (effort if can_deal or search.turning else 2 * effort + _PERSISTENCE):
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
