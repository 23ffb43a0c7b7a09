"""One line of a play, and all that the review asks about it. Each kind of game answers its way."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import pairwise

from stinger.coach.families import coaching_of
from stinger.coach.knowledge import Knowledge
from stinger.coach.review.findings import Moment
from stinger.coach.rewind import GLANCE, Turn, find_turn
from stinger.coach.spot import Spot
from stinger.engine.moves import Line, Move
from stinger.solver.effort import Job

# No more than this of what the player did next is taken for their plan.
LONGEST_PLAN = 60


class Course(ABC):
    """`graph` has a height for each spot: soon a rough one, and then better."""

    patience: int  # The solver's budget for finding where the line was lost.

    def __init__(
        self, line: Line, spots: Sequence[Spot], known: Knowledge, heights: dict[Spot, float]
    ) -> None:
        """The lines of one play share what is `known`, and the `heights` worked out so far."""
        self.line, self.spots, self.known, self.heights = line, spots, known, heights
        self.graph: tuple[float, ...] = ()
        self.turn, self.turn_found = Turn(-1, len(spots)), False

    def find_turn(self, *, patiently: bool) -> Job[None]:
        positions = [spot.position for spot in self.spots]
        self.turn = yield from find_turn(self.known, positions, GLANCE)
        patiently &= not coaching_of(positions[0].rules).is_long
        if patiently and self.turn.winnable < 0:  # A lost deal would settle all the rest.
            yield from self.known.decide(positions[0], self.patience)
        if patiently and not self.turn.certain:
            self.turn = yield from find_turn(self.known, positions, self.patience)
        self.turn_found = True

    def lost_by(self, index: int) -> bool:
        return self.turn.certain and index == self.turn.winnable

    def winner(self, index: int) -> Line:
        """A line that the solver has found to win from this spot, if it has."""
        return self.known.winning_line(self.spots[index].position)

    def went_on(self, index: int) -> Line:
        return self.line[index : index + LONGEST_PLAN]

    @abstractmethod
    def sketch(self) -> Job[None]:
        """A rough graph, to show before any long search."""

    @abstractmethod
    def chart(self, *, closely: bool) -> Job[None]:
        """The graph itself, once the turn is found."""

    @abstractmethod
    def suspects(self) -> list[int]:
        """The moves worth judging, the gravest first."""

    @abstractmethod
    def judge(self, index: int, *, stands: bool) -> Job[Moment | None]: ...

    @abstractmethod
    def bad_cards(self, indexes: Sequence[int]) -> Job[list[Moment]]:
        """Among these moves, the few whose new card cost the most."""

    @abstractmethod
    def trap_spots(self, indexes: Sequence[int]) -> list[int]:
        """Of these moves, which all kept the win, those at which a trap is worth looking for."""

    @abstractmethod
    def trap_depth(self, index: int, move: Move) -> Job[float]:
        """How much worse than what was played a move looks at a glance, if clearly worse."""

    @abstractmethod
    def played_plan(self, index: int) -> Line: ...


def joined_up(heights: Mapping[int, float]) -> tuple[float, ...]:
    """A height for each index from the first to the last, on straight lines between those given."""
    points = sorted(heights.items())
    between = (
        high + (low - high) * (index - first) / (last - first)
        for (first, high), (last, low) in pairwise(points)
        for index in range(first, last)
    )
    return (*between, points[-1][1])
