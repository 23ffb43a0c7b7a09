"""What a layout is worth: a network with one hidden layer, learned from self-play.

Its weights are whole numbers, so it gives the same answer on every machine.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import exp, fsum
from operator import mul
from pathlib import Path
from typing import Final, NamedTuple, final

FOLDER: Final = Path(__file__).parent.parent / "data" / "fair"
SCALE: Final = 128  # A weight of 1 is stored as this.
NOTHING: Final = -1  # Holds a place in a list of facts.
_LANE: Final = 16  # Bits for each hidden unit, when all are added at once as one long number.
_ZERO: Final = 1 << _LANE - 1
_HIGH_ZERO: Final = _ZERO >> 8


class Costs(NamedTuple):
    """What is taken off a line's worth, so that no move is made for nothing."""

    step: float  # For each card moved. What is not yet played is a choice kept.
    draw: float = 0.0
    left_in_talon: float = 0.0  # For each card there, which later draws will have to pass.


@dataclass(frozen=True)
class Weights:
    """As in a game's file. A feature that never came up in training has an empty row."""

    rows: list[list[int]]
    biases: list[int]
    outputs: list[int]
    offset: int
    costs: Costs
    calibration: list[float]  # The weight of each of `odds_terms` in the log-odds that come true.


def odds_terms(worth: float, unseen: int) -> tuple[float, ...]:
    """Worth may count for more or less with many cards unseen, and when the game looks bad."""
    return 1, worth, unseen, worth * unseen, min(worth, 0)


@final
class _Sums:
    def __init__(self, facts: list[int], sums: int) -> None:
        self.facts = facts
        self.sums = sums


@final
class Network:
    def __init__(self, weights: Weights) -> None:
        self._rows = [*map(_in_lanes, weights.rows), 0]  # The last is for NOTHING.
        # The facts that were last judged, and their sums. The next are mostly the same.
        self._last = _Sums([], _in_lanes([bias + _ZERO for bias in weights.biases]))
        self._outputs, self._offset = weights.outputs, weights.offset * SCALE
        self.costs = weights.costs
        self._calibration = weights.calibration

    def worth(self, facts: list[int]) -> float:
        """The log-odds of a win, as they were in training."""
        rows, last = self._rows, self._last
        old, sums = last.facts, last.sums
        shared = min(len(old), len(facts))
        for at in range(shared):
            if facts[at] != old[at]:
                sums += rows[facts[at]] - rows[old[at]]
        for at in range(shared, len(facts)):
            sums += rows[facts[at]]
        for at in range(shared, len(old)):
            sums -= rows[old[at]]
        self._last = _Sums(facts, sums)
        lanes = sums.to_bytes(2 * len(self._outputs), "little")
        total, at = self._offset, 0
        for weight in self._outputs:
            if lanes[at + 1] >= _HIGH_ZERO:
                total += (lanes[at] + 256 * lanes[at + 1] - _ZERO) * weight
            at += 2
        return total / (SCALE * SCALE)

    def chance(self, worth: float, unseen: int) -> float:
        """Never 0 or 1, which are kept for what is proved."""
        log_odds = fsum(map(mul, self._calibration, odds_terms(worth, unseen)))
        return round(1 / (1 + exp(-max(-6.9, min(log_odds, 6.9)))), 4)


def _in_lanes(numbers: Sequence[int]) -> int:
    return sum(number << _LANE * lane for lane, number in enumerate(numbers))


def read_weights(file: Path) -> Weights:
    fields = json.loads(file.read_text(encoding="utf-8"))
    return Weights(**fields | {"costs": Costs(*fields["costs"])})


def write_weights(file: Path, weights: Weights) -> None:
    file.write_text(json.dumps(vars(weights), separators=(",", ":")) + "\n", encoding="utf-8")


@cache
def shipped_network(game_id: str) -> Network:
    return Network(read_weights(FOLDER / f"{game_id}.json"))
