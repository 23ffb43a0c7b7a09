"""The coach's own game of a deal: the fair player's, with no peek and no undo."""

from collections.abc import Sequence
from dataclasses import dataclass

from stinger.coach.spot import Spot
from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.fair.player import QUICK, plans
from stinger.solver.effort import Job


@dataclass(frozen=True)
class CoachGame:
    """It has a position and a chance for the start, and for after each move."""

    line: Line
    positions: tuple[Position, ...]
    chances: tuple[float, ...]

    @property
    def won(self) -> bool:
        return self.positions[-1].won

    def parts_from(self, positions: Sequence[Position]) -> tuple[int, int]:
        """The last position that another game shares with it, by its index there and here."""
        ours = {position: index for index, position in enumerate(self.positions)}
        shared = ((n, ours[one]) for n, one in enumerate(positions) if one in ours and not one.won)
        return max(shared, default=(0, 0))


def coach_game(start: Spot) -> Job[CoachGame]:
    spots, line, chances = [start], Line(), list[float]()
    while found := (yield from plans(spots[-1].seen, QUICK)):
        in_full_view, best = not spots[-1].unseen, found[0]
        for move in best.line:
            spots.append(spots[-1].after(move))
            yield len(spots)
        line += best.line
        chances += [best.chance] * len(best.line)
        if in_full_view:
            break
    positions = tuple(spot.position for spot in spots)
    return CoachGame(line, positions, (*chances, float(positions[-1].won)))
