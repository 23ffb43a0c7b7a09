"""A short-sighted player of FreeCell, by whose luck we tell how hard a position is for a person.

The player sends safe cards home, and otherwise makes the move that looks best, give or take a
whim, of those that lead somewhere new. Nothing is hidden from it, but it looks just one move ahead.
"""

from collections.abc import Container
from functools import cache
from random import Random
from typing import Final

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.fair.network import FOLDER, logistic
from stinger.solver.effort import Job, finish
from stinger.solver.freecell.cost import UNIT, Costs, read_costs, shipped_costs
from stinger.solver.freecell.lines import line_of, referee_of
from stinger.solver.steps import Step

# Tables like the solver's, whose cost for a board is the log-odds that this player loses from it.
LOOKS: Final = FOLDER / "freecell.json"

WHIM: Final = 300  # Up to this is added to each move's cost, so the best does not always win.
PATIENCE: Final = 90  # Moves in one game, but for those of the safe cards.
UNDO_DEPTH: Final = 12
TRIES: Final = 8
HORIZON: Final = 6  # The moves of one try, after which the position is judged by its looks.


class Player:
    """Plays from one position, as often as is wanted."""

    def __init__(self, position: Position, undos: int = 0) -> None:
        self._position, self._referee, self._undos = position, referee_of(position), undos
        self._costs = shipped_costs(position.rules.cells)
        self._priced: dict[bytes, list[tuple[int, Step]]] = {}

    def wins(self, dice: Random) -> bool:
        return self._referee.is_won(self.play(dice)[1][-1])

    def attempt(self, dice: Random) -> tuple[bool, Line]:
        line, end = finish(line_of(self._position, self.play(dice)[0]))
        return end.won, line

    def play(self, dice: Random, moves: int = PATIENCE) -> tuple[list[Step], list[bytes]]:
        """The steps that stand, and the boards before and after them."""
        steps, boards, undos = list[Step](), [self._referee.start], self._undos
        met = {*boards}
        while len(met) <= moves and not self._referee.is_won(boards[-1]):
            if chosen := self._choose(boards[-1], met, dice):
                steps.append(chosen[0])
                boards.append(chosen[1])
                met.add(chosen[1])
            elif undos and steps:
                back = min(1 + int(dice.random() * UNDO_DEPTH), len(steps))
                del steps[-back:], boards[-back:]
                undos -= 1
            else:
                break
        return steps, boards

    def _choose(
        self, board: bytes, met: Container[bytes], dice: Random
    ) -> tuple[Step, bytes] | None:
        if board not in self._priced:
            self._priced[board] = self._costs.of_moves(board)
        for _, step in sorted(
            [(cost + WHIM * dice.random(), x) for cost, x in self._priced[board]]
        ):
            if (after := self._referee.after(board, step)) and after not in met:
                return step, after
        return None

    def glimpse(self, dice: Random, moves: int) -> tuple[float, list[Step]]:
        """A few moves, and how likely a win looks after them."""
        steps, boards = self.play(dice, moves)
        if self._referee.is_won(boards[-1]) or len(steps) < moves:
            return float(self._referee.is_won(boards[-1])), steps
        return logistic(-_looks(self._position.rules.cells).of(boards[-1]) / UNIT), steps


@cache
def _looks(cells: int) -> Costs:
    return read_costs(LOOKS, cells)


def looks_of(position: Position) -> float:
    """How likely a win looks, at a glance."""
    looks = Player(position).glimpse(Random(0), 0)[0]
    return _unproved(looks)


def ease(position: Position, tries: int = TRIES, horizon: int = HORIZON) -> Job[float]:
    """How often the player wins from here: never 0, and 1 only if the game is won already."""
    if position.won:
        return 1.0
    player, dice, total = Player(position), Random(0), 0.0
    for done in range(tries):
        total += player.glimpse(dice, horizon)[0]
        yield done
    return _unproved(total / tries)


def best_tries(position: Position) -> Job[list[tuple[Line, float]]]:
    """The few moves of each of the player's tries, with its ease. The best come first."""
    player, dice, lines = Player(position), Random(0), list[tuple[Line, float]]()
    for looks, steps in sorted([player.glimpse(dice, HORIZON) for _ in range(TRIES)], reverse=True):
        line, _ = yield from line_of(position, steps)
        lines += [(line, _unproved(looks))] if line else []
    return lines


def _unproved(chance: float) -> float:
    return round(min(max(chance, 0.01), 0.99), 4)
