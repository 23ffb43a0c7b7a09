"""Looking back over a game: a verdict for every move, filled in as the solver gets to it."""

import random
from collections.abc import Generator

from stinger.coach.knowledge import Knowledge
from stinger.coach.luck import Trial
from stinger.coach.rewind import find_turn, known_turn, tell_turn
from stinger.play import words
from stinger.play.board import Board
from stinger.play.records import Json
from stinger.solver import DEFAULT_BUDGET, Verdict

_STATES = {
    Verdict.WINNABLE: "can be won",
    Verdict.UNWINNABLE: "lost",
    Verdict.UNKNOWN: "undecided",
}


class Review:
    def __init__(self, board: Board, known: Knowledge) -> None:
        self.board = board
        self._known = known
        self._summary = ""
        self._trial: Trial | None = None
        self._scrubbed = False
        self._working = True

    def go_to(self, cursor: int) -> None:
        self._scrubbed = True
        self.board = self.board.noting(cursor=max(0, min(cursor, len(self.board.moves))))

    def fill_in(self) -> Generator[int, None, None]:
        save, moves, positions = self.board
        turn = yield from find_turn(self._known, positions, DEFAULT_BUDGET)
        self._summary = tell_turn(turn, positions, moves)
        if turn.certain and 0 < turn.lost <= len(moves):
            if not self._scrubbed:
                self.go_to(turn.lost)
            before, winner = next(self._known.winning_line(positions[turn.winnable]))
            self._trial = Trial(before, moves[turn.winnable], winner)
            # Seeded by the game, so that a second look gives the same figures.
            yield from self._trial.run(random.Random(save.id))
        self._working = False

    def view(self) -> Json:
        _, moves, positions = self.board
        turn, cursor = known_turn(self._known, positions), self.board.cursor
        step = "The start"
        if cursor:
            step = f"Move {cursor}: {words.move_name(positions[cursor - 1], moves[cursor - 1])}"
        caption = f"{step} · {_STATES[turn.verdict_at(cursor)]}"
        return {
            "cursor": cursor,
            "length": len(moves),
            "spans": [
                [Verdict.WINNABLE, turn.winnable + 1],
                [Verdict.UNKNOWN, turn.lost - turn.winnable - 1],
                [Verdict.UNWINNABLE, len(positions) - turn.lost],
            ],
            "caption": caption,
            "spoken": words.spoken(caption),
            "summary": self._summary or "Checking each move…",
            "luck": str(self._trial or ""),
            "working": self._working,
        }
