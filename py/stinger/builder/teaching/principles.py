"""Finds the principles that a game teaches, and measures what each is worth.

They are chosen and weighted on some winnable deals, and measured on others.
"""

import json
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from stinger.builder.teaching.simple_player import SimplePlayer
from stinger.coach.accuracy import decisions
from stinger.coach.principles.breaches import breaches
from stinger.coach.principles.catalogue import FOLDER, PRINCIPLES, Taught, taught
from stinger.coach.spot import Spot
from stinger.deal_lists import GRADES, graded_deals
from stinger.engine.position import Position
from stinger.engine.rules import GAMES, SPIDER
from stinger.engine.shuffle import deal
from stinger.fair.casual import CasualPlayer
from stinger.solver.effort import finish

FEWEST, MOST = 5, 8
_LEAST_GAIN = 0.0005
_ROUNDS, _PAIRS_A_ROUND = 12, 80
_CHOOSING, _MEASURING = 1_500, 2_000  # Pairs of games.
_UNSPENT = 1_000  # Deals.
_CASUAL_GAMES = 50
_CLEAR_LOSS = 0.05

Weights = dict[str, float]


def _progress(weights: Weights, start: Position, seed: int) -> float:
    return SimplePlayer(weights).progress(start, Random(seed))


def _score(progress: float) -> float:
    return progress + (progress == 1)


def _tuned(weights: Weights, starts: Sequence[Position], dice: Random) -> Weights:
    """By evolution, as Spider's weights are."""
    for _ in range(_ROUNDS):
        pulls, spread = dict.fromkeys(weights, 0.0), 0.0
        for seed, start in enumerate(dice.choices(starts, k=_PAIRS_A_ROUND)):
            signs = {one: dice.choice((-1, 1)) for one in weights}
            up, down = (
                {x: w * 2 ** (way * signs[x]) for x, w in weights.items()} for way in (1, -1)
            )
            lead = _score(_progress(up, start, seed)) - _score(_progress(down, start, seed))
            pulls, spread = {x: pulls[x] + lead * signs[x] for x in pulls}, spread + lead**2
        weights = {x: w * 2 ** (0.22 * pulls[x] / max(spread**0.5, 1)) for x, w in weights.items()}
    return {one: round(weight, 2) for one, weight in weights.items()}


def _gains(weights: Weights, starts: Sequence[Position], dice: Random) -> dict[str, list[int]]:
    """Two players, who each forget a different third of the principles, play a deal.

    For each principle that only one of them kept, it gives by how much that one won.
    """
    gains: dict[str, list[int]] = {one: [] for one in weights}
    for seed, start in enumerate(starts):
        kept_by = {one: dice.choice((-1, 0, 1)) for one in weights}
        first, second = ({x: w for x, w in weights.items() if kept_by[x] != n} for n in (-1, 1))
        lead = (_progress(first, start, seed) == 1) - (_progress(second, start, seed) == 1)
        for one in filter(kept_by.__getitem__, weights):
            gains[one].append(lead * kept_by[one])
    return gains


def _mistakes(
    game_id: str, weights: Weights, starts: Sequence[Position]
) -> tuple[int, Counter[str]]:
    """How many the casual player makes, and how many of them break each principle."""
    count, broken = 0, Counter[str]()
    for seed, start in enumerate(starts):
        line = CasualPlayer(GAMES[game_id], undos=0).attempt(start, seed).line
        for one in finish(decisions(Spot(start), [line])):
            if one.best_chance - one.chance >= _CLEAR_LOSS:
                found = breaches(one.spot, one.line, one.best, weights.items())
                count += 1
                broken.update(breach.fault.principle for breach in found)
    return count, broken


def _error(gains: Sequence[int]) -> float:
    return stdev(gains) / sqrt(len(gains))


def measure(game_id: str) -> str:
    """Rewrites the game's file, and gives a line about it."""
    rules, dice = GAMES[game_id], Random(game_id)
    numbers = [number for grade in GRADES for number in graded_deals(game_id, grade)]
    starts = [deal(game_id, n) for n in dice.sample(numbers, min(len(numbers), 2 * _UNSPENT))]
    tuning, unspent = starts[:-_UNSPENT], starts[-_UNSPENT:]
    weights = {one.id: one.guess for one in PRINCIPLES.values() if one.applies(rules)}
    count, broken = _mistakes(game_id, weights, tuning[:_CASUAL_GAMES])
    weights = _tuned({x: w for x, w in weights.items() if broken[x]}, tuning, dice)
    trial = _gains(weights, dice.choices(tuning, k=_CHOOSING), dice)
    untried = sorted(weights, key=lambda one: -sum(trial[one]))
    kept: Weights = {}
    # If too few of them gain anything, the next best take the places of those that do not.
    while len(kept) < FEWEST and untried:
        room = MOST - len(kept)
        chosen = _tuned(kept | {one: weights[one] for one in untried[:room]}, tuning, dice)
        gains, untried = _gains(chosen, unspent * (_MEASURING // _UNSPENT), dice), untried[room:]
        kept = {one: chosen[one] for one in chosen if fmean(gains[one]) >= _LEAST_GAIN}
        fresh = dice.sample(numbers, _UNSPENT)
        unspent = [deal(game_id, number) for number in fresh]
    rows = [
        Taught(x, chosen[x], round(fmean(g), 3), round(_error(g), 3), round(broken[x] / count, 3))
        for x, g in gains.items()
    ]
    good = {row.id: row for row in rows if row.id in kept}
    if rules is SPIDER:
        good |= {row.id: row._replace(by_two_suits=True) for row in taught("spider-2")}
    ranked = sorted(good.values(), key=lambda row: -row.gain)
    FOLDER.mkdir(exist_ok=True)
    text = json.dumps(
        {"mistakes": count, "principles": [row._asdict() for row in ranked]},
        indent=1,
    )
    (FOLDER / f"{game_id}.json").write_text(text + "\n", encoding="utf-8")
    return ", ".join(f"{row.id} {row.gain:+.1%}" for row in rows)
