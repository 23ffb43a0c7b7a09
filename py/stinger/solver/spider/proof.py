"""Every layout that legal moves can reach. Nothing is pruned, so finding no win proves a loss."""

from typing import final

from stinger.solver.spider.features import RANK
from stinger.solver.spider.piles import Piles, lifts_of
from stinger.solver.spider.tidying import Node, first_node, moved


@final
class Exhaustion:
    def __init__(self, table: Piles, start: Node, stock: bytes) -> None:
        self._table = table
        self._met: set[bytes] = set()
        self._waiting: list[tuple[Node, bytes]] = []
        self._next = 0
        self.cleared: Node | None = None
        self._add(start, stock)

    @property
    def can_go_on(self) -> bool:
        return self._next < len(self._waiting) and self.cleared is None

    def run(self, layouts: int) -> int:
        """Expand at most so many, and say how many that was."""
        done = 0
        while done < layouts and self.can_go_on:
            node, stock = self._waiting[self._next]
            self._next += 1
            self._expand(node, stock)
            done += 1
        return done

    def _add(self, node: Node, stock: bytes) -> None:
        piles = [bytes((pile.down,)) + pile.cards for pile in node.piles]
        # Which pile is which matters only to a deal.
        key = b"\xff".join([*piles, bytes((len(stock),))] if stock else sorted(piles))
        if key not in self._met:
            self._met.add(key)
            self._waiting.append((node, stock))
            if node.empties == len(piles) and not stock:
                self.cleared = node

    def _expand(self, node: Node, stock: bytes) -> None:
        piles = node.piles
        for source in range(len(piles)):
            for lift in lifts_of(piles[source]):
                if lift.runs > 1:
                    break
                for target in range(len(piles)):
                    onto = piles[target]
                    fits = not onto.cards or onto.top & RANK == (lift.head & RANK) + 1
                    if fits and target != source:
                        self._add(moved(self._table, node, source, lift, target), stock)
        if stock and not node.empties:
            dealt = self._table.dealt(piles, stock[: len(piles)])
            self._add(first_node(dealt, node), stock[len(piles) :])
