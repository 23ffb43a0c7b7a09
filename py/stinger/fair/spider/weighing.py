"""The last word on Spider's plans: the sum of weights finds them, and a network chooses."""

from dataclasses import dataclass
from typing import Final

from stinger.fair.network import Network
from stinger.fair.spider.facts import noticed
from stinger.fair.spider.planner import Ending
from stinger.solver.spider.tidying import PILES
from stinger.solver.spider.worth import SCALE, Worth

# The sum keeps a say. It alone counts the moves, and tells apart plans that the network cannot.
_SAY: Final = 0.25
_CERTAIN: Final = 20.0  # As log-odds.


@dataclass(frozen=True)
class Weighed:
    end: Ending
    facts: list[int]
    worth: float
    merit: float


class Scales:
    def __init__(self, sums: Worth, network: Network) -> None:
        self.sums, self.network = sums, network

    def weigh(self, end: Ending, rows_left: int, runs_done: int) -> Weighed:
        """`runs_done` had left before the plan began."""
        piles = end.node.piles
        runs_done += sum([pile.runs_done for pile in piles])
        offset, slope = self.sums.calibration[rows_left]
        by_sum = offset + slope * end.worth / SCALE
        facts = noticed(piles, rows_left, runs_done, by_sum, deals=end.deals)
        cards = sum([len(pile.cards) for pile in piles])
        if rows_left and cards < PILES:  # Too few are left to deal on.
            worth = -_CERTAIN
        else:
            worth = self.network.worth(facts) if cards else _CERTAIN
        return Weighed(end, facts, worth, worth + _SAY * end.merit / SCALE)

    def best_first(self, ends: list[Ending], rows_left: int, runs_done: int) -> list[Weighed]:
        weighed = [self.weigh(end, rows_left, runs_done) for end in ends]
        return sorted(weighed, key=lambda one: -one.merit)
