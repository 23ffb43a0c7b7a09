"""Looking over a play: the line that stands, and then those that were taken back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from operator import eq

from stinger.coach.knowledge import Knowledge
from stinger.coach.review.course import Course
from stinger.coach.review.findings import Blame, Findings, Harm, Kind, Moment
from stinger.coach.review.judging import CLOSELY, SLIGHT, estimate, falls, judge
from stinger.coach.review.proofs import PATIENT_BUDGET, Work
from stinger.coach.review.spot import Spot
from stinger.coach.review.traps import find_traps
from stinger.coach.rewind import GLANCE, find_turn
from stinger.engine.moves import Line
from stinger.engine.position import Position

# These bound the time of a review, however long and careless the play.
MOST_OTHER_LINES = 8
MOST_SUSPECTS = 8
MOST_BAD_CARDS = 2


class Reviewer:
    """`findings` grows while `work` runs."""

    def __init__(
        self, start: Position, line: Line, others: Sequence[Line] = (), *, helped: bool = False
    ) -> None:
        self._helped = helped
        self.findings, self.broke_off = Findings(line), False
        self._start, self._known = Spot(start), Knowledge()
        longest = sorted(others, key=lambda other: _shared(other, line) - len(other))
        self._others = [other for other in longest if line[: len(other)] != other]
        self._estimates: dict[Spot, float] = {}

    def work(self) -> Work[Findings]:
        try:
            yield from self._look_over_all()
        finally:
            self.broke_off = not self.findings.done
        return self.findings

    def _look_over_all(self) -> Work[None]:
        line = self.findings.line
        standing = yield from self._chart(line, GLANCE)
        if not standing.turn.certain:  # The longer searches wait until there is a graph to show.
            standing = yield from self._chart(line, PATIENT_BUDGET)
        yield from self._judge_from(standing, 0)
        done = [line]
        for other in self._others[:MOST_OTHER_LINES]:
            course = yield from self._chart(other, GLANCE)
            yield from self._judge_from(course, max(_shared(other, one) for one in done))
            done.append(other)
        yield from self._find_bad_cards(standing)
        yield from self._find_traps(standing)
        self.findings = replace(self.findings, done=True)

    def _chart(self, line: Line, budget: int) -> Work[Course]:
        spots = self._start.along(line)
        turn = yield from find_turn(self._known, [spot.position for spot in spots], budget)
        course = Course(line, spots, turn)
        yield from course.find_the_end()
        for stretch in course.stretches():
            yield from course.chart(stretch, self._estimates)
            if len(course.chances) >= len(self.findings.graphs.get(line, ())):
                self._publish(course)
        return course

    def _judge_from(self, course: Course, first: int) -> Work[None]:
        for index in course.suspects(first)[:MOST_SUSPECTS]:
            yield from self._judge(course, index)
            self._publish(course)

    def _publish(self, course: Course) -> None:
        graphs = {**self.findings.graphs, course.line: tuple(course.chances)}
        turns = {**self.findings.turns, course.line: course.turn}
        self.findings = replace(self.findings, graphs=graphs, turns=turns)

    def _note(self, moment: Moment) -> None:
        self.findings = replace(self.findings, moments=(*self.findings.moments, moment))

    def _judge(self, course: Course, index: int) -> Work[None]:
        spot, move, line = course.spots[index], course.line[index], course.line
        stands, lost_it = line == self.findings.line, course.lost_by(index)
        made_before = any(
            (one.harm.spot, one.harm.move) == (spot, move) for one in self.findings.moments
        )
        if made_before and not (stands and lost_it):
            return
        winner = tuple(step for _, step in self._known.winning_line(spot.position))
        judgement = yield from judge(
            spot,
            move,
            went_on=line[index + 1 :],
            winner=winner if lost_it else (),
            lost=lost_it or index + 1 == course.hopeless,
        )
        if lost_it and stands:
            self.findings = replace(self.findings, blame=judgement.blame)
        if harm := judgement.harm or (judgement.slip if stands else None):
            if not self._knew_better(course, index):
                kind = Kind.MISTAKE if judgement.harm else Kind.SLIP
                self._note(Moment(kind, line, index, course.corrected(index, harm)))
        elif lost_it and (stands or judgement.blame is Blame.LUCK):
            kind = Kind.BAD_LUCK if judgement.blame is Blame.LUCK else Kind.TURNING_POINT
            harm = Harm(spot, move, spot.plan_in(winner), course.chances[index], 0.0)
            self._note(Moment(kind, line, index, harm))

    def _knew_better(self, course: Course, index: int) -> bool:
        """A move that kept the win may rest on a hint, or on cards that another line had shown."""
        if index >= course.turn.winnable:
            return False
        if self._helped or course.line != self.findings.line:
            return self._helped
        unseen = set(course.spots[index].unseen)
        forks = (other for other in self._others if _shared(other, course.line) <= index)
        return any(not unseen <= set(self._start.along(other)[-1].unseen) for other in forks)

    def _free_indexes(self, indexes: Iterable[int]) -> list[int]:
        """Of moves of the line that stands, those that are no key moment yet."""
        taken = {one.index for one in self.findings.moments if self.findings.stands(one)}
        return [index for index in indexes if index not in taken]

    def _find_bad_cards(self, course: Course) -> Work[None]:
        """None that turned up after a losing move, since those only showed the loss."""
        last = self.findings.losing_move or len(course.line)
        bad = self._free_indexes(index for index in course.bad_cards() if index < last)
        for index in bad[:MOST_BAD_CARDS]:
            before, after = course.chances[index : index + 2]
            second_look = yield from estimate(course.spots[index + 1], CLOSELY)
            if falls(before, after) and (after <= SLIGHT or falls(before, second_look)):
                harm = Harm(course.spots[index], course.line[index], (), before, after)
                self._note(Moment(Kind.BAD_LUCK, course.line, index, harm))

    def _find_traps(self, course: Course) -> Work[None]:
        kept_the_win = range(min(course.turn.winnable, len(course.line)))
        sound = self._free_indexes(index for index in kept_the_win if not course.is_suspect(index))
        fell_for = {moment.harm.move for moment in self.findings.mistakes}
        for moment in (
            yield from find_traps(course, sound, [course.line, *self._others], fell_for)
        ):
            self._note(moment)


def _shared(one: Line, other: Line) -> int:
    """How many moves two lines have in common before they part."""
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))
