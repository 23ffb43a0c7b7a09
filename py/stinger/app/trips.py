"""Side trips: a lesson, a chapter, a puzzle, a review, Try it, "Why not my move?".

A trip plays on a copy of its own. The session never sees that copy, so nothing done on a trip can
change a play or a figure. Trips lie one on another, and leaving one returns to what is under it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import ClassVar

from stinger.engine.moves import Line, Move
from stinger.keep.fields import Record
from stinger.keep.open_play import OpenPlay, open_play
from stinger.keep.plays import Help, HelpKind, on_line
from stinger.solver.effort import Job
from stinger.words.sentence import Sentence


@dataclass(frozen=True, kw_only=True)
class Ticket(Record):
    """All that it takes to come back to a trip. The page holds it through a reload."""

    trip: str
    subject: str  # Which exercise, puzzle or play.
    line: str = ""
    cursor: int = 0
    help: Help = field(default_factory=Help)
    # A line to be shown move by move, from the start, and where in it the showing begins.
    plan: str = ""
    plan_from: int = 0


class Trip:
    name: ClassVar[str]
    takes_moves: ClassVar[bool] = True
    coached: ClassVar[bool] = True  # Whether the coach may be asked.
    is_of_a_play: ClassVar[bool] = False  # Whether its subject is one of the player's.
    job: Job[object] | None = None  # What the player is waiting for.

    def __init__(self, table: OpenPlay, subject: str) -> None:
        self.subject = subject
        self.table = table._replace(play=replace(table.play, kind="practice"))

    def title(self) -> Sentence | None:
        """In place of the deal's."""
        return None

    def check(self, moves: Iterable[Move]) -> None:
        """Raises StingerError if these moves, legal or not, are not for this trip."""

    def lead(self) -> tuple[Line, list[Sentence]] | None:
        """A plan for the coach to hold up here, and what to say of it."""
        return None

    def keep(self, table: OpenPlay) -> None:
        self.table = table

    def play_on(self, table: OpenPlay) -> None:
        self.keep(table)

    def note_help(self, kind: HelpKind) -> None:
        self.table = self.table.helped(kind)

    def ticket(self) -> Ticket:
        play = self.table.play
        return Ticket(
            trip=self.name, subject=self.subject, line=play.line, cursor=play.cursor, help=play.help
        )

    def resume(self, ticket: Ticket) -> None:
        self.keep(self.table_of(ticket))

    def table_of(self, ticket: Ticket) -> OpenPlay:
        """Raises DamagedError if its line cannot be played."""
        play = on_line(self.table.play, ticket.line, ticket.cursor)
        return open_play(replace(play, help=ticket.help))
