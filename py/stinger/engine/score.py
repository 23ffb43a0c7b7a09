"""The score of a play."""

from collections.abc import Sequence

from stinger.engine.families import family_of
from stinger.engine.moves import Move
from stinger.engine.position import Position


def score_of(positions: Sequence[Position], moves: Sequence[Move]) -> int | None:
    """The score after these moves, or None in a game that keeps no score."""
    return family_of(positions[0].rules).score(positions[: len(moves) + 1])
