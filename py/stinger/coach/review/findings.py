"""What a review finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from stinger.coach.accuracy import Marks
from stinger.coach.comparing import falls, first_breach
from stinger.coach.families import coaching_of
from stinger.coach.own_game import CoachGame
from stinger.coach.principles.breaches import Breach
from stinger.coach.review.flaws import Flaw, flaws_of
from stinger.coach.review.proofs import LostInView
from stinger.coach.rewind import Turn
from stinger.coach.spot import Spot
from stinger.engine.moves import Line, Move

MOST_MOMENTS = 5


class Blame(StrEnum):
    MISTAKE = "mistake"
    LUCK = "luck"
    UNKNOWN = "unknown"


class Kind(StrEnum):
    MISTAKE = "mistake"
    SLIP = "slip"  # Less than a mistake.
    BAD_LUCK = "bad-luck"
    TURNING_POINT = "turning-point"  # It lost the game, and may or may not have been a mistake.
    TRAP_AVOIDED = "trap-avoided"
    HABIT = "habit"  # The costliest of several small slips against one principle.


_BLAMES = {Kind.MISTAKE: Blame.MISTAKE, Kind.BAD_LUCK: Blame.LUCK}


@dataclass(frozen=True)
class Harm:
    """With `move` in place of the `better` plan, the chances fall from `before` to `after`."""

    spot: Spot
    move: Move
    better: Line
    before: float
    after: float
    proof: LostInView | None = None
    principle: str = ""  # Of a habit, which is the one to name.
    way_on: Line = ()  # The best plan that starts with the move, if one was found.

    @cached_property
    def flaw(self) -> Flaw | None:
        return next(flaws_of(self.spot, self.move, self.better), None)

    @cached_property
    def breach(self) -> Breach | None:
        return first_breach(self.spot, self.way_on or (self.move,), self.better, self.principle)


@dataclass(frozen=True)
class Moment:
    """A choice that mattered, made after the first `index` moves of `line`.

    The harm of a trap is that of the move not played. Bad luck has a better plan only where it lost
    the game: the one that would have kept the win, as the cards happened to lie.
    """

    kind: Kind
    line: Line
    index: int
    harm: Harm
    times: int = 1  # That a habit showed.

    @property
    def breach(self) -> Breach | None:
        """Luck breaks no principle."""
        return None if self.kind in (Kind.BAD_LUCK, Kind.TURNING_POINT) else self.harm.breach

    @property
    def is_likely_mistake(self) -> bool:
        """A slip as grave as a mistake, in a game that is too long for it to be played out."""
        is_long = coaching_of(self.harm.spot.position.rules).is_long
        return self.kind is Kind.SLIP and is_long and falls(self.harm.before, self.harm.after)

    @property
    def path(self) -> Line:
        """The moves up to and with the one that was played."""
        return self.line[: self.index + 1]


@dataclass(frozen=True)
class Findings:
    """So far. `line` is the one that stands. A graph has the chance at each position of a line."""

    line: Line
    graphs: Mapping[Line, tuple[float, ...]] = field(default_factory=dict)
    turns: Mapping[Line, Turn] = field(default_factory=dict)
    moments: tuple[Moment, ...] = ()
    done: bool = False
    marks: Marks | None = None
    coach: CoachGame | None = None

    @property
    def losing_move(self) -> int | None:
        """Counted from 1. Only if the game is proved winnable before it, and lost after it."""
        turn = self.turns.get(self.line)
        return turn.lost if turn and turn.certain and 0 < turn.lost <= len(self.line) else None

    @property
    def blame(self) -> Blame | None:
        """For the losing move, once it has been judged."""
        kinds = (moment.kind for moment in self.moments if self._lost_it(moment))
        return next((_BLAMES.get(kind, Blame.UNKNOWN) for kind in kinds), None)

    def _lost_it(self, moment: Moment) -> bool:
        return moment.index + 1 == self.losing_move and self.stands(moment)

    @property
    def mistakes(self) -> list[Moment]:
        return [moment for moment in self.moments if moment.kind is Kind.MISTAKE]

    @property
    def clear_errors(self) -> list[Moment]:
        return self.mistakes + [moment for moment in self.moments if moment.is_likely_mistake]

    @property
    def by_importance(self) -> list[Moment]:
        def importance(moment: Moment) -> tuple[bool, bool, float]:
            fall = moment.harm.before - moment.harm.after
            return self._lost_it(moment), moment.kind in (Kind.MISTAKE, Kind.HABIT), fall

        return sorted(self.moments, key=importance, reverse=True)

    @property
    def key_moments(self) -> list[Moment]:
        """The few that matter most, in the order of the moves."""
        chosen = self.by_importance[:MOST_MOMENTS]
        return sorted(chosen, key=lambda moment: (moment.index, self.stands(moment)))

    def stands(self, moment: Moment) -> bool:
        """Whether the move was never taken back."""
        return self.line[: moment.index + 1] == moment.path
