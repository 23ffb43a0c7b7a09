"""The score of a game with a stock, as in Windows Solitaire's standard game, untimed."""

from collections.abc import Sequence

from stinger.engine.moves import DRAW, HOME, Move, replay
from stinger.engine.position import Position

CARD_HOME, WASTE_TO_PILE, CARD_TURNED_UP, BACK_FROM_HOME = 10, 5, 5, -15
# By the cards in a draw: how often the waste turns over for nothing, and the points after that.
_TURNING_OVER = {1: (0, -100), 3: (2, -20)}


def score(start: Position, moves: Sequence[Move]) -> int | None:
    """The score after these moves, or None in a game that keeps no score."""
    return score_of(replay(start, moves), moves)


def score_of(positions: Sequence[Position], moves: Sequence[Move]) -> int | None:
    """The same, for a caller that has `replay(start, moves)` already."""
    if not (draws := positions[0].rules.draws):
        return None
    free_turns, turn_points = _TURNING_OVER[draws]
    total = turns = 0
    for before, move, after in zip(positions, moves, positions[1:], strict=False):
        if move == DRAW and not before.stock:
            turns += 1
            total += turn_points if turns > free_turns else 0
        else:
            total += _points(before, move, after)
        total = max(total, 0)
    return total


def _points(before: Position, move: Move, after: Position) -> int:
    turned_up = CARD_TURNED_UP * (sum(before.face_down) - sum(after.face_down))
    if move.to == HOME:
        return CARD_HOME + turned_up
    if move.card in before.waste:
        return WASTE_TO_PILE
    return BACK_FROM_HOME if before.foundations != after.foundations else turned_up
