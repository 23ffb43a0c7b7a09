"""Moves that tempted, that the player did not play, and that would have been mistakes."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from stinger.coach.knots import seen_knot
from stinger.coach.review.course import Course
from stinger.coach.review.findings import Kind, Moment
from stinger.coach.review.judging import falls, judge
from stinger.coach.review.proofs import Work
from stinger.coach.review.spot import Spot
from stinger.engine.moves import HOME, Line, Move, legal_moves
from stinger.engine.position import PILE_NAMES
from stinger.fair.player import chance_after

MOST_TRAPS = 2
_MOST_JUDGED = 3
# Not making a small mistake is no news: a trap costs this many clear parts of the chances.
_DEEP = 1.5


def find_traps(
    course: Course, indexes: Iterable[int], tried: Sequence[Line], fell_for: Collection[Move]
) -> Work[list[Moment]]:
    """Among these moves of the course. Each trap is judged against the plan that was played."""
    line, suspects = course.line, dict[Move, tuple[float, int, Line]]()
    for index in indexes:
        spot = course.spots[index]
        plan = spot.plan_in(line[index:])
        played = {one[index] for one in tried if len(one) > index and one[:index] == line[:index]}
        for move in _tempting(spot):
            if move in played or move in fell_for or move in suspects:
                continue
            if fall := (yield from _fall(spot, move, plan)):
                suspects[move] = fall, index, plan
    traps: list[Moment] = []
    for move in sorted(suspects, key=lambda move: -suspects[move][0])[:_MOST_JUDGED]:
        _, index, plan = suspects[move]
        harm = (yield from judge(course.spots[index], move, rival=plan)).harm
        if harm and (harm.proof or falls(harm.before, harm.after, by=_DEEP)):
            traps.append(Moment(Kind.TRAP_AVOIDED, line, index, harm))
        if len(traps) == MOST_TRAPS:
            break
    return traps


def _tempting(spot: Spot) -> Iterator[Move]:
    """A card that can go home, or onto another card."""
    position = spot.position
    for move in legal_moves(position):
        builds = move.to in PILE_NAMES and position.piles[PILE_NAMES.index(move.to)]
        in_play = move.card and move.card.rank > position.foundations[move.card.suit]
        if in_play and (builds or move.to == HOME):
            yield move


def _fall(spot: Spot, move: Move, plan: Line) -> Work[float]:
    """How much worse than the plan the move looks at a glance, if clearly worse."""
    yield 0
    after = spot.after(move)
    knotted = seen_knot(after.position, stock_seen=after.stock_seen)
    if len(spot.unseen) <= 1:
        return 1.0 if knotted else 0.0
    if not knotted and not spot.ends_plan(move):
        return 0.0
    before = yield from chance_after(spot.seen, plan)
    left = 0.0 if knotted else (yield from chance_after(spot.seen, (move,)))
    return before - left if knotted or falls(before, left, by=_DEEP) else 0.0
