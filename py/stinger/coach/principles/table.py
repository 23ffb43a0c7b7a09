"""The cards in view, in any game, packed for the principles to look at.

A card is 16 times its suit plus its rank. One that has just come up, and is not yet known, is 0.
"""

from collections.abc import Container, Iterable
from functools import cache
from typing import Final, final

from stinger.engine.cards import DECK, KING, Card
from stinger.engine.position import Position
from stinger.engine.rules import Leave, Rules
from stinger.solver.steps import code

UNKNOWN: Final = b"\0"


@final
class Lookup:
    """A game's rules, as tables to look up by card."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.singly = rules, rules.cards_leave is Leave.SINGLY
        self.parents, self.children = [b""] * 64, [b""] * 64
        self.builds = [False] * (64 * 64)  # By 64 times a card, plus what it lies on.
        for card in DECK:
            self.parents[code(card)] = packed(rules.parents(card))
            self.children[code(card)] = packed(x for x in DECK if rules.builds_on(x, card))
            for parent in rules.parents(card):
                self.builds[64 * code(card) + code(parent)] = True


lookup_of: Final = cache(Lookup)


@final
class Table:
    def __init__(self, game: Lookup, up: list[bytes], down: list[int], home: list[int]) -> None:
        self.game, self.up, self.down = game, up, down
        self.home = home  # For each suit, how many of its cards are.
        self.cells = b""  # Those that are full.
        self.talon = b""  # The waste and what has been seen of the stock, in the order of drawing,
        self.drawn = 0  # and how many of them are the waste.
        self.new_stock = 0
        self.deals = 0  # Of the reserve or of a row, still to come.

    def copy(self) -> "Table":
        table = Table(self.game, self.up.copy(), self.down, self.home)
        table.cells, table.talon, table.drawn = self.cells, self.talon, self.drawn
        table.new_stock, table.deals = self.new_stock, self.deals
        return table

    def dealt(self) -> "Table":
        table = self.copy()
        table.deals -= 1
        for pile in range(self.game.rules.reserve or len(self.up)):
            table.up[pile] += UNKNOWN
        return table


def packed(cards: Iterable[Card], unknown: Container[Card] = ()) -> bytes:
    return bytes([0 if card in unknown else code(card) for card in cards])


def table_of(position: Position, unknown: Container[Card], *, stock_seen: bool) -> Table:
    rules, home = position.rules, [0] * 4
    for suit, rank in zip(rules.foundations, position.foundations, strict=True):
        home[suit] += rank
    up = [packed(position.piles[n][down:], unknown) for n, down in enumerate(position.face_down)]
    table = Table(lookup_of(rules), up, list(position.face_down), home)
    table.cells = packed(filter(None, position.cells))
    if rules.draws:
        table.talon = packed(position.waste + (position.stock if stock_seen else ()), unknown)
        table.drawn, table.new_stock = len(position.waste), 0 if stock_seen else len(position.stock)
    else:
        table.deals = bool(position.reserve) + len(position.stock) // rules.piles
    return table


def is_king(card: int) -> bool:
    return card & 15 == KING
