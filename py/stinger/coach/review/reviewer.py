"""Looking over a play: the line that stands, and then those that were taken back."""

from collections.abc import Iterable
from typing import NamedTuple

from stinger.coach.accuracy import Marks
from stinger.coach.assessor import Assessor
from stinger.coach.comparing import shared_moves
from stinger.coach.knowledge import Knowledge
from stinger.coach.review.chances import Chances
from stinger.coach.review.course import Course
from stinger.coach.review.findings import Findings, Moment
from stinger.coach.review.habits import habit_moments
from stinger.coach.review.narrows import Narrows
from stinger.coach.review.traps import find_traps
from stinger.coach.spot import Spot
from stinger.engine.moves import Line, Move
from stinger.engine.position import Position
from stinger.solver.effort import Job

# These bound the time of a review, however long and careless the play.
MOST_OTHER_LINES = 8
MOST_SUSPECTS = 6
_MOVES_A_SLICE = 20


class Fork(NamedTuple):
    """A line that was taken back, which parts from the one that stands after so many moves."""

    line: Line
    shared: int


class Reviewer:
    """`findings` grows while `work` runs, which is also when the `others` are read.

    Of those, only a few are looked at closely. One that is `on_show` always is, and first.
    """

    def __init__(
        self,
        start: Position,
        line: Line,
        others: Iterable[Line] = (),
        on_show: Line = (),
        *,
        helped: bool = False,
        assessor: Assessor | None = None,
    ) -> None:
        self._start, self._line, self._others, self._helped = Spot(start), line, others, helped
        self._on_show, self._known, self._forks = on_show, Knowledge(), list[Fork]()
        self._heights: dict[Spot, float] = {}
        self._ends: dict[Line, Spot] = {}
        self._courses: list[Course] = []
        self._moments: list[Moment] = []
        self._done = self.broke_off = False
        self._assessor = assessor

    @property
    def findings(self) -> Findings:
        graphs = {course.line: course.graph for course in self._courses}
        turns = {course.line: course.turn for course in self._courses if course.turn_found}
        assessed = (self._assessor.marks, self._assessor.coach) if self._assessor else ()
        return Findings(self._line, graphs, turns, tuple(self._moments), self._done, *assessed)

    def work(self) -> Job[Findings]:
        try:
            yield from self._look_over_all()
            self._done = True
        finally:
            self.broke_off = not self._done
        return self.findings

    def _look_over_all(self) -> Job[None]:
        standing = yield from self._chart(self._line)
        for other in self._others:
            if (shared := shared_moves(other, self._line)) < len(other):
                self._forks.append(Fork(other, shared))
            yield 0
        yield from self._judge_from(standing, 0)
        longest = sorted(
            self._forks, key=lambda fork: (fork.line != self._on_show, fork.shared - len(fork.line))
        )
        for other, _ in longest[:MOST_OTHER_LINES]:
            first = max(shared_moves(other, course.line) for course in self._courses)
            yield from self._judge_from((yield from self._chart(other)), first)
        # Cards that turned up once the game was lost only showed the loss.
        last = min(standing.turn.lost, len(self._line))
        self._moments += yield from standing.bad_cards(self._not_noted(last))
        kept_the_win = self._not_noted(min(standing.turn.winnable, len(self._line)))
        fell_for = {moment.harm.move for moment in self.findings.mistakes}
        self._moments += yield from find_traps(
            standing, kept_the_win, self._tried(standing), fell_for
        )
        if self._assessor:
            yield from self._assessor.work()
            self._add_habits(standing, self._assessor.marks)

    def _add_habits(self, standing: Course, marks: Marks | None) -> None:
        positions, moves = [spot.position for spot in standing.spots], len(self._line)
        noted = set(range(moves)).difference(self._not_noted(moves))
        self._moments += habit_moments(marks, positions, self._line, noted) if marks else ()

    def _along(self, line: Line) -> Job[list[Spot]]:
        spots = [self._start]
        for first in range(0, len(line), _MOVES_A_SLICE):
            spots += spots[-1].along(line[first : first + _MOVES_A_SLICE])[1:]
            yield 0
        return spots

    def _chart(self, line: Line) -> Job[Course]:
        closely = line in (self._line, self._on_show)
        kind = Chances if self._start.position.rules.hides_cards else Narrows
        course = kind(line, (yield from self._along(line)), self._known, self._heights)
        self._courses.append(course)
        if closely:
            yield from course.sketch()
        yield from course.find_turn(patiently=closely)
        yield from course.chart(closely=closely)
        return course

    def _judge_from(self, course: Course, first: int) -> Job[None]:
        stands = course.line == self._line
        for index in [index for index in course.suspects() if index >= first][:MOST_SUSPECTS]:
            choice = course.spots[index], course.line[index]
            made_before = any((one.harm.spot, one.harm.move) == choice for one in self._moments)
            if made_before and not (stands and course.lost_by(index)):
                continue
            if (yield from self._knew_better(course, index)):
                continue
            if moment := (yield from course.judge(index, stands=stands)):
                self._moments.append(moment)

    def _knew_better(self, course: Course, index: int) -> Job[bool]:
        """A move that kept the win may rest on a hint, or on cards that another line had shown."""
        unseen = set(course.spots[index].unseen)
        if index >= course.turn.winnable or not unseen:
            return False
        if self._helped or course.line != self._line:
            return self._helped
        for line in (fork.line for fork in self._forks if fork.shared <= index):
            if line not in self._ends:
                self._ends[line] = (yield from self._along(line))[-1]
            if not unseen <= set(self._ends[line].unseen):
                return True
            yield 0
        return False

    def _not_noted(self, moves: int) -> list[int]:
        """Of the first so many moves of the line that stands, those that are no key moment yet."""
        findings = self.findings
        noted = {moment.index for moment in findings.moments if findings.stands(moment)}
        return [index for index in range(moves) if index not in noted]

    def _tried(self, standing: Course) -> set[tuple[Spot, Move]]:
        """The moves that were played from the spots of the line that stands."""
        tried = {(standing.spots[shared], line[shared]) for line, shared in self._forks}
        return tried.union(zip(standing.spots, self._line, strict=False))
