"""How far a board looks from a win: a sum of learned weights, one for each thing true of it.

But for the room that is left, each part of a board has a cost of its own, given what is home. So
a move is priced from the two parts that it changes, without making the board that it leads to.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from stinger.engine.cards import KING
from stinger.solver.freecell.board import (
    AT_HOME,
    CELLS,
    HOME,
    IN_CELL,
    PARENTS,
    due_cards,
    safe_cards,
    settled,
)
from stinger.solver.freecell.moves import changes
from stinger.solver.steps import CARDS, GAP, RANK, SUIT, Step, card_of

FILE = Path(__file__).parents[2] / "data" / "freecell.json"
UNIT = 100  # The cost that makes a board e times less likely to be the way on.

Tables = Mapping[str, Sequence[Sequence[int]]]

# The rows and columns of each table. Its last column stands for all beyond it. A card's *lead* is
# how far its rank is above the lowest that is due.
SHAPES = {
    # For each card in a pile. The row is whether it is built on the card beneath it.
    "rank": (2, 13),
    "height": (2, 10),
    "above the lowest": (2, 14),
    "lower beneath": (2, 6),
    "own suit beneath": (2, 4),
    "parents beneath": (2, 3),
    "children beneath": (2, 3),
    # For a card that is not built. The row is whether it lies on its suit, its colour or neither.
    "rank above": (3, 9),
    # For each pile. The row is whether it is all one run.
    "bottom": (2, 13),
    "top": (2, 13),
    "run": (2, 6),
    # For each card that is due, and the next of its suit. The row is its lead.
    "due card's depth": (4, 10),
    "next card's depth": (3, 8),
    # For each card in a cell.
    "cell's rank": (1, 13),
    "cell's wait": (1, 8),
    "cell's lead": (1, 10),
    # For each foundation, and for the two colours.
    "lead": (1, 7),
    "colour's lead": (1, 6),
    # By free cells and empty piles.
    "room": (5, 4),
}

_WIDEST = 64


def _masks(test: Callable[[int, int], bool]) -> dict[int, int]:
    return {card: sum(1 << other for other in CARDS if test(card, other)) for card in CARDS}


_LOWER = _masks(lambda card, other: other & RANK < card & RANK)
_OWN_SUIT = _masks(lambda card, other: card & SUIT < other < card)
_PARENTS = _masks(lambda card, other: other in PARENTS[card])
_CHILDREN = _masks(lambda card, other: card in PARENTS[other])
_RED = tuple(card_of(card).red for card in range(64))


class _Remembered(dict[bytes, int]):
    """A function's answers, found as they are wanted. It forgets them rather than grow large."""

    def __init__(self, function: Callable[[bytes], int]) -> None:
        self._function = function

    def __missing__(self, part: bytes) -> int:
        if len(self) > 4000:
            self.clear()
        cost = self[part] = self._function(part)
        return cost


