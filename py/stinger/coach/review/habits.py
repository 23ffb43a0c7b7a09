"""Many small losses of one kind, as one finding."""

from collections.abc import Iterator, Sequence

from stinger.coach.accuracy import HABIT, Decision, Habit, Marks
from stinger.coach.review.findings import Harm, Kind, Moment
from stinger.engine.moves import Line
from stinger.engine.position import Position

_MOST_HABITS = 2


def examples(habit: Habit, positions: Sequence[Position], line: Line) -> Iterator[Decision]:
    """The slips that were made on this line, the costliest first."""
    for one in habit.slips:
        played = line[one.index : one.index + len(one.line)]
        if (
            played[one.agreed :]
            and one.line[: len(played)] == played
            and positions[one.index] == one.spot.position
        ):
            yield one


def habit_moments(
    marks: Marks, positions: Sequence[Position], line: Line, noted: set[int]
) -> Iterator[Moment]:
    """Each habit at its costliest slip, among the moves that are not `noted` already."""
    for habit in [one for one in marks.habits if len(one.slips) >= HABIT][:_MOST_HABITS]:
        for slip in examples(habit, positions, line):
            agreed = slip.agreed
            own, better = slip.line[agreed:], slip.best[agreed:]
            if (index := slip.index + agreed) not in noted and own[0] != better[0]:
                spot, chances = slip.spot.along(slip.line)[agreed], (slip.best_chance, slip.chance)
                harm = Harm(spot, own[0], better, *chances, principle=habit.principle, way_on=own)
                noted.add(index)
                yield Moment(Kind.HABIT, line, index, harm, len(habit.slips))
                break
