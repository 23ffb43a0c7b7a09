"""Telling that a player is stuck, from nothing but the cards that they can see."""

from collections.abc import Generator, Hashable

from stinger.engine.moves import legal_moves, play
from stinger.engine.position import Position

A_FEW_POSITIONS = 64


def _layout(position: Position) -> Hashable:
    """A position, whichever pile or cell holds what."""
    return frozenset(position.piles), frozenset(position.cells)


def is_stuck(position: Position) -> Generator[int, None, bool]:
    """Whether no move is left, or every move only leads round among a few positions."""
    if position.won or position.reserve:
        return False
    leads_to: dict[Hashable, set[Hashable]] = {_layout(position): set()}
    waiting = [position]
    while waiting:
        here = waiting.pop()
        for move in legal_moves(here):
            after = play(here, move)
            if after.won or after.face_down != here.face_down or len(leads_to) > A_FEW_POSITIONS:
                return False
            if _layout(after) not in leads_to:
                leads_to[_layout(after)] = set()
                waiting.append(after)
            leads_to[_layout(here)].add(_layout(after))
        yield 0
    # A move with no way back is not going round, and the player may still want to make it.
    returns = {_layout(position)}
    while more := {key for key, ends in leads_to.items() if key not in returns and ends & returns}:
        returns |= more
    return len(returns) == len(leads_to)
