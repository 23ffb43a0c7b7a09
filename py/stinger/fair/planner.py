"""The search for plans: lines on cards that have been seen, which end by showing a new one."""

from collections import deque
from collections.abc import Generator
from functools import cache
from heapq import heappop, heappush
from typing import Final, final

from stinger.fair.features import features
from stinger.fair.ideas import Ideas
from stinger.fair.layout import DEAL_RESERVE, DRAW_ONCE, FOUNDATION, PILES, TALON, UNSEEN, Layout, Step, Steps
from stinger.fair.network import Network

_WON: Final = 100.0
# While it has no plan at all, the search judges this many layouts, and then tries so many more
# with every legal move.
PERSISTENCE: Final = 3_000
LAST_RESORT: Final = 20_000

_ideas: Final = cache(Ideas)


@final
class Found:
    """A layout that the search reached, and how."""

    def __init__(self, layout: Layout, steps: Steps, worth: float = 0.0, cost: float = 0.0) -> None:
        self.layout = layout
        self.steps = steps
        self.worth = worth
        self.merit = worth - cost * len(steps)


def worth_of(layout: Layout, network: Network) -> float:
    return _WON if layout.won() else network.worth(features(layout))


@final
class Planner:
    """Best first, by what the network thinks of each layout on the way."""

    def __init__(self, start: Layout, network: Network) -> None:
        self._start, self._network, self._ideas = start, network, _ideas(start.rules)
        self._step_cost: float = network.step_cost
        self._first_pass = UNSEEN in start.talon
        self._draws_one = start.rules.draws == 1
        self._reached = {_key(start)}
        self._open = [Found(start, ())]
        self._queue = [(0.0, 0)]
        self._has_chosen = False  # Whether the search has got past the safe moves at its start.
        self.ends: list[Found] = []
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
                if self._is_new(layout):
                    if layout.shows_a_card or layout.won():
                        self._judge(layout, found.steps + steps)
                    else:
                        queue.append(Found(layout, found.steps + steps))
            yield self.judged

    def _expand(self, found: Found) -> None:
        safe = self._ideas.safe_home(found.layout, self._to_hand(found.layout))
        untouched = not self._has_chosen
        self._has_chosen = self._has_chosen or not safe
        for steps in [safe] if safe else self._choices(found.layout, untouched):
            layout = found.layout.after(steps)
            if self._is_new(layout):
                self._judge(layout, found.steps + steps)

    def _is_new(self, layout: Layout) -> bool:
        known = len(self._reached)
        self._reached.add(_key(layout))
        return len(self._reached) > known

    def _judge(self, layout: Layout, steps: Steps) -> None:
        found = Found(layout, steps, worth_of(layout, self._network), self._step_cost)
        self.judged += 1
        if layout.shows_a_card or layout.won():
            self.ends.append(found)
        else:
            heappush(self._queue, (-found.merit, len(self._open)))
            self._open.append(found)

    def _choices(self, layout: Layout, untouched: bool) -> list[Steps]:
        ideas = self._ideas
        in_reach = self._to_hand(layout) if self._first_pass else layout.in_reach()
        choices = [steps for _, steps in ideas.obvious(layout, in_reach)]
        if self._draws_one:
            choices = [steps for steps in choices if not self._can_wait(layout, steps[0])]
        if self._first_pass:
            # Whatever turns no card can wait until the stock has been seen.
            return [*choices, DRAW_ONCE] if untouched else choices
        if not layout.rules.piles_in_order:
            choices += [steps for _, steps in ideas.making_room(layout)]
            choices += ideas.long_shots(layout)
        choices += ideas.subtle(layout)
        return [*choices, DEAL_RESERVE] if layout.reserve else choices

    def _can_wait(self, layout: Layout, step: Step) -> bool:
        """In draw one a card is as useful in the talon as on a pile, until something needs it."""
        card, source, to = step
        return source == TALON and to != FOUNDATION and not self._ideas.leads_on(layout, card)

    def _to_hand(self, layout: Layout) -> bytes:
        """The cards of the talon that can be taken with no effect on the others."""
        if not self._draws_one:
            return b""
        return layout.waste_top() if self._first_pass else layout.talon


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
