"""Two lines, each played to the end by a quick fair player over the same reshuffles."""

from random import Random
from statistics import fmean, stdev

from stinger.builder.training import self_play
from stinger.coach.spot import Spot
from stinger.engine.moves import Line
from stinger.engine.rules import Family
from stinger.fair.network import shipped_network
from stinger.fair.spider import playing
from stinger.solver.spider.worth import shipped_worth

_EFFORT = 16
_WHIM = 0.01
# A lead is looked at after so many pairs of games. It must be this much, and this many errors.
_LOOKS, _HOPELESS = (10, 18, 30, 44), 0.15
_LEAST_LEAD, _ERRORS = 0.22, 2.6


def _won(spot: Spot, line: Line) -> float:
    """Less the luck of the cards that came up, where that can be told."""
    spot = spot.along(line)[-1]
    position, rules = spot.position, spot.position.rules
    if spot.knot:
        return 0.0
    if rules.family is Family.SPIDER:
        return playing.play(
            position, shipped_worth(rules.id), playing.Manner(_EFFORT), Random(0)
        ).won
    history = [position._replace(stock=()), position] if spot.stock_seen else [position]
    manner = self_play.Manner(_EFFORT, _WHIM)
    game = self_play.play(history, shipped_network(rules.id), manner, Random(0))
    return game.won - sum(one.luck for one in game.decisions)


def lead(spot: Spot, right: Line, wrong: Line, seed: int) -> float:
    sample = spot.reshuffled(seed)
    return _won(sample, sample.plan_in(right)) - _won(sample, sample.plan_in(wrong))


def is_clearly_better(spot: Spot, right: Line, wrong: Line) -> bool:
    leads: list[float] = []
    for pairs in _LOOKS:
        leads += [lead(spot, right, wrong, seed) for seed in range(len(leads), pairs)]
        if fmean(leads) >= max(_LEAST_LEAD, _ERRORS * stdev(leads) / pairs**0.5):
            return True
        if fmean(leads) < _HOPELESS:
            break
    return False
