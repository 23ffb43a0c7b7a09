"""Telling that a player is stuck, from nothing but the cards that they have seen."""

from collections.abc import Iterator
from enum import Enum, auto

from stinger.coach.families import coaching_of
from stinger.coach.reasons import ending
from stinger.engine.cards import Card
from stinger.engine.moves import DRAW, HOME, Move, card_moved, legal_moves, play
from stinger.engine.position import Position, cards_at
from stinger.solver.effort import Job

MOST_LAYOUTS = 5_000


class Stuck(Enum):
    NO_MOVE = auto()
    FRUITLESS_PASS = auto()
    GOING_ROUND = auto()


def find_stuck(position: Position, *, stock_seen: bool) -> Job[Stuck | None]:
    """Stuck is when the position leads nowhere, and no card can be put in its place.

    It is said unasked, so it waits for those cards: the player may want to place them, and has not
    asked whether that will come to anything.
    """
    has_room = not (all(position.cells) and all(position.piles))
    if position.won or (has_room and coaching_of(position.rules).stuck_only_when_full):
        return None
    if any(_puts_in_place(*choice) for choice in _choices(position)):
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
    while position.rules.draws and (position.stock or position.waste):
        position = play(position, DRAW)
        if len(position.waste) in drawn:
            return
        drawn.add(len(position.waste))
        top = position.waste[-1:]
        yield from ((position, move) for move in legal_moves(position) if (move.card,) == top)


def _puts_in_place(position: Position, move: Move) -> bool:
    """Whether a card goes home, or to a pile from somewhere that it does not belong."""
    card = card_moved(position, move)
    if card is None or move.to == HOME:
        return True
    if not move.to.isdigit() or _comes_back(position, card):
        return False
    for pile, down in zip(position.piles, position.face_down, strict=True):
        if card in pile[:1]:
            return bool(cards_at(position, move.to))
        if card in pile:
            depth = pile.index(card)
            return depth == down or not position.rules.builds_on(card, pile[depth - 1])
    return card not in position.cells


def _comes_back(position: Position, card: Card) -> bool:
    return position.rules.cards_come_back and card.rank <= position.foundations[card.suit]


def _takes_back_in_vain(position: Position, card: Card | None) -> bool:
    if card is None or not _comes_back(position, card):
        return False
    return coaching_of(position.rules).is_spent(position, card)


def leads_nowhere(start: Position, *, stock_seen: bool) -> Job[bool]:
    """Whether it is proved that no moves show a new card, win, or get more cards home."""
    if start.stock and not stock_seen:
        return False
    likeness = coaching_of(start.rules).likeness
    met, waiting = {likeness(start)}, [start]
    for position in waiting:  # The list grows on the way.
        here, choices = likeness(position), list(_choices(position))
        for before, move in choices:  # And so does this one.
            if _takes_back_in_vain(before, move.card):
                continue
            after = play(before, move)
            further = sum(after.foundations) > sum(start.foundations)
            if further or ending(before, move, after, stock_seen=True) or len(met) > MOST_LAYOUTS:
                return False
            layout = likeness(after)
            if layout not in met:
                met.add(layout)
                waiting.append(after)
            elif layout == here and before is position:  # A run's hop frees a card to go home.
                choices += [(after, one) for one in legal_moves(after) if one.to == HOME]
        yield 0
    return True


def held_fast(position: Position) -> list[Card]:
    """Where a position leads nowhere: the cards on face-down ones, the deepest pile's first.

    None can ever move, since that would show a card.
    """
    piles = sorted(zip(position.face_down, position.piles, strict=True), reverse=True)
    return [pile[down] for down, pile in piles if down]
