"""FreeCell: nothing is hidden, and cards move together only if they could go one at a time."""

from stinger.engine.cards import SUITS, Card
from stinger.engine.families.family import LAST_MICROSOFT_DEAL, FamilyRules, built_and_empty
from stinger.engine.position import CELL_NAMES, Pile, Position
from stinger.engine.refusals import NotARun, RunTooLong
from stinger.engine.rules import Rules


class FreeCell(FamilyRules):
    last_microsoft_deal = LAST_MICROSOFT_DEAL

    def why_not_lifted(self, rules: Rules, cards: Pile) -> NotARun | None:
        for depth in range(1, len(cards)):
            if not rules.builds_on(cards[depth], cards[depth - 1]):
                return NotARun(cards[depth], cards[depth - 1])
        return None

    def why_not_carried(self, position: Position, count: int, onto: Pile) -> RunTooLong | None:
        most = longest_run(position, to_empty_pile=not onto)
        if count <= most:
            return None
        other_piles = position.piles.count(()) - (not onto)
        return RunTooLong(count, most, position.cells.count(None), other_piles, not onto)

    def tap_order(self, position: Position, card: Card, *, to_cell: bool) -> list[str]:  # noqa: ARG002
        built, empty = built_and_empty(position)
        return [*built, *CELL_NAMES, *empty]


def longest_run(position: Position, *, to_empty_pile: bool = False) -> int:
    """How many cards can move as one. Each free cell adds one, and each empty pile doubles that."""
    return (position.cells.count(None) + 1) << max(position.piles.count(()) - to_empty_pile, 0)


def safe_cards(position: Position) -> list[Card]:
    """The cards that can go home now, and that no way of winning can need."""
    tops = [pile[-1] for pile in position.piles if pile]
    return [card for card in (*tops, *position.cells) if card and _is_safe(position, card)]


def _is_safe(position: Position, card: Card) -> bool:
    """Whether it is due, and all that could be put on it is home or could as safely go there."""
    home, builds_on = position.foundations, position.rules.builds_on
    lower = (Card(card.rank - 1, suit) for suit in SUITS if home[suit] < card.rank - 1)
    return home[card.suit] == card.rank - 1 and all(
        _is_safe(position, child) for child in lower if builds_on(child, card)
    )
