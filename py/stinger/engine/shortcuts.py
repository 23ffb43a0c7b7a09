"""Moves that a player asks for without naming them: a tap on a card, and Finish."""

from stinger.engine import refusals as why
from stinger.engine.cards import Card
from stinger.engine.families import family_of
from stinger.engine.families.family import built_and_empty
from stinger.engine.moves import (
    DRAW,
    HOME,
    Line,
    Move,
    lift_of,
    play,
    why_not_lifted,
    why_not_put,
    written,
)
from stinger.engine.position import Position, unseen_cards
from stinger.engine.rules import Leave


def tap_move(position: Position, card: Card, *, to_cell: bool = False) -> Move | None:
    """Where a tap sends a card: never from a foundation, nor a whole pile to an empty one."""
    lift = lift_of(position, card)
    whole_pile = lift.source.kind == "pile" and not lift.left
    pointless = built_and_empty(position)[1] if whole_pile else []
    if lift.source.kind != "foundation" and not why_not_lifted(position, lift):
        for to in (HOME, *family_of(position.rules).tap_order(position, card, to_cell=to_cell)):
            if to not in pointless and not why_not_put(position, lift, to):
                return written(position.rules, card, lift.source.name, to)
    return None


def why_no_tap(position: Position, card: Card) -> why.MoveRefusal:
    """Why a card for which `tap_move` finds nothing stays where it is."""
    rules, lift = position.rules, lift_of(position, card)
    if stuck := why.AlreadyWon() if position.won else why_not_lifted(position, lift):
        return stuck
    if lift.source.kind == "foundation":
        return why.TapLeavesItHome()
    for to in family_of(rules).tap_order(position, card, to_cell=False):
        if isinstance(reason := why_not_put(position, lift, to), why.RunTooLong):
            return reason
    parents = rules.parents(card)
    on_face_up = lift.source.kind == "pile" and lift.left[position.face_down[lift.source.spot] :]
    if on_face_up and parents == (on_face_up[-1].face,):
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
        tops += filter(None, position.cells)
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
