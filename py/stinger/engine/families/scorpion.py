"""Scorpion and Yukon: any face-up card moves, with all that lies on it."""

from itertools import zip_longest

from stinger.engine.families.family import FamilyRules, steps
from stinger.engine.position import Position
from stinger.engine.refusals import MoveRefusal, ReserveDealt
from stinger.engine.rules import Rules


class Scorpion(FamilyRules):
    def dealing_order(self, rules: Rules) -> list[int]:
        if not rules.dealt_in_steps:
            return super().dealing_order(rules)
        row = list(range(rules.piles))
        return [pile for piles in (*steps(rules), *[row[1:]] * 4, row) for pile in piles]

    def why_not_dealt(self, position: Position) -> MoveRefusal | None:
        if not position.rules.reserve:
            return super().why_not_dealt(position)
        return None if position.reserve else ReserveDealt()

    def dealt(self, position: Position) -> Position:
        pairs = zip_longest(position.piles, position.reserve)
        piles = tuple((*pile, card) if card else pile for pile, card in pairs)
        return position._replace(piles=piles, reserve=())
