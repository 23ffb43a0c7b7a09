"""Learns the weights of Spider's layouts, by evolution.

A deal is played twice, with the weights shaken first one way and then the other, and they move
towards whichever did better. Fitting them to the results of games, as the networks are, gives far
weaker play: a sum is too blunt to learn that way.
"""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from stinger.builder.training.course import FIRST_CALIBRATION_DEAL, FIRST_DEAL, Course
from stinger.engine.rules import SPIDER
from stinger.engine.shuffle import deal
from stinger.fair.player import THOROUGH
from stinger.fair.spider.plans import LAYOUTS_AN_EXPANSION
from stinger.fair.spider.playing import Game, Manner, play
from stinger.solver.spider.features import MEASURES
from stinger.solver.spider.worth import FOLDER, SCALE, Worth, shipped_worth

Floats = NDArray[np.float64]

COURSES = {
    "spider-2": Course(80, games_a_round=200, calibration_games=2_000),
    "spider": Course(72, "spider-2", 280, 2_000),
    "spider-1": Course(64, "spider-2", 200, 2_000),
}
_STAGES = SPIDER.stock // SPIDER.piles + 1
_EFFORT, _EARLY = 20, 0.004
_FIRST_STEP, _LAST_STEP = 0.28, 0.1  # In shakes, for each standard error of a round's lead.
_GUESSES, _SHAKES = np.array([*MEASURES.values()], float).T
# A weight has three parts: its own, one that grows with the deals left, and one for dealing.
_PARTS = np.array([[1.0], [0.7], [0.7]]) * _SHAKES


def _as_worth(parts: Floats) -> Worth:
    rows = parts[0] + np.outer(np.linspace(-1, 1, _STAGES), parts[1])
    tidying, at_deal = (np.rint(one).astype(int).tolist() for one in (rows, rows + parts[2]))
    return Worth(tidying, at_deal, [[0.0, 1.0]] * _STAGES)


def _score(game: Game) -> float:
    """A lost game earns something for the cards that it got home, or onto their parent in suit.

    Any game earns something for turning cards up early, which tells apart two that are won.
    """
    loose = sum(
        at <= pile.down or pile.cards[at - 1] != pile.cards[at] + 1
        for pile in game.piles
        for at in range(len(pile.cards))
    )
    early = sum(deals_left for deals_left, _ in game.choices) * _EARLY
    return early + (1.5 if game.won else 1 - loose / len(SPIDER.deck))


class Pupil:
    """Weights part of the way through their course. They can be pickled, and go on later."""

    def __init__(self, game_id: str, first: "Pupil | None") -> None:
        self._game_id, self._course, self.rounds = game_id, COURSES[game_id], 0
        self._parts: Floats = first._average if first else np.outer([1, 0, 0], _GUESSES)
        # Of the later rounds, in which the weights only wander.
        self._average: Floats = self._parts

    def weights(self) -> Worth:
        return _as_worth(self._average)

    def take_a_round(self) -> float:
        """Gives the share of its games that it won."""
        course, dice = self._course, np.random.default_rng(self.rounds)
        shakes = dice.choice([-1.0, 1.0], (course.games_a_round, *_PARTS.shape))
        leads, won = [], 0
        for number, shake in enumerate(shakes, FIRST_DEAL + self.rounds * course.games_a_round):
            start, sides = deal(self._game_id, number), (shake * _PARTS, -shake * _PARTS)
            one, other = (
                play(start, _as_worth(self._parts + side), Manner(_EFFORT), Random(0))
                for side in sides
            )
            leads.append(_score(one) - _score(other))
            won += one.won + other.won
        step = _FIRST_STEP + self.rounds / course.rounds * (_LAST_STEP - _FIRST_STEP)
        clearness = np.tensordot(leads, shakes, 1) / max(float(np.linalg.norm(leads)), 1)
        self._parts = self._parts + step * _PARTS * clearness
        self.rounds += 1
        averaged = max(self.rounds - course.rounds // 2, 1)
        self._average = self._average + (self._parts - self._average) / averaged
        return won / (2 * course.games_a_round)


def ship(game_id: str, worth: Worth) -> None:
    """The odds are fitted to new games, played in earnest, unless a run has done so already."""
    file = FOLDER / f"{game_id}.json"
    if file.exists() and replace(shipped_worth(game_id), calibration=worth.calibration) == worth:
        return
    last = FIRST_CALIBRATION_DEAL + COURSES[game_id].calibration_games
    manner, numbers = Manner(THOROUGH // LAYOUTS_AN_EXPANSION), range(FIRST_CALIBRATION_DEAL, last)
    games = (play(deal(game_id, number), worth, manner, Random(0)) for number in numbers)
    fitted = replace(worth, calibration=_calibration(games))
    FOLDER.mkdir(exist_ok=True)
    text = json.dumps(asdict(fitted), separators=(",", ":"))
    file.write_text(text + "\n", encoding="utf-8")
    shipped_worth.cache_clear()


def _calibration(games: Iterable[Game]) -> list[list[float]]:
    """For each number of deals left, logistic regression of the results on the plans' worth."""
    plans = np.array(
        [(left, 1, worth / SCALE, game.won) for game in games for left, worth in game.choices]
    )
    fits = []
    for stage in range(_STAGES):
        rows = plans[plans[:, 0] == stage]
        terms, results, fit = rows[:, 1:3], rows[:, 3], np.zeros(2)
        for _ in range(25):
            chances = 1 / (1 + np.exp(-np.clip(terms @ fit, -30, 30)))
            curvature = terms.T @ (terms * (chances * (1 - chances))[:, None]) + np.eye(2)
            fit += np.linalg.solve(curvature, terms.T @ (results - chances))
        fits.append([round(float(term), 4) for term in fit])
    return fits
