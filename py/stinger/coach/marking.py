"""The marking of an answer to a puzzle. Any line about as good as its own is right."""

from dataclasses import dataclass
from enum import StrEnum

from stinger.coach.comparing import Comparison, alike, told_apart_by, way_on
from stinger.coach.puzzles import Puzzle, choices_made, puzzle_at
from stinger.coach.review.judging import look_ahead, way_to_win
from stinger.coach.spot import Spot
from stinger.engine.moves import Line
from stinger.fair.player import THOROUGH, Plan, chance_after
from stinger.solver.effort import Job

# About as good is within so much of the best, or within such a share of the tempter's fall. A line
# of the player's own gets more benefit of the doubt than a single move.
_NEAR, _NEAR_FOR_A_LINE, _SHARE_OF_A_FALL = 0.08, 0.12, 1 / 3


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    GO_ON = "go-on"


@dataclass(frozen=True)
class Answer:
    mark: Mark
    moves: Line
    comparison: Comparison
    slip: Puzzle | None = None  # Of a wrong one: the choice at which it went wrong.


def mark(puzzle: Puzzle, moves: Line) -> Job[Answer]:
    """Only the last of the moves may show a card."""
    spot, right, wrong = puzzle.spot, puzzle.right, puzzle.wrong
    best = Plan(right, 1.0 if puzzle.in_full_view else (yield from chance_after(spot.seen, right)))
    if right[: len(moves)] == moves:
        own = best
    else:
        tempter = yield from way_on(spot, spot.plan_in(wrong), THOROUGH)
        if alike(spot, moves[0], wrong[0]):
            return Answer(Mark.WRONG, moves, Comparison(spot, tempter, best), puzzle)
        own = yield from way_on(spot, moves, THOROUGH, [right])
        if not (yield from _will_do(puzzle, own, best, tempter)):
            slip = yield from _slip(puzzle, moves, own, best, tempter)
            return Answer(Mark.WRONG, moves, Comparison(spot, own, best), slip)
    done = spot.along(moves)[-2].ends_plan(moves[-1])
    done |= puzzle.in_full_view and choices_made(spot, moves) >= puzzle.moves_wanted
    return Answer(Mark.RIGHT if done else Mark.GO_ON, moves, Comparison(spot, own, best))


def _will_do(puzzle: Puzzle, own: Plan, best: Plan, tempter: Plan) -> Job[bool]:
    """In full view only a proof is held against a move."""
    if puzzle.in_full_view:
        return own.chance > 0
    return (yield from is_about_as_good(puzzle.spot, own, best, tempter))


def _slip(puzzle: Puzzle, moves: Line, own: Plan, best: Plan, tempter: Plan) -> Job[Puzzle]:
    """The moves that were good so far are not blamed."""
    spot = puzzle.spot
    for good in range(len(moves) - 1, 0, -1):
        here = spot.along(moves[:good])[-1]
        if best.line[:good] == moves[:good] and best.line[good:]:
            better, principle = best.line[good:], puzzle.principle
        else:
            way = yield from way_on(spot, moves[:good], THOROUGH, [best.line])
            if not (yield from _will_do(puzzle, way, best, tempter)):
                continue
            better, principle = way.line[good:], ""
            if better:
                better = yield from way_to_win(here, better)
        if better and not alike(here, better[0], moves[good]):
            return puzzle_at(here, better, own.line[good:], principle)
    return puzzle_at(spot, best.line, own.line, puzzle.principle)


def as_answered(puzzle: Puzzle, answer: Answer) -> Puzzle:
    """A right answer may be as good for another reason, so it takes the place of the right line."""
    if answer.moves == puzzle.right[: len(answer.moves)]:
        return puzzle
    own = told_apart_by(puzzle.spot, answer.comparison.own.line)
    return puzzle_at(puzzle.spot, own, puzzle.wrong, puzzle.principle)


def is_about_as_good(spot: Spot, own: Plan, best: Plan, tempter: Plan) -> Job[bool]:
    """At a glance or, since the rest of the best plan may still be open after it, a card later."""
    least = _NEAR_FOR_A_LINE if own.line[1:] else _NEAR

    def is_near(own: float, best: float, tempter: float) -> bool:
        return best - own <= max(least, _SHARE_OF_A_FALL * (best - tempter))

    if is_near(own.chance, best.chance, tempter.chance):
        return True
    later = []
    for plan in (own, best, tempter):
        rival = () if plan is best else best.line
        later.append((yield from look_ahead(spot, plan.line, rival)) if plan.line else 0.0)
    return is_near(*later)
