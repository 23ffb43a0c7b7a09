"""Spider: cards build in any suit but move together only in one, and the stock is dealt in rows."""

from collections.abc import Sequence
from itertools import pairwise

from stinger.engine import refusals as why
from stinger.engine.cards import KING, Card
from stinger.engine.families.family import FamilyRules, built_and_empty, steps
from stinger.engine.position import Pile, Position, cards_at
from stinger.engine.rules import Rules

START, MOVE, RUN = 500, -1, 100


class Spider(FamilyRules):
    def dealing_order(self, rules: Rules) -> list[int]:
        return [pile for row in (*steps(rules), range(rules.piles)) for pile in row]

    def why_not_lifted(self, rules: Rules, cards: Pile) -> why.MoveRefusal | None:
        for beneath, card in pairwise(cards):
            if not rules.builds_on(card, beneath):
                return why.NotARun(card, beneath)
            if card.suit != beneath.suit:
                return why.MixedSuits(card, beneath)
        return None

    def tap_order(self, position: Position, card: Card, *, to_cell: bool) -> list[str]:  # noqa: ARG002
        built, empty = built_and_empty(position)
        return [*sorted(built, key=lambda to: cards_at(position, to)[-1].suit != card.suit), *empty]

    def why_not_dealt(self, position: Position) -> why.MoveRefusal | None:
        if not position.stock:
            return why.NoRowLeft()
        return None if all(position.piles) else why.PileEmpty(built_and_empty(position)[1][0])

    def dealt(self, position: Position) -> Position:
        row, stock = position.stock[: len(position.piles)], position.stock[len(position.piles) :]
        piles = tuple((*pile, card) for pile, card in zip(position.piles, row, strict=True))
        return position._replace(piles=piles, stock=stock)

    def score(self, positions: Sequence[Position]) -> int:
        runs = (sum(positions[-1].foundations) - sum(positions[0].foundations)) // KING
        return START + MOVE * (len(positions) - 1) + RUN * runs
