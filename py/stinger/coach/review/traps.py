"""Moves that tempted, that the player did not play, and that would have been mistakes."""

from collections.abc import Collection, Sequence

from stinger.coach.comparing import falls, tempting_moves
from stinger.coach.review.course import Course
from stinger.coach.review.findings import Kind, Moment
from stinger.coach.review.judging import DEEP, judge
from stinger.coach.spot import Spot
from stinger.engine.moves import Move
from stinger.solver.effort import Job

MOST_TRAPS = 2
_MOST_JUDGED = 3


def find_traps(
    course: Course,
    indexes: Sequence[int],
    tried: Collection[tuple[Spot, Move]],
    fell_for: Collection[Move],
) -> Job[list[Moment]]:
    """Among these moves of the course. Each trap is judged against the plan that was played."""
    suspects, met = dict[Move, tuple[float, int]](), set[Spot]()
    for index in course.trap_spots(indexes):
        spot = course.spots[index]
        for move in () if spot in met else tempting_moves(spot):
            if (spot, move) in tried or move in fell_for or move in suspects:
                continue
            if depth := (yield from course.trap_depth(index, move)):
                suspects[move] = depth, index
            yield 0
        met.add(spot)
        yield 0
    traps: list[Moment] = []
    for move in sorted(suspects, key=lambda move: -suspects[move][0])[:_MOST_JUDGED]:
        _, index = suspects[move]
        harm = (yield from judge(course.spots[index], move, rival=course.played_plan(index))).harm
        if harm and (harm.proof or falls(harm.before, harm.after, by=DEEP)):
            traps.append(Moment(Kind.TRAP_AVOIDED, course.line, index, harm))
        if len(traps) == MOST_TRAPS:
            break
    return traps
