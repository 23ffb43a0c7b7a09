"""What the coach remembers of the play on the table. None of it is stored."""

from dataclasses import dataclass

from stinger.coach.hints import Guide
from stinger.engine.position import Position


@dataclass
class CoachMemory:
    guide: Guide
    play: tuple[str, str] | None = None  # Its player and its id.
    watching: tuple[int, Position, bool] | None = None  # The cursor, the position, and the light.
    loss_shown: Position | None = None  # The earliest that the player has been told is lost.
    verdict_asked: bool = False  # Of the present position.
    active: bool = True  # Whether the table was in view at the last request.
