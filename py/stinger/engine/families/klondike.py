"""Klondike: a stock to draw from, and the score of Windows Solitaire's standard game, untimed."""

from collections.abc import Sequence
from itertools import pairwise

from stinger.engine.families.family import FamilyRules, steps
from stinger.engine.position import Position
from stinger.engine.refusals import MoveRefusal, NothingToDraw
from stinger.engine.rules import Rules

CARD_HOME, WASTE_TO_PILE, CARD_TURNED_UP, BACK_FROM_HOME = 10, 5, 5, -15
# By the cards in a draw: how often the waste turns over for nothing, and the points after that.
_TURNING_OVER = {1: (0, -100), 3: (2, -20)}


class Klondike(FamilyRules):
    deals = "draw"

    def dealing_order(self, rules: Rules) -> list[int]:
        return [pile for row in (*steps(rules), range(rules.piles)) for pile in reversed(row)]

    def why_not_dealt(self, position: Position) -> MoveRefusal | None:
        return None if position.stock or position.waste else NothingToDraw()

    def dealt(self, position: Position) -> Position:
        stock, waste, draws = position.stock, position.waste, position.rules.draws
        if not stock:
            return position._replace(stock=waste, waste=())
        return position._replace(stock=stock[draws:], waste=waste + stock[:draws])

    def score(self, positions: Sequence[Position]) -> int:
        free_turns, turn_points = _TURNING_OVER[positions[0].rules.draws]
        total = turns = 0
        for before, after in pairwise(positions):
            if after.stock and not before.stock:
                turns += 1
                total += turn_points if turns > free_turns else 0
            else:
                total += _points(before, after)
            total = max(total, 0)
        return total


def _points(before: Position, after: Position) -> int:
    turned_up = CARD_TURNED_UP * (sum(before.face_down) - sum(after.face_down))
    if went_home := sum(after.foundations) - sum(before.foundations):
        return CARD_HOME + turned_up if went_home > 0 else BACK_FROM_HOME
    return WASTE_TO_PILE if len(after.waste) < len(before.waste) else turned_up
