"""Fits the network to games of self-play, by temporal differences."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stinger.builder.training.self_play import Game
from stinger.fair.network import SCALE, Costs, Weights, odds_terms

Floats = NDArray[np.float32]

UNITS = 32
_BATCH = 256
_TRACE = 0.5  # How much of a plan's target comes from beyond the next plan.
_DECAY = 0.3
_AVERAGING = 0.01  # The network that plays is a running average of the one that learns.
_AS_TRAINED = (0.0, 1.0, 0.0, 0.0, 0.0)  # The calibration that takes worth for the log-odds.


class Batch:
    """Games, with their features as rows of counts: each plan's end, then the way to it."""

    def __init__(self, games: Sequence[Game], feature_count: int) -> None:
        self.outcomes = [(len(game.decisions), game.won, game.progress) for game in games]
        decisions = [decision for game in games for decision in game.decisions]
        self.counts = np.zeros((2, len(decisions), feature_count), np.uint8)
        for row, decision in enumerate(decisions):
            for kind, facts in enumerate((decision.end, decision.on_the_way)):
                found = np.frombuffer(facts, np.uint16)
                self.counts[kind, row] = np.bincount(found, minlength=feature_count)


class Learner:
    def __init__(self, feature_count: int, seed: int) -> None:
        self._dice = np.random.default_rng(seed)
        self._parts: list[Floats] = [
            self._dice.normal(0, 0.03, (feature_count, UNITS)).astype(np.float32),
            np.full(UNITS, 0.3, np.float32),
            np.resize(np.array([0.2, -0.2], np.float32), UNITS),
            np.zeros(1, np.float32),
        ]
        self._average = [part.copy() for part in self._parts]
        self._speeds = [np.zeros_like(part) for part in self._parts]
        self._spreads = [np.zeros_like(part) for part in self._parts]
        self._steps = 0
        self._met = np.zeros(feature_count, bool)

    def weights(self, costs: Costs) -> Weights:
        rows, biases, outputs, offset = (
            np.rint(part * SCALE).astype(int).tolist() for part in self._average
        )
        rows = [row if met else [] for row, met in zip(rows, self._met, strict=True)]
        return Weights(rows, biases, outputs, offset[0], costs, [*_AS_TRAINED])

    def study(self, batches: Sequence[Batch], consolation: float, rate: float) -> None:
        """One pass. A lost game earns up to `consolation` for the cards that it turned."""
        targets = np.concatenate([self._targets(batch, consolation) for batch in batches])
        counts = np.concatenate([batch.counts for batch in batches], axis=1)
        self._met |= counts.any(axis=(0, 1))
        order = self._dice.permutation(len(targets))
        # The ends decide which plan is played, so they get most of the attention.
        kinds = (self._dice.random(len(order)) < 0.3).astype(int)
        for start in range(0, len(order) - _BATCH + 1, _BATCH):
            rows = order[start : start + _BATCH]
            self._step(counts[kinds[rows], rows].astype(np.float32), targets[rows], rate)

    def _targets(self, batch: Batch, consolation: float) -> Floats:
        chances = _forward(self._average, batch.counts[0].astype(np.float32))[1].tolist()
        targets: list[float] = []
        for length, won, progress in reversed(batch.outcomes):
            target = max(won, consolation * progress**2)
            for _ in range(length):
                targets.append(target)
                target = _TRACE * target + (1 - _TRACE) * chances.pop()
        return np.array(targets[::-1], np.float32)

    def _step(self, counts: Floats, targets: Floats, rate: float) -> None:
        """Adam, on the cross-entropy."""
        units, chances = _forward(self._parts, counts)
        errors = (chances - targets) / len(targets)
        blame = np.outer(errors, self._parts[2]) * (units > 0)
        slopes = (counts.T @ blame, blame.sum(0), errors @ units, errors.sum(keepdims=True))
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5
        self._parts[0] *= 1 - rate * _DECAY
        for part, slope, speed, spread, average in zip(
            self._parts, slopes, self._speeds, self._spreads, self._average, strict=True
        ):
            speed[:] += 0.1 * (slope - speed)
            spread[:] += 0.001 * (slope * slope + 1e-12 - spread)
            part[:] -= rate * speed / (np.sqrt(spread) + 1e-4)
            average[:] += max(_AVERAGING, 1 / self._steps) * (part - average)
            speed[np.abs(speed) < 1e-20] = 0  # Denormal numbers are very slow.


def _forward(parts: Sequence[Floats], counts: Floats) -> tuple[Floats, Floats]:
    rows, biases, outputs, offset = parts
    units = np.maximum(counts @ rows + biases, 0)
    return units, _logistic(units @ outputs + offset)


def _logistic(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -30, 30))), np.float32)


def calibration(games: Sequence[Game]) -> list[float]:
    """Logistic regression of the results on each plan's worth and the cards unseen."""
    plans = [(one, game.won) for game in games for one in game.decisions]
    terms = np.array([odds_terms(one.worth, one.unseen) for one, _ in plans])
    results = np.array([won for _, won in plans])
    fit = np.array(_AS_TRAINED)
    for _ in range(12):
        chances = _logistic(terms @ fit)
        curvature = terms.T @ (terms * (chances * (1 - chances))[:, None]) + np.eye(len(fit))
        fit += np.linalg.solve(curvature, terms.T @ (results - chances))
    return [round(float(term), 4) for term in fit]
