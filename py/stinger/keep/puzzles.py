"""A player's own mistakes, kept to be practised at once and at growing intervals."""

from dataclasses import dataclass, field, replace
from datetime import date

from stinger.engine.rules import GAMES
from stinger.keep.fields import Day, Record
from stinger.keep.plays import fingerprint

# The days for which a puzzle rests, by how often it has been solved. After that it is done with.
RESTS = (1, 3, 7, 21)
# The newest are kept, solved or not: were solved ones dropped, an old backup would bring them back.
MOST_PUZZLES = 300


@dataclass(frozen=True, kw_only=True)
class Puzzle(Record):
    position: str = ""
    stock_seen: bool = False
    mistake: str = ""
    way_on: str = ""  # The best line that starts with the mistake, if one is known.
    better: str = ""  # A line.
    found: Day = ""
    tried: Day = ""  # The last day on which it was answered.
    solved: tuple[Day, ...] = ()

    @property
    def id(self) -> str:
        return fingerprint(self.position)

    @property
    def is_of_known_game(self) -> bool:
        """One that a later release made waits for that release."""
        return self.position.partition("\n")[0].removeprefix("Game: ") in GAMES

    @property
    def rest(self) -> int | None:
        return RESTS[len(self.solved)] if len(self.solved) < len(RESTS) else None

    def is_due(self, today: date) -> bool:
        """It rests from the day when it was last tried, which after a flight west is tomorrow.

        A day further ahead came from a wrong clock.
        """
        if self.rest is None or not self.is_of_known_game:
            return False
        return not self.tried or not -1 <= (today - date.fromisoformat(self.tried)).days < self.rest

    def answered(self, today: date, *, right: bool) -> "Puzzle":
        """Only a day's first answer counts."""
        if not self.is_due(today):
            return self
        solved = (*self.solved, str(today)) if right else self.solved
        return replace(self, tried=str(today), solved=solved)

    def merged(self, other: "Puzzle") -> "Puzzle":
        chosen = max(self, other, key=lambda one: repr(replace(one, found="", tried="", solved=())))
        return replace(
            chosen,
            found=max(self.found, other.found),
            tried=max(self.tried, other.tried),
            solved=tuple(sorted({*self.solved, *other.solved})),
        )


@dataclass(frozen=True, kw_only=True)
class Puzzles(Record):
    by_id: dict[str, Puzzle] = field(default_factory=dict)

    def due(self, today: date) -> list[Puzzle]:
        """Those that have waited longest come first."""
        due = (puzzle for puzzle in self.by_id.values() if puzzle.is_due(today))
        return sorted(due, key=lambda puzzle: (max(puzzle.found, puzzle.tried), puzzle.position))

    def answered(self, puzzle: Puzzle, today: date, *, right: bool) -> "Puzzles":
        return replace(self, by_id={**self.by_id, puzzle.id: puzzle.answered(today, right=right)})

    def holding(self, *puzzles: Puzzle) -> "Puzzles":
        return self.merged(Puzzles(by_id={puzzle.id: puzzle for puzzle in puzzles}))

    def merged(self, other: "Puzzles") -> "Puzzles":
        """The same in either order, and again."""
        both = self.by_id | {
            key: puzzle.merged(self.by_id.get(key, puzzle)) for key, puzzle in other.by_id.items()
        }
        newest = sorted(both, key=lambda key: (both[key].found, key))[-MOST_PUZZLES:]
        one, two = sorted((self.carried, other.carried), key=repr)
        return Puzzles(by_id={key: both[key] for key in newest}, carried={**one, **two})
