"""The learned weights, for each number of deals left. Whole numbers, so the same anywhere."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

from stinger.solver.spider.piles import Piles

FOLDER: Final = Path(__file__).parent.parent.parent / "data" / "spider"
SCALE: Final = 500  # About as much worth as log-odds of 1.


@dataclass(frozen=True)
class Worth:
    weights: list[list[int]]
    weights_at_deal: list[list[int]]
    # For each, the offset and the slope that turn a worth into log-odds that come true.
    calibration: list[list[float]]

    def piles(self, deals_left: int) -> Piles:
        return Piles(self.weights[deals_left], self.weights_at_deal[deals_left])


@cache
def shipped_worth(game_id: str) -> Worth:
    return Worth(**json.loads((FOLDER / f"{game_id}.json").read_text(encoding="utf-8")))
