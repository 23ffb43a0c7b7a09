"""Best-first search among the layouts that can be reached without a deal.

It takes a stride at a time: any cards in order that the empty piles let move, or a swap of two
piles' ends. It splits a run only to make a longer one, unless it is told to try every move.
"""

from heapq import heappop, heappush
from itertools import islice
from typing import Final, final

from stinger.solver.effort import Job
from stinger.solver.spider.features import RANK, for_empties
from stinger.solver.spider.piles import Lift, Pile, Piles, lifts_of

PILES: Final = 10
_SERIAL_BITS: Final = 22
DEAL: Final = -1  # In place of a stride's source.


@final
class Node:
    """A layout, and the stride that led to it: `count` cards, and in a swap `back` the other way.

    Most nodes are never expanded, so until then a node has only the two piles that changed.
    """

    def __init__(self, parent: "Node | None", source: int, target: int, left: Pile, made: Pile):
        self.parent, self.source, self.target = parent, source, target
        self.left, self.made = left, made
        self.count = self.back = 0
        self.moves = 0  # Since the search began.
        self.key = self.worth = self.empties = 0
        self._piles: list[Pile] = []

    @property
    def piles(self) -> list[Pile]:
        if not self._piles and self.parent is not None:
            self._piles = self.parent.piles.copy()
            self._piles[self.source], self._piles[self.target] = self.left, self.made
        return self._piles


def first_node(piles: list[Pile], parent: Node | None = None) -> Node:
    """The start of a search. With a parent, it is what a deal made of that."""
    node = Node(parent, DEAL, DEAL, piles[0], piles[0])
    node._piles = piles
    for pile in piles:
        node.key += pile.key
        node.worth += pile.worth
        node.empties += not pile.cards
    return node


@final
class Tidying:
    def __init__(
        self, table: Piles, move_cost: int, *, can_deal: bool, every_move: bool = False
    ) -> None:
        self._can_deal = can_deal
        self.table, self._move_cost, self._every_move = table, move_cost, every_move
        self._for_empties = [for_empties(table.weights, empties) for empties in range(PILES + 1)]
        self._met: set[int] = set()  # By key, which takes no heed of the order of the piles.
        self._nodes: list[Node] = []
        self._waiting: list[int] = []
        self.expanded: list[Node] = []
        self.turning: list[Node] = []  # Those that show an unseen card. They are not expanded.
        self.cleared: Node | None = None

    @property
    def can_go_on(self) -> bool:
        return bool(self._waiting) and self.cleared is None

    def merit(self, node: Node) -> int:
        return node.worth + self._for_empties[node.empties] - self._move_cost * node.moves

    def add(self, node: Node) -> None:
        if node.key in self._met:
            return
        self._met.add(node.key)
        if node.empties == PILES and not self._can_deal:
            self.cleared = node
        elif node.left.turned or node.made.turned:
            self.turning.append(node)
        else:
            heappush(self._waiting, (-self.merit(node) << _SERIAL_BITS) + len(self._nodes))
            self._nodes.append(node)

    def run(self, layouts: int) -> int:
        """Expand at most so many, and say how many that was."""
        done = 0
        while done < layouts and self.can_go_on:
            node = self._nodes[heappop(self._waiting) & (1 << _SERIAL_BITS) - 1]
            self.expanded.append(node)
            self._expand(node)
            done += 1
        return done

    def _expand(self, node: Node) -> None:
        piles, empty = node.piles, -1
        takers: dict[int, list[int]] = {}
        for index in range(len(piles)):
            if piles[index].cards:
                takers.setdefault((piles[index].top & RANK) - 1, []).append(index)
            elif empty < 0:
                empty = index
        most_runs = 1 << node.empties
        joins: dict[int, list[tuple[int, Lift]]] = {}
        for source in range(len(piles)):
            pile = piles[source]
            for lift in lifts_of(pile):
                if lift.runs > most_runs:
                    break
                whole = not lift.run_left or self._every_move
                targets = takers.get(lift.head & RANK)
                if targets is not None:
                    for target in targets:
                        onto = piles[target]
                        longer = onto.top == lift.head + 1 and onto.run > lift.run_left
                        if target != source and (whole or longer):
                            self.add(moved(self.table, node, source, lift, target))
                if whole and 2 * lift.runs <= most_runs and len(lift.cards) < len(pile.cards):
                    self.add(moved(self.table, node, source, lift, empty))
                if lift.on_parent and 2 * lift.runs <= most_runs:
                    alike = joins.setdefault(lift.head & RANK, [])
                    for target, other in alike:
                        self._swap(node, source, lift, target, other)
                    alike.append((source, lift))

    def _swap(self, node: Node, source: int, lift: Lift, target: int, other: Lift) -> None:
        if lift.run_left and other.run_left and lift.head != other.head:
            return
        table = self.table
        one, two = table.without(node.piles[source], lift), table.without(node.piles[target], other)
        if one.top == other.head + 1 or two.top == lift.head + 1:
            left, made = table.with_more(one, other.cards), table.with_more(two, lift.cards)
            child = _child(node, source, target, left, made)
            child.count, child.back = len(lift.cards), len(other.cards)
            child.moves = node.moves + 4 * lift.runs + 2 * other.runs - 3
            self.add(child)

    def filled(self, node: Node) -> Node | None:
        """Ready for a deal: each empty pile gets what is best spared. No unseen card is turned."""
        while node.empties:
            piles = node.piles
            target = next(index for index in range(len(piles)) if not piles[index].cards)
            best: Node | None = None
            most = 0
            for source in range(len(piles)):
                for lift in lifts_of(piles[source]):
                    if lift.runs > 1 << node.empties - 1:
                        break
                    child = moved(self.table, node, source, lift, target)
                    gain = child.left.worth_at_deal + child.made.worth_at_deal
                    gain -= piles[source].worth_at_deal + self._move_cost * child.moves
                    fits = child.empties < node.empties and not child.left.turned
                    if fits and (best is None or gain > most):
                        best, most = child, gain
            if best is None:
                return None
            node = best
        return node

    def merit_at_deal(self, node: Node) -> int:
        return sum(pile.worth_at_deal for pile in node.piles) - self._move_cost * node.moves

    def ready_to_deal(self, most: int) -> Job[list[Node]]:
        """The best layouts to deal on, the best first."""
        ready: dict[int, Node] = {}
        best_first = sorted(self.expanded, key=self.merit, reverse=True)
        for node in islice(filter(_can_fill, best_first), 3 * most):
            if full := self.filled(node):
                ready.setdefault(full.key, full)
            if node.empties:
                yield len(ready)
        return sorted(ready.values(), key=self.merit_at_deal, reverse=True)[:most]


def _can_fill(node: Node) -> bool:
    """A run that leaves too soon may leave too few cards to deal on."""
    return sum([len(pile.cards) - pile.down for pile in node.piles]) >= PILES


def moved(table: Piles, node: Node, source: int, lift: Lift, target: int) -> Node:
    piles = node.piles
    left, made = table.without(piles[source], lift), table.with_more(piles[target], lift.cards)
    child = _child(node, source, target, left, made)
    child.count, child.moves = len(lift.cards), node.moves + 2 * lift.runs - 1
    return child


def _child(node: Node, source: int, target: int, left: Pile, made: Pile) -> Node:
    was, onto = node.piles[source], node.piles[target]
    child = Node(node, source, target, left, made)
    child.key = node.key - was.key - onto.key + left.key + made.key
    child.worth = node.worth - was.worth - onto.worth + left.worth + made.worth
    child.empties = node.empties - (not onto.cards) + (not left.cards) + (not made.cards)
    return child
