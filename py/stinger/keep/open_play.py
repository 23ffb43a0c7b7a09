"""A play with its line played out, as the table and the coach need it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from stinger.engine import moves as engine
from stinger.engine.errors import StingerError
from stinger.engine.moves import Line, Move
from stinger.engine.notation import read_move, read_position
from stinger.engine.position import Position
from stinger.engine.shuffle import deal
from stinger.keep.fields import DamagedError, with_fields
from stinger.keep.plays import HelpKind, Play, fingerprint, leaving

# Ends a move that made itself. Undo and Redo take it together with the move before.
_AUTOMATIC = "*"


def write_line(moves: Line) -> str:
    return " ".join(map(str, moves))


def read_line(line: str) -> Line:
    return tuple(read_move(word.removesuffix(_AUTOMATIC)) for word in line.split())


def position_mark(position: Position) -> str:
    return fingerprint(str(position), 6)


def start_of(play: Play) -> Position:
    return deal(play.game, play.deal) if play.deal else read_position(play.position)


class OpenPlay(NamedTuple):
    """`moves` is the whole line on the table, and `positions` has one more: the start."""

    play: Play
    moves: Line
    positions: tuple[Position, ...]

    @property
    def cursor(self) -> int:
        return self.play.cursor

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def history(self) -> tuple[Position, ...]:
        return self.positions[: self.cursor + 1]

    def at(self, cursor: int) -> "OpenPlay":
        return self._replace(play=replace(self.play, cursor=max(0, min(cursor, len(self.moves)))))

    def cut(self) -> "OpenPlay":
        """For a side trip's copy: with nothing left for Redo."""
        line = " ".join(self.play.line.split()[: self.cursor])
        return OpenPlay(replace(self.play, line=line), self.moves[: self.cursor], self.history)

    def after(self, move: Move, *, automatic: bool = False) -> "OpenPlay":
        """Raises IllegalMoveError. The line that the move departs from is kept."""
        words, cursor = self.play.line.split(), self.cursor
        word = str(move) + _AUTOMATIC * automatic
        if words[cursor : cursor + 1] == [word]:
            return self.at(cursor + 1)
        positions = (*self.history, engine.play(self.position, move))
        play = leaving(self.play, " ".join([*words[:cursor], word]), cursor + 1)
        return OpenPlay(play, (*self.moves[:cursor], move), positions)

    @property
    def own_moves(self) -> int:
        """How many are on the table, but for those that sent a card home by themselves."""
        return sum(not move.endswith(_AUTOMATIC) for move in self.play.line.split()[: self.cursor])

    def after_all(self, moves: Line, automatic: Line = ()) -> "OpenPlay":
        """After some moves, and those that they cause."""
        table = self
        for number, move in enumerate((*moves, *automatic)):
            table = table.after(move, automatic=number >= len(moves))
        return table

    def undone(self) -> "OpenPlay":
        table = self.step(-1)
        return table._replace(play=replace(table.play, undos=table.play.undos + 1))

    def helped(self, kind: HelpKind) -> "OpenPlay":
        """With one more of a kind of help. The same hint, asked for again, is none more."""
        play = self.play
        if kind in ("hints", "shows", "shown_moves"):
            marks = {*play.helped_at.split(), position_mark(self.position)}
            play = replace(play, helped_at=" ".join(sorted(marks)))
        if kind == "hints":
            if play.hinted == (here := fingerprint(str(self.position))):
                return self
            play = replace(play, hinted=here)
        count = 1 if kind == "light" else getattr(play.help, kind) + 1
        return self._replace(play=replace(play, help=with_fields(play.help, {kind: count})))

    def step(self, by: int) -> "OpenPlay":
        """One move back (-1) or on (1), with the moves that it caused."""
        words, cursor = self.play.line.split(), self.cursor + by
        while 0 < cursor < len(words) and words[cursor].endswith(_AUTOMATIC):
            cursor += by
        return self.at(cursor)

    def each_line(self, *, by: Callable[[str], int] = len) -> Iterator[Line]:
        """Every line tried that can be played, highest first. Each is read only when asked for."""
        for line in sorted(self.play.lines, key=by, reverse=True):
            with suppress(StingerError):
                engine.replay(self.positions[0], moves := read_line(line))
                yield moves

    def line_that_stands(self) -> Line:
        """The moves that were never taken back. Nothing done after a win takes that back."""
        if (win := self.play.win) and not self.position.won:
            lines = self.each_line(by=lambda line: len(line.split()) == win.moves)
            won = (line for line in lines if engine.replay(self.positions[0], line)[-1].won)
            return next(won, self.moves)
        return self.moves[: self.cursor]

    def written(self, moves: Line) -> str:
        """As it is stored, if it is: with the moves marked that made themselves."""
        plain = write_line(moves)
        return next((one for one in self.play.lines if one.replace(_AUTOMATIC, "") == plain), plain)


def open_play(play: Play) -> OpenPlay:
    """Raises DamagedError if its deal, or the line on the table, cannot be played."""
    try:
        moves, _given = read_line(play.line), read_line(play.given)
        positions = engine.replay(start_of(play), moves)
    except StingerError:
        raise DamagedError from None
    if play.cursor > len(moves) or positions[0].rules.id != play.game:
        raise DamagedError
    return OpenPlay(play, moves, tuple(positions))
