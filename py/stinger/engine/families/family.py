"""All that the engine asks of a family, with the usual answers. A family overrides a few."""

# ruff: noqa: ARG002

from collections.abc import Sequence

from stinger.engine.cards import Card
from stinger.engine.position import CELL_NAMES, Pile, Position
from stinger.engine.refusals import GameHasNo, MoveRefusal
from stinger.engine.rules import Rules

LAST_MICROSOFT_DEAL = 2**33 - 1


class FamilyRules:
    last_microsoft_deal = 31_999  # Of those written without "ms".
    deals = "deal"  # The move that brings more cards into play.

    def dealing_order(self, rules: Rules) -> list[int]:
        """The pile that gets each card in turn. The rest are the reserve or the stock."""
        return [dealt % rules.piles for dealt in range(len(rules.deck) - rules.reserve)]

    def why_not_lifted(self, rules: Rules, cards: Pile) -> MoveRefusal | None:
        """What keeps these face-up cards, the top ones of a pile, from being picked up as one."""
        return None

    def why_not_carried(self, position: Position, count: int, onto: Pile) -> MoveRefusal | None:
        """What keeps this many cards from a pile that they fit on."""
        return None

    def tap_order(self, position: Position, card: Card, *, to_cell: bool) -> list[str]:
        """Where a tap sends a card that cannot go home: the first of these that is legal."""
        built, empty = built_and_empty(position)
        return [*built, *empty, *(CELL_NAMES if to_cell else ())]

    def why_not_dealt(self, position: Position) -> MoveRefusal | None:
        return GameHasNo(position.rules, "reserve")

    def dealt(self, position: Position) -> Position:
        """The position after the move that `deals`."""
        raise NotImplementedError

    def score(self, positions: Sequence[Position]) -> int | None:
        """The score of a play that has gone through these positions, if the family keeps one."""
        return None


def built_and_empty(position: Position) -> tuple[list[str], list[str]]:
    """The names of the piles with cards, and of those without."""
    piles = dict(zip(position.rules.pile_names, position.piles, strict=True))
    return [name for name in piles if piles[name]], [name for name in piles if not piles[name]]


def steps(rules: Rules) -> list[list[int]]:
    """The piles that get each row of face-down cards."""
    rows = range(max(rules.face_down))
    return [[pile for pile, down in enumerate(rules.face_down) if down > row] for row in rows]
