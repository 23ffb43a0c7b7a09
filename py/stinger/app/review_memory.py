"""What a tab remembers of reviews and of practice. None of it is stored."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from stinger.coach.review.practice import Answer
from stinger.coach.review.reviewer import Reviewer
from stinger.coach.review.spot import Spot
from stinger.engine.moves import Line, Move
from stinger.keep.puzzles import Puzzle


@dataclass(frozen=True)
class Study:
    """A review of one play, which the player and the background share."""

    reviewer: Reviewer
    job: Iterator[int]


@dataclass
class Trying:
    """A better plan, which is shown move by move for as long as the player follows it."""

    play: str
    cursor: int
    spot: Spot
    plan: Line


@dataclass
class Exercise:
    """A puzzle on the table."""

    play: str
    puzzle: Puzzle
    spot: Spot
    mistake: Move
    better: Line
    moves: Line = ()  # Those that are being judged, or have been.
    answer: Answer | None = None


@dataclass
class ReviewMemory:
    studies: dict[tuple[str, Line, tuple[str, ...]], Study] = field(default_factory=dict)
    trying: Trying | None = None
    exercise: Exercise | None = None
