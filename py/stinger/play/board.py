"""A game in progress. Undo, redo, saves, links and review all rest on its moves and cursor."""

from typing import Any, NamedTuple

from stinger.engine.errors import StingerError
from stinger.engine.moves import Line, Move, play, replay
from stinger.engine.notation import read_move, read_position
from stinger.engine.position import Position
from stinger.engine.shuffle import deal
from stinger.play.records import RecordError, Save


def write_moves(moves: Line) -> str:
    return " ".join(map(str, moves))


def start_of(save: Save) -> Position:
    return deal(save.game, save.deal) if save.deal else read_position(save.position)


class Board(NamedTuple):
    """A save, played out. Moves past the cursor are the ones that Redo plays."""

    save: Save
    moves: Line
    positions: tuple[Position, ...]

    @property
    def cursor(self) -> int:
        return self.save.cursor

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def history(self) -> tuple[Position, ...]:
        return self.positions[: self.cursor + 1]

    def noting(self, **changes: Any) -> "Board":
        return self._replace(save=self.save._replace(**changes))

    def after(self, move: Move) -> "Board":
        if self.moves[self.cursor : self.cursor + 1] == (move,):
            return self.noting(cursor=self.cursor + 1, played=True)
        positions = (*self.history, play(self.position, move))
        moves = (*self.moves[: self.cursor], move)
        save = self.save._replace(moves=write_moves(moves), cursor=len(moves), played=True)
        return Board(save, moves, positions)


def open_board(save: Save) -> Board:
    """Play out a save. Raises RecordError if its deal or its moves are not sound."""
    try:
        moves = tuple(map(read_move, save.moves.split()))
        positions = tuple(replay(start_of(save), moves))
    except StingerError as error:
        raise RecordError(f"This saved game cannot be opened. {error}") from None
    if save.cursor > len(moves) or positions[0].rules.id != save.game:
        raise RecordError("This saved game cannot be opened: it is damaged.")
    return Board(save, moves, positions)
