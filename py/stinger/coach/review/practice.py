"""Judging the answer to a puzzle. Any move about as good as the best is right."""

from dataclasses import dataclass
from enum import StrEnum

from stinger.coach.review.findings import Blame, Harm
from stinger.coach.review.judging import alike, can_be_undone, judge
from stinger.coach.review.spot import Spot
from stinger.engine.moves import Line, Move
from stinger.solver.effort import Job


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    SAME_MISTAKE = "same-mistake"
    DOUBTFUL = "doubtful"


@dataclass(frozen=True)
class Answer:
    mark: Mark
    harm: Harm | None = None


def answer_in(spot: Spot, moves: Line, mistake: Move, better: Line) -> Line:
    """The moves up to the first that decides something, if one does. The others only wait."""
    for count, (here, move) in enumerate(zip(spot.along(moves), moves, strict=False), 1):
        known = here == spot and (alike(spot, move, mistake) or alike(spot, move, better[0]))
        if known or not can_be_undone(here, move):
            return moves[:count]
    return ()


def mark(spot: Spot, answer: Line, mistake: Move, better: Line) -> Job[Answer]:
    here, move = spot.along(answer)[-2], answer[-1]
    if here == spot and alike(spot, move, better[0]):
        return Answer(Mark.RIGHT)
    judgement = yield from judge(here, move, rival=better if here == spot else (), lost=True)
    if here == spot and alike(spot, move, mistake):
        return Answer(Mark.SAME_MISTAKE, judgement.harm)
    marks = {Blame.LUCK: Mark.RIGHT, Blame.MISTAKE: Mark.WRONG, Blame.UNKNOWN: Mark.DOUBTFUL}
    return Answer(marks[judgement.blame], judgement.harm)
