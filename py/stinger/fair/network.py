"""What a layout is worth: a network with one hidden layer, learned from self-play.

Its weights are whole numbers, so it gives the same answer on every machine. The hidden units lie
side by side in one long number, and are added, cut off at zero and totalled all at once.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from math import exp, fsum
from operator import mul
from pathlib import Path
from struct import pack
from typing import Final, final

FOLDER: Final = Path(__file__).parent.parent / "data" / "fair"
SCALE: Final = 1024  # A weight of 1 is stored as this.
NOTHING: Final = -1  # Holds a place in a list of facts.
_LANE: Final = 16  # Bits for each hidden unit.
_ZERO: Final = 1 << _LANE - 1
_FULL: Final = (1 << _LANE) - 1


@dataclass(frozen=True)
class Weights:
    """As in a game's file. Even units count for a layout, and odd ones against it.

    A feature that never came up in training has an empty row.
    """

    rows: list[list[int]]
    biases: list[int]
    offset: int
    calibration: list[float]  # The weight of each of `odds_terms` in the log-odds that come true.


def odds_terms(worth: float, unseen: int) -> tuple[float, ...]:
    """Worth may count for more or less with many cards unseen, and when the game looks bad."""
    return 1, worth, unseen, worth * unseen, min(worth, 0)


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


@final
class _Sums:
    def __init__(self, facts: list[int], sums: int) -> None:
        self.facts = facts
        self.sums = sums


@final
class Network:
    def __init__(self, weights: Weights) -> None:
        units = len(weights.biases)
        self._signs = int.from_bytes(pack("<H", _ZERO) * units, "little")
        self._against = int.from_bytes(pack("<2H", 0, _FULL) * (units // 2), "little")
        self._rows = [*map(self._in_lanes, weights.rows), 0]  # The last is for NOTHING.
        # The facts that were last judged, and their sums. The next are mostly the same.
        self._last = _Sums([], self._in_lanes(weights.biases) + self._signs)
        self._offset, self._calibration = weights.offset, weights.calibration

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
        above_zero = sums & self._signs
        units = sums & above_zero - (above_zero >> _LANE - 1)
        # As in casting out nines, the remainder is the sum of the lanes.
        total = (units - 2 * (units & self._against) + _ZERO) % _FULL - _ZERO
        return (total + self._offset) / SCALE

    def chance(self, worth: float, unseen: int) -> float:
        """Never 0 or 1, which are kept for what is proved."""
        log_odds = fsum(map(mul, self._calibration, odds_terms(worth, unseen)))
        return round(logistic(max(-6.9, min(log_odds, 6.9))), 4)

    def _in_lanes(self, numbers: Sequence[int]) -> int:
        packed = int.from_bytes(pack(f"<{len(numbers)}h", *numbers), "little")
        return packed - 2 * (packed & self._signs)


def read_weights(file: Path) -> Weights:
    return Weights(**json.loads(file.read_text(encoding="utf-8")))


def write_weights(file: Path, weights: Weights) -> None:
    file.write_text(json.dumps(asdict(weights), separators=(",", ":")) + "\n", encoding="utf-8")


@cache
def shipped_network(game_id: str) -> Network:
    return Network(read_weights(FOLDER / f"{game_id}.json"))
