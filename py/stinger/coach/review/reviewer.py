"""Looking over a play: the line that stands, and then those that were taken back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, takewhile
from operator import eq

from stinger.coach.knowledge import Knowledge
from stinger.coach.review.course import Course
from stinger.coach.review.findings import Blame, Findings, Harm, Kind, Moment
from stinger.coach.review.judging import (
    falls,
    judge,
    look_ahead,
)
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

    def __init__(self, start: Position, line: Line, others: Sequence[Line] = ()) -> None:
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
        standing = yield from self._look_over(line, 0, PATIENT_BUDGET)
        done = [line]
        for other in self._others[:MOST_OTHER_LINES]:
            yield from self._look_over(other, max(_shared(other, one) for one in done), GLANCE)
            done.append(other)
        yield from self._find_traps(standing)
        self.findings = replace(self.findings, done=True)

    def _look_over(self, line: Line, first: int, budget: int) -> Work[Course]:
        """From the move with this index on."""
        spots = self._start.along(line)
        turn = yield from find_turn(self._known, [spot.position for spot in spots], budget)
        course = Course(line, spots, turn)
        self._publish(course)
        yield from course.find_the_end()
        for stretch in course.stretches():
            yield from course.chart(stretch, self._estimates)
            self._publish(course)
        for index in islice(course.suspects(first), MOST_SUSPECTS):
            yield from self._judge(course, index)
            self._publish(course)
        if line == self.findings.line:
            yield from self._find_bad_cards(course)
            self._publish(course)
        return course

    def _publish(self, course: Course) -> None:
        graphs = {**self.findings.graphs, course.line: tuple(course.chances)}
        turns = {**self.findings.turns, course.line: course.turn}
        self.findings = replace(self.findings, graphs=graphs, turns=turns)

    def _note(self, moment: Moment) -> None:
        self.findings = replace(self.findings, moments=(*self.findings.moments, moment))

    def _judge(self, course: Course, index: int) -> Work[None]:
        spot, move, line = course.spots[index], course.line[index], course.line
        winner = tuple(step for _, step in self._known.winning_line(spot.position))
        lost_it = course.lost_by(index)
        judgement = yield from judge(
            spot,
            move,
            went_on=line[index + 1 :],
            winner=winner if index >= course.turn.lost - 1 else (),
            lost=lost_it or index + 1 == course.hopeless,
        )
        if lost_it and line == self.findings.line:
            self.findings = replace(self.findings, blame=judgement.blame)
        if harm := judgement.harm:
            if not self._knew_better(course, index):
                self._note(Moment(Kind.MISTAKE, line, index, harm))
                course.correct(index, harm.before, harm.after)
        elif lost_it and judgement.blame is Blame.LUCK and self.findings.line == line:
            harm = Harm(spot, move, spot.plan_in(winner), course.chances[index], 0.0)
            self._note(Moment(Kind.BAD_LUCK, line, index, harm))

    def _knew_better(self, course: Course, index: int) -> bool:
        """A move that kept the win may have used cards that a line taken back had shown."""
        if course.line != self.findings.line or index >= course.turn.winnable:
            return False
        unseen = set(course.spots[index].unseen)
        forks = (other for other in self._others if _shared(other, course.line) <= index)
        return any(not unseen <= set(self._start.along(other)[-1].unseen) for other in forks)

    def _find_bad_cards(self, course: Course) -> Work[None]:
        """A card is bad luck beside the others that might have turned up in its place."""
        taken = {moment.index for moment in self.findings.moments}
        for index in islice(
            (one for one in course.bad_cards() if one not in taken), MOST_BAD_CARDS
        ):
            spot, move, after = course.spots[index], course.line[index], course.chances[index + 1]
            before = yield from look_ahead(spot, (move,))
            if falls(min(before, course.chances[index]), after):
                harm = Harm(spot, move, (), course.chances[index], after)
                self._note(Moment(Kind.BAD_LUCK, course.line, index, harm))

    def _find_traps(self, course: Course) -> Work[None]:
        tried = [course.line, *self._others]
        taken = {moment.index for moment in self.findings.moments}
        sound = [
            index
            for index in range(min(course.turn.winnable, len(course.line)))
            if index not in taken and not course.is_suspect(index)
        ]
        for moment in (yield from find_traps(course.spots, course.line, tried, sound)):
            self._note(moment)


def _shared(one: Line, other: Line) -> int:
    """How many moves two lines have in common before they part."""
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))
