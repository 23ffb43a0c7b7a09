"""Puzzles: the shipped ones, those of a chapter, and the daily one."""

import json
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from pathlib import Path

from stinger.coach.comparing import first_breach
from stinger.coach.families import coaching_of
from stinger.coach.jams import Jam, find_jam
from stinger.coach.principles.breaches import Breach
from stinger.coach.review.findings import Harm
from stinger.coach.review.proofs import LostInView
from stinger.coach.spent import send_home
from stinger.coach.spot import Spot
from stinger.engine.moves import Line
from stinger.engine.notation import read_move, read_position
from stinger.solver.effort import finish

FOLDER = Path(__file__).parents[1] / "data" / "puzzles"
# The daily puzzle goes round these games, and round so many puzzles of each.
DAILY_GAMES = ("scorpion-head", "klondike", "freecell", "chinese")
DAILY_PUZZLES = 300
FOR_A_CHAPTER, _CHOSEN_FROM = 4, 12
MOST_CARDS_MOVED, LONGEST = 6, 14
_MOST_MOVES_IN_FULL_VIEW = 3
_QUICK_JAM = 3_000  # Layouts.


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
        return min(choices_made(self.spot, self.right), _MOST_MOVES_IN_FULL_VIEW)

    @cached_property
    def breach(self) -> Breach | None:
        """By the tempting line."""
        found = first_breach(self.spot, self.wrong, self.right, self.principle)
        # Beside a proof, a fault against some other principle would be taken for its cause.
        is_apart = found and self.principle not in ("", found.fault.principle) and self.jam
        return None if is_apart else found

    @property
    def harm(self) -> Harm:
        after = self.spot.after(self.wrong[0])
        knot = None if self.spot.ends_plan(self.wrong[0]) else after.knot
        proof = LostInView(knot) if knot else None
        return Harm(self.spot, self.wrong[0], self.right, 0, 0, proof, self.principle, self.wrong)

    @cached_property
    def jam(self) -> Jam | None:
        """In FreeCell, why the tempting move loses, if that is quickly found."""
        after = self.spot.after(self.wrong[0]).position
        return None if after.rules.hides_cards else finish(find_jam(after, _QUICK_JAM))


@cache
def shipped(game_id: str) -> tuple[Puzzle, ...]:
    """In the order in which they were found, which never changes."""
    lines = (FOLDER / f"{game_id}.jsonl").read_text(encoding="utf-8").splitlines()
    return tuple(Puzzle(**json.loads(line)) for line in lines)


def course_of(game_id: str, principle: str) -> list[Puzzle]:
    """A chapter's example, and then its exercises: from easiest to hardest of the first found."""
    own = [one for one in shipped(game_id) if one.principle == principle][:_CHOSEN_FROM]
    own.sort(key=lambda one: one.rating)
    spread = {round(n * (len(own) - 1) / (FOR_A_CHAPTER - 1)) for n in range(FOR_A_CHAPTER)}
    return [one for index, one in enumerate(own) if index in spread]


def is_one_idea(line: Line) -> bool:
    return len(line) <= LONGEST and 0 < sum(bool(move.card) for move in line) <= MOST_CARDS_MOVED


def daily_game(day: date) -> str:
    return DAILY_GAMES[day.toordinal() % len(DAILY_GAMES)]


def daily_puzzle(day: date) -> Puzzle:
    return shipped(daily_game(day))[day.toordinal() // len(DAILY_GAMES) % DAILY_PUZZLES]


def choices_made(spot: Spot, line: Line) -> int:
    """How many new layouts a line comes to, which neither a spent card nor going back is."""
    likeness = coaching_of(spot.position.rules).likeness
    return len({likeness(send_home(one.position)[1]) for one in spot.along(line)}) - 1


def puzzle_at(spot: Spot, right: Line, wrong: Line, principle: str) -> Puzzle:
    line, tempting = (" ".join(map(str, moves)) for moves in (right, wrong))
    return Puzzle("", str(spot.position), spot.stock_seen, line, tempting, principle=principle)
