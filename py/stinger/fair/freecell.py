"""A short-sighted player of FreeCell, by whose luck we tell how hard a position is for a person.

The player sends safe cards home, and otherwise makes the move that looks best, give or take a
whim, of those that lead somewhere new. Nothing is hidden from it, but it looks just one move ahead.
"""

from math import exp
from random import Random
from typing import Final

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.solver.effort import Job, finish
from stinger.solver.freecell.cost import shipped_costs
from stinger.solver.freecell.lines import line_of, referee_of
from stinger.solver.steps import Step

WHIM: Final = 80  # Up to this is added to each move's cost, so the best does not always win.
PATIENCE: Final = 90  # Moves in one game, but for those of the safe cards.
TRIES: Final = 16
HORIZON: Final = 8  # The moves of one try, after which the position is judged by its looks.


class Player:
    """Plays from one position, as often as is wanted."""

    def __init__(self, position: Position, undos: int = 0) -> None:
        self._undos = undos
        self._position, self._referee = position, referee_of(position)
        self._costs = shipped_costs(position.rules.cells)
        self._priced: dict[bytes, list[tuple[int, Step]]] = {}

    def play(self, dice: Random, moves: int = PATIENCE) -> tuple[list[Step], bytes | None]:
        """The steps, and the board that they lead to, or None if the player is stuck there."""
        referee, steps = self._referee, list[Step]()
        board, seen = referee.start, {referee.start}
        while len(steps) < moves and not referee.is_won(board):
            if board not in self._priced:
                self._priced[board] = self._costs.of_moves(board)
            looks = [(cost + WHIM * dice.random(), step) for cost, step in self._priced[board]]
            for _, step in sorted(looks):
                if (after := referee.after(board, step)) and after not in seen:
                    break
            else:
                return steps, None
            seen.add(board := after)
            steps.append(step)
        return steps, board

    def prospects(self, board: bytes | None) -> float:
        if board is None or self._referee.is_won(board):
            return float(board is not None)
        return 1 / (1 + exp((self._costs.of(board) - 14500) / 1500))

    def wins(self, dice: Random) -> bool:
        return self._referee.is_won(self.play(dice)[1] or b"")

    def attempt(self, dice: Random) -> tuple[bool, Line]:
        line, end = finish(line_of(self._position, self.play(dice)[0]))
        return end.won, line


def ease(position: Position, tries: int = TRIES, seed: int = 0) -> Job[float]:
    """How often the player wins from here: never 0, and 1 only if the game is won already."""
    if position.won:
        return 1.0
    player, dice, total = Player(position), Random(seed), 0.0
    for done in range(tries):
        total += player.prospects(player.play(dice, HORIZON)[1])
        yield done
    return round(min(max(total / tries, 0.01), 0.99), 4)


def best_try(position: Position) -> Job[Line]:
    """The few moves that look best to the player. There are none if it finds no way on."""
    player, dice, tries = Player(position), Random(0), []
    for done in range(TRIES):
        steps, board = player.play(dice, HORIZON)
        tries.append((player.prospects(board), steps))
        yield done
    return (yield from line_of(position, max(tries)[1]))[0]
