"""A player with no network, who looks four ideas ahead, by instinct and by any principles."""

from collections.abc import Callable
from random import Random
from typing import Final, final

from stinger.builder.teaching.simple_moves import ideas, put
from stinger.coach.principles.catalogue import PRINCIPLES
from stinger.coach.principles.faults import cards_out_of_order
from stinger.coach.principles.table import UNKNOWN, Table, packed, table_of
from stinger.engine.position import Position, hidden_cards

FORESIGHT: Final = 4
_FOLLOWED_UP: Final = 6  # Of the ideas at each step.
_PATIENCE: Final = 20  # Decisions that bring no new card, and no more home.
_A_STEP: Final = 0.15
_WHIM: Final = 0.2


@final
class SimplePlayer:
    def __init__(self, weights: dict[str, float]) -> None:
        self._tests: list[tuple[Callable[[Table], list[int]], float]] = [
            (PRINCIPLES[one].faults, weight) for one, weight in weights.items() if weight > 0
        ]

    def appeal(self, table: Table) -> float:
        """Everyone likes to send cards home, turn them up, build, and see new ones."""
        appeal = 3.0 * (sum(table.home) - sum(table.down)) - 1.5 * (table.deals + table.new_stock)
        appeal -= len(cards_out_of_order(table)) + len(table.cells) + len(table.talon)
        for test, weight in self._tests:
            appeal -= weight * len(test(table))
        return appeal

    def progress(self, start: Position, dice: Random) -> float:
        """The share of the cards that it turns up and gets home. Only a win is 1."""
        table = table_of(start, hidden_cards(start), stock_seen=False)
        down = [packed(start.piles[n][:count]) for n, count in enumerate(start.face_down)]
        coming, cards = list(packed(start.reserve + start.stock)), len(start.rules.deck)
        met, best, idle = {_key(table)}, 0, 0
        while sum(table.home) < cards and idle < _PATIENCE:
            chosen = self._choose(table, met, dice)
            if chosen is None:
                break
            table = _shown(chosen, table, down, coming)
            met.add(_key(table))
            made = sum(table.home) - sum(table.down) - len(coming) + 2 * cards
            best, idle = max(best, made), 0 if made > best else idle + 1
        hidden = sum(start.face_down)
        return (sum(table.home) + hidden - sum(table.down)) / (cards + hidden)

    def _choose(self, start: Table, met: set[bytes], dice: Random) -> Table | None:
        """The best that it foresees. If that is no gain, it would rather have new cards."""
        seen, followed = set[bytes](), [start]
        found: list[tuple[float, Table]] = []
        for step in range(1, FORESIGHT + 1):
            open_ends: list[tuple[float, Table]] = []
            for before in followed:
                for table in ideas(before):
                    if (key := _key(table)) not in seen and key not in met:
                        seen.add(key)
                        one = self.appeal(table) - _A_STEP * step + _WHIM * dice.random(), table
                        found.append(one)
                        if not _shows_a_card(table):
                            open_ends.append(one)
            open_ends.sort(key=_first, reverse=True)
            followed = [table for _, table in open_ends[:_FOLLOWED_UP]]
        if not found:
            return None
        best = max(found, key=_first)
        if best[0] > self.appeal(start) + _WHIM:
            return best[1]
        showing = [one for one in found if _shows_a_card(one[1])]
        filling = [one for one in found if start.deals and all(one[1].up)]
        return max(showing or filling or found, key=_first)[1]


def _first(one: tuple[float, Table]) -> float:
    return one[0]


def _shows_a_card(table: Table) -> bool:
    return table.talon.endswith(UNKNOWN) or UNKNOWN in b"".join(table.up)


def _key(table: Table) -> bytes:
    return b"\xff".join([*table.up, table.talon, bytes(table.down)])


def _shown(table: Table, before: Table, down: list[bytes], coming: list[int]) -> Table:
    """With the real cards in place of those that have just come up."""
    dealt = (table.game.rules.reserve or len(table.up)) if table.deals < before.deals else 0
    for n in range(dealt):
        table.up[n] = table.up[n][:-1]
        put(table, bytes((coming.pop(0),)), n)
    for n in range(len(table.up)):
        if table.up[n] == UNKNOWN:
            table.up[n] = down[n][table.down[n] : table.down[n] + 1]
    drawn = bytes([coming.pop(0) for _ in range(table.talon.count(0))])
    table.talon = table.talon.rstrip(UNKNOWN) + drawn
    return table
