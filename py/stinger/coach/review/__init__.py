"""The review of a play: its chances move by move, its key moments, and what was to blame."""

from dataclasses import dataclass

from stinger.coach.assessor import Assessor
from stinger.coach.review.findings import Blame, Findings, Moment
from stinger.coach.review.reviewer import Reviewer
from stinger.engine.moves import Line, Move
from stinger.engine.position import Position
from stinger.solver.effort import finish


@dataclass(frozen=True)
class KeyMoment:
    """`kind` is "mistake", "slip", "habit", "bad-luck", "trap-avoided" or "turning-point".

    `number` counts moves from 1. With `move`, which of a trap is the one not played, the chances go
    from `before` to `after`.
    """

    kind: str
    number: int
    move: Move
    better: Line
    before: float
    after: float
    principle: str | None = None  # The id of the one that the move breaks.


@dataclass(frozen=True)
class CoachResult:
    """The fair player's own game of the same deal."""

    won: bool
    line: Line


@dataclass(frozen=True)
class Review:
    """`chances` has one for the start and one after each move."""

    losing_move: int | None
    blame: Blame | None
    mistakes: int
    chances: tuple[float, ...]
    moments: tuple[KeyMoment, ...]
    accuracy: float | None  # From 0 to 1, or None with too few decisions.
    coach: CoachResult


def look_over(start: Position, line: Line) -> Findings:
    return finish(Reviewer(start, line, assessor=Assessor(start, [line])).work())


def summed_up(findings: Findings) -> Review:
    """The part of the findings that the public API promises."""
    moments = tuple(map(_key_moment, findings.key_moments))
    chances = tuple(round(chance, 3) for chance in findings.graphs[findings.line])
    marks, coach = findings.marks, findings.coach
    return Review(
        findings.losing_move,
        findings.blame,
        len(findings.mistakes),
        chances,
        moments,
        marks.accuracy if marks else None,
        CoachResult(bool(coach and coach.won), coach.line if coach else ()),
    )


def _key_moment(moment: Moment) -> KeyMoment:
    harm, breach = moment.harm, moment.breach
    principle = breach.fault.principle if breach and breach.is_taught else None
    chances = round(harm.before, 3), round(harm.after, 3)
    return KeyMoment(moment.kind, moment.index + 1, harm.move, harm.better, *chances, principle)
