"""The search for plans: lines on cards that have been seen, which end by showing a new one."""

from collections import deque
from collections.abc import Generator
from functools import cache
from heapq import heappop, heappush
from typing import Final, NamedTuple, final

from stinger.fair.features import features
from stinger.fair.ideas import Ideas
from stinger.fair.layout import (
    DEAL_RESERVE,
    DRAW_ONCE,
    PILES,
    TALON,
    UNSEEN,
    Layout,
    Steps,
)
from stinger.fair.network import Network, logistic

_WON: Final = 100.0
_SURE: Final = 3.0  # Log-odds.


class Costs(NamedTuple):
    """What is taken off a line's worth, so that no move is made for nothing."""

    step: float  # For each card moved. What is not yet played is a choice kept.
    draw: float = 0.0
    left_in_talon: float = 0.0  # For each card there, which later draws will have to pass.


# By the cards that a draw turns. Dearer draws make for shorter games, and cost wins.
COSTS: Final = {0: Costs(0.03), 1: Costs(0.03, 0.005, 0.04), 3: Costs(0.04, 0.005, 0.02)}

_ideas: Final = cache(Ideas)


@final
class Found:
    """A layout that the search reached, and how."""

    def __init__(self, layout: Layout, steps: Steps, cost: float, worth: float = 0.0) -> None:
        self.layout = layout
        self.steps = steps
        self.cost = cost
        self.worth = worth
        self.merit = worth - cost


def worth_of(layout: Layout, network: Network) -> float:
    return _WON if layout.won() else network.worth(features(layout))


def _costs_at(start: Layout, network: Network) -> Costs:
    """The surer the win, the less of a chance there is in log-odds, and the more a draw weighs."""
    costs = COSTS[start.rules.draws]
    if not start.talon:
        return costs
    chance = logistic(min(max(worth_of(start, network), 0.0), _SURE))
    scale = 1 / (4 * chance * (1 - chance))
    return Costs(costs.step * scale, costs.draw * scale, costs.left_in_talon * scale)


@final
class Planner:
    """Best first, by what the network thinks of each layout on the way."""

    def __init__(self, start: Layout, network: Network) -> None:
        self._start, self._network, self._ideas = start, network, _ideas(start.rules)
        self._costs = _costs_at(start, network)
        self._first_pass = UNSEEN in start.talon
        self._reached = {_key(start): Found(start, (), 0.0)}
        self._open = [*self._reached.values()]
        self._queue = [(0.0, 0)]
        self.ends: dict[bytes, Found] = {}
        self.judged = 0

    def search(self, effort: int, persistence: int) -> Generator[int, None, None]:
        """Judge about `effort` layouts, or up to `persistence` while none of them ends a plan."""
        pause = 0
        while self._queue and self.judged < (effort if self.ends else persistence):
            self._expand(self._open[heappop(self._queue)[1]])
            if self.judged >= pause:
                pause = self.judged + 20
                yield self.judged

    def try_everything(self, limit: int) -> Generator[int, None, None]:
        """Breadth first, with every legal move, up to the first layout that ends a plan."""
        queue, reached = deque(self._open), self._reached
        limit += len(reached)
        while queue and not self.ends and len(reached) < limit:
            found = queue.popleft()
            for steps in self._ideas.every_move(found.layout, found.layout.in_reach()):
                layout = found.layout.after(steps)
                if (key := _key(layout)) in reached:
                    continue
                if layout.shows_a_card or layout.won():
                    self._keep(key, found, steps, layout, worth_of(layout, self._network))
                else:
                    reached[key] = Found(layout, found.steps + steps, self._cost(found, steps))
                    queue.append(reached[key])
            yield self.judged

    def best_first(self) -> list[Found]:
        return sorted(self.ends.values(), key=lambda end: -end.merit)

    def best_on_the_way(self) -> list[Found]:
        """The layouts that end no plan."""
        return sorted(self._open[1:], key=lambda found: -found.merit)

    def _expand(self, found: Found) -> None:
        if self._start.talon and self._reached[_key(found.layout)] is not found:
            return
        for steps in self._choices(found.layout):
            layout = found.layout.after(steps)
            key = _key(layout)
            if (known := self._reached.get(key)) is None:
                self._keep(key, found, steps, layout, worth_of(layout, self._network))
                self.judged += 1
            # The same cards may be taken from the talon in an order that needs fewer draws.
            elif self._start.talon and self._cost(found, steps) < known.cost - self._costs.draw / 2:
                self._keep(key, found, steps, layout, known.worth)

    def _keep(self, key: bytes, before: Found, steps: Steps, layout: Layout, worth: float) -> None:
        found = Found(layout, before.steps + steps, self._cost(before, steps), worth)
        self._reached[key] = found
        if layout.shows_a_card or layout.won():
            self.ends[key] = found
        else:
            heappush(self._queue, (-found.merit, len(self._open)))
            self._open.append(found)

    def _cost(self, before: Found, steps: Steps) -> float:
        costs, (card, source, to) = self._costs, steps[0]
        cost = before.cost + costs.step * len(steps)
        if source == TALON and to != TALON:
            return cost + costs.draw * before.layout.draws_to(card) - costs.left_in_talon
        return cost

    def _choices(self, layout: Layout) -> list[Steps]:
        ideas = self._ideas
        # In draw three, taking a card changes which others come up, so the stock is seen first.
        to_hand = layout.waste_top() if layout.rules.draws == 1 else b""
        if safe := ideas.safe_home(layout, to_hand):
            return [safe]
        in_reach = to_hand if self._first_pass else layout.in_reach()
        choices = [steps for _, steps in ideas.obvious(layout, in_reach)]
        if self._first_pass:
            return [*choices, DRAW_ONCE]
        if not layout.rules.piles_in_order:
            choices += [steps for _, steps in ideas.making_room(layout)]
            choices += ideas.long_shots(layout)
        choices += ideas.subtle(layout)
        return [*choices, DEAL_RESERVE] if layout.reserve else choices


def _key(layout: Layout) -> bytes:
    """The same for layouts that differ only in which pile or cell is which."""
    piles = layout.up[:PILES]
    # Which pile is which matters to the reserve, and to a card that is being turned.
    if not layout.reserve and not layout.shows_a_card:
        piles.sort()
    if layout.talon:
        shifted = layout.drawn % layout.rules.draws or layout.shows_a_card
        piles += (layout.talon, bytes((layout.drawn if shifted else 0,)))
    return b"\xff".join(piles)
