"""Fits the network to games of self-play, by temporal differences."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stinger.builder.training.self_play import Game
from stinger.fair.network import SCALE, Weights, odds_terms

Floats = NDArray[np.float32]

UNITS = 64
_OUTPUT = 0.3  # What each unit counts for. It is multiplied into the weights that are shipped.
_OUTPUTS = np.resize(np.array([_OUTPUT, -_OUTPUT], np.float32), UNITS)
_BATCH = 512
_TRACE = 0.4  # How much of a plan's target comes from beyond the next plan.
_DECAY = 1.0  # Less, and the network learns the luck of its own games.
_AVERAGING = 0.01  # The network that plays is a running average of the one that learns.
_AS_TRAINED = (0.0, 1.0, 0.0, 0.0, 0.0)  # The calibration that takes worth for the log-odds.
# The ends decide which plan is played, so they get most of the attention.
_ATTENTION = (0.6, 0.2, 0.2)


class Batch:
    """Games, with their features as rows of counts: each plan's end, its start, and the way."""

    def __init__(self, games: Sequence[Game], feature_count: int) -> None:
        self.outcomes = [([one.luck for one in g.decisions], g.won, g.progress) for g in games]
        decisions = [decision for game in games for decision in game.decisions]
        kinds = zip(*((one.end, one.start, one.on_the_way) for one in decisions), strict=True)
        self.counts = np.stack([_counts(kind, feature_count) for kind in kinds])
        self.lasts = _counts([game.last for game in games], feature_count)


def _counts(layouts: Sequence[bytes], feature_count: int) -> NDArray[np.uint8]:
    rows = np.repeat(np.arange(len(layouts)), [len(facts) // 2 for facts in layouts])
    places = rows * feature_count + np.frombuffer(b"".join(layouts), np.int16)
    found = np.bincount(places, minlength=len(layouts) * feature_count)
    return found.astype(np.uint8).reshape(-1, feature_count)


class Learner:
    def __init__(self, feature_count: int, seed: int, first: Weights | None = None) -> None:
        self._dice = np.random.default_rng(seed)
        self._parts: list[Floats] = [
            self._dice.normal(0, 0.02, (feature_count, UNITS)).astype(np.float32),
            np.full(UNITS, 0.2, np.float32),
            np.zeros(1, np.float32),
        ]
        if first:
            rows = [row or [0] * UNITS for row in first.rows]
            self._parts[0][:] = np.array(rows) / (SCALE * _OUTPUT)
            self._parts[1][:] = np.array(first.biases) / (SCALE * _OUTPUT)
            self._parts[2][:] = first.offset / SCALE
        self._average = [part.copy() for part in self._parts]
        self._speeds = [np.zeros_like(part) for part in self._parts]
        self._spreads = [np.zeros_like(part) for part in self._parts]
        self._steps = 0

    def weights(self) -> Weights:
        rows, biases, offset = (
            np.rint(part * SCALE * scale).astype(int).tolist()
            for part, scale in zip(self._average, (_OUTPUT, _OUTPUT, 1), strict=True)
        )
        rows = [row if any(row) else [] for row in rows]
        return Weights(rows, biases, offset[0], [*_AS_TRAINED])

    def study(self, batches: Sequence[Batch], consolation: float, rate: float) -> None:
        """One pass. A lost game earns up to `consolation` for the cards that it turned."""
        layouts, wanted = [], []
        for batch in batches:
            results = [max(won, consolation * turned**2) for _, won, turned in batch.outcomes]
            plans = self._targets(batch, results)
            kinds = self._dice.choice(len(_ATTENTION), len(plans), p=_ATTENTION)
            lasts = self._dice.random(len(results)) < _ATTENTION[1]
            layouts += [batch.counts[kinds, np.arange(len(plans))], batch.lasts[lasts]]
            wanted += [plans, np.array(results, np.float32)[lasts]]
        counts, targets = np.concatenate(layouts), np.concatenate(wanted)
        order = self._dice.permutation(len(targets))
        for rows in np.array_split(order, len(order) // _BATCH + 1):
            self._step(counts[rows].astype(np.float32), targets[rows], rate)

    def _targets(self, batch: Batch, results: Sequence[float]) -> Floats:
        chances = _forward(self._average, batch.counts[0].astype(np.float32))[1].tolist()
        targets: list[float] = []
        for (lucks, _, _), result in zip(batch.outcomes[::-1], results[::-1], strict=True):
            ahead = result
            for luck in reversed(lucks):
                targets.append(ahead - luck)
                ahead = _TRACE * targets[-1] + (1 - _TRACE) * chances.pop()
        return np.array(targets[::-1], np.float32)

    def _step(self, counts: Floats, targets: Floats, rate: float) -> None:
        """Adam, on the cross-entropy."""
        units, chances = _forward(self._parts, counts)
        errors = (chances - targets) / len(targets)
        blame = np.outer(errors, _OUTPUTS) * (units > 0)
        slopes = (counts.T @ blame, blame.sum(0), errors.sum(keepdims=True))
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5
        self._parts[0] *= 1 - rate * _DECAY
        for part, slope, speed, spread, average in zip(
            self._parts, slopes, self._speeds, self._spreads, self._average, strict=True
        ):
            speed[:] += 0.1 * (slope + 1e-15 - speed)  # Never a denormal number: they are slow.
            spread[:] += 0.001 * (slope * slope + 1e-14 - spread)
            part[:] -= rate * speed / (np.sqrt(spread) + 3e-5)
            average[:] += max(_AVERAGING, 1 / self._steps) * (part - average)


def _forward(parts: Sequence[Floats], counts: Floats) -> tuple[Floats, Floats]:
    rows, biases, offset = parts
    units = np.maximum(counts @ rows + biases, 0)
    return units, _logistic(units @ _OUTPUTS + offset)


def _logistic(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -30, 30))), np.float32)


def calibration(games: Sequence[Game]) -> list[float]:
    """Logistic regression of the results, less later luck, on each plan's worth and the unseen."""
    plans = [one for game in games for one in game.decisions]
    terms = np.array([odds_terms(one.worth, one.unseen) for one in plans])
    results = np.concatenate(
        [game.won - np.cumsum([one.luck for one in game.decisions][::-1])[::-1] for game in games]
    )
    fit = np.array(_AS_TRAINED)
    for _ in range(12):
        chances = _logistic(terms @ fit)
        curvature = terms.T @ (terms * (chances * (1 - chances))[:, None]) + np.eye(len(fit))
        fit += np.linalg.solve(curvature, terms.T @ (results - chances))
    return [round(float(term), 4) for term in fit]
