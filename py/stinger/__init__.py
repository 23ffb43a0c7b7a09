"""Solitaire, from Scorpion to FreeCell: deal, play, solve, advise and review.

What is named here is the public API, and keeps working in every later release. See docs/python.md.
"""

from typing import TYPE_CHECKING

from stinger.engine import moves as _moves
from stinger.engine import notation as _notation
from stinger.engine.cards import Card
from stinger.engine.errors import (
    DealNumberError,
    IllegalMoveError,
    MalformedMoveError,
    PositionError,
    StingerError,
    UnknownGameError,
)
from stinger.engine.moves import Move, legal_moves
from stinger.engine.notation import read_move, read_position, read_positions
from stinger.engine.position import Position
from stinger.engine.shuffle import deal
from stinger.solver import Solution, Verdict, solve

# The coach is imported when it is first called: the page imports this package as it starts.
if TYPE_CHECKING:
    from stinger.coach.review import Review
    from stinger.fair.player import Plan


def _wording(fact: object) -> object:
    from stinger.words.refusal_list import tell_refusal

    return tell_refusal(fact)


StingerError.wording = _wording

__version__ = "1.0.0"
__all__ = [
    "Card",
    "DealNumberError",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Position",
    "PositionError",
    "Solution",
    "StingerError",
    "UnknownGameError",
    "Verdict",
    "advise",
    "deal",
    "legal_moves",
    "play_moves",
    "read_move",
    "read_position",
    "read_positions",
    "review",
    "solve",
]


def play_moves(position: Position, *moves: Move | str) -> Position:
    """The position after some moves, each a Move or text such as "7H3"."""
    return _moves.replay(position, _notation.read_line(map(str, moves), position))[-1]


def advise(position: Position | str, *, stock_seen: bool = False) -> "Plan":
    """A plan made without peeking, and its chance. Position text may have `??` for unseen cards."""
    from stinger.coach import hints

    if isinstance(position, str):
        read = _notation.only_one(_notation.read_partly_seen(position))
        position, stock_seen = read.position, stock_seen and read.names_stock
    return hints.advise(position, stock_seen=stock_seen and bool(position.rules.draws))


def review(position: Position, *moves: Move | str) -> "Review":
    """The review of the game that these moves play: its key moments, accuracy and more."""
    from stinger.coach.review import look_over, summed_up

    line = _notation.read_line(map(str, moves), position)
    _moves.replay(position, line)  # Refuses an illegal move, by its number.
    return summed_up(look_over(position, line))
