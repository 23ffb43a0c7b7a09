"""What is worked out about a finished game: its marks, and then the coach's game of its deal."""

from collections.abc import Callable, Iterable

from stinger.coach.accuracy import Marks, decisions, marks_of
from stinger.coach.own_game import CoachGame, coach_game
from stinger.coach.spot import Spot
from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.solver.effort import Job


class Assessor:
    """Each finding is None until it is known. `attempts` come in the order of their trying."""

    def __init__(
        self,
        start: Position,
        attempts: Iterable[Line],
        helped: Callable[[Position], bool] = lambda _: False,
    ) -> None:
        self.marks: Marks | None = None
        self.coach: CoachGame | None = None
        self.broke_off = False
        self._job = self._assess(Spot(start), attempts, helped)

    def work(self) -> Job[None]:
        """Several may wait for it, and one who stops waiting does not stop it."""
        for step in self._job:  # noqa: UP028
            yield step

    def _assess(
        self, start: Spot, attempts: Iterable[Line], helped: Callable[[Position], bool]
    ) -> Job[None]:
        try:
            self.marks = marks_of((yield from decisions(start, attempts, helped)))
            self.coach = yield from coach_game(start)
        finally:
            self.broke_off = self.coach is None
