"""The moves of FreeCell: all that a board allows, and the board that one leads to."""

from functools import lru_cache

from stinger.solver.freecell.board import (
    ALL_HOME,
    CELLS,
    HOME,
    IN_CELL,
    PARENTS,
    due_cards,
    run_length,
    settled,
    with_cell,
    with_home,
    without_cell,
)
from stinger.solver.steps import BYTE, GAP, TO_CELL, TO_EMPTY, TO_HOME, Step

# A step, the index of the part that it takes from and what is left of that, and the index of the
# part that it adds to and what that becomes.
Change = tuple[Step, int, bytes, int, bytes]


def changes(parts: list[bytes], cells: int) -> list[Change]:
    """The moves to try, in a game with so many cells.

    Every move of one card is here, and any other is made up of those. So nothing is lost by trying
    only the longest of the runs that could go to an empty pile.
    """
    *piles, held, home = parts
    due, free, empty = due_cards(home), cells + 1 - len(held), piles.count(b"")
    tops = {pile[-1]: index for index, pile in enumerate(piles) if pile}
    found: list[Change] = []
    add, most = found.append, (free + 1) << empty
    for top, source in tops.items():
        pile = piles[source]
        lifts, rest = _lifts(pile)[:most], pile[:-1]
        if free:
            add(((top, TO_CELL), source, rest, CELLS, with_cell(held, top)))
        if top in due:
            add(((top, TO_HOME), source, rest, HOME, with_home(home, top)))
        if empty and rest:  # The first part is an empty pile.
            add(((top, TO_EMPTY), source, rest, 0, BYTE[top]))
            card, rest, run = lifts[: most // 2][-1]
            if rest and card != top:
                add(((card, TO_EMPTY), source, rest, 0, run))
        for card, rest, run in lifts:
            for parent in PARENTS[card]:
                if parent in tops:
                    add(((card, parent), source, rest, tops[parent], piles[tops[parent]] + run))
    for stored in held[1:]:
        card = stored - IN_CELL
        rest = without_cell(held, card)
        if card in due:
            add(((card, TO_HOME), CELLS, rest, HOME, with_home(home, card)))
        if empty:
            add(((card, TO_EMPTY), CELLS, rest, 0, BYTE[card]))
        for parent in PARENTS[card]:
            if parent in tops:
                add(((card, parent), CELLS, rest, tops[parent], piles[tops[parent]] + BYTE[card]))
    return found


@lru_cache(1 << 12)
def _lifts(pile: bytes) -> list[tuple[int, bytes, bytes]]:
    """Each card of the run on top, the topmost first, with what it leaves and what it takes."""
    return [(pile[-size], pile[:-size], pile[-size:]) for size in range(1, run_length(pile) + 1)]


class FreeCellReferee:
    """Plays steps, and sends the safe cards home after each."""

    patience = 8
    sends_home = True

    def __init__(self, start: bytes, cells: int) -> None:
        self.start, self._cells = start, cells

    def is_won(self, board: bytes) -> bool:
        return board.endswith(ALL_HOME)

    def after(self, board: bytes, step: Step) -> bytes | None:
        card, target = step
        if (at := board.find(card)) >= 0:
            beneath = board[at - 1] if at else 0
            if (beneath or TO_EMPTY) == target:
                return board
        elif target == TO_CELL or IN_CELL + card not in board:
            return board
        parts = self.parts_after(board, step)
        return settled(parts)[0] if parts else None

    def parts_after(self, board: bytes, step: Step) -> list[bytes] | None:
        """Before any safe card goes home. None if the step is not legal."""
        card, target = step
        to = board.find(BYTE[target] + GAP) if target < TO_HOME else 0
        if to < 0:
            return None
        parts = board.split(GAP)
        free, empty = self._cells + 1 - len(parts[CELLS]), parts.count(b"")
        if (at := board.find(card)) >= 0:
            source, run = board.count(0, 0, at), board[at : board.find(0, at)]
            parts[source] = parts[source][: -len(run)]
        else:
            run, parts[CELLS] = BYTE[card], without_cell(parts[CELLS], card)
        if target == TO_HOME:
            most = int(card in due_cards(parts[HOME]))
            parts[HOME] = with_home(parts[HOME], card)
        elif target == TO_CELL:
            most = min(free, 1)
            parts[CELLS] = with_cell(parts[CELLS], card)
        else:
            most = (free + 1) << empty
            if target == TO_EMPTY:
                most = most // 2 if empty else 0
            parts[board.count(0, 0, to)] += run
        return parts if len(run) <= most and len(run) == run_length(run) else None
