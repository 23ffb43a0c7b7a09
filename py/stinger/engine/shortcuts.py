"""Moves that a player asks for without naming them: a tap on a card, and Finish."""

from itertools import pairwise

from stinger.engine import refusals as why
from stinger.engine.cards import Card
from stinger.engine.moves import DRAW, HOME, Line, Move, legal_moves, play, why_not_lifted
from stinger.engine.position import (
    CELL_NAMES,
    FOUNDATION_NAMES,
    PILE_NAMES,
    Position,
    place_holding,
    unseen_cards,
)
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


def why_no_tap(position: Position, card: Card) -> why.MoveRefusal:
    """Why a card for which `tap_move` finds nothing stays where it is."""
    if position.won:
        return why.AlreadyWon()
    source, cards = place_holding(position, card)
    if stuck := why_not_lifted(position, card, source, cards):
        return stuck
    if source in FOUNDATION_NAMES:
        return why.TapLeavesItHome()
    parents = position.rules.parents(card)
    if source in PILE_NAMES:
        face_up = cards[position.face_down[PILE_NAMES.index(source)] :]
        if len(parents) == 1 and (parents[0], card) in pairwise(face_up):
            return why.AlreadyBuilt(card, parents[0])
    return why.NoPileTakes(card, parents)


def finishing_line(position: Position, *, stock_seen: bool = False) -> Line:
    """The moves that win by nothing but drawing and sending cards home, lowest first.

    There are none if that fails, or if only a look at an unseen card could tell that it works.
    """
    if position.rules.cards_leave is not Leave.SINGLY or not _all_known(position, stock_seen):
        return ()
    line: list[Move] = []
    idle: set[int] = set()  # The sizes of the stock since a card last went home.
    while not position.won:
        tops = [pile[-1] for pile in (*position.piles, position.waste) if pile]
        if ready := [top for top in tops if position.foundations[top.suit] == top.rank - 1]:
            line.append(Move(min(ready), HOME))
            idle.clear()
        elif (position.stock or position.waste) and len(position.stock) not in idle:
            line.append(DRAW)
            idle.add(len(position.stock))
        else:
            return ()
        position = play(position, line[-1])
    return tuple(line)


def _all_known(position: Position, stock_seen: bool) -> bool:
    """Whether the player knows where each card is that matters. One is known by elimination."""
    if position.rules.draws == 1 and not any(position.face_down):
        return True  # Drawn one at a time, every card of the stock comes round, in any order.
    return len(unseen_cards(position, stock_seen=stock_seen)) <= 1
