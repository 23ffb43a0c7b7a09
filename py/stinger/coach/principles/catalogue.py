"""The principles, and what each was measured to be worth in each game."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from stinger.coach.principles import faults
from stinger.coach.principles.table import Table
from stinger.engine.rules import Build, Family, Leave, Rules

FOLDER = Path(__file__).parents[2] / "data" / "principles"


class Principle(NamedTuple):
    """Its id lasts for ever, since puzzles and players' records have it."""

    id: str
    faults: Callable[[Table], list[int]]
    applies: Callable[[Rules], object]
    guess: float  # At its weight, from which the tuning starts. Turning up a card is worth 3.


def _hiding(rules: Rules) -> bool:
    return rules.hides_cards


def _jumbled(rules: Rules) -> bool:
    return not rules.piles_in_order


def _singly(rules: Rules) -> bool:
    return rules.cards_leave is Leave.SINGLY


def _by_colour(rules: Rules) -> bool:
    return rules.builds is Build.ALTERNATING_COLOUR


def _of_mixed_suits(rules: Rules) -> bool:
    return rules.family is Family.SPIDER and len(set(rules.suits)) > 1


PRINCIPLES = {
    one.id: one
    for one in (
        Principle("turn-up", faults.face_down, _hiding, 4),
        Principle("deepest-pile", faults.deep_piles, _hiding, 0.8),
        Principle("shortest-pile", faults.nearly_open_piles, _hiding, 1),
        Principle("light-piles", faults.cards_over_face_down, _hiding, 0.5),
        Principle("next-place", faults.lids_with_no_place, _hiding, 2),
        Principle("free-cells", faults.full_cells, lambda rules: rules.cells, 3),
        Principle("last-cell", faults.last_cell_full, lambda rules: rules.cells, 2),
        Principle("way-out", faults.cells_with_no_way_out, lambda rules: rules.cells, 1.5),
        Principle("empty-pile", faults.want_of_empty_piles, lambda _: True, 1.5),
        Principle("kings", faults.kings_in_the_way, lambda _: True, 1.5),
        Principle("no-knots", faults.tangles, lambda rules: rules.builds is Build.IN_SUIT, 2),
        Principle("in-order", faults.cards_out_of_order, _jumbled, 1),
        Principle("in-suit", faults.cards_off_suit, _of_mixed_suits, 2),
        Principle("no-dead-ends", faults.aces_on_top, lambda rules: not _singly(rules), 1),
        Principle("low-cards", faults.buried_low_cards, lambda r: _singly(r) and _jumbled(r), 0.7),
        Principle("high-on-low", faults.cards_over_their_lower, _singly, 1),
        Principle("landing-place", faults.home_too_soon, _by_colour, 3),
        Principle("go-home", faults.cards_not_home, _singly, 1),
        Principle("finish-runs", faults.runs_to_finish, lambda rules: not _singly(rules), 4),
        Principle("stock-can-wait", faults.taken_from_the_stock, lambda rules: rules.draws, 1.5),
        Principle("thin-the-stock", faults.left_in_the_stock, lambda rules: rules.draws > 1, 0.5),
        Principle("see-the-stock", faults.stock_unseen, lambda rules: rules.draws, 2),
        Principle(
            "deal-last", faults.deals_made, lambda r: r.reserve or r.family is Family.SPIDER, 8
        ),
    )
}


class Taught(NamedTuple):
    """A principle in one game. With it, a simple player wins `gain` more, give or take `error`."""

    id: str
    weight: float
    gain: float
    error: float
    mistakes: float  # The share of the casual player's that break it.
    by_two_suits: bool = False  # The figures are of that game, since four are too seldom won.


@cache
def taught(game_id: str) -> tuple[Taught, ...]:
    """The most valuable first. A new game has none until they have been measured."""
    try:
        rows = json.loads((FOLDER / f"{game_id}.json").read_bytes())["principles"]
    except FileNotFoundError:
        return ()
    return tuple(Taught(**row) for row in rows)
