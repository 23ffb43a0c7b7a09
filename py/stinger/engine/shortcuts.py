"""Moves that a player asks for without naming them: a tap on a card, and Finish."""

from stinger.engine.cards import Card
from stinger.engine.moves import HOME, Line, Move, legal_moves, play
from stinger.engine.position import CELL_NAMES, PILE_NAMES, Position
from stinger.engine.rules import Leave


def tap_move(position: Position, card: Card, *, to_cell: bool = False) -> Move | None:
    """Home, else the leftmost pile to build on, else an empty pile, else (if wanted) a cell."""
    if card.rank <= position.foundations[card.suit]:
        return None
    piles = dict(zip(PILE_NAMES, position.piles, strict=True))
    order = [HOME, *sorted(piles, key=lambda name: not piles[name])]
    if to_cell:
        order += CELL_NAMES
    legal = legal_moves(position)
    return next((Move(card, to) for to in order if Move(card, to) in legal), None)


def finishing_line(position: Position) -> Line:
    """The moves that win by nothing but sending cards home, lowest first; none if that fails."""
    if position.rules.cards_leave is not Leave.SINGLY or position.reserve:
        return ()
    line = []
    while not position.won:
        tops = [pile[-1] for pile in position.piles if pile]
        ready = [top for top in tops if position.foundations[top.suit] == top.rank - 1]
        if not ready:
            return ()
        line.append(Move(min(ready), HOME))
        position = play(position, line[-1])
    return tuple(line)
