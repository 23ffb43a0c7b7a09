"""The review of a play: its chances move by move, its key moments, and what was to blame."""

from dataclasses import dataclass

from stinger.coach.review.findings import Blame, Findings
from stinger.coach.review.reviewer import Reviewer
from stinger.engine.moves import Line, Move
from stinger.engine.position import Position
from stinger.solver.effort import finish


@dataclass(frozen=True)
class KeyMoment:
    """`kind` is "mistake", "slip", "bad-luck", "trap-avoided" or "turning-point".

    `number` counts moves from 1. With `move`, which of a trap is the one not played, the chances go
    from `before` to `after`.
    """

    kind: str
    number: int
    move: Move
    better: Line
    before: float
    after: float


@dataclass(frozen=True)
class Review:
    """`chances` has one for the start and one after each move."""

    losing_move: int | None
    blame: Blame | None
    mistakes: int
    chances: tuple[float, ...]
    moments: tuple[KeyMoment, ...]


def look_over(start: Position, line: Line) -> Findings:
    return finish(Reviewer(start, line).work())


def summed_up(findings: Findings) -> Review:
    """The part of the findings that the public API promises."""
    moments = tuple(
        KeyMoment(
            kind, index + 1, harm.move, harm.better, round(harm.before, 3), round(harm.after, 3)
        )
        for kind, index, harm in ((one.kind, one.index, one.harm) for one in findings.key_moments)
    )
    chances = tuple(round(chance, 3) for chance in findings.graphs[findings.line])
    return Review(findings.losing_move, findings.blame, len(findings.mistakes), chances, moments)
