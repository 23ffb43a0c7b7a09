"""Two plans, each played to the end by the fair player over the same reshuffles.

A network can be wrong about a whole kind of position, and then looking a card ahead is wrong too.
Who wins in the end does not rest on its opinion of this position.
"""

from dataclasses import dataclass, field
from statistics import fmean

from stinger.coach.review.proofs import MOST_RESHUFFLES, glance
from stinger.coach.spot import Spot
from stinger.engine.moves import Line
from stinger.fair.player import plans
from stinger.solver import Verdict
from stinger.solver.effort import Job

EFFORT = 60
# A race ends after this many pairs of games, or this many plans in them all.
MOST_PAIRS, MOST_PLANS = 60, 700
# A game with chances beyond these is not played further.
_AS_GOOD_AS_LOST, _AS_GOOD_AS_WON = 0.01, 0.97
# The square of a lead, over the square of its standard error, that convicts.
_CLEAR = 4
_LEAST_LEAD = 3
# After this many pairs, a better plan that is not ahead would hardly come to lead clearly.
_FAIR_TRY = 16


@dataclass
class Race:
    """For each reshuffle, how much more the better plan won than the move: from -1 to 1."""

    leads: list[float] = field(default_factory=list)

    @property
    def fall(self) -> float:
        return fmean(self.leads)

    @property
    def convicts(self) -> bool:
        lead = sum(self.leads)
        return lead >= _LEAST_LEAD and lead**2 >= _CLEAR * sum(one**2 for one in self.leads)

    @property
    def over(self) -> bool:
        pairs = len(self.leads)
        return self.convicts or pairs >= MOST_PAIRS or (pairs >= _FAIR_TRY and self.fall < 0)


def play_out(spot: Spot, own: Line, better: Line) -> Job[Race]:
    race, spent = Race(), 0
    while not race.over and spent < MOST_PLANS:
        sample = spot.reshuffled(MOST_RESHUFFLES + len(race.leads))  # Not those that accused it.
        won_by_better, plans_of_better = yield from _to_the_end(sample, better)
        won, plans_of_own = yield from _to_the_end(sample, own)
        race.leads.append(won_by_better - won)
        spent += plans_of_better + plans_of_own
    return race


def _to_the_end(spot: Spot, plan: Line) -> Job[tuple[float, int]]:
    """How much is won, and with how many plans."""
    made = 0
    while True:
        spot, made = spot.along(spot.plan_in(plan))[-1], made + 1
        if len(spot.unseen) <= 1:
            won = {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0}
            return won.get((yield from glance(spot)), 0.5), made
        if not (found := (yield from plans(spot.seen, EFFORT))):
            return 0.0, made
        if not _AS_GOOD_AS_LOST < found[0].chance < _AS_GOOD_AS_WON:
            return found[0].chance, made
        plan = found[0].line
