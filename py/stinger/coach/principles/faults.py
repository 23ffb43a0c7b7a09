"""Each principle's test: all that is against it on a table, one fault at a time.

A line breaks a principle if it ends with more of its faults than another line does. A fault is a
number that holds a card, another card and a pile, any of which may be missing.
"""

from typing import Final

from stinger.coach.principles.table import Table, is_king
from stinger.solver.steps import CARDS

OTHER: Final = 1 << 8
PILE: Final = 1 << 16  # Times the pile's number.
_RANK: Final = 15


def face_down(table: Table) -> list[int]:
    return [PILE * (n + 1) for n in range(len(table.down)) for _ in range(table.down[n])]


def deep_piles(table: Table) -> list[int]:
    """A card counts for more, the more lie under it."""
    found: list[int] = []
    for n in range(len(table.down)):
        found += [PILE * (n + 1)] * (table.down[n] * (table.down[n] - 1) // 2)
    return found


def nearly_open_piles(table: Table) -> list[int]:
    return [PILE * (n + 1) for n in range(len(table.down)) for _ in range(min(table.down[n], 2))]


def cards_over_face_down(table: Table) -> list[int]:
    found: list[int] = []
    for n in range(len(table.down)):
        if table.down[n]:
            found += [PILE * (n + 1)] * max(len(table.up[n]) - 1, 0)
    return found


def lids_with_no_place(table: Table) -> list[int]:
    """Cards that lie on face-down ones, and fit on no top card."""
    tops, found = bytes([pile[-1] for pile in table.up if pile]), []
    for n in range(len(table.down)):
        lid = table.up[n][0] if table.down[n] else 0
        if lid and not is_king(lid) and not _any_among(table.game.parents[lid], tops):
            found.append(lid)
    return found


def full_cells(table: Table) -> list[int]:
    return list(table.cells)


def last_cell_full(table: Table) -> list[int]:
    return [0] if len(table.cells) == table.game.rules.cells else []


def cells_with_no_way_out(table: Table) -> list[int]:
    """With one parent, the card is out of sight. With two, neither is among a pile's top two."""
    found = []
    for card in table.cells:
        parents = table.game.parents[card]
        if len(parents) == 1:
            if not _any_among(parents, b"".join(table.up) + table.cells):
                found.append(card + OTHER * parents[0])
        elif parents and not _any_among(parents, b"".join([pile[-2:] for pile in table.up])):
            found.append(card)
    return found


def want_of_empty_piles(table: Table) -> list[int]:
    """The first is wanted twice as much as the second."""
    empty = table.up.count(b"")
    return [] if empty > 1 else [1] if empty else [0, 0, 1]


def kings_in_the_way(table: Table) -> list[int]:
    found = []
    for n in range(len(table.up)):
        pile = table.up[n]
        for at in range(0 if table.down[n] else 1, len(pile)):
            if is_king(pile[at]):
                found.append(pile[at])
    return found


def tangles(table: Table) -> list[int]:
    """Cards in the pile of the only card that they build on, but not on it."""
    found = []
    for pile in table.up:
        where = [-1] * 64
        for at in range(len(pile)):
            where[pile[at]] = at
        for at in range(len(pile)):
            card = pile[at]
            if card and where[card + 1] >= 0 and where[card + 1] != at - 1:
                found.append(card + OTHER * (card + 1))
    return found


def cards_out_of_order(table: Table) -> list[int]:
    """One in a cell is no more in order than it was before."""
    found, builds = list(table.cells), table.game.builds
    for pile in table.up:
        for at in range(1, len(pile)):
            card, under = pile[at], pile[at - 1]
            if card and under and not builds[64 * card + under]:
                found.append(card + OTHER * under)
    return found


def cards_off_suit(table: Table) -> list[int]:
    """Those that lie on anything but the next card of their suit."""
    found = []
    for pile in table.up:
        for at in range(1, len(pile)):
            if pile[at] and pile[at - 1] and pile[at - 1] != pile[at] + 1:
                found.append(pile[at] + OTHER * pile[at - 1])
    return found


def aces_on_top(table: Table) -> list[int]:
    return [pile[-1] for pile in table.up if pile and pile[-1] & _RANK == 1]


def buried_low_cards(table: Table) -> list[int]:
    found: list[int] = []
    for pile in table.up:
        for at in range(len(pile) - 1):
            if 0 < pile[at] & _RANK <= 2:
                found += [pile[at]] * min(len(pile) - 1 - at, 5)
    return found


def cards_over_their_lower(table: Table) -> list[int]:
    """Such a card has to move to another pile before either can go home."""
    found = []
    for pile in table.up:
        lowest = [64, 64, 64, 64]
        for at in range(len(pile)):
            card = pile[at]
            if card > lowest[card >> 4]:
                found.append(card + OTHER * lowest[card >> 4])
            elif card:
                lowest[card >> 4] = card
    return found


def home_too_soon(table: Table) -> list[int]:
    """Cards at home on which a card that is still in play could have been built."""
    found = []
    for suit in range(4):
        for rank in range(min(table.home) + 2, table.home[suit] + 1):
            for child in table.game.children[16 * suit + rank]:
                if table.home[child >> 4] < rank - 1 > 1:
                    found.append(16 * suit + rank + OTHER * child)
                    break
    return found


def cards_not_home(table: Table) -> list[int]:
    return [card for card in CARDS if card & _RANK > table.home[card >> 4]]


def runs_to_finish(table: Table) -> list[int]:
    return [0] * (len(table.game.rules.suits) - sum(table.home) // 13)


def taken_from_the_stock(table: Table) -> list[int]:
    """And all that never were in it, which are the same whatever is played."""
    talon, home = table.talon, table.home
    return [card for card in CARDS if card & _RANK > home[card >> 4] and card not in talon]


def left_in_the_stock(table: Table) -> list[int]:
    return [card for card in table.talon if card]


def stock_unseen(table: Table) -> list[int]:
    return [0] * table.new_stock


def deals_made(table: Table) -> list[int]:
    return [0] * (5 - table.deals)


def _any_among(cards: bytes, among: bytes) -> bool:
    for card in cards:  # noqa: SIM110 (any() would double the time)
        if card in among:
            return True
    return False
