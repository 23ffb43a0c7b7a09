"""Puzzles: the shipped ones, and the marking of an answer. Any line about as good is right."""

import json
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path

from stinger.coach.comparing import Comparison, alike, first_breach, way_on
from stinger.coach.families import coaching_of
from stinger.coach.principles.breaches import Breach, breaches
from stinger.coach.review.judging import look_ahead
from stinger.coach.spent import send_home
from stinger.coach.spot import Spot
from stinger.engine.moves import Line
from stinger.engine.notation import read_move, read_position
from stinger.fair.player import THOROUGH, Plan, chance_after
from stinger.solver.effort import Job

FOLDER = Path(__file__).parents[1] / "data" / "puzzles"
# The daily puzzle goes round these games, and round so many puzzles of each.
DAILY_GAMES = ("scorpion-head", "klondike", "freecell", "chinese")
DAILY_PUZZLES = 300
FOR_A_CHAPTER, _CHOSEN_FROM = 4, 12
MOST_CARDS_MOVED, LONGEST = 6, 14
_MOST_MOVES_IN_FULL_VIEW = 3
_ABOUT_AS_GOOD = 0.08, 1 / 3  # Within so much of the best, or such a share of the tempter's fall.


@dataclass(frozen=True)
class Puzzle:
    """As the files have it. One made from a player's mistake has no rating, and no principle."""

    id: str
    position: str
    stock_seen: bool
    line: str
    tempting: str
    rating: int = 0
    principle: str = ""

    @cached_property
    def spot(self) -> Spot:
        return Spot(read_position(self.position), self.stock_seen)

    @cached_property
    def right(self) -> Line:
        return tuple(map(read_move, self.line.split()))

    @cached_property
    def wrong(self) -> Line:
        return tuple(map(read_move, self.tempting.split()))

    @property
    def in_full_view(self) -> bool:
        return len(self.spot.unseen) <= 1

    @property
    def moves_wanted(self) -> int:
        """In full view, where no new card ends the answer."""
        return min(_choices(self.spot, self.right), _MOST_MOVES_IN_FULL_VIEW)

    @cached_property
    def breach(self) -> Breach | None:
        """By the tempting line."""
        return first_breach(self.spot, self.wrong, self.right, self.principle)


@cache
def shipped(game_id: str) -> tuple[Puzzle, ...]:
    """In the order in which they were found, which never changes."""
    lines = (FOLDER / f"{game_id}.jsonl").read_text(encoding="utf-8").splitlines()
    return tuple(Puzzle(**json.loads(line)) for line in lines)


def course_of(game_id: str, principle: str) -> list[Puzzle]:
    """A chapter's example, and then its exercises: the easiest of the first that were found."""
    own = [one for one in shipped(game_id) if one.principle == principle][:_CHOSEN_FROM]
    return sorted(own, key=lambda one: one.rating)[:FOR_A_CHAPTER]


def is_one_idea(line: Line) -> bool:
    return len(line) <= LONGEST and 0 < sum(bool(move.card) for move in line) <= MOST_CARDS_MOVED


def daily_game(day: date) -> str:
    return DAILY_GAMES[day.toordinal() % len(DAILY_GAMES)]


def daily_puzzle(day: date) -> Puzzle:
    return shipped(daily_game(day))[day.toordinal() // len(DAILY_GAMES) % DAILY_PUZZLES]


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    GO_ON = "go-on"


@dataclass(frozen=True)
class Answer:
    mark: Mark
    moves: Line
    comparison: Comparison
    breach: Breach | None = None


def mark(puzzle: Puzzle, moves: Line) -> Job[Answer]:
    """Only the last of the moves may show a card."""
    spot, right, wrong = puzzle.spot, puzzle.right, puzzle.wrong
    best = Plan(right, 1.0 if puzzle.in_full_view else (yield from chance_after(spot.seen, right)))
    if right[: len(moves)] == moves:
        own = best
    else:
        tempter = yield from way_on(spot, spot.plan_in(wrong), THOROUGH)
        if alike(spot, moves[0], wrong[0]):
            return Answer(Mark.WRONG, moves, Comparison(spot, tempter, best), puzzle.breach)
        own = yield from way_on(spot, moves, THOROUGH, [right])
        # In full view only a proof is held against a move.
        if (
            own.chance == 0
            if puzzle.in_full_view
            else not (yield from is_about_as_good(spot, own, best, tempter))
        ):
            found = Comparison(spot, own, best)
            return Answer(Mark.WRONG, moves, found, found.breach)
    done = spot.along(moves)[-2].ends_plan(moves[-1])
    done |= puzzle.in_full_view and _choices(spot, moves) >= puzzle.moves_wanted
    return Answer(Mark.RIGHT if done else Mark.GO_ON, moves, Comparison(spot, own, best))


def keeps_principle(puzzle: Puzzle, answer: Answer) -> bool:
    """A right answer may be as good for another reason."""
    if answer.moves == puzzle.right[: len(answer.moves)]:
        return True
    broken = breaches(puzzle.spot, puzzle.wrong, answer.moves)
    return any(one.fault.principle == puzzle.principle for one in broken)


def is_about_as_good(spot: Spot, own: Plan, best: Plan, tempter: Plan) -> Job[bool]:
    """At a glance or, since the rest of the best plan may still be open after it, a card later."""
    if _is_near(own.chance, best.chance, tempter.chance):
        return True
    later = []
    for plan in (own, best, tempter):
        later.append((yield from look_ahead(spot, plan.line)) if plan.line else 0.0)
    return _is_near(*later)


def _is_near(own: float, best: float, tempter: float) -> bool:
    least, share = _ABOUT_AS_GOOD
    return best - own <= max(least, share * (best - tempter))


def _choices(spot: Spot, line: Line) -> int:
    """How many new layouts a line comes to, which neither a spent card nor going back is."""
    likeness = coaching_of(spot.position.rules).likeness
    return len({likeness(send_home(one.position)[1]) for one in spot.along(line)}) - 1
