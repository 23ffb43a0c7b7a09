"""Telling that a player is stuck, from nothing but the cards that they have seen."""

from collections.abc import Generator, Hashable, Iterator
from enum import Enum, auto

from stinger.coach.reasons import ending
from stinger.coach.spent import is_spent
from stinger.engine.moves import DRAW, HOME, Move, legal_moves, play
from stinger.engine.position import PILE_NAMES, Position

MOST_LAYOUTS = 5_000


class Stuck(Enum):
    NO_MOVE = auto()
    FRUITLESS_PASS = auto()
    GOING_ROUND = auto()


def find_stuck(position: Position, *, stock_seen: bool) -> Generator[int, None, Stuck | None]:
    """Stuck is when the position leads nowhere, and no card can be put in its place.

    It is said unasked, so it waits for those cards: the player may want to place them, and has not
    asked whether that will come to anything.
    """
    if position.won or any(_puts_in_place(*choice) for choice in _choices(position)):
        return None
    if not (yield from leads_nowhere(position, stock_seen=stock_seen)):
        return None
    if position.stock or position.waste:
        return Stuck.FRUITLESS_PASS
    return Stuck.GOING_ROUND if legal_moves(position) else Stuck.NO_MOVE


def _choices(position: Position) -> Iterator[tuple[Position, Move]]:
    """Each move that can be made now, and each that drawing brings, with where it is made."""
    yield from ((position, move) for move in legal_moves(position) if move != DRAW)
    drawn = {len(position.waste)}
    while position.stock or position.waste:
        position = play(position, DRAW)
        if len(position.waste) in drawn:
            return
        drawn.add(len(position.waste))
        top = position.waste[-1:]
        yield from ((position, move) for move in legal_moves(position) if (move.card,) == top)


def _puts_in_place(position: Position, move: Move) -> bool:
    """Whether a card goes home, or to a pile from somewhere that it does not belong."""
    card = move.card
    if card is None or move.to == HOME:
        return True
    if move.to not in PILE_NAMES or card.rank <= position.foundations[card.suit]:
        return False
    for pile, down in zip(position.piles, position.face_down, strict=True):
        if card in pile[:1]:
            return bool(position.piles[PILE_NAMES.index(move.to)])
        if card in pile:
            depth = pile.index(card)
            return depth == down or not position.rules.builds_on(card, pile[depth - 1])
    return card not in position.cells


def _takes_back_in_vain(position: Position, move: Move) -> bool:
    card = move.card
    return bool(card and card.rank <= position.foundations[card.suit] and is_spent(position, card))


def _layout(position: Position) -> Hashable:
    """A position, whichever pile or cell holds what. Drawing singly reaches all from anywhere.

    Where piles are always in order, nor does it matter which of two twins a run lies on. It can hop
    across while one is free, and while neither is, the first run to leave can leave either free.
    """
    drawn = len(position.waste) if position.rules.draws > 1 else 0
    piles: Hashable = frozenset(position.piles)
    if position.rules.piles_in_order:
        piles = frozenset().union(*position.piles), frozenset(p[0] for p in position.piles if p)
    return piles, frozenset(position.cells), position.foundations, drawn


def leads_nowhere(start: Position, *, stock_seen: bool) -> Generator[int, None, bool]:
    """Whether it is proved that no moves show a new card, win, or get more cards home."""
    if start.stock and not stock_seen:
        return False
    met, waiting = {_layout(start)}, [start]
    for position in waiting:  # The list grows on the way.
        here, choices = _layout(position), list(_choices(position))
        for before, move in choices:  # And so does this one.
            if _takes_back_in_vain(before, move):
                continue
            after = play(before, move)
            further = sum(after.foundations) > sum(start.foundations)
            if further or ending(before, move, after, stock_seen=True) or len(met) > MOST_LAYOUTS:
                return False
            layout = _layout(after)
            if layout not in met:
                met.add(layout)
                waiting.append(after)
            elif layout == here and before is position:  # A hop lets the other twin go home.
                choices += [(after, one) for one in legal_moves(after) if one.to == HOME]
        yield 0
    return True