class Costs:
    """The costs that a set of tables gives, in a game with so many cells."""

    def __init__(self, tables: Tables, cells: int) -> None:
        self._cells = cells
        self._tables = {
            name: [[*row, *[row[-1]] * _WIDEST] for row in rows] for name, rows in tables.items()
        }
        room = self._tables["room"]
        # By the length of the cells' part. With more than four free, one more makes no difference.
        self._room = {cells + 1 - free: room[min(free, 4)] for free in range(cells + 1)}
        self._card_tables = [
            [self._tables[name][built] for name in list(SHAPES)[:7]] for built in (False, True)
        ]
        self._pile = lru_cache(1 << 14)(self._of_pile)
        self._parts = lru_cache(64)(self._of_parts)

    def of(self, board: bytes) -> int:
        parts = board.split(GAP)
        costs = self._parts(parts[HOME])
        return sum(map(costs.__getitem__, parts)) + self._room[len(parts[CELLS])][parts.count(b"")]

    def of_moves(self, board: bytes) -> list[tuple[int, Step]]:
        """Each move to try, with the cost of the board that it leads to."""
        parts = board.split(GAP)
        costs, safe, room = self._parts(parts[HOME]), safe_cards(parts[HOME]), self._room
        now = [costs[part] for part in parts]
        total, held, empty = sum(now), len(parts[CELLS]), parts.count(b"")
        priced = []
        for step, source, rest, target, grown in changes(parts, self._cells):
            if target == HOME or (rest and rest[-1] in safe):
                after = parts.copy()
                after[source], after[target] = rest, grown
                cost = self.of(settled(after)[0])
            else:
                cost = total - now[source] - now[target] + costs[rest] + costs[grown]
                by_empty = room[held + (target == CELLS) - (source == CELLS)]
                cost += by_empty[empty + (not rest) - (not parts[target])]
            priced.append((cost, step))
        return priced

    def _of_parts(self, home: bytes) -> _Remembered:
        """The cost of any part, with these cards home."""
        tables, ranks = self._tables, [top & RANK for top in home]
        low = min(ranks)
        depths = {}
        for card in due_cards(home):
            lead = (card & RANK) - 1 - low
            depths[card] = tables["due card's depth"][min(lead, 3)]
            if card & RANK < KING:
                depths[card + 1] = tables["next card's depth"][min(lead, 2)]
        wanted, of_pile = sum(1 << card for card in depths), self._pile

        def of_part(part: bytes) -> int:
            if not part:
                return 0
            if part[0] >= IN_CELL:
                return self._of_home(ranks) if part[0] >= AT_HOME else self._of_cells(part, ranks)
            cost, _, cards, _, _ = of_pile(part)
            cards &= wanted
            while cards:
                card = cards.bit_length() - 1
                cost += depths[card][len(part) - 1 - part.find(card)]
                cards ^= 1 << card
            return cost

        return _Remembered(of_part)

    def _of_home(self, ranks: list[int]) -> int:
        clubs, diamonds, hearts, spades = ranks
        leads, low = self._tables["lead"][0], min(ranks)
        apart = abs(min(clubs, spades) - min(diamonds, hearts))
        return sum(leads[rank - low] for rank in ranks) + self._tables["colour's lead"][0][apart]

    def _of_cells(self, held: bytes, ranks: list[int]) -> int:
        tables, cost, low = self._tables, 0, min(ranks)
        for card in held[1:]:
            rank = (card & RANK) - 1
            cost += tables["cell's rank"][0][rank] + tables["cell's lead"][0][rank - low]
            cost += tables["cell's wait"][0][rank - ranks[(card & SUIT) >> 4]]
        return cost

    def _of_pile(self, pile: bytes) -> tuple[int, int, int, int, int]:
        """Whatever is home: its cost, its cards' share of that, their mask, lowest rank and run."""
        tables, card, size = self._tables, pile[-1], len(pile)
        rank = card & RANK
        if size == 1:
            cost, cards, low, run = 0, 0, rank, 1
        else:
            _, cost, cards, low, run = self._pile(pile[:-1])
            under = pile[-2]
            built = under in PARENTS[card]
            ranks, heights, above, lower, own, parents, children = self._card_tables[built]
            cost += (
                ranks[rank - 1]
                + heights[size - 2]
                + above[max(rank - low + 3, 0)]
                + lower[(cards & _LOWER[card]).bit_count()]
                + own[(cards & _OWN_SUIT[card]).bit_count()]
                + parents[(cards & _PARENTS[card]).bit_count()]
                + children[(cards & _CHILDREN[card]).bit_count()]
            )
            if not built:
                kin = (under & SUIT != card & SUIT) + (_RED[under] != _RED[card])
                cost += tables["rank above"][kin][max(rank - (under & RANK) + 4, 0)]
            low, run = min(low, rank), run + 1 if built else 1
        whole = run == size
        ends = tables["bottom"][whole][(pile[0] & RANK) - 1] + tables["top"][whole][rank - 1]
        return cost + ends + tables["run"][whole][run - 1], cost, cards | 1 << card, low, run


def read_costs(file: Path, cells: int) -> Costs:
    return Costs(json.loads(file.read_text(encoding="utf-8")), cells)


@cache
def shipped_costs(cells: int) -> Costs:
    return read_costs(FILE, cells)
